//! What makes a week: clue levels, pools, rested clues, yearly dates, pairs and level sets, all from a user's files.

use std::collections::BTreeSet;

use crate::common::Sandbox;
use crate::series::desk::{Desk, Puzzle, RECIPE_FILE, changed, file, series_of, words};

/// The small series under revision 2. Each word has an easy, a medium and a hard clue.
pub fn second(puzzles: &[&str]) -> Sandbox {
    let clues = |(at, word): (usize, &String)| {
        ["easy", "medium", "hard"].map(|level| format!("{word}\t{level} {at}\t{level}\n"))
    };
    let rows: String = words().iter().enumerate().flat_map(clues).collect();
    let desk = series_of(puzzles).with("clues.tsv", format!("answer\tclue\tlevel\n{rows}"));
    desk.edit(RECIPE_FILE, "generator: 1", "generator: 2");
    desk
}

pub fn crossword(id: &str, keys: &str) -> String {
    let files = "dictionaries: words.txt, clues: clues.tsv, related_words: allow";
    format!("  - {{id: {id}, kind: crossword, grids: grids/ring.txt, {files}, {keys}}}\n")
}

fn clues(puzzle: &Puzzle) -> Vec<String> {
    puzzle.entries().map(|entry| entry.clue.clone().unwrap()).collect()
}

fn level_set(seeds: &str, puzzles: &[&str]) -> Sandbox {
    let desk = second(puzzles);
    desk.edit(RECIPE_FILE, "seed: s1\nstart: 2100-01-01\n", &format!("unique: true\nseeds: {seeds}\n"));
    desk
}

#[track_caller]
pub fn assert_fault(desk: &Sandbox, fault: &str) {
    desk.run("verify").exits(1).prints(fault).says("found").ignoring_other_stdout();
}

#[test]
fn a_difficulty_chooses_clues_of_its_level_and_the_grade_follows_from_them() {
    let desk = second(&[
        &crossword("a", "difficulty: easy"),
        "  - {id: a, kind: crossword, weekdays: sat, difficulty: hard}\n",
    ]);
    desk.ok("generate --days 2");
    for (day, level) in [(1, "easy"), (2, "hard")] {
        assert!(clues(&desk.puzzle(day, "a")).iter().all(|clue| clue.starts_with(level)));
        assert!(desk.read(&file(day)).contains(&format!("difficulty: \"{level}\"")));
    }
    desk.ok("verify");
    desk.write("clues.tsv", desk.read("clues.tsv").replace("\thard\n", "\teasy\n"));
    assert_fault(&desk, "2100-01-02 a: its clues and words grade it easy, and `difficulty` is hard");
    desk.run("reroll 2100-01-02")
        .exits(3)
        .says("was hard; the last was medium")
        .says("add clues whose `level` is hard");
}

#[test]
fn a_clue_that_fits_several_answers_is_for_the_harder_days() {
    let desk = second(&[&crossword("a", "difficulty: easy"), &crossword("b", "difficulty: medium")]);
    let shared = |word: &String| format!("{word}\tVague {}\teasy\n{word}\tVaguer {}\tmedium\n", &word[..2], &word[..2]);
    desk.append("clues.tsv", &words().iter().map(shared).collect::<String>());
    desk.ok("generate --days 20");
    let vague = |id: &str| {
        let clues = (1..=20).flat_map(|day| clues(&desk.puzzle(day, id)));
        clues.filter(|clue| clue.starts_with("Vague")).count()
    };
    assert_eq!(vague("a"), 0);
    assert!((45..80).contains(&vague("b")), "{}", vague("b"));
}

#[test]
fn a_bad_level_names_its_line_and_the_first_revision_ignores_levels() {
    let desk = second(&[&crossword("a", "effort: 0")])
        .with("clues.tsv", "answer\tclue\tlevel\nAAA\tOne\teasy\nAAB\tTwo\ttough\n");
    desk.run("generate").exits(2).says("clues.tsv: line 3: level: expected easy, medium or hard, not `tough`");
    desk.edit(RECIPE_FILE, "generator: 2", "generator: 1");
    desk.run("generate --days 1").exits(0).prints("wrote").says("took no clues from `level`").says("header");
}

#[test]
fn a_pool_shares_no_answer_on_a_day_and_rests_its_clues_together() {
    let keys = "pool: all, fresh_clues: 20, require_clues: true";
    let desk = second(&[&crossword("a", keys), &crossword("b", keys)]);
    desk.ok("generate --days 20");
    let mut printed = BTreeSet::new();
    for day in 1..=20 {
        let [a, b] = ["a", "b"].map(|id| desk.puzzle(day, id));
        assert_eq!(a.shared_with(&b), [""; 0]);
        assert!(clues(&a).into_iter().chain(clues(&b)).all(|clue| printed.insert(clue)));
    }
    desk.ok("reroll 2100-01-09 a");
    desk.ok("verify");

    let apart = second(&[&crossword("a", "effort: 0"), &crossword("b", "effort: 0")]);
    apart.ok("generate --days 20");
    desk.files("packs")
        .keys()
        .for_each(|name| desk.write(&format!("packs/{name}"), apart.read(&format!("packs/{name}"))));
    assert_fault(&desk, "against the rule `pool`");
    assert_fault(&desk, "against the rule `fresh_clues`");
}

#[test]
fn clues_that_run_out_fail_the_day_by_name() {
    let desk = second(&[&crossword("a", "fresh_clues: 365, require_clues: true")]);
    let ran = desk.run("generate --days 200").exits(1);
    ran.says("under the rule `fresh_clues: 365`")
        .says("require_clues")
        .says("before this day")
        .says("help:")
        .says("searched");
}

#[test]
fn a_deleted_day_comes_back_the_same() {
    let desk =
        second(&[&crossword("a", "pool: p, fresh_clues: 9, fresh: 2"), &crossword("b", "pool: p, fresh_clues: 9")]);
    desk.ok("generate --days 8");
    let before = desk.files("packs");
    desk.remove(&file(4));
    desk.ok("generate --days 8");
    assert_eq!(desk.files("packs"), before);
    assert_eq!(desk.ok("check --strict"), "checked 8 packs: 16 same, 0 kept, 0 drifted\n");
}

#[test]
fn a_date_without_a_year_recurs() {
    let desk = second(&[
        &crossword("a", "effort: 0"),
        "  - {id: a, kind: crossword, dates: [01-02, 1st mon of jan], note: Hi}\n",
    ]);
    desk.ok("generate --days 370");
    let noted = desk.files("packs").into_iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains("note:"));
    let noted: Vec<String> = noted.map(|(name, _)| name.replace(".yaml", "")).collect();
    assert_eq!(noted, ["2100-01-02", "2100-01-04", "2101-01-02", "2101-01-03"]);
}

#[test]
fn enumerations_are_added_in_exports_only() {
    let desk = second(&[&crossword("a", "enumerations: true, theme: [A AB, CD E]")]);
    desk.ok("generate --days 1");
    assert!(desk.read(&file(1)).contains("answer: \"AAB\", display: \"A AB\"") && !desk.read(&file(1)).contains("(3)"));
    desk.ok("export --format json --to out");
    let exported = desk.read("out/2100-01-01.json");
    assert!(["(1,2)\"", "(2,1)\"", "(3)\""].iter().all(|ending| exported.contains(ending)), "{exported}");
}

const PAIRS: &str = "AAA\tDDD\tFirst\nABC\tCDE\tSecond\nEEE\tCBA\tThird\n";
const LINKED: &str = "  - {id: l, kind: ladder, dictionaries: words.txt, pairs: pairs.tsv}\n";

fn caption(desk: &Sandbox, day: usize) -> String {
    desk.read(&file(day)).lines().find_map(|line| line.strip_prefix("    title: ")).unwrap().to_owned()
}

#[test]
fn pairs_take_turns_and_then_the_longest_rested_returns() {
    let desk = second(&[LINKED]).with("pairs.tsv", PAIRS);
    desk.ok("generate --days 1");
    let runway = desk.ok("verify --ahead 0 --today 2099-12-31");
    assert!(runway.starts_with("l: its pairs are used up by 2100-01-04;"), "{runway}");
    desk.ok("generate --days 7");
    let captions: Vec<String> = (1..=7).map(|day| caption(&desk, day)).collect();
    assert_eq!(captions[..3].iter().collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(captions[..4], captions[3..]);
    desk.edit("pairs.tsv", "AAA\tDDD", "AAA\tCCC");
    assert_fault(&desk, "AAA and DDD are not among `pairs`");
}

#[test]
fn a_useless_pair_is_named_with_its_rare_word() {
    let desk = second(&[LINKED]).with("words.txt", "CAT\nCOT;20\nCOG\nDOG\n");
    desk.write("pairs.tsv", "CAT\tDOG\tPets\nCOG\tDOG\tOther\n");
    let warning = "left out CAT to DOG: every shortest ladder has a word that scores under 50; the best needs COT (20)";
    desk.ok_saying("generate --days 1", warning);
}

#[test]
fn a_pairs_file_is_read_as_saved_or_refused_by_line() {
    let garbled = second(&[LINKED]).with("pairs.tsv", "AAA\tDDD\tCafÃ©\n");
    garbled.run("generate --days 1").prints("wrote 1 pack").says("line 1").says("garbled");
    let clean = second(&[LINKED]).with("pairs.tsv", PAIRS);
    clean.ok("generate --days 3");
    let saved = second(&[LINKED])
        .with("pairs.tsv", format!("Start,End,Caption\r\n{}", PAIRS.replace('\t', ",").replace('\n', "\r\n")));
    saved.run("generate --days 3").exits(0).prints("wrote").says("separated by commas").says("a title or header");
    assert_eq!(saved.files("packs"), clean.files("packs"));
    saved.write("pairs.tsv", "Caption\tBy\tEnd\tStart\nFirst\tUs\tDDD\tAAA\nSecond\t\tCDE\tABC\nThird\t\tCBA\tEEE\n");
    saved.ok_saying("check --strict", "a title or header");
    saved.write("pairs.tsv", format!("{PAIRS}AAA\tZZZ\tUnlisted\n"));
    saved.run("generate --days 4").exits(0).prints("wrote").says("left out AAA to ZZZ: ZZZ is not in the word lists");
    saved.write("pairs.tsv", format!("{PAIRS}AAA\tBBBB\tUneven\n"));
    saved
        .run("generate")
        .exits(2)
        .says("pairs.tsv: line 4: AAA and BBBB are not two words of one length")
        .says("help:");
}

#[test]
fn a_ladder_is_made_to_its_difficulty() {
    let desk = Sandbox::new()
        .with(RECIPE_FILE, "generator: 2\npuzzles: [{id: l, kind: ladder, steps: 4..7, difficulty: hard}]");
    desk.ok("generate --seeds 1..8");
    assert!(desk.files("packs").values().all(|bytes| String::from_utf8_lossy(bytes).contains("difficulty: \"hard\"")));
}

const LEVEL_LADDER: &str = "  - {id: l, kind: ladder, dictionaries: words.txt, letters: 3, steps: 1}\n";

#[test]
fn levels_repeat_nothing_and_more_seeds_change_no_earlier_one() {
    let harder = "  - {id: a, kind: crossword, seeds: 31..60, difficulty: hard}\n";
    let puzzles = [&crossword("a", "difficulty: easy, fresh: 3"), LEVEL_LADDER, harder];
    let desk = level_set("[z, 1..60]", &puzzles);
    desk.ok("generate");
    let level = |seed: &str| desk.pack(&format!("packs/seed-{seed}.yaml")).puzzles;
    let ends = |seed: usize| BTreeSet::from_iter(level(&seed.to_string())[1].solution.clone());
    assert_eq!((1..=60).map(ends).collect::<BTreeSet<_>>().len(), 60);
    assert_eq!(level("z")[0].shared_with(&level("3")[0]), [""; 0]);
    assert!(clues(&level("30")[0])[0].starts_with("easy") && clues(&level("31")[0])[0].starts_with("hard"));
    assert_eq!(desk.ok("check --strict"), "checked 61 packs: 122 same, 0 kept, 0 drifted\n");

    let fewer = level_set("[z, 1..20]", &puzzles);
    fewer.ok("generate");
    assert_eq!(changed(&fewer.files("packs"), &desk.files("packs")).len(), 40);
    let library = wordmill::Recipe::load(desk.path(RECIPE_FILE)).unwrap();
    assert_eq!(library.pack("7").unwrap(), desk.read("packs/seed-7.yaml"));

    desk.write("packs/seed-50.yaml", desk.read("packs/seed-40.yaml").replace("seed: \"40\"", "seed: \"50\""));
    assert_fault(&desk, "seed-50 a: it shares its grid with seed-40, against the rule `unique`");
    assert_fault(&desk, "seed-50 l: it shares its ends with seed-40, against the rule `unique`");
}

#[test]
fn a_plain_seed_set_says_that_it_ignores_fresh() {
    let desk = second(&[&crossword("a", "fresh: 3")]);
    desk.run("generate --seeds 1").exits(0).prints("wrote").says("a seed set ignores `fresh`").says("`unique: true`");
}
