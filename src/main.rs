//! The `wordmill` command.

/// It takes memory in huge pages where the system has them. Small ones cost a third of a first fill.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wordmill::internal::run()
}
