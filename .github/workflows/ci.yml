name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-26]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/install
      - run: python run.py test
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python run.py lint
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: bash .ci/lowest

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a glibc at least as new as the one it was built on.
          - { system: linux, os: ubuntu-latest, container: "debian:12" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-26 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes ca-certificates git python-is-python3
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import caribstud_gui as c; print(c.__version__, end="")')"
      - if: runner.os == 'Linux'
        run: bash .ci/install
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Build, and play a hand in the result
        run: python packaging/build.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: caribstud-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error
