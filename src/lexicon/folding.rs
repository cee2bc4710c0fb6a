//! From text as people write it to the capitals that go into a grid.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::MAX_LENGTH;
use crate::text::is_garbled;

const GREEK_CAPITALS: std::ops::RangeInclusive<char> = 'Α'..='Ω';

/// An entry's letters, and where the words of a phrase begin.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    pub letters: String,
    /// Bit `n` is set where a word other than the first begins at letter `n`.
    pub breaks: u64,
}

impl Spelling {
    pub fn length(&self) -> usize {
        self.letters.chars().count()
    }

    pub fn words(&self) -> Vec<&str> {
        let (mut words, mut start) = (Vec::new(), 0);
        for (position, (offset, _)) in self.letters.char_indices().enumerate().take(MAX_LENGTH) {
            if self.breaks >> position & 1 == 1 {
                words.push(&self.letters[start..offset]);
                start = offset;
            }
        }
        words.push(&self.letters[start..]);
        words
    }

    /// Its words with spaces between them.
    pub fn spaced(&self) -> String {
        self.words().join(" ")
    }
}

/// Upper-cases, and folds Latin and Greek accents, except for the letters that it was told to keep.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    kept: Vec<char>,
    dots_capital_i: bool,
}

impl Folding {
    pub fn keeping(letters: &str) -> Self {
        let capital = |c: char| if c == 'ß' { 'ẞ' } else { c.to_uppercase().next().unwrap_or(c) };
        let mut kept: Vec<char> = letters.nfc().filter(|c| c.is_alphabetic()).map(capital).collect();
        // The capital of `ı` is I, so it stays a letter of its own only if that of `i` is not.
        kept.extend(letters.contains('ı').then_some('İ'));
        kept.sort_unstable();
        kept.dedup();
        Self { dots_capital_i: kept.contains(&'İ'), kept }
    }

    /// Whether the capital of `i` is İ, as in Turkish. No other folding changes a letter of ASCII.
    pub fn dots_capital_i(&self) -> bool {
        self.dots_capital_i
    }

    pub fn kept(&self) -> String {
        self.kept.iter().collect()
    }

    /// Folds an entry. The error says why it cannot be one.
    pub fn spell(&self, text: &str) -> Result<Spelling, &'static str> {
        if text.is_ascii() {
            self.spell_composed(text)
        } else if is_garbled(text) {
            Err("has a damaged character")
        } else if is_nfc(text) {
            // Composing is the slow part, and nearly all text has been through it.
            self.spell_composed(text)
        } else {
            self.spell_composed(&text.nfc().collect::<String>())
        }
    }

    fn spell_composed(&self, text: &str) -> Result<Spelling, &'static str> {
        let mut spelling = Spelling { letters: String::with_capacity(text.len().min(256)), breaks: 0 };
        let (mut length, mut word_ended) = (0, false);
        for c in text.chars() {
            if c.is_numeric() {
                return Err("has a digit");
            } else if is_letter(c) {
                if std::mem::take(&mut word_ended) && (1..MAX_LENGTH).contains(&length) {
                    spelling.breaks |= 1 << length;
                }
                if c.is_ascii_uppercase() {
                    spelling.letters.push(c);
                    length += 1;
                } else {
                    let before = spelling.letters.len();
                    self.push(c, &mut spelling.letters);
                    length += spelling.letters[before..].chars().count();
                }
                if length > MAX_LENGTH {
                    return Err("has more than 64 letters");
                }
            } else if is_combining_mark(c) {
                if !word_ended && spelling.letters.ends_with(|letter| !is_mere_accent(c, letter)) {
                    return Err("has a mark that no cell can hold, and is another word without it");
                }
            } else if !is_apostrophe(c) && c != '\u{ad}' {
                word_ended = true;
            }
        }
        if length == 0 { Err("has no letters") } else { Ok(spelling) }
    }

    /// Folds one character, if it is a letter that takes exactly one cell.
    pub fn letter(&self, c: char) -> Option<char> {
        let mut folded = String::new();
        if is_letter(c) {
            self.push(c, &mut folded);
        }
        let mut letters = folded.chars();
        letters.next().filter(|_| letters.next().is_none())
    }

    /// The folded words of running text, such as a clue. An apostrophe ends a word.
    pub fn words(&self, text: &str) -> Vec<String> {
        let fold = |word: &str| {
            let mut folded = String::with_capacity(word.len());
            word.chars().for_each(|c| self.push(c, &mut folded));
            folded
        };
        text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).map(fold).collect()
    }

    fn push(&self, c: char, out: &mut String) {
        if c == 'i' && self.dots_capital_i {
            return out.push('İ');
        } else if c.is_ascii() {
            return out.push(c.to_ascii_uppercase());
        }
        for capital in (if c == 'ß' { 'ẞ' } else { c }).to_uppercase().filter(|&c| is_letter(c)) {
            if self.kept.contains(&capital) {
                out.push(capital);
            } else if let Some(plain) = plain_latin(capital) {
                out.push_str(plain);
            } else {
                push_unaccented(capital, out);
            }
        }
    }
}

/// Strips the accents from a Latin or Greek letter, and leaves a letter of another script whole.
fn push_unaccented(capital: char, out: &mut String) {
    let before = out.len();
    decompose_compatible(capital, |part| match plain_latin(part) {
        Some(plain) => out.push_str(plain),
        None if part.is_ascii_alphabetic() => out.push(part.to_ascii_uppercase()),
        None if GREEK_CAPITALS.contains(&part) => out.push(part),
        None => {}
    });
    if out.len() == before {
        out.push(capital);
    }
}

/// Whether crosswords leave this mark off this letter: any accent in Latin and Greek, and stress in Cyrillic.
fn is_mere_accent(mark: char, letter: char) -> bool {
    match (letter, mark) {
        // A variation selector only picks a shape.
        (_, '\u{fe00}'..='\u{fe0f}') => true,
        ('\u{400}'..='\u{52f}', _) => matches!(mark, '\u{300}' | '\u{301}'),
        _ => matches!(letter, ..'\u{400}' | '\u{1e00}'..='\u{1fff}'),
    }
}

/// Latin capitals that Unicode does not decompose.
fn plain_latin(capital: char) -> Option<&'static str> {
    Some(match capital {
        'ẞ' => "SS",
        'Æ' => "AE",
        'Œ' => "OE",
        'Þ' => "TH",
        'Ø' => "O",
        'Đ' | 'Ð' => "D",
        'Ł' => "L",
        'Ħ' => "H",
        'Ŧ' => "T",
        _ => return None,
    })
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´')
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_apostrophe(c)
}

#[cfg(test)]
mod tests {
    use super::Folding;

    #[test]
    fn accents_fold_unless_kept_and_other_scripts_stay() {
        let fold = |keep: &str, text: &str| Folding::keeping(keep).spell(text).unwrap().letters;
        assert_eq!(fold("", "café"), "CAFE");
        assert_eq!(fold("", "Straße"), "STRASSE");
        assert_eq!(fold("", "cœur"), "COEUR");
        assert_eq!(fold("ñ", "añejó"), "AÑEJO");
        assert_eq!(fold("ß", "Maß"), "MAẞ");
        assert_eq!(fold("", "пʼятий їжак"), "ПЯТИЙЇЖАК");
    }

    #[test]
    fn greek_loses_its_accents_and_turkish_keeps_its_two_letters_i() {
        let fold = |keep: &str, text: &str| Folding::keeping(keep).spell(text).unwrap().spaced();
        assert_eq!(fold("", "γάλα Ώρα προϊόν ταΐζω λόγος ἄνθρωπος"), "ΓΑΛΑ ΩΡΑ ΠΡΟΙΟΝ ΤΑΙΖΩ ΛΟΓΟΣ ΑΝΘΡΩΠΟΣ");
        assert_eq!(fold("ά", "γάλα"), "ΓΆΛΑ");
        for keep in ["İı", "İ", "çğıöşü"] {
            assert_eq!(fold(keep, "sır sir SIR SİR"), "SIR SİR SIR SİR");
        }
        assert_eq!(fold("", "sır sir SİR"), "SIR SIR SIR");
    }

    #[test]
    fn a_mark_that_tells_words_apart_is_never_dropped() {
        let spell = |text: &str| Folding::default().spell(text).map(|spelling| spelling.letters);
        for word in ["पत्र", "ज़रा", "ไม่", "பல்", "শব্দ", "ಅಕ್ಕ", "か\u{309a}"]
        {
            assert!(spell(word).unwrap_err().contains("has a mark"), "{word}");
        }
        for (word, letters) in [("पतर", "पतर"), ("がく", "がく"), ("за\u{301}мок", "ЗАМОК"), ("ẹ\u{301}ja", "EJA")]
        {
            assert_eq!(spell(word).unwrap(), letters);
        }
    }

    #[test]
    fn a_phrase_keeps_its_word_breaks() {
        let folding = Folding::default();
        assert_eq!(folding.spell("rock 'n' roll").unwrap().words(), ["ROCK", "N", "ROLL"]);
        assert_eq!(folding.spell(" I'm in! ").unwrap().words(), ["IM", "IN"]);
        assert_eq!(folding.spell("MP3"), Err("has a digit"));
    }
}
