//! Whom the studio answers, and with what.

use serde_json::json;

use super::{QUEUED, QUEUED_FILE, Studio, clue};

#[test]
fn it_listens_on_loopback_and_a_port_in_use_is_a_clear_error() {
    let studio = Studio::start("");
    let port = studio.host.strip_prefix("127.0.0.1:").unwrap();
    let second = studio.sandbox.run(&format!("studio --no-open --port {port}"));
    second.exits(2).says(&format!("port {port} is in use")).says("--port 0");
}

#[test]
fn only_its_own_page_is_answered() {
    let studio = Studio::start("");
    let before = studio.sandbox.read(QUEUED_FILE);
    let order = json!({ "puzzle": studio.view(QUEUED), "action": clue("Hack") }).to_string();
    let own = format!("Host: {}\r\n", studio.host);
    let foreign = [
        own.clone(),
        format!("{own}Origin: null\r\n"),
        format!("{own}Origin: http://127.0.0.1\r\n"),
        format!("{own}Origin: http://other.example\r\n"),
        "Host: other.example\r\nOrigin: http://other.example\r\n".to_owned(),
    ];
    for headers in &foreign {
        assert_eq!(studio.request("POST /api/do", headers, &order).0, 403, "{headers}");
    }
    assert_eq!(studio.sandbox.read(QUEUED_FILE), before);
    assert_eq!(studio.request("GET /", "Host: other.example\r\n", "").0, 403);

    let from_afar = |use_for: &str| format!("{own}Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: {use_for}\r\n");
    let answers = format!("/play/{QUEUED}/data/{QUEUED}.js");
    assert_eq!(studio.get(&answers).0, 200);
    assert_eq!(studio.request(&format!("GET {answers}"), &from_afar("script"), "").0, 403);
    assert_eq!(studio.request("GET /", &from_afar("iframe"), "").0, 403);
    assert_eq!(studio.request("GET /", &from_afar("document"), "").0, 200);
}

#[test]
fn no_file_is_served_by_its_path() {
    let studio = Studio::start("");
    assert_eq!(studio.get("/scripts/main.js").0, 200);
    let through_player = format!("/play/{QUEUED}/../../wordmill.yaml");
    for path in ["/wordmill.yaml", "/scripts/../wordmill.yaml", "/play/../wordmill.yaml", &through_player] {
        assert_eq!(studio.get(path).0, 404, "{path}");
    }
    let refusal = studio.post("ask", &json!({ "ask": "puzzle", "pack": "../wordmill", "id": "mini" }));
    assert!(refusal["message"].as_str().unwrap().starts_with("cannot read the request"), "{refusal}");
}

#[test]
fn a_changed_input_is_loaded_again_and_a_broken_recipe_is_named() {
    let studio = Studio::start("--jobs 1");
    let score = || studio.view(QUEUED)["content"]["entries"][1]["word"]["score"].take();
    let stamp = studio.pulse()["stamp"].take();
    assert_eq!(score(), 50);
    assert_eq!(studio.pulse()["stamp"], stamp);
    studio.sandbox.write("words.txt", "CAB;70\nORE;70\nWED;70\nCOW;70\nARE;70\nBED;70\n");
    assert_ne!(studio.pulse()["stamp"], stamp);
    assert_eq!(score(), 70);

    studio.sandbox.edit("wordmill.yaml", "fresh:", "frsh:");
    let refusal = studio.post("ask", &json!({ "ask": "queue" }));
    assert!(refusal["message"].as_str().unwrap().contains("frsh"), "{refusal}");
    studio.sandbox.edit("wordmill.yaml", "frsh:", "fresh:");
    assert_eq!(score(), 70);
}

#[test]
fn the_queue_has_each_state_and_names_a_damaged_pack() {
    let studio = Studio::start("");
    let queue = || studio.post("ask", &json!({ "ask": "queue" }))["answer"].take();
    let state = || queue()["packs"][1]["cards"][0]["state"].take();
    assert_eq!(state(), "unread");
    studio.act(&studio.view(QUEUED), &clue("Hack"), false);
    assert_eq!(state(), "edited");
    studio.act(&studio.view(QUEUED), &json!({ "do": "approve", "approved": true }), false);
    assert_eq!(state(), "approved");
    studio.sandbox.write("bans.txt", "CAB\n");
    assert_eq!(state(), "look");

    studio.sandbox.write("packs/2027-01-01.yaml", "<<<<<<< HEAD\n");
    assert!(queue()["packs"][0]["damage"].as_str().unwrap().contains("2027-01-01.yaml"));
    assert_eq!(studio.view(QUEUED)["id"], "mini");
}
