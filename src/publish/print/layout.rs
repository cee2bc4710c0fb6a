//! Puts one pack on pages or sheets. Both back ends draw what this makes.

use super::article;
use super::drawing::{Block, QUIET};
use super::edition::{Article, Edition};
use super::fonts::Font;
use super::pages::{ARTICLE_GAP, Pages};
use super::press::{ENDLESS, Press, Side};

/// The pages of a whole pack: each large crossword, the small puzzles together, and then the solutions if wanted.
pub fn booklet(press: &Press, edition: &Edition, has_solutions: bool) -> Vec<Block> {
    let (small, large): (Vec<&Article>, Vec<&Article>) =
        edition.articles.iter().partition(|article| article.is_small());
    let mut pages = Pages::with_masthead(press, edition);
    large.iter().for_each(|article| add(&mut pages, press, &[article], Side::Puzzle));
    add(&mut pages, press, &small, Side::Puzzle);
    pages.turn();
    let first_solution = pages.number();
    for article in large.iter().chain(&small).filter(|_| has_solutions) {
        add(&mut pages, press, &[article], Side::Solution);
    }
    let bodies = pages.finish();
    let count = bodies.len();
    let with_footer = |(number, body): (usize, Block)| {
        let is_before_solutions = number < first_solution && first_solution <= count;
        let pointer = is_before_solutions.then(|| format!("Solutions on page {first_solution}"));
        let folio = format!("Page {number} of {count}");
        press.page(number, with_footer(press, body, pointer.as_deref().unwrap_or_default(), &folio, false))
    };
    (1..).zip(bodies).map(with_footer).collect()
}

/// One side of one puzzle, on a sheet that is as long as it needs to be. A box has no masthead.
pub fn sheet(press: &Press, edition: &Edition, article: &Article, side: Side) -> Block {
    let within = |depth| {
        let press = Press { depth, ..*press };
        let mut pages = if press.is_box { Pages::new(&press) } else { Pages::with_masthead(&press, edition) };
        add(&mut pages, &press, &[article], side);
        pages.finish()
    };
    let on_one_page = Some(within(press.depth)).filter(|pages| pages.len() == 1);
    press.sheet(Block::stack(on_one_page.unwrap_or_else(|| within(ENDLESS))))
}

/// Adds articles, from a new page unless they all fit on this one.
fn add(pages: &mut Pages, press: &Press, articles: &[&Article], side: Side) {
    let set: Vec<Vec<Block>> =
        articles.iter().map(|article| article::set(press, article, side, pages.room())).collect();
    if !pages.holds(set.iter().flatten().map(|part| ARTICLE_GAP + part.height).sum()) {
        pages.turn();
    }
    for parts in set {
        pages.place_article(parts);
    }
}

/// Adds a page's number at one corner, and at the other a pointer to the solutions, if there is room for it.
pub fn with_footer(press: &Press, mut body: Block, pointer: &str, folio: &str, is_folio_left: bool) -> Block {
    let style = Font::Serif.at(press.small_size(7.5));
    let style = press.fonts.fitted(folio, style, press.measure, 0.0);
    let width = |text| press.fonts.width(text, style);
    let has_room = !pointer.is_empty() && width(pointer) + style.size + width(folio) <= press.measure;
    for (text, is_left) in has_room.then_some((pointer, !is_folio_left)).into_iter().chain([(folio, is_folio_left)]) {
        let left = if is_left { 0.0 } else { press.measure - width(text) };
        body.text(left, press.footer_baseline(), text, style, QUIET);
    }
    body
}
