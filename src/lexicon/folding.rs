//! From text as people write it to the capitals that go into a grid.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::MAX_LENGTH;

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

/// Upper-cases, and folds Latin accents to A-Z except for the letters that it was told to keep.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    kept: Vec<char>,
}

impl Folding {
    pub fn keeping(letters: &str) -> Self {
        let capital = |c: char| if c == 'ß' { 'ẞ' } else { c.to_uppercase().next().unwrap_or(c) };
        let mut kept: Vec<char> = letters.nfc().filter(|c| c.is_alphabetic()).map(capital).collect();
        kept.sort_unstable();
        kept.dedup();
        Self { kept }
    }

    pub fn kept(&self) -> String {
        self.kept.iter().collect()
    }

    /// Folds an entry. The error says why it cannot be one.
    pub fn spell(&self, text: &str) -> Result<Spelling, &'static str> {
        // Composing is the slow part, and nearly all text has been through it.
        if text.is_ascii() || is_nfc(text) {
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
            } else if c == char::REPLACEMENT_CHARACTER {
                return Err("has a damaged character");
            } else if is_letter(c) {
                if std::mem::take(&mut word_ended) && (1..MAX_LENGTH).contains(&length) {
                    spelling.breaks |= 1 << length;
                }
                let before = spelling.letters.len();
                self.push(c, &mut spelling.letters);
                length += spelling.letters[before..].chars().count();
                if length > MAX_LENGTH {
                    return Err("has more than 64 letters");
                }
            } else if !is_apostrophe(c) && !is_combining_mark(c) && c != '\u{ad}' {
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
        if c.is_ascii() {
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

/// Strips the accents from a Latin letter, and leaves a letter of another script whole.
fn push_unaccented(capital: char, out: &mut String) {
    let before = out.len();
    decompose_compatible(capital, |part| match plain_latin(part) {
        Some(plain) => out.push_str(plain),
        None if part.is_ascii_alphabetic() => out.push(part.to_ascii_uppercase()),
        None => {}
    });
    if out.len() == before {
        out.push(capital);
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
    fn a_phrase_keeps_its_word_breaks() {
        let folding = Folding::default();
        assert_eq!(folding.spell("rock 'n' roll").unwrap().words(), ["ROCK", "N", "ROLL"]);
        assert_eq!(folding.spell(" I'm in! ").unwrap().words(), ["IM", "IN"]);
        assert_eq!(folding.spell("MP3"), Err("has a digit"));
    }
}
