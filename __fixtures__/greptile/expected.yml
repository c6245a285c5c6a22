check-clean.json:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

check-green-findings.json:
  verdict: MISCOUNT claimed=12 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 12 }

check-low-score.json:
  verdict: RISK
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - risk: The confidence score is below the configured minimum

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-cancelled.json:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Greptile Review The review was cancelled.
      commit: head

check-green-no-result.json:
  verdict: UNREAD format=check
  says:
    - signal: unreadable check
      commit: head

comment-clean.md:
  beside: [check-clean.json]
  verdict: CLEAN
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      harmless: ['Confidence Score: 5/5', Summary]

comment-score.md:
  beside: [check-clean.json]
  verdict: RISK
  trace: <!--
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      notes:
        - risk: 'Confidence Score: 4/5'
          quote: Stop the old workers before this merges.
      harmless: ['Confidence Score: 4/5', Summary]

comment-findings.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=1
  trace: <!--
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      claim: { count: 1, carried: 1, threads: ['9001'] }
      notes:
        - finding: The index is never used
          severity: medium
          claimed: true
          under: findings
          quote: The index is never used
      harmless: ['Confidence Score: 5/5', Summary]

comment-failed-comments.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=1
  trace: |-
    <details>
    <summary><h3>Comments
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      notes:
        - finding: Broken installs are never repaired
          severity: high
          at: src/install.ts:81-112
          claimed: true
          under: greptile_comment > greptile_failed_comments > comments outside diff
          quote: |-
            Broken installs are never repaired
            The mode of the file is not checked.
      harmless: [Greptile Summary, 'Confidence Score: 5/5', Important Files Changed, Flowchart]

review-additional.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=1
  trace: <details>
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      notes:
        - finding: Two imports are missing here.
          at: src/brew.ts
          claimed: true
          under: additional comments
          quote: |-
            Two imports are missing here. Add them.
            import { wait } from "./time.js";

comment-outside-diff.md:
  beside: [check-clean.json]
  verdict: NITPICKS count=1
  trace: <!--
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head
      notes:
        - finding: The alert can be lost
          severity: high
          at: src/alert.ts:252-252
          claimed: true
          quote: |-
            The alert can be lost src/alert.ts:252 ▶
            It is sent after the exit.

comment-outside-diff-emptied.md:
  beside: [check-clean.json]
  verdict: CLEAN
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: none

comment-label-skip.md:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: The label release switches reviews off.
      commit: none

comment-credit-pause.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Reviews will resume next month.
      commit: none

review-trial-ended.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Your trial has ended.
      commit: head

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: only its check run proves that Greptile finished
      commit: head

thread-badge.md:
  thread:
    title: Old workers stop polling.
    severity: high
