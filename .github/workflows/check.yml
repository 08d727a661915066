name: Check

on:
  pull_request:
  workflow_call:
    inputs:
      newest:
        description: Take the newest dependencies in place of the pinned ones
        type: boolean
        default: false
      site-url:
        description: Build the site for this address, and upload it for GitHub Pages
        type: string
        default: ""

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-latest
    container:
      image: python:3.14-bookworm # Debian, for its chromium
      options: --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v3 # for actionlint and geckodriver
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: mkdir -p .cache/pip # pip uses only a cache folder that is its user's own
      - uses: actions/cache@v5
        if: ${{ !inputs.newest }}
        with:
          path: |
            .cache/tools
            .cache/vendor
            .cache/pip
            .cache/npm
          key: downloads-${{ hashFiles('.ci/*', 'package.json', 'docs/_tooling/vendor/*.*') }}
          restore-keys: downloads-
      - run: PIP_CACHE_DIR="$PWD/.cache/pip" npm_config_cache="$PWD/.cache/npm" .ci/run
        env:
          PINS: ${{ !inputs.newest && '.ci/pins.txt' || '' }}
          TORCH_INDEX: https://download.pytorch.org/whl/cpu
          SITE_URL: ${{ inputs.site-url || 'https://example.org/' }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        if: inputs.site-url
        with:
          path: site
