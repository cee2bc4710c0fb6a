//! Help and completions.

use crate::common::Sandbox;

#[test]
fn every_command_has_help_with_an_example_and_completions() {
    let sandbox = Sandbox::new();
    let scripts = ["bash", "zsh", "fish"].map(|shell| sandbox.ok(&format!("completions {shell}")));
    for command in
        "init generate verify check reroll refill clue ban import approve show review studio export make fill ladder words grids completions"
            .split(' ')
    {
        sandbox
            .run(&format!("{command} --help"))
            .exits(0)
            .prints("Example")
            .prints(&format!("  wordmill {command} "))
            .ignoring_other_stdout();
        assert!(scripts.iter().all(|script| script.contains(command)), "{command}");
    }
    sandbox.run("").exits(2).says("Usage").ignoring_other_stderr();
}
