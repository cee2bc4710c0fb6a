//! Everyday work beside a build of release 1, which takes turns with this one.

use std::path::Path;
use std::process::Command;

use wordmill::internal::Revision;

use crate::Options;
use crate::measure::{Run, figure, geometric_mean, header, mean, measure};

const OWN: &str = env!("CARGO_BIN_EXE_wordmill");
/// Runs of each short command.
const RUNS: usize = 10;

fn run(program: &Path, arguments: &str, paths: &[(&str, &Path)]) -> Run {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    for (flag, path) in paths {
        command.args(flag.split_whitespace()).arg(path);
    }
    let run = measure(&mut command, 3_600);
    assert_eq!(run.code, Some(0), "{arguments}: {}", run.output);
    run
}

fn cpu_ms<'a>(runs: impl IntoIterator<Item = &'a Run>) -> f64 {
    geometric_mean(runs.into_iter().map(|run| run.cpu_ms))
}

fn row(work: &str, own: f64, theirs: f64) {
    println!("| {work} | {} | {} | {:.2} |", figure(own), figure(theirs), theirs / own);
}

pub fn compare(options: &Options) {
    let Some(release_1) = &options.release_1 else { return println!("--release-1 was not given") };
    let programs = [Path::new(OWN), &release_1.canonicalize().expect("release 1 exists")];
    header("Work | ms | Release 1, ms | Release 1 / this");
    let scores = ["--effort 0", ""].map(|flags| fills(options, programs, flags));
    let their_day = one_day(programs);
    edits(their_day);
    let year = "generate --start 2027-01-04 --days 365 --jobs";
    let [own, theirs] = programs.map(|program| run(program, &format!("{year} 1"), &[]));
    row("A day of a year of each one's built-in recipe", own.cpu_ms / 365.0, theirs.cpu_ms / 365.0);
    let on_two = run(programs[0], &format!("{year} 2"), &[]);

    println!();
    header("Mean score at the default effort | Release 1's | The year's peak MB | Its 1 job / 2 by the clock");
    let [own_score, their_score] = scores[1];
    println!("| {own_score:.2} | {their_score:.2} | {:.0} | {:.2} |", own.peak_mb, own.wall_ms / on_two.wall_ms);
}

/// Returns each program's mean score.
fn fills(options: &Options, programs: [&Path; 2], flags: &str) -> [f64; 2] {
    let mut runs = [Vec::new(), Vec::new()];
    for grid in options.grids("standard") {
        for seed in 1..=options.seeds {
            let arguments = format!("fill --json --jobs 1 --seed {seed} {flags}");
            for (runs, program) in runs.iter_mut().zip(programs) {
                runs.push(run(program, &arguments, &[("", &grid), ("--dict", &options.dictionary())]));
            }
        }
    }
    row(&format!("`fill {flags}`, standard grids"), cpu_ms(&runs[0]), cpu_ms(&runs[1]));
    let score = |run: &Run| serde_json::from_str::<serde_json::Value>(&run.output).ok()?["mean_score"].as_f64();
    runs.map(|runs| mean(runs.iter().map(|run| score(run).expect("a score"))))
}

/// Returns release 1's time.
fn one_day(programs: [&Path; 2]) -> f64 {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let recipe = scratch.path().join("wordmill.yaml");
    std::fs::write(&recipe, Revision::FIRST.recipe).expect("a scratch file");
    let mut runs = [Vec::new(), Vec::new()];
    for day in (1..=RUNS).map(|day| format!("2100-01-{day:02}")) {
        let texts = [0, 1].map(|which| {
            let packs = scratch.path().join(format!("{day}-{which}"));
            let arguments = format!("generate --jobs 1 --start {day} --days 1");
            runs[which].push(run(programs[which], &arguments, &[("--recipe", &recipe), ("--packs", &packs)]));
            std::fs::read(packs.join(format!("{day}.yaml"))).expect("a pack")
        });
        assert!(texts[0] == texts[1], "release 1 wrote other bytes for {day}");
    }
    row("`generate` of one day, by release 1's recipe", cpu_ms(&runs[0]), cpu_ms(&runs[1]));
    cpu_ms(&runs[1])
}

/// Release 1 has no such commands, so they are set against its one day.
fn edits(their_day: f64) {
    let packs = tempfile::tempdir().expect("a scratch folder");
    let own = |arguments: &str| run(Path::new(OWN), arguments, &[("--jobs 1 --packs", packs.path())]);
    own(&format!("generate --start 2100-01-01 --days {RUNS}"));
    for (name, rest) in [("refill", "daily 1d --list 1"), ("clue", "daily 1a Rewritten"), ("approve", "")] {
        let runs: Vec<Run> = (1..=RUNS).map(|day| own(&format!("{name} 2100-01-{day:02} {rest}"))).collect();
        row(&format!("`{name}`, against release 1's one day"), cpu_ms(&runs), their_day);
    }
}
