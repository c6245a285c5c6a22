check-clean.json:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

check-no-new.json:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

check-findings.json:
  verdict: MISCOUNT claimed=12 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 12 }

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-failed.json:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Bugbot failed to run
      commit: head

check-cancelled.json:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: run cancelled
      commit: head

check-green-no-result.json:
  verdict: UNREAD format=check
  says:
    - signal: unreadable check
      commit: head

review-findings.md:
  beside: [check-clean.json]
  verdict: MISCOUNT claimed=3 counted=0
  trace: Cursor Bugbot has
  says:
    - signal: nothing
      because: only its check run proves that Bugbot finished
      commit: head
      claim: { count: 3 }

review-no-new.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: only its check run proves that Bugbot finished
      commit: head
      claim: { count: 0 }

review-stale.md:
  beside: [check-clean.json]
  verdict: CLEAN
  says:
    - signal: nothing
      because: only its check run proves that Bugbot finished
      commit: head
      claim: { count: 0 }

review-unknown-section.md:
  beside: [check-clean.json]
  verdict: UNREAD format=section
  trace: 'Bug: The'
  says:
    - signal: nothing
      because: only its check run proves that Bugbot finished
      commit: head
      notes:
        - section: 'Bug: The queue grows without end'
          under: 'bug: the queue grows without end'
          quote: Only the reader caps it.
          keyed: by quote

review-too-large.md:
  verdict: NOT_REVIEWED reason=too-large
  says:
    - signal: refused too-large
      because: This PR is too large for Bugbot.
      commit: head

approval-other-agent.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head

comment-usage-limit.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Bugbot couldn't run - usage limit reached
      commit: none

comment-paused.md:
  verdict: NOT_REVIEWED reason=paused
  says:
    - signal: refused paused
      because: ⚠️ Bugbot is paused
      commit: none

comment-other-agent.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

thread-high.md:
  thread:
    title: The queue cap is only in memory
    severity: high
