import { describe, expect, test } from '@jest/globals';
import { listWantedReactions, needsPerson, renderComment } from '../../src/core/report/comment.js';
import { buildJsonReport } from '../../src/core/report/json.js';
import { buildPublication } from '../../src/core/report/publication.js';
import { renderSummary } from '../../src/core/report/summary.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  coderabbit,
  copilot,
  LINTER,
  listOpenIds,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  pushFix,
  section,
} from '../gate/support/index.js';

const URL = 'https://github.com/acme/shop/pull/7';
const MAJOR = { bucket: '⚠️ Outside diff range comments', level: '🟠 Major' };

describe('the headline and the status line', () => {
  test('count everything that is left, not only what names the verdict', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr, { severity: 'Minor' });
    pr.resolve(coderabbit.opensThread(pr, { severity: 'Minor' }));
    coderabbit.raisesInBody(pr);
    copilot.readsFiles(pr, { read: 1, outOf: 4 });
    const { title, description } = buildPublication(pr.judge({ reviewers: 'coderabbit, copilot' }));
    expect(title).toBe(
      '6 to do: 1 open thread, 3 unread files, 1 finding with no thread and 1 thread resolved with no decision',
    );
    expect(description).toMatch(/^SUGGESTIONS: 6 to do\. 1 open thread/);
  });

  test('do not pass a Major finding off as a nitpick', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr, MAJOR);
    expect(buildPublication(pr.judge()).title).toBe(
      '1 to do: 1 finding with no thread (high severity)',
    );
  });

  test.each([
    { story: 'is the latest', after: () => {}, isSaid: true },
    {
      story: 'is followed by one that is',
      after: (pr) => pr.comment(AUTHOR, '/interlock recheck'),
      isSaid: false,
    },
    { story: 'is from before the head', after: pushFix, isSaid: false },
  ])('say that a command was not accepted if it $story: $isSaid', ({ after, isSaid }) => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, '/interlock dismis f-00000000 Not ours.\n/interlock recheck');
    after(pr);
    expect(buildPublication(pr.judge()).description.includes('not accepted')).toBe(isSaid);
  });

  test.each([
    { options: {}, state: 'pending' },
    { options: { isOpenEnded: false }, state: 'failure' },
  ])('a draft is $state under $options', ({ options, state }) => {
    expect(buildPublication(pullRequest({ isDraft: true }).judge(), options).state).toBe(state);
  });
});

describe('the summary advises', () => {
  test.each([
    {
      on: 'a reply by someone who is no decider',
      act: (pr) => pr.answer(coderabbit.opensThread(pr), OUTSIDER),
      says: /A maintainer has to decide.*\/interlock dismiss f-.*resolved by outsider, who may not clear it/s,
      not: 'without an answer',
    },
    {
      on: "another bot's silently resolved thread",
      act: (pr) => [coderabbit.postsCleanSummary(pr), pr.resolve(pr.thread(LINTER, 'Too long.'))],
      says: /\*\*Next:\*\* Have a maintainer reply/,
      not: 'ignore-bots',
    },
    {
      on: 'a file over the size limit',
      act: (pr) =>
        coderabbit.postsReview(pr, section.reviewInfo(section.filesTooLarge('src/cart.ts'))),
      says: /Read the files yourself.*\/interlock dismiss f-/s,
      not: 'full review',
    },
    {
      on: 'a file skipped as similar',
      act: (pr) => coderabbit.skipsFile(pr, 'src/cart.ts'),
      says: /`@coderabbitai full review`.*`skipped-files: list`/,
      not: 'yourself',
    },
    {
      on: '"already reviewed"',
      act: coderabbit.answersAlreadyReviewed,
      says: /`@coderabbitai full review`/,
      not: '`@coderabbitai review`',
    },
    {
      on: 'a new base',
      act: (pr) => [coderabbit.postsReview(pr), pr.event('base-change')],
      says: /`@coderabbitai full review`\. The base branch changed/,
      not: 'Wait;',
    },
    {
      on: 'a spent quota',
      act: coderabbit.refuses,
      inputs: { 'request-review': 'true' },
      says: /Its wait ends at 09:13 UTC on 2026-03-02.*Interlock asks by itself/,
      not: 'Once its quota allows',
    },
    {
      on: 'a stand-in that came early',
      act: (pr) => [pr.publishResult(), pr.approve()],
      inputs: { fallback: 'maintainer' },
      says: /counts in its place from 09:16 UTC on 2026-03-02; comment `\/interlock recheck` then/,
      not: '/interlock reviewed',
    },
    {
      on: 'an input that hides the settings file',
      act: ({ state }) => (state.settingsFile = 'block-on: high'),
      inputs: { 'block-on': 'low' },
      says: /The workflow's input sets block-on to low, and wins over the settings file/,
      not: 'A flag',
    },
    {
      on: 'a rule',
      act: ({ state }) => (state.settingsFile = 'rules: [{ name: shop, deciders: admins }]'),
      says: /Judged under the rule `shop`.*\| `deciders` \| admins \| the rule "shop" \|/s,
      not: 'write access',
    },
    {
      on: 'an exempt author who is not exempt',
      act: () => {},
      inputs: { 'exempt-authors': 'author' },
      says: /commit 632d4c7 is signed neither by it nor by GitHub/,
      not: 'No review is needed',
    },
    {
      on: 'an override',
      act: (pr) => [
        coderabbit.opensThread(pr),
        pr.comment(ADMIN, `/interlock override ${pr.head} The shop is down.`),
      ],
      inputs: { overriders: 'admins' },
      says: /passes by an override, with 1 finding owed.*Overridden by admin.*The shop is down.*Still owed \(1\)/s,
      not: 'nothing is open',
    },
  ])('on $on', ({ act, inputs, says, not }) => {
    const pr = pullRequest();
    act(pr);
    const summary = renderSummary(pr.judge(inputs));
    expect(summary).toMatch(says);
    expect(summary).not.toContain(not);
  });
});

test("the JSON report has a finding's whole text and its replies", () => {
  const pr = pullRequest();
  const thread = coderabbit.opensThread(pr);
  pr.reply(thread, AUTHOR, 'Why?');
  coderabbit.raisesInBody(pr);
  expect(buildJsonReport(pr.judge()).findings).toMatchObject([
    { body: thread.comments[0].body, replies: [{ by: 'author', body: 'Why?' }] },
    { body: expect.stringMatching(/Close the handle.*It stays open after an error/s), replies: [] },
  ]);
});

describe('the comment', () => {
  test.each([
    { story: 'a review that is running', act: coderabbit.startsReview, isMade: false },
    { story: 'a pass', act: coderabbit.postsCleanSummary, isMade: false },
    { story: 'a draft', act: ({ state }) => (state.pull.isDraft = true), isMade: false },
    { story: 'a finding', act: coderabbit.opensThread, isMade: true },
    {
      story: 'a finding from before the head',
      act: (pr) => [coderabbit.opensThread(pr), pushFix(pr)],
      isMade: true,
    },
    { story: 'a refusal', act: coderabbit.refuses, isMade: true },
    {
      story: 'a mistyped command',
      act: (pr) => pr.comment(AUTHOR, '/interlock rechek'),
      isMade: true,
    },
    {
      story: 'a stand-in that must wait',
      act: (pr) => pr.comment(ADMIN, `/interlock reviewed ${pr.head} Read.`),
      isMade: true,
    },
  ])('is made for $story: $isMade', ({ act, isMade }) => {
    const pr = pullRequest();
    act(pr);
    expect(needsPerson(pr.judge({ fallback: 'maintainer' }))).toBe(isMade);
  });

  test.each([
    { story: 'a refusal', act: coderabbit.refuses },
    { story: 'an unread file', act: (pr) => coderabbit.skipsFile(pr, 'src/cart.ts') },
    {
      story: 'a finding',
      act: (pr) => coderabbit.opensThread(pr, { title: 'Say @codex review, or bugbot run' }),
    },
  ])("spells out no vendor's command for $story, and links to the check", ({ act }) => {
    const pr = pullRequest();
    act(pr);
    const comment = renderComment(pr.judge({ fallback: 'bugbot' }), URL);
    expect(comment).not.toMatch(/@coderabbitai|@codex|bugbot run/i);
    expect(comment).toContain(`(${URL}/checks)`);
  });

  test('says why a command was refused, and which ones exist', () => {
    const pr = pullRequest();
    pr.comment(OUTSIDER, '/interlock dismiss f-00000000 Not ours.');
    const render = (inputs) => renderComment(pr.judge(inputs), URL);
    expect(render({})).toMatch(/outsider is not a decider.*`\/interlock fixed ID`/s);
    expect(
      [render({}), render({ overriders: 'admins' })].map((text) => text.includes('override')),
    ).toEqual([false, true]);
  });

  test('is never read back, even where its account is a decider', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const inputs = { deciders: 'github-actions[bot]' };
    const command = `/interlock dismiss ${listOpenIds(pr)} Not ours.`;
    pr.comment(ACTIONS, `${renderComment(pr.judge(), URL)}\n\n${command}`);
    expect(pr.judge(inputs)).toMatchObject({ result: 'NITPICKS count=1', commands: [] });
    pr.comment(ACTIONS, command);
    expect(pr.result(inputs)).toBe('CLEAN');
  });

  test('each post with a command since the head gets one reaction', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, '/interlock recheck');
    pushFix(pr);
    const accepted = pr.comment(OUTSIDER, '/interlock recheck');
    const mixed = pr.comment(AUTHOR, '/interlock recheck\n/interlock dismiss');
    pr.comment(AUTHOR, 'See .github/interlock.yml.');
    expect(listWantedReactions(pr.judge())).toEqual([
      { nodeId: accepted.nodeId, content: 'THUMBS_UP' },
      { nodeId: mixed.nodeId, content: 'CONFUSED' },
    ]);
  });
});
