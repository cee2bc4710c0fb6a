//! The public API. Everything here is kept for ever, so it speaks in plain strings.

mod make;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use make::{Crossword, Entry, MakeOptions, make};

use crate::crossword::fill::{Budget, Filler, Rules, Vocabulary};
use crate::crossword::read_grid;
use crate::error::Error;
use crate::generator::Revision;
use crate::inputs::{Reader, Source, WordLists};
use crate::ladder::puzzle::{Avoid, Setter};
use crate::ladder::{self, Algorithm};
use crate::lexicon::{BlockList, DEFAULT_SCORE, Folding, Lengths, Lexicon, Score};
use crate::pack::check_file_word;
use crate::random::Random;
use crate::series::generate::{Extent, Request};
use crate::series::store::Folder;
use crate::series::supplies::Supplies;
use crate::series::{Series, pack_in_memory, recipe};
use crate::text::{excerpt, normalize};

/// Scored words, for filling grids and for ladders. Cloning is cheap.
#[derive(Clone)]
pub struct WordList(Arc<Lexicon>);

/// How to fill a grid. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FillOptions {
    /// Chooses among the possible fills.
    pub seed: String,
    /// Words that score less are not used. The default is 50.
    pub min_score: i32,
    /// How hard to work at raising the fill's score; 0 stops at the first fill.
    pub effort: u32,
    /// The dead ends after which to give up. The default ends within a minute or two.
    pub budget: Option<u64>,
}

impl Default for FillOptions {
    fn default() -> Self {
        Self { seed: "wordmill".into(), min_score: DEFAULT_SCORE, effort: Revision::FIRST.default_effort, budget: None }
    }
}

impl WordList {
    /// Reads `WORD` or `WORD;SCORE` lines. Lines that hold no usable word are skipped.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Lexicon::parse(&normalize(text.to_owned())).map(|lexicon| Self(Arc::new(lexicon)))
    }

    /// The built-in English crossword list of generator revision 1.
    pub fn builtin_crossword() -> Result<Self, Error> {
        Self::builtin_crossword_of(Revision::FIRST.number)
    }

    /// The built-in English ladder list of generator revision 1.
    pub fn builtin_ladder() -> Result<Self, Error> {
        Self::builtin_ladder_of(Revision::FIRST.number)
    }

    /// The built-in English crossword list of a generator revision.
    pub fn builtin_crossword_of(generator: u32) -> Result<Self, Error> {
        Self::builtin("crossword", generator)
    }

    /// The built-in English ladder list of a generator revision.
    ///
    /// ```
    /// assert_eq!(wordmill::WordList::builtin_ladder_of(2)?.shortest_ladder("stat", "star")?, ["STAT", "STAR"]);
    /// # Ok::<(), wordmill::Error>(())
    /// ```
    pub fn builtin_ladder_of(generator: u32) -> Result<Self, Error> {
        Self::builtin("ladder", generator)
    }

    fn builtin(usual: &str, generator: u32) -> Result<Self, Error> {
        let lists = WordLists { sources: &[Source::builtin("")], usual, lengths: Lengths::ALL, min_score: Score::MIN };
        let reader = Reader { revision: Revision::numbered(generator)?, folding: &Folding::default() };
        reader.words(&lists, &BlockList::default(), &mut Vec::new()).map(|lexicon| Self(Arc::new(lexicon)))
    }

    /// Fills a grid (`#` block, `.` empty, a letter prefilled) with no entry twice, and returns its rows.
    ///
    /// ```
    /// use wordmill::{ErrorKind, FillOptions, WordList};
    ///
    /// let error = WordList::parse("BAT\nARE\nTEN")?.fill("...\n...\n...", &FillOptions::default()).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::Impossible);
    /// # Ok::<(), wordmill::Error>(())
    /// ```
    pub fn fill(&self, grid: &str, options: &FillOptions) -> Result<Vec<String>, Error> {
        let grid = read_grid(&normalize(grid.to_owned()), &Folding::default(), &mut Vec::new())?;
        let (vocabulary, rules) = (Vocabulary::new(self.0.clone(), options.min_score), Rules::default());
        let mut filler = Filler::new(&grid, &vocabulary, &rules, options.budget.map_or(Budget::DEFAULT, Budget::of));
        Ok(filler.fill(options.effort, &mut Random::keyed(&[&options.seed]))?.rows())
    }

    /// A shortest ladder with both its ends; of several, the one with the commonest words.
    pub fn shortest_ladder(&self, from: &str, to: &str) -> Result<Vec<String>, Error> {
        let fold =
            |word| Folding::default().spell(word).map_err(|reason| Error::input(format!("{} {reason}", excerpt(word))));
        let query = ladder::Query::run(&self.0, &fold(from)?.letters, &fold(to)?.letters, Algorithm::default())?;
        query.commonest().ok_or_else(|| query.no_ladder())
    }

    /// The solution of a new puzzle of exactly `steps` steps. Its words score 50 or more, and no
    /// word of the list gives a shorter way.
    ///
    /// ```
    /// let solution = wordmill::WordList::builtin_ladder()?.ladder_puzzle(4, 5, "my seed")?;
    /// assert_eq!(solution.len(), 6);
    /// # Ok::<(), wordmill::Error>(())
    /// ```
    pub fn ladder_puzzle(&self, letters: usize, steps: usize, seed: &str) -> Result<Vec<String>, Error> {
        if steps == 0 || letters == 0 {
            return Err(Error::input("a ladder has at least one letter and one step"));
        }
        let setter = Setter::new(self.0.clone(), letters, DEFAULT_SCORE);
        Ok(setter.make(steps..=steps, &Avoid::default(), &mut Random::keyed(&[seed]))?.solution)
    }
}

/// What packs consist of. Its input files are read each time that it makes packs. Its key
/// `generator` chooses the revision, which is 1 without it.
///
/// ```
/// let recipe = wordmill::Recipe::parse("puzzles: [{id: mini, kind: crossword, grids: 'builtin:mini'}]", ".")?;
/// let yaml = recipe.pack("42")?;
/// assert!(yaml.starts_with("format: 1\nseed: \"42\"\n"));
/// assert_eq!(yaml, recipe.pack("42")?);
/// # Ok::<(), wordmill::Error>(())
/// ```
pub struct Recipe(recipe::Recipe);

impl Recipe {
    /// Reads a recipe from its YAML. Its paths, and `bans.txt`, are taken from `folder`.
    pub fn parse(yaml: &str, folder: impl AsRef<Path>) -> Result<Self, Error> {
        recipe::Recipe::parse(&normalize(yaml.to_owned()), folder.as_ref()).map(Self)
    }

    /// Reads a recipe file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        recipe::Recipe::load(path.as_ref(), &mut Vec::new()).map(Self)
    }

    /// The YAML of the undated pack for one seed, as `generate --seeds` writes it.
    pub fn pack(&self, seed: &str) -> Result<String, Error> {
        check_file_word("seed", seed).map_err(Error::input)?;
        self.0.check_revision()?;
        pack_in_memory(&Supplies::load(&self.0, &mut Vec::new())?, seed)?.to_yaml()
    }

    /// Writes the missing packs of `days` days from `start` (`YYYY-MM-DD`) into `folder`, and
    /// returns their paths. It never overwrites a pack.
    ///
    /// ```
    /// let folder = tempfile::tempdir().unwrap();
    /// let recipe = wordmill::Recipe::parse("puzzles: [{id: ladder, kind: ladder, fresh: 90}]", ".")?;
    /// assert_eq!(recipe.generate(&folder, "2027-01-01", 3)?.len(), 3);
    /// assert_eq!(recipe.generate(&folder, "2027-01-01", 4)?, [folder.path().join("2027-01-04.yaml")]);
    /// # Ok::<(), wordmill::Error>(())
    /// ```
    pub fn generate(&self, folder: impl AsRef<Path>, start: &str, days: u32) -> Result<Vec<PathBuf>, Error> {
        let start = start.parse().map_err(Error::input)?;
        let series = Series { recipe: &self.0, folder: Folder::new(folder.as_ref()), today: start, observer: &() };
        let generated = series.generate(&Request {
            start: Some(start),
            extent: Extent::Days(days.into()),
            ..Request::default()
        })?;
        Ok(generated.written.iter().map(|name| series.folder.path_of(name)).collect())
    }
}
