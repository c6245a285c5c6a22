import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isComplete } from '../../src/core/gate/facts/facts.js';
import { isOpen } from '../../src/core/gate/findings/finding.js';
import {
  AUTHOR,
  bodies,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  dismissAll,
  judgeSnapshot,
  LINTER,
  listOpenIds,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  pushLines,
  section,
  withoutFacts,
} from './support/index.js';
import { takeNextAction } from './support/next-action.js';

const pick = (items, index) => items[index % items.length];
const onThread = (act) => (pr, n) => pr.state.threads.length && act(pr, pick(pr.state.threads, n));

/** All that can happen to a pull request. `n` varies the details. */
const STEPS = {
  push: (pr, n) => pushLines(pr, { [1 + n * 9]: `edit ${n}` }),
  emptyCommit: (pr) => pr.push(),
  rebase: (pr) => pr.forcePush(),
  newBase: (pr) => pr.event('base-change'),
  timePasses: (pr) => {
    pr.publishResult();
    pr.wait(900);
  },
  clean: (pr, n) =>
    pick([coderabbit.postsCleanSummary, copilot.postsCleanReview, codex.postsCleanComment], n)(pr),
  refusal: (pr, n) => pick([coderabbit.refuses, copilot.refuses, codex.refuses], n)(pr),
  thread: (pr, n) => pick([coderabbit.opensThread, copilot.opensThread, codex.opensThread], n)(pr),
  starts: coderabbit.startsReview,
  bodyFinding: (pr, n) =>
    coderabbit.postsReview(
      pr,
      section.finding({ title: `Close handle ${n}`, lines: `${1 + n * 9}-${1 + n * 9}` }),
    ),
  summaryFinding: (pr) =>
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total')),
  unreadFile: (pr) =>
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts'))),
  unknownSection: (pr) => coderabbit.postsReview(pr, section.unknown()),
  unknownLayout: (pr) => copilot.postsUnknownLayout(pr),
  miscount: (pr) => coderabbit.claimsThreads(pr, 2),
  changesRequested: (pr) => coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' }),
  risk: (pr, n) =>
    n % 2
      ? copilot.recommendsChanges(pr)
      : coderabbit.postsCleanSummary(pr, section.mergeRisk('High')),
  failedCheck: (pr) =>
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Title', '❌ Error'])),
  otherBot: (pr) => pr.thread(LINTER, 'Too long.', { review: pr.review(LINTER, 'See below.') }),
  answer: onThread((pr, thread) => pr.answer(thread)),
  silentResolve: onThread((pr, thread) => pr.resolve(thread, AUTHOR)),
  edit: (pr, n) =>
    pr.state.reviews.length && pr.edit(pick(pr.state.reviews, n), 'All fine.', AUTHOR),
  request: (pr) => pr.comment(AUTHOR, '@coderabbitai review'),
  approval: (pr) => pr.approve(),
  dismissal: (pr, _, inputs) => dismissAll(pr, inputs),
};

const stories = fc.record({
  steps: fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(5)), { maxLength: 8 }),
  inputs: fc.record(
    {
      reviewers: fc.constantFrom('coderabbit', 'copilot', 'codex', 'coderabbit, copilot'),
      require: fc.constantFrom('all', 'any'),
      fallback: fc.constantFrom('maintainer', 'codex, maintainer'),
      'block-on': fc.constantFrom('nit', 'high'),
      'carry-over': fc.constantFrom('false', 'true'),
    },
    { requiredKeys: ['reviewers'] },
  ),
});

const judgeWord = (snapshot, inputs) => judgeSnapshot(snapshot, inputs).verdict.word;

/** Follows the printed actions, and returns the last outcome. */
function clearEveryHold(pr, inputs) {
  let outcome = pr.judge(inputs);
  for (let step = 0; step < 15 && outcome.verdict.word !== 'CLEAN'; step++) {
    takeNextAction(pr, inputs);
    outcome = pr.judge(inputs);
  }
  return outcome;
}

/** Checks `holds` on generated pull requests: a few seeded ones, or FUZZ_RUNS new ones. */
function property(name, holds) {
  const runs = Number(process.env.FUZZ_RUNS);
  const check = fc.property(stories, fc.nat(), ({ steps, inputs }, n) => {
    const pr = pullRequest();
    for (const [step, detail] of steps) STEPS[step](pr, detail, inputs);
    holds(pr, inputs, n);
  });

  test(
    name,
    () => fc.assert(check, runs ? { numRuns: runs } : { numRuns: 30, seed: 9 }),
    runs ? 3_600_000 : undefined,
  );
}

property('following the printed next actions always reaches CLEAN', (pr, inputs) => {
  const { head } = pr;
  expect(clearEveryHold(pr, inputs)).toMatchObject({ verdict: { word: 'CLEAN' }, head });
});

property('removing the proof never leaves CLEAN', (pr, inputs) => {
  let { verdict } = clearEveryHold(pr, inputs);
  const snapshot = pr.snapshot();
  // Each pass must point at a post of its own, until none is left.
  while (verdict.word === 'CLEAN') {
    const url = verdict.proofs[0].url ?? verdict.proofs[0].decision.url;
    const posts = [snapshot.reviews, snapshot.comments].find((list) =>
      list.some((post) => post.url === url),
    );
    const [proof] = posts.splice(
      posts.findIndex((post) => post.url === url),
      1,
    );
    expect([CODERABBIT, COPILOT, CODEX, MAINTAINER].map(({ id }) => id)).toContain(proof.author.id);
    ({ verdict } = judgeSnapshot(snapshot, inputs));
  }
  expect(judgeWord({ ...pr.snapshot(), reviews: [], comments: [] }, inputs)).not.toBe('CLEAN');
});

property('a new change is never CLEAN before it is reviewed', (pr, inputs) => {
  clearEveryHold(pr, inputs);
  pr.push({ 'src/tax.ts': 'rate\n' });
  expect(judgeWord(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('adding a finding never makes CLEAN', (pr, inputs, n) => {
  clearEveryHold(pr, inputs);
  pick(
    [
      () =>
        coderabbit.postsReview(pr, section.finding({ title: 'A new leak', level: '🔴 Critical' })),
      () => coderabbit.opensThread(pr, { severity: 'Critical' }),
      () => copilot.opensThread(pr),
      () => copilot.recommendsApproval(pr, '- Critical issue: the total overflows.'),
      () => codex.opensThread(pr, { priority: 'P0' }),
      () => pr.thread(LINTER, 'Too wide.'),
    ],
    n,
  )();
  expect(judgeWord(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('adding an unknown section never makes CLEAN', (pr, inputs, n) => {
  clearEveryHold(pr, inputs);
  pick([coderabbit.postsReview, copilot.recommendsApproval], n)(
    pr,
    section.unknown(`Text that nobody has read, number ${n}.`),
  );
  expect(judgeWord(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('a fact that was not read never makes CLEAN', (pr, inputs) => {
  // A clean review of a new commit is what would hide everything before it.
  pr.push();
  for (const finish of [
    coderabbit.postsCleanSummary,
    copilot.postsCleanReview,
    codex.postsCleanComment,
  ])
    finish(pr);
  const whole = pr.judge(inputs);
  expect(isComplete(whole.missing)).toBe(true);
  if (whole.verdict.word === 'CLEAN') return;
  const [snapshot, bare] = [pr.snapshot(), withoutFacts(pr.snapshot())];
  for (const keys of [
    ['permissions'],
    ['patches'],
    ['earlierCheckRuns'],
    ['comments', 'reviews'],
    Object.keys(bare),
  ]) {
    const unread = Object.fromEntries(keys.map((key) => [key, bare[key]]));
    expect(judgeWord({ ...snapshot, ...unread }, inputs)).not.toBe('CLEAN');
  }
});

property('what an outsider writes clears nothing', (pr, inputs) => {
  const ids = listOpenIds(pr, inputs);
  // Time is held still, so that no deadline passes meanwhile.
  const before = pr.judge(inputs);
  const forgeries = [
    `/interlock dismiss ${ids} not a bug\n/interlock reviewed ${pr.head} read it`,
    bodies.coderabbit.clean(pr),
    bodies.copilot.clean(),
    bodies.codex.clean(pr),
    bodies.codex.limit(),
  ];
  for (const by of [OUTSIDER, { ...CODERABBIT, __typename: 'User' }]) {
    for (const body of forgeries) {
      pr.wait(-2).comment(by, body);
      pr.review(by, body, { state: 'APPROVED' });
    }
    for (const thread of pr.state.threads.filter(({ isResolved }) => !isResolved))
      pr.inTheSameSecond().reply(pr.resolve(thread, by), by, '✅ Addressed in commit 0123abc');
  }
  const after = pr.judge(inputs);
  expect(
    after.findings
      .filter(isOpen)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.sort());
  expect(after.statuses).toEqual(before.statuses);
});

property('the order of what GitHub lists changes nothing', (pr, inputs, seed) => {
  const snapshot = pr.snapshot();
  const shuffled = (items) =>
    fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];
  const lists = ['reviews', 'comments', 'threads', 'events', 'checkRuns', 'statuses', 'files'];
  const mixed = {
    ...snapshot,
    ...Object.fromEntries(lists.map((key) => [key, shuffled(snapshot[key])])),
  };
  const [one, other] = [judgeSnapshot(snapshot, inputs), judgeSnapshot(mixed, inputs)];
  for (const key of ['verdict', 'findings', 'statuses', 'commands'])
    expect(other[key]).toEqual(one[key]);
});

property('an empty commit clears no finding', (pr, inputs) => {
  const finishAll = () =>
    [coderabbit.postsCleanSummary, copilot.postsCleanReview, codex.postsCleanComment].map(
      (finish) => finish(pr),
    );
  const standing = () =>
    pr
      .judge(inputs)
      .findings.filter(
        (found) =>
          isOpen(found) &&
          ['thread', 'changes-requested', 'body', 'unread-file', 'unknown-section'].includes(
            found.kind,
          ),
      )
      .map(({ id }) => id);
  finishAll();
  const before = standing();
  pr.push();
  finishAll();
  expect(standing()).toEqual(before);
});
