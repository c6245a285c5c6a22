# Choose this to review with a model of your own. Save it as .github/workflows/interlock-review.yml,
# beside a gate (interlock.yml) that has `reviewers: interlock` or `fallback: interlock`.
# It never runs the pull request's code: its commits are fetched as data and never checked out.
name: Interlock review

on:
  # Runs the default branch's copy of this file, so a pull request cannot reach the key.
  # A public repository must allow this event in its Actions policy.
  pull_request_target:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  # For another try after lost coverage.
  workflow_dispatch:
    inputs:
      pull-request:
        description: Pull request number
        required: true

permissions: {}

env:
  PULL_REQUEST: ${{ github.event.pull_request.number || inputs.pull-request }}

jobs:
  review:
    if: >-
      github.event_name == 'workflow_dispatch'
      || (!github.event.pull_request.draft
        && (github.event.action != 'edited' || github.event.changes.base))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Cancelling could interrupt a post. A run whose head has moved stops by itself.
    concurrency:
      group: interlock-review-${{ github.event.pull_request.number || inputs.pull-request }}
      cancel-in-progress: false
    permissions:
      # With `write` here it also resolves the threads that it found fixed.
      contents: read
      pull-requests: write
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Fetch the pull request's commits
        run: git fetch --no-tags origin "refs/pull/$PULL_REQUEST/head"
      - uses: review-interlock/interlock@v1
        with:
          mode: review
          pull-request: ${{ inputs.pull-request }}
          model-url: ${{ vars.INTERLOCK_MODEL_URL }}
          model: ${{ vars.INTERLOCK_MODEL }}
          model-key: ${{ secrets.INTERLOCK_MODEL_KEY }}
          token-budget: 2000000

  # A review posted with the workflow's token starts no workflow. A dispatch does.
  wake-gate:
    needs: review
    if: ${{ !cancelled() && needs.review.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 1
    permissions:
      contents: read
      actions: write
    steps:
      - run: gh workflow run interlock.yml --repo "$GITHUB_REPOSITORY" --field pull-request="$PULL_REQUEST"
        env:
          GH_TOKEN: ${{ github.token }}
