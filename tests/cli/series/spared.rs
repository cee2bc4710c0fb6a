//! What a run must spare or must name, in inputs that are a little out of the ordinary.

use crate::series::desk::{Desk, LADDER, RECIPE_FILE, days, file};

#[test]
fn comments_survive_in_a_pack_with_other_indents() {
    let desk = days(1);
    let usual = desk.read(&file(1)).replace("  - id: \"ladder\"", "  # Read twice.\n  - id: \"ladder\" # Too easy?");
    let outdented: String = usual.lines().flat_map(|line| [line.strip_prefix("  ").unwrap_or(line), "\n"]).collect();
    for command in ["approve 2100-01-01", "reroll 2100-01-01 mini", "clue 2100-01-01 mini 1a Mine"] {
        desk.write(&file(1), &outdented);
        desk.ok(command);
        let text = desk.read(&file(1));
        assert!(text.contains("# Read twice.") && text.contains("# Too easy?"), "{command}: {text}");
    }
}

#[test]
fn no_output_replaces_or_becomes_an_input() {
    let desk = days(1).with("site.css", "body { color: red }");
    desk.append(RECIPE_FILE, "site: {css: site.css}\n");
    desk.run("export --format site --to . --force --today 2100-01-01").exits(2).says("site.css is an input");
    desk.run("review --to site.css").exits(2).says("site.css is an input");
    assert_eq!(desk.read("site.css"), "body { color: red }");
    for name in ["bans.txt", &file(2)] {
        desk.run(&format!("review --to {name}")).exits(2).says("would be taken for an input");
    }
}

#[test]
fn a_blocked_word_is_found_in_a_note_and_in_the_clues_of_a_puzzle_that_the_recipe_lacks() {
    let desk = days(1).with("blocks.txt", "rude\n");
    desk.edit(&file(1), "    grid:", "    note: \"A rude note\"\n    grid:");
    desk.run("verify").prints("verified").says("mini: its note has the blocked word RUDE");
    let recipe = desk.read(RECIPE_FILE);
    desk.write(RECIPE_FILE, format!("{}puzzles:\n{LADDER}", recipe.split_once("puzzles:").unwrap().0));
    desk.append("blocks.txt", "hint\n");
    desk.run("verify").exits(1).prints("has the blocked word HINT").says("RUDE").ignoring_other_stderr();
}

#[test]
fn no_export_lets_a_blocked_or_banned_word_through() {
    let desk = days(2).with("blocks.txt", "rude\n");
    let word = desk.puzzle(2, "mini").words().remove(0);
    let export = "export --format json --to out --from 2100-01-02";
    for (list, verdict) in [("bans.txt", "banned"), ("blocks.txt", "blocked")] {
        desk.write(list, &word);
        desk.run(export).exits(1).says(&format!("2100-01-02 mini: {word} is {verdict}"));
        assert!(!desk.path("out").exists());
        desk.write("bans.txt", "");
    }
    desk.ok(&format!("{export} --only ladder"));
    desk.run(&format!("{export} --today 2100-01-02")).prints("wrote 1 file").says(&format!("{word} is blocked"));
}

#[test]
fn an_archived_pack_is_an_input() {
    let desk = days(1);
    desk.write("old/2099-12-31.yaml", "kept");
    desk.append(RECIPE_FILE, "site: {archive: old}\n");
    desk.run("review --to old/2099-12-31.yaml").exits(2).says("is an input");
    assert_eq!(desk.read("old/2099-12-31.yaml"), "kept");
}
