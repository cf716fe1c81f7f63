# Publishes the book's site and PDFs on GitHub Pages after every change.
# Once, in the repository: Settings → Pages → Source → GitHub Actions.
name: Publish

on:
  push:
  workflow_dispatch:

env:
  # What to make. You can add spreads and epub.
  OUTPUTS: site,pdf,zine
  # Anyone can read the site, so it is the players' copy. true publishes the book's secrets too.
  REFEREE: false

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: publish-${{ github.ref }}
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

      - name: Install Rollfold
        run: |
          unzip -q .github/rollfold.zip -d "$RUNNER_TEMP/rollfold"
          (cd "$RUNNER_TEMP/rollfold" && npm ci --omit=dev --ignore-scripts --no-audit)
          # Themes, fonts or pictures that the book takes from npm. Rollfold itself is installed already.
          if [ -f package.json ]; then
            npm pkg delete dependencies.rollfold devDependencies.rollfold
            npm install --no-audit
          fi

      - name: Build the book
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          options=(--only "$OUTPUTS" --out "$RUNNER_TEMP/site")
          if [ "$REFEREE" = true ]; then options+=(--referee); fi
          grep -qs '^url:' book.yaml content/book.yaml || options+=(--set "url=$ADDRESS/")
          node "$RUNNER_TEMP/rollfold/src/cli/main.ts" build "${options[@]}"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

      - id: deploy
        uses: actions/deploy-pages@v5
