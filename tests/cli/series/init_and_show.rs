//! `init` and `show`.

use super::verify::written;
use crate::common::{PACK, Ran, Sandbox};
use crate::series::desk::{Desk, RECIPE_FILE, days, file};

#[test]
fn init_writes_a_commented_recipe_with_a_seed_of_its_own() {
    let desk = Sandbox::new();
    desk.run("init").exits(0).prints(RECIPE_FILE);
    desk.ok("init new/folder");
    let seed = |path: &str| {
        let recipe: serde_json::Value = serde_yaml::from_str(&desk.read(path)).unwrap();
        recipe["seed"].as_str().unwrap().to_owned()
    };
    assert_ne!(seed(RECIPE_FILE), seed("new/folder/wordmill.yaml"));
    assert!(desk.read(RECIPE_FILE).starts_with('#'));
    desk.ok("generate --start 2100-01-01 --days 1");
    assert_eq!(desk.pack(&file(1)).seed, seed(RECIPE_FILE));
}

#[test]
fn init_overwrites_nothing() {
    let desk = Sandbox::new().with(RECIPE_FILE, "mine");
    desk.run("init").exits(2).says("exists already");
    desk.run("init wordmill.yaml").exits(2).says("cannot create");
    assert_eq!(desk.read(RECIPE_FILE), "mine");
}

const DRAWN: &str = "\
Small, Friday 2100-01-01

mini: easy crossword (open)
  ┌───────┐
  │ C A B │
  │ O R E │
  │ W E D │
  └───────┘
  Across
    1 CAB  Taxi
    4 ORE  Rock with metal
    5 WED  Marry
  Down
    1 COW  Dairy animal
    2 ARE  Exist
    3 BED  Place to sleep

ladder: easy ladder from CAT to DOG (4 steps, 1 shortest ladder)
  CAT → BAT → BAG → BOG → DOG
";

#[test]
fn show_draws_a_day_a_file_or_standard_input() {
    let desk = written().with("elsewhere.yaml", PACK);
    for command in
        ["show 2100-01-01", "show elsewhere.yaml", "show today --today 2100-01-01", "show --today 2100-01-01"]
    {
        assert_eq!(desk.ok(command), DRAWN);
    }
    Ran::of(desk.command("show -"), PACK).exits(0).prints_only(DRAWN);
}

#[test]
fn show_names_what_it_cannot_draw() {
    let desk = days(1).with("notes.yaml", "[1, 2]");
    desk.run("show 2100-01-02").exits(2).says("there is no pack packs/2100-01-02.yaml");
    desk.run("show 2100-02-30").exits(2).says("there is no day");
    desk.run("show absent.yaml").exits(2).says("absent.yaml");
    desk.run("show notes.yaml").exits(2).says("notes.yaml");
}

#[test]
fn show_lets_no_clue_drive_the_terminal() {
    let desk = written();
    desk.edit(&file(1), "Taxi", "Ta\\e[2Jxi");
    let drawn = desk.ok("show 2100-01-01");
    assert!(drawn.contains("[2Jxi") && !drawn.contains('\u{1b}'), "{drawn}");
}
