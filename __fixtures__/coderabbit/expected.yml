review-count-only.md:
  verdict: MISCOUNT claimed=12 counted=0
  says:
    - signal: finished
      commit: head
      claim: { count: 12 }
      harmless:
        [
          Prompt to fix all issues,
          Review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
        ]
      filesRead: [src/cart.ts]

review-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      harmless:
        [
          🤖 Fix all issues with AI agents,
          📜 Review details,
          📥 Commits,
          📒 Files selected for processing (2),
          🧰 Additional context used,
          ⏰ Context from checks skipped due to timeout of 90000ms. (1),
          🔇 Additional comments (1),
        ]
      filesRead: [src/cart.ts, src/tax.ts]

review-nitpicks.md:
  verdict: NITPICKS count=3
  trace: |-
    <details>
    <summary>🧹
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: Name the rounding constant.
          severity: nit
          at: src/cart.ts:9-10
          under: nitpick comments
          quote: |-
            A bare 100 hides that these are cents.
            -const total = prices[0];
            +const total = sum(prices);
        - finding: Prefer a loop here.
          severity: nit
          at: src/cart.ts:24-24
          under: nitpick comments
          quote: Prefer a loop here. It reads better than the chain.
        - finding: Sort the labels.
          severity: nit
          at: .github/labels.yml:2-3
          under: nitpick comments
      harmless: [📜 Review details, 📥 Commits, 📒 Files selected for processing (2)]
      filesRead: [src/cart.ts, src/tax.ts]

review-duplicates.md:
  verdict: NITPICKS count=2
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: 'Critical: The rate is applied twice.'
          severity: critical
          at: src/tax.ts:30-41
          under: duplicate comments
          quote: |-
            Once per line
            Once per order
        - finding: Reject a negative rate.
          at: src/tax.ts:50-52
          under: duplicate comments
      harmless: [📜 Review details, 📥 Commits, 📒 Files selected for processing (2)]
      filesRead: [src/cart.ts, src/tax.ts]

review-outside-diff-no-count.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      notes:
        - finding: Clear the coupon with the cart.
          severity: medium
          at: src/cart.ts:89-89
          under: outside diff range comments
        - finding: Round after adding, not before.
          severity: high
          at: src/tax.ts:61-62
          under: outside diff range comments
          quote: Each line loses up to a cent.
      harmless: [ℹ️ Review info, 📥 Commits, 📒 Files selected for processing (2)]
      filesRead: [src/cart.ts, src/tax.ts]

review-outside-diff-folded.md:
  verdict: NITPICKS count=4
  trace: '[!CAUTION]'
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: Lock the stock row.
          severity: high
          at: src/stock.ts:48-48
          under: outside diff range comments
          quote: Two orders can take the last item.
        - finding: Keep the currency of an empty cart.
          severity: medium
          at: src/cart.ts:70-71
          under: outside diff range comments
        - finding: Drop the unused import.
          severity: nit
          at: src/cart.ts:47-47
          under: nitpick comments
        - unread-file: The reviewer did not read this file
          at: src/catalogue.ts
          under: review info > files not fully reviewed because they exceed a per-file size limit
          quote: 'Files not fully reviewed because they exceed a per-file size limit: 1'
      harmless: [Review info, Run configuration, Commits, 'Files selected for processing: 1']
      filesRead: [src/cart.ts]

review-overflow.md:
  verdict: NITPICKS count=3
  trace: '[!NOTE]'
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: Handle a missing region.
          severity: high
          at: src/tax.ts:12-14
          under: major comments
        - finding: State the limit of 50 items.
          severity: medium
          at: docs/cart.md:31-31
          under: minor comments
        - finding: Correct the example total.
          severity: medium
          at: docs/cart.md:62-62
          under: minor comments
        - filtered: Excluded by the reviewer's path filters
          at: docs/logo.png
          under: review info > files ignored due to path filters
      harmless:
        [
          Review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
          'Files with no reviewable changes: 1',
        ]
      filesRead: [src/cart.ts]

review-quiet.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      notes:
        - finding: Assert that the cart empties.
          severity: medium
          at: src/cart.ts:31-31
          under: other comments

review-failed-to-post.md:
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 1 }
      notes:
        - finding: Update the import example.
          severity: medium
          at: docs/cart.md:62-75
          claimed: true
          under: comments failed to post
          quote: The module has moved.

review-follow-up.md:
  verdict: NITPICKS count=2
  says:
    - signal: finished
      commit: head
      notes:
        - finding: Take the number inside the transaction.
          severity: high
          at: src/order number.ts:405-423
          under: follow-up comments
          quote: Open the source location
        - finding: Explain the retry.
          under: follow-up comments
          quote: Nothing says why it tries three times.
      harmless: [Review info, Run configuration, Commits, 'Files selected for processing: 1']
      filesRead: [src/cart.ts]

review-unverified.md:
  verdict: NITPICKS count=1
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: The cache may outlive the session.
          at: src/cart.ts:5-6
          under: additional comments

review-unread-files.md:
  verdict: NITPICKS count=5
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - unread-file: The reviewer did not read this file
          at: src/tax.ts
          under: review details > files skipped from review as they are similar to previous changes
          quote: Files skipped from review as they are similar to previous changes (1)
        - unread-file: The reviewer did not read this file
          at: README.md
          under: review details > files skipped from review due to trivial changes
          quote: Files skipped from review due to trivial changes (1)
        - unread-file: The reviewer did not read this file
          at: src/stock.ts
          under: review details > files not reviewed due to content moderation or server errors
          quote: Files not reviewed due to content moderation or server errors (3)
        - unread-file: 2 unnamed items in "Files not reviewed due to content moderation or server errors (3)"
          count: 2
          under: review details > files not reviewed due to content moderation or server errors
          quote: src/stock.ts
          keyed: by quote
      harmless: [📜 Review details, 📥 Commits, 📒 Files selected for processing (2)]
      filesRead: [src/cart.ts, src/tax.ts]

review-unknown-section.md:
  verdict: UNREAD format=section
  trace: <details>
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - section: Second thoughts
          under: second thoughts
          quote: The lock is released twice.
          keyed: by quote

review-unknown-layout.md:
  verdict: UNREAD format=layout
  says:
    - signal: unreadable layout
      commit: head
      notes:
        - section: Text outside any section
          under: text outside any section
          quote: I looked through this and have a few doubts.
          keyed: by quote

review-empty.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it is empty
      commit: head

approval-empty.md:
  beside: [check-finished.json]
  verdict: CLEAN
  says:
    - signal: finished
      commit: head

comment-clean.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        [
          'Merge Risk: Minimal · up to aaaaa',
          'Pre-merge checks: 4',
          'Full details: Title check',
          ✨ Finishing Touches 💡 1,
          ❤️ Share,
          Recent review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
        ]
      filesRead: [src/cart.ts]

comment-clean-bare.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        [
          ℹ️ Recent review info,
          📥 Commits,
          📒 Files selected for processing (2),
          🚥 Pre-merge checks | ✅ 3,
          ✅ Passed checks (3 passed),
          ❤️ Share,
        ]
      filesRead: [src/cart.ts, src/tax.ts]

comment-clean-recent-review.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        [
          ℹ️ Recent review info,
          📥 Commits,
          📒 Files selected for processing (2),
          📜 Recent review details,
          '🔇 Additional comments: 1',
        ]
      filesRead: [src/cart.ts, src/tax.ts]

comment-no-sentence.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        ['Merge Risk: Minimal · up to aaaaa', 'Pre-merge checks: 4', 'Full details: Title check']

comment-no-sentence-beside-check.md:
  beside: [check-finished.json]
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-carried-forward.md:
  beside: [check-finished.json]
  verdict: PENDING
  says:
    - signal: finished
      commit: earlier
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        [
          'Merge Risk: Minimal · up to aaaaa',
          Recent review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
        ]
      filesRead: [src/cart.ts]

comment-in-progress-over-clean.md:
  verdict: PENDING
  says:
    - signal: working
      commit: head
    - signal: finished
      commit: earlier
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        [
          'Merge Risk: Minimal · up to bbbbb',
          Recent review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
        ]
      filesRead: [src/cart.ts]

comment-rate-limited.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: 'Review limit reached: The next review is available in 40 minutes.'
      commit: head
    - signal: finished
      commit: earlier
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [Recent review info, Run configuration, Commits, 'Files selected for processing: 1']
      filesRead: [src/cart.ts]

comment-too-many-files.md:
  verdict: NOT_REVIEWED reason=too-large
  says:
    - signal: refused too-large
      because: 'Review skipped: Too many files!'
      commit: head
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: none
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [❤️ Share]

comment-paused.md:
  verdict: NOT_REVIEWED reason=paused
  says:
    - signal: refused paused
      because: 'Reviews paused: This branch changes often.'
      commit: head
    - signal: finished
      commit: earlier
      claim: { count: 0, carried: 0, threads: [] }
      harmless: ['Merge Risk: Minimal · up to bbbbb']

comment-paused-after-review.md:
  verdict: CLEAN
  says:
    - signal: refused paused
      because: 'Reviews paused: This branch changes often.'
      commit: none
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-skipped.md:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: 'Review skipped: Auto reviews are disabled on this repository.'
      commit: none
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: none
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [❤️ Share]

comment-skipped-no-heading.md:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: This repository has too few stars for automatic reviews.
      commit: none
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: none
      claim: { count: 0, carried: 0, threads: [] }

comment-skipped-draft.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it skipped a draft, and that lapses once the pull request is ready
      commit: none
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: none
      claim: { count: 0, carried: 0, threads: [] }

comment-head-changed.md:
  verdict: PENDING
  says:
    - signal: refused failed
      because: 'Review failed: The head commit changed during the review from bbbbb1234567890abcdef1234567890abcdef123 to aaaaa1234567890abcdef1234567890abcdef123.'
      commit: earlier
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: none
      claim: { count: 0, carried: 0, threads: [] }

comment-posting-failed.md:
  beside: [check-finished.json]
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: 'Review failed: Failed to post review comments.'
      commit: none
    - signal: nothing
      because: a summary without the clean sentence needs a review or the finished check run beside it
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-free-plan.md:
  beside: [check-finished.json]
  verdict: NOT_REVIEWED reason=skipped
  trace: <!-- tips_start
  renamingHides: true
  says:
    - signal: refused skipped
      because: The free plan writes a summary and does not review.
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: [ℹ️ Recent review info, 📥 Commits, 📒 Files selected for processing (2)]
      filesRead: [src/cart.ts, src/tax.ts]

comment-premerge-failed.md:
  verdict: PREMERGE count=1
  trace: <!-- pre_merge
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - premerge: 'Docstring Coverage: warning'
          under: pre_merge_checks_walkthrough > pre-merge checks > failed checks
          quote: |-
            Half of the functions have none.
            Write them.
      harmless:
        [
          ℹ️ Recent review info,
          📥 Commits,
          📒 Files selected for processing (2),
          'Pre-merge checks (2 passed, 1 warning)',
          ❌ Failed checks (1 warning),
          ✅ Passed checks (2 passed),
        ]
      filesRead: [src/cart.ts, src/tax.ts]

comment-premerge-icons.md:
  verdict: PREMERGE count=3
  trace: <!-- pre_merge
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - premerge: 'Description check: warning'
          under: pre_merge_checks_walkthrough > pre-merge checks > failed checks
          quote: |-
            It is empty.
            Describe the change.
        - premerge: 'Title check: inconclusive'
          under: pre_merge_checks_walkthrough > pre-merge checks > failed checks
          quote: It is vague.
        - premerge: 1 unnamed item in "Pre-merge checks"
          under: pre_merge_checks_walkthrough > pre-merge checks > failed checks
          quote: 'Failed checks: 2 warnings · 1 inconclusive'
          keyed: by quote
      harmless:
        [
          'Merge Risk: Minimal · up to aaaaa',
          'Pre-merge checks: 2 · 2 · 1',
          'Passed checks: 2 passed',
        ]

comment-risk-high.md:
  verdict: RISK
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless:
        ['Merge Risk: High · up to aaaaa', 'Pre-merge checks: 4', 'Full details: Title check']
    - signal: nothing
      because: it assesses the risk
      commit: head
      notes:
        - risk: 'Merge Risk: High'
          severity: high
          quote: Old workers still read the dropped column.

comment-risk-line.md:
  verdict: RISK
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
    - signal: nothing
      because: it assesses the risk
      commit: head
      notes:
        - risk: 'Merge Risk: Low'
          severity: low
          quote: |-
            Merge Risk: 🔵 Low · up to aaaaa
            A slow upload gets the wrong status.

comment-retained-concerns.md:
  verdict: NITPICKS count=2
  trace: |-
    <details>
    <summary><strong>Security
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - finding: Two upgrades can race in db/upgrade.ts:14.
          severity: low
          at: db/upgrade.ts:14-14
          under: 'security architecture risk: moderate · up to aaaaa'
          quote: 'Low · reliability · inferred: Two upgrades can race in db/upgrade.ts:14. One of them aborts.'
        - finding: The cookie is trusted as it comes.
          severity: high
          under: 'security architecture risk: moderate · up to aaaaa'
          quote: 'High · security · observed: The cookie is trusted as it comes.'
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-no-concerns.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-overview.md:
  beside: [check-finished.json]
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 1, carried: 1, threads: ['9001'] }
      notes:
        - finding: Mark the order as seen.
          severity: high
          claimed: true
          under: overview_findings
          quote: Mark the order as seen.
      harmless: [Findings, 🤖 Prompt for AI Agents, 'Merge Risk: Minimal · up to aaaaa']

comment-skipped-file.md:
  verdict: NITPICKS count=1
  trace: <!-- recent_review_start
  renamingHides: true
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - unread-file: The reviewer did not read this file
          at: src/cart.ts
          under: recent_review > recent review info > files skipped from review as they are similar to previous changes
          quote: 'Files skipped from review as they are similar to previous changes: 1'
      harmless:
        [
          'Merge Risk: Minimal · up to aaaaa',
          Recent review info,
          Run configuration,
          Commits,
          'Files selected for processing: 1',
        ]
      filesRead: [src/cart.ts]

comment-new-decoration.md:
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - drift: Did you know?
          under: did you know?
          quote: You can chat with the reviewer.
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-new-work.md:
  verdict: UNREAD format=section
  trace: |-
    <details>
    <summary>Left
  says:
    - signal: finished
      commit: head
      claim: { count: 0, carried: 0, threads: [] }
      notes:
        - section: Left for later
          under: left for later
          quote: src/cart.ts:4 leaks a handle.
          keyed: by quote
      harmless: ['Merge Risk: Minimal · up to aaaaa']

comment-action-performed.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: none

comment-action-not-completed.md:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: ⚠️ Action not completed Your review limit is reached.
      commit: none

comment-action-head-changed.md:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gave up an earlier commit
      commit: none

comment-verify-passed.md:
  beside: [review-clean.md]
  verdict: CLEAN
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head

comment-verify-failed.md:
  beside: [review-clean.md]
  verdict: RISK
  trace: |-
    d**

    Tested
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head
      notes:
        - risk: A Verify scenario failed
          quote: 12 of 12 scenarios complete · 10 failed

check-finished.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: it says that the review ran, and not what it found
      commit: head

check-running.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

check-rate-limited.json:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: 'Review rate limited Result: Rate limited - Review rate limited'
      commit: head

check-skipped.json:
  verdict: NOT_REVIEWED reason=skipped
  says:
    - signal: refused skipped
      because: Nothing left to read after the path filters
      commit: head

check-error.json:
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: Review stopped
      commit: head

status-pending.json:
  verdict: PENDING
  says:
    - signal: working
      commit: head

status-completed.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: it says that the review ran, and not what it found
      commit: head

status-approved.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: it gives no verdict
      commit: head

status-green-rate-limited.json:
  verdict: NOT_REVIEWED reason=quota
  says:
    - signal: refused quota
      because: Review rate limited
      commit: head

status-green-paused.json:
  verdict: NOT_REVIEWED reason=paused
  says:
    - signal: refused paused
      because: Review paused
      commit: head

status-green-draft.json:
  verdict: PENDING
  says:
    - signal: nothing
      because: it skipped a draft, and that lapses once the pull request is ready
      commit: head

thread-italic.md:
  thread:
    title: Keep the timeout status.
    severity: medium

thread-icons.md:
  thread:
    title: Drain the old workers first.
    severity: critical

thread-addressed.md:
  thread:
    title: Close the handle.
    severity: high
    settled: true

thread-confirmed.md:
  thread:
    title: Cap only the other tests.
    severity: nit
    settled: true

thread-withdrawn.md:
  thread:
    title: You are right, and I take it back.
    settled: true
