# Tests the site, and publishes it. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      # With micromamba, ./dev installs the same builds of its pinned tools here as on a developer's machine.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install --yes qqwing
      - uses: actions/cache@v4
        with:
          path: ~/.cache/clew
          key: tools-${{ hashFiles('dev', 'scripts/*.sh', 'Cargo.lock') }}
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/package-site/clew

  deploy:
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
