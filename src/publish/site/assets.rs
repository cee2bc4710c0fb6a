//! The player's scripts and style sheet, put together from their sources.

macro_rules! signature {
    () => {
        "Written by wordmill. The next export replaces this file."
    };
}

/// Text files joined under the signature.
macro_rules! signed {
    ($($part:expr),* $(,)?) => {
        concat!("/* ", signature!(), " */\n", $($part),*)
    };
}

/// It stands at the head of a file, and tells a later export that it may replace the file.
pub const SIGNATURE: &str = signature!();

/// Later sheets override earlier ones.
pub const STYLE: &str = signed!(
    include_str!("styles/base.css"),
    include_str!("styles/masthead.css"),
    include_str!("styles/frame.css"),
    include_str!("styles/overlays.css"),
    include_str!("styles/result.css"),
    include_str!("styles/keyboard.css"),
    include_str!("styles/grid.css"),
    include_str!("styles/crossword.css"),
    include_str!("styles/ladder.css"),
    include_str!("styles/archive.css"),
    include_str!("styles/print.css"),
);

/// The sources share one scope. Each uses only those above it, and the last starts the page.
pub const SCRIPT: &str = signed!(
    "(() => {\n\"use strict\";\n",
    include_str!("scripts/base/dom.js"),
    include_str!("scripts/base/messages.js"),
    include_str!("scripts/base/dialogs.js"),
    include_str!("scripts/base/menu.js"),
    include_str!("scripts/base/sign.js"),
    include_str!("scripts/base/storage.js"),
    include_str!("scripts/base/settings.js"),
    include_str!("scripts/base/offline.js"),
    include_str!("scripts/base/embedding.js"),
    include_str!("scripts/base/data.js"),
    include_str!("scripts/base/calendar.js"),
    include_str!("scripts/base/alphabet.js"),
    include_str!("scripts/base/keys.js"),
    include_str!("scripts/base/typing.js"),
    include_str!("scripts/progress/status.js"),
    include_str!("scripts/progress/timer.js"),
    include_str!("scripts/progress/attempt.js"),
    include_str!("scripts/progress/results.js"),
    include_str!("scripts/crossword/layout.js"),
    include_str!("scripts/crossword/sheet.js"),
    include_str!("scripts/crossword/cursor.js"),
    include_str!("scripts/crossword/edits.js"),
    include_str!("scripts/crossword/speech.js"),
    include_str!("scripts/crossword/highlights.js"),
    include_str!("scripts/crossword/board.js"),
    include_str!("scripts/crossword/clues.js"),
    include_str!("scripts/crossword/stage.js"),
    include_str!("scripts/crossword/summary.js"),
    include_str!("scripts/crossword/tools.js"),
    include_str!("scripts/crossword/view.js"),
    include_str!("scripts/ladder/words.js"),
    include_str!("scripts/ladder/game.js"),
    include_str!("scripts/ladder/rungs.js"),
    include_str!("scripts/ladder/summary.js"),
    include_str!("scripts/ladder/view.js"),
    include_str!("scripts/pages/address.js"),
    include_str!("scripts/pages/catalog.js"),
    include_str!("scripts/pages/shell.js"),
    include_str!("scripts/pages/credits.js"),
    include_str!("scripts/pages/statistics.js"),
    include_str!("scripts/pages/result.js"),
    include_str!("scripts/pages/frame.js"),
    include_str!("scripts/pages/pack.js"),
    include_str!("scripts/pages/archive.js"),
    include_str!("scripts/main.js"),
    "})();\n",
);

pub const WORKER: &str = signed!(include_str!("scripts/standalone/worker.js"));

pub const EMBEDDER: &str = signed!(include_str!("scripts/standalone/embed.js"));
