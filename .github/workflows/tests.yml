name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [macos, windows]
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false

      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable

      - name: Test
        run: cargo test --locked --no-fail-fast

      # The pictures matter most when a test has failed.
      - name: Draw the city and the museum
        if: ${{ !cancelled() }}
        run: |
          mkdir -p target/screenshots
          for screen in shift museum; do
            target/debug/night-shift screenshot --screen "$screen" --out "target/screenshots/$screen.png"
          done

      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.system }}
          path: target/screenshots/*.png
          if-no-files-found: error
