//! The one crossword of a pack, as a file whose ending picks its format.

use std::path::{Path, PathBuf};

use super::{Format, files, print};
use crate::error::{Error, Result, Warnings};
use crate::pack::Pack;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Export(Format),
    Yaml,
}

const ENDINGS: [(&str, Ending); 8] = [
    ("pdf", Ending::Export(Format::Pdf)),
    ("svg", Ending::Export(Format::Svg)),
    ("puz", Ending::Export(Format::Puz)),
    ("ipuz", Ending::Export(Format::Ipuz)),
    ("xd", Ending::Export(Format::Xd)),
    ("json", Ending::Export(Format::Json)),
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
    pub fn paths(self, path: &Path) -> Vec<PathBuf> {
        let mut paths = vec![path.to_owned()];
        if self == Self::Export(Format::Svg) {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push("-solution.svg");
            paths.push(path.with_file_name(name));
        }
        paths
    }

    /// The contents of each of those files.
    pub fn write(self, pack: &Pack, warnings: &mut Warnings) -> Result<Vec<Vec<u8>>> {
        let files = match self {
            Self::Yaml => return Ok(vec![pack.to_yaml()?.into_bytes()]),
            Self::Export(Format::Svg) => print::svg(pack, warnings),
            Self::Export(Format::Pdf) => print::pdf(pack, warnings),
            Self::Export(format) => files::of_pack(pack, format, warnings),
        };
        Ok(files?.into_iter().map(|(_, bytes)| bytes).collect())
    }
}
