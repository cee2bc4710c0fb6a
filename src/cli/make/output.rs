//! Where `make` writes. The files are checked before the work starts, and none is ever an input.

use std::path::{Path, PathBuf};

use crate::cli::Console;
use crate::cli::print_args::PrintArgs;
use crate::error::{Error, Result};
use crate::publish::print::{Options, Solutions};
use crate::publish::single::Ending;
use crate::series::commission::{self, Delivery};
use crate::series::store::{Stored, remove_unfinished, sync_folder, write_atomically};
use crate::text::{counted, listed};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The file to write: .pdf, .svg, .puz, .ipuz, .xd, .html, .json or .yaml [default: draw the puzzle]
    #[arg(long, value_name = "OUT")]
    to: Option<PathBuf>,
    /// Replace a .yaml file that `make` did not write, or that has been edited since
    #[arg(long, requires = "to")]
    force: bool,
    #[command(flatten)]
    print: PrintArgs,
}

pub struct Output {
    ending: Ending,
    options: Options,
    paths: Vec<PathBuf>,
}

impl OutputArgs {
    pub fn check(&self, inputs: &[&Path]) -> Result<Option<Output>> {
        let ending = self.to.as_deref().map(Ending::of).transpose()?;
        let options = self.print.options(false);
        if let Some(flag) = self.print.first_given().filter(|_| !matches!(ending, Some(Ending::Pdf | Ending::Svg))) {
            return Err(Error::input(format!("{flag} needs --to with a .pdf or an .svg")));
        } else if options.solutions == Solutions::Previous {
            return Err(Error::input("one puzzle has no previous solution").help("use same, back or none"));
        }
        let Some((to, ending)) = self.to.as_ref().zip(ending) else { return Ok(None) };
        let paths = ending.paths(to, options);
        for path in &paths {
            let Ok(existing) = path.canonicalize() else { continue };
            let refusal = |reason| Error::input(format!("will not write {}: {reason}", path.display()));
            if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
                return Err(refusal("it is one of the inputs").help("give --to another name"));
            } else if existing.is_dir() {
                return Err(refusal("it is a folder").help("give --to the name of a file"));
            } else if ending == Ending::Yaml && !self.force && !is_as_made(path) {
                return Err(refusal("it is not an unedited puzzle that `make` wrote")
                    .help("give --to another name, or replace it with --force"));
            }
        }
        Ok(Some(Output { ending, options, paths }))
    }
}

/// Whether a file can be made again, as a recipe or a pack of a series cannot.
fn is_as_made(path: &Path) -> bool {
    let Ok(Stored { pack, text }) = Stored::read(path, &mut Vec::new()) else { return false };
    let is_own =
        matches!(&pack.puzzles[..], [only] if only.id == commission::ID && !only.is_edited() && !only.approved);
    is_own && pack.date.is_none() && !pack.is_heading_edited() && pack.to_yaml().is_ok_and(|written| written == text)
}

impl Output {
    /// Writes the files, and returns a line that says so.
    pub fn write(&self, delivery: &Delivery, console: &Console) -> Result<String> {
        let contents = console.warning_of(|warnings| {
            let contents = self.ending.write(&delivery.pack, self.options, warnings);
            // The missing clues have been named already.
            warnings.retain(|warning| !warning.contains("no clue"));
            contents
        })?;
        for (path, bytes) in self.paths.iter().zip(contents) {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, &error))?;
            remove_unfinished(folder);
            write_atomically(path, &bytes)?;
            sync_folder(folder);
        }
        let names: Vec<String> = self.paths.iter().map(|path| path.display().to_string()).collect();
        let grid = delivery.crossword.to_grid()?;
        let words = counted(grid.slots().len(), "word");
        Ok(format!("wrote {}: {words} in a {}x{} grid", listed(&names), grid.width(), grid.height()))
    }
}
