//! `ban`.

use crate::common::Ran;
use crate::series::desk::{
    Desk, LADDER, MINI, RECIPE_FILE, changed, date, days, file, series, series_of, six, word_used_once, words,
};

#[test]
fn a_word_used_only_on_the_fourth_changes_only_that_file() {
    let has_such_a_word = |seed: usize| {
        let desk = series();
        desk.edit(RECIPE_FILE, "seed: s1", &format!("seed: {seed}"));
        desk.ok("generate --days 10");
        let (day, word) = word_used_once(&desk, 10, [4].into_iter().chain(1..=10));
        (day == 4).then_some((desk, word))
    };
    let (desk, word) = (0..20).find_map(has_such_a_word).unwrap();
    let (before, ladder) = (desk.files(""), desk.puzzle(4, "ladder"));
    let printed = desk.ok(&format!("ban {}", word.to_lowercase()));
    assert_eq!(printed, format!("2100-01-04 mini shows {word}: replaced\nbanned 1 word, and replaced 1 puzzle\n"));
    assert_eq!(changed(&before, &desk.files("")), ["bans.txt", "packs/2100-01-04.yaml"]);
    assert_eq!(desk.read("bans.txt"), format!("{word}\n"));
    assert_eq!(desk.puzzle(4, "ladder"), ladder);
    assert!(!desk.puzzle(4, "mini").words().contains(&word));
    desk.ok("verify");
    desk.run("check").exits(0).prints("2100-01-04 mini: kept: it was replaced").ignoring_other_stdout();

    let after = desk.files("");
    desk.run(&format!("ban {word}")).exits(0).prints("replaced 0 puzzles");
    assert_eq!(desk.files(""), after);
}

#[test]
fn published_days_are_listed_and_never_replaced() {
    let desk = days(6);
    let (word, before) = (desk.puzzle(2, "ladder").solution.remove(1), desk.read(&file(2)));
    for force in ["", "--force"] {
        let ran = desk.run(&format!("ban {word} --today 2100-01-02 {force}")).exits(0).prints("replaced 0 puzzles");
        ran.prints(&format!("2100-01-02 ladder shows {word}: published"));
        assert_eq!(desk.read(&file(2)), before);
    }
    desk.run("verify --today 2100-01-02").exits(0).says(&format!("{word} is banned")).prints("verified 6 packs");
    desk.ok("check --today 2100-01-02");
}

#[test]
fn no_later_day_or_take_shows_a_banned_word() {
    let (desk, banned) = (days(5), words().into_iter().step_by(5).collect::<Vec<_>>());
    desk.ok(&format!("ban {}", banned.join(" ")));
    desk.ok("generate --days 30");
    (1..=10).for_each(|day| drop(desk.ok(&format!("reroll {}", date(day)))));
    let shown: Vec<String> =
        (1..=30).flat_map(|day| desk.pack(&file(day)).puzzles).flat_map(|puzzle| puzzle.words()).collect();
    assert!(!shown.iter().any(|word| banned.contains(word)));
    desk.ok("verify");
    desk.ok("check");
}

#[test]
fn a_later_ban_does_not_change_how_a_deleted_day_is_restored() {
    let desk = series();
    desk.run(&format!("ban {}", days(1).puzzle(1, "mini").words()[0]))
        .exits(0)
        .says("there are no packs")
        .prints("banned 1 word");
    desk.ok("generate --days 3");
    assert_eq!(desk.puzzle(1, "mini").provenance["bans"], 1);
    let before = desk.files("packs");
    let shown: Vec<String> =
        (1..=3).flat_map(|day| desk.pack(&file(day)).puzzles).flat_map(|puzzle| puzzle.words()).collect();
    let banned = desk.read("bans.txt");
    desk.ok(&format!(
        "ban {}",
        words().into_iter().find(|word| !shown.contains(word) && !banned.contains(word)).unwrap()
    ));
    desk.run("check --strict").exits(0).prints("6 same");
    desk.remove(&file(1));
    desk.ok("generate --days 3");
    assert_eq!(desk.files("packs"), before);
}

#[test]
fn a_banned_word_is_still_accepted_from_a_player() {
    let desk =
        series_of(&[&LADDER.replace("steps: 3", "steps: 4")]).with("words.txt", "CAT\nBAT\nBAG\nBOG\nDOG\nCOT\nCOG\n");
    desk.ok_saying("ban cot cog", "there are no packs");
    desk.run("generate --days 1").exits(1).says("the longest that exists has 3 steps");
    desk.write("blocks.txt", "cot\ncog\n");
    desk.ok("generate --days 1");
}

#[test]
fn a_ban_matches_whole_entries_only() {
    let desk = six("");
    desk.ok("generate --days 1");
    let before = desk.files("packs");
    desk.run("ban ca cabs taxi").exits(0).prints("replaced 0 puzzles");
    assert_eq!(desk.files("packs"), before);
    let mut phrase = desk.command("ban --today 2100-01-01");
    phrase.arg("c-à b");
    Ran::of(phrase, "").exits(0).prints("shows CAB").prints("replaced 0 puzzles");
}

#[test]
fn a_puzzle_that_cannot_do_without_the_word_is_named_and_stays() {
    let desk = six("");
    desk.ok("generate --days 1");
    let before = desk.files("packs");
    desk.run("ban bed")
        .exits(1)
        .prints("shows BED: not replaced")
        .says("cannot make `mini` without the words in bans.txt")
        .prints("replaced 0 puzzles")
        .says("the bans are recorded");
    assert_eq!((desk.files("packs"), desk.read("bans.txt").as_str()), (before, "BED\n"));
    desk.run("verify").exits(1).prints("BED is banned").says("no clue for 5 entries").says("found 1 fault");
}

#[test]
fn the_file_only_grows_and_keeps_its_comments() {
    let desk = days(1).with("bans.txt", "# Too dull\nxyz");
    desk.ok("ban XYZ qrs qrs");
    desk.run("ban tuv 123").exits(2).says("123");
    desk.run("ban").exits(2).says("WORD");
    assert_eq!(desk.read("bans.txt"), "# Too dull\nxyz\nQRS\n");
}

#[test]
fn a_word_added_to_the_file_by_hand_is_cleared_by_the_next_ban() {
    let desk = days(3);
    desk.write("bans.txt", &desk.puzzle(2, "mini").words()[0]);
    desk.run("verify").exits(1).prints("is banned").says("found 1 fault");
    desk.run("ban xyz").exits(0).prints("2100-01-02 mini shows").prints("replaced 1 puzzle");
    desk.ok("verify");
}

#[test]
fn the_packs_may_lie_in_the_recipe_s_own_folder() {
    let desk = series_of(&[MINI]);
    desk.ok("generate --days 1 --packs .");
    let word = desk.pack("2100-01-01.yaml").puzzles[0].words().remove(0);
    desk.run(&format!("ban {word} --packs .")).exits(0).prints("replaced 1 puzzle").prints("mini shows");
}
