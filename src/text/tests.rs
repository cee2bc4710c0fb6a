//! Decoding, wording and escaping.

use encoding_rs::WINDOWS_1252;
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{counted, decode, escape_markup, escape_script_json, printable};

fn read(bytes: &[u8]) -> String {
    decode(bytes.to_vec(), &mut Vec::new()).unwrap_or_else(|error| error.message().to_owned())
}

#[test]
fn mixed_encodings_and_other_formats_are_refused() {
    assert_eq!(read(b"caf\xc3\xa9\rth\xe9\r"), "line 2: the text is not valid UTF-8");
    assert!(read(b"PK\x03\x04\0\0\0\0").contains(".xlsx"));
    assert!(read(b"\n<!DOCTYPE html>\n<title>Not found").contains("a web page"));
    assert!(read(b"cat\ndo\0g\n").ends_with("line 2 has a zero byte"));
    assert!(read(b"cat\ndo\0g\n\n").ends_with("line 2 has a zero byte"));
    assert!(read(&encoding_rs::WINDOWS_1251.encode("кіт\nпес\nриба\n").0).contains("Windows-1251"));
}

#[test]
fn conflict_markers_are_refused_even_if_some_were_deleted() {
    for marker in ["<<<<<<< HEAD", ">>>>>>> theirs", "||||||| base", "\"<<<<<<< .mine\",", "<<<<<<<"] {
        assert!(read(format!("cat\r\n{marker}\r\n").as_bytes()).starts_with("line 2: this is a conflict"), "{marker}");
    }
    let innocent = "Title\n=======\nARROWS\t<<<<<<< and so on\n|||||||\n";
    assert_eq!(read(innocent.as_bytes()), innocent);
}

#[test]
fn wrapping_goes_and_line_numbers_stay() {
    assert_eq!(read(b"sep=;\r\ncat\r\n"), "\ncat\n");
    assert_eq!(read(b"```csv\ncat\n```\n"), "\ncat\n");
    assert_eq!(read(b"```\n```"), "\n");
}

#[test]
fn messages_read_well() {
    assert_eq!(counted(1, "entry"), "1 entry");
    assert_eq!(counted(31_204, "entry"), "31,204 entries");
    assert_eq!(counted(0, "day"), "0 days");
    assert_eq!(printable("a\u{1b}[2J"), "a\\u{1b}[2J");
}

#[test]
fn escaped_text_opens_no_element() {
    assert_eq!(escape_markup("<b>R&amp;B</b>"), "&lt;b&gt;R&amp;amp;B&lt;/b&gt;");
    assert_eq!(escape_script_json(r#"["</script>"]"#), r#"["\u003c/script>"]"#);
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_bytes_give_clean_text_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..24)) {
        if let Ok(text) = decode(bytes, &mut Vec::new()) {
            prop_assert!(is_nfc(&text) && !text.contains(['\r', '\0', '\u{feff}']), "{:?}", text);
        }
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text(text in "([a-z]{2,5}[éñÜœ]?(;50)?\n){1,5}", end in "\n|\r\n|\r") {
        let typed = text.replace('\n', &end);
        let wide = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{typed}").encode_utf16().flat_map(order).collect()
        };
        for saved in [
            ["\u{feff}", &typed].concat().into(),
            typed.nfd().collect::<String>().into(),
            WINDOWS_1252.encode(&typed).0.into_owned(),
            wide(u16::to_le_bytes, "\u{feff}"),
            wide(u16::to_be_bytes, "\u{feff}"),
            wide(u16::to_le_bytes, ""),
            wide(u16::to_be_bytes, ""),
        ] {
            prop_assert_eq!(&read(&saved), &text, "{:?}", saved);
        }
    }
}
