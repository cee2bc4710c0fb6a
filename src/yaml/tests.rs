//! Reading and writing, taken together.

use std::collections::BTreeMap;

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{read, write};
use crate::text::decode;

fn refusal(text: &str) -> String {
    read::<serde_yaml::Value>(text).unwrap_err().to_string()
}

#[test]
fn sixty_four_levels_are_read_and_one_more_is_not() {
    let nested: [fn(usize) -> String; 2] =
        [|depth| "[".repeat(depth) + &"]".repeat(depth), |depth| "- ".repeat(depth) + "a"];
    for nest in nested {
        assert!(read::<serde_yaml::Value>(&nest(64)).is_ok());
        assert_eq!(refusal(&nest(65)), "line 1: nested more than 64 levels deep");
    }
    assert!(refusal("&a [*a]").contains("nested more than 64"));
}

#[test]
fn aliases_of_long_text_or_long_numbers_count_in_full() {
    for value in ["x".repeat(100_000), format!("0.{}", "1".repeat(100_000))] {
        assert!(refusal(&format!("a: &a {value}\nb: [{}]", "*a, ".repeat(100))).contains("aliases expand"));
    }
}

#[test]
fn slips_of_the_hand_are_named_with_their_line() {
    assert_eq!(refusal("a: 1\nb: 2\na: 3\n"), "line 3: the key `a` is given twice");
    assert!(refusal("a: 1\n---\nb: 2\n").starts_with("line 3: a second YAML document"));
    assert!(refusal("a:\n\tb: 1\n").ends_with("indent with spaces, not tabs"));
    assert!(refusal("a: 1\nb: x\u{7}\n").starts_with("line 2: control characters"));
    assert!(refusal("a: 1\nb: !Hola\n").contains("quote text that starts with `!`"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn any_text_survives_being_written_and_read(text in "(\\PC|[\\x00-\\x1f\\x7f-\\xa0\u{301}\u{212b}\u{2028}\u{feff}]){0,12}") {
        let document = BTreeMap::from([("clue".to_owned(), text)]);
        let saved = decode(write(&document).unwrap().into_bytes(), &mut Vec::new()).unwrap();
        prop_assert_eq!(read::<BTreeMap<String, String>>(&saved).unwrap(), document);
    }

    #[test]
    fn any_syntax_is_read_or_refused_with_its_line(
        pieces in prop::collection::vec("[\\[\\]{},?'\"#|>!\\\\\n\t]|: |- |  |a|&a |\\*a", 0..20),
    ) {
        if let Err(error) = super::guard::check(&pieces.concat()) {
            prop_assert!(error.message().starts_with("line "), "{}", error);
        }
    }
}
