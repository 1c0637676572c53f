name: Packages

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The binary needs a glibc as new as its builder's, so this is an old one.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: macos, runner: macos-latest }
          - { system: windows, runner: windows-latest }
    defaults:
      run:
        shell: bash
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

      - name: Build and pack
        if: matrix.system != 'macos'
        run: tools/package

      - name: Build and pack for both kinds of Mac
        if: matrix.system == 'macos'
        env:
          MACOSX_DEPLOYMENT_TARGET: "14.2"
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output target/night-shift target/*-apple-darwin/release/night-shift
          tools/package --binary target/night-shift

      - uses: actions/upload-artifact@v5
        with:
          name: night-shift-${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error
          compression-level: 0
