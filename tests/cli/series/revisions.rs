//! Which generator revision a command uses, and raising it in mid-series.

use crate::common::Sandbox;
use crate::series::desk::{Desk, LADDER, MINI, RECIPE_FILE, changed, date, days, file, series, series_of};

const BUILTIN_LADDER: &str = "puzzles: [{id: ladder, kind: ladder, letters: 4, steps: 4}]\n";

fn revision(desk: &Sandbox, day: usize, id: &str) -> u64 {
    desk.puzzle(day, id).provenance["generator"].as_u64().unwrap()
}

#[test]
fn init_writes_the_latest() {
    let desk = Sandbox::new();
    desk.ok("init");
    assert!(desk.read(RECIPE_FILE).contains("\ngenerator: 2\n"));
}

#[test]
fn a_recipe_without_one_gets_the_first_and_a_note() {
    let desk = series();
    desk.edit(RECIPE_FILE, "generator: 1\n", "");
    let note = "note: the recipe has no `generator`, so it uses revision 1; the latest is 2\n";
    desk.run("generate --days 2").prints("wrote 2 packs").says_only(note);
    assert_eq!(desk.files("packs"), days(2).files("packs"));
}

#[test]
fn without_a_recipe_a_folder_keeps_its_own_and_an_empty_one_gets_the_latest() {
    for number in [1, 2] {
        let desk = Sandbox::new().with("first.yaml", format!("generator: {number}\n{BUILTIN_LADDER}"));
        desk.ok("generate --recipe first.yaml --start 2100-01-01 --days 1");
        desk.ok("generate --days 2");
        assert_eq!(revision(&desk, 2, "daily"), number);
    }
    let desk = Sandbox::new();
    desk.ok("generate --start 2100-01-01 --days 1");
    assert_eq!(revision(&desk, 1, "daily"), 2);
}

#[test]
fn a_newer_key_under_the_first_says_what_to_set() {
    for keys in
        ["design: {size: 5}", "themes: builtin", "difficulty: easy", "pool: a", "fresh_clues: 9", "dates: 12-25"]
    {
        let desk = series_of(&[MINI, &format!("  - {{id: other, kind: crossword, {keys}}}\n")]);
        desk.run("generate").exits(2).says("line 8: ").says("needs generator revision 2").says("set `generator: 2`");
    }
}

#[test]
fn the_commands_on_one_puzzle_take_the_latest_unless_told() {
    let desk = Sandbox::new();
    assert_eq!(desk.ok("ladder stat star"), "STAT STAR\n");
    desk.run("ladder stat star --generator 1").exits(2).says("STAT is not in the word list");
    assert!(
        !desk.ok("grids list").contains("mini/squares") && desk.ok("grids list --generator 1").contains("mini/squares")
    );
    assert_eq!(desk.ok("fill builtin:mini/squares").lines().count(), 5);
    for command in ["fill builtin:mini/open", "ladder cat dog", "words cat", "grids list"] {
        desk.run(&format!("{command} --generator 3")).exits(2).says("there is no generator revision 3").says("help:");
    }
}

#[test]
fn raising_it_keeps_the_published_and_edited_puzzles() {
    let desk = series_of(&[&MINI.replace("{3: 3}", "{3: 1, 4: 9}"), LADDER]);
    desk.ok("generate --days 5");
    desk.edit_clue(4, "Mine");
    desk.edit(RECIPE_FILE, "generator: 1", "generator: 2");
    let (before, edited) = (desk.files("packs"), desk.puzzle(4, "mini"));
    let today = date(2);
    let checked = desk.run(&format!("check --today {today}")).exits(1).says("drift in").says("help:");
    checked.prints("drift: the generator revision (from 1 to 2) changed").ignoring_other_stdout();
    desk.ok(&format!("check --accept --today {today}"));
    assert!(changed(&before, &desk.files("packs")).iter().all(|name| *name > format!("{today}.yaml")));
    assert_eq!(desk.puzzle(4, "mini"), edited);
    desk.ok(&format!("generate --days 7 --today {today}"));
    assert_eq!(revision(&desk, 7, "mini"), 2);
    desk.ok(&format!("check --today {today}"));
    assert_eq!(desk.ok(&format!("verify --today {today}")), "verified 7 packs\n");
}

#[test]
fn a_puzzle_is_verified_with_the_words_of_its_own_revision() {
    let desk = Sandbox::new().with(RECIPE_FILE, format!("generator: 1\n{BUILTIN_LADDER}"));
    desk.ok("generate --seeds 1..40");
    desk.edit(RECIPE_FILE, "generator: 1", "generator: 2");
    assert_eq!(desk.ok("verify"), "verified 40 packs\n");
    desk.edit(RECIPE_FILE, "letters: 4", "pairs: builtin");
    assert_eq!(desk.ok("verify"), "verified 40 packs\n");
    desk.edit(RECIPE_FILE, "pairs: builtin", "letters: 4");
    for (name, bytes) in desk.files("packs") {
        desk.write(&format!("packs/{name}"), String::from_utf8(bytes).unwrap().replace("generator: 1", "generator: 2"));
    }
    desk.run("verify").exits(1).prints("`shortest_ladders` is").says("found").ignoring_other_stdout();
}

#[test]
fn credits_work_under_the_first_and_raise_only_that_packs_format() {
    let desk = series_of(&[MINI, LADDER, "  - {id: mini, kind: crossword, dates: 2100-01-02, title: Two, note: Hi}\n"]);
    desk.ok("generate --days 2");
    assert!(desk.read(&file(1)).starts_with("format: 1\n") && desk.read(&file(2)).starts_with("format: 2\n"));
    assert!(desk.read(&file(2)).contains("    title: \"Two\"\n    note: \"Hi\"\n"));
    assert_eq!(desk.puzzle(2, "mini").grid, days(2).puzzle(2, "mini").grid);
    desk.edit(&file(2), "title: \"Two\"", "title: \"Mine\"");
    desk.run("check").exits(0).prints("2100-01-02 mini: kept: it was edited by hand").prints("1 kept");
    desk.run("reroll 2100-01-02 mini").exits(2).says("edited by hand").says("help:");
}

#[test]
fn a_change_of_format_or_heading_keeps_the_comments() {
    let desk = days(1);
    desk.edit_clue(1, "Mine");
    desk.edit(&file(1), "\"Mine\"}", "\"Mine\"}  # checked");
    desk.edit(&file(1), "format: 1\n", "# Read on Monday\nformat: 1\n");
    let before = desk.read(&file(1));
    desk.edit(RECIPE_FILE, "fresh: 5}", "fresh: 5, title: Climb}");
    desk.append(RECIPE_FILE, "author: The desk\n");
    desk.ok("check --accept");
    let after = desk.read(&file(1));
    assert!(after.starts_with("# Read on Monday\nformat: 2\n") && after.contains("title: \"Climb\""), "{after}");
    let lost = before.lines().filter(|line| !after.contains(line) && !line.contains("provenance"));
    assert_eq!(lost.collect::<Vec<_>>(), ["format: 1"]);
}
