//! Finding, decoding and reading input files, and the data that is built in.

pub mod builtin;
mod featured;
mod files;
mod lists;
mod pairs;
mod source;
mod templates;
mod themes;
mod typed_list;

pub use featured::{Featured, load_featured};
pub use files::{MAX_DOCUMENT_BYTES, read_limited, with_text};
pub use lists::{Reader, WordLists};
pub use pairs::load_pairs;
pub use source::Source;
pub use templates::{TemplateOptions, load_grid, load_templates};
pub use themes::load_themes;
