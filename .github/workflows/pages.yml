# Publishes the site. In the repository's settings, set Pages > Source to "GitHub Actions".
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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/clew
          key: tools-${{ hashFiles('dev', 'scripts/tools.sh', 'Cargo.lock') }}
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
