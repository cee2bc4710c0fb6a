//! The flags that choose how a PDF or an SVG is laid out.

use crate::publish::print::{Length, Options, Paper, Size, Solutions};

#[derive(clap::Args)]
#[command(next_help_heading = "Print")]
pub struct PrintArgs {
    /// letter, legal, tabloid, a3, a4, a5, b5, or a size such as 6x9in or 170x240mm [default: letter]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// A box of this width for each puzzle, as tall as it needs, such as 95mm or 3.75in
    #[arg(long, value_name = "LENGTH", conflicts_with = "paper")]
    width: Option<Length>,
    /// Clues of 16 points, and larger squares
    #[arg(long)]
    large_print: bool,
    /// Where a puzzle's solution goes [default: back]
    #[arg(long, value_name = "WHERE", value_enum, ignore_case = true)]
    solutions: Option<Solutions>,
}

impl PrintArgs {
    pub fn options(&self, is_book: bool) -> Options {
        let size = self.paper.map(Size::Paper).or(self.width.map(Size::Box)).unwrap_or_default();
        Options { size, is_large_print: self.large_print, is_book, solutions: self.solutions.unwrap_or_default() }
    }

    /// The name of one of these flags that was given.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            (self.paper.is_some(), "--paper"),
            (self.width.is_some(), "--width"),
            (self.large_print, "--large-print"),
            (self.solutions.is_some(), "--solutions"),
        ];
        flags.into_iter().find_map(|(is_given, name)| is_given.then_some(name))
    }
}
