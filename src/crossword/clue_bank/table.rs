//! Clues by answer, in a few flat columns, so that a table can be embedded and used where it lies.
//!
//! The answers are in order, and each one's clues are in order of text, without repeats. So the order of
//! a file's lines does not matter. The build script shares this file, which therefore imports nothing of the crate.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::ops::Range;

/// A number in a form that any bytes can hold.
pub type Number = [u8; 8];

/// What is known of a clue besides its text.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Which file it came from, counting from 1.
    pub file: usize,
    /// From 1 for easy to 3 for hard, or 0 for none.
    pub level: u8,
    pub is_ambiguous: bool,
}

impl Mark {
    fn packed(self) -> Number {
        ((self.file as u64) << 3 | u64::from(self.level) << 1 | u64::from(self.is_ambiguous)).to_le_bytes()
    }

    fn unpacked(number: Number) -> Self {
        let bits = u64::from_le_bytes(number);
        Self { file: (bits >> 3) as usize, level: (bits >> 1 & 3) as u8, is_ambiguous: bits & 1 == 1 }
    }
}

/// Where each of a row of things ends, and so where the next begins.
#[derive(Clone, Default)]
pub struct Ends(pub Cow<'static, [Number]>);

impl Ends {
    #[inline]
    pub fn range(&self, index: usize) -> Range<usize> {
        let end = |index: usize| u64::from_le_bytes(self.0[index]) as usize;
        index.checked_sub(1).map_or(0, end)..end(index)
    }

    fn push(&mut self, end: usize) {
        self.0.to_mut().push((end as u64).to_le_bytes());
    }
}

/// Strings, end to end.
#[derive(Clone, Default)]
pub struct Texts {
    pub text: Cow<'static, str>,
    pub ends: Ends,
}

impl Texts {
    pub fn count(&self) -> usize {
        self.ends.0.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &str {
        &self.text[self.ends.range(index)]
    }

    fn push(&mut self, text: &str) {
        self.text.to_mut().push_str(text);
        self.ends.push(self.text.len());
    }
}

#[derive(Clone, Default)]
pub struct ClueTable {
    pub answers: Texts,
    /// By answer, its places among `clues` and `marks`.
    pub places: Ends,
    pub clues: Texts,
    pub marks: Cow<'static, [Number]>,
}

impl ClueTable {
    /// The index of an answer.
    pub fn find(&self, answer: &str) -> Option<usize> {
        let mut range = 0..self.answers.count();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            // Answers are short and mostly differ early, so this beats a call to `memcmp`.
            match self.answers.get(middle).bytes().cmp(answer.bytes()) {
                Ordering::Less => range.start = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => range.end = middle,
            }
        }
        None
    }

    #[inline]
    pub fn mark(&self, place: usize) -> Mark {
        Mark::unpacked(self.marks[place])
    }
}

/// Clues in any order, on their way into a table.
#[derive(Default)]
pub struct Heap {
    answers: Texts,
    clues: Texts,
    marks: Vec<Mark>,
}

impl Heap {
    pub fn add(&mut self, answer: &str, clue: &str, mark: Mark) {
        self.answers.push(answer);
        self.clues.push(clue);
        self.marks.push(mark);
    }

    /// Of a clue that is there twice, the later file's stays.
    pub fn into_table(mut self) -> ClueTable {
        let row = |at: usize| (self.answers.get(at), self.clues.get(at));
        let mut order: Vec<usize> = (0..self.marks.len()).collect();
        order.sort_by_key(|&at| (row(at), Reverse((self.marks[at].file, self.marks[at].level))));
        order.dedup_by_key(|at| row(*at));
        self.mark_ambiguous(&order);

        let mut table = ClueTable::default();
        for of_answer in order.chunk_by(|&a, &b| self.answers.get(a) == self.answers.get(b)) {
            for &at in of_answer {
                table.clues.push(self.clues.get(at));
                table.marks.to_mut().push(self.marks[at].packed());
            }
            table.answers.push(self.answers.get(of_answer[0]));
            table.places.push(table.marks.len());
        }
        table
    }

    /// Marks each of these clues that has a level, if another answer of the same length has it too.
    fn mark_ambiguous(&mut self, rows: &[usize]) {
        let mut first_seen = HashMap::new();
        for &at in rows {
            if self.marks[at].level == 0 {
                continue;
            }
            let first = *first_seen.entry((self.answers.get(at).chars().count(), self.clues.get(at))).or_insert(at);
            if first != at {
                self.marks[first].is_ambiguous = true;
                self.marks[at].is_ambiguous = true;
            }
        }
    }
}
