# `.ci/check` and the hashes on real machines. `.ci/run` has every other check, and emulates its targets.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # The macOS runner is an ARM machine.
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # The tests compare text files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --no-self-update --component clippy,rustfmt && rustup default stable
      - name: Formatting, lints, docs and tests
        run: .ci/check
      - name: The same bits in a release build
        run: cargo run --release --manifest-path tests/every_function/probe/Cargo.toml | diff tests/every_function/hashes.txt -
      - name: The same end to a whole game
        run: cargo run --release --manifest-path examples/rollback/Cargo.toml | diff examples/rollback/expected.txt -
