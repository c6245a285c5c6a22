import { describe, expect, test } from '@jest/globals';
import { countMentions, skimCommand } from '../../src/core/gate/commands/parse.js';
import {
  AUTHOR,
  coderabbit,
  judgeSnapshot,
  listOpenIds,
  listRejections,
  MAINTAINER,
  markAllFixed,
  OUTSIDER,
  pullRequest,
  withoutFacts,
} from './support/index.js';

describe('text that anybody could have written is skimmed, and not parsed', () => {
  test.each([
    ['/interlock recheck', 'recheck'],
    ['Hello.\n  /interlock dismiss f-00000000 Not ours.\n/interlock recheck', 'dismiss'],
    ['```text\n/interlock dismiss\n```\n/interlock recheck', 'recheck'],
    ['~~~text\n/interlock dismiss\n~~~\n/interlock recheck', 'recheck'],
    ['> /interlock recheck', undefined],
  ])('%j is %s', (body, verb) => {
    expect(skimCommand(body)?.verb).toBe(verb);
  });

  test.each([
    ['/interlock recheck\n- /Interlock recheck', 2],
    ['I ran /interlock recheck.', 0],
    ['See .github/interlock.yml.', 0],
  ])('%j may hold %i commands', (body, count) => {
    expect(countMentions(body)).toBe(count);
  });

  test.each([
    { by: OUTSIDER, body: '/interlock dismiss\n/interlock fixed', verbs: ['dismiss'] },
    { by: OUTSIDER, body: '> /interlock recheck', verbs: [] },
    { by: MAINTAINER, body: '/interlock recheck\n/interlock fixed', verbs: ['recheck', 'fixed'] },
    { by: MAINTAINER, body: '- /interlock recheck', verbs: ['recheck'] },
  ])('$body from $by.login gives $verbs', ({ by, body, verbs }) => {
    const pr = pullRequest();
    pr.comment(by, body);
    expect(pr.judge().commands.map(({ verb }) => verb)).toEqual(verbs);
  });

  test("a stranger's recheck costs no look-up, and asks nobody unless the setting is on", () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, '/interlock recheck');
    expect(judgeSnapshot(withoutFacts(pr.snapshot())).missing.permissions).toEqual([]);
    expect(pr.judge().rechecks).toEqual([]);
  });
});

test('a recheck that someone else edited in asks nobody', () => {
  const pr = pullRequest();
  pr.edit(pr.comment(MAINTAINER, 'Hello.'), '/interlock recheck', OUTSIDER);
  expect(pr.judge({ 'request-review': 'true' }).rechecks).toEqual([]);
});

test('a refusal names only the ids that were refused for its reason', () => {
  const inputs = { 'author-may-clear': 'low' };
  const pr = pullRequest();
  coderabbit.opensThread(pr);
  const [major] = listOpenIds(pr);
  coderabbit.raisesInBody(pr);
  markAllFixed(pr, inputs, AUTHOR);
  expect(pr.judge(inputs).commands).toMatchObject([
    { objection: { cause: 'authors-own', ids: [major] } },
  ]);
});

test('a command about a finding that no longer holds is not faulted', () => {
  const pr = pullRequest();
  const thread = coderabbit.opensThread(pr);
  markAllFixed(pr);
  pr.answer(thread);
  expect(listRejections(pr)).toEqual([]);
});

test("a maintainer's word outlasts GitHub's own move of a stack", () => {
  const pr = pullRequest();
  pr.comment(MAINTAINER, `/interlock reviewed ${pr.head} I read it.`);
  pr.event('automatic-base-change');
  expect(pr.judge({ reviewers: 'maintainer' })).toMatchObject({
    result: 'CLEAN by=maintainer',
    rejected: [],
  });
});
