//! Word lists and block lists, from text to words.

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{BlockList, Folding, Lexicon};

/// The words that were read, or the error.
fn read(text: &str) -> String {
    let lexicon = match Lexicon::parse(text) {
        Ok(lexicon) => lexicon,
        Err(error) => return error.message().to_owned(),
    };
    let mut words: Vec<String> =
        lexicon.words().map(|word| format!("{};{}", lexicon.text(word), lexicon.score(word))).collect();
    words.sort();
    words.join(" ")
}

#[test]
fn layouts_agree() {
    for text in [
        "cat;60\nhot dog;50\n",
        "cat;60,9\nhot dog;50,0",
        "cat;6.0E+01\nhot dog;５０",
        "cat 60\nhot dog 50\ncat 5\n",
        "cat: 60\nhot dog: 50\ncat: 5\n",
        "60 cat\n50 hotdog\n5 cat\n",
        "Version,2\nWord,Score\ncat,60\nhot dog,50\n",
        "cat;60 # pet\nhot dog # food; maybe\n",
        "cat;60;a pet, say\nhot dog;;food\n",
        "cat,noun,60\nhot dog,noun,50\n",
        "1,cat,60\n2,hot dog,50\n",
        "Pets, and more\n\nLength,Word score,Entry\n3,60,cat\n6,50,\"hot, dog\"\n",
        "Mes mots\nmot;note\ncat;60\nhot dog;50\n",
        "007;70\ncat;60\nMP3;60\nhot dog;50\nemu;n/a\ngnu;1,000\nyak;NaN\nelk;1e99\n",
    ] {
        assert_eq!(read(text), "CAT;60 HOTDOG;50", "{text}");
    }
}

#[test]
fn columns_without_scores_are_notes() {
    for text in ["cat\tA pet\ndog\tAnother\n", "word;kind\ncat;pet\ndog;pet\n", "1,cat\n2,dog\n", "cat,\ndog,\n"] {
        assert_eq!(read(text), "CAT;50 DOG;50", "{text}");
    }
    assert!(read("cat;high\ndog;low\n").starts_with("no usable word"));
    assert!(read("cat,80%\ndog,20%\n").starts_with("no usable word"));
}

#[test]
fn a_first_line_is_a_word_unless_it_lacks_the_score_of_the_others() {
    assert_eq!(read("word\nscore\n"), "SCORE;50 WORD;50");
    assert_eq!(read("WORD;60\nSCORE;70\n"), "SCORE;70 WORD;60");
    assert_eq!(read("CAT\nDOG;60\n"), "CAT;50 DOG;60");
    assert_eq!(read("ICE CREAM\nCAT;60\nDOG\n"), "CAT;60 DOG;50 ICECREAM;50");
    assert_eq!(read("cat\tpet\nword\tunit\n"), "CAT;50 WORD;50");
    assert_eq!(read("hello, world\nyes, sir\ncat\n"), "CAT;50 HELLOWORLD;50 YESSIR;50");
    assert_eq!(read("Pets\nDOG;60\n"), "DOG;60");
    assert_eq!(read("ready, set, go\ncat\ndog\nArea 51\n"), "CAT;50 DOG;50 READYSETGO;50");
}

#[test]
fn other_notations_are_named() {
    assert!(read("3\ncat/SM\ndog/S\nthe\n").contains("Hunspell"));
    assert!(read("[\"cat\", \"dog\"]").contains("JSON"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn what_is_read_prints_and_reads_back(text in "([aÉЖ50 ,;:|\"#\t\n]|word|score){0,30}") {
        if Lexicon::parse(&text).is_ok() {
            let words = read(&text);
            prop_assert_eq!(read(&words.replace(' ', "\n")), words);
        }
    }

    #[test]
    fn every_layout_gives_the_same_words(
        words in prop::collection::vec(("[a-hé]{1,9}( [a-h]{1,9})?", 0..120), 1..8),
        separator in "[;,\t|]",
        quote in "\"?",
        fraction in "(\\.0)?",
        note in "(_a note)?",
        above in "(My list\n)?(# comment\n)?(Word_Score\n)?",
    ) {
        let plain: String = words.iter().rev().map(|(word, score)| format!("{};{score}\n", word.to_uppercase())).collect();
        let rows: String =
            words.iter().map(|(word, score)| format!("{quote}{word}{quote}_{score}{fraction}{note} \n\n")).collect();
        let text = (above + &rows).replace('_', &separator);
        prop_assert_eq!(read(&text), read(&plain), "{}", text);
    }

    #[test]
    fn a_listed_word_is_blocked_whatever_surrounds_it(
        word in "[a-zé]{1,6}([ '-][a-z]{1,4})?",
        before in "(# [a-z;\"]{0,5}\n|[a-z5;,]{0,5}\n){0,3}(12,)?",
        after in "(;50|\tnote|, note| # note)?\n[a-z\"#;\n]{0,9}",
    ) {
        let (mut blocks, folding) = (BlockList::default(), Folding::default());
        blocks.read(&format!("{before}{word}{after}"), &folding, &mut Vec::new());
        prop_assert!(blocks.in_entry(&folding.spell(&word).unwrap()).is_some());
        let clue = format!("Not {} at all", word.to_uppercase());
        prop_assert!(blocks.in_text(&clue, &folding).is_some());
    }
}
