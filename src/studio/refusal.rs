//! Why an action was not done, in the form in which the page acts on it.

use serde::Serialize;

use crate::error::Error;

#[derive(Serialize)]
#[serde(tag = "refusal", rename_all = "camelCase")]
pub enum Refusal {
    /// The file is no longer as the page showed it.
    Stale,
    /// The editor must agree first, knowing these facts and what would be lost.
    Ask {
        facts: Vec<String>,
        losses: Vec<String>,
    },
    Failed {
        message: String,
    },
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Failed { message: error.to_string() }
    }
}
