//! Reads files of linked ladder pairs: `START`, `END` and a caption on each line.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::builtin;
use super::files::{MAX_DOCUMENT_BYTES, with_text};
use super::lists::Reader;
use super::source::{Source, check_only_builtin};
use crate::error::{Error, Result, Warnings};
use crate::generator::{Pair, pair_name};
use crate::lexicon::cells::{MAX_PREAMBLE, Row, Rows, SAMPLE, separator_name};
use crate::lexicon::{BlockList, Folding, Skipped};
use crate::text::{damage_in, excerpt};

/// The most pairs in one file.
const MAX_PAIRS: usize = 20_000;
const FORM: &str = "write START, END and a caption on each line, with tabs between them";

/// The pairs of all the files, in order of name. A later file's caption replaces an earlier one's.
pub fn load_pairs(
    sources: &[Source],
    reader: Reader,
    blocks: &BlockList,
    warnings: &mut Warnings,
) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        match source {
            Source::Builtin(name) => {
                check_only_builtin(name, "pairs", "list of pairs")?;
                for text in builtin::texts(reader.revision, "pairs.tsv") {
                    pairs.extend(read(text, file, reader.folding, blocks, &mut Vec::new())?);
                }
            }
            Source::Path(path) => pairs.extend(with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| {
                read(text, file, reader.folding, blocks, warnings)
            })?),
        }
    }
    pairs.sort_by(|a, b| (a.file, &a.start, &a.caption).cmp(&(b.file, &b.start, &b.caption)));
    let by_name: FxHashMap<String, Pair> =
        pairs.into_iter().map(|pair| (pair_name(&pair.start, &pair.end), pair)).collect();
    let mut pairs: Vec<Pair> = by_name.into_values().collect();
    pairs.sort_by(|a, b| (&a.start, &a.end).cmp(&(&b.start, &b.end)));
    Ok(pairs)
}

fn read(text: &str, file: usize, folding: &Folding, blocks: &BlockList, warnings: &mut Warnings) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    let mut columns = Columns::USUAL;
    let mut damaged = Skipped::default();
    for (index, row) in rows(text, warnings).enumerate() {
        let is_above_data = pairs.is_empty() && index < MAX_PREAMBLE;
        let header = Columns::named_by(&row).filter(|_| is_above_data);
        if header.is_some() || is_above_data && row.cells.len() == 1 {
            warnings.push(row.guess("a title or header"));
            columns = header.unwrap_or(columns);
            continue;
        }
        let pair =
            columns.pair_of(&row, file, folding).map_err(|reason| Error::at_line(row.line, reason).help(FORM))?;
        if let Some((caption, damage)) = pair.caption.as_ref().and_then(|text| Some((text, damage_in(text)?))) {
            damaged.add(row.line, caption, damage);
        }
        match pair.caption.as_ref().and_then(|caption| blocks.in_text(caption, folding)) {
            Some(word) => warnings.push(format!("line {}: left out, as it has the blocked word {word}", row.line)),
            None => pairs.push(pair),
        }
        if pairs.len() > MAX_PAIRS {
            return Err(Error::input("it has more than 20,000 pairs, which is the limit"));
        }
    }
    warnings.extend(damaged.summary_after("captions are printed as they stand, so look at"));
    if pairs.is_empty() { Err(Error::input("it has no pairs").help(FORM)) } else { Ok(pairs) }
}

/// Splits at tabs, or at what a spreadsheet has put in their place.
fn rows<'a>(text: &'a str, warnings: &mut Warnings) -> Rows<'a> {
    let splits = |&separator: &u8| {
        let is_split = |row: &Row| row.cells.len() > 1 && !row.cell(0).contains(['\t', ',', ';', '|']);
        Rows::new(text, separator).take(SAMPLE).filter(is_split).count()
    };
    let separator = b"|,;\t".iter().copied().max_by_key(splits).unwrap_or(b'\t');
    if separator != b'\t' {
        warnings.push(format!("read as columns separated by {}", separator_name(separator)));
    }
    Rows::new(text, separator)
}

/// Which cells of a row hold what.
#[derive(Clone, Copy)]
struct Columns {
    start: usize,
    end: usize,
    caption: Option<usize>,
    /// A row with more cells than this has a separator in its caption.
    width: usize,
}

impl Columns {
    const USUAL: Self = Self { start: 0, end: 1, caption: Some(2), width: 3 };

    /// The two ends of a pair are equally long, which these names are not.
    fn named_by(header: &Row) -> Option<Self> {
        let column = |names: &[&str]| {
            let is_named =
                |cell: &str| cell.split(' ').next().is_some_and(|word| names.contains(&&*word.to_lowercase()));
            header.cells.iter().position(|cell| is_named(cell))
        };
        let start = column(&["start", "from", "first"])?;
        let end = column(&["end", "to", "last", "finish", "goal"])?;
        let width = header.cells.len().max(Self::USUAL.width);
        let caption = column(&["caption", "title"]).or((0..width).find(|at| ![start, end].contains(at)));
        let is_pair = [(0, 1), (start, end)].iter().any(|&(a, b)| header.cell(a).len() == header.cell(b).len());
        (!is_pair).then_some(Self { start, end, caption, width })
    }

    fn pair_of(self, row: &Row, file: usize, folding: &Folding) -> std::result::Result<Pair, String> {
        if row.cells.len() < 2 {
            return Err(format!("{} is not a pair", excerpt(row.cell(0))));
        } else if row.cells.len() > self.width {
            let extra = excerpt(row.cell(self.width));
            return Err(format!("{extra} is a column too many; quote the caption, or name the columns in a header"));
        }
        let word = |cell: &str| folding.spell(cell).map_err(|reason| format!("{} {reason}", excerpt(cell)));
        let start = word(row.cell(self.start))?;
        let end = word(row.cell(self.end))?;
        if start.length() != end.length() || start.letters == end.letters {
            return Err(format!("{} and {} are not two words of one length", start.letters, end.letters));
        }
        let caption = self.caption.map(|column| row.cell(column).to_owned()).filter(|caption| !caption.is_empty());
        Ok(Pair { start: start.letters, end: end.letters, caption, file, ladder: OnceLock::new() })
    }
}
