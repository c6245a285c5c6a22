# Choose this when people with write access must not be able to forge the check. It covers forks too.
# Save it as .github/workflows/interlock.yml, and app-token-relay.yml beside it.
# Pin the App as the required check's source.
name: Review gate

on:
  workflow_run:
    workflows: [Review gate relay]
    types: [completed]
  issue_comment:
    types: [created, edited, deleted]
  check_suite:
    types: [completed]
  # Catches what fires no event, such as a resolved thread or a reaction.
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
    # Events that cannot change a verdict start no runner.
    # Nor do CodeRabbit's progress notice, previews, coverage reports, or Interlock's own comment.
    if: >-
      github.event_name == 'schedule'
      || github.event_name == 'workflow_dispatch'
      || (github.event_name == 'workflow_run' && github.event.workflow_run.conclusion != 'skipped')
      || (github.event_name == 'issue_comment' && github.event.issue.pull_request
        && github.event.issue.state == 'open' && !github.event.issue.draft
        && (contains(github.event.comment.body, '/interlock')
          || contains(github.event.changes.body.from, '/interlock')
          || contains(github.event.comment.body, '@coderabbit')
          || contains(github.event.comment.body, '@codex')
          || contains(github.event.comment.body, 'cursor review')
          || contains(github.event.comment.body, 'bugbot run')
          || contains(github.event.comment.body, '@greptile')
          || contains(github.event.comment.body, '@claude')
          || contains(github.event.comment.body, '@sourcery')
          || contains(github.event.comment.body, '@cubic')
          || contains(github.event.comment.body, '/agentic_review')
          || (github.event.comment.user.type == 'Bot'
            && !contains(fromJSON('["codecov[bot]", "netlify[bot]", "vercel[bot]"]'), github.event.comment.user.login)))
        && !(github.event.sender.login == 'coderabbitai[bot]' && github.event.action != 'deleted'
          && contains(github.event.comment.body, 'review in progress by coderabbit.ai -->'))
        && !(github.event.sender.login == github.event.comment.user.login
          && startsWith(github.event.comment.body, '<!-- interlock:comment -->')))
      || (github.event_name == 'check_suite'
        && contains(fromJSON('["coderabbitai", "cursor", "greptile-apps", "claude", "sourcery-ai", "cubic-dev-ai"]'), github.event.check_suite.app.slug))
    runs-on: ubuntu-latest
    # A run can wait `timeout`, 15 minutes by default, for each reviewer that it tries.
    timeout-minutes: 50
    # A bot's burst of events shares a queue. Every other run, so every waiting run, stands alone.
    concurrency:
      group: >-
        review-gate-${{ github.event_name }}-${{
          github.event.sender.type == 'Bot'
          && !contains(github.event.comment.body, '/interlock recheck')
          && github.event.issue.number
          || github.run_id }}
      cancel-in-progress: false
    # Limit this environment to the default branch, and keep the App's key nowhere else.
    environment: review-gate
    steps:
      - id: app
        uses: actions/create-github-app-token@v2
        with:
          app-id: ${{ vars.INTERLOCK_APP_ID }}
          private-key: ${{ secrets.INTERLOCK_APP_KEY }}
          permission-contents: read
          # `comment: true` and `request-review: true` need `write` here.
          permission-pull-requests: read
          permission-checks: write
          permission-statuses: write
      - uses: review-interlock/interlock@v1
        with:
          reviewers: coderabbit
          fallback: maintainer
          pull-request: ${{ inputs.pull-request }}
          github-token: ${{ steps.app.outputs.token }}
