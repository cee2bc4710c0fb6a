//! Theme entries and prefilled entries.

use crate::common::Sandbox;
use crate::series::desk::{Desk, MINI, RECIPE_FILE, series_of, strings};

/// ACA and ADC are in neither the word list nor the clue file.
fn themed(dates: &str, theme: &str) -> Sandbox {
    series_of(&[
        MINI,
        &format!("  - {{id: mini, kind: crossword, dates: [{dates}], require_clues: true, theme: [{theme}]}}\n"),
    ])
}

#[test]
fn a_theme_stands_in_symmetric_rows_with_the_user_s_clues() {
    let desk = themed("2100-01-02", "aca, A DC");
    desk.append("clues.tsv", "ACA\tOur first theme clue\n");
    let ran = desk.run("generate --days 3").exits(0).prints("wrote 3 packs");
    assert_eq!(ran.stderr.lines().count(), 1);
    ran.says("warning: 2100-01-02 mini: ADC has no clue");
    let puzzle = desk.puzzle(2, "mini");
    let mut rows = [puzzle.grid[0].as_str(), puzzle.grid[2].as_str()];
    rows.sort_unstable();
    assert_eq!(rows, ["ACA", "ADC"]);
    assert!(puzzle.entries().any(|entry| entry.clue.as_deref() == Some("Our first theme clue")));
    desk.run("verify").exits(0).says("ADC has no clue").prints("verified 3 packs");
    desk.ok("check --strict");
    desk.run("reroll 2100-01-02").exits(0).says("ADC has no clue").prints("mini: rerolled");
    assert!(desk.puzzle(2, "mini").grid.contains(&"ACA".to_owned()));
}

#[test]
fn theme_entries_are_exempt_from_freshness_and_scores() {
    let desk = themed("2100-01-01, 2100-01-02, 2100-01-03", "ABC, CDE");
    desk.edit("words.txt", "CDE", "CDE;1");
    desk.ok("generate --days 4");
    assert_eq!(desk.puzzle(1, "mini").shared_with(&desk.puzzle(2, "mini")), ["ABC", "CDE"]);
    desk.ok("verify");
}

#[test]
fn prefilled_entries_are_exempt_too_but_never_from_blocks() {
    let desk = series_of(&[&MINI.replace("grids: grids", "require_clues: true, grids: own.txt")])
        .with("own.txt", "ACA\n.#.\n...\n");
    desk.run("generate --days 3").exits(0).says("ACA has no clue").prints("wrote 3 packs");
    desk.ok_saying("verify", "ACA has no clue");
    desk.write("blocks.txt", "aca\n");
    desk.run("verify").exits(1).prints("ACA is blocked").says("ACA has no clue").says("found 3 faults");
    desk.run("generate --days 4").exits(1).says("2100-01-04: cannot make `mini`").says("ACA");
}

#[test]
fn a_template_is_made_when_none_has_slots_for_the_theme() {
    let desk = themed("2100-01-01", "ABCD, DDBA").with("five.txt", ".....\n".repeat(5));
    desk.write("words.txt", (3..=5).flat_map(|length| strings("ABCD", length)).collect::<Vec<_>>().join("\n"));
    desk.edit(RECIPE_FILE, "require_clues: true", "grids: five.txt");
    desk.ok_saying("generate --days 1", "has no clue");
    let puzzle = desk.puzzle(1, "mini");
    let (cells, row) = (puzzle.grid.concat(), |entry: &str| {
        puzzle.grid.iter().position(|row| row.split('#').any(|run| run == entry)).unwrap()
    });
    assert_eq!(puzzle.template, "made/5x5");
    assert_eq!(row("ABCD") + row("DDBA"), 4);
    assert!(cells.chars().zip(cells.chars().rev()).all(|(a, b)| (a == '#') == (b == '#')), "{cells}");
    desk.ok_saying("verify", "no clue");
    desk.ok("check --strict");
}

#[test]
fn an_impossible_theme_says_why_and_the_days_before_stay() {
    for (theme, reason) in [
        ("ABCDE, EDCBA", "is longer than the grid's 3 columns"),
        ("ABC, DE", "cannot be symmetric"),
        ("ABC, ABC", "has ABC twice"),
        ("ABC, ZZZ", "has the blocked word ZZZ"),
        ("ABC, EEE", "EEE is banned"),
    ] {
        let desk = themed("2100-01-02", theme).with("bans.txt", "eee\n");
        desk.run("generate").exits(1).says("2100-01-02: cannot make `mini`").says(reason);
        assert_eq!(desk.files("packs").len(), 1);
    }
}

#[test]
fn a_theme_added_to_a_queued_day_is_drift() {
    let desk = series_of(&[MINI]);
    desk.ok("generate --days 4");
    desk.append(RECIPE_FILE, "  - {id: mini, kind: crossword, dates: 2100-01-02, theme: [ACA, ADC]}\n");
    desk.run("verify")
        .exits(1)
        .prints("the theme entry ACA is not among its Across entries")
        .prints("the theme entry ADC")
        .says("found 2 faults");
    let ran = desk
        .run("check --accept")
        .exits(0)
        .prints("2100-01-02 mini: drift: the recipe changed")
        .prints("1 drifted")
        .says("ADC has no clue")
        .ignoring_other_stdout();
    ran.says("ACA has no clue");
    assert!(desk.puzzle(2, "mini").grid.contains(&"ACA".to_owned()));
    desk.ok_saying("verify", "has no clue");
    desk.ok("check");
}

#[test]
fn a_theme_entry_cannot_hide_a_blocked_word_by_dropping_its_spaces() {
    let desk = themed("2100-01-01", "ZZZAB");
    desk.append("words.txt", "ZZZ AB\n");
    desk.run("generate").exits(1).says("the theme entry ZZZAB has the blocked word ZZZ");
}

#[test]
fn an_unlisted_entry_fails_once_the_recipe_no_longer_gives_it() {
    let desk = themed("2100-01-01", "ACA, ADC");
    desk.ok_saying("generate --days 1", "has no clue");
    desk.edit("wordmill.yaml", "ACA, ADC", "");
    desk.run("verify").exits(1).prints("ACA is not in the word lists").says("found").ignoring_other_stdout();
}
