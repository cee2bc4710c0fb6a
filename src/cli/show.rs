//! `wordmill show`.

use std::path::Path;

use super::Console;
use super::series_args::SeriesArgs;
use crate::crossword::Direction;
use crate::error::{Error, Result};
use crate::pack::{Content, Crossword, Ladder, Pack, PackName, Stored};
use crate::text::counted;

/// Draw a pack in the terminal, with its answers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordmill show 2027-01-01\n  wordmill show golden/seed-7.yaml")]
pub struct Show {
    /// A day, `today`, `seed-<seed>`, a pack file, or `-` for standard input
    #[arg(value_name = "DATE|FILE", default_value = "today")]
    pack: String,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Show {
    pub fn run(self, console: &Console) -> Result<()> {
        let (path, name) = (Path::new(&self.pack), self.pack.parse::<PackName>());
        let stored = match name {
            _ if path.is_file() => Stored::read(path),
            _ if self.pack == "today" => {
                self.series.with(console, |series| series.folder.read(&PackName::Day(series.today)))
            }
            Ok(name) => self.series.with(console, |series| series.folder.read(&name)),
            Err(message)
                if self.pack.len() > 1 && self.pack.bytes().all(|b| b.is_ascii_digit() || b"-/.".contains(&b)) =>
            {
                Err(Error::input(message))
            }
            Err(_) => Stored::read(path),
        }?;
        draw(&stored.pack, console);
        Ok(())
    }
}

fn draw(pack: &Pack, console: &Console) {
    let when = pack.date.map_or_else(|| pack.name().to_string(), |day| day.format("%A %Y-%m-%d"));
    console.line(pack.title.as_ref().map_or(when.clone(), |title| format!("{title}, {when}")));
    pack.author.iter().for_each(|author| console.line(format!("by {author}")));
    for puzzle in &pack.puzzles {
        match &puzzle.content {
            Content::Crossword(crossword) => draw_crossword(&puzzle.id, crossword, console),
            Content::Ladder(ladder) => draw_ladder(&puzzle.id, ladder, console),
        }
    }
}

fn draw_crossword(id: &str, crossword: &Crossword, console: &Console) {
    console.line(format!("\n{id}: {} crossword ({})", crossword.difficulty, crossword.template));
    let edge = "─".repeat(crossword.grid.first().map_or(0, |row| row.chars().count()) * 2 + 1);
    console.line(format!("  ┌{edge}┐"));
    for row in &crossword.grid {
        console.line(format!(
            "  │ {}│",
            row.chars().flat_map(|cell| [if cell == '#' { '■' } else { cell }, ' ']).collect::<String>()
        ));
    }
    console.line(format!("  └{edge}┘"));
    let width = crossword.entries().map(|(_, entry)| entry.answer.chars().count()).max().unwrap_or(0).min(64);
    for (direction, entries) in [(Direction::Across, &crossword.across), (Direction::Down, &crossword.down)] {
        console.line(format!("  {direction}"));
        for entry in entries {
            let clue = entry.clue.as_deref().unwrap_or("(no clue)").replace('\n', " ");
            console.line(format!("  {:>3} {:width$}  {clue}", entry.number, entry.answer));
        }
    }
}

fn draw_ladder(id: &str, ladder: &Ladder, console: &Console) {
    let Ladder { difficulty, start, end, steps, solution, shortest_ladders } = ladder;
    let (steps, ladders) = (counted(*steps, "step"), counted(*shortest_ladders, "shortest ladder"));
    console.line(format!(
        "\n{id}: {difficulty} ladder from {start} to {end} ({steps}, {ladders})\n  {}",
        solution.join(" → ")
    ));
}
