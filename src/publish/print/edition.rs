//! A pack as it is printed: without its seed and provenance, and in characters that the fonts have.

use super::fonts::Fonts;
use super::press::{Press, Side};
use super::showable::{check_answers, showable, with_showable_clues};
use crate::crossword::Grid;
use crate::day::Day;
use crate::error::{Result, Warnings};
use crate::pack::{Content, Crossword, Ladder, Pack, Puzzle};
use crate::text::counted;

/// A grid of at most this side is a mini, which shares its page.
const MINI_SIDE: usize = 7;

pub struct Edition {
    /// That of its pack.
    pub(super) name: String,
    pub(super) title: String,
    pub(super) author: Option<String>,
    /// The day in words, or the name of a seed set's pack.
    pub(super) dateline: Option<String>,
    /// That of its first puzzle that has one.
    pub(super) copyright: Option<String>,
    date: Option<Day>,
    /// One for each puzzle, in the pack's order.
    pub(super) articles: Vec<Article>,
}

#[derive(Clone)]
pub struct Article {
    pub id: String,
    /// Its title, or else its id.
    name: String,
    /// Its size and difficulty.
    pub facts: String,
    /// Such as its byline and copyright.
    pub credits: Vec<String>,
    pub note: Option<String>,
    pub body: Body,
    /// It is the whole edition, whose masthead names it.
    pub is_alone: bool,
    /// The caption and the puzzle of a solution that is printed under this one.
    pub solution_under: Option<Box<(String, Article)>>,
    has_author: bool,
}

#[derive(Clone)]
pub enum Body {
    Crossword(Crossword, Grid),
    Ladder(Ladder),
}

fn dateline(pack: &Pack) -> String {
    pack.date.map_or_else(|| pack.name().to_string(), |day| day.format("%A, %B %-d, %Y"))
}

impl Edition {
    pub(super) fn of(pack: &Pack, fonts: &Fonts, warnings: &mut Warnings) -> Result<Self> {
        let copyright = pack.puzzles.iter().find_map(|puzzle| puzzle.credits.copyright.as_deref());
        Ok(Self {
            name: pack.name().to_string(),
            title: showable(pack.title.as_deref(), "title", fonts, warnings)?.unwrap_or_else(|| "Puzzles".to_owned()),
            author: showable(pack.author.as_deref(), "author", fonts, warnings)?,
            dateline: Some(dateline(pack)),
            date: pack.date,
            articles: pack.puzzles.iter().map(|puzzle| Article::of(puzzle, fonts, warnings)).collect::<Result<_>>()?,
            copyright: showable(copyright, "copyright", fonts, &mut Vec::new())?,
        })
    }

    /// All the articles under the last edition's title, with the days that they span.
    pub(super) fn bound(mut editions: Vec<Self>) -> Option<Self> {
        let articles = editions.iter_mut().flat_map(|edition| std::mem::take(&mut edition.articles)).collect();
        let days = editions.iter().filter_map(|edition| edition.date);
        let mut ends: Vec<String> =
            days.clone().min().into_iter().chain(days.max()).map(|day| day.format("%B %-d, %Y")).collect();
        ends.dedup();
        let dateline = (!ends.is_empty()).then(|| ends.join(" to "));
        Some(Self { dateline, articles, ..editions.pop()? })
    }

    /// For a pack that is no part of a series: it has no date, and the masthead names its one puzzle.
    pub fn of_one_puzzle(mut self) -> Self {
        self.dateline = None;
        for article in &mut self.articles {
            article.is_alone = true;
            article.facts.clear();
        }
        self
    }

    /// Where there is no masthead, each article says its day, and in a box also who made it.
    pub(super) fn credit_each_article(&mut self, pack: &Pack, is_box: bool) {
        let byline = self.byline().filter(|_| is_box);
        for article in &mut self.articles {
            let byline = byline.clone().filter(|_| !article.has_author);
            article.credits.splice(..0, pack.date.map(|_| dateline(pack)).into_iter().chain(byline));
        }
    }

    pub(super) fn put_own_solutions_under(&mut self) {
        for article in &mut self.articles {
            article.solution_under = Some(Box::new(("Solution".to_owned(), article.clone())));
        }
    }

    /// Puts under each puzzle the solution of the first puzzle of its id in `earlier`.
    pub(super) fn put_earlier_solutions_under(
        &mut self,
        earlier: &[Pack],
        fonts: &Fonts,
        warnings: &mut Warnings,
    ) -> Result<()> {
        for article in &mut self.articles {
            let id = &article.id;
            let Some((pack, puzzle)) = earlier.iter().find_map(|pack| Some((pack, pack.puzzle(id)?))) else {
                warnings.push(format!("{id}: no earlier pack has this id, so no solution is printed under it"));
                continue;
            };
            let when = pack.date.map_or_else(|| pack.name().to_string(), |day| day.format("%A, %B %-d"));
            // Only its letters are printed.
            let solved = Article::of(puzzle, fonts, &mut Vec::new()).map_err(|error| error.within(pack.name()))?;
            article.solution_under = Some(Box::new((format!("Solution for {when}"), solved)));
        }
        Ok(())
    }

    pub(super) fn byline(&self) -> Option<String> {
        self.author.as_ref().map(|author| format!("By {author}"))
    }

    /// The title and date on one line, for a document's properties.
    pub(super) fn caption(&self) -> String {
        let title = self.title.replace('\n', " ");
        self.dateline.iter().fold(title, |title, dateline| format!("{title}, {dateline}"))
    }
}

impl Article {
    fn of(puzzle: &Puzzle, fonts: &Fonts, warnings: &mut Warnings) -> Result<Self> {
        let id = &puzzle.id;
        check_answers(puzzle, fonts)?;
        let (facts, body) = match &puzzle.content {
            Content::Crossword(crossword) => {
                let grid = crossword.to_grid()?;
                let facts = format!("Crossword · {} × {} · {}", grid.width(), grid.height(), crossword.difficulty);
                (facts, Body::Crossword(with_showable_clues(crossword, id, fonts, warnings)?, grid))
            }
            Content::Ladder(ladder) => {
                let facts = format!("Word ladder · {} · {}", counted(ladder.steps, "step"), ladder.difficulty);
                (facts, Body::Ladder(ladder.clone()))
            }
        };
        let mut shown =
            |text: &Option<String>, key| showable(text.as_deref(), &format!("{id}, the {key}"), fonts, warnings);
        let credits = &puzzle.credits;
        let byline = shown(&credits.author, "author")?.map(|author| format!("By {author}"));
        Ok(Self {
            id: id.clone(),
            name: shown(&credits.title, "title")?.unwrap_or_else(|| id.replace(['-', '_'], " ").to_uppercase()),
            facts,
            has_author: byline.is_some(),
            credits: byline.into_iter().chain(shown(&credits.copyright, "copyright")?).collect(),
            note: shown(&credits.note, "note")?,
            body,
            is_alone: false,
            solution_under: None,
        })
    }

    pub fn headline(&self, side: Side) -> String {
        match (side, self.is_alone) {
            (Side::Puzzle, false) => self.name.clone(),
            (Side::Puzzle, true) => String::new(),
            (Side::Solution, false) => format!("{}: SOLUTION", self.name),
            (Side::Solution, true) => "SOLUTION".to_owned(),
        }
    }

    pub fn numbered(&self, number: usize) -> Self {
        Self { name: format!("No. {number} · {}", self.name), ..self.clone() }
    }

    /// Whether it shares a page with others.
    pub fn is_small(&self) -> bool {
        !matches!(&self.body, Body::Crossword(_, grid) if grid.width().max(grid.height()) > MINI_SIDE)
    }

    /// The height of what cannot be split between pages.
    pub fn least_height(&self, press: &Press) -> f64 {
        match &self.body {
            Body::Crossword(_, grid) => {
                press.least_square().min(press.measure / grid.width() as f64) * grid.height() as f64
            }
            Body::Ladder(_) => 0.0,
        }
    }
}
