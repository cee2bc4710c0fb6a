//! Packs on paper: the `svg` and `pdf` exports.
//!
//! `edition` turns a pack into text that the fonts can show, `layout` turns that into pages of
//! marks, and the two back ends only draw the marks. Nothing is ever clipped: what does not fit
//! goes to the next page, or makes an SVG longer.

mod columns;
mod crossword;
mod drawing;
mod edition;
mod fonts;
mod ladder;
mod layout;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;

use self::edition::Edition;
use self::fonts::Fonts;
use self::layout::Side;
use crate::error::{Error, Result, Warnings};
use crate::pack::Pack;

/// `<pack>-<id>.svg` and `<pack>-<id>-solution.svg` for each puzzle.
pub fn svg(pack: &Pack, warnings: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    for puzzle in &pack.puzzles {
        if let Some(other) = pack.puzzle(&format!("{}-solution", puzzle.id)) {
            let (name, id, other) = (pack.name(), &puzzle.id, &other.id);
            return Err(Error::input(format!(
                "the puzzle `{other}` and the solution of `{id}` would both be {name}-{other}.svg"
            ))
            .help("give one of them another id, or export to pdf"));
        }
    }
    let fonts = Fonts::load()?;
    let edition = Edition::of(pack, &fonts, warnings)?;
    let mut files = Vec::new();
    for (puzzle, article) in pack.puzzles.iter().zip(&edition.articles) {
        for (side, suffix) in [(Side::Puzzle, ""), (Side::Solution, "-solution")] {
            let title = format!("{}: {}", edition.caption(), side.headline(article));
            let image = svg::draw(&layout::sheet(&fonts, &edition, article, side), &title, &fonts);
            files.push((format!("{}-{}{suffix}.svg", pack.name(), puzzle.id), image.into_bytes()));
        }
    }
    Ok(files)
}

/// `<pack>.pdf`: the puzzles, and then their solutions from a new page.
pub fn pdf(pack: &Pack, warnings: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    let fonts = Fonts::load()?;
    let edition = Edition::of(pack, &fonts, warnings)?;
    let document = pdf::draw(&layout::booklet(&fonts, &edition), &edition, &fonts)?;
    Ok(vec![(format!("{}.pdf", pack.name()), document)])
}
