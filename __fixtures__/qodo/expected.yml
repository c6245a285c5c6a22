comment-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head

comment-billing.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: ⓘ Qodo reviews are paused for now. Ask an admin.
      commit: none

comment-busy.md:
  verdict: PENDING
  says:
    - signal: working
      commit: none

comment-counts-only.md:
  verdict: MISCOUNT claimed=3 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 3 }

comment-dismissed.md:
  renamingHides: true
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      notes:
        - finding: The rate is not rounded
          severity: high
          at: src/tax.ts:1-1
          claimed: false
          under: code review by qodo
          quote: The total comes out wrong.

comment-findings.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      notes:
        - finding: refund is subtracted twice
          severity: high
          at: src/cart.ts:4-6
          claimed: true
          under: code review by qodo
          quote: The total comes out wrong.
        - finding: The rate is not rounded
          severity: medium
          at: src/tax.ts:1-1
          claimed: true
          under: code review by qodo
          quote: The total comes out wrong.

comment-groups.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      notes:
        - finding: The rate is not rounded
          severity: low
          at: src/tax.ts:1-2
          claimed: true
          under: view low
          quote: The total comes out wrong.

comment-no-result.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

comment-paused.md:
  verdict: NOT_REVIEWED reason=paused
  says:
    - signal: refused paused
      because: Qodo reviews are paused for this user.
      commit: none

comment-resolved.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      harmless: [Previous review results, Results up to commit bbbbb12]

comment-restarted.md:
  verdict: PENDING
  says:
    - signal: working
      commit: none

comment-summary.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

thread-action-required.md:
  thread:
    title: refund is subtracted twice
    severity: high
