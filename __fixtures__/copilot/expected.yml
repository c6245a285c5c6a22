review-classic-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: [Pull request overview, Reviewed changes, Show a summary per file]

review-classic-no-new.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless: [Pull request overview]

review-classic-comments.md:
  verdict: MISCOUNT claimed=13 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 13 }
      harmless: [Pull Request Overview, Reviewed Changes]

review-classic-low-confidence.md:
  verdict: NITPICKS count=2
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: The comment no longer matches the code.
          at: src/cart.ts:14-14
          under: comments suppressed due to low confidence
          quote: |-
            The comment no longer matches the code. It still speaks of one price.
            // the price
        - finding: Round once.
          at: src/tax.ts:3-5
          under: comments suppressed due to low confidence
          quote: Round once.
      harmless: [Pull request overview]

review-classic-unread.md:
  verdict: NITPICKS count=3
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - unread-file: The reviewer did not read this file
          at: package-lock.json
          under: files not reviewed
          quote: Files not reviewed (1)
        - unread-file: Copilot did not read 2 changed files
          count: 2
          quote: Copilot reviewed 10 out of 13 changed files in this pull request and generated no comments.
      harmless: [Pull request overview]

review-classic-no-count.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

review-verdict-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless:
        [🟢 Approval recommended, Pull request overview, Testing, File summaries, Review details]

review-verdict-green-comment.md:
  verdict: MISCOUNT claimed=10 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 10 }
      notes:
        - unread-file: Copilot did not read 1 changed file
          quote: 'Files reviewed: 2/3 changed files'
      harmless: [🟢 Approval recommended, Review details]

review-verdict-suppressed.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: The rationale above is out of date.
          at: src/cart.ts:122-122
          under: review details > suppressed comments
          quote: The rationale above is out of date.
        - finding: The name hides the unit.
          at: src/tax.ts:8-8
          under: review details > suppressed comments
          quote: The name hides the unit.
      harmless: [🟢 Approval recommended, Review details]

review-verdict-missed-label.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: The loop skips the last item.
          at: src/cart.ts:40-40
          under: review details
          quote: The loop skips the last item.
      harmless: [🟢 Approval recommended, Review details]

review-v2a-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [Copilot review overview, 🟢 Approval recommended, What changed in this PR]

review-v2a-previously-missed.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - finding: The order loop never ends
          severity: medium
          at: src/orders.ts:633-633
          under: copilot review overview > previously missed
          quote: A repeated cursor is followed for ever.
        - finding: The stock loop never ends
          severity: low
          at: src/stock.ts:77-80
          under: copilot review overview > previously missed
          quote: A repeated cursor is followed for ever.
        - risk: 🔵 Needs a closer look
          quote: Guard both loops against a repeated cursor.
      harmless: [Copilot review overview, 🔵 Needs a closer look, Resolved since last review (1)]
      settledThreads: ['9001']

review-v2a-votes.md:
  verdict: MISCOUNT claimed=3 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 3, carried: 3, threads: [] }
      notes:
        - finding: Sort before cutting the list.
          severity: medium
          under: copilot review overview > what changed in this pr
          quote: Sort before cutting the list. Add a test too. (Moderate, 12 votes)
        - finding: The rate is applied twice.
          severity: critical
          at: src/tax.ts
          under: copilot review overview > what changed in this pr
          quote: 'src/tax.ts Critical (3 votes): The rate is applied twice. Fix it.'
        - risk: 🟡 Changes recommended
          quote: Five findings remain.
      harmless: [Copilot review overview, 🟡 Changes recommended, What changed in this PR]

review-v2b-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [🟢 Approval recommended, What changed in this PR]

review-v2c-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [🟢 Approval recommended, What changed in this PR]

review-v2c-open.md:
  verdict: MISCOUNT claimed=2 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 2, carried: 1, threads: ['9001', '9002'] }
      notes:
        - risk: 🟡 Changes recommended
          quote: Inherited options switch a rule on.
      harmless: [🟡 Changes recommended, 1 resolved since last review]
      settledThreads: ['9003']

review-v2c-unlinked.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 1, carried: 1, threads: [] }
      notes:
        - finding: The total ignores refunds
          severity: high
          claimed: true
          under: open issue
          quote: The total ignores refunds
        - risk: 🟡 Changes recommended
          quote: One thing remains.
      harmless: [🟡 Changes recommended]

review-v2c-missed.md:
  verdict: NITPICKS count=1
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - finding: The wait is never checked
          severity: medium
          at: e2e/run.sh:325-325
          under: previously missed issue
          quote: A repeated cursor is followed for ever.
      harmless: [🟢 Approval recommended]

review-v2c-finding-in-description.md:
  verdict: NITPICKS count=2
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - finding: The rule should allow merge commits.
          severity: medium
          under: what changed in this pr
          quote: 'Moderate issue: The rule should allow merge commits. It allows only squashes.'
        - finding: The helper has no name.
          severity: nit
          under: what changed in this pr
          quote: 'Nit: The helper has no name.'
      harmless: [🟢 Approval recommended, What changed in this PR]

review-v2c-closer-look.md:
  verdict: RISK
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - risk: 🔵 Needs a closer look
          quote: The token path needs a person to look at it.
      harmless: [🔵 Needs a closer look]

review-v2c-degraded.md:
  verdict: RISK
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - risk: The review ran degraded
          quote: Copilot was unable to run this review at the chosen tier.
      harmless: [🟢 Approval recommended]

review-v3.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head

review-error.md:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Copilot encountered an error and was unable to review this pull request.
      commit: head

review-no-files.md:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: Copilot wasn't able to review any files in this pull request.
      commit: head

review-quota.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Copilot was unable to review this pull request because the requester has reached their quota limit.
      commit: head

review-too-large.md:
  verdict: NOT_REVIEWED reason=too-large
  says:
    - signal: refused too-large
      because: Copilot wasn't able to review this pull request because it exceeds the maximum number of lines.
      commit: head

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it is empty
      commit: head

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

thread-plain.md:
  thread:
    title: The word "recieve" is misspelt here.
