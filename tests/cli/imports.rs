//! The shape of `src`: imports point down the list of layers, and no folder has a cycle of them.
//!
//! A path counts as an import of the file that defines the item, through any `use` on the way. A subfolder
//! counts as one member of its parent. Unit tests may import what they like.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

/// From the top. Modules of one layer don't know each other, and those not listed lie below all.
const LAYERS: [&[&str]; 11] = [
    &["cli"],
    &["studio"],
    &["publish"],
    &["api"],
    &["series"],
    &["inputs"],
    &["formats"],
    &["pack"],
    &["generator"],
    &["crossword", "ladder"],
    &["lexicon"],
];

/// The names in a path. Those of a module start below `crate`.
type Names = Vec<String>;

/// The paths that one file names.
#[derive(Default)]
struct File {
    /// All of them, but for those that it only hands on from its own submodules.
    used: Vec<Names>,
    /// Those of its `use` declarations.
    in_scope: Vec<Names>,
}

impl File {
    fn parse(source: &str) -> Self {
        let tokens = tokens(source);
        let mut file = Self::default();
        let mut at = 0;
        while at < tokens.len() {
            let mut rest = &tokens[at..];
            if rest.get(1) == Some(&"::") {
                let paths = take_paths(&mut rest);
                let before = &tokens[..at];
                if before.ends_with(&["use"]) {
                    file.in_scope.extend(paths.clone());
                }
                let is_reexport = before.ends_with(&["pub", "use"]) || before.ends_with(&[")", "use"]);
                if !is_reexport || ["crate", "super"].contains(&tokens[at]) {
                    file.used.extend(paths);
                }
            }
            at = (tokens.len() - rest.len()).max(at + 1);
        }
        file
    }
}

/// The words and marks of a file, without its comment lines and its unit tests.
fn tokens(source: &str) -> Vec<&str> {
    let lines = source.lines().map(str::trim).take_while(|&line| line != "mod tests {");
    let mut tokens = Vec::new();
    for mut rest in lines.filter(|line| !line.starts_with("//")) {
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Takes a path, or a tree such as `a::{b, c::d}`, from the front of `tokens`.
fn take_paths(tokens: &mut &[&str]) -> Vec<Names> {
    let first = *tokens.split_off_first().unwrap();
    if first == "{" {
        let mut paths = Vec::new();
        while tokens[0] != "}" {
            match tokens[0] {
                "," => *tokens = &tokens[1..],
                "as" => *tokens = &tokens[2..],
                _ => paths.extend(take_paths(tokens)),
            }
        }
        tokens.split_off_first();
        return paths;
    }
    let Some(rest) = tokens.strip_prefix(&["::"]) else { return vec![vec![first.to_owned()]] };
    *tokens = rest;
    take_paths(tokens).into_iter().map(|path| [vec![first.to_owned()], path].concat()).collect()
}

/// Each module's file.
struct Crate(BTreeMap<Names, File>);

/// For each member of a folder, the members that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

impl Crate {
    /// From each file's path within `src`, and its text.
    fn new(files: &[(impl AsRef<Path>, impl AsRef<str>)]) -> Self {
        let mut modules = BTreeMap::new();
        for (path, source) in files {
            let mut module: Names =
                path.as_ref().with_extension("").iter().map(|name| name.display().to_string()).collect();
            module.retain(|name| name != "mod");
            if !module.iter().any(|name| ["lib", "main", "tests"].contains(&name.as_str())) {
                modules.insert(module, File::parse(source.as_ref()));
            }
        }
        Self(modules)
    }

    /// The module that defines what `path` names in `module`. That is `module` itself for other crates' items.
    fn home(&self, module: &[String], path: &[String]) -> Names {
        let Some((name, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        let in_scope = self.0.get(module).into_iter().flat_map(|file| &file.in_scope);
        let source = in_scope.filter(|source| source[0] != *name).find(|source| source.last() == Some(name));
        match (name.as_str(), source) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&module[..module.len() - 1], rest),
            ("self", _) => self.home(module, rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(source)) => self.home(module, &[source, rest].concat()),
            (_, None) => module.to_vec(),
        }
    }

    /// The imports among the members of each folder.
    fn imports(&self) -> BTreeMap<String, Imports> {
        let mut folders: BTreeMap<String, Imports> = BTreeMap::new();
        for (module, file) in &self.0 {
            for home in file.used.iter().map(|path| self.home(module, path)).filter(|home| home != module) {
                let depth = module.iter().zip(&home).take_while(|(a, b)| a == b).count();
                let member = |names: &Names| names.get(depth).map_or("mod.rs", String::as_str).to_owned();
                let folder = folders.entry(module[..depth].join("/")).or_default();
                folder.entry(member(module)).or_default().insert(member(&home));
            }
        }
        folders
    }

    fn faults(&self) -> Vec<String> {
        let folders = self.imports();
        let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
        let mut faults = Vec::new();
        for (user, used) in &folders[""] {
            let own = layer(user).unwrap_or(LAYERS.len());
            for used in used.iter().filter(|used| layer(used).is_some_and(|theirs| theirs <= own)) {
                faults.push(format!("{user} imports {used}, which is not below it"));
            }
        }
        for (folder, imports) in &folders {
            faults.extend(shortest_cycle(imports).map(|cycle| format!("src/{folder} has the cycle {cycle}")));
        }
        faults
    }
}

fn shortest_cycle(imports: &Imports) -> Option<String> {
    let mut chains: VecDeque<Vec<&str>> = imports.keys().map(|member| vec![member.as_str()]).collect();
    let mut joined = BTreeSet::new();
    while let Some(chain) = chains.pop_front() {
        for next in imports.get(chain[chain.len() - 1]).into_iter().flatten() {
            let longer = [&chain[..], &[next.as_str()]].concat();
            if next == chain[0] {
                return Some(longer.join(" -> "));
            } else if joined.insert((chain[0], next)) {
                chains.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn imports_point_down_and_form_no_cycle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
        .map(|path| (path.strip_prefix(&root).unwrap().to_owned(), std::fs::read_to_string(&path).unwrap()))
        .collect();
    let source = Crate::new(&files);
    assert!(source.imports()[""]["cli"].contains("series"), "no imports were found");
    let faults = source.faults();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let source = Crate::new(&[
        ("crossword/mod.rs", "use crate::{ladder::Found, lexicon};"),
        ("ladder/mod.rs", "pub use search::{Algorithm, Found};"),
        ("ladder/astar.rs", "use super::{Algorithm as Kind, Found};"),
        ("ladder/search.rs", "fn run() { super::astar::search() }"),
        ("text.rs", "// crate::crossword\nuse crate::lexicon::Word;\nmod tests {\n use crate::ladder; }"),
        ("lexicon/mod.rs", "pub struct Word;"),
    ]);
    let faults = [
        "crossword imports ladder, which is not below it",
        "text imports lexicon, which is not below it",
        "src/ladder has the cycle astar -> search -> astar",
    ];
    assert_eq!(source.faults(), faults);
}
