//! The flag that chooses a revision, for the commands that have no recipe.

use crate::error::Result;
use crate::generator::Revision;

#[derive(clap::Args)]
pub struct RevisionArg {
    /// The generator revision, whose built-in data and defaults are used [default: the latest]
    #[arg(long, value_name = "N", global = true)]
    generator: Option<u32>,
}

impl RevisionArg {
    pub fn get(&self) -> Result<&'static Revision> {
        self.generator.map_or(Ok(Revision::LATEST), Revision::numbered)
    }
}
