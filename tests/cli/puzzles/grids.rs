//! `wordmill grids`.

use crate::common::{Ran, Sandbox};

fn check(grid: &str) -> Ran {
    Ran::of(Sandbox::new().command("grids check -"), grid.replace('/', "\n"))
}

#[track_caller]
fn assert_breaks(grid: &str, rule: &str) {
    check(grid).exits(1).prints(rule).says("of American grids").ignoring_other_stdout();
}

#[test]
fn new_templates_are_seeded_and_pass_the_check() {
    let sandbox = Sandbox::new();
    for size in [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 21] {
        check(&sandbox.ok(&format!("grids new --size {size}"))).exits(0).prints(&format!("{size}x{size}"));
    }
    let made = |seed| sandbox.ok(&format!("grids new --size 15 --words 72 --seed {seed}"));
    check(&made(1)).exits(0).prints("72 words");
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
}

#[test]
fn impossible_requests_say_why() {
    let sandbox = Sandbox::new();
    sandbox.run("grids new --size 15 --words 77").exits(1).says("the count is even");
    sandbox.run("grids new --size 65").exits(2).says("3 to 64");
    sandbox.run("grids new --size 7 --words 28").exits(3).says("found no 7x7 template");
}

#[test]
fn each_broken_rule_is_named() {
    assert_breaks("#..../...../...../...../.....", "rotational symmetry");
    assert_breaks("...../.#.#./...../.#.#./.....", "unchecked");
    assert_breaks("...#.../...#.../...#...", "not connected");
    assert_breaks("../../..", "fewer than 3 cells");
    assert_breaks("###..../###..../###..../......./....###/....###/....###", "18 blocks");
    let cross = "...#...#...#.../...#...#...#.../...#...#...#.../###.........###";
    let rows = [
        cross,
        "...#...#...#.../...#...#...#.../...#...#...#.../...............",
        "...#...#...#.../...#...#...#.../...#...#...#...",
    ];
    assert_breaks(&format!("{}/{}/{}/###.........###/{}", rows[0], rows[1], rows[2], rows[2]), "3-letter slots");
}

#[test]
fn the_list_names_templates_that_other_commands_take() {
    let sandbox = Sandbox::new();
    sandbox.run("grids list").exits(0).prints("mini/corners     5x5, 10 words, 2 blocks").ignoring_other_stdout();
    sandbox.run("grids check builtin:mini/corners").exits(0).prints("5x5, 10 words");
    sandbox.run("fill builtin:mini").exits(2).says("is a set of templates");
}
