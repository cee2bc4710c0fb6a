//! `reroll`.

use crate::series::desk::{Desk, changed, date, days, file, six};

#[test]
fn it_changes_one_puzzle_of_one_file() {
    let desk = days(9);
    for (id, other) in [("mini", "ladder"), ("ladder", "mini")] {
        let (before, old, untouched) = (desk.files("packs"), desk.puzzle(5, id), desk.puzzle(5, other));
        assert_eq!(desk.ok(&format!("reroll 2100-01-05 {id}")), format!("2100-01-05 {id}: rerolled\n"));
        assert_eq!(changed(&before, &desk.files("packs")), ["2100-01-05.yaml"]);
        assert_eq!(desk.puzzle(5, other), untouched);
        assert_ne!(desk.puzzle(5, id).words(), old.words());
        assert_eq!(desk.puzzle(5, id).provenance["take"], 1);
        desk.ok("verify");
        desk.run("check").exits(0).prints(&format!("2100-01-05 {id}: kept: it was rerolled")).ignoring_other_stdout();
    }
}

#[test]
fn without_an_id_the_whole_day_gets_its_next_take() {
    let (desk, twin) = (days(3), days(3));
    desk.ok("reroll 2100-01-02 mini");
    assert_eq!(desk.ok("reroll 2100-01-02"), "2100-01-02 mini: rerolled\n2100-01-02 ladder: rerolled\n");
    let takes: Vec<_> =
        desk.pack(&file(2)).puzzles.into_iter().map(|puzzle| puzzle.provenance["take"].clone()).collect();
    assert_eq!(takes, [2, 1]);
    for id in ["ladder", "mini", "mini"] {
        twin.ok(&format!("reroll 2100-01-02 {id}"));
    }
    assert_eq!(twin.files("packs"), desk.files("packs"));
}

#[test]
fn every_take_fits_between_the_days_on_both_sides() {
    let desk = days(13);
    for day in (1..=13).chain(1..=13) {
        desk.ok(&format!("reroll {}", date(day)));
        for (id, window) in [("mini", 3), ("ladder", 5)] {
            let near = (1..=13_usize).filter(|other| (1..=window).contains(&other.abs_diff(day)));
            near.for_each(|other| assert_eq!(desk.puzzle(day, id).shared_with(&desk.puzzle(other, id)), [""; 0]));
        }
    }
}

#[test]
fn a_published_day_needs_force() {
    let desk = days(3);
    let before = desk.files("packs");
    desk.run("reroll 2100-01-02 --today 2100-01-02").exits(2).says("2100-01-02 is published").says("--force");
    assert_eq!(desk.files("packs"), before);
    desk.ok("reroll 2100-01-03 --today 2100-01-02");
    desk.ok("reroll 2100-01-02 --today 2100-01-02 --force");
    assert_eq!(changed(&before, &desk.files("packs")), ["2100-01-02.yaml", "2100-01-03.yaml"]);
}

#[test]
fn an_unknown_day_or_id_is_named() {
    let desk = days(1);
    desk.run("reroll 2100-01-09").exits(2).says("there is no pack packs/2100-01-09.yaml");
    desk.run("reroll 2100-01-01 midi").exits(2).says("no puzzle `midi`").says("it has: mini, ladder");
    desk.run("reroll friday").exits(2).says("not a date");
}

#[test]
fn a_puzzle_with_no_alternative_stays() {
    let desk = six("").with("grids/open.txt", "C..\nO..\n...\n");
    desk.ok("generate --days 1");
    let before = desk.files("packs");
    desk.run("reroll 2100-01-01").exits(1).says("cannot make `mini` any differently");
    assert_eq!(desk.files("packs"), before);
}
