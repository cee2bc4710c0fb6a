//! `check`: each outcome and cause, `--accept` and `--strict`.

use crate::common::Sandbox;
use crate::series::desk::{Desk, LADDER, MINI, RECIPE_FILE, changed, days, file, series, word_used_once};

#[test]
fn an_untouched_series_is_the_same() {
    let desk = days(5);
    let before = desk.files("");
    for flags in ["", "--strict", "--accept", "--today 2100-01-03 --jobs 1"] {
        assert_eq!(desk.ok(&format!("check {flags}")), "checked 5 packs: 10 same, 0 kept, 0 drifted\n");
    }
    assert_eq!(desk.files(""), before);
}

#[test]
fn an_input_that_changes_without_effect_is_no_drift() {
    let desk = days(5);
    desk.append("words.txt", "ABCDEABCDE\n");
    desk.append("clues.tsv", "XYZ\tEnd of the alphabet\n");
    desk.append(RECIPE_FILE, "# A remark\n");
    desk.run("check --strict").exits(0).prints("10 same");
}

type Change = fn(&Sandbox);

/// Changes that make the first day differ, each with what `check` names.
fn changes() -> [(Change, &'static str); 5] {
    [
        (|desk| desk.edit(RECIPE_FILE, "steps: 3", "steps: 2"), "the recipe changed"),
        (|desk| desk.unlist(&desk.puzzle(1, "mini").words()[0]), "a word list or block list changed"),
        (|desk| desk.append("blocks.txt", &desk.puzzle(1, "ladder").solution[1]), "a word list or block list changed"),
        (
            |desk| desk.write(&format!("{}.txt", desk.puzzle(1, "mini").template), "...\n.##\n.##\n"),
            "a template changed",
        ),
        (|desk| desk.write("clues.tsv", desk.read("clues.tsv").replace("Hint", "Tip")), "the clues changed"),
    ]
}

#[test]
fn a_changed_input_is_drift_on_a_queued_day_and_accept_remakes_it() {
    for (change, cause) in changes() {
        let desk = days(1);
        change(&desk);
        let before = desk.files("packs");
        let ran = desk
            .run("check")
            .exits(1)
            .prints(&format!("drift: {cause}\n--- stored\n+++ regenerated\n@@"))
            .ignoring_other_stdout();
        ran.says("wordmill check --accept");
        assert_eq!(desk.files("packs"), before);
        desk.run("check --accept").exits(0).prints("remade 2100-01-01").ignoring_other_stdout();
        desk.run("check --strict").exits(0).prints("2 same");
        desk.ok("verify");
    }
}

#[test]
fn a_changed_input_is_kept_on_a_published_day() {
    for (change, cause) in changes() {
        let desk = days(1);
        change(&desk);
        let before = desk.files("packs");
        desk.run("check --accept --force --today 2100-01-01")
            .exits(0)
            .prints(&format!("kept: it is published, and since then {cause}"))
            .ignoring_other_stdout();
        desk.run("check --strict --today 2100-01-01").exits(1).says("--strict").ignoring_other_stdout();
        desk.ok_ignoring_stderr("verify --today 2100-01-01");
        assert_eq!(desk.files("packs"), before);
    }
}

#[test]
fn the_diff_shows_the_lines_that_differ() {
    let desk = days(1);
    let entry = desk.puzzle(1, "mini").across.remove(0);
    desk.write("house.tsv", format!("{}\tOur own\n", entry.answer));
    desk.edit(RECIPE_FILE, "[clues.tsv]", "[clues.tsv, house.tsv]");
    let diff = desk.run("check").exits(1).says("drift in 1 place").into_stdout();
    let lines: Vec<&str> = diff.lines().filter(|line| line.starts_with("- ") || line.starts_with("+ ")).collect();
    assert!(matches!(lines[..], [old, new] if old.contains(&entry.clue.unwrap()) && new.contains("Our own")), "{diff}");
}

/// A first day as it would be if the generator of `revision` had made other puzzles of the same inputs.
fn made_otherwise(flags: &str, name: &str, revision: Option<u64>) -> Sandbox {
    let desk = series();
    desk.ok_ignoring_stderr(&format!("generate {flags}"));
    let (made, generator) = (desk.files("packs").into_keys().next().unwrap(), "{generator: ");
    let mut text = desk.read(&format!("packs/{made}")).replace("seed: \"s2\"", "seed: \"s1\"");
    if let Some(revision) = revision {
        text = text.replace(generator, &format!("{generator}{revision}, was: "));
    }
    desk.remove(&format!("packs/{made}"));
    desk.with(name, text)
}

#[test]
fn another_generator_revision_is_named() {
    let desk = made_otherwise("--seed s2 --days 1", &file(1), Some(0));
    desk.run("check")
        .exits(1)
        .prints("drift: the generator revision (from 0 to ")
        .says("drift in 2 places")
        .ignoring_other_stdout();
    desk.run("check --today 2100-01-01")
        .exits(0)
        .prints("kept: it is published, and since then the generator revision")
        .prints("2 kept");
    let set = made_otherwise("--seeds s2", "packs/seed-s1.yaml", Some(0));
    set.run("check --today 9999-01-01")
        .exits(1)
        .prints("drift: the generator revision")
        .says("drift in 2 places")
        .ignoring_other_stdout();
}

#[test]
fn a_difference_without_a_cause_is_drift_even_when_published() {
    let desk = made_otherwise("--seed s2 --days 1", &file(1), None);
    let before = desk.files("packs");
    desk.run("check --today 2100-01-01")
        .exits(1)
        .prints("drift: no recorded input changed")
        .says("drift in 2 places")
        .ignoring_other_stdout();
    desk.run("check --accept --today 2100-01-01")
        .exits(1)
        .says("2100-01-01 is published")
        .says("left 2 drifted puzzles")
        .ignoring_other_stdout();
    assert_eq!(desk.files("packs"), before);
    desk.ok("check --accept --force --today 2100-01-01");
    assert_eq!(desk.files("packs"), days(1).files("packs"));
}

#[test]
fn a_day_whose_earlier_days_changed_is_kept() {
    let desk = days(30);
    (1..=30).step_by(3).for_each(|day| desk.remove(&file(day)));
    desk.run("check").exits(0).prints("kept: the days that it avoided have changed").prints("39 kept, 0 drifted");
    desk.run("check --strict").exits(1).says("found 39 kept differences").ignoring_other_stdout();
}

#[test]
fn what_is_kept_must_still_pass_verify() {
    let desk = days(1);
    desk.ok("reroll 2100-01-01 mini");
    desk.unlist(&desk.puzzle(1, "mini").words()[0]);
    desk.run("check")
        .exits(1)
        .prints("drift: it was rerolled, and it fails `verify`")
        .says("drift in 2 places")
        .ignoring_other_stdout();
    desk.ok("check --accept");
    desk.ok("verify");
}

#[test]
fn another_window_is_a_change_of_the_recipe_and_one_accept_settles_it() {
    for (window, verified) in [("{3: 5}", 1), ("{3: 1}", 0)] {
        let desk = days(60);
        desk.edit(RECIPE_FILE, "{3: 3}", window);
        desk.run("verify").exits(verified).ignoring_other_stdout().ignoring_other_stderr();
        desk.run("check --accept").exits(0).prints("mini: drift: the recipe changed").ignoring_other_stdout();
        desk.ok("verify");
        desk.ok("check");
    }
}

#[test]
fn a_shortened_bans_file_is_named() {
    let desk = series().with("bans.txt", &days(1).puzzle(1, "mini").words()[0]);
    desk.ok("generate --days 1");
    desk.remove("bans.txt");
    desk.run("check")
        .exits(1)
        .prints("drift: bans.txt (it has lost lines)")
        .says("drift in 1 place")
        .ignoring_other_stdout();
}

#[test]
fn a_house_word_never_fails_a_published_day() {
    let desk = days(30);
    desk.append("words.txt", "AAD;90\nACA;90\nADC;90\nAEE;90\n");
    let before = desk.files("packs");
    desk.ok_saying("verify --today 2100-01-30", "`shortest_ladders` is");
    desk.run("check --today 2100-01-30").exits(0).prints("kept");
    desk.run("check --accept --today 2100-01-20").exits(0).prints("remade").ignoring_other_stdout();
    assert!(changed(&before, &desk.files("packs")).iter().all(|name| name.as_str() > "2100-01-20.yaml"));
    desk.ok_ignoring_stderr("verify --today 2100-01-20");
    desk.run("check --today 2100-01-20").exits(0).prints(" 0 drifted").prints("kept: ");
}

#[test]
fn accept_touches_only_the_puzzles_that_drifted() {
    let desk = days(8);
    let (day, word) = word_used_once(&desk, 8, 1..=8);
    desk.edit("clues.tsv", &format!("{word}\t"), "XYZ\t");
    let (before, ladder) = (desk.files(""), desk.puzzle(day, "ladder"));
    desk.run("check --accept").exits(0).prints("15 same, 0 kept, 1 drifted").ignoring_other_stdout();
    assert_eq!(changed(&before, &desk.files("")), [file(day)]);
    assert_eq!(desk.puzzle(day, "ladder"), ladder);
}

#[test]
fn puzzles_and_headings_follow_the_recipe_on_queued_days() {
    let extra = LADDER.replace("id: ladder", "id: extra");
    for (old, new, cause) in [
        (LADDER, &*format!("{extra}{LADDER}"), "extra: drift: the recipe has it, and the pack does not"),
        (LADDER, "", "ladder: drift: the pack has it, and the recipe does not"),
        (&format!("{MINI}{LADDER}"), &format!("{LADDER}{MINI}"), "drift: the recipe has the puzzles in another order"),
        ("title: Small", "title: Large\nauthor: The desk", "drift: the recipe's title or author changed"),
    ] {
        let (desk, anew) = (days(3), series());
        [&desk, &anew].iter().for_each(|desk| desk.edit(RECIPE_FILE, old, new));
        desk.run("check --today 2100-01-03")
            .exits(0)
            .prints(&cause.replace("drift", "kept"))
            .prints("3 kept, 0 drifted");
        desk.run("check --accept").exits(0).prints(cause).ignoring_other_stdout();
        anew.ok("generate --days 3");
        assert_eq!(desk.files("packs"), anew.files("packs"));
    }
}

#[test]
fn accept_changes_nothing_when_a_day_can_no_longer_be_made() {
    let desk = days(4);
    desk.edit(RECIPE_FILE, "steps: 3", "steps: 2");
    desk.append(RECIPE_FILE, "  - {id: ladder, kind: ladder, dates: 2100-01-03, steps: 30}\n");
    let before = desk.files("packs");
    desk.run("check").exits(1).prints("it can no longer be made").says("drift in 4 places").ignoring_other_stdout();
    desk.run("check --accept")
        .exits(1)
        .says("2100-01-03: cannot make `ladder`")
        .says("no pack was changed")
        .ignoring_other_stdout();
    assert_eq!(desk.files("packs"), before);
}
