# Publishes the site whenever you push. Once, in the repository's settings on GitHub,
# set Pages > Source to "GitHub Actions".
# Whoever can see the repository can read every note in it, secret or not. If it is public,
# use `footwork publish` instead, which sends only the built site.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # The calculators' own Python, so that pyodide-build can compile them to start sooner.
          python-version: "3.14"
      # After upgrading Footwork, run `footwork pin` to update this line.
      - run: pip install "footwork[bytecode]"
      - id: pages
        uses: actions/configure-pages@v6
      - run: footwork build --site-url "${{ steps.pages.outputs.base_url }}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # such as .well-known
      - id: deploy
        uses: actions/deploy-pages@v5
