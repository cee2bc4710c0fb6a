//! Clue files, from text to rows.

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{ClueRow, Folding, Levels, read_clues};

fn read(text: &str) -> Vec<(String, Vec<String>)> {
    let mut rows = Vec::new();
    let add = |row: ClueRow| rows.push((row.answer.letters, row.clues.into_iter().map(String::from).collect()));
    read_clues(text, &Folding::default(), Levels::Read, &mut Vec::new(), add).map_or(Vec::new(), |()| rows)
}

fn warnings(text: &str) -> String {
    let mut warnings = Vec::new();
    read_clues(text, &Folding::default(), Levels::Read, &mut warnings, |_| ()).unwrap();
    warnings.join("\n")
}

#[test]
fn a_row_like_the_others_is_no_header() {
    for text in [
        "CAB\tTaxi\nORE\tMine find\nTERM\tDefinition\nWED\tMarry\n",
        "cab,Taxi\nanswer,Clue\nore,Mine find\nwed,Marry\n",
        "My clues\nCab;Taxi\nOre;Mine find\nWed;Marry\nSolution;Hint\n",
        "TERM\tDefinition\nCAB\tTaxi\nORE\tMine find\nWED\tMarry\n",
    ] {
        assert_eq!(read(text).len(), 4, "{text}");
    }
    assert_eq!(read("Author,Sam\nTerm,Definition\nCAB (3),Taxi\n"), [("CAB".into(), vec!["Taxi".into()])]);
}

#[test]
fn columns_that_are_no_clues_ask_for_a_header() {
    for record in ["2019-03-04", "3/4/19 10:30", "Mar 4, 2019", "4 March 2019", "https://example.com/a"] {
        let text = format!("CAB\tTaxi\t{record}\n");
        assert_eq!(read(&text)[0].1, ["Taxi"]);
        assert!(warnings(&text).contains("add a header"));
    }
    for text in ["CAB\tTaxi\t2019\tHouse\nORE\tRock\t2020\tGuest\n", "CAB\tnoun\tTaxi\nORE\tnoun\tRock\n"] {
        assert!(warnings(text).contains("; if not, add a header"), "{text}");
    }
    assert!(warnings("CAB\tTaxi\tTRUE\nORE\tRock\tFALSE\n").starts_with("took column 3 for clues"));
    assert!(warnings("Taxi\tCAB\nRock\tORE\n").starts_with("took column 2 for clues; if it has the answers"));
    assert_eq!(warnings("CAB\tTaxi\tHack\nDDAY\tInvasion\t6/6/1944\nORE\tRock\tLode\n"), "");
}

#[test]
fn a_spreadsheets_error_and_an_open_quotation_mark_are_reported() {
    assert!(warnings("ORE\tRock\nCAB\t#N/A\n").contains("is a spreadsheet's error"));
    assert!(warnings("ARE,Exist\nCAB,\"Taxi\nORE,Mine find\nWED,Marry 12\"\n").contains("quotation mark is left open"));
    assert!(!warnings("ARE,Exist\nCAB,\"Taxi,\nsay, or hack\"\n").contains("quotation mark"));
}

#[test]
fn markup_and_garbled_letters_are_reported_and_kept() {
    let file = |clue: &str| format!("ORE\tRock\nCAB\t{clue}\n");
    for clue in [
        "<i>Taxi</i>",
        "R &amp; B",
        "It&#39;s",
        "A<br/>B",
        "<a href=x>B",
        "[i]Taxi[/i]",
        "**Big car**",
        "caf\\u00e9",
        "cafÃ©",
        "Itâ€™s",
        "caf√©",
        "caf\u{fffd}",
    ] {
        assert!(warnings(&file(clue)).contains("(line 2: "), "{clue}");
        assert_eq!(read(&file(clue))[1].1, [clue]);
    }
    for clue in ["R&B; soul", "a < b > c", "<3", "*Starred", "[Sigh]", "SÃO PAULO", "„Fuß“", "Âge", "___ & ___; pair"]
    {
        assert_eq!(warnings(&file(clue)), "", "{clue}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_text_gives_answers_with_clues_or_an_error(text in "([aÉ5 ,;|\"#\t\n]|word|clue){0,30}") {
        for (answer, clues) in read(&text) {
            prop_assert!(answer.chars().all(|c| c.is_ascii_uppercase()) && !clues.is_empty(), "{}", answer);
        }
    }

    #[test]
    fn a_spreadsheet_gives_what_was_typed(
        rows in prop::collection::vec(("[A-H]{3,6}", prop::collection::vec("[A-Z][a-z ,;\"5]{0,9}[a-z?]", 1..3)), 1..6),
        separator in "[,;\t]",
        header in "(My clues\n)?(Answer_Clue\n)?",
    ) {
        let typed: String = rows.iter().map(|(answer, clues)| format!("{answer}\t{}\n", clues.join("\t"))).collect();
        let mut saved = header.replace('_', &separator);
        for (answer, clues) in &rows {
            let cells: Vec<String> = [answer].into_iter().chain(clues).map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
            saved += &(cells.join(&separator) + "\n");
        }
        prop_assert_eq!(&read(&typed), &rows);
        prop_assert_eq!(&read(&saved), &rows, "{}", saved);
    }
}
