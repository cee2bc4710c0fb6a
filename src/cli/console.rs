//! Results to stdout; messages and progress to stderr.
//!
//! A closed pipe is not an error: output is dropped, and the command still finishes its work and
//! gives its own exit code.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::error::{Error, Result, Warnings};
use crate::pack::PackName;
use crate::series::Observer;
use crate::text::printable;

const SPINNER_TICK: Duration = Duration::from_millis(100);

pub struct Console {
    /// The writer, or the failure that ended it.
    out: Mutex<io::Result<BufWriter<Stdout>>>,
    bar: OnceLock<ProgressBar>,
}

impl Console {
    pub fn new() -> Self {
        Self { out: Mutex::new(Ok(BufWriter::new(io::stdout()))), bar: OnceLock::new() }
    }

    /// Prints a result. Control characters in it are shown as escapes.
    pub fn line(&self, text: impl AsRef<str>) {
        self.write(|out| writeln!(out, "{}", printable(text.as_ref())));
    }

    pub fn json(&self, value: &impl Serialize) {
        self.write(|out| serde_json::to_writer(&mut *out, value).map_err(io::Error::from).and_then(|()| writeln!(out)));
    }

    /// Whether anyone still reads the results. A long listing stops when this turns false.
    pub fn is_open(&self) -> bool {
        self.out().is_ok()
    }

    /// Prints a message that is neither a result nor a problem.
    pub fn status(&self, text: impl AsRef<str>) {
        self.write(Write::flush);
        // With stderr gone there is nowhere left to report to.
        self.beside_bar(|| drop(writeln!(io::stderr(), "{}", printable(text.as_ref()))));
    }

    pub fn error(&self, error: &Error) {
        self.status(format!("error: {error}"));
    }

    /// Runs `load`, and prints its warnings whether or not it succeeds.
    pub fn warning_of<T>(&self, load: impl FnOnce(&mut Warnings) -> T) -> T {
        let mut warnings = Vec::new();
        let loaded = load(&mut warnings);
        warnings.iter().for_each(|warning| self.warn(warning));
        loaded
    }

    /// Runs `work`, which prints nothing, and shows on a terminal how long it has been going.
    pub fn while_busy<T>(&self, task: String, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})");
        let spinner = ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        spinner.set_message(task);
        spinner.enable_steady_tick(SPINNER_TICK);
        let outcome = work();
        spinner.finish_and_clear();
        outcome
    }

    /// Clears the progress bar and flushes the results.
    pub fn finish(&self) -> Result<()> {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
        self.write(Write::flush);
        match &*self.out() {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::input(format!("cannot write to standard output: {error}")))
            }
            _ => Ok(()),
        }
    }

    fn out(&self) -> MutexGuard<'_, io::Result<BufWriter<Stdout>>> {
        self.out.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        let mut out = self.out();
        let Ok(writer) = &mut *out else { return };
        let written = match self.bar.get() {
            Some(bar) => bar.suspend(|| write(writer).and_then(|()| writer.flush())),
            None => write(writer),
        };
        if let Err(error) = written {
            *out = Err(error);
        }
    }

    fn beside_bar(&self, print: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Observer for Console {
    fn warn(&self, warning: &str) {
        self.status(format!("warning: {warning}"));
    }

    fn lose(&self, loss: &str) {
        self.line(loss);
    }

    fn begin(&self, packs: usize) {
        if packs > 0 && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{bar:32} {pos}/{len} {msg} ({eta} left)")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = self.bar.get_or_init(|| ProgressBar::new(0).with_style(style));
            bar.set_length(packs as u64);
            bar.reset();
        }
    }

    fn advance(&self, name: &PackName) {
        if let Some(bar) = self.bar.get() {
            bar.set_message(name.to_string());
            bar.inc(1);
            if Some(bar.position()) == bar.length() {
                bar.finish_and_clear();
            }
        }
    }
}
