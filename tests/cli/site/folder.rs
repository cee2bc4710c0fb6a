//! What an export does to the files that it finds, and to archived days.

use std::fs;

use super::{EXPORT, RECIPE, listed, series};

/// How the files of release 1 begin.
const RELEASE_1: [(&str, &str); 3] = [
    (
        "site/index.html",
        r#"<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta
      http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'self' file:; style-src 'self' file:; img-src data:; base-uri 'none'"
"#,
    ),
    (
        "site/site.js",
        "(() => {\n\"use strict\";\n\
         // Making and finding elements. Text only ever enters the page as text nodes and attribute values.\n",
    ),
    ("site/site.css", "/* Colours, type, and the controls that every view uses. */\n"),
];

#[test]
fn a_file_that_wordmill_did_not_write_is_replaced_only_by_force() {
    for file in ["site/index.html", "site/site.js", "site/site.css", "site/data/catalog.js"] {
        let sandbox = series().with(file, "My own, which links to wordmill.");
        sandbox.run(EXPORT).exits(2).says(&format!("{file}, which wordmill did not write")).says("--force");
        assert_eq!(sandbox.files("site").into_values().collect::<Vec<_>>(), [b"My own, which links to wordmill."]);
        sandbox.ok(&format!("{EXPORT} --force"));
        sandbox.ok(EXPORT);
    }
}

#[test]
fn release_1s_files_are_replaced_with_either_line_ends() {
    for line_end in ["\n", "\r\n"] {
        let sandbox = series();
        for (file, head) in RELEASE_1 {
            sandbox.write(file, head.replace('\n', line_end));
        }
        sandbox.ok(EXPORT);
        assert!(sandbox.read("site/index.html").contains("Morning Pack"));
    }
}

#[test]
fn the_next_export_removes_what_a_killed_one_left() {
    let leftovers = ["site/.wordmill-tmp-a1B2c3", "site/data/.wordmill-tmp-d4E5f6", "apps/.wordmill-tmp-g7H8i9"];
    let sandbox = leftovers.iter().fold(series(), |sandbox, file| sandbox.with(file, "half"));
    sandbox.ok(EXPORT);
    sandbox.ok("export --format json --to apps");
    for file in leftovers {
        assert!(!sandbox.path(file).exists(), "{file}");
    }
}

#[test]
fn archived_days_stay_on_the_site_as_they_were() {
    let sandbox = series();
    sandbox.ok(EXPORT);
    let before = sandbox.files("site");
    // A stale copy of a day that is still in `packs` is passed over.
    sandbox.write("archive/2027-01-02.yaml", "stale");
    fs::rename(sandbox.path("packs/2027-01-01.yaml"), sandbox.path("archive/2027-01-01.yaml")).unwrap();
    sandbox.write("wordmill.yaml", format!("start: 2027-01-02\nsite: {{archive: archive}}\n{RECIPE}"));
    sandbox.ok(EXPORT);
    assert!(sandbox.files("site") == before);
    sandbox.ok(&format!("{EXPORT} --from 2027-01-02"));
    assert_eq!(listed(&sandbox), ["2027-01-02"]);
}

#[test]
fn approved_covers_the_archived_days_that_the_site_has() {
    let sandbox = series().with("wordmill.yaml", format!("site: {{archive: archive}}\n{RECIPE}"));
    fs::create_dir(sandbox.path("archive")).unwrap();
    fs::rename(sandbox.path("packs/2027-01-01.yaml"), sandbox.path("archive/2027-01-01.yaml")).unwrap();
    sandbox.ok("approve 2027-01-02");
    let export = format!("{EXPORT} --approved");
    sandbox.run(&export).exits(1).says("2027-01-01 mini: it is not approved").says("approve --packs");
    assert!(sandbox.files("site").is_empty());
    sandbox.ok(&format!("{export} --from 2027-01-02"));
    sandbox.ok("approve 2027-01-01 --packs archive");
    sandbox.ok(&export);
    assert_eq!(listed(&sandbox), ["2027-01-01", "2027-01-02"]);
}
