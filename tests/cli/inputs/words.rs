//! `wordmill words`.

use serde_json::json;

use crate::common::Sandbox;

fn orchard() -> Sandbox {
    Sandbox::new().with("w.txt", "apple;70\nample;40\naisle\nant;60\naño;55\n")
}

#[test]
fn a_pattern_selects_by_letters_and_length() {
    for pattern in ["a__le", "A..LE", "á??le"] {
        assert_eq!(orchard().ok(&format!("words {pattern} --dict w.txt")), "AISLE;50\nAMPLE;40\nAPPLE;70\n");
    }
    assert_eq!(orchard().ok("words _____ --dict w.txt --min-score 60"), "APPLE;70\n");
    assert_eq!(orchard().ok("words _ñ_ --dict w.txt"), "ANO;55\nANT;60\n");
    assert_eq!(orchard().ok("words _ñ_ --dict w.txt --keep-letters ñ"), "AÑO;55\n");
}

#[test]
fn no_match_is_an_empty_answer() {
    for pattern in ["zz_", "ж__", &"_".repeat(200)] {
        orchard().run(&format!("words {pattern} --dict w.txt")).exits(0).says("no word matches");
        assert_eq!(orchard().ok(&format!("words {pattern} --dict w.txt --json")), "[]\n");
    }
    orchard().run("words a* --dict w.txt").exits(2).says("the pattern has `*`");
}

#[test]
fn json_has_the_clues_that_are_not_blocked() {
    let sandbox = orchard().with("c.tsv", "APPLE\tPie fruit\tRotten one\n").with("b.txt", "rotten\n");
    let ran = sandbox.run("words ap___ --dict w.txt --clues c.tsv --block b.txt --json").exits(0);
    assert_eq!(
        ran.json(),
        json!([{"word": "APPLE", "score": 70, "clues": ["Pie fruit"], "clue_levels": [null], "display": "APPLE"}])
    );
}
