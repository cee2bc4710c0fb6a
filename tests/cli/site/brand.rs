//! The recipe's `site`.

use super::{EXPORT, RECIPE, data, series};
use crate::common::Sandbox;

fn with_site(keys: &str) -> Sandbox {
    series().with("wordmill.yaml", format!("site:\n  {keys}\n{RECIPE}"))
}

fn logos(sandbox: &Sandbox) -> Vec<String> {
    sandbox.files("site").into_keys().filter(|file| file.contains("logo")).collect()
}

#[test]
fn a_shared_link_has_a_title_a_description_and_with_an_address_a_picture() {
    let plain = series();
    plain.ok(EXPORT);
    let page = plain.read("site/index.html");
    assert!(page.contains(r#"<meta property="og:title" content="Morning Pack" />"#));
    assert!(page.contains(r#"og:description" content="Crosswords and word ladders to"#));
    assert!(!page.contains("og:url"));

    let keys = r#"{url: "https://example.com/play", description: 'Tea & "toast"', logo: Mark.PNG}"#;
    let own = with_site(keys).with("Mark.PNG", b"\x89PNG");
    own.ok(EXPORT);
    let page = own.read("site/index.html");
    assert!(page.contains(r#"og:description" content="Tea &amp; &quot;toast&quot;""#));
    assert!(page.contains(r#"og:url" content="https://example.com/play/""#));
    assert!(page.contains(&format!(r#"og:image" content="https://example.com/play/{}""#, logos(&own)[0])));
    assert_eq!(data(&own, "catalog")["url"], "https://example.com/play/");
}

#[test]
fn a_new_logo_takes_the_old_ones_place_and_no_other_pictures() {
    let sandbox = with_site("logo: logo.svg").with("logo.svg", "<svg/>").with("site/data/logo-12345678.svg", "mine");
    sandbox.ok(EXPORT);
    sandbox.write("logo.svg", "<svg></svg>");
    sandbox.ok(EXPORT);
    let mut pictures: Vec<String> = logos(&sandbox).iter().map(|file| sandbox.read(&format!("site/{file}"))).collect();
    pictures.sort();
    assert_eq!(pictures, ["<svg></svg>", "mine"]);
}

#[test]
fn the_house_style_comes_last_and_changes_the_sheets_version() {
    let sandbox = with_site(r##"{accent: "#B22", css: house.css}"##).with("house.css", "\u{feff}h1 { color: red }\r\n");
    sandbox.ok(EXPORT);
    let style = sandbox.read("site/site.css");
    assert!(style.contains("--accent: light-dark(#bb2222, #"));
    assert!(style.ends_with("}\nh1 { color: red }\n"));
    let page = sandbox.read("site/index.html");
    sandbox.write("house.css", "h1 {}\n@import url('https://example.com/font.css');");
    sandbox.run(EXPORT).exits(0).says("house.css: line 2: the site loads no `@import`").prints("files to site");
    assert_ne!(sandbox.read("site/index.html"), page);
}

#[test]
fn a_slip_is_named_and_nothing_is_written() {
    for (keys, message) in [
        ("accent: #b3202c", "write the colour in quotes"),
        ("accent: crimson", "line 2"),
        ("url: example.com", "is not a plain address"),
        ("url: 'https://example.com/\"><script>'", "is not a plain address"),
        ("logo: logo.pdf", "is not a picture"),
        ("logo: https://example.com/logo.png", "must be a file"),
        ("logo: lost.png", "cannot read lost.png"),
        ("css: lost.css", "cannot read lost.css"),
        ("archive: lost", "archive lost is not a folder"),
        ("acent: '#fff'", "did you mean `accent`"),
    ] {
        let sandbox = with_site(keys);
        sandbox.run(EXPORT).exits(2).says(message);
        assert!(!sandbox.path("site").exists(), "{keys}");
    }
}
