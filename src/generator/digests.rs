//! Every digest that a pack records, and every key that chooses at random.
//!
//! These strings are released bytes. Never change or reorder a field. Append a new one only where
//! it is used, so that whatever lacks it keeps its digest. Each function takes its argument apart
//! whole, so a new field does not compile until it has been thought of here.

use super::kit::Pair;
use super::order::Key;
use super::puzzle::{Content, Credits, Crossword, Entry, Ladder, ThemeNote};
use super::settings::{CrosswordSettings, Feature, KindSettings, LadderSettings, Settings};
use super::theme::{Theme, ThemeEntry};
use crate::crossword::design::Design;
use crate::crossword::{Clue, ClueBank, EntryRef, Template};
use crate::difficulty::Difficulty;
use crate::digest::Digest;
use crate::lexicon::{Lexicon, Spelling};
use crate::random::Random;

/// The hexadecimal digits of the hash of a clue or a heading.
const TINY: usize = 6;

/// A puzzle's own random stream.
pub(super) fn stream(Key { seed, day, take, turn: _ }: Key, id: &str) -> Random {
    let day = day.map(|day| day.to_string()).unwrap_or_default();
    Random::keyed(&[seed, &day, id, &take.to_string()])
}

/// The stream that puts a series' templates in the order of their turns.
pub(super) fn rotation_stream(seed: &str, id: &str) -> Random {
    Random::keyed(&[seed, id])
}

/// Each clue, theme or pair draws its own lot, so adding one moves no other.
pub(super) fn lot(draw: u64, name: &str) -> [u8; 32] {
    Digest::of([&draw.to_string(), name]).bytes()
}

/// Covers no window, as those count only among other packs: see [`in_series`].
pub fn settings(settings: &Settings) -> String {
    let Settings { id: _, credits, min_score, folding, difficulty, fresh: _, kind } = settings;
    let mut digest = Digest::of([min_score.to_string(), folding.kept()]);
    match kind {
        KindSettings::Ladder(LadderSettings { letters, steps }) => {
            let steps = steps.clone().unwrap_or(0..=0);
            digest.add(format!("ladder {} {} {}", letters.unwrap_or(0), steps.start(), steps.end()));
        }
        KindSettings::Crossword(crossword) => add_crossword_settings(&mut digest, crossword),
    }
    digest.add_named("difficulty", *difficulty);
    add_credits(&mut digest, credits);
    digest.short()
}

fn add_crossword_settings(digest: &mut Digest, settings: &CrosswordSettings) {
    let CrosswordSettings {
        max_glue,
        avoid_related,
        require_clues,
        effort,
        budget,
        theme,
        has_revealer: _,
        design,
        feature,
        pool,
        fresh_clues: _,
        enumerations: _,
    } = settings;
    let budget = budget.map(|budget| budget.to_string()).unwrap_or_default();
    digest.add(format!("crossword {max_glue} {avoid_related} {require_clues} {effort} {budget}"));
    for entry in theme {
        digest.add(entry.spaced());
    }
    if let Some(Design { size, style, words, max_blocks }) = design {
        digest.add(format!("design {size} {style}"));
        digest.add_named("words", words.as_ref().map(|words| format!("{} {}", words.start(), words.end())));
        digest.add_named("max_blocks", *max_blocks);
    }
    if let Some(Feature { at_least, fresh }) = feature {
        digest.add(format!("feature {at_least} {fresh}"));
    }
    digest.add_named("pool", pool.as_ref());
}

fn add_credits(digest: &mut Digest, Credits { title, author, copyright, note }: &Credits) {
    for (name, text) in [("title", title), ("author", author), ("copyright", copyright), ("note", note)] {
        digest.add_named(name, text.as_ref());
    }
}

/// The digest `of_settings`, for a dated pack or a level: with the windows, and the templates' turn.
pub fn in_series(of_settings: &str, settings: &Settings, turn: i64) -> String {
    let mut digest = Digest::of([of_settings, &settings.fresh.to_string(), &turn.to_string()]);
    digest.add_named("fresh_clues", Some(settings.fresh_clues()).filter(|&days| days > 0));
    digest.short()
}

pub fn words(lexicon: &Lexicon) -> String {
    let mut digest = Digest::of([lexicon.alphabet().to_string()]);
    for shelf in lexicon.shelves() {
        let (letters, breaks) = shelf.columns();
        digest.add(letters);
        digest.add(shelf.scores().iter().flat_map(|score| score.to_le_bytes()).collect::<Vec<_>>());
        digest.add(breaks.iter().flat_map(|breaks| breaks.to_le_bytes()).collect::<Vec<_>>());
    }
    digest.short()
}

pub fn clues(bank: &ClueBank) -> String {
    let mut digest = Digest::default();
    let levels = Difficulty::ALL.map(|level| format!("level: {level}"));
    for (answer, clues) in bank.answers() {
        for Clue { text, level, file, is_ambiguous: _ } in clues {
            // Nearly every clue is of the first file, and formatting its number would take longer than hashing it.
            match file {
                1 => digest.add_joined(&[answer, " 1 ", text]),
                _ => digest.add_formatted(format_args!("{answer} {file} {text}")),
            }
            level.into_iter().for_each(|level| digest.add(&levels[level as usize]));
        }
    }
    digest.short()
}

pub fn templates(templates: &[Template]) -> String {
    Digest::of(templates.iter().flat_map(|Template { name, grid }| [name.clone(), grid.rows().join("/")])).short()
}

pub fn themes(themes: &[Theme]) -> String {
    let mut digest = Digest::default();
    for Theme { id, title, difficulty, dates, is_ordered, revealer, entries, file } in themes {
        digest.add(format!("{id} {file} {is_ordered} {}", revealer.is_some()));
        digest.add_named("title", title.as_ref());
        digest.add_named("difficulty", *difficulty);
        for date in dates {
            digest.add_named("date", Some(date));
        }
        for ThemeEntry { answer, clue, marked } in entries.iter().chain(revealer) {
            digest.add(format!("{} {marked:?}", answer.spaced()));
            digest.add_named("clue", clue.as_ref());
        }
    }
    digest.short()
}

pub fn featured(words: &[Spelling]) -> String {
    Digest::of(words.iter().map(Spelling::spaced)).short()
}

pub fn pairs(pairs: &[Pair]) -> String {
    let mut digest = Digest::default();
    for Pair { start, end, caption, file, ladder: _ } in pairs {
        digest.add(format!("{start} {end} {file}"));
        digest.add_named("caption", caption.as_ref());
    }
    digest.short()
}

/// The hash of a puzzle's squares and answers. [`details`] and [`clue_hashes`] cover the rest.
pub fn answers(content: &Content) -> String {
    let mut digest = Digest::default();
    match content {
        Content::Crossword(crossword) => {
            let Crossword { template, difficulty, grid, theme: _, circles: _, across: _, down: _ } = crossword;
            digest.add(template);
            digest.add(difficulty.to_string());
            for row in grid {
                digest.add(row);
            }
            for (EntryRef { direction, .. }, Entry { number, answer, display: _, clue: _ }) in crossword.entries() {
                digest.add_formatted(format_args!("{number} {direction} {answer}"));
            }
        }
        Content::Ladder(Ladder { difficulty, start, end, steps, solution, shortest_ladders }) => {
            digest.add(format!("{difficulty} {start} {end} {steps} {shortest_ladders}"));
            for rung in solution {
                digest.add(rung);
            }
        }
    }
    digest.short()
}

/// The hash of a puzzle's credits, theme, circles and phrases; empty if it has none of these.
pub fn details(credits: &Credits, content: &Content) -> String {
    let mut digest = Digest::default();
    add_credits(&mut digest, credits);
    if let Content::Crossword(crossword) = content {
        if let Some(ThemeNote { id, entries }) = &crossword.theme {
            digest.add_named("theme", Some(entries.join(" ")));
            digest.add_named("id", id.as_ref());
        }
        for [row, column] in &crossword.circles {
            digest.add(format!("circle {row} {column}"));
        }
        for (_, entry) in crossword.entries() {
            digest.add_named("display", entry.display.as_ref());
        }
    }
    if digest.is_empty() { String::new() } else { digest.short() }
}

/// The hash by which a pack remembers a clue as it was generated.
pub fn clue(answer: &str, clue: Option<&str>) -> String {
    Digest::of([answer].into_iter().chain(clue)).hex(TINY)
}

/// The hash of each clue, with spaces between them.
pub fn clue_hashes(content: &Content) -> String {
    let entries = content.crossword().into_iter().flat_map(Crossword::entries);
    entries.map(|(_, entry)| clue(&entry.answer, entry.clue.as_deref())).collect::<Vec<_>>().join(" ")
}

/// The hash of all that a reader sees of a puzzle, which is what an approval is for.
pub fn whole(credits: &Credits, content: &Content) -> String {
    Digest::of([answers(content), details(credits, content), clue_hashes(content)]).short()
}

/// The hash of a pack's title and author.
pub fn heading(title: Option<&str>, author: Option<&str>) -> String {
    Digest::of([title, author].map(Option::unwrap_or_default)).hex(TINY)
}

/// The digest of the other puzzles that one was made to avoid.
#[derive(Default)]
pub struct Avoided(Digest);

impl Avoided {
    /// A puzzle within the window of `fresh`. `words` counts the words that are kept away so far.
    pub fn add_fresh(&mut self, pack: impl std::fmt::Display, content: &Content, clue_hashes: &str, words: usize) {
        self.0.add_formatted(format_args!("{pack} {} {clue_hashes} {words}", answers(content)));
    }

    /// Anything else that is avoided, under the name of its rule.
    pub fn add(&mut self, rule: &str, texts: &[&str]) {
        self.0.add(rule);
        for text in texts {
            self.0.add(text);
        }
    }

    pub fn finish(self) -> String {
        self.0.short()
    }
}
