# On a tag: builds the downloads, attaches them to a release, and publishes the page.
name: release
on:
  push:
    tags: ["v*"]

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/dist
      - uses: actions/upload-artifact@v4
        with: { name: downloads, path: build/dist }
      - run: mv build/dist-parts/twoends-*-page site
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v4
        with: { name: downloads }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  # This environment refuses a tag until the repository's settings allow one. That must not stop the release.
  page:
    needs: build
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
