import { describe, expect, jest, test } from '@jest/globals';
import { coderabbit } from '../../src/core/reviewers/vendors/coderabbit/index.js';
import { events } from '../support/events.js';
import { ACTIONS, ADMIN, faults, GATE_PERMISSIONS, TOKEN } from '../support/github/index.js';
import { reviewClean, reviewWithFindings } from '../support/scenes.js';
import {
  clock,
  github,
  history,
  look,
  MINUTE,
  pull,
  repo,
  run,
  SECOND,
  shown,
  wait,
} from './harness.js';

const isRead = (request) => !request.isWrite;
const down = (matcher) => github.fail(matcher, faults.status(503), Infinity);

// Telling an admin from a writer takes a request of its own.
const ADMINS = { deciders: 'admins' };
const clearAsAdmin = () => reviewWithFindings(pull)[0].reply(ADMIN, 'Intended.').resolve(ADMIN);

async function standingPass(inputs?) {
  reviewClean(pull);
  expect((await look(inputs)).result).toBe('CLEAN');
}

describe.each([
  ['lost before it lands', faults.drop],
  ['lost after it lands', faults.afterLanding(faults.status(502))],
])('a request that is %s', (_, fault) => {
  test.each([
    'POST /graphql',
    'GET /collaborators',
    'POST /check-runs',
    'PATCH /check-runs',
    'POST /statuses',
  ])('%s changes nothing in the end', async (route) => {
    github.fail(route, fault);
    clock.after(5 * SECOND, clearAsAdmin);
    expect(await wait(ADMINS)).toMatchObject({ code: 0, result: 'CLEAN' });
    expect(github.sent(route)[0].status).not.toBe(200);
    expect([history(), repo.checks.runs(pull.head).length]).toEqual([['pending', 'success'], 1]);
  });
});

describe('when reads keep failing', () => {
  test.each([
    ['GraphQL is down', () => down('POST /graphql'), 'api'],
    ['data stays partial', () => github.fail('POST /graphql', faults.partial(), Infinity), 'api'],
    ['the GraphQL quota is spent', () => github.quota.graphql.exhaust(), 'rate-limit'],
  ])('a pass is withdrawn if %s', async (_, spoil, reason) => {
    await standingPass();
    spoil();
    expect(await look()).toMatchObject({ code: 0, result: `ERROR reason=${reason}` });
    expect([shown(), clock.elapsed < MINUTE]).toEqual(['hold', true]);
  });

  test('the status is withdrawn although nothing can be read, and comes back afterwards', async () => {
    await standingPass();
    down(isRead);
    await look();
    expect(history().at(-1)).toBe('failure');
    github.recover();
    await look();
    expect(shown()).toBe('pass');
  });

  test('the pass is found under the name that the settings file gives', async () => {
    repo.push({ '.github/interlock.yml': 'check-name: Reviewed\n' });
    await standingPass();
    down('POST /graphql');
    await run(events.checkSuite(pull));
    expect([shown(pull.head, 'Reviewed'), shown()]).toEqual(['hold', 'absent']);
  });

  test('a commit that may be no pull request’s head is left alone', async () => {
    down('POST /graphql');
    await run(events.status(pull));
    expect(shown()).toBe('absent');
  });

  test('a merged pull request keeps its pass', async () => {
    await standingPass();
    down('POST /graphql');
    await run(events.pullRequest(pull.merge(), 'closed'));
    expect([shown(), clock.elapsed < MINUTE]).toEqual(['pass', true]);
  });

  test('a permission that cannot be looked up clears nothing', async () => {
    clearAsAdmin();
    down('GET /collaborators');
    expect([(await look(ADMINS)).result, shown()]).toEqual(['ERROR reason=api', 'hold']);
  });

  test('a pass that cannot be confirmed is taken back', async () => {
    reviewClean(pull);
    github.after('POST /statuses', () => down(isRead));
    expect([(await look()).result, shown()]).toEqual(['ERROR reason=api', 'hold']);
  });
});

describe('a waiting run', () => {
  test('outlasts an outage', async () => {
    clock
      .after(15 * SECOND, () => down(/./))
      .after(2 * MINUTE, () => [github.recover(), reviewClean(pull)]);
    expect([(await wait()).result, shown()]).toEqual(['CLEAN', 'pass']);
  });

  test('ends near its timeout in one that does not pass', async () => {
    clock.after(15 * SECOND, () => down(isRead));
    expect([(await wait({ timeout: 60 })).result, shown()]).toEqual(['ERROR reason=api', 'hold']);
    expect(clock.elapsed).toBeLessThan(70 * SECOND);
  });

  test('sleeps through a limit that resets in time', async () => {
    reviewClean(pull);
    github.quota.graphql.exhaust(5 * MINUTE);
    expect([(await wait()).result, Math.round(clock.elapsed / MINUTE)]).toEqual(['CLEAN', 5]);
  });

  test('fails at once on a limit that resets too late', async () => {
    github.quota.graphql.exhaust(20 * MINUTE);
    expect([(await wait()).result, clock.elapsed]).toEqual(['ERROR reason=rate-limit', 0]);
  });
});

describe('when writes fail', () => {
  test.each(['POST /check-runs', 'POST /statuses'])(
    '%s leaves no half of a pass',
    async (route) => {
      reviewClean(pull);
      down(route);
      expect(await look()).toMatchObject({
        code: 1,
        log: expect.stringContaining('Could not publish'),
      });
      expect(shown()).toMatch(/hold|absent/);
    },
  );

  test.each([
    [/^(POST|PATCH) \/check-runs/, ({ status }) => status.state],
    [/^POST \/statuses/, ({ run }) => run.conclusion],
  ])('%s does not stop a hold from reaching the other', async (route, other) => {
    await standingPass();
    reviewWithFindings(pull);
    down(route);
    expect([(await look()).code, other(repo.checks.required(pull.head))]).toEqual([1, 'failure']);
  });
});

describe('what needs a person fails at once', () => {
  test('a bad token', async () => {
    const { code, log } = await wait({ 'github-token': 'expired' });
    expect([code, clock.elapsed, log]).toEqual([
      1,
      0,
      expect.stringContaining('rejected the token'),
    ]);
  });

  test.each(Object.keys(GATE_PERMISSIONS))('no %s permission', async (scope) => {
    github.tokens.set(TOKEN, {
      viewer: ACTIONS,
      permissions: { ...GATE_PERMISSIONS, [scope]: undefined },
    });
    const { code, log } = await wait();
    expect([code, clock.elapsed, log]).toEqual([1, 0, expect.stringContaining(`\`${scope}: `)]);
  });
});

test('cancellation between writing a pass and confirming it takes the pass back', async () => {
  reviewClean(pull);
  const cancel = new AbortController();
  github.after('POST /statuses', () => cancel.abort());
  expect([(await look({}, { signal: cancel.signal })).code, shown()]).toEqual([1, 'hold']);
});

describe("a bug of Interlock's own", () => {
  test('is told from an outage, takes the pass back, and leaves its stack in the log', async () => {
    reviewClean(pull);
    await look();
    const read = jest.spyOn(coderabbit, 'read').mockImplementation(() => {
      throw new TypeError('lines is not iterable');
    });
    const { result, log } = await look().finally(() => read.mockRestore());
    expect([result, shown()]).toEqual(['ERROR reason=internal', 'hold']);
    expect(log).toMatch(/^TypeError: lines is not iterable\nat /m);
    expect(log).toContain('/issues/new');
    expect(log).not.toContain('GitHub could not be read');
  });
});

test('step debugging shows each request and each decision', async () => {
  reviewClean(pull);
  const { log } = await look({}, { env: { RUNNER_DEBUG: '1' } });
  expect(log.match(/^::debug::(?:GET|POST|PATCH) .*: 20[01]$/gm)).toHaveLength(
    github.requests.length,
  );
  expect(log).toContain('::debug::Counts: it proves that the head was reviewed.');
  expect(log).toContain('::debug::#1: evaluated, so show');
  expect((await look()).log).not.toContain('::debug::');
});
