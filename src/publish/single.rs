//! The one crossword of a pack, as a file whose ending picks its format.

use std::path::{Path, PathBuf};

use super::files::{self, App};
use super::print::{Edition, Options, Printer, Size, Solutions};
use super::{json, site};
use crate::error::{Error, Result, Warnings};
use crate::formats::xd::Headings;
use crate::pack::Pack;

const UNTITLED: &str = "Crossword";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Pdf,
    Svg,
    App(App),
    Html,
    Json,
    Yaml,
}

const ENDINGS: [(&str, Ending); 9] = [
    ("pdf", Ending::Pdf),
    ("svg", Ending::Svg),
    ("puz", Ending::App(App::Puz)),
    ("ipuz", Ending::App(App::Ipuz)),
    ("xd", Ending::App(App::Xd(Headings::With))),
    ("html", Ending::Html),
    ("json", Ending::Json),
    ("yaml", Ending::Yaml),
    ("yml", Ending::Yaml),
];

impl Ending {
    pub fn of(path: &Path) -> Result<Self> {
        let typed = path.extension().unwrap_or_default();
        let known = ENDINGS.iter().find(|(name, _)| typed.eq_ignore_ascii_case(name));
        known.map(|&(_, ending)| ending).ok_or_else(|| {
            let names: Vec<String> = ENDINGS.iter().map(|(name, _)| format!(".{name}")).collect();
            Error::input(format!("the ending of {} names no format", path.display()))
                .help(format!("use one of {}", names.join(", ")))
        })
    }

    /// The files that `path` stands for. An image has its solution in a second one.
    pub fn paths(self, path: &Path, options: Options) -> Vec<PathBuf> {
        let mut paths = vec![path.to_owned()];
        if self == Self::Svg && options.solutions == Solutions::Back {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push("-solution.svg");
            paths.push(path.with_file_name(name));
        }
        paths
    }

    /// The contents of each of those files.
    pub fn write(self, pack: &Pack, options: Options, warnings: &mut Warnings) -> Result<Vec<Vec<u8>>> {
        let contents = |files: Vec<(String, Vec<u8>)>| files.into_iter().map(|(_, bytes)| bytes).collect();
        Ok(match self {
            Self::Pdf => {
                let is_paged = !matches!(options.size, Size::Box(_));
                let (printer, edition) = for_print(pack, options, is_paged, warnings)?;
                vec![printer.pdf(&edition)?]
            }
            Self::Svg => {
                let (printer, edition) = for_print(pack, options, false, warnings)?;
                contents(printer.svg(&edition)?)
            }
            Self::App(app) => contents(files::of_pack(&titled(pack), app, warnings)?),
            Self::Html => vec![site::one_file::page(&under_own_masthead(pack))?],
            Self::Json => vec![json::of_pack(pack)?],
            Self::Yaml => vec![pack.to_yaml()?.into_bytes()],
        })
    }
}

fn for_print(pack: &Pack, options: Options, is_paged: bool, warnings: &mut Warnings) -> Result<(Printer, Edition)> {
    let printer = Printer::new(options)?;
    printer.check_size([Ok(pack.clone())], is_paged)?;
    let edition = match options.size {
        Size::Box(_) => printer.edition(&titled(pack), &[], warnings)?,
        _ => printer.edition(&under_own_masthead(pack), &[], warnings)?.of_one_puzzle(),
    };
    Ok((printer, edition))
}

fn titled(pack: &Pack) -> Pack {
    let mut pack = pack.clone();
    for puzzle in &mut pack.puzzles {
        puzzle.credits.title.get_or_insert_with(|| UNTITLED.to_owned());
    }
    pack
}

/// The pack with its puzzle's title and author where a series' would stand.
fn under_own_masthead(pack: &Pack) -> Pack {
    let mut pack = titled(pack);
    for puzzle in &mut pack.puzzles {
        pack.title = puzzle.credits.title.take();
        pack.author = puzzle.credits.author.take();
    }
    pack
}
