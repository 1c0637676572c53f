name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # The version that tools/web names. The download has a size limit, and its size depends on the compiler.
      - name: Install Rust
        run: |
          rustup toolchain install 1.94.0 --profile minimal --no-self-update
          rustup default 1.94.0

      - name: Install wasm-opt
        run: |
          curl --fail --location --silent --show-error \
            https://github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz |
            tar --extract --gzip --directory "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_121/bin" >>"$GITHUB_PATH"

      - name: Build
        run: tools/web

      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
