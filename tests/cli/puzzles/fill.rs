//! `wordmill fill`.

use std::collections::{BTreeMap, BTreeSet};

use wordmill::internal::Grid;

use crate::common::{OPEN_3X3, Ran, SIX, Sandbox};

fn with(grid: &str, words: &str) -> Sandbox {
    Sandbox::new().with("grid.txt", grid.replace('/', "\n")).with("words.txt", words.replace(' ', "\n"))
}

fn fill(sandbox: &Sandbox, flags: &str) -> Ran {
    sandbox.run(&format!("fill grid.txt --dict words.txt {flags}"))
}

fn open_grid(side: usize) -> String {
    format!("{}\n", ".".repeat(side)).repeat(side)
}

#[test]
fn crossings_cannot_complete_a_duplicate() {
    let sandbox = with(OPEN_3X3, "BAT ARE TEN");
    fill(&sandbox, "").exits(1).says("grid.txt cannot be filled");
    fill(&sandbox, "--count").exits(1).says("cannot be filled").prints_only("0\n");
    assert_eq!(fill(&sandbox, "--json").exits(1).says("cannot be filled").json()["status"], "unfillable");
}

#[test]
fn six_words_give_one_square_and_its_transpose() {
    let sandbox = with(OPEN_3X3, SIX);
    fill(&sandbox, "--count").exits(0).prints_only("2\n");
    let listed = fill(&sandbox, "--limit 5").exits(0).into_stdout();
    assert_eq!(listed.trim().split("\n\n").collect::<BTreeSet<_>>(), ["CAB\nORE\nWED", "COW\nARE\nBED"].into());
    assert_eq!(fill(&sandbox, "--limit 1 --json").json()["grids"].as_array().unwrap().len(), 1);
    assert_eq!(fill(&sandbox, "--count --json").json()["count"], 2);
}

#[test]
fn a_lattice_is_not_filled_by_repeating_words() {
    let words = "APPLE GRAPE PEACH BERRY MANGO APRIL GREAT PEACE BEACH MAGIC AGENT PRIZE BREAD CREAM DREAM EAGLE FLAME GLOBE HOUSE IMAGE";
    fill(&with("...../.#.#./...../.#.#./.....", words), "").exits(1).says("cannot be filled");
}

#[test]
fn a_blocked_word_cannot_enter_through_crossings_or_prefilled() {
    let sandbox = with(OPEN_3X3, SIX).with("blocks.txt", "bed\n");
    fill(&sandbox, "--block blocks.txt").exits(1).says("cannot be filled");
    sandbox.write("grid.txt", "...\n...\nBED\n");
    fill(&sandbox, "").exits(0).ignoring_other_stdout();
    fill(&sandbox, "--block blocks.txt").exits(1).says("BED is blocked");
}

#[test]
fn prefilled_entries_need_not_be_listed_but_may_not_repeat() {
    fill(&with("CAB/.../...", "ORE WED COW ARE BED"), "").exits(0).prints_only("CAB\nORE\nWED\n");
    fill(&with("CAB/###/...", "CAB"), "").exits(1).says("cannot be filled");
    fill(&with("CAB/###/CAB", SIX), "").exits(1).says("CAB is prefilled twice");
    fill(&with(".[OU]./.../...", SIX), "--count").prints_only("1\n");
}

#[test]
fn an_unfillable_grid_names_the_slot_or_the_few_that_conflict() {
    fill(&with("Q.Z/.../...", SIX), "").exits(1).says("no word fits 1-Across (Q.Z)").says("searched 6 words");
    let sandbox = with("C..#.../##.#.../##E#...", &format!("{SIX}TIN"));
    fill(&sandbox, "").exits(1).says("no set of words fits 1-Across (C..) and 2-Down (..E) together");
}

#[test]
fn a_spent_budget_is_not_a_proof() {
    let sandbox = Sandbox::new().with("grid.txt", open_grid(8));
    let ran = sandbox
        .run("fill grid.txt --budget 50 --json")
        .exits(3)
        .says("gave up after 50 dead ends")
        .says("most of them were at");
    assert_eq!(ran.json()["status"], "gave-up");
    assert!(sandbox.run("fill grid.txt --count --budget 50 --json").exits(3).says("gave up").json()["count"].is_null());
}

#[test]
fn the_largest_grid_ends_with_an_answer() {
    Sandbox::new().with("grid.txt", open_grid(64)).run("fill grid.txt").exits(1).says("no word fits 1-Across");
}

#[test]
fn related_words_are_allowed_with_a_list_of_ones_own_unless_asked() {
    let sandbox = with("..../####/...#", "EATS ATE");
    fill(&sandbox, "").exits(0).ignoring_other_stdout();
    fill(&sandbox, "--related-words avoid").exits(1).says("related");
    fill(&with("......./#######/...####", "ICED-TEA TEA"), "--related-words avoid").exits(1).says("cannot be filled");
}

#[test]
fn scores_limit_the_words_and_glue_is_rationed() {
    let sandbox = with(OPEN_3X3, "CAB;60 ORE;60 WED;60 COW;60 ARE;45 BED;45");
    fill(&sandbox, "").exits(1).says("cannot be filled");
    fill(&sandbox, "--max-glue 1").exits(1).says("cannot be filled");
    assert_eq!(fill(&sandbox, "--max-glue 2 --json").exits(0).json()["mean_score"], 55.0);
    fill(&sandbox, "--min-score 45").exits(0).ignoring_other_stdout();
}

#[test]
fn effort_raises_the_score() {
    let mean = |effort: u32| {
        let ran = Sandbox::new().run(&format!("fill builtin:standard/01 --json --effort {effort}"));
        ran.exits(0).json()["mean_score"].as_f64().unwrap()
    };
    assert!(mean(2) > mean(0) + 2.0);
}

#[test]
fn threads_and_vector_code_change_no_result() {
    let sandbox =
        Sandbox::new().with("count.txt", "SPA..\n.....\n.....\n.....\n.....\n").with("hard.txt", open_grid(6));
    for arguments in
        ["count.txt --count", "count.txt --limit 70 --effort 0", "hard.txt --budget 6000 --json", "builtin:midi/09a"]
    {
        let plain = sandbox.command(&format!("fill {arguments} --jobs 1")).output().unwrap();
        assert!(!plain.stdout.is_empty(), "{plain:?}");
        let mut portable = sandbox.command(&format!("fill {arguments} --jobs 3"));
        assert_eq!(portable.env("WORDMILL_SIMD", "off").output().unwrap(), plain, "{arguments}");
    }
}

#[test]
fn minis_vary_with_the_seed() {
    let words = wordmill::WordList::builtin_crossword().unwrap();
    for effort in [0, wordmill::FillOptions::default().effort] {
        let (mut grids, mut uses) = (BTreeSet::new(), BTreeMap::new());
        for seed in 0..200 {
            let mut options = wordmill::FillOptions::default();
            (options.seed, options.effort) = (seed.to_string(), effort);
            let rows = words.fill("#....\n.....\n.....\n.....\n....#", &options).unwrap();
            Grid::from_rows(&rows)
                .unwrap()
                .answers()
                .into_iter()
                .for_each(|answer| *uses.entry(answer).or_insert(0) += 1);
            grids.insert(rows);
        }
        assert_eq!(grids.len(), 200);
        assert_eq!(uses.into_iter().find(|&(_, uses)| uses > 20), None);
    }
}
