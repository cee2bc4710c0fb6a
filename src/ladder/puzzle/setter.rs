//! Makes a ladder puzzle of a wanted length, or between given ends, or says why there is none.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::hunt::{Avoid, Hunt, Span};
use super::solution::{Ladder, distance, solve};
use super::words::Words;
use crate::error::{Error, Result};
use crate::ladder::graph::{Neighbours, Node};
use crate::ladder::shortest::Shortest;
use crate::lexicon::{Lexicon, Score};
use crate::random::Random;
use crate::text::{counted, listed};

/// The most letters by which an inflected word is longer than its stem.
const LONGEST_ENDING: usize = 3;

/// Makes puzzles from the words of one length.
pub struct Setter {
    words: Words,
}

impl Setter {
    pub fn new(lexicon: Arc<Lexicon>, letters: usize, min_score: Score) -> Self {
        Self { words: Words::new(lexicon, letters, min_score) }
    }

    /// The word lengths that a setter needs: its own, and those of the stems of inflected words.
    pub fn lengths_needed(letters: usize) -> RangeInclusive<usize> {
        letters.saturating_sub(LONGEST_ENDING)..=letters
    }

    /// A puzzle whose length is drawn from `wanted`, among the lengths that exist.
    pub fn make(&self, wanted: RangeInclusive<usize>, avoid: &Avoid, random: &mut Random) -> Result<Ladder> {
        let hunt = Hunt::new(&self.words, avoid, random);
        let mut lengths: Vec<usize> = wanted.clone().take_while(|&steps| steps < self.words.count()).collect();
        random.shuffle(&mut lengths);
        // Finding the longest is slow, so it waits until some length has failed.
        let mut longest: Option<Span> = None;
        for steps in lengths {
            if longest.is_some_and(|longest| steps > longest.steps) {
                continue;
            }
            if let Some(ladder) = hunt.ladder(steps, random) {
                return Ok(ladder);
            }
            longest.get_or_insert_with(|| hunt.longest());
        }
        let longest = longest.unwrap_or_else(|| hunt.longest());
        Err(self.none_of_length(&wanted, avoid, hunt.start_count(), longest))
    }

    /// The puzzle between two listed words, which may be rare. The error says why there is none.
    pub fn between(&self, [start, end]: [&str; 2], banned: &[String]) -> std::result::Result<Ladder, String> {
        let node = |word: &str| self.words.node(word).ok_or_else(|| format!("{word} is not in the word lists"));
        let ends = [node(start)?, node(end)?];
        let par = distance(&self.words.graph, ends).ok_or("no ladder joins them")?;
        let printable = self.words.printable(banned).with(ends);
        if distance(&printable, ends) != Some(par) {
            return Err(self.why_unprintable(ends, par));
        }
        solve(&self.words, &printable, ends, par).ok_or_else(|| "their ladders are too many to count".to_owned())
    }

    /// Names the rare rungs of the commonest ladder of `par` steps.
    fn why_unprintable(&self, [start, end]: [Node; 2], par: usize) -> String {
        let min_score = self.words.min_score;
        let scores = self.words.graph.shelf().scores();
        let ladder = Shortest::new(&self.words.graph, start, end, par).commonest(scores);
        let rare = ladder[1..par].iter().filter(|&&rung| scores[rung as usize] < min_score);
        let rare: Vec<String> =
            rare.map(|&rung| format!("{} ({})", self.words.text(rung), scores[rung as usize])).collect();
        if rare.is_empty() {
            return "every shortest ladder of common words has a banned one".to_owned();
        }
        format!("every shortest ladder has a word that scores under {min_score}; the best needs {}", listed(&rare))
    }

    fn none_of_length(&self, wanted: &RangeInclusive<usize>, avoid: &Avoid, starts: usize, longest: Span) -> Error {
        let wanted = if wanted.start() == wanted.end() {
            counted(*wanted.end(), "step")
        } else {
            format!("{} to {} steps", wanted.start(), wanted.end())
        };
        let letters = self.words.letters();
        if !avoid.ends.is_empty() || !avoid.pairs.is_empty() {
            return Error::impossible(format!("no {letters}-letter ladder of exactly {wanted} is left"))
                .help("widen `steps`, add words, or lower the minimum score");
        }
        let longest = if longest.steps == 0 {
            "no two common words are joined by a ladder at all".to_owned()
        } else {
            let [start, end] = longest.ends.map(|end| self.words.text(end));
            format!("the longest that exists has {} ({start} to {end})", counted(longest.steps, "step"))
        };
        Error::impossible(format!("no {letters}-letter ladder of common words has exactly {wanted}; {longest}"))
            .note(format!("searched from {} that score {} or more", counted(starts, "word"), self.words.min_score))
            .help("ask for fewer steps, add words, or lower the minimum score")
    }
}
