name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Use the oldest Rust that is supported
        run: |
          rustup toolchain install 1.95.0 --profile default --target wasm32-unknown-unknown
          rustup default 1.95.0
      - run: cargo xtask test
      - run: cargo xtask dist
      - name: Run the archive's binary outside the checkout
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd "$RUNNER_TEMP"
          ./fourfall bot sprint --nodes 2000 | ./fourfall replay - --json | grep '"status":"won"'
      - uses: actions/upload-artifact@v4
        with:
          name: fourfall
          path: dist/*.tar.gz
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
