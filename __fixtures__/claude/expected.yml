check-clean.json:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0 }

check-findings.json:
  verdict: MISCOUNT claimed=6 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 6, carried: 6 }

check-no-tally.json:
  verdict: UNREAD format=check
  says:
    - signal: unreadable check
      commit: head

check-queued.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-timed-out.json:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Code review timed out
      commit: head

check-not-repeated.json:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: Code review not repeated — earlier findings still open
      commit: head

review-clean.md:
  beside: [check-clean.json]
  verdict: CLEAN
  says:
    - signal: nothing
      because: only its check run proves that Claude finished
      commit: head
      claim: { count: 0 }
      harmless: [Extended reasoning...]

review-additional.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=2
  trace: Additional findings
  says:
    - signal: nothing
      because: only its check run proves that Claude finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: src/cart.ts:14 The total ignores refunds.
          severity: high
          at: src/cart.ts:14-14
          claimed: true
          under: additional findings (outside the diff)
          quote: 🔴 src/cart.ts:14 The total ignores refunds. Subtract them.
        - finding: The old helper leaks a handle.
          claimed: true
          under: additional findings (outside the diff)
          quote: 🟣 The old helper leaks a handle.

review-additional-label.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=2
  trace: s** (2)
  says:
    - signal: nothing
      because: only its check run proves that Claude finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: src/cart.ts:14 The total ignores refunds.
          severity: high
          at: src/cart.ts:14-14
          claimed: true
          quote: 🔴 src/cart.ts:14 The total ignores refunds. Subtract them.
        - finding: The old helper leaks a handle.
          claimed: true
          quote: 🟣 The old helper leaks a handle.

review-not-posted.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=12
  trace: |-
    d.

    **Still
  says:
    - signal: nothing
      because: only its check run proves that Claude finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: 12 optional suggestions were found and not posted
          severity: nit
          count: 12
          claimed: true
          quote: No new blocking issues. 12 optional suggestions were found and not posted.
          keyed: otherwise
      harmless: [Still open from earlier reviews (1)]

review-spend-limit.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: ⚠️ Code review skipped — the spend limit has been reached.
      commit: head

comment-action.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

thread-nit.md:
  thread:
    title: This test accepts any error.
    severity: nit

thread-important.md:
  thread:
    title: The total ignores refunds.
    severity: high
