//! The page's own files, which are in the binary. No path in a request reaches the disk.

use include_dir::{Dir, include_dir};

static APP: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/studio/app");
/// The colours, type and buttons are the site's.
const SITE_STYLE: &str = include_str!("../publish/site/styles/base.css");

pub fn file(path: &str) -> Option<&'static [u8]> {
    match path {
        "styles/site.css" => Some(SITE_STYLE.as_bytes()),
        _ => APP.get_file(path).map(include_dir::File::contents),
    }
}

/// By the ending of a name. A browser tells one kind of picture or font from another by its bytes.
pub fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("pdf") => "application/pdf",
        _ => "application/octet-stream",
    }
}
