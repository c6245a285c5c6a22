# Choose this to keep one gate for a whole organization. Each repository calls it with caller.yml.
# Save it as .github/workflows/interlock-reusable.yml in the organization's .github repository.
name: Reusable review gate

on:
  workflow_call:
    inputs:
      pull-request:
        description: Pull request number, for a manual run.
        type: string
        required: false
    secrets:
      INTERLOCK_ORG_TOKEN:
        description: Reads teams, and the shared settings file if its repository is private.
        required: false

# It states no permissions, and so has those that the calling job grants.
jobs:
  # Never name a job "Interlock": a skipped job would satisfy the required check.
  gate:
    # Events that cannot change a verdict start no runner.
    # Nor do CodeRabbit's thanks, or the review that it posts between its summary and its check suite.
    # Nor do its progress notice, previews, coverage reports, or Interlock's own comment.
    if: >-
      github.event_name == 'merge_group'
      || github.event_name == 'schedule'
      || github.event_name == 'workflow_dispatch'
      || (github.event_name == 'pull_request' && !github.event.pull_request.merged
        && (!github.event.pull_request.draft || github.event.action == 'converted_to_draft')
        && (github.event.action != 'edited' || github.event.changes.base)
        && (github.event.action != 'review_requested' || github.event.requested_reviewer.type == 'Bot'))
      || (github.event_name == 'pull_request_review'
        && github.event.pull_request.state == 'open' && !github.event.pull_request.draft
        && (github.event.review.user.type == 'Bot' || github.event.review.state != 'commented'
          || contains(github.event.review.body, '<!-- interlock-review')
          || contains(github.event.review.body, '/interlock')
          || contains(github.event.changes.body.from, '/interlock'))
        && !(github.event.review.user.login == 'coderabbitai[bot]'
          && github.event.action == 'submitted' && github.event.review.state == 'commented'
          && (!github.event.review.body || startsWith(github.event.review.body, '**Actionable comments'))))
      || (github.event_name == 'pull_request_review_comment'
        && github.event.pull_request.state == 'open' && !github.event.pull_request.draft
        && (github.event.action != 'created' || github.event.comment.in_reply_to_id
          || contains(github.event.comment.body, '/interlock'))
        && !(github.event.comment.user.login == 'coderabbitai[bot]' && github.event.action == 'created'
          && !contains(github.event.comment.body, '<review_comment_')))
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
          github.event.sender.type == 'Bot' && github.event_name != 'pull_request'
          && !contains(github.event.comment.body, '/interlock recheck')
          && (github.event.pull_request.number || github.event.issue.number)
          || github.run_id }}
      cancel-in-progress: false
    steps:
      - uses: review-interlock/interlock@v1
        with:
          reviewers: coderabbit
          fallback: maintainer
          pull-request: ${{ inputs.pull-request }}
          org-token: ${{ secrets.INTERLOCK_ORG_TOKEN }}
