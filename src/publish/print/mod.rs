//! Packs on paper: the `svg` and `pdf` exports.
//!
//! `edition` turns a pack into text that the fonts can show. `crossword`, `ladder` and `key` set a
//! puzzle or its solution for a `press`, and `article` puts a heading over it. `layout` and `book`
//! put articles on `pages`, and the two back ends only draw the marks. Nothing is ever clipped:
//! what does not fit goes to the next page or makes a sheet longer, and `fit` refuses a size on
//! which even that cannot work.

mod article;
mod book;
mod columns;
mod crossword;
mod drawing;
mod edition;
mod fit;
mod fonts;
mod grid;
mod headings;
mod kerning;
mod key;
mod ladder;
mod layout;
mod lists;
mod options;
mod pages;
mod pdf;
mod press;
mod showable;
mod svg;
#[cfg(test)]
mod tests;

pub use edition::Edition;
pub use options::{Length, Options, Paper, Size, Solutions};

use self::fit::Needs;
use self::fonts::Fonts;
use self::press::{Press, Side};
use crate::error::{Error, Result, Warnings};
use crate::pack::Pack;

pub struct Printer {
    fonts: Fonts,
    pub options: Options,
}

impl Printer {
    pub fn new(options: Options) -> Result<Self> {
        Ok(Self { fonts: Fonts::load()?, options })
    }

    /// Fails if a size was given that is too small for one of these packs' puzzles.
    pub fn check_size(&self, packs: impl IntoIterator<Item = Result<Pack>>, is_paged: bool) -> Result<()> {
        if matches!(self.options.size, Size::Usual) {
            return Ok(());
        }
        let mut needs = Needs::new(&self.fonts, self.options);
        for pack in packs {
            needs.add(&pack?);
        }
        needs.check(is_paged)
    }

    /// A pack, ready to print. `earlier` has the packs whose solutions go under its puzzles, the latest first.
    pub fn edition(&self, pack: &Pack, earlier: &[Pack], warnings: &mut Warnings) -> Result<Edition> {
        let mut edition = Edition::of(pack, &self.fonts, warnings)?;
        if self.options.is_book || matches!(self.options.size, Size::Box(_)) {
            edition.credit_each_article(pack, !self.options.is_book);
        }
        match self.options.solutions {
            Solutions::Same => edition.put_own_solutions_under(),
            Solutions::Previous => edition.put_earlier_solutions_under(earlier, &self.fonts, warnings)?,
            Solutions::Back | Solutions::None => {}
        }
        Ok(edition)
    }

    /// `<pack>-<id>.svg` for each puzzle, and `<pack>-<id>-solution.svg` if solutions stand apart.
    pub fn svg(&self, edition: &Edition) -> Result<Vec<(String, Vec<u8>)>> {
        let press = self.press();
        let mut files: Vec<(String, Vec<u8>)> = Vec::new();
        for article in &edition.articles {
            for &side in self.sides() {
                let suffix = if side == Side::Solution { "-solution" } else { "" };
                let name = format!("{}-{}{suffix}.svg", edition.name, article.id);
                if files.iter().any(|(taken, _)| *taken == name) {
                    return Err(Error::input(format!("a puzzle and the solution of another would both be {name}"))
                        .help("give one of them another id, or export to pdf"));
                }
                let title = [edition.caption(), article.headline(side)].join(": ");
                let sheet = layout::sheet(&press, edition, article, side);
                files.push((name, svg::draw(&sheet, title.trim_end_matches(": "), &self.fonts).into_bytes()));
            }
        }
        Ok(files)
    }

    /// A pack's pages, or a page for each box.
    pub fn pdf(&self, edition: &Edition) -> Result<Vec<u8>> {
        let press = self.press();
        let pages = if press.is_box {
            let boxes =
                self.sides().iter().flat_map(|&side| edition.articles.iter().map(move |article| (article, side)));
            boxes.map(|(article, side)| layout::sheet(&press, edition, article, side)).collect()
        } else {
            layout::booklet(&press, edition, self.options.solutions == Solutions::Back)
        };
        pdf::draw(&pages, &edition.caption(), edition.author.as_deref(), &self.fonts)
    }

    /// One PDF of all the editions.
    pub fn book(&self, editions: Vec<Edition>) -> Result<Vec<u8>> {
        let cover = Edition::bound(editions).ok_or_else(|| Error::input("the book would have no puzzle"))?;
        let title = cover.title.replace('\n', " ");
        let author = cover.author.clone();
        pdf::draw(&book::set(&self.press(), cover, self.options.solutions), &title, author.as_deref(), &self.fonts)
    }

    fn press(&self) -> Press<'_> {
        Press::new(&self.fonts, &self.options)
    }

    /// The sides of a puzzle that have a sheet of their own.
    fn sides(&self) -> &'static [Side] {
        if self.options.solutions == Solutions::Back { &[Side::Puzzle, Side::Solution] } else { &[Side::Puzzle] }
    }
}
