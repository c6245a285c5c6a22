import { describe, expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import {
  ACTIONS,
  CODERABBIT,
  DEPENDABOT,
  faults,
  OUTSIDER,
  READ_ONLY,
  TOKEN,
} from '../support/github/index.js';
import { clear, reviewClean, reviewWithFindings } from '../support/scenes.js';
import { clock, github, history, look, pull, repo, run, SECOND, shown, wait } from './harness.js';

const WAITING = {
  pull_request: events.pullRequest,
  pull_request_target: events.pullRequestTarget,
  'a relayed pull_request': events.workflowRun,
  workflow_dispatch: () => events.dispatch(repo),
};
const LOOKING = {
  check_suite: events.checkSuite,
  check_run: events.checkRun,
  status: events.status,
  issue_comment: (target) => events.comment(target.comment(OUTSIDER, '/interlock recheck')),
  pull_request_review: (target) => events.review(target.review(OUTSIDER, 'Nice.')),
  pull_request_review_comment: (target) => events.reviewComment(target.thread(OUTSIDER, 'Why?')),
  'a relayed review': (target) => events.workflowRun(target, 'pull_request_review'),
  schedule: () => events.schedule(repo),
};
const inputsFor = (name, { number }) =>
  name === 'workflow_dispatch' ? { 'pull-request': number } : {};

describe('on a fork’s pull request, which payloads do not list', () => {
  const fork = () => (pull.close(), repo.openPull({ isFork: true, author: OUTSIDER }));

  test.each(Object.entries(WAITING))('%s waits', async (name, eventOf) => {
    const target = fork();
    clock.after(15 * SECOND, () => reviewClean(target));
    const { result } = await run(eventOf(target), inputsFor(name, target));
    expect([result, shown(target.head)]).toEqual(['CLEAN', 'pass']);
  });

  test.each(Object.entries(LOOKING))('%s looks once', async (_, eventOf) => {
    const target = fork();
    const { result } = await run(eventOf(target));
    expect([result, history(target.head), clock.elapsed]).toEqual(['PENDING', ['pending'], 0]);
  });
});

test.each(Object.entries({ ...WAITING, ...LOOKING }))(
  '%s ends quietly after a merge',
  async (name, eventOf) => {
    const { code, result } = await run(eventOf(pull.merge()), inputsFor(name, pull));
    expect([code, result, github.bill.writes]).toEqual([0, undefined, 0]);
  },
);

test.each([
  ['a comment on an issue', { name: 'issue_comment', payload: { issue: { number: 1 } } }],
  ['a push', { name: 'push', payload: {} }],
])('%s asks GitHub nothing', async (_, event) => {
  expect([(await run(event)).code, github.requests]).toEqual([0, []]);
});

test('an old payload is judged at the live head', async () => {
  reviewClean(pull);
  const [event, old] = [events.pullRequest(pull), pull.head];
  pull.push();
  expect((await run(event, { timeout: 0 })).result).toBe('PENDING');
  expect([shown(old), shown()]).toEqual(['absent', 'hold']);
});

test('a check suite on an old head is left alone', async () => {
  const event = events.checkSuite(pull);
  pull.push();
  expect([(await run(event)).code, github.bill.writes]).toEqual([0, 0]);
});

test('the schedule judges every open pull request, though one cannot be read', async () => {
  const [unreadable, red] = [repo.openPull(), repo.openPull()];
  [pull, unreadable].forEach(reviewClean);
  reviewWithFindings(red);
  github.fail(
    ({ body }) => body.variables?.number === unreadable.number,
    faults.status(502),
    Infinity,
  );
  await run(events.schedule(repo));
  expect([pull, unreadable, red].map(({ head }) => shown(head))).toEqual([
    'pass',
    'absent',
    'hold',
  ]);
});

test.each([
  [99, /^ERROR/],
  ['first', /^ERROR reason=config/],
])('a manual run for pull request %s fails', async (number, verdict) => {
  const { code, result } = await run(events.dispatch(repo), { 'pull-request': number });
  expect([code, result, github.bill.writes]).toEqual([1, expect.stringMatching(verdict), 0]);
});

describe('a read-only token', () => {
  const readOnly = () => github.tokens.set(TOKEN, { viewer: ACTIONS, permissions: READ_ONLY });

  test.each([
    ['a fork', { isFork: true, author: OUTSIDER }],
    ['Dependabot', { author: DEPENDABOT }],
  ])('is expected for %s: no failure and no wait', async (_, options) => {
    readOnly();
    const { code, result, log } = await run(events.pullRequest(repo.openPull(options)));
    expect([code, result, clock.elapsed]).toEqual([0, 'PENDING', 0]);
    expect(log).toContain('published by the next run');
  });

  test('does not wait where another run has already shown pending', async () => {
    const fork = repo.openPull({ isFork: true });
    await run(events.checkSuite(fork));
    readOnly();
    expect([(await run(events.pullRequest(fork))).code, clock.elapsed]).toEqual([0, 0]);
  });

  test('does not wait in a trial either', async () => {
    const fork = repo.openPull({ isFork: true });
    await run(events.checkSuite(fork), { trial: true });
    readOnly();
    const { code } = await run(events.pullRequest(fork), { trial: true });
    expect([code, clock.elapsed]).toEqual([0, 0]);
  });

  test('does not watch a thread after a reply', async () => {
    const fork = repo.openPull({ isFork: true });
    const [thread] = reviewWithFindings(fork);
    repo.catchUp();
    thread.reply(fork.author, 'The caller checks this.');
    await run(events.checkSuite(fork));
    readOnly();
    const before = clock.elapsed;
    const { code } = await run(events.reviewComment(thread));
    expect([code, clock.elapsed - before]).toEqual([0, 0]);
  });

  test('is a fault anywhere else, and the permission is named', async () => {
    readOnly();
    expect(await wait()).toMatchObject({
      code: 1,
      log: expect.stringContaining('`checks: write`'),
    });
  });

  test('is not assumed for Dependabot', async () => {
    const update = repo.openPull({ author: DEPENDABOT });
    clock.after(15 * SECOND, () => reviewClean(update));
    await run(events.pullRequest(update));
    expect(shown(update.head)).toBe('pass');
  });
});

describe('pull requests that share a head', () => {
  const twin = (options = {}) =>
    repo.openPull({ head: pull.head, baseBranch: 'release', ...options });

  test('get the worst verdict, until the other one closes', async () => {
    const other = twin();
    reviewClean(pull);
    reviewWithFindings(other);
    expect([(await wait()).result, shown()]).toEqual(['SUGGESTIONS count=1 pr=2', 'hold']);
    expect(repo.checks.required(pull.head).run.summary).toContain('/pull/2');
    await run(events.pullRequest(other.close(), 'closed'));
    expect(shown()).toBe('pass');
  });

  test('get their own verdict again once the other one pushes', async () => {
    const other = twin();
    reviewClean(pull);
    reviewWithFindings(other);
    await wait();
    other.push();
    const { name, payload } = events.pullRequest(other);
    const { result } = await run(
      { name, payload: { ...payload, before: pull.head } },
      { timeout: 0 },
    );
    expect([result, shown(), shown(other.head)]).toEqual(['PENDING', 'pass', 'hold']);
  });

  test('leave a draft out, even in the draft’s own run', async () => {
    const draft = twin({ isDraft: true });
    reviewClean(pull);
    await run(events.pullRequest(draft));
    expect(shown()).toBe('pass');
  });

  test('wait for both reviews', async () => {
    const other = twin();
    clock.after(15 * SECOND, () => reviewClean(other)).after(45 * SECOND, () => reviewClean(pull));
    expect((await wait()).result).toBe('CLEAN');
    expect(clock.elapsed).toBeLessThanOrEqual((45 + 21) * SECOND);
  });

  test('do not inherit a closed one’s pass', async () => {
    reviewClean(pull);
    await look();
    pull.close();
    await run(events.pullRequest(twin(), 'opened'), { timeout: 0 });
    expect(shown()).toBe('hold');
  });
});

test('a number that is no pull request is a bad setting', async () => {
  const outcome = await run({ name: 'workflow_dispatch', payload: {} }, { 'pull-request': 99 });
  expect(outcome).toMatchObject({
    code: 1,
    result: 'ERROR reason=config',
    log: expect.stringContaining('99'),
  });
});

describe('an event about a commit', () => {
  test('ends quietly once that commit is no longer the head', async () => {
    const event = events.checkSuite(pull);
    pull.push();
    expect(await run(event)).toMatchObject({ code: 0, result: undefined });
    expect(github.bill.writes).toBe(0);
  });

  test("passes over another repository's pull request in its list", async () => {
    reviewClean(pull);
    const event = events.checkSuite(pull);
    event.payload.check_suite.pull_requests = [{ number: 99, base: { repo: { id: 0 } } }];
    expect((await run(event)).result).toBe('CLEAN');
  });
});

describe('a merge group', () => {
  const queue = () => {
    const pulls = [pull, repo.openPull(), repo.openPull()];
    pulls.forEach(reviewClean);
    return pulls.map((queued) => queued.enqueue());
  };

  test.each([
    ['ahead of it', 0, 'hold'],
    ['of its own', 1, 'hold'],
    ['behind it', 2, 'pass'],
  ])('with a finding %s', async (_, position, state) => {
    const entries = queue();
    reviewWithFindings(entries[position].pull);
    await run(events.mergeGroup(entries[1]));
    expect([shown(entries[1].commit.sha), shown(entries[1].pull.head)]).toEqual([state, 'absent']);
  });

  test('is judged through the relay too', async () => {
    const [, entry] = queue();
    await run(events.relayedMergeGroup(entry));
    expect(shown(entry.commit.sha)).toBe('pass');
  });

  test('fails, and never stays pending, without a review', async () => {
    const entry = pull.enqueue();
    await run(events.mergeGroup(entry));
    expect(history(entry.commit.sha)).toEqual(['failure']);
  });

  test('fails when the queue does not list it', async () => {
    const [entry] = queue();
    repo.queue = [];
    expect((await run(events.mergeGroup(entry))).result).toMatch(/^ERROR/);
    expect(shown(entry.commit.sha)).toBe('hold');
  });

  test('takes back a pass that a finding overtook', async () => {
    const [entry] = queue();
    github.before('POST /statuses', () => reviewWithFindings(pull));
    await run(events.mergeGroup(entry));
    expect(shown(entry.commit.sha)).toBe('hold');
  });
});

describe('a standing pass is withdrawn', () => {
  test.each([
    ['by a late finding', () => reviewWithFindings(pull), 'SUGGESTIONS count=1'],
    ['by an unresolved thread', () => pull.threads[0].unresolve(), 'SUGGESTIONS count=1'],
    ['by a new base', () => pull.changeBase('release'), 'PENDING'],
    ['by a return to draft', () => pull.convertToDraft(), 'ERROR reason=draft'],
    [
      'by a bad settings file',
      () => repo.push({ '.github/interlock.yml': 'timeot: 1' }),
      'ERROR reason=config',
    ],
  ])('%s', async (_, change, verdict) => {
    clear(reviewWithFindings(pull)[0]);
    expect((await look()).result).toBe('CLEAN');
    await clock.sleep(5 * SECOND);
    change();
    expect([(await look({ timeout: 1 })).result, shown()]).toEqual([verdict, 'hold']);
  });

  test('when it is overtaken while being written', async () => {
    reviewClean(pull);
    github.before('POST /statuses', () => reviewWithFindings(pull));
    expect([(await look()).result, shown()]).toEqual(['SUGGESTIONS count=1', 'hold']);
  });

  test('when someone else set the status', async () => {
    pull.status(OUTSIDER, 'Interlock', 'success');
    await look();
    expect(shown()).toBe('hold');
  });
});

describe('check runs of the same name', () => {
  test('all agree, in whichever suite they landed', async () => {
    const [thread] = reviewWithFindings(pull);
    for (const conclusion of ['failure', 'success', null])
      pull.checkRun(ACTIONS, {
        name: 'Interlock',
        conclusion,
        suite: repo.checks.addSuite(pull.head),
      });
    await look();
    expect(shown()).toBe('hold');
    clear(thread);
    await look();
    expect(shown()).toBe('pass');
  });

  test('are left alone when they are another app’s or a job’s', async () => {
    reviewClean(pull);
    pull.checkRun(CODERABBIT, { name: 'Interlock', conclusion: 'failure' });
    pull.checkRun(ACTIONS, { name: 'Interlock', externalId: 'a-job' });
    expect([(await look()).code, github.sent('PATCH')]).toEqual([0, []]);
  });
});
