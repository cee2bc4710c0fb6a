//! The names and forms of the files in the site's `data` folder. Each but the logo is a script that hands
//! one JSON value to the page.

use serde_json::Value;

use crate::digest::Digest;
use crate::error::Result;
use crate::text::escape_script_json;

pub const FOLDER: &str = "data";

/// Takes each file of a site, by its path there.
pub type Sink<'a> = dyn FnMut(&str, &[u8]) -> Result<()> + 'a;

/// Writes one script, and returns its version.
pub fn write_script(name: &str, value: &Value, sink: &mut Sink) -> Result<String> {
    // Without a `<`, no text can pass for markup even if a host serves the script as a page.
    let script = format!("{}{});\n", opening(name), escape_script_json(&value.to_string()));
    sink(&script_file(name), script.as_bytes())?;
    Ok(version(&script))
}

pub fn script_file(name: &str) -> String {
    format!("{FOLDER}/{name}.js")
}

/// How the script of a name begins.
pub fn opening(name: &str) -> String {
    format!("wordmill.receive(\"{name}\", ")
}

/// A logo is named by its contents, so it needs no version.
pub fn logo_file(bytes: &[u8], ending: &str) -> String {
    format!("{FOLDER}/logo-{}.{ending}", version(bytes))
}

/// What goes after `?v=` in a file's address, so that no cache serves an older one.
pub fn version(contents: impl AsRef<[u8]>) -> String {
    Digest::of([contents]).hex(8)
}
