//! The test puzzles of kotwords, which another program wrote.

use std::fs;
use std::path::Path;

use super::{TemplateOptions, read_template};
use crate::lexicon::Folding;

const STAIRS: &str = "....#/....#/...../#..../#....";
const GAPS: &str = "...####/...#.../...#.../...#.../####...";
const REBUS: Outcome = Err("row 3, column 3 is a rebus square (`XYZ`)");
const DIGIT: Outcome = Err("row 5, column 2 holds `1`");

/// The rows, or part of the error.
type Outcome = Result<&'static str, &'static str>;

/// Each file with its blocks, its outcome with `--keep-fill`, and what else must be said of it.
const SAMPLES: [(&str, Outcome, Outcome, &str); 22] = [
    ("ipuz/gaps.ipuz", Ok(GAPS), Ok("XXX####/XXX#XXX/XXX#XXX/XXX#XXX/####XXX"), "left out 1 entry"),
    ("ipuz/test-bgimage.ipuz", Ok(STAIRS), REBUS, ""),
    ("ipuz/test-diagonal.ipuz", Ok(STAIRS), REBUS, "`Diagonal:Southeast` entries"),
    ("ipuz/test-diagramless.ipuz", Ok(STAIRS), REBUS, "a diagramless puzzle"),
    ("ipuz/test-empty-clue.ipuz", Ok(STAIRS), REBUS, ""),
    ("ipuz/test-no-solution.ipuz", Ok(STAIRS), Ok(STAIRS), "no letters to keep"),
    ("ipuz/test-solved.ipuz", Ok(STAIRS), REBUS, ""),
    ("ipuz/test-zero-indexed.ipuz", Ok(STAIRS), REBUS, ""),
    ("ipuz/test.ipuz", Ok(STAIRS), REBUS, ""),
    ("puz/gaps.puz", Ok(GAPS), Ok("XXX####/XXX#XXX/XXX#XXX/XXX#XXX/####XXX"), ""),
    ("puz/test-diagramless.puz", Ok(STAIRS), REBUS, "a diagramless puzzle"),
    ("puz/test-empty-clue.puz", Ok(STAIRS), REBUS, ""),
    ("puz/test-iso-8859-1.puz", Ok(STAIRS), REBUS, ""),
    ("puz/test-no-solution.puz", Ok(STAIRS), Ok(STAIRS), "no letters to keep"),
    ("puz/test-simple.puz", Ok(STAIRS), Ok("ABCD#/EFGH#/IJKLM/#NOPQ/#RSTU"), ""),
    ("puz/test-solved.puz", Ok(STAIRS), REBUS, ""),
    ("puz/test.puz", Ok(STAIRS), REBUS, ""),
    ("xd/test-barred.xd", Err("has bars"), Err("has bars"), "`.` for a block"),
    ("xd/test-formatting.xd", Ok(STAIRS), REBUS, "`.` for a block"),
    ("xd/test-prefilled.xd", Ok(STAIRS), DIGIT, "`.` for a block"),
    ("xd/test-shaded.xd", Ok(STAIRS), DIGIT, "`.` for a block"),
    ("xd/test.xd", Ok(STAIRS), REBUS, "`.` for a block"),
];

#[test]
#[ignore = "reads ../shared/formats"]
fn every_sample_is_read_or_its_obstacle_is_named() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/formats/kotwords");
    let count = |format: &str| fs::read_dir(folder.join(format)).unwrap().count();
    assert_eq!(count("ipuz") + count("puz") + count("xd"), SAMPLES.len());
    for (name, blocks, kept, remark) in SAMPLES {
        let file = fs::read(folder.join(name)).unwrap();
        for (keep_fill, expected) in [(false, blocks), (true, kept)] {
            let (folding, mut warnings) = (Folding::default(), Vec::new());
            let read = read_template(file.clone(), "", TemplateOptions { folding: &folding, keep_fill }, &mut warnings);
            match (read, expected) {
                (Ok(grid), Ok(rows)) => assert_eq!(grid.rows().join("/"), rows, "{name}"),
                (Err(error), Err(cause)) => assert!(error.message().contains(cause), "{name}: {error}"),
                (read, _) => panic!("{name}: {read:?}"),
            }
            if keep_fill {
                assert_eq!(warnings.len(), usize::from(!remark.is_empty()), "{name}: {warnings:?}");
                assert!(warnings.concat().contains(remark), "{name}: {warnings:?}");
            }
        }
    }
}
