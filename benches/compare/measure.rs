//! Runs a whole process in a scratch folder, and takes what it used from the system.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use wait4::Wait4;

pub struct Run {
    /// `None` if it was stopped at the time limit.
    pub code: Option<i32>,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub peak_mb: f64,
    /// Stdout, then stderr.
    pub output: String,
}

pub fn measure(command: &mut Command, limit_seconds: u64) -> Run {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let file = |name: &str| File::create(scratch.path().join(name)).expect("a scratch file");
    command.current_dir(&scratch).stdout(file("out")).stderr(file("err"));
    let start = Instant::now();
    #[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
    let child = command.spawn().expect("the program starts");
    let ((finished, watch), id) = (channel::<()>(), child.id());
    std::thread::spawn(move || {
        if watch.recv_timeout(Duration::from_secs(limit_seconds)) == Err(RecvTimeoutError::Timeout) {
            let _ = Command::new("sh").args(["-c", &format!("kill -9 {id}")]).status();
        }
    });
    let used = child.wait4().expect("the program ends");
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    drop(finished);
    Run {
        code: used.status.code(),
        cpu_ms: (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1e3,
        wall_ms,
        peak_mb: used.rusage.maxrss as f64 / 1e6,
        output: ["out", "err"]
            .map(|name| std::fs::read_to_string(scratch.path().join(name)).unwrap_or_default())
            .concat(),
    }
}

/// The wordmill binary with arguments split at spaces.
pub fn wordmill(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordmill"));
    command.args(arguments.split_whitespace());
    command
}

pub fn fill(grid: &Path, dictionary: &Path, flags: &str, limit_seconds: u64) -> Run {
    measure(wordmill(&format!("fill {flags}")).arg(grid).arg("--dict").arg(dictionary), limit_seconds)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    mean(values.into_iter().map(f64::ln)).exp()
}

/// Prints a table's header from its `|`-separated column names.
pub fn header(columns: &str) {
    println!("| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

/// A figure, or a dash if there is none.
pub fn figure(value: impl Into<Option<f64>>) -> String {
    value.into().filter(|value| value.is_finite()).map_or("-".into(), |value| format!("{value:.1}"))
}
