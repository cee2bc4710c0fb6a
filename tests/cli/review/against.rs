//! The page of what differs between two folders.

use super::{SEED, article, assert_shows, part, review, series, snapshot};

#[test]
fn against_marks_what_differs_and_ignores_provenance() {
    let sandbox = series();
    snapshot(&sandbox);
    sandbox.edit("packs/2100-01-01.yaml", "take: 0", "take: 7");
    assert_shows(&review(&sandbox, "--against old"), "No differences");
    sandbox.edit("packs/2100-01-02.yaml", "Ride with a meter", "Ride with a fare");
    sandbox.write(
        "packs/2100-01-03.yaml",
        sandbox.read("old/2100-01-03.yaml").replace("CAB", "CAF").replace("BED", "FED"),
    );
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "2 puzzles changed 0 added 0 removed 4 the same");
    let (reclued, refilled) = (article(&page, "2100-01-02.mini"), article(&page, "2100-01-03.mini"));
    assert!(reclued.contains("Ride with a <del>meter</del>") && reclued.contains("Ride with a <ins>fare</ins>"));
    assert!(!reclued.contains("Mine find") && !reclued.contains("<rect class=\"added\""));
    assert!(refilled.contains("<del>CAB</del>") && refilled.contains("<ins>CAF</ins>"));
    assert_eq!(["removed", "added"].map(|mark| refilled.matches(&format!("<rect class=\"{mark}\"")).count()), [1, 1]);
}

#[test]
fn against_shows_packs_and_puzzles_that_one_side_lacks() {
    let sandbox = series();
    snapshot(&sandbox);
    std::fs::remove_file(sandbox.path("old/2100-01-03.yaml")).unwrap();
    std::fs::remove_file(sandbox.path("packs/2100-01-01.yaml")).unwrap();
    sandbox.edit("packs/2100-01-02.yaml", "id: \"ladder\"", "id: \"climb\"");
    sandbox.edit("old/2100-01-02.yaml", SEED, "an0ther");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "0 puzzles changed 3 added 3 removed 1 the same");
    assert_shows(part(&page, "id=\"2100-01-01\"", "</section>"), "This pack is only in old");
    assert_shows(part(&page, "id=\"2100-01-03\"", "</section>"), "This pack is only in packs");
    assert_shows(article(&page, "2100-01-02.climb"), "climb added");
    assert_shows(article(&page, "2100-01-02.ladder"), "ladder removed");
    assert_shows(&page, "different seeds");
    assert!(!page.contains("an0ther"));
}

#[test]
fn a_comparison_names_a_change_of_letters_and_the_lists_that_it_scores_by() {
    let sandbox = series();
    snapshot(&sandbox);
    sandbox.write("rungs.txt", "COLD\nCORD\nCARD\nWARD\n");
    sandbox.edit("wordmill.yaml", "letters: 3", "letters: 4");
    sandbox.ok_ignoring_stderr("check --accept --today 2100-01-02");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "Letters 3 4");
    assert_shows(&page, "scored with today's word lists");
}
