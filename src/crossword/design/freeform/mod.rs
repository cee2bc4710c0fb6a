//! A grid of only the given words: as many as will cross, in as small a box as the search can find.
//!
//! Each attempt packs the words into a roomy box, and shrinks it by a line whenever they are all in.

mod board;
mod packer;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use self::board::{Board, Position};
use self::packer::Packer;
use super::feature::too_few;
use super::request::{Brief, distinct};
use crate::crossword::{Cell, Grid};
use crate::error::{Error, Result};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::{counted, listed};

/// Attempts, of which the best is kept, and the steps in each for every word that could fit.
const ATTEMPTS: usize = 4;
const STEPS_PER_WORD: usize = 400;
/// Fewer or more words than these get no fewer or more steps.
const WORDS_PAID_FOR: std::ops::RangeInclusive<usize> = 20..=200;
/// Of a long list, this many words are tried for each that the grid has room for.
const CANDIDATES_PER_PLACE: usize = 4;
/// Attempts take boxes of this many shapes in turn, since one line more or less changes the area by so much.
const SKEWS: usize = 4;
/// The steps between rises in the urgency of the words that a shrunken box lacks.
const PRESS_PERIOD: usize = 50;
/// The first box has this many squares for every letter.
const SQUARES_PER_LETTER: usize = 3;
/// The part of an attempt's steps after which a box that cannot take all the words is widened, or taken as full.
const PATIENCE_DIVISOR: usize = 8;
/// What a word is worth besides its letters; what the first is worth above the last; and a theme entry above that.
const WORD_WORTH: usize = 4;
const RANK_WORTH: usize = 2;
const THEME_WORTH: usize = 200;

/// The words that may be placed, the theme first.
struct List<'a> {
    spellings: Vec<&'a Spelling>,
    letters: Vec<Vec<usize>>,
    worths: Vec<usize>,
    most_words: usize,
    size: usize,
}

/// Some of a list's words, laid out.
struct Packing {
    worth: usize,
    area: usize,
    grid: Result<Grid>,
}

pub fn design(brief: &Brief, random: &mut Random) -> Result<Grid> {
    let list = List::new(brief)?;
    let streams: Vec<Random> = (0..ATTEMPTS).map(|_| random.fork()).collect();
    let packings: Vec<Packing> = streams
        .into_par_iter()
        .enumerate()
        .map(|(number, mut random)| list.attempt(number % SKEWS, &mut random))
        .collect();
    let best = packings.into_iter().min_by_key(|packing| (Reverse(packing.worth), packing.area));
    let grid = best.map_or_else(|| Err(nothing_crosses()), |packing| packing.grid)?;
    check_enough(brief, &grid)?;
    Ok(grid)
}

impl<'a> List<'a> {
    fn new(brief: &Brief<'a>) -> Result<Self> {
        let size = brief.design.size;
        let fitting =
            distinct(brief.theme.iter().chain(brief.featured)).filter(|word| (2..=size).contains(&word.length()));
        let mut spellings = largest_family(fitting.collect(), brief.theme.first());
        if spellings.len() < 2 {
            return Err(nothing_crosses()
                .note(format!("a word needs 2 to {size} letters, and a letter in common with another")));
        }
        if let Some(apart) = brief.theme.iter().find(|entry| !spellings.contains(entry)) {
            return Err(Error::impossible(format!(
                "the theme entry {} has no letter in common with the rest",
                apart.letters
            ))
            .help("add a word that links them"));
        }
        let usable =
            distinct(brief.featured).filter(|word| spellings.iter().any(|own| own.letters == word.letters)).count();
        let (fewest_words, most_words) = brief.design.word_range().into_inner();
        if usable.min(most_words) < brief.at_least {
            return Err(too_few(usable.min(most_words), brief.at_least));
        }
        if spellings.len() < fewest_words {
            let usable = spellings.len();
            return Err(Error::impossible(format!(
                "the grid is to have {fewest_words} words or more, and only {usable} can go in it"
            ))
            .help("add words to the list, or ask for fewer"));
        }

        let required = (brief.theme.len() + brief.at_least).max(fewest_words);
        spellings.truncate(required + CANDIDATES_PER_PLACE * room_for_words(size));

        let alphabet: BTreeSet<char> = spellings.iter().flat_map(|word| word.letters.chars()).collect();
        let code = |letter: char| alphabet.range(..letter).count();
        let letters = spellings.iter().map(|word| word.letters.chars().map(code).collect()).collect();
        let worth = |(rank, word): (usize, &&Spelling)| {
            let preference = if rank < brief.theme.len() {
                THEME_WORTH
            } else {
                (RANK_WORTH + 1) * (spellings.len() - 1 - rank) / spellings.len()
            };
            WORD_WORTH + word.length() + preference
        };
        let worths = spellings.iter().enumerate().map(worth).collect();
        Ok(Self { most_words: most_words.min(spellings.len()), spellings, letters, worths, size })
    }

    /// One search, in boxes that are `skew` squares wider than they are high.
    fn attempt(&self, skew: usize, random: &mut Random) -> Packing {
        let longest = self.letters.iter().map(Vec::len).max().unwrap_or(0);
        let letters: usize = self.letters.iter().take(self.most_words).map(Vec::len).sum();
        let side = (letters * SQUARES_PER_LETTER).isqrt().max(longest + 2).min(self.size);
        let steps = STEPS_PER_WORD
            * self.most_words.min(room_for_words(self.size)).clamp(*WORDS_PAID_FOR.start(), *WORDS_PAID_FOR.end());
        let mut packer = Packer::new(&self.letters, &self.worths, self.most_words, side, 0);
        let mut best = self.packing(&packer);
        for step in 1..=steps {
            packer.step(random);
            let worth = packer.worth();
            if worth > best.worth || worth == best.worth && area(&packer.board) < best.area {
                best = self.packing(&packer);
            }
            let is_full = packer.board.placed().count() == self.most_words && worth == best.worth;
            if is_full && !packer.shrink(longest, skew, random) {
                break;
            }
            let has_never_shrunk = packer.board.lines == [side, side];
            if !has_never_shrunk && self.most_words == self.letters.len() && step % PRESS_PERIOD == 0 {
                packer.press(random);
            }
            if has_never_shrunk && step == steps / PATIENCE_DIVISOR {
                packer.board.lines = [(2 * side).min(self.size); 2];
            }
        }
        best
    }

    fn packing(&self, packer: &Packer) -> Packing {
        let [rows, columns] = packer.board.extent();
        let mut cells = vec![Cell::Block; rows.len() * columns.len()];
        for (word, Position { way, line, start }) in packer.board.placed() {
            for (at, letter) in (start..).zip(self.spellings[word].letters.chars()) {
                let (row, column) = if way == 0 { (line, at) } else { (at, line) };
                cells[(row - rows.start) * columns.len() + column - columns.start] = Cell::Letter(letter);
            }
        }
        Packing { worth: packer.worth(), area: cells.len(), grid: Grid::new(columns.len(), cells) }
    }
}

/// About how many words of ordinary lengths fit.
fn room_for_words(size: usize) -> usize {
    (size * size).div_ceil(10)
}

fn area(board: &Board) -> usize {
    board.extent().iter().map(ExactSizeIterator::len).product()
}

/// The words that shared letters link to `member`, or else the largest such group, in the order given.
fn largest_family<'a>(words: Vec<&'a Spelling>, member: Option<&Spelling>) -> Vec<&'a Spelling> {
    let mut alphabets: Vec<BTreeSet<char>> = Vec::new();
    for word in &words {
        let mut joined: BTreeSet<char> = word.letters.chars().collect();
        let linked: Vec<_> = alphabets.extract_if(.., |alphabet| !alphabet.is_disjoint(&joined)).collect();
        joined.extend(linked.into_iter().flatten());
        alphabets.push(joined);
    }
    let family = |alphabet: &BTreeSet<char>| -> Vec<&Spelling> {
        words.iter().copied().filter(|word| word.letters.starts_with(|letter| alphabet.contains(&letter))).collect()
    };
    let has_member = |family: &[&Spelling]| member.is_some_and(|member| family.contains(&member));
    alphabets.iter().map(family).max_by_key(|family| (has_member(family), family.len())).unwrap_or_default()
}

fn nothing_crosses() -> Error {
    Error::impossible("no two words of the list cross").help("add words, or raise the size")
}

/// Fails if the best packing lacks a theme entry, or has too few words.
fn check_enough(brief: &Brief, grid: &Grid) -> Result<()> {
    let answers = grid.answers();
    let absent: Vec<String> =
        brief.theme.iter().map(|entry| entry.letters.clone()).filter(|entry| !answers.contains(entry)).collect();
    let featured = distinct(brief.featured).filter(|word| answers.contains(&word.letters)).count();
    let fewest_words = *brief.design.word_range().start();
    let wanted = if !absent.is_empty() {
        listed(&absent)
    } else if featured < brief.at_least {
        format!("at least {}", counted(brief.at_least, "featured word"))
    } else if answers.len() < fewest_words {
        format!("at least {}", counted(fewest_words, "word"))
    } else {
        return Ok(());
    };
    let size = brief.design.size;
    Err(Error::gave_up(format!("found no freeform grid within {size}x{size} that has {wanted}"))
        .note(format!("the best had {}", counted(answers.len(), "word")))
        .help("raise the size, add words for the others to cross, or ask for fewer"))
}
