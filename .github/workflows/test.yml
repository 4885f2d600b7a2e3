name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  workspace:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --workspace --locked
      - if: runner.os == 'Windows'
        run: cargo xtask test-windows

  # The chores install what they lack from Debian, as root.
  everything:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # The releases are checked against, so their commits are needed.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: apt-get update && apt-get install -y python3-venv default-jdk-headless
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
