//! Clue files, typed and from spreadsheets.

use serde_json::json;

use crate::common::{Ran, Sandbox};

fn read(clues: &str) -> Ran {
    Sandbox::new().with("w.txt", "apple\n").with("clues.txt", clues).run("words --dict w.txt --clues clues.txt --json")
}

#[test]
fn layouts_agree() {
    for clues in [
        "apple\t\"Big\" fruit\tRed, say\n",
        "# mine\nAPPLE\tRed, say\n\nApple\t\"\"\"Big\"\" fruit\"\t\n",
        "APPLE,\"\"\"Big\"\" fruit\",\"Red, say\"\n",
        "APPLE,Red, say,\"Big\" fruit\n",
        "APPLE;60;Red, say;\"Big\" fruit\n",
        "Answer\tClue\nAPPLE\tRed, say\t\"Big\" fruit\n",
        "Fruit clues\nNo.;Clue 1;Word;Author;Clue 2\n1;Red, say;apple;Me;\"Big\" fruit\n",
        "Red, say\tAPPLE\n\"Big\" fruit\tAPPLE\n",
    ] {
        assert_eq!(
            read(clues).ignoring_other_stderr().json()[0]["clues"],
            json!(["\"Big\" fruit", "Red, say"]),
            "{clues}"
        );
    }
}

#[test]
fn what_is_left_out_is_reported() {
    let read = |clues| read(clues).prints("APPLE");
    read("Word,Clue,Author\nAPPLE,Fruit,Me\n")
        .exits(0)
        .says("took no clues from `Author`")
        .says("by commas")
        .says("for a title or header");
    read("APPLE\tFruit\nPEAR\nMP3\tFile\n").exits(0).says("skipped 2 lines (line 2: `PEAR` has no clue; line 3: `MP3`");
    read("APPLE,Fruit\nPLUM,Fruit\nPEAR\tFruit, too\n")
        .exits(0)
        .says("line 3")
        .says("another separator")
        .says("by commas");
    read("").exits(0).says("clues.txt: it has no clues");
}

#[test]
fn a_word_list_is_not_taken_for_clues() {
    read("APPLE;50\nPEAR;60\n").exits(2).says("clues.txt: no usable clue").ignoring_other_stderr();
}
