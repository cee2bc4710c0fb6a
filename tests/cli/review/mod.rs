//! `wordmill review`.

mod against;
mod queue;

use crate::common::Sandbox;
use crate::series::desk::{RECIPE_FILE, six};

/// Unlike the desk's own, it cannot be in a page by chance.
const SEED: &str = "k3f9x2";
const LADDER: &str = "  - {id: ladder, kind: ladder, letters: 3, steps: 3, dictionaries: [rungs.txt]}\n";
const CLUES: &str = "CAB\tRide with a meter\nORE\tMine find\nWED\tMarry\nCOW\tDairy animal\nBED\tPlace to sleep\n";

/// Three days, each of the same six entries and of a ladder between CAT and DOG.
fn series() -> Sandbox {
    let sandbox = six(", max_glue: 1")
        .with("words.txt", "CAB;70\nORE;40\nWED;60\nCOW;70\nARE;60\nBED;60\n")
        .with("clues.tsv", CLUES)
        .with("rungs.txt", "CAT;70\nCOT;70\nCOG;70\nDOT;20\nDOG;70\n");
    sandbox.write(RECIPE_FILE, sandbox.read(RECIPE_FILE).replace("s1", SEED) + LADDER);
    sandbox.ok("generate --days 3");
    sandbox
}

/// The page, which must hold no seed and nothing that loads or runs.
fn review(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.run(&format!("review --to page.html {flags}")).exits(0).prints("wrote page.html").ignoring_other_stderr();
    let page = sandbox.read("page.html");
    for unwanted in [SEED, "<script", "<img", "src=", "url(", "@import", "http:", "https:"] {
        assert!(!page.contains(unwanted), "the page has {unwanted}");
    }
    page
}

/// The HTML from `start` up to `end`.
#[track_caller]
fn part<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    let rest = &html[html.find(start).unwrap_or_else(|| panic!("{start} is not in {html}"))..];
    &rest[..rest.find(end).unwrap()]
}

fn article<'a>(page: &'a str, anchor: &str) -> &'a str {
    part(page, &format!("<article id=\"{anchor}\""), "</article>")
}

/// What a reader sees of some HTML.
fn visible(html: &str) -> String {
    let text: Vec<&str> = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&amp;", "&")];
    let text = entities.iter().fold(text.join(" "), |text, (entity, c)| text.replace(entity, c));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn entry(article: &str, answer: &str) -> String {
    visible(part(article, &format!("<b>{answer}</b>"), "</details>"))
}

#[track_caller]
fn assert_shows(html: &str, text: &str) {
    assert!(visible(html).contains(text), "{text:?} is not in {}", visible(html));
}

/// Copies the packs to `old`.
fn snapshot(sandbox: &Sandbox) {
    sandbox.files("packs").iter().for_each(|(name, bytes)| sandbox.write(&format!("old/{name}"), bytes));
}

#[test]
fn markup_stays_text_on_both_pages() {
    let (sandbox, text) = (series(), "</title><script>a & \"b\" {{ 1 }}</script>🙂");
    snapshot(&sandbox);
    let quoted = text.replace('"', "\\\"");
    sandbox.edit("packs/2100-01-03.yaml", "Mine find", &quoted);
    sandbox.edit("packs/2100-01-03.yaml", "Small", &quoted);
    sandbox.edit("packs/2100-01-03.yaml", "template: \"", &format!("template: \"{quoted}"));
    sandbox.edit("packs/2100-01-03.yaml", "answer: \"CAB", "answer: \"<img>");
    for flags in ["--today 2100-01-01", "--against old"] {
        let page = visible(&review(&sandbox, flags));
        assert_eq!(page.matches(text).count(), 3, "{page}");
        assert!(page.contains("<IMG>") && !page.contains("ban <"));
    }
    sandbox.edit("wordmill.yaml", "Small", &format!("\"{quoted}\""));
    assert_eq!(visible(part(&review(&sandbox, ""), "<h1", "</h1>")), text);
}

#[test]
fn damaged_packs_are_named_without_quoting_them() {
    let sandbox = series();
    snapshot(&sandbox);
    // Both errors quote the seed.
    sandbox.edit("packs/2100-01-01.yaml", "seed: \"k3f9x2\"", "k3f9x2: 1");
    sandbox.edit("packs/2100-01-02.yaml", "date: \"2100-01-02\"\n", "");
    let page = review(&sandbox, "--today 2100-01-01");
    assert_shows(&page, "2 damaged packs 2100-01-01.yaml 2100-01-02.yaml");
    assert_shows(article(&page, "2100-01-03.mini"), "Ride with a meter");
    let page = review(&sandbox, "--against old");
    assert_shows(&page, "No differences in the readable packs");
    assert_shows(&page, "2100-01-02.yaml");
    sandbox.write("packs/2100-01-03.yaml", "");
    assert_shows(&review(&sandbox, "--today 2100-01-01"), "3 damaged packs");
}

#[test]
fn a_missing_folder_is_an_error_and_writes_no_page() {
    let sandbox = series();
    sandbox.run("review --to page.html --against nowhere").exits(2).says("there is no folder nowhere");
    sandbox.run("review --to page.html --packs nowhere").exits(2).says("there are no packs in nowhere");
    assert!(!sandbox.path("page.html").exists());
}

#[test]
fn the_page_never_replaces_an_input() {
    let sandbox = series();
    let before = sandbox.files("");
    for input in ["wordmill.yaml", "./packs/../packs/2100-01-02.yaml", "words.txt", "clues.tsv", "grids/open.txt"] {
        sandbox.run(&format!("review --to {input}")).exits(2).says("is an input");
    }
    assert_eq!(sandbox.files(""), before);
}
