# Choose this for each repository of an organization that keeps reusable.yml in its .github repository.
# Save it as .github/workflows/interlock.yml, and put the organization's name in place of acme.
name: Review gate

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
  issue_comment:
    types: [created, edited, deleted]
  check_suite:
    types: [completed]
  merge_group:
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
  gate:
    uses: acme/.github/.github/workflows/interlock-reusable.yml@main
    permissions:
      contents: read
      # `comment: true` and `request-review: true` need `write` here.
      pull-requests: read
      checks: write
      statuses: write
    with:
      pull-request: ${{ inputs.pull-request }}
    secrets:
      INTERLOCK_ORG_TOKEN: ${{ secrets.INTERLOCK_ORG_TOKEN }}
