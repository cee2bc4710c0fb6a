//! What the grid designer is measured on: theme sets, local words, and the rules of the built-in daily.

use std::sync::Arc;

use wordmill::internal::{Folding, Lexicon, Random, Revision, Rules, Spelling, Vocabulary, builtin};

/// The lengths of a theme's entries, in about the mix that daily newspapers have.
pub const DAILY_SHAPES: [&[usize]; 30] = [
    &[15, 15, 15],
    &[13, 13, 13],
    &[14, 15, 14],
    &[12, 11, 12],
    &[10, 10, 10, 10],
    &[11, 11, 11, 11],
    &[10, 12, 12, 10],
    &[11, 13, 13, 11],
    &[10, 14, 14, 10],
    &[12, 12, 12, 12],
    &[13, 10, 10, 13],
    &[14, 11, 11, 14],
    &[15, 12, 12, 15],
    &[11, 15, 15, 11],
    &[15, 15, 15, 15],
    &[9, 10, 9, 10, 9],
    &[10, 10, 7, 10, 10],
    &[10, 9, 11, 9, 10],
    &[11, 8, 13, 8, 11],
    &[10, 11, 9, 11, 10],
    &[11, 10, 15, 10, 11],
    &[9, 12, 13, 12, 9],
    &[12, 9, 7, 9, 12],
    &[15, 10, 9, 10, 15],
    &[11, 13, 11, 13, 11],
    &[10, 14, 15, 14, 10],
    &[15, 10, 15, 10, 15],
    &[8, 10, 8, 8, 10, 8],
    &[9, 9, 10, 10, 9, 9],
    &[10, 10, 11, 11, 10, 10],
];

pub const SUNDAY_SHAPES: [&[usize]; 10] = [
    &[14, 15, 13, 13, 15, 14],
    &[15, 17, 14, 14, 17, 15],
    &[21, 14, 16, 16, 14, 21],
    &[18, 16, 19, 19, 16, 18],
    &[12, 13, 11, 15, 11, 13, 12],
    &[15, 14, 12, 21, 12, 14, 15],
    &[16, 15, 15, 17, 15, 15, 16],
    &[13, 17, 14, 13, 14, 17, 13],
    &[11, 12, 10, 13, 13, 10, 12, 11],
    &[14, 12, 15, 13, 13, 15, 12, 14],
];

/// A made-up town's names, which no list has.
const LOCAL_WORDS: &str = "ASHCOMBE, MILL POND, HAWKS, TANNERY, ORCHARD, WEXLEY, FERRY, QUARRY, BELL TOWER, KESTREL, \
    DUNMORE, REGATTA, OLD FORGE, CIDER, MARLOW, LOCKS, PIPPIN, VIADUCT, HERON, GUILDHALL, ELMS, BRAMLEY, TOWPATH, WHARF, \
    FOXGLOVE";

pub fn spelled(words: &str) -> Vec<Spelling> {
    let words = words.split([',', '\n']).filter(|word| !word.is_empty());
    words.map(|word| Folding::default().spell(word).expect("a word")).collect()
}

/// Phrases of these lengths, drawn at random.
pub fn theme(lengths: &[usize], random: &mut Random) -> Vec<Spelling> {
    let mut phrases = spelled(include_str!("phrases.txt"));
    random.shuffle(&mut phrases);
    let take = |&length: &usize| {
        let at = phrases.iter().position(|phrase| phrase.length() == length).expect("enough phrases of each length");
        phrases.remove(at)
    };
    lengths.iter().map(take).collect()
}

pub fn local_words(random: &mut Random) -> Vec<Spelling> {
    let mut words = spelled(LOCAL_WORDS);
    random.shuffle(&mut words);
    words
}

/// Listed words of 4 to 10 letters, each length as likely as another.
pub fn teachers_list(lexicon: &Lexicon, count: usize, random: &mut Random) -> Vec<Spelling> {
    let by_length: Vec<Vec<_>> = (4..=10).map(|length| lexicon.matching(&vec![None; length])).collect();
    let mut words = Vec::new();
    while words.len() < count {
        let shelf = random.pick(&by_length).expect("seven lengths");
        let word = lexicon.spelling(*random.pick(shelf).expect("words of each length"));
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

pub const EFFORT: u32 = 4;

pub fn daily_vocabulary() -> Vocabulary {
    let entries = builtin::crossword_entries(Revision::LATEST);
    let rows: Vec<String> = entries.map(|(entry, score)| format!("{entry};{score}")).collect();
    let lexicon = Lexicon::parse(&rows.join("\n")).expect("a word list");
    Vocabulary::new(Arc::new(lexicon), 50).with_glue().with_kinship(Revision::LATEST.kinship)
}

pub fn daily_rules() -> Rules {
    Rules { max_glue: 4, avoid_related: true, method: Revision::LATEST.method, ..Rules::default() }
}
