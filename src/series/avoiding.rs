//! From a puzzle's neighbours to what it must avoid, and the digest of that.

use rustc_hash::FxHashMap;

use super::history::TURN_MEMORY;
use super::neighbours::{Neighbour, Place};
use crate::crossword::transposed;
use crate::generator::digests::Avoided;
use crate::generator::{Avoid, Crossword, Kit, Run, turn_of};
use crate::pack::{Content, Puzzle};

pub struct Avoiding<'a> {
    pub avoid: Avoid<'a>,
    pub digest: String,
}

impl<'a> Avoiding<'a> {
    pub fn of(place: Place<'a>, kit: &Kit, neighbours: &[Neighbour<'a>]) -> Self {
        let (Gathering { mut avoid, mut digest }, (resting_clues, their_digest)) =
            rayon::join(|| Gathering::of(place, kit, neighbours), || resting_clues(neighbours));
        if !resting_clues.is_empty() {
            digest.add("clues", &[&their_digest.finish()]);
        }
        avoid.resting_clues = resting_clues;
        Self { avoid, digest: digest.finish() }
    }

    /// Whether a finished puzzle has something that was to be avoided.
    pub fn clashes_with(&self, puzzle: &Puzzle) -> bool {
        let avoid = &self.avoid;
        let repeats = match &puzzle.content {
            Content::Ladder(ladder) => avoid.has_pair(&ladder.start, &ladder.end),
            Content::Crossword(crossword) => {
                let mut found =
                    crossword.entries().map(|(_, entry)| entry).filter(|entry| !puzzle.is_given(&entry.answer));
                avoid.grids.contains(&crossword.grid)
                    || found.any(|entry| entry.clue.as_ref().is_some_and(|clue| avoid.is_resting(&entry.answer, clue)))
                    || featured(puzzle).any(|word| avoid.resting_featured.contains(word))
            }
        };
        repeats || puzzle.fresh_words().any(|word| avoid.words.contains(&word))
    }
}

/// A puzzle's given entries that are not of its theme.
pub fn featured(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    let theme = puzzle.content.crossword().map_or(&[][..], |crossword| crossword.theme_entries());
    puzzle.provenance.given.iter().filter(|word| !theme.contains(word)).map(String::as_str)
}

/// By answer, the neighbours' clues that are still resting, and the digest of those.
fn resting_clues<'a>(neighbours: &[Neighbour<'a>]) -> (FxHashMap<&'a str, Vec<&'a str>>, Avoided) {
    let mut clues: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    let mut digest = Avoided::default();
    let resting = neighbours.iter().filter(|neighbour| neighbour.rests_clues());
    for (_, entry) in resting.filter_map(|neighbour| neighbour.puzzle.content.crossword()).flat_map(Crossword::entries)
    {
        if let Some(clue) = &entry.clue {
            clues.entry(&entry.answer).or_default().push(clue);
            digest.add(&entry.answer, &[clue]);
        }
    }
    (clues, digest)
}

/// All but the resting clues.
#[derive(Default)]
struct Gathering<'a> {
    avoid: Avoid<'a>,
    digest: Avoided,
}

impl<'a> Gathering<'a> {
    fn of(place: Place<'a>, kit: &Kit, neighbours: &[Neighbour<'a>]) -> Self {
        let mut gathering = Self::default();
        // The digest of a window's day counts the words so far, so the windows come first.
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.is_in_fresh_window()) {
            gathering.keep_fresh(neighbour);
        }
        let is_level = place.name.day().is_none() && place.history.recipe.is_unique;
        for neighbour in neighbours {
            if is_level && neighbour.has_same_id() && !neighbour.is_in_fresh_window() {
                gathering.keep_unique(neighbour.puzzle);
            }
            if !neighbour.has_same_id() {
                gathering.share_pool(neighbour);
            }
            if neighbour.rests_featured() {
                gathering.rest_featured(neighbour.puzzle);
            }
            if kit.takes_turns() && (is_level || neighbour.distance <= TURN_MEMORY) {
                gathering.note_turn(neighbour);
            }
        }
        // A theme that is set by hand cannot give way, even to a puzzle that is made before it.
        let themes = place.pool_mates().filter_map(|mate| mate.settings.crossword()).flat_map(|mate| &mate.theme);
        gathering.avoid.words.extend(themes.map(|entry| entry.letters.as_str()));
        gathering
    }

    fn keep_fresh(&mut self, neighbour: &Neighbour<'a>) {
        let Neighbour { name, puzzle, distance, is_earlier, .. } = *neighbour;
        for word in puzzle.fresh_words() {
            self.avoid.runs.push(Run { word, distance, is_earlier });
            if neighbour.keeps_away(word) {
                self.avoid.words.push(word);
            }
        }
        let given = puzzle.provenance.given.iter().map(String::as_str);
        self.avoid.given.extend(given.filter(|word| neighbour.keeps_away(word)));
        self.keep_away_whole(&puzzle.content);
        self.note_clues(neighbour);
        self.digest.add_fresh(name, &puzzle.content, &puzzle.provenance.clue_hashes, self.avoid.words.len());
    }

    fn keep_unique(&mut self, puzzle: &Puzzle) {
        self.keep_away_whole(&puzzle.content);
        self.digest.add("unique", &puzzle.content.words());
    }

    fn keep_away_whole(&mut self, content: &Content) {
        self.avoid.add_whole(content);
        self.avoid.grids.extend(content.crossword().map(|crossword| transposed(&crossword.grid)));
    }

    fn note_clues(&mut self, neighbour: &Neighbour<'a>) {
        for hash in neighbour.puzzle.provenance.clue_hashes.split(' ') {
            let least = self.avoid.recent_clues.entry(hash).or_insert(u32::MAX);
            *least = neighbour.distance.min(*least);
        }
    }

    fn share_pool(&mut self, neighbour: &Neighbour<'a>) {
        if neighbour.distance == 0 {
            let words = neighbour.puzzle.content.words();
            self.digest.add("pool", &words);
            self.avoid.words.extend(&words);
            self.avoid.beside.extend(words);
        } else if !neighbour.rests_clues() && neighbour.is_within(|settings| settings.fresh.longest()) {
            self.digest.add("recent", &[&neighbour.puzzle.provenance.clue_hashes]);
            self.note_clues(neighbour);
        }
    }

    fn rest_featured(&mut self, puzzle: &'a Puzzle) {
        let words: Vec<&str> = featured(puzzle).collect();
        self.digest.add("featured", &words);
        self.avoid.resting_featured.extend(words);
    }

    fn note_turn(&mut self, neighbour: &Neighbour) {
        let Some(name) = turn_of(&neighbour.puzzle.content) else { return };
        self.digest.add("turn", &[&name]);
        let least = self.avoid.turns.entry(name).or_insert(u32::MAX);
        *least = neighbour.distance.min(*least);
    }
}
