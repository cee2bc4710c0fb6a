//! The command line: the only code that prints or reads the clock.

mod approve;
mod ban;
mod check;
mod clue;
mod console;
mod export;
mod fill;
mod generate;
mod grids;
mod import;
mod init;
mod ladder;
mod list_args;
mod make;
mod print_args;
mod refill;
mod reroll;
mod review;
mod revision_arg;
mod series_args;
mod show;
mod studio;
mod verify;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::console::Console;
use crate::error::{Error, ErrorKind, Result};

const AFTER_HELP: &str = "\
Examples:
  wordmill generate               Write a week of packs into ./packs
  wordmill show 2027-01-01        Look at one of them
  wordmill make words.txt         Make a crossword of your own words
  wordmill fill grid.txt          Fill one grid
  wordmill ladder cold warm       Find a shortest word ladder

Exit codes: 0 done; 1 the answer is no; 2 bad usage, bad input or an I/O error; 3 the budget ran out.";

/// Daily packs of clued crosswords and word ladders, from a recipe and a seed
#[derive(Parser)]
#[command(name = "wordmill", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; the output is the same with any number [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    Generate(generate::Generate),
    Verify(verify::Verify),
    Check(check::Check),
    Reroll(reroll::Reroll),
    Refill(refill::Refill),
    Clue(clue::Clue),
    Ban(ban::Ban),
    Import(import::Import),
    Approve(approve::Approve),
    Show(show::Show),
    Review(review::Review),
    Studio(studio::Studio),
    Export(export::Export),
    Make(Box<make::Make>),
    Fill(fill::Fill),
    Ladder(ladder::Ladder),
    Words(words::Words),
    Grids(grids::Grids),
    /// Print shell completions
    #[command(
        after_help = "Example:\n  wordmill completions bash > ~/.local/share/bash-completion/completions/wordmill"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let (cli, console) = (Cli::parse(), Console::new());
    let outcome = start_threads(&cli).and_then(|()| dispatch(cli.command, &console));
    let Err(error) = console.finish().and(outcome) else { return ExitCode::SUCCESS };
    console.error(&error);
    ExitCode::from(match error.kind() {
        ErrorKind::Impossible => 1,
        ErrorKind::Input => 2,
        ErrorKind::GaveUp => 3,
    })
}

/// Without `--jobs` the pool starts when it is first needed, which a quick command never does.
fn start_threads(cli: &Cli) -> Result<()> {
    let Some(jobs) = cli.jobs else { return Ok(()) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.into());
    // The studio's main thread only waits, so it cannot be one of those that work.
    let pool = if matches!(cli.command, Command::Studio(_)) { pool } else { pool.use_current_thread() };
    pool.build_global().map_err(|error| Error::input(format!("cannot start {jobs} threads: {error}")))
}

fn dispatch(command: Command, console: &Console) -> Result<()> {
    match command {
        Command::Init(command) => command.run(console),
        Command::Generate(command) => command.run(console),
        Command::Verify(command) => command.run(console),
        Command::Check(command) => command.run(console),
        Command::Reroll(command) => command.run(console),
        Command::Refill(command) => command.run(console),
        Command::Clue(command) => command.run(console),
        Command::Ban(command) => command.run(console),
        Command::Import(command) => command.run(console),
        Command::Approve(command) => command.run(console),
        Command::Show(command) => command.run(console),
        Command::Review(command) => command.run(console),
        Command::Studio(command) => command.run(console),
        Command::Export(command) => command.run(console),
        Command::Make(command) => command.run(console),
        Command::Fill(command) => command.run(console),
        Command::Ladder(command) => command.run(console),
        Command::Words(command) => command.run(console),
        Command::Grids(command) => command.run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wordmill", &mut script);
            console.line(String::from_utf8_lossy(&script).trim_end());
            Ok(())
        }
    }
}
