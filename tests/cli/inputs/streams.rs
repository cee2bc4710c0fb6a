//! Standard input in place of a file, and a reader of the output that stops early.

use std::io::Read;
use std::process::Stdio;

use super::first_pack;
use crate::common::{Ran, Sandbox};
use crate::series::desk::six;

#[test]
fn a_dash_stands_for_any_one_file() {
    let sandbox = six("");
    first_pack(&sandbox);
    for (command, file) in [
        ("fill FILE --dict words.txt", "grids/open.txt"),
        ("grids check FILE", "grids/open.txt"),
        ("fill grids/open.txt --dict FILE", "words.txt"),
        ("words --dict words.txt --block FILE", "blocks.txt"),
        ("words --dict words.txt --json --clues FILE", "clues.tsv"),
        ("show 2100-01-01 --recipe FILE", "wordmill.yaml"),
        ("show FILE", "packs/2100-01-01.yaml"),
    ] {
        let piped = Ran::of(sandbox.command(&command.replace("FILE", "-")), sandbox.read(file)).exits(0);
        assert_eq!(piped.into_stdout(), sandbox.ok(&command.replace("FILE", file)), "{command}");
    }
}

#[test]
fn a_recipe_may_name_standard_input() {
    let sandbox = six("");
    sandbox.edit("wordmill.yaml", "words.txt", "\"-\"");
    Ran::of(sandbox.command("generate --days 1 --recipe ./wordmill.yaml"), sandbox.read("words.txt"))
        .exits(0)
        .prints("wrote 1 pack");
    assert_eq!(sandbox.read("packs/2100-01-01.yaml"), first_pack(&six("")));
}

#[test]
fn standard_input_cannot_be_named_twice() {
    for (command, input) in
        [("fill - --dict -", "...\n"), ("words --dict - --dict -", "cat"), ("words --dict - --block -", "cat")]
    {
        Ran::of(Sandbox::new().command(command), input).exits(2).says("(standard input) is named twice");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for command in ["words --dict builtin:ladder", "words --dict builtin:crossword --json"] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(command).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(0), "".into()), "{command}");
    }
}
