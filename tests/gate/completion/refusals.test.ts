import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  AUTHOR,
  bot,
  coderabbit,
  codex,
  COPILOT,
  copilot,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  user,
} from '../support/index.js';

describe('refusals', () => {
  test('a refusal with no commit applies when it is newer than the head', () => {
    const pr = pullRequest();
    codex.refuses(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a refusal of the same second as the head applies', () => {
    const pr = pullRequest();
    codex.refuses(pr.inTheSameSecond());
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a refusal with no commit lapses with a push', () => {
    const pr = pullRequest();
    codex.refuses(pr);
    pr.push();
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a refusal lapses with a force-push to a commit that GitHub had seen', () => {
    const pr = pullRequest();
    codex.refuses(pr);
    pr.event('force-push');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a commit dated in the future does not hide a refusal', () => {
    const pr = pullRequest();
    pr.state.pull.headSeenAt = null;
    pr.state.commits[0].committedAt = '2099-01-01T00:00:00Z';
    codex.refuses(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a refusal of an earlier commit does not apply', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.push();
    expect(pr.result()).toBe('PENDING');
  });

  test('a refusal does not undo a finished review', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test("a decider's request overrides a refusal", () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(MAINTAINER, '@codex review');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test("the author's request overrides a refusal", () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(user('visitor'), '@codex review');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test("Interlock's request overrides a refusal", () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(ACTIONS, '@codex review');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test("an outsider's request does not", () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(OUTSIDER, '@codex review');
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a quoted request does not', () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(MAINTAINER, '> @codex review\n\nShould we?');
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a request to another reviewer does not', () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(MAINTAINER, '@coderabbitai review');
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a request that was meant for another head does not', () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(ACTIONS, '@codex review\n\n<!-- interlock:request head=abc123 -->');
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a request below other words does', () => {
    const pr = pullRequest({ author: user('visitor') });
    codex.refuses(pr);
    pr.comment(MAINTAINER, 'The quota is back.\n\n@codex review');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a refusal in the second of a request answers it', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, '@codex review');
    codex.refuses(pr.inTheSameSecond());
    expect(pr.result({ reviewers: 'codex' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a request under Reviewers overrides a refusal', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    pr.event('review-request', { subject: COPILOT });
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a request to a person does not', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    pr.event('review-request', { subject: MAINTAINER });
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test("another bot's request does not", () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    pr.event('review-request', { subject: COPILOT, by: bot('assigner') });
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('another kind of event does not', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    pr.event('reopened', { subject: COPILOT });
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a skip is a refusal', () => {
    const pr = pullRequest();
    copilot.skipsAllFiles(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=skipped');
  });

  test.each(['ready', 'base-change'])('a skip lapses with the event %s', (type) => {
    const pr = pullRequest();
    copilot.skipsAllFiles(pr);
    pr.event(type);
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a skip in the second of being marked ready stands', () => {
    const pr = pullRequest();
    pr.event('ready');
    copilot.skipsAllFiles(pr.inTheSameSecond());
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=skipped');
  });

  test('the latest refusal gives the reason', () => {
    const pr = pullRequest();
    copilot.skipsAllFiles(pr);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('an unknown layout after a refusal is what holds', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    copilot.refuses(pr);
    copilot.postsUnknownLayout(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });

  test('a refusal after an unknown layout is what holds', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('editing an old refusal does not make it the latest', () => {
    const pr = pullRequest();
    const old = copilot.skipsAllFiles(pr);
    copilot.refuses(pr);
    pr.edit(old, old.body);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('a refusal in the second of an unknown layout is what holds', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    copilot.postsUnknownLayout(pr.inTheSameSecond());
    expect(pr.result({ reviewers: 'copilot' })).toBe('NOT_REVIEWED reason=quota');
  });
});
