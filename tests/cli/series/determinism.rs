//! The same inputs give the same bytes.

use crate::common::{Ran, Sandbox};
use crate::series::desk::{Desk, HEAD, LADDER, MINI, RECIPE_FILE, days, file, series, series_of};

/// With the default effort and mixed scores, so that the improving of a fill takes part.
fn scored_series() -> Sandbox {
    let desk = series_of(&[&MINI.replace("effort: 0, ", ""), LADDER]);
    let scored = |(at, word): (usize, &str)| format!("{word};{}\n", 50 + at * 7 % 4 * 10);
    desk.write("words.txt", desk.read("words.txt").lines().enumerate().map(scored).collect::<String>());
    desk
}

#[test]
fn threads_time_zone_locale_and_vector_instructions_change_nothing() {
    let desk = scored_series();
    desk.ok("generate --days 12 --jobs 1");
    let settings = [
        ("2", "TZ", "Pacific/Kiritimati"),
        ("3", "TZ", "America/Adak"),
        ("8", "LC_ALL", "tr_TR.UTF-8"),
        ("1", "LC_ALL", "C"),
        ("4", "WORDMILL_SIMD", "off"),
    ];
    for (at, (jobs, key, value)) in settings.into_iter().enumerate() {
        let mut command = desk.command(&format!("generate --days 12 --jobs {jobs} --packs other{at}"));
        command.env(key, value);
        Ran::of(command, "").exits(0).prints("wrote 12 packs");
        assert_eq!(desk.files(&format!("other{at}")), desk.files("packs"), "{key}={value}");
    }
}

#[test]
fn the_builtin_recipe_gives_the_same_bytes_on_every_code_path() {
    let desk = Sandbox::new();
    desk.ok("generate --start 2100-01-01 --days 2 --jobs 3");
    let mut portable = desk.command("generate --start 2100-01-01 --days 2 --jobs 1 --packs portable");
    portable.env("WORDMILL_SIMD", "off");
    Ran::of(portable, "").exits(0).prints("wrote 2 packs");
    assert_eq!(desk.files("portable"), desk.files("packs"));
    let pack = desk.pack(&file(2));
    assert_eq!(pack.seed, "wordmill");
    let shapes: Vec<_> =
        pack.puzzles.iter().map(|puzzle| (puzzle.id.as_str(), puzzle.grid.len(), puzzle.steps)).collect();
    assert_eq!(shapes, [("mini", 5, 0), ("daily", 15, 0), ("ladder", 0, pack.puzzles[2].steps.clamp(7, 8))]);
    desk.run("verify").exits(0).prints("verified 2 packs");
}

#[test]
fn line_order_line_ends_and_the_folder_s_place_change_nothing() {
    let (desk, other) = (scored_series(), Sandbox::new());
    for (name, bytes) in desk.files("").into_iter().rev() {
        let text = String::from_utf8(bytes).unwrap();
        let mut lines: Vec<&str> = text.lines().collect();
        if name == "words.txt" || name == "clues.tsv" {
            lines.reverse();
        }
        other.write(&format!("deep/down/{name}"), lines.join("\r\n"));
    }
    desk.ok("generate --days 12");
    other.ok(&format!("generate --days 12 --recipe {}", other.path("deep/down/wordmill.yaml").display()));
    assert_eq!(other.files("deep/down/packs"), desk.files("packs"));
}

#[test]
fn many_runs_give_what_one_run_gives() {
    let desk = series();
    for count in [1, 2, 3, 7, 8, 15] {
        desk.ok(&format!("generate --days {count}"));
    }
    assert_eq!(desk.files("packs"), days(15).files("packs"));
}

#[test]
fn adding_a_puzzle_changes_no_other() {
    let (plain, more) = (days(8), series_of(&[&MINI.replace("id: mini", "id: extra"), LADDER, MINI]));
    more.ok("generate --days 8");
    for day in 1..=8 {
        assert_eq!(more.puzzle(day, "mini"), plain.puzzle(day, "mini"));
        assert_eq!(more.puzzle(day, "ladder"), plain.puzzle(day, "ladder"));
    }
    assert!((1..=8).any(|day| more.puzzle(day, "extra").grid != more.puzzle(day, "mini").grid));
}

#[test]
fn a_seed_is_the_text_as_typed() {
    let with_seed = |line: &str, flag: &str| {
        let desk = series().with(RECIPE_FILE, HEAD.replace("seed: s1", line) + MINI + LADDER);
        desk.ok(&format!("generate --days 3 {flag}"));
        desk
    };
    let bare = with_seed("seed: 42", "");
    assert_eq!(with_seed("seed: \"42\"", "").files("packs"), bare.files("packs"));
    assert_eq!(with_seed("", "--seed 42").files("packs"), bare.files("packs"));
    for seed in ["042", "42.0", "0x2A", "18446744073709551557"] {
        let other = with_seed(&format!("seed: {seed}"), "");
        assert_eq!(other.pack(&file(1)).seed, seed);
        assert!((1..=3).any(|day| other.puzzle(day, "mini").grid != bare.puzzle(day, "mini").grid));
    }
}

#[test]
fn every_string_is_quoted() {
    let desk = series().with("grids/open.txt", "YES#\n####\nOFF#\n####\nNULL\n####\nTRUE\n");
    desk.edit(RECIPE_FILE, "grids: grids,", "grids: grids/open.txt,");
    desk.edit(RECIPE_FILE, "title: Small", "title: 'No'\nauthor: '~'");
    desk.append("clues.tsv", "YES\tOn\nOFF\t1e3\nNULL\t2027-01-01\n");
    desk.ok_saying("generate --days 1 --seed 18446744073709551557", "TRUE has no clue");
    let text = desk.read(&file(1));
    for string in ["YES", "OFF", "NULL", "TRUE", "No", "~", "On", "1e3", "2027-01-01", "18446744073709551557"] {
        assert!(text.contains(&format!(": \"{string}\"")), "{string}:\n{text}");
    }
    // Outside quotes stand only keys, small numbers and the missing clue of TRUE.
    let unquoted: String = text.split('"').step_by(2).collect();
    let values = unquoted
        .split([' ', '\n', ',', '{', '}', '[', ']', '-'])
        .filter(|token| !token.is_empty() && !token.ends_with(':'));
    assert_eq!(values.filter(|value| value.parse::<u16>().is_err()).collect::<Vec<_>>(), ["null"]);
}
