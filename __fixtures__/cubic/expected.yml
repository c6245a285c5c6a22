review-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

check-allowance.json:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: cubic has reviewed 20,400 of the 20,000 allowed lines of code this month.
      commit: head

check-green.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: only a review proves that cubic finished
      commit: head

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

comment-allowance.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: cubic has reviewed 20,400 of the 20,000 allowed lines of code this month.
      commit: none

comment-started.md:
  verdict: PENDING
  says:
    - signal: working
      commit: none

review-addressed.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

review-findings.md:
  verdict: MISCOUNT claimed=2 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 2 }
      notes:
        - risk: Requires human review
          quote: 'Requires human review: An earlier issue is still there.'
      harmless: [Prompt for AI agents (unresolved issues)]

review-late.md:
  verdict: PENDING
  says:
    - signal: finished
      commit: earlier
      claim: { count: 0 }

review-no-marker.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

review-recent-commits.md:
  verdict: MISCOUNT claimed=1 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      harmless: [Prompt for AI agents (unresolved issues)]

review-unknown-layout.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

review-unknown-text.md:
  verdict: UNREAD format=section
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - section: Text outside any section
          under: text outside any section
          quote: Only the first 75 files were read.
          keyed: by quote

thread-addressed.md:
  thread:
    title: The refund is subtracted twice.
    severity: high
    settled: true

thread-priority.md:
  thread:
    title: The check and the update are not atomic.
    severity: medium
