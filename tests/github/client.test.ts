import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { z } from 'zod';
import { GitHub } from '../../src/github/client.js';
import { ACTIONS, faults, READ_ONLY } from '../support/github/index.js';
import { eachWorld } from '../support/world.js';

let github, pull, clock, client;
eachWorld((world) => {
  ({ github, pull, clock } = world);
  client = new GitHub(github.connection());
});
afterEach(() => jest.restoreAllMocks());

const Numbered = z.object({ number: z.number() });
const getPull =
  (headers = {}) =>
  (rest) =>
    rest.pulls.get({ ...client.repository, pull_number: 1, headers });
const get = () => client.read(getPull(), Numbered);
const query = () =>
  client.query(
    'query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { pullRequest(number: 1) { number } } }',
    {},
    z
      .object({ repository: z.object({ pullRequest: Numbered }) })
      .transform((data) => data.repository.pullRequest),
  );
const Stated = z.object({ state: z.string() });
const listStatuses = () =>
  client.readAll(
    (octokit) =>
      octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, {
        ...client.repository,
        ref: pull.head,
      }),
    Stated,
  );
const readBack = async () => (await listStatuses())[0];
const write = (options = { readBack }) =>
  client.write(
    (rest) =>
      rest.repos.createCommitStatus({ ...client.repository, sha: pull.head, state: 'pending' }),
    Stated,
    {
      permission: '`statuses: write`',
      ...options,
    },
  );
const written = () => github.repo.checks.statuses(pull.head).length;

const PASSING = Object.entries({
  'a 500': faults.status(500),
  'a 502 in HTML': faults.html(502),
  'a 504': faults.status(504),
  'a 429': faults.tooManyRequests(),
  'a secondary limit': faults.secondaryLimit(1),
  'a dropped connection': faults.drop,
  'an empty 200': faults.empty,
  'a 200 in HTML': faults.html(),
  'JSON cut short': {
    answer: { status: 200, headers: { 'content-type': 'application/json' }, body: '{"data":{' },
  },
});

describe('reads', () => {
  test.each(PASSING)('outlast %s', async (_, fault) => {
    github.fail('GET', fault, 2).fail('POST', fault, 2);
    expect([await get(), await query()]).toEqual([{ number: 1 }, { number: 1 }]);
    expect(github.requests).toHaveLength(6);
  });

  test.each([
    ['partial data', faults.partial('pullRequest')],
    ['an error beside data that looks whole', faults.partial('nothing')],
    ['a hole with no error', faults.partial('pullRequest', { silently: true })],
    ['RATE_LIMITED in a 200', faults.limitInside('RATE_LIMITED')],
    ['RATE_LIMIT in a 200', faults.limitInside('RATE_LIMIT')],
    ['an untyped secondary limit in a 200', faults.limitInside('')],
  ])('take %s for a failure', async (_, fault) => {
    github.fail('POST /graphql', fault);
    expect(await query()).toEqual({ number: 1 });
    expect(github.requests).toHaveLength(2);
  });

  test.each([
    ['an empty 200', faults.empty],
    ['a 409', faults.status(409)],
  ])('never take %s for an empty list', async (_, fault) => {
    github.fail('GET', fault, Infinity);
    await expect(listStatuses()).rejects.toHaveProperty('kind');
  });

  test('abandon a request after 15 seconds', async () => {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    const expire = () => timers.mock.calls.find(([, delay]) => delay === 15_000)[0]();
    github.fail('GET', faults.hang).after('GET', expire);
    expect(await get()).toEqual({ number: 1 });
    expect(github.requests.map(({ status }) => status)).toEqual([undefined, 200]);
  });

  test('back off, and give up in the end', async () => {
    github.fail('GET', faults.status(503), Infinity);
    await expect(get()).rejects.toMatchObject({ kind: 'transient' });
    expect(clock.sleeps).toEqual([250, 500, 1000, 2000, 4000, 8000]);
  });

  test('never sleep past their budget', async () => {
    client = client.withRetryBudget(5000);
    github.fail('GET', faults.status(503), Infinity);
    await expect(get()).rejects.toThrow('503');
    expect(clock.elapsed).toBeLessThanOrEqual(5000);
  });

  test('cost nothing while the ETag is current', async () => {
    const poll = (etag) =>
      client.readIfChanged(getPull(etag && { 'if-none-match': etag }), Numbered);
    const { etag } = await poll(undefined);
    expect([await poll(etag), github.bill.quota]).toEqual([undefined, 1]);
    pull.push();
    expect(await poll(etag)).toMatchObject({ data: { number: 1 } });
  });
});

describe('rate limits', () => {
  test.each([
    ['a 429', faults.tooManyRequests(7)],
    ['a 403', faults.secondaryLimit(7)],
    ['a 200', faults.limitInside('RATE_LIMITED', 7)],
    ['a 503', faults.status(503, 'Unavailable', { 'retry-after': '7' })],
    ['a date', faults.status(429, 'Slow down', { 'retry-after': 'Mon, 01 Jun 2026 12:00:07 GMT' })],
  ])('honour Retry-After in %s', async (_, fault) => {
    github.fail('POST', fault);
    await query();
    expect(clock.sleeps).toEqual([7000]);
  });

  describe.each([
    ['rest', get],
    ['graphql', query],
  ])('a spent %s quota', (name, read) => {
    test('is waited for when it resets in time', async () => {
      github.quota[name].exhaust(20_000);
      expect([await read(), clock.sleeps]).toEqual([{ number: 1 }, [21_000]]);
    });

    test('fails at once when it resets too late', async () => {
      github.quota[name].exhaust();
      await expect(read()).rejects.toMatchObject({ kind: 'rate-limit' });
      expect(clock.sleeps).toEqual([]);
    });
  });
});

describe('writes', () => {
  test.each(PASSING)('land once after %s', async (_, fault) => {
    github.fail('POST', fault);
    expect([await write(), written()]).toEqual([{ state: 'pending' }, 1]);
  });

  test.each([
    ['dropped', faults.drop],
    ['a 502', faults.status(502)],
    ['empty', faults.empty],
  ])('are read back, not resent, when the answer is %s', async (_, fault) => {
    github.fail('POST', faults.afterLanding(fault));
    expect([await write(), written()]).toEqual([{ state: 'pending' }, 1]);
  });

  test('are not resent while the read-back is rate limited', async () => {
    github.fail('POST', faults.afterLanding(faults.drop)).fail('GET', faults.tooManyRequests(), 8);
    await write();
    expect(written()).toBe(1);
  });

  test('are never resent on an unknown outcome when they cannot be read back', async () => {
    github.fail('POST', faults.drop);
    await expect(write({})).rejects.toMatchObject({ kind: 'transient' });
    expect(github.requests).toHaveLength(1);
  });
});

describe('what needs a person fails at once and names the fix', () => {
  test.each([
    ['a bad token', undefined, get, 'token', 'valid'],
    ['a read-only token', READ_ONLY, write, 'permission', '`statuses: write`'],
    ['no access over REST', {}, get, 'permission', '`pull-requests: read`'],
    ['no access over GraphQL', {}, query, 'permission', '`pull-requests: read`'],
  ])('%s', async (_, permissions, act, kind, fix) => {
    if (permissions) github.tokens.set('other', { viewer: ACTIONS, permissions });
    client = new GitHub(github.connection('other'));
    await expect(act()).rejects.toMatchObject({ kind, message: expect.stringContaining(fix) });
    expect(github.requests).toHaveLength(1);
  });
});

describe('cancellation', () => {
  test.each([
    ['a request that hangs', faults.hang, (abort) => github.after('GET', abort)],
    ['a pause between tries', faults.tooManyRequests(30), (abort) => clock.after(1000, abort)],
  ])('ends %s', async (_, fault, plan) => {
    const cancel = new AbortController();
    client = new GitHub({ ...github.connection(), signal: cancel.signal });
    github.fail('GET', fault);
    plan(() => cancel.abort(new Error('Cancelled')));
    await expect(get()).rejects.toThrow('Cancelled');
    expect(github.requests).toHaveLength(1);
  });
});
