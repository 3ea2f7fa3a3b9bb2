name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A branch's runs go one at a time, tests and all, so a slow older push cannot publish over a newer
# one. A run of main is left to finish, as it may be in the middle of publishing.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Use the oldest Rust that is supported
        run: |
          rustup toolchain install 1.95.0 --profile default --target wasm32-unknown-unknown
          rustup default 1.95.0
      - run: cargo xtask test
      - run: cargo xtask dist
      - name: Run the archive's binaries outside the checkout
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd "$RUNNER_TEMP"
          ./fourfall bot sprint --nodes 2000 | ./fourfall replay - --json | grep '"status":"won"'
          timeout 30 ./fourfall-server --site site --database server.db &
          curl --fail --silent --compressed --retry 10 --retry-connrefused http://127.0.0.1:4774/ | grep Fourfall
      - uses: actions/upload-artifact@v7
        with:
          name: fourfall
          path: dist/*.tar.gz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
