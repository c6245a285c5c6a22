# Choose this together with app-token.yml, and save it as .github/workflows/interlock-relay.yml.
# These events run a pull request's own copy of a workflow, which must never see the App's key,
# so this only wakes the gate on the default branch.
name: Review gate relay

on:
  pull_request:
    types:
      - opened
      - synchronize
      - reopened
      - closed
      - edited
      - ready_for_review
      - converted_to_draft
      - review_requested
  pull_request_review:
    types: [submitted, edited, dismissed]
  pull_request_review_comment:
    types: [created, edited, deleted]
  merge_group:

permissions: {}

jobs:
  relay:
    # Events that cannot change a verdict start no runner.
    # Nor do CodeRabbit's thanks, or the review that it posts between its summary and its check suite.
    if: >-
      github.event_name == 'merge_group'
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
    runs-on: ubuntu-latest
    timeout-minutes: 1
    steps:
      - run: echo 'The end of this run wakes the review gate.'
