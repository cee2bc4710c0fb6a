//! Remaking a day's crossword round a theme of the editor's own.

use super::address::Address;
use super::credits::tidied;
use crate::error::{Error, Result};
use crate::generator::{KindSettings, Kit, OTHER_ENTRIES, Parts, ThemeNote, naming_entries};
use crate::lexicon::{Folding, Spelling};
use crate::pack::{Crossword, Entry, Puzzle};
use crate::series::context::Series;
use crate::series::order::Order;
use crate::series::protection::Intent;
use crate::text::excerpt;

#[derive(Clone, Default)]
pub struct OwnTheme {
    pub title: Option<String>,
    pub entries: Vec<OwnEntry>,
}

#[derive(Clone, Default)]
pub struct OwnEntry {
    /// With its spaces.
    pub answer: String,
    /// Without one it gets a clue from the bank, if that has any. The revealer's has `{entries}`.
    pub clue: Option<String>,
    /// A run of its letters that gets circles.
    pub mark: Option<String>,
}

/// An entry of the theme, folded.
struct Placed {
    spelling: Spelling,
    clue: Option<String>,
    marked: std::ops::Range<usize>,
}

impl Series<'_> {
    /// Replaces a crossword with its next take, made round these entries. It then counts as edited.
    pub fn retheme(&self, at: Address, theme: &OwnTheme, force: bool) -> Result<()> {
        let names = self.names()?;
        let variant = self.require_variant(at)?;
        let entries = theme.folded(&variant.settings.folding)?;
        let (transaction, mut supplies) = self.begin_making()?;
        let mut draft = transaction.open(at.name)?;
        draft.permit(at.id, Intent::Replace, force)?;
        set_theme(at, &mut supplies.jobs[variant.id.index()].kit, &entries)?;

        let mut archive = self.archive(&names);
        let history = archive.visit(std::slice::from_ref(at.name));
        history.check_window(at.name)?;
        let old = draft.pack().puzzle(at.id);
        let take = old.map_or(0, |old| old.provenance.take.saturating_add(1));
        let job = &supplies.jobs[variant.id.index()];
        let order = Order { take, ..supplies.order(job, history, at.name, draft.pack()) };
        let mut puzzle = order.replace(old)?;
        if !seats_revealer(&puzzle, &entries) {
            self.observer.warn(&format!("{at}: the revealer is neither last nor in the centre; try another grid"));
        }

        let crossword = at.crossword_mut(&mut puzzle)?;
        annotate(crossword, &entries)?;
        if let Parts::Crossword(kit) = &job.kit.parts {
            crossword.difficulty = crate::generator::grade(crossword, &job.kit.lexicon, &kit.clues)?;
        }
        puzzle.credits.title = tidied(theme.title.clone()).or(puzzle.credits.title);
        // The recipe cannot make these answers again, so there is no record of them as generated.
        puzzle.provenance.answers.clear();
        draft.put(puzzle, force)?;
        draft.sort();
        transaction.commit(draft).map(drop)
    }
}

impl OwnTheme {
    fn folded(&self, folding: &Folding) -> Result<Vec<Placed>> {
        if self.entries.is_empty() {
            return Err(Error::input("the theme has no entry"));
        }
        let mut entries = self.entries.iter().map(|entry| entry.folded(folding)).collect::<Result<Vec<_>>>()?;
        match (entries.iter().filter(|entry| entry.is_revealer()).count(), entries.len()) {
            (0, _) => {}
            (1, 2..) => put_revealer_last(&mut entries),
            _ => return Err(Error::input("one clue may have `{entries}`, which stands for the theme's other answers")),
        }
        Ok(entries)
    }
}

impl Placed {
    fn is_revealer(&self) -> bool {
        self.clue.as_ref().is_some_and(|clue| clue.contains(OTHER_ENTRIES))
    }
}

/// A grid keeps the order of entries whose lengths read the same backwards, so they are paired from the outside in.
fn put_revealer_last(entries: &mut [Placed]) {
    entries.sort_by_key(Placed::is_revealer);
    let mut unpaired = entries;
    while let Some((last, others)) = unpaired.split_last_mut()
        && let Some(partner) = others.iter().position(|other| other.spelling.length() == last.spelling.length())
    {
        others[..=partner].rotate_right(1);
        unpaired = &mut others[1..];
    }
}

/// Whether the revealer, if there is one, is the last or the central theme entry.
fn seats_revealer(puzzle: &Puzzle, theme: &[Placed]) -> bool {
    let own = |answer: &str| theme.iter().find(|own| own.spelling.letters == answer);
    let from_the_top: Vec<&Placed> = puzzle.content.words().into_iter().filter_map(own).collect();
    let count = from_the_top.len();
    from_the_top.iter().position(|own| own.is_revealer()).is_none_or(|at| at + 1 == count || 2 * at + 1 == count)
}

impl OwnEntry {
    fn folded(&self, folding: &Folding) -> Result<Placed> {
        let spell =
            |text: &str| folding.spell(text).map_err(|reason| Error::input(format!("{} {reason}", excerpt(text))));
        let spelling = spell(&self.answer)?;
        let mut marked = 0..0;
        if let Some(mark) = tidied(self.mark.clone()) {
            let mark = spell(&mark)?;
            let absent = || Error::input(format!("{} does not have {} in it", spelling.letters, mark.letters));
            let (before, _) = spelling.letters.split_once(&mark.letters).ok_or_else(absent)?;
            let start = before.chars().count();
            marked = start..start + mark.length();
        }
        Ok(Placed { spelling, clue: tidied(self.clue.clone()), marked })
    }
}

/// Makes a kit as it would be if the recipe had set this theme by hand.
fn set_theme(at: Address, kit: &mut Kit, entries: &[Placed]) -> Result<()> {
    let (KindSettings::Crossword(settings), Parts::Crossword(parts)) = (&mut kit.settings.kind, &mut kit.parts) else {
        return Err(at.is_a_ladder());
    };
    if !settings.theme.is_empty() {
        return Err(Error::input(format!("the recipe sets the theme of {at}")).help("change its `theme` there"));
    }
    settings.theme = entries.iter().map(|entry| entry.spelling.clone()).collect();
    settings.has_revealer = entries.iter().any(Placed::is_revealer);
    parts.settings.clone_from(settings);
    Ok(())
}

/// Records the theme, with its clues, spaces and circles, under any revision.
fn annotate(crossword: &mut Crossword, theme: &[Placed]) -> Result<()> {
    let grid = crossword.to_grid()?;
    let own = |answer: &str| theme.iter().find(|own| own.spelling.letters == answer);
    let mut answers = Vec::new();
    for slot in grid.slots() {
        let Some(own) = grid.answer(slot).and_then(|answer| own(&answer)) else { continue };
        answers.push(own.spelling.letters.clone());
        let circled = slot.cells[own.marked.clone()].iter();
        crossword.circles.extend(circled.map(|cell| [cell / grid.width(), cell % grid.width()]));
    }
    crossword.theme = Some(ThemeNote { id: None, entries: answers });
    let is_revealed = |entry: &&Entry| own(&entry.answer).is_some_and(|own| !own.is_revealer());
    let revealed: Vec<_> = crossword.across.iter().filter(is_revealed).map(|entry| entry.number).collect();
    for entry in crossword.entries_mut() {
        let Some(own) = own(&entry.answer) else { continue };
        entry.clue = own.clue.as_ref().map(|clue| naming_entries(clue, revealed.iter())).or(entry.clue.take());
        entry.display = (own.spelling.breaks != 0).then(|| own.spelling.spaced()).or(entry.display.take());
    }
    Ok(())
}
