# Choose this to spend the least, with a reviewer that ends on a check suite. It never waits, and a
# reply starts no job, so comment `/interlock recheck` after declining a finding. Turn on GitHub's
# "Require conversation resolution" beside it. Save it as .github/workflows/interlock.yml.
name: Review gate

on:
  pull_request:
    types: [opened, synchronize, reopened, closed, edited, ready_for_review, converted_to_draft]
  pull_request_review:
    types: [submitted, edited, dismissed]
  pull_request_review_comment:
    types: [created, edited, deleted]
  issue_comment:
    types: [created, edited, deleted]
  check_suite:
    types: [completed]
  merge_group:
  # Catches what starts no job, such as a reply, a resolved thread or a reviewer that never came.
  schedule:
    - cron: '17 */6 * * *'
  workflow_dispatch:
    inputs:
      pull-request:
        description: Pull request number. With none, every open pull request is read in full.
        required: false

permissions: {}

jobs:
  # Never name a job "Interlock": a skipped job would satisfy the required check.
  gate:
    # A runner starts for a push, a reviewer's check suite, a command, an approval, another bot's
    # review, and a person's change to what a bot wrote. The reviewer's own review can wait for
    # its check suite, so name your reviewer's login in place of CodeRabbit's.
    if: >-
      github.event_name == 'merge_group'
      || github.event_name == 'schedule'
      || github.event_name == 'workflow_dispatch'
      || (github.event_name == 'pull_request' && !github.event.pull_request.merged
        && (!github.event.pull_request.draft || github.event.action == 'converted_to_draft')
        && (github.event.action != 'edited' || github.event.changes.base))
      || (github.event_name == 'pull_request_review'
        && github.event.pull_request.state == 'open' && !github.event.pull_request.draft
        && (github.event.review.state != 'commented'
          || contains(github.event.review.body, '/interlock')
          || contains(github.event.changes.body.from, '/interlock')
          || (github.event.review.user.type == 'Bot'
            && !contains(fromJSON('["coderabbitai[bot]"]'), github.event.sender.login))))
      || (github.event_name == 'pull_request_review_comment'
        && github.event.pull_request.state == 'open' && !github.event.pull_request.draft
        && (contains(github.event.comment.body, '/interlock')
          || contains(github.event.changes.body.from, '/interlock')
          || (github.event.comment.user.type == 'Bot' && github.event.sender.type == 'User')))
      || (github.event_name == 'issue_comment' && github.event.issue.pull_request
        && github.event.issue.state == 'open' && !github.event.issue.draft
        && (contains(github.event.comment.body, '/interlock')
          || contains(github.event.changes.body.from, '/interlock')
          || (github.event.comment.user.type == 'Bot' && github.event.sender.type == 'User'))
        && !(github.event.sender.login == github.event.comment.user.login
          && startsWith(github.event.comment.body, '<!-- interlock:comment -->')))
      || (github.event_name == 'check_suite'
        && contains(fromJSON('["coderabbitai", "cursor", "greptile-apps", "claude", "sourcery-ai", "cubic-dev-ai"]'), github.event.check_suite.app.slug))
    runs-on: ubuntu-slim
    # The most that this runner allows.
    timeout-minutes: 15
    # A bot's burst of events shares a queue. Every other run stands alone.
    concurrency:
      group: >-
        review-gate-${{ github.event_name }}-${{
          github.event.sender.type == 'Bot' && github.event_name != 'pull_request'
          && !contains(github.event.comment.body, '/interlock recheck')
          && (github.event.pull_request.number || github.event.issue.number)
          || github.run_id }}
      cancel-in-progress: false
    permissions:
      contents: read
      # `comment: true` and `request-review: true` need `write` here.
      pull-requests: read
      checks: write
      statuses: write
    steps:
      - uses: review-interlock/interlock@v1
        with:
          reviewers: coderabbit
          fallback: maintainer
          timeout: 0
          pull-request: ${{ inputs.pull-request }}
