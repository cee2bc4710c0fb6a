//! `wordmill studio`.

use super::Console;
use super::series_args::{RECIPE_FILE, SeriesArgs};
use crate::error::Result;
use crate::series::Observer;
use crate::studio::{Server, Workplace};

/// WORD, on a telephone's keys.
const USUAL_PORT: u16 = 9673;

/// Read, edit and approve puzzles in the browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill studio                       Open the queue in the browser
  wordmill studio --port 0 --no-open    Only print an address, on any free port")]
pub struct Studio {
    /// The port to listen on, on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Studio {
    pub fn run(self, console: &Console) -> Result<()> {
        let recipe_file = self.series.recipe.clone().unwrap_or_else(|| RECIPE_FILE.into());
        let workplace = Workplace::new(recipe_file, Box::new(move |warnings| self.series.open(warnings)));
        console.warning_of(|warnings| workplace.load(warnings))?;
        let server = Server::start(workplace, self.port)?;
        console.line(server.address());
        console.status("The studio is running. Press Ctrl+C to stop it.");
        if !self.no_open
            && let Err(error) = open::that_detached(server.address())
        {
            console.warn(&format!("cannot open a browser: {error}; open the address yourself"));
        }
        server.wait()
    }
}
