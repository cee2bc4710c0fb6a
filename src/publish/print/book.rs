//! Puts many packs in one book: a title page, numbered puzzles, and their solutions at the back.
//!
//! Page 1 is a right-hand page. A puzzle of two pages always starts on a left-hand one, so that its
//! clues face its grid.

use std::collections::{BTreeMap, VecDeque};

use super::article::{self, stacks};
use super::columns::GUTTER;
use super::drawing::Block;
use super::edition::{Article, Edition};
use super::fonts::Font;
use super::key::Key;
use super::layout::with_footer;
use super::options::Solutions;
use super::pages::Pages;
use super::press::{Press, Side};
use crate::text::counted;

/// How far ahead a small puzzle is looked for, to fill the right-hand page before a puzzle of two pages.
const LOOK_AHEAD: usize = 6;
/// The width of a ladder's solution, in which its words mostly stand one a line.
const LADDER_KEY_WIDTH: f64 = 36.0;

struct Book<'a> {
    press: &'a Press<'a>,
    pages: Pages,
    /// The puzzles in the order of their numbers, each with the page on which it starts.
    printed: Vec<(Article, usize)>,
    /// For a page of puzzles, the page that has the first of their solutions.
    pointers: BTreeMap<usize, usize>,
}

/// `cover` has the book's title and author, the days that it spans, and all its articles.
pub fn set(press: &Press, mut cover: Edition, solutions: Solutions) -> Vec<Block> {
    let mut book = Book { press, pages: Pages::new(press), printed: Vec::new(), pointers: BTreeMap::new() };
    book.add_title_page(&cover);
    let first_numbered = book.pages.number();
    book.add_puzzles(std::mem::take(&mut cover.articles).into());
    book.add_solutions(solutions);
    let pointers = book.pointers;
    let page = |(number, body): (usize, Block)| {
        if number < first_numbered {
            return press.page(number, body);
        }
        let pointer = pointers.get(&number).map(|page| format!("Solutions on page {page}")).unwrap_or_default();
        press.page(number, with_footer(press, body, &pointer, &number.to_string(), number % 2 == 0))
    };
    (1..).zip(book.pages.finish()).map(page).collect()
}

impl Book<'_> {
    fn add_title_page(&mut self, cover: &Edition) {
        let Press { fonts, measure, depth, .. } = *self.press;
        let centred = |text: &str, style| self.press.lines(text, style).into_iter().map(|line| line.centred(fonts));
        let largest = (measure / 10.0).clamp(18.0, 44.0);
        let title_style = fonts.fitted(&cover.title, Font::Serif.at(largest), measure, largest * 0.7);
        let mut lines = vec![Block::new(measure, depth * 0.25)];
        lines.extend(centred(&cover.title, title_style));
        let mut rule = Block::new(measure, largest);
        rule.rule(largest / 2.0, 1.5);
        lines.push(rule);
        let contents = Some(counted(cover.articles.len(), "puzzle"));
        let notes =
            [(cover.byline(), 15.0), (contents, 11.0), (cover.dateline.clone(), 11.0), (cover.copyright.clone(), 8.5)];
        for (text, size) in notes {
            lines.extend(text.iter().flat_map(|text| centred(text, Font::Serif.at(self.press.text_size(size)))));
            lines.extend(text.map(|_| Block::new(measure, size)));
        }
        lines.pop();
        for part in stacks(lines, depth) {
            self.pages.place(part, 0.0);
            self.pages.turn();
        }
    }

    fn add_puzzles(&mut self, mut queue: VecDeque<Article>) {
        while let Some(article) = queue.pop_front() {
            let numbered = article.numbered(self.printed.len() + 1);
            let parts = article::set(self.press, &numbered, Side::Puzzle, self.pages.room());
            let next_page = self.pages.number() + usize::from(!self.pages.is_at_top());
            if parts.len() == 2 && next_page % 2 == 1 {
                let filler = queue.iter().take(LOOK_AHEAD).position(Article::is_small).filter(|_| !article.is_small());
                if let Some(filler) = filler.and_then(|at| queue.remove(at)) {
                    queue.push_front(article);
                    queue.push_front(filler);
                    continue;
                }
                self.add_heading("NOTES");
            }
            let page = self.pages.place_article(parts);
            self.printed.push((numbered, page));
        }
    }

    /// Starts a page.
    fn add_heading(&mut self, text: &str) {
        self.pages.turn();
        let mut heading = Block::stack(self.press.lines(text, Font::Bold.at(self.press.text_size(13.0))));
        heading.rule(heading.height + 2.0, 0.5);
        self.pages.place(heading, 0.0);
    }

    /// Adds, in rows, the solutions that are printed nowhere else.
    fn add_solutions(&mut self, solutions: Solutions) {
        let printed = std::mem::take(&mut self.printed);
        let last_of_id: BTreeMap<&str, usize> = printed.iter().map(|(article, _)| &article.id[..]).zip(1..).collect();
        let mut wanted: Vec<(usize, &(Article, usize))> = (1..).zip(&printed).collect();
        wanted.retain(|(number, (article, _))| {
            solutions == Solutions::Back || solutions == Solutions::Previous && last_of_id[&article.id[..]] == *number
        });
        if wanted.is_empty() {
            return;
        }
        self.add_heading("SOLUTIONS");
        let mut row = Row::default();
        for (number, (article, page)) in wanted {
            let caption = &format!("No. {number}");
            let text_width = self.press.small_size(8.5) / 8.5 * LADDER_KEY_WIDTH;
            let key = Key { press: self.press, article, caption, tallest: self.pages.room(), text_width };
            for tile in key.tiles() {
                if row.block.width + GUTTER + tile.width > self.press.measure {
                    self.add_row(std::mem::take(&mut row));
                }
                row.push(tile, *page);
            }
        }
        self.add_row(row);
    }

    fn add_row(&mut self, row: Row) {
        if !row.puzzle_pages.is_empty() {
            self.pages.place(row.block, GUTTER);
        }
        for page in row.puzzle_pages {
            self.pointers.entry(page).or_insert(self.pages.number());
        }
    }
}

/// Solutions side by side, and the pages of their puzzles.
#[derive(Default)]
struct Row {
    block: Block,
    puzzle_pages: Vec<usize>,
}

impl Row {
    fn push(&mut self, tile: Block, puzzle_page: usize) {
        let left = if self.puzzle_pages.is_empty() { 0.0 } else { self.block.width + GUTTER };
        self.block.put(left, 0.0, tile);
        self.puzzle_pages.push(puzzle_page);
    }
}
