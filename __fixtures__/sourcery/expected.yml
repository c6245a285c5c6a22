approval-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

approval-bare.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: a bare assessment is not a full review
      commit: head
      claim: { count: 0 }

review-findings.md:
  verdict: MISCOUNT claimed=12 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 12 }
      notes:
        - risk: Needs a human reviewer.
          under: sourcery assessment
          quote: Needs a human reviewer. Commas are no longer escaped.
      harmless: [Prompt for AI Agents]

review-security.md:
  verdict: MISCOUNT claimed=12 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 12 }
      harmless: [Prompt for AI Agents]

review-high-level.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: Check that the images use the new compiler.
          quote: Check that the images use the new compiler. Two of them pin it.
        - finding: Tidy the lockfile.
          quote: Tidy the lockfile.
      harmless:
        [Prompt for AI Agents, Sourcery is free for open source - please share our reviews ✨]

review-great-but-needs-human.md:
  verdict: RISK
  trace: Sourcery assessment
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - risk: Needs a human reviewer.
          under: sourcery assessment
          quote: Needs a human reviewer. It changes how people sign in.

review-too-large.md:
  verdict: NOT_REVIEWED reason=too-large
  says:
    - signal: refused too-large
      because: Sorry @author, your pull request is larger than the review limit.
      commit: head

review-unknown-layout.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it is empty
      commit: head

comment-budget.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Sorry @author, you've used this week's review budget.
      commit: none

comment-guide.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

check-green.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-skipped.json:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: No review Five re-reviews were made.
      commit: head

check-blocking.json:
  beside: [approval-clean.md]
  verdict: RISK
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head
      notes:
        - risk: Its check run reports blocking findings
          quote: Blocking findings One secret was found.

thread-high.md:
  thread:
    title: Exports break on commas · CSV
    severity: high

thread-labelled.md:
  thread:
    title: 'nitpick (typo): Write "receive".'
    severity: nit

thread-issue.md:
  thread:
    title: 'issue (bug_risk): The index can be out of range.'
