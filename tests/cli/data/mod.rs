//! The built-in word lists, clues, block list and templates: all that a program can check.

#[path = "../../../build/layers.rs"]
mod layers;
mod pairs;
mod themes;

use std::collections::BTreeSet;

use crate::common::Sandbox;
use layers::Entry;
use wordmill::internal::builtin;
use wordmill::internal::{BlockList, Content, Folding, Grid, Lexicon, Pack, Revision, Spelling, roots};

/// Words of a phrase that its clue may use too.
const FUNCTION_WORDS: &str = "A AN AND AS AT BE BY DO FOR GO I IM IN IS IT ITS ME MY NO NOT OF OFF ON ONE ONES OR OUT S SO T THAT THE TO UP US WE WITH YOU";

fn entries() -> Vec<(Spelling, Entry)> {
    let entries = layers::entries(Revision::LATEST.layers).into_iter();
    entries.map(|entry| (Folding::default().spell(&entry.text).unwrap(), entry)).collect()
}

fn blocks() -> BlockList {
    let (mut blocks, mut warnings) = (BlockList::default(), Vec::new());
    blocks
        .read(&builtin::texts(Revision::LATEST, "blocklist.txt").concat(), &Folding::default(), &mut warnings)
        .unwrap();
    assert_eq!(warnings, [""; 0]);
    blocks
}

fn ladder_words() -> Lexicon {
    Lexicon::parse(&builtin::texts(Revision::LATEST, "ladder.txt").concat()).unwrap()
}

fn templates(set: &str) -> Vec<Grid> {
    let of_set = builtin::templates(Revision::LATEST).into_iter().filter(|(name, _)| name.starts_with(set));
    of_set.map(|(_, text)| Grid::from_rows(&text.lines().collect::<Vec<_>>()).unwrap()).collect()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_crossword_list_covers_every_length() {
    let entries = entries();
    let count = |lengths: std::ops::RangeInclusive<usize>, score: i32| {
        entries.iter().filter(|(spelling, entry)| lengths.contains(&spelling.length()) && entry.score >= score).count()
    };
    assert_eq!(count(3..=15, 30), entries.len());
    for (lengths, score, least) in
        [(3..=5, 40, 8_500), (3..=5, 50, 7_000), (6..=7, 40, 13_000), (8..=11, 40, 10_000), (12..=15, 40, 1_500)]
    {
        assert!(count(lengths.clone(), score) >= least, "{lengths:?} letters at {score}");
    }
    assert!(entries.iter().filter(|(spelling, _)| spelling.breaks != 0).count() >= 4_000);
    let mut seen = BTreeSet::new();
    assert_none(
        entries
            .iter()
            .filter(|(spelling, _)| !seen.insert(&spelling.letters))
            .map(|(_, entry)| format!("{} twice", entry.text)),
    );
}

#[test]
fn the_embedded_list_and_clues_are_those_of_the_files() {
    let mut entries = entries();
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    let embedded = builtin::crossword_entries(Revision::LATEST).map(|(text, score)| (text.to_owned(), score));
    assert!(embedded.eq(entries.iter().map(|(_, entry)| (entry.text.clone(), entry.score))));
    let bank = builtin::clues(Revision::LATEST);
    let is_unlike = |(spelling, entry): &&(Spelling, Entry)| {
        let level = |level: Option<_>| level.map_or(0, |level| level as u8 + 1);
        let clues = bank.of(&spelling.letters).into_iter().map(|clue| (clue.text, level(clue.level)));
        !clues.eq(entry.clues().collect::<BTreeSet<_>>())
    };
    assert_none(entries.iter().filter(is_unlike).map(|(_, entry)| entry.text.clone()));
}

#[test]
fn every_entry_has_enough_short_clues() {
    let (mut faults, mut clues, mut short) = (Vec::new(), 0, 0);
    for (spelling, entry) in entries() {
        let distinct: BTreeSet<&str> = entry.clues().map(|(clue, _)| clue).collect();
        if distinct.len() < entry.clues().count().max(if spelling.length() <= 4 { 2 } else { 1 }) {
            faults.push(format!("{}: too few different clues", entry.text));
        }
        for clue in distinct {
            let patterned = ["plural of", "past tense of", "word meaning", "anagram of", "-letter word"]
                .iter()
                .any(|start| clue.to_lowercase().contains(start));
            if !(2..=80).contains(&clue.chars().count())
                || clue != clue.trim()
                || clue.matches('"').count() % 2 == 1
                || patterned
            {
                faults.push(format!("{}: {clue}", entry.text));
            }
            (clues, short) = (clues + 1, short + usize::from(clue.chars().count() < 40));
        }
    }
    assert_none(faults);
    assert!(short * 10 > clues * 9);
}

/// Whether a clue has its answer, a word of it, or a form of either.
fn leaks(answer: &Spelling, clue: &str) -> bool {
    let roots_of = |word: &str| roots::roots(&Spelling { letters: word.to_owned(), breaks: 0 });
    // The affix rules err towards relating, so only an ending that inflects counts here.
    let inflects = |word: &str, base: &str| {
        word == base
            || ["S", "ED", "ING"].iter().any(|ending| word.ends_with(ending))
                && word.get(..2) == base.get(..2)
                && roots_of(word).iter().any(|root| root == base)
    };
    let mut own = answer.words();
    own.retain(|word| word.len() > 2 && !FUNCTION_WORDS.split(' ').any(|common| common == *word));
    own.push(&answer.letters);
    let words = Folding::default().words(&clue.replace("'s", "").replace('\'', ""));
    words.iter().any(|word| own.iter().any(|own| inflects(word, own) || inflects(own, word)))
}

#[test]
fn no_clue_has_its_answer_or_a_form_of_it() {
    let mut faults = Vec::new();
    for (spelling, entry) in entries() {
        let leaking = entry.clues().filter(|(clue, _)| leaks(&spelling, clue));
        faults.extend(leaking.map(|(clue, _)| format!("{}: {clue}", entry.text)));
    }
    assert_none(faults);
}

#[test]
fn every_clue_of_an_answer_that_has_several_has_a_level() {
    let lacks_one = |entry: &Entry| entry.clues().count() > 1 && entry.clues().any(|(_, level)| level == 0);
    let is_miscounted = |entry: &Entry| ![0, entry.first_clues.len()].contains(&entry.first_levels.len());
    let entries = entries().into_iter().map(|(_, entry)| entry);
    assert_none(entries.filter(|entry| lacks_one(entry) || is_miscounted(entry)).map(|entry| entry.text));
}

#[test]
fn nothing_built_in_has_a_blocked_word() {
    let (blocks, folding) = (blocks(), Folding::default());
    let blocked = |(spelling, entry): (Spelling, Entry)| {
        let word = blocks
            .in_entry(&spelling)
            .or_else(|| entry.clues().map(|(clue, _)| clue).find_map(|clue| blocks.in_text(clue, &folding)))?;
        Some(format!("{}: {word}", entry.text))
    };
    assert_none(entries().into_iter().filter_map(blocked));
    // A layer cannot take a word out of the one before it, but its block list can.
    for revision in Revision::ALL {
        let ladder = Lexicon::parse(builtin::texts(revision, "ladder.txt").last().unwrap()).unwrap();
        let mut own = BlockList::default();
        own.read(&builtin::texts(revision, "blocklist.txt").concat(), &folding, &mut Vec::new()).unwrap();
        assert_none(ladder.words().filter_map(|word| own.in_entry(&ladder.spelling(word))));
    }
    assert_eq!(blocks.in_text("A taco for the runt in Scunthorpe", &folding), None);
    assert!(blocks.in_text("Well, damn!", &folding).is_some());
}

#[test]
fn the_ladder_list_accepts_rare_words_and_prints_common_ones() {
    let ladder = ladder_words();
    assert!(["ADMIN", "INTRO", "STAT"].iter().all(|word| ladder.find(word).is_some()));
    assert!(["COLD", "WARM", "TACO", "BREAD"].iter().all(|word| ladder.score_of(word) >= Some(50)));
    assert!(["ETUI", "WOLD", "SMEW", "ADIT"].iter().all(|word| ladder.score_of(word).is_some_and(|score| score < 50)));
    assert!(["NASA", "OHIO", "MPG", "XVII"].iter().all(|word| ladder.find(word).is_none()));
}

#[test]
fn the_templates_are_distinct_and_of_their_sizes() {
    for (set, least, sides) in
        [("mini/", 12, 5..=5), ("midi/", 12, 7..=11), ("standard/", 60, 15..=15), ("large/", 6, 21..=21)]
    {
        let grids = templates(set);
        assert!(
            grids.len() >= least && grids.iter().map(Grid::rows).collect::<BTreeSet<_>>().len() == grids.len(),
            "{set}"
        );
        assert!(grids.iter().all(|grid| grid.width() == grid.height() && sides.contains(&grid.width())), "{set}");
    }
    for grid in templates("standard/") {
        let long = grid.slots().iter().filter(|slot| slot.cells.len() >= 8).count();
        assert!((74..=78).contains(&grid.slots().len()) && grid.block_count() <= 40 && long >= 4, "{:?}", grid.rows());
    }
    let sandbox = Sandbox::new();
    for (name, _) in builtin::templates(Revision::LATEST) {
        sandbox.ok(&format!("grids check builtin:{name}"));
    }
}

#[test]
#[ignore = "slow without optimisation"]
fn every_template_fills_on_twenty_of_twenty_seeds() {
    let puzzle = |(name, _): &(String, &str)| {
        format!(
            "  - {{id: {}, kind: crossword, grids: 'builtin:{name}', require_clues: true, effort: 0}}\n",
            name.replace('/', "-")
        )
    };
    let puzzles: String = builtin::templates(Revision::LATEST).iter().map(puzzle).collect();
    let recipe = format!("generator: {}\npuzzles:\n{puzzles}", Revision::LATEST.number);
    let sandbox = Sandbox::new().with("wordmill.yaml", recipe);
    sandbox.ok("generate --seeds 1..20");
    assert_eq!(sandbox.ok("verify"), "verified 20 packs\n");
}

#[test]
#[ignore = "slow without optimisation"]
fn four_weeks_of_the_built_in_recipe_are_a_newspapers() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --start 2027-03-01 --days 28");
    let verified = sandbox.run("verify --today 2027-02-28 --ahead 28").prints("verified 28 packs\n");
    verified.prints("daily: its themes are used up by 2031-").prints("ladder: its pairs are used up by");
    let week = ["easy", "easy", "medium", "medium", "hard", "hard", "medium"];
    for (bytes, grade) in sandbox.files("packs").values().zip(week.into_iter().cycle()) {
        let pack = Pack::from_yaml(str::from_utf8(bytes).unwrap()).unwrap();
        assert!(pack.puzzles.iter().map(|puzzle| &puzzle.id).eq(["mini", "daily", "ladder"]));
        let Content::Crossword(daily) = &pack.puzzles[1].content else { panic!("not a crossword") };
        assert_eq!(daily.difficulty.to_string(), grade);
        assert_eq!(daily.theme.is_none(), grade == "hard");
        assert!(daily.entries().count() <= if grade == "hard" { 72 } else { 78 });
        assert!(daily.entries().all(|(_, entry)| entry.clue.is_some()));
        assert!(pack.puzzles[2].credits.title.is_some());
    }
}
