//! The designer against `faults`, which shares no code with it, on the built-in list.

mod faults;
mod refusals;
mod symmetric;
mod word_lists;

use std::sync::{Arc, LazyLock};

use super::{Brief, Design, Designed, Style, design};
use crate::crossword::Grid;
use crate::crossword::fill::{Budget, Rules, Vocabulary};
use crate::error::{ErrorKind, Result};
use crate::inputs::builtin;
use crate::lexicon::{Folding, Kinship, Lexicon, Spelling};
use crate::random::Random;

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let rows: Vec<String> = builtin::crossword_entries(crate::generator::Revision::FIRST)
        .map(|(entry, score)| format!("{entry};{score}"))
        .collect();
    Vocabulary::new(Arc::new(Lexicon::parse(&rows.join("\n")).unwrap()), 50).with_glue()
});

const TOWN: &str = "ASHCOMBE,MILL POND,HAWKS,WEXLEY,KESTREL,DUNMORE,MARLOW,PIPPIN,ELMS,BRAMLEY";

fn spelled(words: &str) -> Vec<Spelling> {
    words.split_terminator(',').map(|word| Folding::default().spell(word).unwrap()).collect()
}

/// A request, with the defaults of the built-in daily.
#[derive(Clone)]
struct Case {
    design: Design,
    theme: Vec<Spelling>,
    has_revealer: bool,
    featured: Vec<Spelling>,
    at_least: usize,
    avoided_patterns: Vec<Vec<String>>,
    rules: Rules,
    budget: Budget,
    seed: u64,
}

impl Case {
    fn new(style: Style, size: usize) -> Self {
        Self {
            design: Design { size, style, words: None, max_blocks: None },
            theme: Vec::new(),
            has_revealer: false,
            featured: Vec::new(),
            at_least: 0,
            avoided_patterns: Vec::new(),
            rules: Rules { max_glue: 4, avoid_related: true, ..Rules::default() },
            budget: Budget::DEFAULT,
            seed: 1,
        }
    }

    fn themed(theme: &str) -> Self {
        Self { theme: spelled(theme), ..Self::new(Style::American, 15) }
    }

    fn freeform(words: &str) -> Self {
        Self { featured: spelled(words), ..Self::new(Style::Freeform, 40) }
    }

    fn run(&self) -> Result<Designed> {
        let Self { design: shape, theme, featured, avoided_patterns, .. } = self;
        let brief = Brief {
            design: shape,
            theme,
            has_revealer: self.has_revealer,
            featured,
            at_least: self.at_least,
            avoided_patterns,
        };
        design(&brief, &VOCABULARY, &self.rules, 0, self.budget, &mut Random::keyed(&[&self.seed.to_string()]))
    }

    /// The result, once it is seen to meet its design and the rules of a fill.
    fn sound(&self) -> Designed {
        let designed = self.run().unwrap();
        let theme: Vec<String> = self.theme.iter().map(|entry| entry.letters.clone()).collect();
        assert_eq!(super::faults(&designed.grid, &self.design, &theme), [""; 0], "{:#?}", designed.grid.rows());
        assert_follows_rules(&designed.grid, &[&self.theme[..], &self.featured].concat(), &self.rules);
        designed
    }

    fn refusal(&self) -> (ErrorKind, String) {
        let error = self.run().unwrap_err();
        (error.kind(), error.message().to_owned())
    }
}

fn assert_follows_rules(grid: &Grid, given: &[Spelling], rules: &Rules) {
    let lexicon = VOCABULARY.lexicon();
    let answers = grid.answers();
    assert_eq!(answers.len(), grid.slots().len());
    let (placed, ordinary): (Vec<_>, Vec<_>) =
        answers.iter().partition(|&answer| given.iter().any(|word| word.letters == *answer));
    let mut marks: Vec<String> = given
        .iter()
        .filter(|word| placed.contains(&&word.letters))
        .flat_map(|word| Kinship::Roots.marks(word))
        .collect();
    let mut glue = 0;
    for answer in ordinary {
        let word = lexicon.find(answer).unwrap_or_else(|| panic!("{answer} is not listed"));
        let own = Kinship::Roots.marks(&lexicon.spelling(word));
        assert!(!rules.excluded.contains(&word) && !own.iter().any(|mark| marks.contains(mark)), "{answer}");
        marks.extend(own);
        glue += usize::from(lexicon.score(word) < 50);
    }
    assert!(glue <= rules.max_glue);
}
