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
        include:
          - { name: linux, os: ubuntu-latest, python: .venv/bin/python }
          - { name: windows, os: windows-latest, python: .venv/Scripts/python }
          - { name: macos-arm, os: macos-latest, python: .venv/bin/python }
          - { name: macos-intel, os: macos-15-intel, python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      VENV_PYTHON: ${{ matrix.python }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip

      # The runner's own Python would tie the download to the runner's glibc.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        name: Build with conda-forge's Python
        run: |
          micromamba create --yes --override-channels --channel conda-forge --prefix "$RUNNER_TEMP/python" python=3.11
          "$RUNNER_TEMP/python/bin/python" run.py release --max-glibc 2.28
      - if: runner.os != 'Linux'
        run: python run.py release

      - name: Run each game in the archive
        run: |
          "$VENV_PYTHON" build/smoke.py dist/deepseam-*

      - if: runner.os == 'Windows'
        name: Make the installer, then install, play and uninstall
        run: |
          choco install nsis --yes --no-progress
          "$VENV_PYTHON" build/installer.py dist/deepseam-*.zip
          "$VENV_PYTHON" build/check_installer.py dist/deepseam-*-setup.exe

      - uses: actions/upload-artifact@v4
        with:
          name: deepseam-${{ matrix.name }}
          path: dist/deepseam-*
          compression-level: 0
          if-no-files-found: error

      - if: runner.os == 'Windows'
        run: python run.py test -q -ra --timeout=600
