//! The lines of a file that could not be used as they stand, gathered for one warning.

use crate::text::{counted, excerpt};

#[derive(Default)]
pub struct Skipped {
    count: usize,
    first: Vec<String>,
}

impl Skipped {
    pub const OTHER_SEPARATOR: &str = "has another separator than the lines before it";
    pub const DOUBTFUL: &str = "may be a heading, a remark or a word with a note; put `#` before a note";

    pub fn add(&mut self, line: usize, cell: &str, reason: &str) {
        self.count += 1;
        if self.first.len() < 3 {
            self.first.push(format!("line {line}: {} {reason}", excerpt(cell)));
        }
    }

    pub fn summary(&self) -> Option<String> {
        self.summary_after("skipped")
    }

    /// The warning for lines with which something else was done.
    pub fn summary_after(&self, done: &str) -> Option<String> {
        let more = if self.count > self.first.len() { "; ..." } else { "" };
        (self.count > 0).then(|| format!("{done} {} ({}{more})", counted(self.count, "line"), self.first.join("; ")))
    }
}
