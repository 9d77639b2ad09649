# Builds the `muster` command for each system, and keeps the archives as artifacts of the run.
name: Binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, so that the binary runs with older C libraries.
          - { name: linux-x86_64, os: ubuntu-22.04, flags: --features sound }
          - { name: linux-x86_64-headless, os: ubuntu-22.04, flags: --no-default-features }
          - { name: windows-x86_64, os: windows-latest, flags: "" }
          - { name: macos-arm64, os: macos-latest, flags: "" }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: muster-${{ matrix.name }}
    steps:
      # The scripts and the bundled map are built in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - if: contains(matrix.flags, 'sound')
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo +1.95 build --release --locked -p muster ${{ matrix.flags }}
      - name: Play a minute of the bundled map
        run: target/release/muster run --for 1m
      # An artifact alone would lose the permission to execute.
      - name: Pack
        run: |
          mkdir "$PACKAGE"
          cp "target/release/muster${{ runner.os == 'Windows' && '.exe' || '' }}" README.md LICENSE-* "$PACKAGE"
          tar czf "$PACKAGE.tar.gz" "$PACKAGE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.PACKAGE }}
          path: ${{ env.PACKAGE }}.tar.gz
