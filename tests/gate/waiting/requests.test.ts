import { describe, expect, test } from '@jest/globals';
import { isRequestComment, writeRequestComment } from '../../../src/core/gate/reading/requests.js';
import {
  listAwaitedReviewers,
  listJustAnsweredThreads,
  listReviewersToAsk,
} from '../../../src/core/gate/waiting/reviewers.js';
import {
  ACTIONS,
  AUTHOR,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  copilot,
  OUTSIDER,
  pullRequest,
} from '../support/index.js';

describe('whom to ask and await', () => {
  /** Whom a run with `request-review` on would now ask for a review, and whom it would wait for. */
  function planRequests(pr, inputs = {}, { asked = [], isRecheck = false, waitedOut = [] } = {}) {
    const outcome = pr.judge({ 'request-review': 'true', ...inputs }, { waitedOut });
    const context = { asked, isRecheck, waits: true, retries: true, now: Date.parse(pr.now) };
    const toAsk = listReviewersToAsk(outcome, outcome.settings, context);
    const toAwait = listAwaitedReviewers(outcome, outcome.settings);
    return { asks: toAsk.map(({ name }) => name), awaits: toAwait.map(({ name }) => name) };
  }
  const requestAsInterlock = (pr) =>
    pr.comment(ACTIONS, writeRequestComment('@coderabbitai review', pr.head));

  test('a reviewer that is absent', () => {
    const pr = pullRequest();
    expect(planRequests(pr, { fallback: 'codex, copilot, maintainer' })).toEqual({
      asks: ['coderabbit'],
      awaits: ['coderabbit'],
    });
  });

  test('nobody is asked unless the setting is on', () => {
    const pr = pullRequest();
    expect(planRequests(pr, { 'request-review': 'false' })).toEqual({
      asks: [],
      awaits: ['coderabbit'],
    });
  });

  test('nobody is asked twice by a run', () => {
    const pr = pullRequest();
    expect(planRequests(pr, {}, { asked: ['coderabbit'] })).toEqual({
      asks: [],
      awaits: ['coderabbit'],
    });
  });

  test('nobody is asked twice for a head', () => {
    const pr = pullRequest();
    requestAsInterlock(pr.inTheSameSecond());
    expect(planRequests(pr)).toEqual({ asks: [], awaits: ['coderabbit'] });
  });

  test('a new head is asked for again', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, '@coderabbitai review');
    pr.event('review-request', { subject: CODERABBIT });
    pr.push();
    expect(planRequests(pr)).toEqual({ asks: ['coderabbit'], awaits: ['coderabbit'] });
  });

  test.each(['base-change', 'ready'])(
    'a request from before the event %s is made again',
    (type) => {
      const pr = pullRequest();
      requestAsInterlock(pr);
      pr.event(type);
      expect(planRequests(pr)).toEqual({ asks: ['coderabbit'], awaits: ['coderabbit'] });
    },
  );

  test('a request in the second of that event is not', () => {
    const pr = pullRequest();
    pr.event('ready');
    requestAsInterlock(pr.inTheSameSecond());
    expect(planRequests(pr)).toEqual({ asks: [], awaits: ['coderabbit'] });
  });

  test('a reviewer at work is only awaited', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    expect(planRequests(pr, {}, { isRecheck: true })).toEqual({ asks: [], awaits: ['coderabbit'] });
  });

  test('a reviewer that skipped is asked', () => {
    const pr = pullRequest();
    pr.check(CODERABBIT, 'CodeRabbit', { conclusion: 'neutral', title: 'Review skipped' });
    expect(planRequests(pr, { fallback: 'maintainer' })).toEqual({
      asks: ['coderabbit'],
      awaits: [],
    });
  });

  test('a reviewer that is paused is asked before its fallback', () => {
    const pr = pullRequest();
    pr.check(CODERABBIT, 'CodeRabbit', { conclusion: 'neutral', title: 'Reviews paused' });
    expect(planRequests(pr, { fallback: 'codex, copilot, maintainer' })).toEqual({
      asks: ['coderabbit'],
      awaits: ['codex'],
    });
  });

  test('a spent quota is not asked again', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(planRequests(pr)).toEqual({ asks: [], awaits: [] });
  });

  test('a recheck asks a refusing reviewer again', () => {
    const pr = pullRequest();
    requestAsInterlock(pr);
    coderabbit.refuses(pr);
    expect(planRequests(pr, {}, { isRecheck: true })).toEqual({ asks: ['coderabbit'], awaits: [] });
  });

  test('a recheck asks again after a timeout', () => {
    const pr = pullRequest();
    requestAsInterlock(pr);
    expect(planRequests(pr, {}, { isRecheck: true, waitedOut: ['coderabbit'] })).toEqual({
      asks: ['coderabbit'],
      awaits: [],
    });
  });

  test('a maintainer is never asked', () => {
    const pr = pullRequest();
    expect(planRequests(pr, { reviewers: 'maintainer' })).toEqual({
      asks: [],
      awaits: ['maintainer'],
    });
  });

  test('nobody is asked for a draft', () => {
    const pr = pullRequest();
    pr.state.pull.isDraft = true;
    expect(planRequests(pr)).toEqual({ asks: [], awaits: [] });
  });

  test('nobody is asked once the review is complete', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    expect(planRequests(pr, { reviewers: 'coderabbit, copilot', require: 'any' })).toEqual({
      asks: [],
      awaits: [],
    });
  });

  test('only those who are missing', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    expect(planRequests(pr, { reviewers: 'coderabbit, copilot' })).toEqual({
      asks: ['copilot'],
      awaits: ['copilot'],
    });
  });

  test('only those who still have time', () => {
    const inputs = { reviewers: 'coderabbit, copilot' };
    expect(planRequests(pullRequest(), inputs, { waitedOut: ['coderabbit'] })).toEqual({
      asks: ['copilot'],
      awaits: ['copilot'],
    });
  });

  test('the first fallback, after a refusal', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(planRequests(pr, { fallback: 'codex, copilot, maintainer' })).toEqual({
      asks: ['codex'],
      awaits: ['codex'],
    });
  });

  test('the first fallback, after a timeout', () => {
    const pr = pullRequest();
    expect(
      planRequests(pr, { fallback: 'codex, copilot, maintainer' }, { waitedOut: ['coderabbit'] }),
    ).toEqual({ asks: ['codex'], awaits: ['codex'] });
  });

  test('a fallback is asked once', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(
      planRequests(pr, { fallback: 'codex, copilot, maintainer' }, { asked: ['codex'] }),
    ).toEqual({ asks: [], awaits: ['codex'] });
  });

  test('the next fallback, after one refuses', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    codex.refuses(pr);
    expect(planRequests(pr, { fallback: 'codex, copilot, maintainer' })).toEqual({
      asks: ['copilot'],
      awaits: ['copilot'],
    });
  });

  test('the next fallback, after one times out', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(
      planRequests(pr, { fallback: 'codex, copilot, maintainer' }, { waitedOut: ['codex'] }),
    ).toEqual({ asks: ['copilot'], awaits: ['copilot'] });
  });

  test('nobody waits for a maintainer to stand in', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(planRequests(pr, { fallback: 'maintainer' })).toEqual({ asks: [], awaits: [] });
  });

  test('nobody waits for a fallback that was not asked', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(
      planRequests(pr, { fallback: 'codex, copilot, maintainer', 'request-review': 'false' }),
    ).toEqual({ asks: [], awaits: [] });
  });

  test('nobody waits for a fallback that answered in an unknown layout', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    copilot.postsUnknownLayout(pr);
    expect(planRequests(pr, { fallback: 'copilot' })).toEqual({ asks: [], awaits: [] });
  });

  test('a fallback at work is awaited unasked', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.react(CODEX, 'EYES');
    expect(
      planRequests(pr, { fallback: 'codex, copilot, maintainer', 'request-review': 'false' }),
    ).toEqual({ asks: [], awaits: ['codex'] });
  });

  test('Interlock knows its own request', () => {
    const pr = pullRequest();
    expect(
      [requestAsInterlock(pr), pr.comment(AUTHOR, '@coderabbitai review')].map(isRequestComment),
    ).toEqual([true, false]);
  });

  test('a resolve is awaited in open findings that a person has just answered', () => {
    const pr = pullRequest();
    const justAnswered = coderabbit.opensThread(pr);
    const answeredEarlier = coderabbit.opensThread(pr);
    const answeredByBot = coderabbit.opensThread(pr);
    const resolved = coderabbit.opensThread(pr);
    const belowFloor = coderabbit.opensThread(pr, { severity: 'Minor' });
    const byPerson = pr.thread(AUTHOR, 'A note.');
    const emptied = pr.thread(AUTHOR, 'Gone.');
    emptied.comments = [];

    const old = pr.reply(answeredEarlier, AUTHOR);
    for (const by of [CODERABBIT, null]) {
      pr.reply(justAnswered, by);
      pr.reply(answeredByBot, by);
    }
    pr.resolve(resolved, OUTSIDER);
    for (const thread of [justAnswered, resolved, belowFloor, byPerson]) pr.reply(thread, OUTSIDER);

    const outcome = pr.judge({ 'block-on': 'high' });
    expect(listJustAnsweredThreads(outcome, ({ id }) => id !== old.id)).toEqual([justAnswered.id]);
  });
});
