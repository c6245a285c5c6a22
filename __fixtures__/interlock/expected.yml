clean.md:
  surface: review
  verdict: CLEAN
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }

body-finding.md:
  surface: review
  verdict: NITPICKS count=1
  says:
    - signal: finished
      commit: head
      claim: { count: 0 }
      notes:
        - finding: An empty cart gives NaN, since the mean divides by its length.
          severity: low
          at: src/cart.ts:40-40
          under: findings without a thread
          quote: |-
            **Low · BUG** (pr7-f1) src/cart.ts:40
              Problem: An empty cart gives NaN, since the mean divides by its length.
              Fix: Return 0 for an empty cart.
          keyed: otherwise

coverage-lost.md:
  surface: review
  verdict: NOT_REVIEWED reason=failed
  says:
    - signal: refused failed
      because: 'Coverage lost: bug-detector timed out after 120 s; src/cart.ts'
      commit: head
      claim: { count: 0 }

inline.md:
  surface: thread
  thread:
    title: Adding prices as floats can leave a fraction of a cent in total.
    severity: medium
