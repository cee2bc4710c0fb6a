//! Loads grid templates from files, from folders and from the built-in sets.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::builtin;
use super::files::{MAX_DOCUMENT_BYTES, with_bytes};
use super::source::{Source, check_not_meant_as_builtin};
use crate::crossword::{Grid, Template};
use crate::error::{Error, Result, Warnings};
pub use crate::formats::TemplateOptions;
use crate::formats::read_template;
use crate::generator::Revision;
use crate::text;

/// In a folder, files with these endings or with none are templates.
const TEMPLATE_ENDINGS: [&str; 8] = ["txt", "text", "grid", "csv", "tsv", "puz", "ipuz", "xd"];
/// Files that commonly lie beside templates, and are passed over in silence.
const CLUTTER_ENDINGS: [&str; 9] = ["md", "bak", "orig", "old", "swp", "swo", "tmp", "db", "ini"];
const CLUTTER_NAMES: [&str; 7] = ["readme", "license", "licence", "notice", "copying", "notes", "__macosx"];

/// Loads a source that must be a single grid.
pub fn load_grid(
    source: &Source,
    revision: &Revision,
    options: TemplateOptions,
    warnings: &mut Warnings,
) -> Result<Grid> {
    match source {
        Source::Path(path) => read_file(path, options, warnings),
        Source::Builtin(name) => match built_in(name, revision)?.as_slice() {
            [only] => Ok(only.grid.clone()),
            several => Err(Error::input(format!("{source} is a set of templates"))
                .help(format!("name one, such as builtin:{}", several[0].name))),
        },
    }
}

/// Loads at least one template, in an order that does not depend on how a folder lists its files.
pub fn load_templates(
    sources: &[Source],
    revision: &Revision,
    options: TemplateOptions,
    warnings: &mut Warnings,
) -> Result<Vec<Template>> {
    let mut templates = Vec::new();
    for source in sources {
        match source {
            Source::Builtin(name) => templates.extend(built_in(name, revision)?),
            Source::Path(path) if path.is_dir() => {
                for (name, file) in files_in(path, warnings)? {
                    templates.push(Template { name, grid: read_file(&file, options, warnings)? });
                }
            }
            Source::Path(path) => templates.push(Template {
                name: name_of(path.file_name().map_or(path, Path::new)),
                grid: read_file(path, options, warnings)?,
            }),
        }
    }
    if templates.is_empty() {
        return Err(Error::input("`grids` names no template"));
    }
    templates.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(templates)
}

/// A built-in set, one template of it, or all of them for the empty name.
fn built_in(wanted: &str, revision: &Revision) -> Result<Vec<Template>> {
    let is_wanted = |name: &str| {
        let is_in_set = wanted.is_empty() || name.split('/').next() == Some(wanted);
        name == wanted || is_in_set && !revision.retired_templates.contains(&name)
    };
    let template =
        |(name, text): (String, &str)| Ok(Template { name, grid: Grid::from_rows(&text.lines().collect::<Vec<_>>())? });
    let templates: Vec<Template> = builtin::templates(revision)
        .into_iter()
        .filter(|(name, _)| is_wanted(name))
        .map(template)
        .collect::<Result<_>>()?;
    if templates.is_empty() {
        return Err(Error::input(format!("there is no template `builtin:{wanted}`"))
            .help("use builtin:mini, builtin:midi, builtin:standard or builtin:large; `wordmill grids list` names each template"));
    }
    Ok(templates)
}

fn read_file(path: &Path, options: TemplateOptions, warnings: &mut Warnings) -> Result<Grid> {
    check_not_meant_as_builtin(path, &["mini", "midi", "standard", "large"])?;
    with_bytes(path, MAX_DOCUMENT_BYTES, warnings, |bytes, warnings| {
        read_template(bytes, &ending(path), options, warnings)
    })
}

fn name_of(relative: &Path) -> String {
    let parts: Vec<_> = relative.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()).collect();
    text::normalize(parts.join("/"))
}

/// The template files under a folder, with their names. A file that links reach twice counts once.
fn files_in(folder: &Path, warnings: &mut Warnings) -> Result<Vec<(String, PathBuf)>> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // A link to a folder above is a loop too, and would bring in whatever lies beside the templates.
    let mut seen: BTreeSet<PathBuf> = real(folder).ancestors().map(Path::to_owned).collect();
    let is_wanted =
        |entry: &DirEntry| entry.depth() == 0 || !is_clutter(entry.path()) && seen.insert(real(entry.path()));
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            // A link that loops or leads nowhere holds no template.
            Err(error)
                if error.loop_ancestor().is_some()
                    || error.path().is_some_and(|path| path.is_symlink() && !path.exists()) =>
            {
                continue;
            }
            Err(error) => return Err(Error::input(format!("cannot read {}: {error}", folder.display()))),
        };
        if path.extension().is_none() || TEMPLATE_ENDINGS.contains(&ending(&path).as_str()) {
            let set = Path::new(folder.file_name().unwrap_or_default());
            files.push((name_of(&set.join(path.strip_prefix(folder).unwrap_or(&path))), path));
        } else {
            warnings.push(format!(
                "{}: passed over, as a template's name ends in .txt, .csv, .puz, .ipuz or .xd",
                path.display()
            ));
        }
    }
    if files.is_empty() {
        return Err(Error::input(format!("{} has no template in it", folder.display())));
    }
    Ok(files)
}

fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with(['.', '#', '~'])
        || name.ends_with(['~', '\r'])
        || CLUTTER_NAMES.contains(&name.split('.').next().unwrap_or_default())
        || CLUTTER_ENDINGS.contains(&ending(path).as_str())
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
