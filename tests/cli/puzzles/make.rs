//! `make`: one crossword round a user's words.

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox};

const SPACE: &str = "comet\tIt has a tail\nplanet\tEarth is one\nearth\norbit\nsolar system\tSun and all\n";

fn sandbox() -> Sandbox {
    Sandbox::new().with("space.txt", SPACE)
}

fn entries(made: &Value) -> impl Iterator<Item = &Value> {
    ["across", "down"].into_iter().flat_map(|direction| made[direction].as_array().unwrap())
}

fn clue_of<'a>(made: &'a Value, answer: &str) -> &'a Value {
    &entries(made).find(|entry| entry["answer"] == answer).unwrap()["clue"]
}

#[test]
fn a_list_becomes_a_freeform_grid_with_its_own_clues() {
    let sandbox = Sandbox::new().with("space.txt", format!("{SPACE}zorblat"));
    let made = sandbox.run("make space.txt --json").exits(0).says("warning: no clue for ZORBLAT (").json();
    assert_eq!(made["status"], "filled");
    assert_eq!(made["featured"], json!(["COMET", "EARTH", "ORBIT", "PLANET", "SOLARSYSTEM", "ZORBLAT"]));
    assert_eq!(made["left_out"], json!([]));
    assert_eq!(entries(&made).count(), 6);
    // It gives another answer away, and still wins over the bank's.
    assert_eq!(clue_of(&made, "PLANET"), "Earth is one");
    assert!(clue_of(&made, "ORBIT").is_string());
    assert!(clue_of(&made, "ZORBLAT").is_null());
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_threads_or_line_order() {
    let sandbox = sandbox().with("reversed.txt", SPACE.lines().rev().collect::<Vec<_>>().join("\n"));
    let drawn = sandbox.run("make space.txt --jobs 1").exits(0).prints("SOLAR SYSTEM  Sun and all").into_stdout();
    assert_eq!(sandbox.ok("make reversed.txt --jobs 3"), drawn);
    assert_ne!(sandbox.ok("make space.txt --seed 7"), drawn);
}

#[test]
fn the_box_grows_unless_a_size_is_given() {
    let sandbox = Sandbox::new().with("long.txt", "antidisestablishmentarianism\tLong word\nmint\nbread\n");
    assert_eq!(sandbox.run("make long.txt --json").exits(0).json()["left_out"], json!([]));
    let ran = sandbox.run("make long.txt --size 9 --theme amber --json").exits(0);
    let ran = ran.says("left out ANTIDISESTABLISHMENTARIANISM: longer than the grid's 9 squares");
    assert_eq!(ran.json()["left_out"], json!(["ANTIDISESTABLISHMENTARIANISM"]));
}

#[test]
fn each_word_that_is_left_out_gets_its_cause() {
    let sandbox =
        Sandbox::new().with("words.txt", "cab\tHired pear\nbat\ntan\nBat\npear\nfizz\nx\n").with("no.txt", "pear");
    let ran = sandbox.run("make words.txt --block no.txt --json").exits(0).says("it repeats BAT");
    let ran = ran.says("left out PEAR: blocked").says("left out X: shorter").says("no place was found: FIZZ");
    let made = ran.says("did not use the clue `Hired pear` of CAB").json();
    assert_eq!(made["left_out"], json!(["FIZZ", "PEAR", "X"]));
}

#[test]
fn a_theme_goes_into_a_symmetric_grid_whose_fill_is_all_clued() {
    let sandbox = Sandbox::new().with("clues.tsv", "MOONBAT\tNight flier?\n");
    let ran = sandbox.run("make --size 7 --theme moonbat --clues clues.tsv --json").exits(0);
    let made = ran.json();
    assert_eq!(clue_of(&made, "MOONBAT"), "Night flier?");
    assert!(entries(&made).all(|entry| entry["clue"].is_string()));
    let squares: String = made["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    assert_eq!(squares.len(), 49);
    assert!(squares.chars().zip(squares.chars().rev()).all(|(square, opposite)| (square == '#') == (opposite == '#')));
}

#[test]
fn bad_input_gets_its_cause() {
    let sandbox = sandbox().with("apart.txt", "cab\nfog\n").with("no.txt", "cream\n").with("empty.txt", "");
    for (arguments, code, cause) in [
        ("--size 5 --theme planet", 1, "longer than the grid's 5 columns"),
        ("--theme icecream --block no.txt", 1, "has the blocked word CREAM"),
        ("--theme planet --theme Planet", 1, "has PLANET twice"),
        ("--size 4 --theme abcd --theme efgh --theme ijkl --theme mnop --theme qrst", 1, "20 theme squares"),
        ("--words 10..12", 1, "no 15x15 american grid has 10..12 words"),
        ("apart.txt", 1, "no two words of the list cross"),
        ("space.txt --at-least 9", 1, "5 of its 5 can go in"),
        ("--theme r2d2", 2, "has a digit"),
        ("--theme comet,orbit", 2, "may be one entry or several"),
        ("--size 3", 2, "the size must be 4 to 25"),
        ("--style freeform", 2, "none were given"),
        ("empty.txt", 2, "empty.txt: it has no words"),
        ("--generator 1", 2, "needs generator revision 2"),
        ("space.txt --to quiz.doc", 2, "names no format"),
    ] {
        sandbox.run(&format!("make {arguments}")).exits(code).says(cause);
    }
    assert_eq!(sandbox.run("make apart.txt --json").exits(1).says("cross").json()["status"], "unfillable");
    let hard = "make --theme qzqzqzqzqzqzqzq --theme xjxjxjxjxjxjxjx --max-blocks 22 --budget 1 --json";
    assert_eq!(sandbox.run(hard).exits(3).says("found no 15x15").json()["status"], "gave-up");
}

#[test]
fn the_ending_picks_the_format() {
    let sandbox = sandbox();
    for (ending, sign) in [
        ("PDF", "%PDF"),
        ("svg", "<svg"),
        ("puz", "ACROSS&DOWN"),
        ("ipuz", "http://ipuz.org/v2"),
        ("xd", "It has a tail ~ COMET"),
        ("html", "It has a tail"),
        ("yaml", "title: \"Sky\""),
    ] {
        let name = format!("out/quiz.{ending}");
        sandbox.run(&format!("make space.txt --title Sky --to {name}")).exits(0).prints(": 5 words in a ");
        assert!(String::from_utf8_lossy(&std::fs::read(sandbox.path(&name)).unwrap()).contains(sign), "{name}");
    }
    assert!(sandbox.read("out/quiz-solution.svg").contains("COMET"));
    assert!(!sandbox.read("out/quiz.svg").contains("COMET"));
    sandbox.run("show out/quiz.yaml").exits(0).prints("It has a tail").ignoring_other_stdout();
}

#[test]
fn no_output_replaces_an_input_or_an_edit() {
    let sandbox = sandbox().with("list.xd", SPACE).with("a-solution.svg", "pear").with("wordmill.yaml", "puzzles: []");
    sandbox.run("make list.xd --to ./list.xd --force").exits(2).says("one of the inputs");
    sandbox.run("make space.txt --block a-solution.svg --to a.svg").exits(2).says("one of the inputs");
    sandbox.run("make space.txt --to wordmill.yaml").exits(2).says("--force");
    assert_eq!((sandbox.read("list.xd"), sandbox.read("wordmill.yaml")), (SPACE.into(), "puzzles: []".into()));

    sandbox.ok("make space.txt --to quiz.yaml");
    sandbox.ok("make space.txt --seed 2 --to quiz.yaml");
    sandbox.edit("quiz.yaml", "It has a tail", "Halley's");
    sandbox.run("make space.txt --to quiz.yaml").exits(2).says("--force");
    sandbox.ok("make space.txt --to quiz.yaml --force");
}

#[test]
fn the_library_makes_what_the_command_makes() {
    let mut options = wordmill::MakeOptions::default();
    options.list = Some(SPACE.to_owned());
    let made = Ran::of(sandbox().command("make - --seed 7 --json"), SPACE).exits(0).json();
    assert_eq!(json!(wordmill::make(2, "7", &options).unwrap().grid), made["grid"]);
    assert_eq!(wordmill::make(1, "7", &options).unwrap_err().kind(), wordmill::ErrorKind::Input);
}
