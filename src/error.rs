//! The one error type: a cause in a sentence, the facts behind it, and what to try.

use std::fmt::{self, Display};

/// Why an operation failed. Each kind has its own exit code in the command-line tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It was proved that no answer exists (exit code 1).
    Impossible,
    /// Bad usage, bad input or an I/O error (exit code 2).
    Input,
    /// The budget ran out before an answer or a proof was found (exit code 3).
    GaveUp,
}

/// A failure. Its `Display` form names the cause and, where there is one, a remedy.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    notes: Vec<String>,
    help: Option<String>,
}

pub type Result<T> = std::result::Result<T, Error>;

/// Guesses and warnings for the user, collected by code that must not print.
pub type Warnings = Vec<String>;

impl Error {
    /// Whether the failure was proved, a spent budget, or the caller's input.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), notes: Vec::new(), help: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn gave_up(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::GaveUp, message)
    }

    /// Bad input on one line of a file.
    pub(crate) fn at_line(line: usize, message: impl Display) -> Self {
        Self::input(format!("line {line}: {message}"))
    }

    /// A failed file operation, such as `io("read", path, &error)`.
    pub(crate) fn io(action: &str, path: &std::path::Path, error: &std::io::Error) -> Self {
        Self::input(format!("cannot {action} {}: {error}", path.display()))
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Puts the place of the failure, such as a file or a day, before the message.
    pub(crate) fn within(mut self, place: impl Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// The message, for a sentence that has named `place` already.
    pub(crate) fn message_at(&self, place: impl Display) -> &str {
        self.message.strip_prefix(&format!("{place}: ")).unwrap_or(&self.message)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        for note in &self.notes {
            write!(f, "\n  {note}")?;
        }
        match &self.help {
            Some(help) => write!(f, "\n  help: {help}"),
            None => Ok(()),
        }
    }
}
