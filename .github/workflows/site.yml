# Publishes the editor, the manual and the sample books on GitHub Pages after every change.
# Once, in the repository: Settings → Pages → Source → GitHub Actions.
name: Site

on:
  push:
  workflow_dispatch:

env:
  # Each is NAME:FOLDER. .github/index.html links to them by name.
  BOOKS: >-
    death-and-taxes:content
    the-drowned-bell:starter
    the-late-assessor:templates/adventure
    signature-required:templates/game
    the-bell-under-mardle-weir:templates/pamphlet
    the-salt-kings-larder:templates/one-page

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: true

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5

      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - id: pages
        uses: actions/configure-pages@v6

      - run: npm ci --ignore-scripts --no-audit

      - id: build
        name: Build the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          site=$RUNNER_TEMP/site
          node src/cli/main.ts editor --out "$site/editor"
          for book in $BOOKS; do
            place=books/${book%:*}
            node src/cli/main.ts build "${book#*:}" --players --out "$site/$place" --set "url=$ADDRESS/$place/"
          done
          cp .github/index.html docs/pictures/editor.webp "$site"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

      - id: deploy
        uses: actions/deploy-pages@v5
