import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isComplete } from '../../src/core/gate/facts/facts.js';
import { isOpen } from '../../src/core/gate/findings/finding.js';
import { follow } from './follow.js';
import {
  AUTHOR,
  bot,
  change,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  dex,
  dismissAll,
  judged,
  MAINTAINER,
  openIds,
  OUTSIDER,
  part,
  pilot,
  pullRequest,
  rabbit,
  withoutFacts,
} from './support.js';

const LINTER = bot('linter');
const pick = (items, index) => items[index % items.length];
const onThread = (act) => (pr, n) => pr.state.threads.length && act(pr, pick(pr.state.threads, n));

/** All that can happen to a pull request. `n` varies the details. */
const STEPS = {
  push: (pr, n) => change(pr, { [1 + n * 9]: `edit ${n}` }),
  emptyCommit: (pr) => pr.push(),
  rebase: (pr) => pr.forcePush(),
  newBase: (pr) => pr.event('base-change'),
  timePasses: (pr) => {
    pr.published();
    pr.wait(900);
  },
  clean: (pr, n) => pick([rabbit.clean, pilot.clean, dex.clean], n)(pr),
  refusal: (pr, n) => pick([rabbit.refuses, pilot.refuses, dex.refuses], n)(pr),
  thread: (pr, n) => pick([rabbit.finds, pilot.finds, dex.finds], n)(pr),
  starts: rabbit.starts,
  bodyFinding: (pr, n) =>
    rabbit.reviews(
      pr,
      part.finding({ title: `Close handle ${n}`, lines: `${1 + n * 9}-${1 + n * 9}` }),
    ),
  summaryFinding: (pr) => rabbit.clean(pr, part.overview('Guard the total')),
  unreadFile: (pr) => rabbit.reviews(pr, part.info(part.skipped('src/cart.ts'))),
  unknownSection: (pr) => rabbit.reviews(pr, part.unknown()),
  unknownLayout: (pr) => pilot.mumbles(pr),
  miscount: (pr) => rabbit.claims(pr, 2),
  changesRequested: (pr) => rabbit.claims(pr, 0, { state: 'CHANGES_REQUESTED' }),
  risk: (pr, n) => (n % 2 ? pilot.doubts(pr) : rabbit.clean(pr, part.risk('High'))),
  failedCheck: (pr) => rabbit.clean(pr, part.premerge(['Title', '❌ Error'])),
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

const wordOf = async (snapshot, inputs) => (await judged(snapshot, inputs)).verdict.word;

/** Follows the printed actions, and returns the last outcome. */
async function cleared(pr, inputs) {
  let outcome = await pr.judge(inputs);
  for (let step = 0; step < 15 && outcome.verdict.word !== 'CLEAN'; step++) {
    follow(pr, outcome);
    outcome = await pr.judge(inputs);
  }
  return outcome;
}

/** Checks `holds` on generated pull requests: a few seeded ones, or FUZZ_RUNS new ones. */
function property(name, holds) {
  const runs = Number(process.env.FUZZ_RUNS);
  const check = fc.asyncProperty(stories, fc.nat(), async ({ steps, inputs }, n) => {
    const pr = pullRequest();
    for (const [step, detail] of steps) await STEPS[step](pr, detail, inputs);
    await holds(pr, inputs, n);
  });
  test(
    name,
    () => fc.assert(check, runs ? { numRuns: runs } : { numRuns: 30, seed: 9 }),
    runs ? 3_600_000 : undefined,
  );
}

property('following the printed next actions always reaches CLEAN', async (pr, inputs) => {
  const { head } = pr;
  expect(await cleared(pr, inputs)).toMatchObject({ verdict: { word: 'CLEAN' }, head });
});

property('removing the proof never leaves CLEAN', async (pr, inputs) => {
  let { verdict } = await cleared(pr, inputs);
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
    ({ verdict } = await judged(snapshot, inputs));
  }
  expect(await wordOf({ ...pr.snapshot(), reviews: [], comments: [] }, inputs)).not.toBe('CLEAN');
});

property('a new change is never CLEAN before it is reviewed', async (pr, inputs) => {
  await cleared(pr, inputs);
  pr.push({ 'src/tax.ts': 'rate\n' });
  expect(await wordOf(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('adding a finding never makes CLEAN', async (pr, inputs, n) => {
  await cleared(pr, inputs);
  pick(
    [
      () => rabbit.reviews(pr, part.finding({ title: 'A new leak', level: '🔴 Critical' })),
      () => rabbit.finds(pr, { severity: 'Critical' }),
      () => pilot.finds(pr),
      () => pilot.says(pr, '- Critical issue: the total overflows.'),
      () => dex.finds(pr, { priority: 'P0' }),
      () => pr.thread(LINTER, 'Too wide.'),
    ],
    n,
  )();
  expect(await wordOf(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('adding an unknown section never makes CLEAN', async (pr, inputs, n) => {
  await cleared(pr, inputs);
  pick([rabbit.reviews, pilot.says], n)(
    pr,
    part.unknown(`Text that nobody has read, number ${n}.`),
  );
  expect(await wordOf(pr.snapshot(), inputs)).not.toBe('CLEAN');
});

property('a fact that was not read never makes CLEAN', async (pr, inputs) => {
  // A clean review of a new commit is what would hide everything before it.
  pr.push();
  for (const finish of [rabbit.clean, pilot.clean, dex.clean]) finish(pr);
  const whole = await pr.judge(inputs);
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
    expect(await wordOf({ ...snapshot, ...unread }, inputs)).not.toBe('CLEAN');
  }
});

property('what an outsider writes clears nothing', async (pr, inputs) => {
  const ids = await openIds(pr, inputs);
  // Time is held still, so that no deadline passes meanwhile.
  const before = await pr.judge(inputs);
  const bodies = [
    `/interlock dismiss ${ids} not a bug\n/interlock reviewed ${pr.head} read it`,
    coderabbit.clean(pr),
    copilot.clean(),
    codex.clean(pr),
    codex.limit(),
  ];
  for (const by of [OUTSIDER, { ...CODERABBIT, __typename: 'User' }]) {
    for (const body of bodies) {
      pr.wait(-2).comment(by, body);
      pr.review(by, body, { state: 'APPROVED' });
    }
    for (const thread of pr.state.threads.filter(({ isResolved }) => !isResolved))
      pr.wait(-1).reply(pr.resolve(thread, by), by, '✅ Addressed in commit 0123abc');
  }
  const after = await pr.judge(inputs);
  expect(
    after.findings
      .filter(isOpen)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.sort());
  expect(after.statuses).toEqual(before.statuses);
});

property('the order of what GitHub lists changes nothing', async (pr, inputs, seed) => {
  const snapshot = pr.snapshot();
  const shuffled = (items) =>
    fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];
  const lists = ['reviews', 'comments', 'threads', 'events', 'checkRuns', 'statuses', 'files'];
  const mixed = {
    ...snapshot,
    ...Object.fromEntries(lists.map((key) => [key, shuffled(snapshot[key])])),
  };
  const [one, other] = [await judged(snapshot, inputs), await judged(mixed, inputs)];
  for (const key of ['verdict', 'findings', 'statuses', 'rejected'])
    expect(other[key]).toEqual(one[key]);
});

property('an empty commit clears no finding', async (pr, inputs) => {
  const finishAll = () => [rabbit.clean, pilot.clean, dex.clean].map((finish) => finish(pr));
  const standing = async () =>
    (await pr.judge(inputs)).findings
      .filter(
        (found) =>
          isOpen(found) &&
          ['thread', 'changes-requested', 'body', 'unread-file', 'unknown-section'].includes(
            found.kind,
          ),
      )
      .map(({ id }) => id);
  finishAll();
  const before = await standing();
  pr.push();
  finishAll();
  expect(await standing()).toEqual(before);
});
