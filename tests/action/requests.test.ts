import { describe, expect, test } from '@jest/globals';
import { codex, copilot } from '../support/bodies.js';
import { events } from '../support/events.js';
import {
  ACTIONS,
  CODEX,
  COPILOT,
  faults,
  MAINTAINER,
  OUTSIDER,
  user,
} from '../support/github/index.js';
import { refuseReview, reviewClean, startReview } from '../support/scenes.js';
import { clock, github, look, MINUTE, pull, run, SECOND, shown, wait } from './harness.js';

const REQUESTER = user('requester');
const ASKING = { 'request-review': true, 'request-token': 'personal', timeout: 30 };

const asking = (inputs = {}) => {
  github.tokens.set('personal', { viewer: REQUESTER });
  return { ...ASKING, ...inputs };
};
const asked = () =>
  pull.comments.filter(({ author }) => author === REQUESTER).map(({ body }) => body.split('\n')[0]);

describe('request-review', () => {
  test('is off by default', async () => {
    await wait({ timeout: 30 });
    expect(pull.comments).toEqual([]);
  });

  test('asks once per head', async () => {
    await wait(asking());
    await wait(asking());
    expect(asked()).toEqual(['@coderabbitai review']);
    pull.push();
    await wait(asking());
    expect(asked()).toHaveLength(2);
  });

  test('asks once when runs overlap', async () => {
    await Promise.all([1, 2, 3].map(() => wait(asking({ timeout: 0 }))));
    expect(asked()).toHaveLength(1);
  });

  test('asks Copilot as a reviewer, with the workflow’s token', async () => {
    github.tokens.set('wide', { viewer: ACTIONS });
    github.after(/requested_reviewers/, () =>
      clock.after(5000, () => pull.review(COPILOT, copilot.clean())),
    );
    const { result } = await wait({
      reviewers: 'copilot',
      'request-review': true,
      'github-token': 'wide',
    });
    expect([result, github.sent(/requested_reviewers/).length]).toEqual(['CLEAN', 1]);
  });

  test.each([
    ['is at work', startReview],
    ['has finished', reviewClean],
    ['is out of quota', refuseReview],
  ])('does not ask a reviewer that %s', async (_, arrange) => {
    arrange(pull);
    await wait(asking());
    expect(asked()).toEqual([]);
  });

  test('does not ask from a single look', async () => {
    await look(asking());
    expect(asked()).toEqual([]);
  });

  test('asks for a full review after a change of base', async () => {
    reviewClean(pull);
    pull.changeBase('release');
    await wait(asking());
    expect(asked()).toEqual(['@coderabbitai full review']);
  });

  test.each([
    ['before', faults.drop],
    ['after', faults.afterLanding(faults.drop)],
  ])('asks once when the connection drops %s the request lands', async (_, fault) => {
    github.fail('POST /issues', fault);
    await wait(asking());
    expect(asked()).toHaveLength(1);
  });

  test('names the permission that it lacks', async () => {
    const { code, log } = await wait({ 'request-review': true });
    expect([code, shown()]).toEqual([1, 'hold']);
    expect(log).toContain('`pull-requests: write`');
  });

  test.each([
    ['a decider', MAINTAINER, 1, 'CLEAN'],
    ['anyone else', OUTSIDER, 0, 'NOT_REVIEWED reason=quota'],
  ])('on a recheck by %s', async (_, person, requests, verdict) => {
    refuseReview(pull);
    github.after('POST /issues', () => clock.after(5 * SECOND, () => reviewClean(pull)));
    const { result } = await run(
      events.comment(pull.comment(person, '/interlock recheck')),
      asking(),
    );
    expect([result, asked().length]).toEqual([verdict, requests]);
  });

  test('names `request-token` when GitHub rejects that one', async () => {
    const { result, log } = await wait(asking({ 'request-token': 'expired' }));
    expect(result).toBe('ERROR reason=config');
    expect(log).toContain('`request-token` does not work');
  });

  test('asks again on a recheck in a thread', async () => {
    const thread = pull.thread(MAINTAINER, 'Is this rounded?');
    refuseReview(pull);
    thread.reply(MAINTAINER, '/interlock recheck');
    await run(events.reviewComment(thread), { ...asking(), timeout: 0 });
    expect(asked()).toHaveLength(1);
  });

  test('asks again on a recheck after a timeout, and waits', async () => {
    await wait(asking());
    await clock.sleep(MINUTE);
    clock.after(15 * SECOND, () => reviewClean(pull));
    const { result } = await run(
      events.comment(pull.comment(MAINTAINER, '/interlock recheck')),
      asking(),
    );
    expect([result, asked().length]).toEqual(['CLEAN', 2]);
  });
});

describe('a fallback', () => {
  const answerAsCodex = () =>
    github.after(
      ({ body }) => body.body?.startsWith('@codex') ?? false,
      () => clock.after(15 * SECOND, () => pull.comment(CODEX, codex.clean(pull))),
    );

  test.each([
    ['refuses', refuseReview, ['@codex review']],
    ['times out', () => undefined, ['@coderabbitai review', '@codex review']],
  ])('is asked and awaited when the reviewer %s', async (_, arrange, requests) => {
    arrange(pull);
    answerAsCodex();
    const { result } = await wait(asking({ fallback: 'codex' }));
    expect([result, asked(), shown()]).toEqual(['CLEAN by=codex', requests, 'pass']);
  });

  test('is passed over when it refuses too', async () => {
    refuseReview(pull);
    github.after(/requested_reviewers/, () =>
      clock.after(5000, () => pull.review(COPILOT, copilot.quota())),
    );
    answerAsCodex();
    expect((await wait(asking({ fallback: 'copilot, codex' }))).result).toBe('CLEAN by=codex');
  });

  test('gets a timeout of its own, and then the run ends red', async () => {
    const { result } = await wait(asking({ fallback: 'codex' }));
    expect([result, Math.round(clock.elapsed / SECOND)]).toEqual([
      expect.stringMatching(/^TIMEOUT/),
      60,
    ]);
    expect(github.repo.checks.required(pull.head).status.state).toBe('failure');
  });

  test('counts only once the reviewer has lapsed, and is then never taken back', async () => {
    const inputs = { fallback: 'maintainer', timeout: 30 };
    pull.approve();
    expect((await look(inputs)).result).toBe('PENDING');
    expect((await wait(inputs)).result).toBe('CLEAN by=maintainer');
    pull.comment(MAINTAINER, '@coderabbitai review');
    expect([(await wait(inputs)).result, shown()]).toEqual(['CLEAN by=maintainer', 'pass']);
  });

  test('still counts after the reviewer overwrites its refusal', async () => {
    refuseReview(pull);
    const inputs = { fallback: 'maintainer' };
    expect((await wait(inputs)).result).toBe('NOT_REVIEWED reason=quota fallback=maintainer');
    pull.approve();
    await clock.sleep(MINUTE);
    startReview(pull);
    expect((await look(inputs)).result).toBe('CLEAN by=maintainer');
  });
});
