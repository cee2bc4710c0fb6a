//! Each limit is a refusal with exit code 2, also where memory is short.

use std::fs::File;
use std::process::Command;

use crate::common::{Ran, SIX, Sandbox};
use crate::series::desk::{RECIPE_FILE, series_of, six, strings};

/// Runs a command, on Linux with 1 GB of address space.
fn capped(sandbox: &Sandbox, arguments: &str) -> Ran {
    if !cfg!(target_os = "linux") {
        return sandbox.run(arguments);
    }
    let mut shell = Command::new("sh");
    shell.current_dir(sandbox.path("")).args(["-c", "ulimit -v 1000000 && exec \"$0\" \"$@\""]);
    shell.arg(env!("CARGO_BIN_EXE_wordmill")).args(arguments.split_whitespace()).args(["--jobs", "2"]);
    Ran::of(shell, "")
}

fn open_grid(width: usize, height: usize) -> String {
    (".".repeat(width) + "\n").repeat(height)
}

#[test]
fn a_file_over_its_limit_is_refused() {
    let sandbox = six("");
    for (mebibytes, commands) in [
        (256, ["words --dict big", "words --dict words.txt --block big", "words --dict words.txt --json --clues big"]),
        (4, ["fill big", "generate --recipe big", "show big"]),
    ] {
        File::create(sandbox.path("big")).unwrap().set_len((mebibytes << 20) + 1).unwrap();
        for command in commands {
            capped(&sandbox, command).exits(2).says(&format!("larger than the limit of {mebibytes} MiB"));
        }
    }
}

#[test]
fn a_line_over_its_limit_is_refused() {
    let line = |length: usize| format!("ORE\tRock\r\nCAB\t{}\r\n", "a".repeat(length - "CAB\t".len()));
    let sandbox = six("").with("full", line(1 << 20)).with("long", line((1 << 20) + 1));
    sandbox.ok("words --dict words.txt --json --clues full");
    for flag in ["--dict", "--block", "--json --clues"] {
        let ran = capped(&sandbox, &format!("words --dict words.txt {flag} long"));
        ran.exits(2).says("long: line 2: it is longer than the limit of 1 MiB");
    }
}

#[test]
fn a_file_of_themes_pairs_or_words_to_work_in_has_a_limit_and_so_has_an_import() {
    let themed = six(", themes: [big]");
    let linked = series_of(&["  - {id: ladder, kind: ladder, dictionaries: words.txt, pairs: [big]}\n"]);
    let plain = six("");
    plain.ok_ignoring_stderr("generate --days 1");
    for (sandbox, command) in
        [(&themed, "generate"), (&linked, "generate"), (&plain, "make big"), (&plain, "import big 2100-01-01 mini")]
    {
        sandbox.edit(RECIPE_FILE, "generator: ", "generator: 2 # ");
        File::create(sandbox.path("big")).unwrap().set_len((4 << 20) + 1).unwrap();
        capped(sandbox, command).exits(2).says("larger than the limit of 4 MiB");
    }
    linked.write("big", "CAB\tCOW\n".repeat(20_001));
    capped(&linked, "generate").exits(2).says("more than 20,000 pairs");
    plain.write("big", strings("ABCDEFGHIJK", 4).join("\n"));
    capped(&plain, "make big").exits(2).says("more than 10,000 words");
}

#[test]
fn a_long_rebus_in_every_square_is_refused() {
    let text = format!(
        "<ACROSS PUZZLE V2>\n<GRID>\n{}<REBUS>\n1:{}:A\n",
        open_grid(64, 64).replace('.', "1"),
        "A".repeat(1 << 20)
    );
    capped(&Sandbox::new().with("big.txt", text), "fill big.txt --keep-fill").exits(2).says("is a rebus square");
}

#[test]
fn a_clue_of_many_pages_is_not_printed() {
    let sandbox = six("").with("clues.tsv", format!("CAB\t{}\n", "x".repeat(20_001)));
    sandbox.ok_ignoring_stderr("generate --days 1");
    capped(&sandbox, "export --format pdf --to out").exits(2).says("the limit of 20,000 characters");
}

#[test]
fn a_grid_over_64x64_is_refused() {
    for (width, height) in [(65, 3), (3, 65), (2_000, 2_000), (4_000_000, 1), (1, 2_000_000)] {
        capped(&Sandbox::new().with("grid.txt", open_grid(width, height)), "fill grid.txt").exits(2).says("64x64");
    }
}

#[test]
fn an_empty_64x64_grid_ends_with_an_answer_or_a_spent_budget() {
    let mut random = wordmill::internal::Random::keyed(&["long words"]);
    let mut word = || {
        let mut letters = b"AB".repeat(32);
        random.shuffle(&mut letters);
        String::from_utf8(letters).unwrap() + "\n"
    };
    let long: String = (0..2_000).map(|_| word()).collect();
    let sandbox = Sandbox::new().with("grid.txt", open_grid(64, 64)).with("six.txt", SIX).with("long.txt", long);
    capped(&sandbox, "fill grid.txt --dict six.txt").exits(1).says("cannot be filled");
    capped(&sandbox, "fill grid.txt --dict long.txt --budget 50").exits(3).says("gave up");
}

#[test]
fn an_alphabet_has_at_most_64_letters() {
    let list = |letters: usize| ('\u{4e00}'..).take(letters).flat_map(|c| [c, c, '\n']).collect::<String>();
    assert_eq!(Sandbox::new().with("w.txt", list(64)).ok("words --dict w.txt").lines().count(), 64);
    for list in [list(65), list(64) + "AA\n"] {
        capped(&Sandbox::new().with("w.txt", list), "words --dict w.txt")
            .exits(2)
            .says("more than 64 different letters");
    }
}

#[test]
fn yaml_that_is_deep_or_expands_is_refused() {
    let laughs: String = (1..30).map(|n| format!("k{n}: &k{n} [{}]\n", format!("*k{}, ", n - 1).repeat(9))).collect();
    for (document, cause) in [
        ("puzzles: ".to_owned() + &"[".repeat(4_000_000), "nested more than 64"),
        ("puzzles: &a ".to_owned() + &"{a: ".repeat(1_000_000), "nested more than 64"),
        ("title: |\n  \"\npuzzles: ".to_owned() + &"[".repeat(900_000), "nested more than 64"),
        ("puzzles:\n".to_owned() + &"- ".repeat(2_000_000), "the limit"),
        ("puzzles:\n".to_owned() + &"- ".repeat(10_000), "nested more than 64"),
        ((0..2_000).map(|depth| " ".repeat(depth) + "a:\n").collect(), "nested more than 64"),
        (format!("puzzles: [{}]", "?,".repeat(2_000_000)), "the limit"),
        ((0..200_000).map(|n| format!("%TAG !a{n}! b\n")).collect(), "`%TAG` is not supported"),
        (format!("k0: &k0 ha\n{laughs}"), "aliases expand"),
        (format!("title: &t {}\npuzzles: [{}]", "x".repeat(2_000_000), "*t, ".repeat(10_000)), "aliases expand"),
    ] {
        let sandbox = Sandbox::new().with("big.yaml", document);
        for command in ["generate --recipe big.yaml", "show big.yaml"] {
            capped(&sandbox, command).exits(2).says("big.yaml: line ").says(cause);
        }
    }
}

#[test]
fn a_run_has_at_most_36600_days_or_100000_seeds() {
    let sandbox = six("");
    for extent in ["--days 36601", "--until 9999-12-31", "--ahead 4000000000"] {
        capped(&sandbox, &format!("generate {extent}")).exits(2).says("36,600");
    }
    for seeds in ["1..100001", "0..18446744073709551615"] {
        capped(&sandbox, &format!("generate --seeds {seeds}")).exits(2).says("100,000 seeds");
    }
    assert!(sandbox.files("packs").is_empty());
}

#[test]
fn a_recipe_cannot_multiply_its_entries_by_its_dates_without_end() {
    let entries: String = (0..2_000).map(|n| format!("  - {{id: a{n}, kind: ladder}}\n")).collect();
    let dates: Vec<String> = (2_000..9_000).map(|year| format!("{year}-01-01")).collect();
    let recipe = format!("puzzles:\n{entries}  - {{id: b, kind: ladder, dates: [{}]}}\n", dates.join(", "));
    capped(&Sandbox::new().with("wordmill.yaml", recipe), "generate").exits(2).says("the limit of 1,000,000");
}

/// Each of seven stages changes six letters of its own, in any order: 720 to the power of 7 ladders.
#[test]
fn a_count_of_ladders_beyond_64_bits_is_not_given_as_a_wrong_number() {
    let word = |stage: usize, changed: usize| -> String {
        (0..42)
            .map(|at| if at / 6 < stage || at / 6 == stage && changed >> (at % 6) & 1 == 1 { 'B' } else { 'A' })
            .collect()
    };
    let list: String = (0..7).flat_map(|stage| (0..64).map(move |changed| word(stage, changed) + "\n")).collect();
    let sandbox = Sandbox::new().with("w.txt", list);
    let ladder = |stages| sandbox.run(&format!("ladder {} {} --dict w.txt --json", word(0, 0), word(stages, 0)));
    assert_eq!(ladder(6).exits(0).json()["shortest_ladders"], 720_u64.pow(6));
    assert!(ladder(7).exits(0).says("more than 2^64").json()["shortest_ladders"].is_null());
}
