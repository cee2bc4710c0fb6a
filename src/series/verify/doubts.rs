//! What is doubtful in a clue that someone wrote, judged by its crossword alone.

use crate::crossword::{Direction, EntryRef};
use crate::lexicon::roots::roots;
use crate::lexicon::{Folding, Spelling};
use crate::pack::{Crossword, Entry};
use crate::series::printed::enumeration_of;

/// A shorter word of a clue is not compared with the forms of its answer.
const SHORTEST_FORM: usize = 3;

/// Each doubt, as the end of a sentence that begins "the clue of 1-Across CAB".
pub fn clue_doubts(crossword: &Crossword, entry: &Entry) -> Vec<String> {
    let Some(clue) = &entry.clue else { return Vec::new() };
    let folding = Folding::keeping(&entry.answer);
    let displayed = entry.display.as_ref().and_then(|display| folding.spell(display).ok());
    let answer = displayed.unwrap_or_else(|| Spelling { letters: entry.answer.clone(), breaks: 0 });
    let mut doubts = Vec::from_iter(giveaway(&folding.words(clue), &answer));
    let dead = references(clue).into_iter().filter(|&place| crossword.entry(place).is_none());
    doubts.extend(dead.map(|place| format!("refers to {place}, which the puzzle does not have")));
    doubts.extend(wrong_enumeration(clue, &answer));
    doubts
}

fn giveaway(words: &[String], answer: &Spelling) -> Option<String> {
    if (0..words.len()).any(|start| begins_with(&words[start..], &answer.letters)) {
        return Some("has its answer in it".to_owned());
    }
    let own_roots = roots(answer);
    let is_form = |word: &&String| {
        let its_roots = roots(&Spelling { letters: (*word).clone(), breaks: 0 });
        word.len() >= SHORTEST_FORM && (own_roots.contains(word) || its_roots.contains(&answer.letters))
    };
    words.iter().find(is_form).map(|word| format!("has {word} in it, which gives its answer away"))
}

/// Whether the first few words, run together, are exactly these letters.
fn begins_with(words: &[String], letters: &str) -> bool {
    let mut rest = letters;
    for word in words {
        match rest.strip_prefix(word.as_str()) {
            Some("") => return true,
            Some(after) => rest = after,
            None => break,
        }
    }
    false
}

/// Without a `display` the answer's spaces are unknown, so only the total is compared.
fn wrong_enumeration(clue: &str, answer: &Spelling) -> Option<String> {
    let usual_form = clue.trim_end_matches('.').replace('[', "(").replace(']', ")").replace(" letters)", ")");
    let stated = enumeration_of(&usual_form)?;
    let actual: Vec<usize> = answer.words().iter().map(|word| word.chars().count()).collect();
    let is_right = stated == actual || answer.breaks == 0 && stated.iter().sum::<usize>() == answer.length();
    let written = |lengths: &[usize]| lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    (!is_right).then(|| format!("has the enumeration ({}), but its answer is ({})", written(&stated), written(&actual)))
}

/// The entries that a clue names, as in `17-Across`, `3 Down`, `See 3d` or `17-, 25- and 48-Across`.
pub fn references(clue: &str) -> Vec<EntryRef> {
    let mut found = Vec::new();
    let mut waiting: Vec<usize> = Vec::new();
    let mut after_hyphen = false;
    let is_pointer = ["see ", "with "].iter().any(|start| clue.to_lowercase().starts_with(start));
    let spaced = clue.replace(['-', '\u{2010}', '\u{2011}', '\u{2013}'], " - ");
    let words: Vec<&str> =
        spaced.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty()).collect();
    for &word in &words {
        let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if let Ok(number) = word[..word.len() - name.len()].parse() {
            // Of several numbers, all but the last end in a hyphen.
            waiting.retain(|_| after_hyphen);
            waiting.push(number);
        }
        // "2 down, 1 to go" names no entry.
        let is_joined = is_pointer || after_hyphen || name != word || name.starts_with(char::is_uppercase);
        let direction = match name.to_lowercase().as_str() {
            "and" | "or" => continue,
            "" | "-" => {
                after_hyphen = name == "-";
                continue;
            }
            "across" if is_joined => Some(Direction::Across),
            "down" if is_joined => Some(Direction::Down),
            // "See 3D films" names none either.
            "a" if is_pointer && words.len() == 2 => Some(Direction::Across),
            "d" if is_pointer && words.len() == 2 => Some(Direction::Down),
            _ => None,
        };
        found.extend(waiting.drain(..).filter_map(|number| Some(EntryRef { direction: direction?, number })));
        after_hyphen = false;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::{giveaway, references, wrong_enumeration};
    use crate::lexicon::Folding;

    #[test]
    fn references_are_found_in_each_usual_form() {
        let named = |clue| references(clue).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(named("See 17-Across"), "17-Across");
        assert_eq!(named("With 3 Down, a 4across's pal"), "3-Down 4-Across");
        assert_eq!(named("A hint to 17-, 25- and 48-across"), "17-Across 25-Across 48-Across");
        assert_eq!(named("In 1999, 5\u{2013}Down"), "5-Down");
        assert_eq!([named("See 17A"), named("see 9 down"), named("See 3D films")], ["17-Across", "9-Down", ""]);
        assert_eq!(named("2 down, 1 to go; 7-Eleven, Down Under"), "");
    }

    #[test]
    fn an_answer_is_found_whole_or_in_another_form() {
        let folding = Folding::default();
        let gives_away = |clue, answer| giveaway(&folding.words(clue), &folding.spell(answer).unwrap()).is_some();
        assert!(gives_away("Yellow cab", "cab") && gives_away("Cabs, singly", "cab"));
        assert!(gives_away("Ice-cream!", "icecream") && gives_away("Frozen cream", "ice cream"));
        assert!(!gives_away("Cabbage", "cab") && !gives_away("On the way", "in the red"));
    }

    #[test]
    fn an_enumeration_must_fit() {
        let is_wrong = |clue, answer| wrong_enumeration(clue, &Folding::default().spell(answer).unwrap()).is_some();
        assert!(["Taxi [7]", "Taxi (7 letters)", "Taxi (7)."].iter().all(|clue| is_wrong(clue, "cab")));
        assert!(is_wrong("Taxi (7)", "cab") && is_wrong("Treat (4,4)", "ice cream"));
        assert!(
            !is_wrong("Taxi (3)", "cab") && !is_wrong("Treat (3,5)", "icecream") && !is_wrong("Film (1984)", "cab")
        );
    }
}
