//! Block lists and `bans.txt`, which both have a word a line.

use crate::common::{Ran, Sandbox};
use crate::series::desk::six;

fn blocking(blocks: &str) -> Ran {
    let sandbox = Sandbox::new().with("w.txt", "bed\nbedlam\nflower bed\nhot dog\n").with("b.txt", blocks);
    sandbox.run("words --dict w.txt --block b.txt").exits(0)
}

#[test]
fn layouts_agree() {
    for blocks in [
        "bed\nhot dog\n",
        "# house\nBéd # no\nHOTDOG",
        "BED;0\nHOT DOG;0\n",
        "word, reason\nbed, rude\nhot dog, rude\n",
        "1,bed\n2,hot-dog\n",
        "\"bed\"\n\"hot, dog\"\n",
        "\"bed\",why\n\"hot, dog\",why\n",
    ] {
        blocking(blocks).prints_only("BEDLAM;50\n").ignoring_other_stderr();
    }
}

#[test]
fn words_that_are_not_blocked_are_reported() {
    blocking("cat\nbed; bedlam\n")
        .prints("BEDLAM")
        .says("b.txt: line 2: took only `bed` from this line")
        .ignoring_other_stdout();
    blocking("# none yet\n").says("b.txt: it has no words").ignoring_other_stdout();
}

#[test]
fn a_header_blocks_nothing_but_a_row_for_its_word_does() {
    let sandbox = Sandbox::new().with("w.txt", "bed\nword\ncab\n");
    for (blocks, left) in [
        ("Word,Reason\nbed,rude\n", "CAB;50\nWORD;50\n"),
        ("\"word\";\"score\"\nbed;0\n", "CAB;50\nWORD;50\n"),
        ("Word,Reason\nbed,rude\nword,note\n", "CAB;50\n"),
        ("word,dull\nbed,rude\n", "CAB;50\n"),
        ("word;0\nbed;0\n", "CAB;50\n"),
    ] {
        sandbox.write("b.txt", blocks);
        assert_eq!(sandbox.ok_ignoring_stderr("words --dict w.txt --block b.txt"), left, "{blocks}");
    }
}

#[test]
fn a_table_whose_words_are_in_a_later_column_is_refused() {
    let sandbox = six("").with("blocks.txt", "Ours\nReason,Word\nrude,cab\nrude,ore\n");
    sandbox.run("generate").exits(2).says("blocks.txt: line 2: the words are not in the first column");
}

#[test]
fn a_line_that_is_not_understood_stops_the_run() {
    for name in ["blocks.txt", "bans.txt"] {
        for line in ["apple (offensive)", "pear - rude", "plum: rude", "lem*", "lime. Rude"] {
            let sandbox = six("").with(name, format!("fig\n{line}\n"));
            sandbox.run("generate --days 1").exits(2).says(&format!("{name}: line 2: `{line}`"));
        }
    }
}

#[test]
fn words_with_reasons_or_in_a_row_are_refused_but_names_are_not() {
    for (blocks, reason) in [("cab Rude word\nore Too rude\n", "and its clue"), ("cab ore wed cow\n", "several words")]
    {
        six("").with("blocks.txt", blocks).run("generate --days 1").exits(2).says("line 1").says(reason);
    }
    blocking("bed\nthe Alps\nvan Gogh\nMr. Right\n").prints_only("BEDLAM;50\nHOTDOG;50\n");
}

#[test]
fn words_with_more_than_a_space_between_them_are_no_phrase() {
    for line in ["cab\u{b}ore", "cab\u{2028}ore", "cab\u{a0}\u{a0}rude"] {
        six("").with("blocks.txt", line).run("generate --days 1").exits(2).says("is more than a word or phrase");
    }
}

#[test]
fn a_ban_written_by_hand_with_a_reason_holds() {
    let sandbox = six("").with("bans.txt", "\u{feff}# mine\r\ncab; a reader wrote in\r\n");
    sandbox
        .run("generate --days 1")
        .exits(1)
        .says("bans.txt: line 2: took only `cab`")
        .says("without the words in bans.txt");
}

#[test]
fn a_ban_that_would_ban_nothing_is_refused() {
    six("")
        .with("bans.txt", "cat\nMP3\n")
        .run("generate --days 1")
        .exits(2)
        .says("bans.txt: line 2: `MP3` has a digit");
    let sandbox = six("");
    sandbox.run("ban cab,ore").exits(2).says("looks like several words");
    sandbox.run("ban ca*").exits(2).says("looks like a pattern");
    assert!(!sandbox.path("bans.txt").exists());
}

#[test]
fn a_turkish_ban_keeps_its_dot() {
    let sandbox = six(", keep_letters: İı").with("bans.txt", "bir\n");
    sandbox.ok_saying("ban sir sır bir", "no packs");
    assert_eq!(sandbox.read("bans.txt"), "bir\nSİR\nSIR\n");
}
