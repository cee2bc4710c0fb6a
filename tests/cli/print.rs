//! `export --format svg` and `export --format pdf`.

use std::process::Command;

use crate::common::{PACK, Ran, Sandbox};

const FILE: &str = "packs/2100-01-01.yaml";
const FORMATS: [&str; 2] = ["export --format svg --to out", "export --format pdf --to out"];

fn with_clue(clue: &str) -> Sandbox {
    Sandbox::new().with(FILE, PACK.replace("Taxi", clue))
}

/// The content of each `<text>` of an SVG, which must be well-formed and hold only shapes and text.
fn texts(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let source = sandbox.read(&format!("out/2100-01-01-{name}.svg"));
    let document = roxmltree::Document::parse(&source).unwrap();
    for element in document.descendants().filter(|node| node.is_element()) {
        let known = ["svg", "title", "defs", "g", "path", "rect", "circle", "use", "text", "tspan"];
        assert!(known.contains(&element.tag_name().name()), "{element:?}");
    }
    let content = |text: roxmltree::Node| text.children().filter_map(|line| line.text()).collect();
    document.descendants().filter(|node| node.has_tag_name("text")).map(content).collect()
}

fn letters(texts: &[String]) -> String {
    texts.iter().filter(|text| text.len() == 1 && text.chars().all(char::is_alphabetic)).cloned().collect()
}

/// The text of each page, as Poppler reads it.
fn pdf_pages(sandbox: &Sandbox) -> Vec<String> {
    let mut command = Command::new("pdftotext");
    command.args(["-raw", "-enc", "UTF-8"]).arg(sandbox.path("out/2100-01-01.pdf")).arg("-");
    let text = Ran::of(command, "").exits(0).into_stdout();
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn files_are_named_by_pack_and_id_and_are_the_same_every_time() {
    let export = |seed: &str, zone: &str| {
        let sandbox = Sandbox::new().with(FILE, PACK.replace("s1", seed));
        for format in FORMATS {
            let mut command = sandbox.command(format);
            command.env("TZ", zone);
            Ran::of(command, "").exits(0).prints("wrote ");
        }
        sandbox.files("out")
    };
    let files = export("k3f9x2", "UTC");
    let names = ["-ladder-solution.svg", "-ladder.svg", "-mini-solution.svg", "-mini.svg", ".pdf"];
    assert!(files.keys().eq(&names.map(|name| format!("2100-01-01{name}"))), "{:?}", files.keys());
    assert!(!String::from_utf8_lossy(&files["2100-01-01.pdf"]).contains("Date"));
    // No byte depends on the seed, so no file holds it, compressed or not.
    assert!(files == export("another", "Asia/Tokyo"));
}

#[test]
fn a_puzzle_is_blank_and_its_solution_is_filled() {
    let sandbox = Sandbox::new().with(FILE, PACK);
    sandbox.edit(FILE, "puzzles:", "author: A. Setter\npuzzles:");
    sandbox.ok(FORMATS[0]);
    let mini = texts(&sandbox, "mini");
    for text in ["Small", "By A. Setter", "Friday, January 1, 2100", "ACROSS", "Rock with metal", "Place to sleep"] {
        assert!(mini.iter().any(|found| found == text), "{text} is not in {mini:?}");
    }
    assert!(mini.windows(5).any(|numbers| numbers == ["1", "2", "3", "4", "5"]));
    assert_eq!(letters(&mini), "");
    assert!(!mini.concat().contains("CAB"));
    assert_eq!(letters(&texts(&sandbox, "mini-solution")), "CABOREWED");
    assert_eq!(letters(&texts(&sandbox, "ladder")), "CATDOG");
    assert_eq!(letters(&texts(&sandbox, "ladder-solution")), "CATBATBAGBOGDOG");
}

#[test]
fn markup_stays_text() {
    let sandbox = with_clue(r#"</text><script>alert(1)</script> & \"it's\"\n]]> &amp;"#);
    sandbox.edit(FILE, "Small", "</title><script>");
    sandbox.ok(FORMATS[0]);
    let mini = texts(&sandbox, "mini");
    assert!(mini.contains(&r#"</text><script>alert(1)</script> & "it's" ]]> &amp;"#.to_owned()), "{mini:?}");
    assert!(mini.contains(&"</title><script>".to_owned()));
}

#[test]
fn an_emoji_is_named_with_a_warning() {
    let sandbox = with_clue("Smile 🙂");
    for format in FORMATS {
        sandbox.run(format).exits(0).says("2100-01-01 mini, the clue of 1-Across").says("U+1F642").prints("wrote ");
    }
    assert!(texts(&sandbox, "mini").contains(&"Smile [slight smile]".to_owned()));
}

#[test]
fn a_character_with_no_stand_in_is_an_error_that_names_the_clue() {
    for (clue, code) in [(r"Private \uE000", "U+E000"), (r"Bell \a", "U+0007")] {
        let sandbox = with_clue(clue);
        for format in FORMATS {
            sandbox.run(format).exits(2).says("mini, the clue of 1-Across").says(code);
        }
        assert!(sandbox.files("out").is_empty());
    }
}

#[test]
fn an_answer_is_never_transliterated() {
    let sandbox = Sandbox::new().with(FILE, PACK.replace("CAB", "CAב").replace("BED", "בED"));
    sandbox.run(FORMATS[1]).exits(2).says("mini, the answer `CAב`").says("U+05D1");
}

#[test]
fn a_missing_clue_is_printed_as_missing_with_a_warning() {
    let sandbox = Sandbox::new().with(FILE, PACK.replace("\"Marry\"", "null"));
    sandbox.run(FORMATS[0]).exits(0).says("mini: 5-Across has no clue").prints("wrote 4 files");
    assert!(texts(&sandbox, "mini").contains(&"(no clue)".to_owned()));
}

#[test]
fn an_id_may_end_in_solution_unless_two_files_would_share_a_name() {
    let sandbox = Sandbox::new().with(FILE, PACK.replace("id: \"ladder\"", "id: \"mini-solution\""));
    sandbox.run(FORMATS[0]).exits(2).says("would both be 2100-01-01-mini-solution.svg");
    assert!(sandbox.files("out").is_empty());
    sandbox.edit(FILE, "mini-solution", "no-solution");
    sandbox.ok(FORMATS[0]);
    assert_eq!(letters(&texts(&sandbox, "no-solution")), "CATDOG");
    assert_eq!(letters(&texts(&sandbox, "no-solution-solution")).len(), 15);
}

/// The pack again for each of these later days of January, with its grid's first letter changed.
fn with_days(days: &[(u8, &str)]) -> Sandbox {
    let sandbox = Sandbox::new().with(FILE, PACK);
    for (day, letter) in days {
        let date = format!("2100-01-{day:02}");
        let pack = PACK.replace("2100-01-01", &date).replace("CAB", &format!("{letter}AB"));
        sandbox.write(&format!("packs/{date}.yaml"), pack.replace("COW", &format!("{letter}OW")));
    }
    sandbox
}

#[test]
fn credits_circles_and_a_caption_are_printed() {
    let credits =
        "title: Cabs\n    author: Al\n    copyright: © Herald\n    note: Mind the circle\n    circles: [[0, 1]]";
    let sandbox = Sandbox::new().with(FILE, PACK);
    sandbox.edit(FILE, "grid:", &format!("{credits}\n    grid:"));
    sandbox.edit(FILE, "start:", "title: Thawing out\n    start:");
    sandbox.ok(FORMATS[0]);
    let mini = texts(&sandbox, "mini");
    for text in ["Cabs", "By Al · © Herald", "Mind the circle"] {
        assert!(mini.contains(&text.to_owned()), "{text} is not in {mini:?}");
    }
    assert!(texts(&sandbox, "ladder").contains(&"Thawing out".to_owned()));
    let image = sandbox.read("out/2100-01-01-mini.svg");
    assert_eq!(image.matches("<circle").count(), 1);
    assert!(image.contains("<g opacity=\"0\"") && !image.contains("fill-opacity"));
}

#[test]
fn a_freeform_grid_has_no_black_squares() {
    let sandbox = Sandbox::new().with("words.txt", "cab\tTaxi\ncow\tMoo");
    let black_squares =
        |image: &str| sandbox.read(image).lines().filter(|line| line.ends_with("fill=\"#000000\"/>")).count();
    sandbox.ok("make words.txt --to packs/seed-wordmill.yaml");
    sandbox.ok("export --format svg --to free");
    assert_eq!(black_squares("free/seed-wordmill-crossword.svg"), 0);
    sandbox.edit("packs/seed-wordmill.yaml", "design/freeform", "design/lattice");
    sandbox.ok("export --format svg --to lattice");
    assert_eq!(black_squares("lattice/seed-wordmill-crossword.svg"), 4);
}

#[test]
fn a_freeform_grid_shades_only_the_gaps_that_its_words_surround() {
    let entries = r#"across: [{number: 1, answer: CAB, clue: a}, {number: 3, answer: WEDGE, clue: b}],
        down: [{number: 1, answer: COW, clue: c}, {number: 2, answer: BED, clue: d}]"#;
    let puzzle = format!(
        r#"{{id: free, kind: crossword, template: design/freeform, difficulty: easy,
        grid: ["CAB##", "O#E##", WEDGE], {entries}}}"#
    );
    let sandbox = Sandbox::new().with(FILE, format!("format: 1\ndate: 2100-01-01\nseed: s\npuzzles: [{puzzle}]"));
    sandbox.ok(FORMATS[0]);
    assert_eq!(sandbox.read("out/2100-01-01-free.svg").to_lowercase().matches("fill=\"#e0e0e0\"").count(), 1);
}

#[test]
fn an_answer_of_several_words_is_listed_with_its_spaces() {
    let sandbox = Sandbox::new().with(FILE, PACK.replace("answer: \"CAB\"", "answer: CAB, display: CA B"));
    sandbox.ok(FORMATS[0]);
    assert!(texts(&sandbox, "mini-solution").contains(&"CA B".to_owned()));
}

#[test]
fn a_box_has_its_width_and_the_previous_solution() {
    let sandbox = with_days(&[(3, "T")]);
    sandbox.ok("export --format svg --to out --only mini --width 4in --solutions previous --from 2100-01-03");
    assert!(sandbox.files("out").keys().eq(["2100-01-03-mini.svg"]));
    assert!(sandbox.read("out/2100-01-03-mini.svg").contains("width=\"288pt\""));
    std::fs::rename(sandbox.path("out/2100-01-03-mini.svg"), sandbox.path("out/2100-01-01-mini.svg")).unwrap();
    let mini = texts(&sandbox, "mini");
    assert_eq!(letters(&mini), "CABOREWED");
    assert!(mini.concat().contains("Solution for Friday, January 1"), "{mini:?}");
    sandbox.ok_saying("export --format svg --to out --only mini --solutions previous", "no earlier pack has this id");
    assert_eq!(letters(&texts(&sandbox, "mini")), "");
}

#[test]
fn paper_large_print_and_a_book_are_as_asked() {
    let sandbox = with_days(&[(2, "T")]);
    sandbox.ok("export --format pdf --to book --book --paper 6x9in");
    let files = sandbox.files("book");
    assert!(files.keys().eq(["book.pdf"]));
    assert!(String::from_utf8_lossy(&files["book.pdf"]).contains("/MediaBox [0 0 432 648]"));
    sandbox.ok("export --format svg --to out --paper A5 --large-print --solutions none");
    let image = sandbox.read("out/2100-01-01-mini.svg");
    assert!(image.lines().any(|line| line.starts_with("<text font-size=\"16\">") && line.contains("Exist")));
    assert_eq!(sandbox.files("out").len(), 4);
}

#[test]
fn flags_that_cannot_work_are_refused_before_any_file_is_written() {
    let sandbox = Sandbox::new().with(FILE, PACK);
    for (flags, cause) in [
        ("pdf --width 10mm", "the least that fits is --width 34mm"),
        ("pdf --paper 2x2cm", "the least that fits is --paper "),
        ("pdf --paper 6x9", "such as 6x9in"),
        ("svg --width 95", "such as 95mm"),
        ("svg --book", "--book needs --format pdf"),
        ("puz --large-print", "--large-print needs --format pdf or svg"),
        ("pdf --book --width 95mm", "cannot be used with"),
    ] {
        sandbox.run(&format!("export --to out --format {flags}")).exits(2).says(cause);
    }
    assert!(sandbox.files("out").is_empty());
}

#[test]
#[ignore = "needs pdftotext, from poppler-utils"]
fn a_reader_gets_the_text_back_with_the_solutions_on_their_own_page() {
    let clue = "“Café” — Łódź, Ωμέγα, Привет (<b> & \\\\)";
    let sandbox = with_clue(clue);
    sandbox.ok(FORMATS[1]);
    let [puzzles, solutions] = <[String; 2]>::try_from(pdf_pages(&sandbox)).unwrap();
    for text in ["Small", &clue.replace("\\\\", "\\"), "4 Rock with metal", "CAT to DOG in 4 steps"] {
        assert!(puzzles.contains(text), "{text} is not in {puzzles}");
    }
    for answer in ["CAB", "BOG"] {
        assert!(!puzzles.replace(' ', "").contains(answer) && solutions.replace(' ', "").contains(answer));
    }
}

#[test]
#[ignore = "needs pdftotext, from poppler-utils"]
fn a_clue_longer_than_a_page_is_printed_whole() {
    let words: Vec<String> = (0..3000).map(|number| format!("q{number}")).collect();
    let sandbox = with_clue(&words.join(" "));
    sandbox.ok(FORMATS[1]);
    let pages = pdf_pages(&sandbox);
    assert!(pages.len() > 3);
    assert!(pages.join(" ").split(' ').filter(|word| word.starts_with('q')).eq(&words));
}
