//! `wordmill ladder`.

use serde_json::json;

use crate::common::Sandbox;

pub const ALGORITHMS: [&str; 4] = ["bidirectional", "bfs", "astar", "bidirectional-astar"];

fn with(words: &str) -> Sandbox {
    Sandbox::new().with("words.txt", words.replace(' ', "\n"))
}

#[test]
fn a_par_that_rare_words_beat_is_never_offered() {
    let sandbox = with("CAT;60 BAT;60 BAG;60 BOG;60 DOG;60 COT;20 COG;20");
    assert_eq!(sandbox.ok("ladder cat dog --dict words.txt"), "CAT COT COG DOG\n");
    assert_eq!(sandbox.ok("ladder cat dog --dict words.txt --min-score 50"), "CAT BAT BAG BOG DOG\n");
    sandbox.run("ladder --letters 3 --steps 4 --dict words.txt").exits(1).says("the longest that exists has 3 steps");
    for seed in 0..10 {
        let solution = sandbox.ok(&format!("ladder --letters 3 --steps 3 --dict words.txt --seed {seed}"));
        assert!(solution.split(' ').count() == 4 && !solution.contains("CO"), "{solution}");
    }
}

#[test]
fn a_rung_changes_one_letter() {
    let sandbox = with("CAT COT DOG");
    sandbox.run("ladder cat dog --dict words.txt").exits(1).says("no ladder leads from CAT to DOG");
    let found = sandbox.run("ladder cat dog --dict words.txt --json").exits(1).says("no ladder leads").json();
    assert_eq!((&found["steps"], &found["shortest_ladders"]), (&json!(null), &json!(0)));
}

#[test]
fn bad_ends_are_bad_input() {
    let sandbox = with("CAT COT CATS");
    sandbox.run("ladder cat cut --dict words.txt").exits(2).says("CUT is not in the word list");
    sandbox.run("ladder cat cats --dict words.txt").exits(2).says("CAT has 3 letters and CATS has 4");
    sandbox.run("ladder cat --dict words.txt").exits(2).says("required arguments");
    sandbox.run("ladder --letters 3 --steps 0").exits(2).says("expected 1 or more steps");
    assert_eq!(sandbox.ok("ladder cat cat --dict words.txt"), "CAT\n");
}

#[test]
fn every_algorithm_counts_and_lists_the_same_ladders() {
    let sandbox = with("CAT;50 COT;20 CAG;60 COG;50");
    for algorithm in ALGORITHMS {
        let found = sandbox
            .run(&format!("ladder cat cog --dict words.txt --all --json --algorithm {algorithm}"))
            .exits(0)
            .json();
        assert_eq!(found["paths"], json!([["CAT", "CAG", "COG"], ["CAT", "COT", "COG"]]));
        assert_eq!(
            (&found["steps"], &found["shortest_ladders"], &found["path"][1]),
            (&json!(2), &json!(2), &json!("CAG"))
        );
        assert_eq!(found["visited"], 2);
    }
    assert_eq!(sandbox.ok("ladder cat cog --dict words.txt --all"), "CAT CAG COG\nCAT COT COG\n");
}

#[test]
fn a_built_in_puzzle_has_exactly_its_steps() {
    let sandbox = Sandbox::new();
    for (letters, steps) in [(3, 4), (4, 7), (5, 6)] {
        let puzzle = sandbox.run(&format!("ladder --letters {letters} --steps {steps} --json")).exits(0).json();
        let (start, end) = (puzzle["start"].as_str().unwrap(), puzzle["end"].as_str().unwrap());
        let found = sandbox.run(&format!("ladder {start} {end} --algorithm bfs --json")).json();
        assert_eq!(
            (start.len(), &found["steps"], &found["shortest_ladders"]),
            (letters, &json!(steps), &puzzle["shortest_ladders"])
        );
    }
}
