//! `wordmill show`.

use std::path::Path;

use super::Console;
use super::series_args::SeriesArgs;
use crate::crossword::Direction;
use crate::error::{Error, Result};
use crate::pack::{Content, Credits, Crossword, Ladder, Pack, PackName, Puzzle};
use crate::series::store::Stored;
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
        let read_file = || console.warning_of(|warnings| Stored::read(path, warnings));
        let stored = match name {
            _ if path.is_file() => read_file(),
            _ if self.pack == "today" => {
                self.series.with(console, |series| series.folder.read(&PackName::Day(series.today)))
            }
            Ok(name) => self.series.with(console, |series| series.folder.read(&name)),
            Err(message)
                if self.pack.len() > 1 && self.pack.bytes().all(|b| b.is_ascii_digit() || b"-/.".contains(&b)) =>
            {
                Err(Error::input(message))
            }
            Err(_) => read_file(),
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
        console.line("");
        draw_puzzle(puzzle, console);
    }
}

pub fn draw_puzzle(puzzle: &Puzzle, console: &Console) {
    let id = &puzzle.id;
    let approved = if puzzle.is_approved() { ", approved" } else { "" };
    match &puzzle.content {
        Content::Crossword(crossword) => {
            console.line(format!("{id}: {} crossword ({}){approved}", crossword.difficulty, crossword.template));
            draw_credits(&puzzle.credits, console);
            draw_crossword(crossword, console);
        }
        Content::Ladder(Ladder { difficulty, start, end, steps, solution, shortest_ladders }) => {
            let steps = counted(*steps, "step");
            let ladders = counted(*shortest_ladders, "shortest ladder");
            console.line(format!("{id}: {difficulty} ladder from {start} to {end} ({steps}, {ladders}){approved}"));
            draw_credits(&puzzle.credits, console);
            console.line(format!("  {}", solution.join(" → ")));
        }
    }
}

fn draw_credits(Credits { title, author, copyright, note }: &Credits, console: &Console) {
    let byline = author.as_ref().map(|author| format!("by {author}"));
    for text in [title, &byline, copyright, note].into_iter().flatten() {
        console.line(format!("  {}", text.replace('\n', " ")));
    }
}

/// A circled letter is drawn in lower case, and a theme entry gets a star.
pub fn draw_crossword(crossword: &Crossword, console: &Console) {
    let edge = "─".repeat(crossword.grid.first().map_or(0, |row| row.chars().count()) * 2 + 1);
    console.line(format!("  ┌{edge}┐"));
    for (row, letters) in crossword.grid.iter().enumerate() {
        let square = |(column, letter): (usize, char)| match letter {
            '#' => "■ ".to_owned(),
            _ if crossword.circles.contains(&[row, column]) => format!("{} ", letter.to_lowercase()),
            _ => format!("{letter} "),
        };
        console.line(format!("  │ {}│", letters.chars().enumerate().map(square).collect::<String>()));
    }
    console.line(format!("  └{edge}┘"));
    let written = |entry: &crate::pack::Entry| entry.display.clone().unwrap_or_else(|| entry.answer.clone());
    let width = crossword.entries().map(|(_, entry)| written(entry).chars().count()).max().unwrap_or(0).min(64);
    for (direction, entries) in [(Direction::Across, &crossword.across), (Direction::Down, &crossword.down)] {
        console.line(format!("  {direction}"));
        for entry in entries {
            let star = if crossword.theme_entries().contains(&entry.answer) { '*' } else { ' ' };
            let clue = entry.clue.as_deref().unwrap_or("(no clue)").replace('\n', " ");
            console.line(format!(" {star}{:>3} {:width$}  {clue}", entry.number, written(entry)));
        }
    }
}
