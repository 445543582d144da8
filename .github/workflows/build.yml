name: Check and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: .ci/run

  download:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as the builder's, so it is made on an older system.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      VENV_PYTHON: ${{ matrix.os == 'windows-latest' && '.venv/Scripts/python' || '.venv/bin/python' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: python run.py release
      - name: Run each game in the archive
        run: |
          "$VENV_PYTHON" build/smoke.py dist/deepseam-*
      - uses: actions/upload-artifact@v4
        with:
          name: deepseam-${{ runner.os }}
          path: dist/deepseam-*
          compression-level: 0
          if-no-files-found: error
