//! The `wordmill` command.

fn main() -> std::process::ExitCode {
    wordmill::internal::run()
}
