name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag names the bundle's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli/index.js --version)"
      - run: .ci/run

  # It installs nothing, so no package's code runs beside the tokens.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: release
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Publish the package, as its trusted publisher
        run: npm publish --provenance
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
      - name: Draft the release notes
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --draft --generate-notes --notes "To pin this release, use the commit $(git rev-parse HEAD)."
        env:
          GH_TOKEN: ${{ github.token }}
