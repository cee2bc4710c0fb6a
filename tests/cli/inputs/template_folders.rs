//! A folder of templates, with what else tends to lie in it.

use super::first_pack;
use crate::common::{OPEN_3X3, Sandbox};
use crate::series::desk::six;

/// A series that takes its templates from the folder `grids`, which is not there.
fn without_templates() -> Sandbox {
    let sandbox = six("");
    std::fs::remove_dir_all(sandbox.path("grids")).unwrap();
    sandbox.edit("wordmill.yaml", "grids: grids/open.txt", "grids: grids");
    sandbox
}

fn with_folder() -> Sandbox {
    without_templates().with("grids/small/open.txt", OPEN_3X3)
}

#[test]
fn clutter_changes_nothing() {
    let (plain, sandbox) = (first_pack(&with_folder()), with_folder());
    assert!(plain.contains("template: \"grids/small/open\""));
    for name in ["README.md", "LICENSE", ".DS_Store", "Thumbs.db", ".git/config", "__MACOSX/open.txt"] {
        sandbox.write(&format!("grids/{name}"), "not a grid\0");
    }
    for backup in ["open.txt~", "open.txt.bak", "open.txt.orig", "#open.txt#", ".open.txt.swp", "~$open.csv"] {
        sandbox.write(&format!("grids/small/{backup}"), "C..\n...\n...\n");
    }
    assert_eq!(first_pack(&sandbox), plain);
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_dangle_change_nothing() {
    let sandbox = with_folder();
    for (target, link) in [(".", "here"), ("..", "up"), ("..", "small/up"), ("self", "self"), ("gone", "gone.txt")] {
        std::os::unix::fs::symlink(target, sandbox.path(&format!("grids/{link}"))).unwrap();
    }
    assert_eq!(first_pack(&sandbox), first_pack(&with_folder()));
}

#[test]
fn a_file_that_may_be_a_template_is_never_passed_over_in_silence() {
    with_folder()
        .with("grids/new.png", "x")
        .run("generate --days 1")
        .exits(0)
        .says("new.png: passed over")
        .prints("wrote 1 pack");
    with_folder().with("grids/bad.txt", "...\n..\n...\n").run("generate --days 1").exits(2).says("bad.txt: line 2");
}

#[test]
fn a_folder_without_templates_is_refused() {
    let sandbox = without_templates().with("grids/README.md", "Soon");
    sandbox.run("generate --days 1").exits(2).says("grids has no template in it");
}
