comment-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: [ℹ️ About Codex in GitHub]

comment-clean-flattened.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: [ℹ️ About Codex in GitHub]

review-suggestions.md:
  verdict: MISCOUNT claimed=1 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      harmless: [💡 Codex Review, ℹ️ About Codex in GitHub]

review-findings-in-body.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      notes:
        - finding: Update the moved path
          severity: medium
          at: docs/cart.md:301-301
          claimed: true
          quote: The link points at a file that is gone.
        - finding: Keep the refund
          severity: critical
          at: src/cart.ts:10-12
          claimed: true
          quote: It is dropped from the total.
      harmless: [💡 Codex Review, ℹ️ About Codex in GitHub]

comment-finding.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      notes:
        - finding: Check the owner of the cart
          severity: high
          claimed: true
          quote: Any signed-in account can read it.
      harmless: [💡 Codex Review]

comment-state-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: [Codex Review Summary, ℹ️ About Codex in GitHub]

comment-state-folded.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: ['Codex Review Summary: ✅ Completed', ℹ️ About Codex in GitHub]
    - signal: nothing
      because: a security review is not the code review
      commit: head
      claim: { count: 0 }

comment-state-findings.md:
  verdict: MISCOUNT claimed=1 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      harmless: [Codex Review Summary]

comment-state-running.md:
  verdict: PENDING
  says:
    - signal: working
      commit: head
      harmless: [Codex Review Summary, ℹ️ About Codex in GitHub]

comment-state-failed.md:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Codex could not complete the review.
      commit: head
      harmless: ['Codex Review Summary: ❌ Failed', ℹ️ About Codex in GitHub]

comment-state-security-only.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none
      harmless: [Codex Review Summary]
    - signal: nothing
      because: a security review is not the code review
      commit: head
      claim: { count: 0 }

comment-state-security-findings.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: Escape the coupon code
          claimed: true
          under: advisory findings
          quote: Escape the coupon code
      harmless: [Codex Review Summary, ℹ️ About Codex in GitHub]
    - signal: nothing
      because: a security review is not the code review
      commit: head
      claim: { count: 1 }

comment-state-unknown.md:
  verdict: UNREAD format=state
  says:
    - signal: unreadable state
      commit: head

comment-table-completed.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: '"Completed" needs the thumbs-up, a clean comment or a review beside it'
      commit: head
      harmless: [Codex Review Summary, ℹ️ About Codex in GitHub]

comment-table-running.md:
  verdict: PENDING
  says:
    - signal: working
      commit: head
      harmless: [Codex Review Summary]
    - signal: nothing
      because: a security review is not the code review
      commit: head

comment-table-failed.md:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: ⚠️ Failed Try again.
      commit: head
      harmless: [Codex Review Summary]

comment-security-clean.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: a security review is not the code review
      commit: head
      claim: { count: 0 }
      harmless:
        [
          🛡️ Codex Security Review · Automatically triggered,
          ℹ️ About Codex security reviews in GitHub,
        ]

review-security-findings.md:
  beside: [comment-clean.md]
  verdict: MISCOUNT claimed=1 counted=0
  trace: <!--
  says:
    - signal: nothing
      because: a security review is not the code review
      commit: head
      claim: { count: 1 }
      harmless: [🛡️ Codex Security Review · Automatically triggered]

comment-receipt-unknown.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

comment-not-connected.md:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: To use Codex here, connect an account.
      commit: none

comment-usage-limit.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: You have reached your Codex usage limits for code reviews.
      commit: none

comment-error.md:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: 'Codex Review: Something went wrong. Try again later.'
      commit: none

comment-task-reply.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it is empty
      commit: head

thread-badge.md:
  thread:
    title: Use the real base branch
    severity: low

thread-security.md:
  thread:
    title: 'Security: Sign the cookie'
    severity: high
