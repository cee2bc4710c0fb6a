//! The page of the queued days, and the commands that it offers.

use super::{article, assert_shows, entry, part, review, series, visible};
use crate::common::Sandbox;

#[test]
fn the_queued_days_are_shown_with_scores_clues_and_last_runs() {
    let sandbox = series();
    let page = review(&sandbox, "--today 2100-01-01");
    assert_shows(&page, "2 queued days, 2100-01-02 to 2100-01-03");
    assert_shows(&page, "4 puzzles 0 faults 2 missing clues 2 weak entries 0 hand edits");
    assert!(!page.contains("id=\"2100-01-01"));
    let mini = article(&page, "2100-01-02.mini");
    assert_shows(mini, "fill score 60.0");
    assert_eq!(
        entry(mini, "CAB"),
        "CAB Ride with a meter 70 2100-01-01 Last in mini, 1 day earlier. \
         wordmill refill 2100-01-02 mini CAB --today 2100-01-01 wordmill ban CAB --repair --today 2100-01-01"
    );
    assert!(entry(mini, "ORE").starts_with("ORE Mine find weak 40"));
    assert!(entry(mini, "ARE").starts_with("ARE no clue 60"));
    assert_eq!(mini.matches("<rect class=\"weak\"").count(), 3);
    assert!(entry(article(&page, "2100-01-03.mini"), "CAB").contains("70 2100-01-02"));
    assert!(page.contains("<title>2100-01-03: 60.0</title><circle"));
    assert_eq!(part(&page, "Difficulty of mini", "</svg>").matches("<rect").count(), 2);
    assert_eq!(page, review(&sandbox, "--today 2100-01-01 --jobs 1"));
}

#[test]
fn with_nothing_queued_every_day_is_shown_and_a_reroll_needs_force() {
    let page = review(&series(), "--today 2100-02-01");
    assert_shows(&page, "No day is queued");
    let mini = article(&page, "2100-01-01.mini");
    assert_shows(mini, "wordmill reroll 2100-01-01 mini --force");
    assert_eq!(
        entry(mini, "CAB"),
        "CAB Ride with a meter 70 never wordmill refill 2100-01-01 mini CAB --force --today 2100-02-01"
    );
}

#[test]
fn a_seed_set_is_shown_whole_whatever_the_day() {
    let sandbox = series();
    sandbox.ok("generate --seeds 1,2 --packs set");
    let page = review(&sandbox, "--packs set --today 2100-01-01");
    assert!(page.contains(">wordmill reroll seed-2 mini --packs set<") && !page.contains("Last ran"));
    assert_eq!(page, review(&sandbox, "--packs set --today 2103-01-01"));
}

#[test]
fn a_ladders_solutions_are_listed_with_their_weak_words() {
    let page = review(&series(), "--today 2100-01-02");
    let ladder = article(&page, "2100-01-03.ladder");
    assert_shows(ladder, "2 shortest ladders");
    let list = part(ladder, "<ol", "</ol>");
    assert_eq!(list.matches("<li>").count(), 2);
    assert_eq!(visible(part(list, "<mark", "</mark>")), "DOT");
}

#[test]
fn a_long_list_of_solutions_is_capped() {
    let word = |bits: u8| (0..4).map(|bit| if bits >> bit & 1 == 1 { 'B' } else { 'A' }).collect::<String>();
    let pack = "{format: 1, seed: '1', puzzles: [{id: l, kind: ladder, difficulty: easy, start: AAAA, end: BBBB,
        steps: 4, solution: [AAAA, BAAA, BBAA, BBBA, BBBB], shortest_ladders: 24}]}";
    let sandbox = Sandbox::new()
        .with("wordmill.yaml", "puzzles: [{id: l, kind: ladder, letters: 4, steps: 4, dictionaries: [rungs.txt]}]")
        .with("rungs.txt", (0..16).map(word).collect::<Vec<_>>().join("\n"))
        .with("packs/seed-1.yaml", pack);
    let page = review(&sandbox, "");
    assert_shows(&page, "The first 20 of 24 shortest ladders");
    assert_eq!(part(&page, "<ol", "</ol>").matches("<li>").count(), 20);
}

#[test]
fn hand_edits_and_rerolls_are_marked_and_no_ban_is_offered_with_force() {
    let sandbox = series();
    sandbox.edit("packs/2100-01-03.yaml", "Mine find", "Rock");
    sandbox.edit("packs/2100-01-02.yaml", "take: 0", "take: 2");
    let page = review(&sandbox, "--today 2100-01-01");
    let (rerolled, edited) = (article(&page, "2100-01-02.mini"), article(&page, "2100-01-03.mini"));
    assert_shows(edited, "edited by hand");
    assert_shows(edited, "wordmill reroll 2100-01-03 mini --force");
    assert!(entry(edited, "ORE").contains("edited") && !entry(edited, "CAB").contains("edited"));
    assert_shows(rerolled, "rerolled 2 times");
    assert!(rerolled.contains(">wordmill reroll 2100-01-02 mini --today 2100-01-01<"));
    assert!(entry(edited, "CAB").ends_with("wordmill ban CAB --repair --today 2100-01-01"));
    assert!(
        entry(article(&page, "2100-01-02.ladder"), "COT").ends_with("wordmill ban COT --repair --today 2100-01-01")
    );
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_a_shell_as_it_stands() {
    let (sandbox, recipe, packs) = (series(), "it's a $recipe.yaml", "-p;&<acks>");
    std::fs::rename(sandbox.path("wordmill.yaml"), sandbox.path(recipe)).unwrap();
    std::fs::rename(sandbox.path("packs"), sandbox.path(packs)).unwrap();
    let mut command = sandbox.command("review --to page.html --today 2100-02-01 --recipe");
    command.args([recipe, &format!("--packs={packs}")]);
    crate::common::Ran::of(command, "").exits(0).prints("wrote page.html");
    let line = visible(part(&sandbox.read("page.html"), "wordmill reroll 2100-01-02 mini", "</code>"));
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(sandbox.path("")).env("BINARY", env!("CARGO_BIN_EXE_wordmill"));
    shell.args(["-c", &format!("wordmill() {{ \"$BINARY\" \"$@\"; }}; {line}")]);
    crate::common::Ran::of(shell, "").exits(0).prints("2100-01-02 mini: rerolled");
}

#[test]
fn what_verify_fails_is_a_fault_on_the_page() {
    let sandbox = series();
    sandbox.write("bans.txt", "COW\n");
    sandbox.edit("packs/2100-01-03.yaml", "    grid:\n", "    grid:\n      - \"TOOLONG\"\n");
    let page = review(&sandbox, "--today 2100-01-01");
    assert_shows(article(&page, "2100-01-02.mini"), "Fault: COW is banned");
    assert_shows(article(&page, "2100-01-03.mini"), "Fault: row 2 is not as wide");
}

#[test]
fn gaps_weak_entries_approvals_themes_and_circles_are_shown() {
    let sandbox = series();
    std::fs::remove_file(sandbox.path("packs/2100-01-02.yaml")).unwrap();
    sandbox.edit("packs/2100-01-03.yaml", "    across:", "    circles: [[1, 1]]\n    title: Round\n    across:");
    sandbox.edit("packs/2100-01-03.yaml", "    across:", "    theme: {entries: [CAB]}\n    across:");
    sandbox.ok("approve 2100-01-03 mini");
    let page = review(&sandbox, "--today 2099-12-31");
    assert_shows(&page, "1 fault");
    assert_shows(&page, "There is no pack for 2100-01-02.");
    assert_shows(part(&page, "<nav class=\"weakest", "</nav>"), "ORE 40 Fri Jan 1, mini ORE 40 Sun Jan 3, mini");
    assert!(page.contains("href=\"#2100-01-03.mini.ORE\"") && page.contains("id=\"2100-01-03.mini.ORE\""));
    let mini = article(&page, "2100-01-03.mini");
    assert_shows(mini, "approved");
    assert_shows(mini, "Title: Round");
    assert_eq!(mini.matches("<circle").count(), 1);
    assert_eq!(mini.matches("<rect class=\"theme\"").count(), 3);
}
