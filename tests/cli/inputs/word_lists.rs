//! Word lists: what is read, what is guessed and what is skipped.

use crate::common::{OPEN_3X3, Ran, Sandbox};

fn read(list: &str) -> Ran {
    Sandbox::new().with("list.txt", list).run("words --dict list.txt")
}

#[test]
fn phrases_and_accents_are_kept() {
    read("café;50\nrock 'n' roll;60\n").exits(0).prints_only("CAFE;50\nROCKNROLL;60\n");
}

#[test]
fn every_guess_is_reported() {
    let ran = read("My list,,\nNotes,Word,Score\npet,cat,\"60,0\"\n").exits(0);
    ran.prints_only("CAT;60\n")
        .says("list.txt: read as columns separated by commas")
        .says("the words from column 2 and the scores from column 3")
        .says("line 1: took `My list` for a title or header")
        .says("line 2: took `Notes Word Score` for a title or header");
    read("PETS\nCAT;60\nDOG;60\n")
        .prints_only("CAT;60\nDOG;60\nPETS;50\n")
        .says("line 1: took `PETS` for a word without a score");
    read("cat\tpet\ndog\tpet\n").prints_only("CAT;50\nDOG;50\n").says("by tabs").says("found no scores");
}

#[test]
fn skipped_lines_share_one_warning() {
    let ran = read("cat;50\nMP3;60\n???;50\ndog;high\nB52;50\nemu\t50\n").exits(0);
    ran.prints_only("CAT;50\n").says_only(
        "warning: list.txt: skipped 5 lines (line 2: `MP3` has a digit; line 3: `???` has no letters; \
         line 4: `high` is not a score; ...)\n",
    );
}

#[test]
fn a_list_without_a_usable_word_says_why() {
    read("").exits(2).says("list.txt: no usable word: the list is empty").says("it has no words");
    read("MP3\nB52\n").exits(2).says("no usable word").says("line 1: `MP3` has a digit");
    let sandbox = Sandbox::new().with("grid.txt", OPEN_3X3).with("low.txt", "cat;3\ndog;5\n");
    sandbox.run("fill grid.txt --dict low.txt").exits(2).says("under the minimum of 50, and the best is 5");
}

#[test]
fn a_repeat_keeps_its_top_score_and_a_later_list_overrides() {
    let sandbox = Sandbox::new().with("a.txt", "cat;40\nCat;70\ndog;80\n").with("b.txt", "DOG;10\n");
    assert_eq!(sandbox.ok("words --dict a.txt --dict b.txt"), "CAT;70\nDOG;10\n");
}

#[test]
fn a_missing_file_is_named() {
    Sandbox::new().run("words --dict mine.txt").exits(2).says("cannot read mine.txt");
    Sandbox::new().run("words --dict ladder").exits(2).says("write `builtin:ladder`");
}

#[test]
fn turkish_keeps_its_two_letters_i() {
    let sandbox = Sandbox::new().with("list.txt", "sır\nsir\n");
    assert_eq!(sandbox.ok("words --dict list.txt --keep-letters İı"), "SIR;50\nSİR;50\n");
}
