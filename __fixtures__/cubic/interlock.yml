reviewers: cubic
declared-reviewers:
  cubic:
    writes: review
    account-id: 191113872
    commit: 'cubic:review-post:[^:]+:([0-9a-f]{40}):'
    clean: '^No issues found'
    count: '(\d+) (?:new )?issues? found'
    working: '^I have started the AI code review'
    request: '@cubic-dev-ai review this PR'
