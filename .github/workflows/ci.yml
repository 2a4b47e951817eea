name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The checks install Debian's browsers, and one test mounts a small disk.
    container:
      image: rust:1.95-bookworm
      options: --init --privileged --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: Swatinem/rust-cache@v2
      # Firefox refuses to run as root with the runner's home folder, which another user owns.
      - run: HOME=/root bash .ci/run

  # The rules must be the same on every platform that gets a binary, and the server must compile there.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked -p fusebook-engine --test edition --test bombs
      - run: cargo check --locked
