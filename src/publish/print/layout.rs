//! Puts articles on pages, under a masthead. Both back ends draw what this makes.

use super::columns::{MEASURE, Room};
use super::crossword::{self, MINI_SIDE};
use super::drawing::{BLACK, Block, QUIET};
use super::edition::{Article, Body, Edition};
use super::fonts::{Font, Fonts};
use super::ladder;

/// US Letter, with margins that leave a printed area that also fits A4.
const PAGE_WIDTH: f64 = MEASURE + 2.0 * MARGIN;
const PAGE_HEIGHT: f64 = 792.0;
const MARGIN: f64 = 36.0;
/// The height of a page from its masthead to just above its footer.
const DEPTH: f64 = PAGE_HEIGHT - 2.0 * MARGIN - 8.0;
/// The depth of a sheet that has no end.
const ENDLESS: f64 = 1e12;
/// A masthead over this height is too tall to repeat on every page.
const TALLEST_MASTHEAD: f64 = 110.0;
const ARTICLE_GAP: f64 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    Solution,
}

impl Side {
    pub fn headline(self, article: &Article) -> String {
        match self {
            Self::Puzzle => article.name.clone(),
            Self::Solution => format!("{}: SOLUTION", article.name),
        }
    }
}

/// The pages of a whole pack: each large crossword, the small puzzles together, then the solutions.
pub fn booklet(fonts: &Fonts, edition: &Edition) -> Vec<Block> {
    let (large, small): (Vec<&Article>, Vec<&Article>) = edition.articles.iter().partition(
        |article| matches!(&article.body, Body::Crossword(_, grid) if grid.width().max(grid.height()) > MINI_SIDE),
    );
    let mut pages = Pages::new(fonts, edition, DEPTH);
    large.iter().for_each(|article| pages.add(&[article], Side::Puzzle));
    pages.add(&small, Side::Puzzle);
    pages.turn();
    let first_solution = pages.done.len() + 1;
    large.iter().chain(&small).for_each(|article| pages.add(&[article], Side::Solution));
    let bodies = pages.finish();
    let (count, style, baseline) = (bodies.len(), Font::Serif.at(7.5), PAGE_HEIGHT - MARGIN + 6.0);
    let with_footer = |(number, body): (usize, Block)| {
        let (mut page, folio) = (on_paper(body, PAGE_HEIGHT), format!("Page {number} of {count}"));
        if number < first_solution && first_solution <= count {
            page.text(MARGIN, baseline, &format!("Solutions on page {first_solution}"), style, QUIET);
        }
        page.text(MARGIN + MEASURE - fonts.width(&folio, style), baseline, &folio, style, QUIET);
        page
    };
    (1..).zip(bodies).map(with_footer).collect()
}

/// One side of one puzzle, on a sheet that is as long as it needs to be.
pub fn sheet(fonts: &Fonts, edition: &Edition, article: &Article, side: Side) -> Block {
    let within = |depth| {
        let mut pages = Pages::new(fonts, edition, depth);
        pages.add(&[article], side);
        pages.finish()
    };
    let body = Block::stack(Some(within(DEPTH)).filter(|pages| pages.len() == 1).unwrap_or_else(|| within(ENDLESS)));
    let height = (body.height + 2.0 * MARGIN).ceil();
    on_paper(body, height)
}

fn on_paper(body: Block, height: f64) -> Block {
    let mut page = Block::new(PAGE_WIDTH, height);
    page.put(MARGIN, MARGIN, body);
    (page.width, page.height) = (PAGE_WIDTH, height);
    page
}

/// Pages that are being filled from the top.
struct Pages<'a> {
    fonts: &'a Fonts,
    depth: f64,
    masthead: Block,
    done: Vec<Block>,
    /// What is under the masthead of the page in hand.
    open: Block,
}

impl<'a> Pages<'a> {
    fn new(fonts: &'a Fonts, edition: &Edition, depth: f64) -> Self {
        let byline = edition.author.as_ref().map(|author| format!("By {author}"));
        let full = masthead(fonts, &edition.title, byline.as_deref(), &edition.dateline);
        let mut pages = Self { fonts, depth, masthead: full, done: Vec::new(), open: Block::default() };
        if pages.masthead.height > TALLEST_MASTHEAD {
            // A title or byline that long is printed once, as text.
            pages.masthead = masthead(fonts, "Puzzles", None, &edition.dateline);
            let text = format!("{}\n{}", edition.title, byline.unwrap_or_default());
            for line in Block::lines(fonts, &text, Font::Serif.at(12.0), MEASURE) {
                pages.place(line, 0.0);
            }
        }
        pages
    }

    fn room(&self) -> f64 {
        self.depth - self.masthead.height
    }

    /// Ends the page in hand, unless it is empty.
    fn turn(&mut self) {
        if self.open.height > 0.0 {
            self.done.push(Block::stack([self.masthead.clone(), std::mem::take(&mut self.open)]));
        }
    }

    fn finish(mut self) -> Vec<Block> {
        self.turn();
        if self.done.is_empty() { vec![self.masthead] } else { self.done }
    }

    /// Puts a block `gap` under the last, with a rule in the gap, or at the top of the next page.
    fn place(&mut self, block: Block, gap: f64) {
        if self.open.height + gap + block.height > self.room() {
            self.turn();
        }
        let top = if self.open.height > 0.0 { self.open.height + gap } else { 0.0 };
        if top > self.open.height {
            self.open.rule(top - gap * 0.3, 0.5);
        }
        self.open.put(0.0, top, block);
    }

    /// Adds articles, from a new page unless they all fit on this one.
    fn add(&mut self, articles: &[&Article], side: Side) {
        let parts: Vec<Vec<Block>> = articles.iter().map(|article| self.set(article, side)).collect();
        let height: f64 = parts.iter().flatten().map(|part| ARTICLE_GAP + part.height).sum();
        if self.open.height + height > self.room() {
            self.turn();
        }
        for (index, part) in parts.into_iter().flat_map(|parts| parts.into_iter().enumerate()) {
            if index > 0 {
                self.turn();
            }
            self.place(part, ARTICLE_GAP);
        }
    }

    /// An article under its headline, in parts that each fit an empty page.
    fn set(&self, article: &Article, side: Side) -> Vec<Block> {
        let [first, later] =
            [&article.facts, "continued"].map(|note| headline(self.fonts, &side.headline(article), note));
        let room = Room { first: self.room() - first.height, later: self.room() - later.height };
        let parts = match &article.body {
            Body::Crossword(crossword, grid) => crossword::set(self.fonts, crossword, grid, side, room),
            Body::Ladder(ladder) => ladder::set(self.fonts, ladder, side, room),
        };
        let heads = std::iter::once(first).chain(std::iter::repeat(later));
        heads.zip(parts).map(|(head, part)| Block::stack([head, part])).collect()
    }
}

/// The title on the left, and the byline over the date on the right, above a heavy rule.
fn masthead(fonts: &Fonts, title: &str, byline: Option<&str>, dateline: &str) -> Block {
    let (date_style, note_width) = (Font::Bold.at(9.0), 170.0);
    let mut notes = byline.map_or(Vec::new(), |byline| fonts.wrap(byline, Font::Serif.at(9.0), note_width));
    let bylines = notes.len();
    notes.extend(fonts.wrap(dateline, date_style, note_width));
    let width = MEASURE - note_width - 12.0;
    let style = fonts.fitted(title, Font::Serif.at(28.0), width, 17.0);
    let title = Block::stack(Block::lines(fonts, title, style, width));
    let descent = style.size * 0.27;
    let baseline = (title.height - descent).max(notes.len() as f64 * 12.0);
    let mut block = Block::new(MEASURE, baseline + 20.0);
    block.put(0.0, baseline + descent - title.height, title);
    for (index, note) in notes.iter().enumerate() {
        let style = if index < bylines { Font::Serif.at(9.0) } else { date_style };
        let rise = (notes.len() - 1 - index) as f64 * 12.0;
        block.text(MEASURE - fonts.width(note, style), baseline - rise, note, style, BLACK);
    }
    block.rule(baseline + 10.5, 2.2);
    block.rule(baseline + 13.6, 0.5);
    block
}

/// A puzzle's name on the left and a note on the right.
fn headline(fonts: &Fonts, name: &str, note: &str) -> Block {
    let style = Font::Serif.at(8.5);
    let note_width = fonts.width(note, style);
    let mut block = Block::stack(Block::lines(fonts, name, Font::Bold.at(13.0), MEASURE - note_width - 12.0));
    block.text(MEASURE - note_width, block.height - 3.5, note, style, QUIET);
    block.width = MEASURE;
    block.height += 8.0;
    block
}
