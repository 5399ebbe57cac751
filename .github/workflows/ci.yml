name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          # go.mod names the oldest Go that will do, which lacks the later security fixes.
          go-version: 1.26.x
          check-latest: true
      - run: .ci/run
