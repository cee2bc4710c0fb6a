//! Word lists and block lists, from text to words.

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{BlockList, Builder, Folding, Lengths, Lexicon, read_list};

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

fn warnings(text: &str) -> String {
    let mut warnings = Vec::new();
    read_list(text, &Folding::default(), &mut Builder::new(Lengths::ALL), &mut warnings).unwrap();
    warnings.join("\n")
}

#[test]
fn a_note_is_no_part_of_a_word() {
    for line in ["apple (fruit)", "apple(s)", "apple [n.];50", "- apple - a fruit", "apple = Apfel", "apple    fruit"] {
        let text = format!("{line}\npear\n// to check\nplum // ripe; sweet\n");
        assert_eq!(read(&text), "APPLE;50 PEAR;50 PLUM;50", "{line}");
        assert!(warnings(&text).contains("(line 1: `apple") && warnings(&text).ends_with("` is APPLE)"), "{line}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_no_word() {
    for line in [
        "Fruit:",
        "TODO: check",
        "[Fruit]",
        "== Fruit ==",
        "-- fruit",
        "/* old */",
        "<!-- old -->",
        "**Fruit**",
        "colo(u)r",
        "colour / color",
        "a) apple",
        "https://example.com",
        "% fruit",
        "apple *check*",
        "apple “fruit”",
        "cab/ore/wed",
        "apple（fruit）",
        "cafÃ©",
    ] {
        let text = format!("pear\n{line}\nplum\n");
        assert_eq!(read(&text), "PEAR;50 PLUM;50", "{line}");
        assert!(warnings(&text).starts_with("skipped 1 line (line 2: "), "{line}");
    }
}

#[test]
fn punctuation_of_a_phrase_stays_silent() {
    let text = "AC/DC\nM*A*S*H\nAT&T\nSt. Louis\n'tis\nwho me?\nice_cream\n* x-ray\nvan Gogh\nSÃO\n";
    assert_eq!((read(text).split(' ').count(), warnings(text)), (10, String::new()));
    assert!(warnings("apple, a fruit\npear\nplum\n").ends_with("`apple, a fruit` is APPLEAFRUIT)"));
    assert_eq!(read("Mission: Impossible;60\n"), "MISSIONIMPOSSIBLE;60");
}

#[test]
fn a_total_stays_a_word_and_is_reported() {
    for (text, line) in [
        ("cab;60\nore;70\nTotal;130\n", 3),
        ("cab;20\nore;30\nSUM;50\n\n", 3),
        ("Word,Score\ncab,60\nore,70\n,\nGrand total:,130.0\n", 5),
        ("cab;60\nore;70\nAverage;65\n", 3),
        ("cab;60\nore;70\nCount;2\n", 3),
        ("cab;60\nore;70\nSubtotal;130\na;5\nb;5\nc;5\nd;5\n", 3),
    ] {
        assert!(
            warnings(text).ends_with("if it is a total") && warnings(text).contains(&format!("line {line}: ")),
            "{text}"
        );
    }
    assert_eq!(read("cab;60\nore;70\nTotal;130\n"), "CAB;60 ORE;70 TOTAL;130");
    assert_eq!(warnings("CAB;60\nCOUNT;80\nORE;70\nSUM;50\nTOTAL;70\n"), "");
}

#[test]
fn clues_and_rows_of_words_do_not_pass_for_phrases() {
    for text in ["cab Taxi for hire\nore Rock that holds metal\nwed Get married", "CAB a taxi\nORE a rock\nWED\n"] {
        assert!(read(text).starts_with("line 1: this looks like the word"), "{text}");
    }
    assert!(read("# mine\ncab ore wed cow are bed").starts_with("line 2: `cab ore wed cow are bed` may be several"));
    for text in ["cab ore wed", "cab ore wed\ncow are bed\n", "Cab Taxi for hire\nOre A rock\n", "cab A taxi\nore\nwed"]
    {
        assert!(warnings(text).contains("for one phrase; if it is not"), "{text}");
    }
    assert_eq!(warnings("a penny for your thoughts;50"), "");
}

#[test]
fn a_header_below_an_entry_drops_nothing() {
    assert_eq!(read("cab;60\nword;score\nore;70\n"), "CAB;60 ORE;70");
}

#[test]
fn a_line_of_a_block_list_that_would_block_nothing_is_an_error() {
    for line in [
        "apple (offensive)",
        "pear - rude",
        "plum: rude",
        "lem*",
        "*berry",
        "lem-",
        "l?mon",
        "/lem.+/",
        "lem...",
        "f#g",
        "apple/pear",
        "apple, pear",
        "apple;pear;plum",
        "apple | rude",
        "apple   rude",
        "apple(s)",
        "1. apple",
        "apple 2027-01-05",
        "apple — rude",
        "apple  rude",
        "apple “rude”",
        "apple，pear",
        "apple • pear",
        "Fruit:",
        "cafÃ©",
    ] {
        let read = BlockList::default().read(&format!("fig\n{line}\n"), &Folding::default(), &mut Vec::new());
        assert!(read.is_err_and(|error| error.message().starts_with("line 2: ")), "{line}");
    }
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
    fn a_listed_word_is_blocked_or_its_file_is_refused(
        word in "[a-zé]{1,6}([ '-][a-z]{1,4})?",
        before in "(# [a-z;\"]{0,5}\n|[a-z]{0,5}[5;,]?;\n){0,3}(12,|- |1\\. )?",
        after in "(;50|\tnote|, note| # note| \\(note\\)| - note|: note|/note|\\*)?\n[a-z\"#;\n]{0,9}",
    ) {
        let (mut blocks, folding) = (BlockList::default(), Folding::default());
        if let Err(error) = blocks.read(&format!("{before}{word}{after}"), &folding, &mut Vec::new()) {
            prop_assert!(error.message().starts_with("line "), "{}", error);
            return Ok(());
        }
        prop_assert!(blocks.in_entry(&folding.spell(&word).unwrap()).is_some());
        let clue = format!("Not {} at all", word.to_uppercase());
        prop_assert!(blocks.in_text(&clue, &folding).is_some());
    }
}
