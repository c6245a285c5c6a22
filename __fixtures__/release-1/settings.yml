reviewers: [cubic, coderabbit, lint-check]
check-name: Review gate
timeout: 20m
interval: 0.5
settle: 0
fail-job: true
block-on: medium
require: any
fallback: maintainer
request-review: true
deciders: [admins, '@maintainer']
ignore-bots: spellcheck[bot]
harmless-sections:
  - Second thoughts
exempt-authors: dependabot[bot], renovate[bot]
exempt-paths:
  - docs/**
  - '*.md'
carry-over: true
review-account: shop-reviewer[bot]
classifier: shadow
declared-reviewers:
  cubic:
    writes: review
    account-id: 191113872
    commit: 'cubic:review-post:[^:]+:([0-9a-f]{40}):'
    clean: '^(No issues found|Nothing to report)'
    count: '(\d+) (?:new )?issues? found'
    working: '^I have started the AI code review'
    refusing: '^The review limit is reached'
    request: '@cubic-dev-ai review this PR'
  lint-check:
    writes: check-run
    app-id: 4242
    name: Lint review
    clean: 'No problems'
  note-taker:
    writes: comment
    account-id: 4243
    only: '^Review notes'
    commit: 'Commit ([0-9a-f]{40})'
    count: '(\d+) notes'
