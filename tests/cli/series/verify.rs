//! `verify`, on a pack that is written by hand.

use crate::common::{PACK, SIX, Sandbox};
use crate::series::desk::{Desk, RECIPE_FILE, days, file, series, six};

/// A series in which `PACK` is sound.
pub fn written() -> Sandbox {
    let desk =
        six(", require_clues: true, fresh: {3: 2}").with("rungs.txt", "CAT\nBAT\nBAG\nBOG\nDOG\n").with(&file(1), PACK);
    desk.append(
        RECIPE_FILE,
        "  - {id: ladder, kind: ladder, dictionaries: rungs.txt, letters: 3, steps: 4, fresh: 3}\n",
    );
    desk
}

#[test]
fn a_sound_pack_passes_in_silence() {
    written().run("verify").exits(0).prints_only("verified 1 pack\n");
}

#[test]
fn a_fault_of_structure_fails_even_on_a_published_day() {
    let square = [("CAB", "BAT"), ("ORE", "ARE"), ("WED", "TEN"), ("COW", "BAT"), ("BED", "TEN")];
    let two_letters = [("\"BAT\", \"BAG\", \"BOG\"", "\"COT\""), ("steps: 4", "steps: 2")];
    let cases: [(&[(&str, &str)], &str); 10] = [
        (&[("- \"ORE\"", "- \"OWE\"")], "mini: 4-Across is ORE, but the grid has OWE"),
        (&[("answer: \"BED\"", "answer: \"BAD\"")], "mini: 3-Down is BAD, but the grid has BED"),
        (&[("number: 4", "number: 2")], "ORE has the number 2, but the grid numbers it 4-Across"),
        (&square, "mini: BAT occurs twice"),
        (&[("- \"ORE\"", "- \"O.E\"")], "neither a letter nor `#`"),
        (&[("- \"ORE\"", "- \"ORES\"")], "2100-01-01 mini: "),
        (&[("      - {number: 2, answer: \"ARE\", clue: \"Exist\"}\n", "")], "3 Down slots, but the list has 2"),
        (&two_letters, "ladder: COT to DOG does not change exactly one letter"),
        (&[("steps: 4", "steps: 3")], "`steps` is 3, but the solution has 4"),
        (&[("end: \"DOG\"", "end: \"BOG\"")], "does not lead from CAT to BOG"),
    ];
    for (edits, fault) in cases {
        let desk =
            written().with(&file(1), edits.iter().fold(PACK.to_owned(), |pack, (old, new)| pack.replace(old, new)));
        desk.run("verify").exits(1).prints(fault).says("error: found").ignoring_other_stdout();
        desk.run("verify --today 2100-01-01").exits(1).prints(fault).says("error: found").ignoring_other_stdout();
    }
}

#[test]
fn what_depends_on_the_inputs_fails_when_queued_and_warns_when_published() {
    let ladder = "CAT\nBAT\nBAG\nBOG\nDOG\n";
    let cases = [
        ("blocks.txt", "bed\n".to_owned(), "3-Down BED is blocked"),
        ("blocks.txt", "bog\n".into(), "the rung BOG is blocked"),
        ("bans.txt", "ore\n".into(), "mini: ORE is banned"),
        ("bans.txt", "bag\n".into(), "ladder: BAG is banned"),
        ("words.txt", SIX.replace("WED\n", ""), "5-Across WED is not in the word lists"),
        ("words.txt", SIX.replace("WED", "WED;45"), "WED scores 45, and `min_score` is 50"),
        ("rungs.txt", ladder.replace("BAG\n", ""), "the rung BAG is not in the word lists"),
        ("rungs.txt", ladder.replace("BAG", "BAG;20"), "the rung BAG scores 20"),
        ("rungs.txt", format!("{ladder}COT;20\nCOG;20\n"), "the par of 4 can be beaten: CAT to DOG takes 3 steps"),
        ("rungs.txt", format!("{ladder}BOT;20\n"), "`shortest_ladders` is 1, but the word lists give 2"),
        (&file(1), PACK.replace("\"Taxi\"", "null"), "1-Across CAB has no clue, against `require_clues`"),
        (&file(1), PACK[..PACK.find("  - id: \"ladder\"").unwrap()].to_owned(), "lacks the recipe's puzzle `ladder`"),
    ];
    for (name, text, fault) in cases {
        let desk = written().with(name, text);
        desk.run("verify --today 2099-12-31").exits(1).prints(fault).says("error: found").ignoring_other_stderr();
        desk.run("verify --today 2100-01-01")
            .exits(0)
            .says("warning: 2100-01-01")
            .says(fault)
            .prints("verified 1 pack")
            .ignoring_other_stderr();
    }
}

#[test]
fn the_command_that_is_offered_for_a_word_banned_by_hand_cures_it() {
    let desk = series();
    desk.ok("generate --days 2 --packs queue");
    let pack: serde_json::Value = serde_yaml::from_str(&desk.read("queue/2100-01-02.yaml")).unwrap();
    let bans = format!("{}\n", pack["puzzles"][1]["start"].as_str().unwrap().to_lowercase());
    desk.write("bans.txt", &bans);
    let ran = desk.run("verify --packs queue").exits(1).prints("is banned").says("help: run `wordmill ban ");
    desk.ok(ran.stderr.split('`').nth(1).unwrap().trim_start_matches("wordmill"));
    desk.ok("verify --packs queue");
    assert_eq!(desk.read("bans.txt"), bans);
}

#[test]
fn glue_is_counted() {
    let desk = written().with("words.txt", SIX.replace("WED", "WED;40"));
    desk.edit(RECIPE_FILE, "require_clues", "max_glue: 1, require_clues");
    desk.ok("verify");
    desk.edit("words.txt", "ORE", "ORE;49");
    desk.run("verify").exits(1).prints("ORE, WED score under `min_score`, and `max_glue` is 1").says("found 1 fault");
}

#[test]
fn a_repeat_is_found_up_to_the_last_day_of_its_window() {
    let repeated_on = |day: usize| written().with(&file(day), PACK.replace("2100-01-01", &format!("2100-01-0{day}")));
    let ran = repeated_on(3)
        .run("verify")
        .exits(1)
        .prints("2100-01-03 mini: it shares its grid with 2100-01-01")
        .prints("it shares CAT, DOG")
        .says("found 4 faults");
    ran.prints("2100-01-01 mini: it shares its grid with 2100-01-03");
    let ran = repeated_on(4)
        .run("verify")
        .exits(1)
        .prints("2100-01-04 ladder: it shares CAT, DOG with 2100-01-01")
        .prints("2100-01-01 ladder: it shares")
        .says("found 2 faults");
    assert!(!ran.stdout.contains("mini"));
    repeated_on(5).ok("verify");
    repeated_on(3)
        .run("verify --today 2100-01-02")
        .exits(1)
        .says("warning: 2100-01-01 mini")
        .says("warning: 2100-01-01 ladder")
        .says("found 2 faults")
        .prints("2100-01-03 mini")
        .prints("2100-01-03 ladder");
    repeated_on(3)
        .run("verify --today 2100-01-03")
        .exits(0)
        .says("against the rule `fresh`")
        .prints("verified 2 packs");
}

#[test]
fn a_pack_of_another_seed_fails() {
    let desk = days(2);
    desk.edit(&file(2), "seed: \"s1\"", "seed: \"s2\"");
    desk.run("verify")
        .exits(1)
        .prints("2100-01-02: it is not of the same series and seed as 2100-01-01")
        .says("found 1 fault");
}

#[test]
fn without_packs_there_is_nothing_to_answer() {
    let desk = series();
    for command in ["verify", "verify --ahead 3", "check", "check --accept", "reroll 2100-01-01"] {
        desk.run(command).exits(2).says("there are no packs in packs");
    }
    assert!(!desk.path("packs").exists());
}

#[test]
fn ahead_names_every_missing_day() {
    let desk = series();
    desk.edit(RECIPE_FILE, "2100-01-01", "2026-01-01");
    desk.ok("generate --days 10");
    desk.ok("verify --today 2026-01-05 --ahead 5");
    desk.remove("packs/2026-01-06.yaml");
    desk.ok("verify --today 2026-01-05");
    desk.ok("verify --today 2026-01-05 --ahead 0");
    let ran = desk.run("verify --today 2026-01-05 --ahead 13").exits(1).says("wordmill generate --ahead 13");
    let missing = [6].into_iter().chain(11..=18).map(|day| format!("2026-01-{day:02}: missing\n"));
    ran.prints_only(&missing.collect::<String>());
    desk.run("verify --today 2026-01-05 --ahead 360")
        .exits(1)
        .prints("2026-01-11 to 2026-12-31: missing")
        .prints("2026-01-06: missing")
        .says("no pack for 356 days");
    desk.run("verify --ahead 36601").exits(2).says("36,600");
}
