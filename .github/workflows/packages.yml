name: Packages

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # A program needs a glibc as new as its builder's, so the builder is an old system.
  LINUX_BUILDER: almalinux:8
  OLDEST_GLIBC: "2.28"
  MACOSX_DEPLOYMENT_TARGET: "11.0"

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: macos, runner: macos-latest }
          - { system: windows, runner: windows-latest }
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

      - name: Build in a container and pack
        if: matrix.system == 'linux'
        run: |
          docker run --rm --workdir /source --volume "$PWD:/source:ro" \
            --volume "$(rustc --print sysroot):/rust:ro" --volume "$RUNNER_TEMP/build:/build" \
            "$LINUX_BUILDER" sh -ec '
              dnf install -y --setopt=install_weak_deps=False gcc-c++ pkgconf-pkg-config alsa-lib-devel
              PATH=/rust/bin:$PATH cargo build --profile dist --locked --target-dir /build'
          tools/package --binary "$RUNNER_TEMP/build/dist/night-shift"

      - name: Check which glibc it needs
        if: matrix.system == 'linux'
        run: |
          needed=$(readelf --version-info "$RUNNER_TEMP/build/dist/night-shift" |
            grep -o 'GLIBC_[0-9][0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
          echo "It needs glibc $needed, and may need $OLDEST_GLIBC at most."
          printf '%s\n' "$needed" "$OLDEST_GLIBC" | sort -V --check=quiet

      - name: Build and pack for both kinds of Mac
        if: matrix.system == 'macos'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --profile dist --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output target/night-shift target/*-apple-darwin/dist/night-shift
          tools/package --binary target/night-shift

      # The sound library names functions from macOS 14.2. One strong import would stop an older system loading the game.
      - name: Check that CoreAudio is weakly linked
        if: matrix.system == 'macos'
        run: |
          for program in target/*-apple-darwin/dist/night-shift; do
            otool -l "$program" | grep -x " *minos $MACOSX_DEPLOYMENT_TARGET"
            otool -L "$program" | grep '/CoreAudio\.framework/.*, weak)'
            nm -m -u "$program" | grep '(from CoreAudio)' >target/imports.txt
            if grep -v 'weak external' target/imports.txt; then
              echo "::error::$program imports those from CoreAudio strongly"
              exit 1
            fi
          done

      - name: Build and pack with symbols
        if: matrix.system == 'windows'
        run: |
          archive=$(tools/package)
          7z l "$(cygpath --windows "$archive")" | grep -F night_shift.pdb

      - uses: actions/upload-artifact@v5
        with:
          name: night-shift-${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: [tests, package]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: night-shift-*
          merge-multiple: true
          path: packages

      - name: Attach the packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" packages/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
          fi
