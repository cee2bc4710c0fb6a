//! Which English entries are forms of one word.
//!
//! Roots come from a phrase's words, affix rules and a table of irregular forms. They depend on
//! the entry alone, never on the word list, so adding a word to a list cannot relate two others.
//! The rules err towards relating: CORNER is kept away from CORN, which costs a grid nothing.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Spelling;

const MIN_STEM: usize = 3;
/// Words that phrases may share freely.
const FILLERS: [&str; 4] = ["THE", "AND", "FOR", "ITS"];

static IRREGULAR: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let families =
        include_str!("../../dictionaries/revision-1/irregular.txt").lines().filter(|line| !line.starts_with('#'));
    families
        .filter_map(|family| Some((family, family.split_whitespace().next()?)))
        .flat_map(|(family, base)| family.split_whitespace().map(move |form| (form, base)))
        .collect()
});

/// The possible roots of an entry, itself included.
pub fn roots(entry: &Spelling) -> Vec<String> {
    let mut found = vec![entry.letters.clone()];
    for word in entry.words() {
        if entry.breaks != 0 && (FILLERS.contains(&word) || word.len() < MIN_STEM && !IRREGULAR.contains_key(word)) {
            continue;
        }
        let mut forms = vec![word.to_owned()];
        forms.extend(singulars(word));
        forms.extend(forms.iter().flat_map(|form| stems(form)).collect::<Vec<_>>());
        let unprefixed =
            |form: &String| ["RE", "UN"].iter().find_map(|prefix| form.strip_prefix(prefix)).map(String::from);
        forms.extend(forms.iter().filter_map(unprefixed).filter(|rest| rest.len() > MIN_STEM).collect::<Vec<_>>());
        found.extend(forms.iter().filter_map(|form| IRREGULAR.get(form.as_str())).map(|&base| base.to_owned()));
        found.extend(forms);
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Whether `word` looks like a plural or a past tense of some word that `is_listed`.
pub fn is_inflected(word: &str, is_listed: impl Fn(&str) -> bool) -> bool {
    let past = if word.ends_with("ED") && !word.ends_with("EED") { stems(word) } else { Vec::new() };
    IRREGULAR.get(word).is_some_and(|&base| base != word)
        || singulars(word).iter().chain(&past).any(|stem| is_listed(stem))
}

fn singulars(word: &str) -> Vec<String> {
    let hisses = |stem: &&str| ["S", "X", "Z", "CH", "SH", "O"].iter().any(|end| stem.ends_with(end));
    let forms = [
        word.strip_suffix('S').filter(|stem| !stem.ends_with('S')).map(String::from),
        word.strip_suffix("ES").filter(hisses).map(String::from),
        word.strip_suffix("IES").map(|stem| format!("{stem}Y")),
    ];
    forms.into_iter().flatten().filter(|stem| stem.len() >= MIN_STEM).collect()
}

fn stems(word: &str) -> Vec<String> {
    let is_vowel = |byte: &u8| b"AEIOU".contains(byte);
    let mut stems = Vec::new();
    for suffix in ["ED", "ING", "ER", "EST", "OR", "ABLE", "ION", "IST", "ISH", "Y"] {
        let Some(stem) = word.strip_suffix(suffix) else { continue };
        if suffix.len() != 3 && !suffix.starts_with('E') && stem.len() < MIN_STEM {
            continue;
        }
        // CARED comes from CARE: a short stem such as CAR would have doubled its last letter.
        let would_double = matches!(stem.as_bytes(), [.., a, b, c] if stem.len() <= 4 && !is_vowel(a) && is_vowel(b) && !is_vowel(c) && !b"WXY".contains(c));
        if !would_double {
            stems.push(stem.to_owned());
        }
        stems.push(format!("{stem}E"));
        match stem.as_bytes() {
            [.., a, b] if a == b && a.is_ascii() => stems.push(stem[..stem.len() - 1].to_owned()),
            [.., b'I'] => stems.push(format!("{}Y", &stem[..stem.len() - 1])),
            _ => {}
        }
    }
    for suffix in ["LY", "NESS", "FUL", "LESS", "MENT"] {
        if let Some(stem) = word.strip_suffix(suffix) {
            stems.push(stem.strip_suffix('I').map_or_else(|| stem.to_owned(), |stem| format!("{stem}Y")));
        }
    }
    stems.retain(|stem| {
        stem.len() >= MIN_STEM && stem.trim_end_matches('E').bytes().any(|b| is_vowel(&b) || b == b'Y')
            || stem.ends_with("EE") && stem.len() >= MIN_STEM
    });
    stems
}

#[cfg(test)]
mod tests {
    use super::is_inflected;

    #[test]
    fn plurals_and_past_tenses_are_recognised() {
        let listed = |word: &str| ["CAT", "BAKE", "SEE", "BOS"].contains(&word);
        assert!(["CATS", "BAKED", "WENT"].iter().all(|word| is_inflected(word, listed)));
        assert!(!["BOSS", "SEED", "LENS", "BAKER"].iter().any(|word| is_inflected(word, listed)));
    }
}
