//! Recipes. The files that one names are not opened.

#![no_main]

use wordmill::Recipe;
use wordmill_fuzz::with_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| with_file(bytes, |path| drop(Recipe::load(path))));
