//! The flags, defaults and exit codes of `generate`.

use crate::common::Sandbox;
use crate::series::desk::{Desk, RECIPE_FILE, changed, date, days, file, series, six};

#[track_caller]
fn assert_has_days(desk: &Sandbox, wanted: impl IntoIterator<Item = usize>) {
    let names: Vec<String> = desk.files("packs").into_keys().collect();
    assert_eq!(names, wanted.into_iter().map(|day| date(day) + ".yaml").collect::<Vec<_>>());
}

#[test]
fn each_way_of_giving_the_last_day() {
    for (flags, wanted) in [
        ("", 1..=7),
        ("--today 2100-01-04", 1..=10),
        ("--days 3 --today 2100-01-20", 1..=3),
        ("--until 2100-01-05", 1..=5),
        ("--ahead 2 --today 2100-01-04", 1..=6),
        ("--ahead 0 --today 2100-01-01", 1..=1),
        ("--start 2100-01-04 --days 2", 4..=5),
    ] {
        let desk = series();
        desk.run(&format!("generate {flags}")).exits(0).prints("wrote ");
        assert_has_days(&desk, wanted);
    }
}

#[test]
fn it_reports_what_it_wrote_and_never_overwrites() {
    let desk = series();
    desk.run("generate --days 2").exits(0).prints_only("wrote 2 packs to packs (2100-01-01 to 2100-01-02)\n");
    let before = desk.files("packs");
    desk.unlist(&desk.puzzle(2, "mini").words()[0]);
    assert_eq!(desk.ok("generate --days 2"), "no pack is missing from packs; 2 existed already\n");
    assert_eq!(desk.ok("generate --days 3"), "wrote 1 pack to packs (2100-01-03); 2 existed already\n");
    assert_eq!(changed(&before, &desk.files("packs")), ["2100-01-03.yaml"]);
}

#[test]
fn the_packs_supply_a_seed_and_a_start_that_nothing_else_gives() {
    let desk = series();
    desk.edit(RECIPE_FILE, "seed: s1\nstart: 2100-01-01\n", "");
    let unset = desk.copy();
    desk.ok("generate --seed s1 --start 2100-01-01 --days 2");
    desk.ok("generate --days 5 --today 2100-03-01");
    assert_eq!(desk.files("packs"), days(5).files("packs"));

    unset.ok("generate --today 2100-01-10");
    assert_has_days(&unset, 10..=16);
    assert_eq!(unset.pack(&file(10)).seed, "wordmill");
}

#[test]
fn today_is_the_clock_in_the_recipe_s_zone() {
    // At any instant, at least one of these two has another date than UTC.
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"] {
        let desk = series();
        desk.edit(RECIPE_FILE, "start: 2100-01-01", &format!("timezone: {zone}"));
        let today = || jiff::Timestamp::now().in_tz(zone).unwrap().date().to_string();
        let (before, written, after) = (today(), desk.ok("generate --days 1"), today());
        assert!(written.contains(&before) || written.contains(&after), "{written}");
    }
}

#[test]
fn packs_lie_beside_the_recipe_unless_a_folder_is_named() {
    let desk = series()
        .files("")
        .into_iter()
        .fold(Sandbox::new(), |desk, (name, bytes)| desk.with(&format!("sub/{name}"), bytes));
    desk.ok("generate --recipe sub/wordmill.yaml --days 1");
    desk.ok("generate --recipe sub/wordmill.yaml --days 1 --packs out/here");
    assert_eq!(desk.read("sub/packs/2100-01-01.yaml"), desk.read("out/here/2100-01-01.yaml"));
    desk.ok("ban aaa --recipe sub/wordmill.yaml --packs out/here");
    assert_eq!(desk.read("sub/bans.txt"), "AAA\n");
    assert!(!desk.path("packs").exists());
}

#[test]
fn a_bad_request_is_refused_before_anything_is_written() {
    let desk = series();
    for (flags, cause) in [
        ("--days 2 --until 2100-01-05", "cannot be used with"),
        ("--days 2 --ahead 1", "cannot be used with"),
        ("--seeds 1..2 --seed 3", "cannot be used with"),
        ("--seeds 1..2 --days 3", "cannot be used with"),
        ("--until 2099-12-31", "before the start"),
        ("--days 36601", "36,600"),
        ("--ahead 18446744073709551615", "36,600"),
        ("--start 9999-12-30 --days 3", "end of the calendar"),
        ("--start 2100-02-29", "there is no day"),
        ("--seeds 1..100001", "100,000"),
        ("--seeds ../up", "file name"),
        ("--seeds 5..1", "is empty"),
        ("--jobs 0", "--jobs"),
        ("--recipe absent.yaml", "absent.yaml"),
    ] {
        desk.run(&format!("generate {flags}")).exits(2).says(cause);
    }
    assert!(!desk.path("packs").exists());
}

#[test]
fn a_folder_has_one_seed() {
    let desk = days(2);
    desk.run("generate --seed other").exits(2).says("2100-01-02.yaml was made with another seed");
    desk.edit(RECIPE_FILE, "seed: s1", "seed: other");
    desk.run("generate").exits(2).says("another seed");
    desk.run("check --accept").exits(2).says("another seed");
    desk.run("check --seed s1").exits(0).prints("4 same");
    assert_has_days(&desk, 1..=2);
}

#[test]
fn a_pinned_revision_that_this_release_lacks_stops_all_making() {
    let desk = days(2);
    desk.edit(RECIPE_FILE, "generator: 1", "generator: 9999");
    let before = desk.files("");
    for command in ["generate", "check", "check --accept", "reroll 2100-01-02", "ban aaa"] {
        desk.run(command).exits(2).says("there is no generator revision 9999");
    }
    assert_eq!(desk.files(""), before);
    desk.ok("verify");
    desk.ok("show 2100-01-01");
}

#[test]
fn a_day_that_is_proved_impossible_exits_1() {
    let desk = six("").with("words.txt", "BAT\nARE\nTEN\n");
    desk.run("generate").exits(1).says("2100-01-01: cannot make `mini`").says("template open");
    let desk = six("").with("blocks.txt", "bed\n");
    desk.run("generate").exits(1).says("cannot make `mini`");
    assert_has_days(&desk, []);
}

#[test]
fn a_ladder_whose_par_a_rare_word_would_beat_is_never_offered() {
    let desk = series().with("words.txt", "CAT;60\nBAT;60\nBAG;60\nBOG;60\nDOG;60\nCOT;20\nCOG;20\n");
    desk.write(RECIPE_FILE, "puzzles: [{id: ladder, kind: ladder, dictionaries: words.txt, letters: 3, steps: 4}]");
    desk.run("generate --start 2100-01-01")
        .exits(1)
        .says("cannot make `ladder`")
        .says("the longest that exists has 3 steps")
        .says("uses revision 1");
}

#[test]
fn a_deleted_file_is_restored_exactly() {
    let desk = days(12);
    let before = desk.files("packs");
    for gone in [vec![1], vec![6], vec![12], vec![3, 4, 5, 9]] {
        gone.iter().for_each(|&day| desk.remove(&file(day)));
        desk.ok("generate --days 12");
        assert_eq!(desk.files("packs"), before);
    }
}

#[test]
fn moving_the_start_archives_the_packs_before_it() {
    let desk = days(12);
    desk.edit(RECIPE_FILE, "start: 2100-01-01", "start: 2100-01-07");
    (1..=6).for_each(|day| desk.remove(&file(day)));
    desk.ok("generate --until 2100-01-14");
    assert_has_days(&desk, 7..=14);
    assert_eq!(desk.read(&file(14)), days(14).read(&file(14)));
    desk.ok("verify --today 2100-01-08 --ahead 6");
    desk.run("check").exits(0).prints(" 0 drifted").prints("kept: the days that it avoided");
}
