//! Pages that are filled from the top. Nothing is placed below a page's depth.

use super::drawing::Block;
use super::edition::Edition;
use super::headings::{masthead, masthead_lines};
use super::press::Press;

/// The most of a page that a masthead may take. A taller one is printed once, as text.
pub const MASTHEAD_SHARE: f64 = 0.15;
pub const ARTICLE_GAP: f64 = 22.0;

pub struct Pages {
    depth: f64,
    masthead: Block,
    done: Vec<Block>,
    /// What is under the masthead of the page in hand.
    open: Block,
}

impl Pages {
    pub fn new(press: &Press) -> Self {
        Self { depth: press.depth, masthead: Block::default(), done: Vec::new(), open: Block::default() }
    }

    pub fn with_masthead(press: &Press, edition: &Edition) -> Self {
        let mut pages = Self::new(press);
        let masthead = masthead(press, edition);
        if masthead.height <= press.paper.height.min(press.depth) * MASTHEAD_SHARE {
            pages.masthead = masthead;
        } else {
            masthead_lines(press, edition).into_iter().for_each(|line| pages.place(line, 0.0));
        }
        pages
    }

    /// The height of an empty page.
    pub fn room(&self) -> f64 {
        self.depth - self.masthead.height
    }

    /// The number of the page in hand, from 1.
    pub fn number(&self) -> usize {
        self.done.len() + 1
    }

    pub fn is_at_top(&self) -> bool {
        self.open.height == 0.0
    }

    /// Whether something this tall fits on the page in hand.
    pub fn holds(&self, height: f64) -> bool {
        self.open.height + height <= self.room()
    }

    /// Ends the page in hand, unless it is empty.
    pub fn turn(&mut self) {
        if !self.is_at_top() {
            self.done.push(Block::stack([self.masthead.clone(), std::mem::take(&mut self.open)]));
        }
    }

    /// Puts a block `gap` under the last, or at the top of the next page.
    pub fn place(&mut self, block: Block, gap: f64) {
        if !self.holds(gap + block.height) {
            self.turn();
        }
        let top = if self.is_at_top() { 0.0 } else { self.open.height + gap };
        self.open.put(0.0, top, block);
    }

    /// Puts an article's first part under a rule, and each later part on a new page.
    /// Returns the number of the page on which it starts.
    pub fn place_article(&mut self, parts: Vec<Block>) -> usize {
        if parts.len() > 1 || !self.holds(ARTICLE_GAP + parts.first().map_or(0.0, |first| first.height)) {
            self.turn();
        }
        if !self.is_at_top() {
            self.open.rule(self.open.height + ARTICLE_GAP * 0.7, 0.5);
        }
        let first_page = self.number();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                self.turn();
            }
            self.place(part, ARTICLE_GAP);
        }
        first_page
    }

    /// The printed area of each page. There is at least one.
    pub fn finish(mut self) -> Vec<Block> {
        self.turn();
        if self.done.is_empty() { vec![self.masthead] } else { self.done }
    }
}
