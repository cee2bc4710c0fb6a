//! `wordmill review`.

use crate::common::{OPEN_3X3, Sandbox};

const SEED: &str = "k3f9x2";
const RECIPE: &str = "generator: 1
title: The Daily Pack
seed: k3f9x2
start: 2027-01-01
blocklists: []
puzzles:
  - {id: mini, kind: crossword, grids: grid.txt, dictionaries: [words.txt], clues: [clues.tsv], max_glue: 1}
  - {id: ladder, kind: ladder, letters: 3, steps: 3, dictionaries: [rungs.txt]}
";
const CLUES: &str = "CAB\tRide with a meter\nORE\tMine find\nWED\tMarry\nCOW\tDairy animal\nBED\tPlace to sleep\n";

/// Three days, each of the same six entries and of a ladder between CAT and DOG.
fn series() -> Sandbox {
    let sandbox = Sandbox::new()
        .with("wordmill.yaml", RECIPE)
        .with("grid.txt", OPEN_3X3)
        .with("words.txt", "CAB;70\nORE;40\nWED;60\nCOW;70\nARE;60\nBED;60\n")
        .with("clues.tsv", CLUES)
        .with("rungs.txt", "CAT;70\nCOT;70\nCOG;70\nDOT;20\nDOG;70\n");
    sandbox.ok("generate --days 3 --today 2026-12-01");
    sandbox
}

/// The page, which must hold no seed and nothing that loads or runs.
fn review(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.run(&format!("review --to page.html {flags}")).exits(0).prints("wrote page.html").ignoring_other_stderr();
    let page = sandbox.read("page.html");
    for unwanted in [SEED, "<script", "<img", "src=", "url(", "@import", "http:", "https:"] {
        assert!(!page.contains(unwanted), "the page has {unwanted}");
    }
    page
}

/// The HTML from `start` up to `end`.
#[track_caller]
fn part<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    let rest = &html[html.find(start).unwrap_or_else(|| panic!("{start} is not in {html}"))..];
    &rest[..rest.find(end).unwrap()]
}

fn article<'a>(page: &'a str, anchor: &str) -> &'a str {
    part(page, &format!("<article id=\"{anchor}\""), "</article>")
}

/// What a reader sees of some HTML.
fn visible(html: &str) -> String {
    let text: Vec<&str> = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&amp;", "&")];
    let text = entities.iter().fold(text.join(" "), |text, (entity, c)| text.replace(entity, c));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn entry(article: &str, answer: &str) -> String {
    visible(part(article, &format!("<b>{answer}</b>"), "</details>"))
}

#[track_caller]
fn assert_shows(html: &str, text: &str) {
    assert!(visible(html).contains(text), "{text:?} is not in {}", visible(html));
}

/// Copies the packs to `old`.
fn snapshot(sandbox: &Sandbox) {
    sandbox.files("packs").iter().for_each(|(name, bytes)| sandbox.write(&format!("old/{name}"), bytes));
}

#[test]
fn the_queued_days_are_shown_with_scores_clues_and_last_runs() {
    let sandbox = series();
    let page = review(&sandbox, "--today 2027-01-01");
    assert_shows(&page, "2 queued days, 2027-01-02 to 2027-01-03");
    assert_shows(&page, "4 puzzles 0 faults 2 missing clues 2 weak entries 0 hand edits");
    assert!(!page.contains("id=\"2027-01-01"));
    let mini = article(&page, "2027-01-02.mini");
    assert_shows(mini, "fill score 60.0");
    assert_eq!(
        entry(mini, "CAB"),
        "CAB Ride with a meter 70 2027-01-01 Last in mini, 1 day earlier. \
         wordmill refill 2027-01-02 mini CAB --today 2027-01-01 wordmill ban CAB --today 2027-01-01"
    );
    assert!(entry(mini, "ORE").starts_with("ORE Mine find weak 40"));
    assert!(entry(mini, "ARE").starts_with("ARE no clue 60"));
    assert_eq!(mini.matches("<rect class=\"weak\"").count(), 3);
    assert!(entry(article(&page, "2027-01-03.mini"), "CAB").contains("70 2027-01-02"));
    assert!(page.contains("<title>2027-01-03: 60.0</title><circle"));
    assert_eq!(part(&page, "Difficulty of mini", "</svg>").matches("<rect").count(), 2);
    assert_eq!(page, review(&sandbox, "--today 2027-01-01 --jobs 1"));
}

#[test]
fn with_nothing_queued_every_day_is_shown_and_a_reroll_needs_force() {
    let page = review(&series(), "--today 2027-02-01");
    assert_shows(&page, "No day is queued");
    let mini = article(&page, "2027-01-01.mini");
    assert_shows(mini, "wordmill reroll 2027-01-01 mini --force");
    assert_eq!(
        entry(mini, "CAB"),
        "CAB Ride with a meter 70 never wordmill refill 2027-01-01 mini CAB --force --today 2027-02-01"
    );
}

#[test]
fn a_seed_set_is_shown_whole_whatever_the_day() {
    let sandbox = series();
    sandbox.ok("generate --seeds 1,2 --packs set");
    let page = review(&sandbox, "--packs set --today 2027-01-01");
    assert!(page.contains(">wordmill reroll seed-2 mini --packs set<") && !page.contains("Last ran"));
    assert_eq!(page, review(&sandbox, "--packs set --today 2030-01-01"));
}

#[test]
fn a_ladders_solutions_are_listed_with_their_weak_words() {
    let page = review(&series(), "--today 2027-01-02");
    let ladder = article(&page, "2027-01-03.ladder");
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
    sandbox.edit("packs/2027-01-03.yaml", "Mine find", "Rock");
    sandbox.edit("packs/2027-01-02.yaml", "take: 0", "take: 2");
    let page = review(&sandbox, "--today 2027-01-01");
    let (rerolled, edited) = (article(&page, "2027-01-02.mini"), article(&page, "2027-01-03.mini"));
    assert_shows(edited, "edited by hand");
    assert_shows(edited, "wordmill reroll 2027-01-03 mini --force");
    assert!(entry(edited, "ORE").contains("edited") && !entry(edited, "CAB").contains("edited"));
    assert_shows(rerolled, "rerolled 2 times");
    assert!(rerolled.contains(">wordmill reroll 2027-01-02 mini --today 2027-01-01<"));
    assert!(entry(rerolled, "CAB").ends_with("wordmill ban CAB --today 2027-01-01"));
    assert!(entry(edited, "CAB").ends_with("wordmill ban CAB --repair --today 2027-01-01"));
    assert!(entry(article(&page, "2027-01-02.ladder"), "COT").ends_with("wordmill ban COT --today 2027-01-01"));
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_a_shell_as_it_stands() {
    let (sandbox, recipe, packs) = (series(), "it's a $recipe.yaml", "-p;&<acks>");
    std::fs::rename(sandbox.path("wordmill.yaml"), sandbox.path(recipe)).unwrap();
    std::fs::rename(sandbox.path("packs"), sandbox.path(packs)).unwrap();
    let mut command = sandbox.command("review --to page.html --today 2027-02-01 --recipe");
    command.args([recipe, &format!("--packs={packs}")]);
    crate::common::Ran::of(command, "").exits(0).prints("wrote page.html");
    let line = visible(part(&sandbox.read("page.html"), "wordmill reroll 2027-01-02 mini", "</code>"));
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(sandbox.path("")).env("BINARY", env!("CARGO_BIN_EXE_wordmill"));
    shell.args(["-c", &format!("wordmill() {{ \"$BINARY\" \"$@\"; }}; {line}")]);
    crate::common::Ran::of(shell, "").exits(0).prints("2027-01-02 mini: rerolled");
}

#[test]
fn markup_stays_text_on_both_pages() {
    let (sandbox, text) = (series(), "</title><script>a & \"b\" {{ 1 }}</script>🙂");
    snapshot(&sandbox);
    let quoted = text.replace('"', "\\\"");
    sandbox.edit("packs/2027-01-03.yaml", "Mine find", &quoted);
    sandbox.edit("packs/2027-01-03.yaml", "The Daily Pack", &quoted);
    sandbox.edit("packs/2027-01-03.yaml", "template: \"", &format!("template: \"{quoted}"));
    sandbox.edit("packs/2027-01-03.yaml", "answer: \"CAB", "answer: \"<img>");
    for flags in ["--today 2027-01-01", "--against old"] {
        let page = visible(&review(&sandbox, flags));
        assert_eq!(page.matches(text).count(), 3, "{page}");
        assert!(page.contains("<IMG>") && !page.contains("ban <"));
    }
    sandbox.edit("wordmill.yaml", "The Daily Pack", &format!("\"{quoted}\""));
    assert_eq!(visible(part(&review(&sandbox, ""), "<h1", "</h1>")), text);
}

#[test]
fn damaged_packs_are_named_without_quoting_them() {
    let sandbox = series();
    snapshot(&sandbox);
    // Both errors quote the seed.
    sandbox.edit("packs/2027-01-01.yaml", "seed: \"k3f9x2\"", "k3f9x2: 1");
    sandbox.edit("packs/2027-01-02.yaml", "date: \"2027-01-02\"\n", "");
    let page = review(&sandbox, "--today 2027-01-01");
    assert_shows(&page, "2 damaged packs 2027-01-01.yaml 2027-01-02.yaml");
    assert_shows(article(&page, "2027-01-03.mini"), "Ride with a meter");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "No differences in the readable packs");
    assert_shows(&page, "2027-01-02.yaml");
    sandbox.write("packs/2027-01-03.yaml", "");
    assert_shows(&review(&sandbox, "--today 2027-01-01"), "3 damaged packs");
}

#[test]
fn what_verify_fails_is_a_fault_on_the_page() {
    let sandbox = series();
    sandbox.write("bans.txt", "COW\n");
    sandbox.edit("packs/2027-01-03.yaml", "    grid:\n", "    grid:\n      - \"TOOLONG\"\n");
    let page = review(&sandbox, "--today 2027-01-01");
    assert_shows(article(&page, "2027-01-02.mini"), "Fault: COW is banned");
    assert_shows(article(&page, "2027-01-03.mini"), "Fault: row 2 is not as wide");
}

#[test]
fn against_marks_what_differs_and_ignores_provenance() {
    let sandbox = series();
    snapshot(&sandbox);
    sandbox.edit("packs/2027-01-01.yaml", "take: 0", "take: 7");
    assert_shows(&review(&sandbox, "--against old"), "No differences");
    sandbox.edit("packs/2027-01-02.yaml", "Ride with a meter", "Ride with a fare");
    sandbox.write(
        "packs/2027-01-03.yaml",
        sandbox.read("old/2027-01-03.yaml").replace("CAB", "CAF").replace("BED", "FED"),
    );
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "2 puzzles changed 0 added 0 removed 4 the same");
    let (reclued, refilled) = (article(&page, "2027-01-02.mini"), article(&page, "2027-01-03.mini"));
    assert!(reclued.contains("Ride with a <del>meter</del>") && reclued.contains("Ride with a <ins>fare</ins>"));
    assert!(!reclued.contains("Mine find") && !reclued.contains("<rect class=\"added\""));
    assert!(refilled.contains("<del>CAB</del>") && refilled.contains("<ins>CAF</ins>"));
    assert_eq!(["removed", "added"].map(|mark| refilled.matches(&format!("<rect class=\"{mark}\"")).count()), [1, 1]);
}

#[test]
fn against_shows_packs_and_puzzles_that_one_side_lacks() {
    let sandbox = series();
    snapshot(&sandbox);
    std::fs::remove_file(sandbox.path("old/2027-01-03.yaml")).unwrap();
    std::fs::remove_file(sandbox.path("packs/2027-01-01.yaml")).unwrap();
    sandbox.edit("packs/2027-01-02.yaml", "id: \"ladder\"", "id: \"climb\"");
    sandbox.edit("old/2027-01-02.yaml", SEED, "an0ther");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "0 puzzles changed 3 added 3 removed 1 the same");
    assert_shows(part(&page, "id=\"2027-01-01\"", "</section>"), "This pack is only in old");
    assert_shows(part(&page, "id=\"2027-01-03\"", "</section>"), "This pack is only in packs");
    assert_shows(article(&page, "2027-01-02.climb"), "climb added");
    assert_shows(article(&page, "2027-01-02.ladder"), "ladder removed");
    assert_shows(&page, "different seeds");
    assert!(!page.contains("an0ther"));
}

#[test]
fn a_missing_folder_is_an_error_and_writes_no_page() {
    let sandbox = series();
    sandbox.run("review --to page.html --against nowhere").exits(2).says("there is no folder nowhere");
    sandbox.run("review --to page.html --packs nowhere").exits(2).says("there are no packs in nowhere");
    assert!(!sandbox.path("page.html").exists());
}

#[test]
fn gaps_weak_entries_approvals_and_circles_are_shown() {
    let sandbox = series();
    std::fs::remove_file(sandbox.path("packs/2027-01-02.yaml")).unwrap();
    sandbox.edit("packs/2027-01-03.yaml", "    across:", "    circles: [[1, 1]]\n    title: Round\n    across:");
    sandbox.ok("approve 2027-01-03 mini");
    let page = review(&sandbox, "--today 2026-12-31");
    assert_shows(&page, "1 fault");
    assert_shows(&page, "There is no pack for 2027-01-02.");
    assert_shows(part(&page, "<nav class=\"weakest", "</nav>"), "ORE 40 Fri Jan 1, mini ORE 40 Sun Jan 3, mini");
    assert!(page.contains("href=\"#2027-01-03.mini.ORE\"") && page.contains("id=\"2027-01-03.mini.ORE\""));
    let mini = article(&page, "2027-01-03.mini");
    assert_shows(mini, "approved");
    assert_shows(mini, "Title: Round");
    assert_eq!(mini.matches("<circle").count(), 1);
}

#[test]
fn a_comparison_names_a_change_of_letters_and_the_lists_that_it_scores_by() {
    let sandbox = series();
    snapshot(&sandbox);
    sandbox.write("rungs.txt", "COLD\nCORD\nCARD\nWARD\n");
    sandbox.edit("wordmill.yaml", "letters: 3", "letters: 4");
    sandbox.ok_ignoring_stderr("check --accept --today 2027-01-02");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "Letters 3 4");
    assert_shows(&page, "scored with today's word lists");
}

#[test]
fn the_page_never_replaces_an_input() {
    let sandbox = series();
    let before = sandbox.files("");
    for input in ["wordmill.yaml", "./packs/../packs/2027-01-02.yaml", "words.txt", "clues.tsv", "grid.txt"] {
        sandbox.run(&format!("review --to {input}")).exits(2).says("is an input");
    }
    assert_eq!(sandbox.files(""), before);
}
