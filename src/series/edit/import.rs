//! `import`: putting a contributor's crossword in a pack, as it is.

use super::address::Address;
use crate::crossword::Slot;
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::formats::{Finished, read_finished};
use crate::generator::{Kit, Parts, grade};
use crate::pack::{Content, Credits, Crossword, Entry, Provenance, Puzzle, check_file_word};
use crate::series::context::Series;
use crate::series::protection::Intent;
use crate::series::verify::{Verifier, structural_faults};

/// What an imported crossword has as its `template`.
const TEMPLATE: &str = "imported";

/// A `.puz`, `.ipuz` or `.xd` file.
pub struct PuzzleFile<'a> {
    /// For messages. Its ending decides the format only if the content does not.
    pub name: &'a str,
    pub bytes: Vec<u8>,
}

impl Series<'_> {
    /// Puts the file's crossword in place of the puzzle, or beside the others if the pack lacks that id,
    /// and returns it. Whatever `verify` would say of it is a warning, but a blocked or banned entry.
    pub fn import(&self, at: Address, file: PuzzleFile, force: bool) -> Result<Puzzle> {
        check_file_word("id", at.id).map_err(Error::input)?;
        let names = self.names()?;
        let (transaction, supplies) = self.begin_with(self.supplies()?)?;
        let mut draft = transaction.open(at.name)?;
        // A guest puzzle that the recipe lacks is read and judged as its first crossword would be.
        let mut jobs = supplies.job(at.name, at.id).into_iter().chain(&supplies.jobs);
        let job = jobs.find(|job| job.id() == at.id || job.kit.settings.crossword().is_some());
        let kit = &job.ok_or_else(|| Error::input("the recipe has no crossword"))?.kit;
        let name = file.name;
        let puzzle = self.read_puzzle(at, file, kit).map_err(|error| error.within(name))?;
        let banned = supplies.bans.all(&kit.settings.folding);
        for (place, entry) in at.crossword(&puzzle)?.entries() {
            if let Some(reason) = kit.objection_to(&kit.lexicon.spelling_of(&entry.answer), &banned) {
                return Err(Error::impossible(format!("{name}: {place} {} {reason}", entry.answer))
                    .help("ask for a version without it; nothing was written"));
            }
        }
        draft.permit(at.id, Intent::Replace, force)?;
        draft.put(puzzle.clone(), force)?;
        draft.sort();
        let pack = transaction.commit(draft)?;
        let mut archive = self.archive(&names);
        let history = archive.visit(std::slice::from_ref(at.name));
        let findings = Verifier::new(self, &supplies).puzzle(history, &pack, &puzzle);
        // The transaction has named the entries without a clue.
        for finding in findings.iter().filter(|finding| !finding.message.ends_with("has no clue")) {
            self.observer.warn(&format!("{at}: {}", finding.message));
        }
        Ok(puzzle)
    }

    fn read_puzzle(&self, at: Address, PuzzleFile { name, bytes }: PuzzleFile, kit: &Kit) -> Result<Puzzle> {
        let Parts::Crossword(parts) = &kit.parts else { return Err(at.is_a_ladder()) };
        let ending = name.rsplit('.').next().unwrap_or(name).to_lowercase();
        let mut warnings = Vec::new();
        let Finished { grid, texts } = read_finished(bytes, &ending, &kit.settings.folding, &mut warnings)?;
        warnings.iter().for_each(|warning| self.observer.warn(&format!("{name}: {warning}")));
        let entry_in = |slot: &Slot| {
            let spelling = kit.lexicon.spelling_of(&grid.answer(slot).unwrap_or_default());
            Entry {
                number: slot.number,
                display: kit.display_of(&spelling),
                answer: spelling.letters,
                clue: texts.clues.get(&slot.entry_ref()).cloned(),
            }
        };
        let mut crossword = Crossword::new(TEMPLATE.to_owned(), Difficulty::Easy, &grid, entry_in);
        crossword.circles = texts.circles.iter().map(|square| [square / grid.width(), square % grid.width()]).collect();
        crossword.difficulty = grade(&crossword, &kit.lexicon, &parts.clues)?;
        let content = Content::Crossword(crossword);
        if let Some(fault) = structural_faults(&content).first() {
            return Err(Error::input(format!("a pack cannot hold it: {fault}")));
        }
        Ok(Puzzle {
            id: at.id.to_owned(),
            approved: false,
            credits: Credits { title: texts.title, author: texts.author, copyright: texts.copyright, note: texts.note },
            content,
            provenance: Provenance { generator: kit.revision.number, imported: true, ..Provenance::default() },
        })
    }
}
