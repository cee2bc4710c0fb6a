//! A ladder against today's lists, with a plain breadth-first search of its own.

use std::collections::HashMap;

use super::subject::Subject;
use crate::generator::{LadderKit, pair_name};
use crate::lexicon::{Lexicon, Word};
use crate::pack::Ladder;
use crate::text::counted;

/// The accepted words of one length, grouped by what is left when one letter is taken out.
pub struct Accepted {
    words: Vec<String>,
    groups: Vec<Vec<usize>>,
    groups_of_word: Vec<Vec<usize>>,
}

impl Accepted {
    pub fn new(lexicon: &Lexicon, length: usize) -> Self {
        let mut words: Vec<String> =
            (0..lexicon.shelf(length).count()).map(|index| lexicon.text(Word { length, index })).collect();
        words.sort_unstable();
        let (mut groups, mut groups_of_word, mut known) =
            (Vec::<Vec<usize>>::new(), vec![Vec::new(); words.len()], HashMap::new());
        for (index, word) in words.iter().enumerate() {
            for (at, letter) in word.char_indices() {
                let group = *known.entry((&word[..at], &word[at + letter.len_utf8()..])).or_insert(groups.len());
                groups.resize_with(groups.len().max(group + 1), Vec::new);
                groups[group].push(index);
                groups_of_word[index].push(group);
            }
        }
        Self { words, groups, groups_of_word }
    }

    /// The least steps between two words and the number of such ladders, if it is at most `limit`.
    fn shortest(&self, from: &String, to: &String, limit: usize) -> Option<(usize, u64)> {
        let (from, to) = (self.words.binary_search(from).ok()?, self.words.binary_search(to).ok()?);
        let (mut depths, mut ways, mut level) =
            (vec![usize::MAX; self.words.len()], vec![0_u64; self.words.len()], vec![from]);
        (depths[from], ways[from]) = (0, 1);
        for depth in 1..=limit {
            for word in std::mem::take(&mut level) {
                for &next in self.groups_of_word[word].iter().flat_map(|&group| &self.groups[group]) {
                    if depths[next] > depth {
                        depths[next] = depth;
                        level.push(next);
                    }
                    if depths[next] == depth {
                        ways[next] = ways[next].saturating_add(ways[word]);
                    }
                }
            }
            if ways[to] > 0 {
                return Some((depth, ways[to]));
            }
        }
        None
    }
}

pub fn broken_rules(subject: &Subject, ladder: &Ladder, kit: &LadderKit, accepted: &Accepted) -> Vec<String> {
    let Subject { lexicon, job, .. } = subject;
    let letters = ladder.start.chars().count();
    if let Some(wanted) = kit.settings.letters.filter(|&wanted| wanted != letters) {
        return vec![format!("its words have {}, and the recipe asks for {wanted}", counted(letters, "letter"))];
    }
    let own_pair = pair_name(&ladder.start, &ladder.end);
    let is_linked = kit.pairs.iter().any(|pair| pair_name(&pair.start, &pair.end) == own_pair);
    let min_score = job.kit.settings.min_score;
    let unfit = |word: &String| match lexicon.score_of(word) {
        None if job.kit.blocks.in_entry(&lexicon.spelling_of(word)).is_some() => {
            Some(format!("the rung {word} is blocked"))
        }
        None => Some(format!("the rung {word} is not in the word lists")),
        Some(_) if is_linked && [&ladder.start, &ladder.end].contains(&word) => None,
        Some(score) => {
            (score < min_score).then(|| format!("the rung {word} scores {score}, and `min_score` is {min_score}"))
        }
    };
    let mut broken: Vec<String> = ladder.solution.iter().filter_map(unfit).collect();
    if !kit.settings.admits_steps(ladder.steps) {
        broken
            .push(format!("it has {}, which is not what the recipe's `steps` asks for", counted(ladder.steps, "step")));
    }
    if subject.is_under_new_rules() {
        if !kit.pairs.is_empty() && !is_linked {
            broken.push(format!("{} and {} are not among `pairs`", ladder.start, ladder.end));
        }
        if let Some(wanted) = job.kit.settings.difficulty.filter(|&wanted| wanted != ladder.difficulty) {
            broken.push(format!("it is marked {}, and `difficulty` is {wanted}", ladder.difficulty));
        }
    }
    match accepted.shortest(&ladder.start, &ladder.end, ladder.steps) {
        Some((steps, _)) if steps < ladder.steps => {
            broken.push(format!(
                "the par of {} can be beaten: {} to {} takes {}",
                ladder.steps,
                ladder.start,
                ladder.end,
                counted(steps, "step")
            ));
        }
        Some((_, ways)) if ways != ladder.shortest_ladders => {
            broken.push(format!("`shortest_ladders` is {}, but the word lists give {ways}", ladder.shortest_ladders));
        }
        _ => {}
    }
    broken
}
