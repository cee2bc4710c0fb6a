//! The lines of a file that could not be used, gathered for one warning.

use crate::text::{counted, excerpt};

#[derive(Default)]
pub struct Skipped {
    count: usize,
    first: Vec<String>,
}

impl Skipped {
    pub const OTHER_SEPARATOR: &str = "has another separator than the lines before it";

    pub fn add(&mut self, line: usize, cell: &str, reason: &str) {
        self.count += 1;
        if self.first.len() < 3 {
            self.first.push(format!("line {line}: {} {reason}", excerpt(cell)));
        }
    }

    pub fn summary(&self) -> Option<String> {
        let more = if self.count > self.first.len() { "; ..." } else { "" };
        (self.count > 0).then(|| format!("skipped {} ({}{more})", counted(self.count, "line"), self.first.join("; ")))
    }
}
