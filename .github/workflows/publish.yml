# Publishes the site on Pages, and the single file and the binaries as a release.
# docs/guide/installing.md says how to switch it on.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, built: sakusen, file: sakusen-linux }
          - { os: macos-latest, built: sakusen, file: sakusen-macos }
          - { os: windows-latest, built: sakusen.exe, file: sakusen-windows.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: "cargo test --locked --package sakusen --test main cli::"
      - run: cargo xtask dist
      - run: mv dist/${{ matrix.built }} dist/${{ matrix.file }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ runner.os }}
          path: dist/${{ matrix.file }}
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: release-single-file
          path: dist/sakusen.html
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "build-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" ./sakusen* --target "$GITHUB_SHA" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
