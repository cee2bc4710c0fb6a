//! Rebuilds when a file is added to a folder that is embedded whole.

fn main() {
    println!("cargo::rerun-if-changed=grids");
    println!("cargo::rerun-if-changed=dictionaries");
    println!("cargo::rerun-if-changed=src/studio/app");
}
