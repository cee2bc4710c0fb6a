//! No change through the studio loses anyone's work.

use serde_json::json;

use super::{PUBLISHED, QUEUED, QUEUED_FILE, Studio, clue};

#[test]
fn no_action_reaches_a_file_that_has_changed_since_it_was_shown() {
    let studio = Studio::start("");
    let view = studio.view(QUEUED);
    studio.sandbox.edit(QUEUED_FILE, "Lode", "Mine find");
    let theirs = studio.sandbox.read(QUEUED_FILE);
    let actions = [
        clue("Hack"),
        json!({ "do": "approve", "approved": true }),
        json!({ "do": "credits", "title": "Mine" }),
        json!({ "do": "reroll" }),
        json!({ "do": "refill", "wish": { "entries": ["1a"] }, "grid": ["COW", "ARE", "BED"] }),
        json!({ "do": "theme", "entries": [{ "answer": "ORE" }] }),
    ];
    for action in &actions {
        for agreed in [false, true] {
            assert_eq!(studio.act(&view, action, agreed)["refusal"], "stale", "{action}");
        }
    }
    assert_eq!(studio.sandbox.read(QUEUED_FILE), theirs);

    studio.act(&studio.view(QUEUED), &clue("Hack"), false);
    assert_eq!(studio.sandbox.read(QUEUED_FILE), theirs.replace("Taxi", "Hack"));
}

#[test]
fn a_published_approved_or_edited_puzzle_asks_first() {
    let studio = Studio::start("");
    studio.act(&studio.view(QUEUED), &clue("Hack"), false);
    let question = studio.act(&studio.view(QUEUED), &json!({ "do": "reroll" }), false);
    assert!(question["losses"][0].as_str().unwrap().ends_with("CAB: Hack"), "{question}");

    studio.act(&studio.view(QUEUED), &json!({ "do": "approve", "approved": true }), false);
    for pack in [PUBLISHED, QUEUED] {
        let view = studio.view(pack);
        assert_eq!(studio.act(&view, &clue("Ride"), false)["refusal"], "ask");
        assert_eq!(studio.view(pack)["version"], view["version"]);
        studio.act(&view, &clue("Ride"), true);
        assert!(studio.sandbox.read(&format!("packs/{pack}.yaml")).contains("Ride"));
    }
    assert_eq!(studio.view(QUEUED)["cards"][0]["isApproved"], false);
}

#[test]
fn undo_and_redo_give_back_every_byte() {
    let studio = Studio::start("");
    let by_hand = format!("# Mine\n{}", studio.sandbox.read(QUEUED_FILE)).replace('\n', "\r\n");
    studio.sandbox.write(QUEUED_FILE, by_hand);
    let actions =
        [clue("Hack"), json!({ "do": "generate", "until": "2027-01-04" }), json!({ "do": "ban", "word": "oleo" })];
    let mut states = vec![studio.sandbox.files("")];
    for action in &actions {
        studio.act(&studio.view(QUEUED), action, false);
        assert!(!states.contains(&studio.sandbox.files("")), "{action}");
        states.push(studio.sandbox.files(""));
    }
    for state in states.iter().rev().skip(1) {
        studio.retrace("undo");
        assert_eq!(studio.sandbox.files(""), *state);
    }
    for state in &states[1..] {
        studio.retrace("redo");
        assert_eq!(studio.sandbox.files(""), *state);
    }
}

#[test]
fn undo_spares_what_another_tab_or_program_has_done_since() {
    let studio = Studio::start("");
    studio.act(&studio.view(QUEUED), &clue("Hack"), false);
    let first = json!({ "do": "retrace", "way": "undo", "serial": studio.pulse()["undo"]["serial"] });
    studio.post("do", &json!({ "action": { "do": "generate", "until": "2027-01-04" } }));
    assert_eq!(studio.post("do", &json!({ "action": first }))["refusal"], "stale");

    studio.sandbox.edit("packs/2027-01-03.yaml", "Lode", "Mine find");
    let theirs = studio.sandbox.files("packs");
    let refusal = studio.retrace("undo");
    assert!(refusal["message"].as_str().unwrap().contains("2027-01-03.yaml has changed since"), "{refusal}");
    assert_eq!(studio.sandbox.files("packs"), theirs);
    studio.retrace("undo");
    assert!(studio.sandbox.read(QUEUED_FILE).contains("Taxi"));
}
