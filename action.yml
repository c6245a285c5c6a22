name: Interlock review gate
description: A required check that passes only once the AI reviewer has finished the head commit and every finding is dealt with.
branding:
  icon: lock
  color: green
inputs:
  reviewers:
    description: The reviewers that must finish the head commit.
  check-name:
    description: The name to mark as required.
  timeout:
    description: How long the reviewer gets. With 0 no run waits, and the reviewer gets the default time.
  interval:
    description: The pause between polls.
  settle:
    description: How long evidence must stand unchanged before a run ends on it.
  fail-job:
    description: Also fail the job unless the verdict is CLEAN.
  comment:
    description: Keep one comment on the pull request that says what is left, and react to commands.
  trial:
    description: Publish only a neutral check that says what would hold, under a name of its own.
  preset:
    description: 'Supplies the defaults of what holds: strict or balanced.'
  premerge-warnings:
    description: 'Whether pre-merge checks that only warn hold or are listed: hold or list.'
  skipped-files:
    description: 'Whether files skipped as similar or trivial hold or are listed: hold or list.'
  max-rounds:
    description: Once this many heads have drawn findings, a new one holds only from high up.
  block-on:
    description: 'The lowest severity that holds: nit, low, medium, high or critical.'
  require:
    description: Whether all or any of the reviewers must finish.
  fallback:
    description: Stand-ins, in order, for a reviewer that refuses or times out.
  request-review:
    description: Ask the reviewer for a review, once per head.
  deciders:
    description: 'Who may clear a finding: writers, admins, logins or @org/team.'
  author-may-clear:
    description: "What a pull request's author may clear: all, none, or the highest severity."
  approval-decides:
    description: Let a colleague's approval stand for a decision on the threads that the author answered.
  overriders:
    description: 'Who may pass a commit in an emergency: admins, logins or @org/team.'
  ignore-bots:
    description: Logins of other bots whose output never holds.
  harmless-sections:
    description: Headings, without their count, whose content is listed and never holds.
  exempt-authors:
    description: Authors whose own signed commits need no review.
  exempt-paths:
    description: Globs of paths that need no review.
  carry-over:
    description: Keep reviews, decisions and exemptions across a push that leaves the patch identical outside exempt-paths.
  review-account:
    description: The login whose reviews count for the reviewer named interlock.
  classifier:
    description: 'A second opinion on the sections that were let through: off, shadow or veto.'
  github-token:
    description: The token that reads the pull request and publishes the check.
    default: ${{ github.token }}
  request-token:
    description: A user's token for review requests, where the vendor ignores the workflow's.
  org-token:
    description: The token that reads teams and the shared settings file. By default github-token.
  pull-request:
    description: The number of the pull request, for manual runs.
  classifier-url:
    description: The classifier's address.
  classifier-key:
    description: The classifier's key.
  mode:
    description: 'What the step does: gate, review with a model, or publish a file of findings as a review.'
  findings:
    description: To publish, the file of findings that an earlier step wrote.
  commit:
    description: To publish, the full sha of the commit that was reviewed.
  model-url:
    description: For a review, the address of an OpenAI-compatible API. There is no default.
  model:
    description: For a review, the model that reviews and verifies.
  fast-model:
    description: For a review, the model that gathers context. By default the same.
  model-key:
    description: For a review, the API's key. By default INTERLOCK_MODEL_KEY.
  model-headers:
    description: 'For a review, more headers for the API: a "Name: value" on each line.'
  max-output-tokens:
    description: For a review, the longest answer. By default the server's.
  temperature:
    description: For a review, the temperature, from 0 to 2. By default the server's.
  reasoning-effort:
    description: For a review, the reasoning effort, such as low. By default the server's.
  part-size:
    description: For a review, how many characters of the diff an agent gets.
  concurrency:
    description: For a review, how many agents run at once.
  transcript:
    description: For a review, a file to which every request and answer is written.
  token-budget:
    description: For a review, the tokens at which it stops as lost coverage.
  agent-timeout:
    description: For a review, a time limit that replaces each agent's own.
  review-exclude:
    description: For a review, globs of files that are named and not read.
  boards:
    description: 'For a review, the boards that were chosen: a list, all or none.'
  hardware:
    description: For a review, the JSON file of hardware results.
outputs:
  verdict:
    description: The verdict, such as CLEAN or SUGGESTIONS.
  result:
    description: The whole RESULT line.
  head-sha:
    description: The commit that was judged.
  report-path:
    description: The JSON report. The snapshot is beside it, as snapshot.json.
runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
  post-if: cancelled() || failure()
