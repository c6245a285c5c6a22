review-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

review-findings.md:
  verdict: MISCOUNT claimed=4 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 4 }
      harmless: [Prompt for AI agents (unresolved issues)]

review-late.md:
  verdict: PENDING
  trace: <!-- lintly:review-post
  says:
    - signal: finished
      commit: earlier
      claim: { count: 0 }

review-unknown-layout.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

comment-started.md:
  verdict: PENDING
  says:
    - signal: working
      commit: none

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head

thread-priority.md:
  thread:
    title: 'P2: The check and the update are not atomic.'
    severity: medium
