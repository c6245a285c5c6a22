reviewers: lintly
declared-reviewers:
  lintly:
    writes: review
    account-id: 7654321
    commit: 'lintly:review-post:[^:]+:([0-9a-f]{40}):'
    clean: '^No issues found'
    count: '(\d+) (?:new )?issues? found'
    working: '^I have started the AI code review'
    request: '@lintly review'
