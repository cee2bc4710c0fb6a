# List the recipes
default:
    @just --list

# Write a week of packs, or pass flags: `just generate --days 30`
generate *flags:
    cargo run --release -- generate {{flags}}

# Run the tests that need only Rust
test *flags:
    cargo test {{flags}}

# Check the formatting, and run clippy on all code
lint:
    cargo fmt --all --check
    cargo clippy --all-targets -- -D warnings
    cargo clippy --workspace --no-default-features -- -D warnings

# Measure, beside peers if their paths are given: `just bench --xfill PATH`
bench *flags:
    cargo bench --bench compare -- {{flags}}

# Make the snapshots again; one that changed waits beside the old one as `.snap.new`
regenerate:
    INSTA_UPDATE=new INSTA_FORCE_PASS=1 cargo test --test cli snapshots:: -- --skip ledger

# Accept or reject each changed snapshot (needs `cargo install cargo-insta`), then check the ledger
review:
    cargo insta review
    cargo test --test cli ledger

# Design a grid for every built-in theme; run it after changing one
themes:
    cargo test --release --test cli -- --ignored every_theme_fills

# Fuzz each reader of files, or some: `just fuzz 600 pack themes` (needs `cargo install cargo-fuzz`)
fuzz seconds="30" *targets:
    bash fuzz/run {{seconds}} {{targets}}

# Run everything that CI runs
ci:
    bash .ci/run
