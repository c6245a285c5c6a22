import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bodies,
  bot,
  CODERABBIT,
  coderabbit,
  copilot,
  details,
  LINTER,
  listOpenFindings,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../support/index.js';

const FIXER = bot('fixer');
const ADDRESSED = '✅ Addressed in commit 0123abc';

describe('clearing a thread', () => {
  test('a decider replied, and an outsider resolved', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, MAINTAINER);
    pr.reply(thread, CODERABBIT);
    pr.resolve(thread, OUTSIDER);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test('a person replied, and a decider resolved', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, OUTSIDER);
    pr.reply(thread, null);
    pr.resolve(thread, MAINTAINER);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a reply without a resolve clears nothing', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, MAINTAINER);
    expect(pr.result()).toBe('SUGGESTIONS count=1');
  });

  test('an outsider who replies and resolves clears nothing', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, OUTSIDER);
    pr.resolve(thread, OUTSIDER);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("an outsider's reply and an unknown resolver clear nothing", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, OUTSIDER);
    pr.resolve(thread, null);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("a bot's reply is no decision", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, FIXER);
    pr.reply(thread, CODERABBIT);
    pr.resolve(thread, MAINTAINER);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("a deleted account's reply is no decision", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, null);
    pr.resolve(thread, MAINTAINER);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test('a reply that was never submitted is no decision', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread);
    pr.reply(thread, MAINTAINER, 'Fine.', { isPending: true });
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test('a reviewer that is a decider does not answer its own thread by opening it', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, AUTHOR);
    expect(pr.result({ deciders: 'coderabbitai[bot]' })).toBe('UNREPLIED count=1');
  });

  test('the reviewer marked it addressed', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.edit(thread.comments[0], `${bodies.coderabbit.inline()}\n\n${ADDRESSED}`);
    expect(pr.result()).toBe('CLEAN');
  });

  test('the reviewer withdrew it in a reply', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.reply(thread, CODERABBIT, 'You are right.\n\n<!-- <review_comment_withdrawn> -->');
    expect(pr.result()).toBe('CLEAN');
  });

  test('an addressed thread that is not resolved holds', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, CODERABBIT, ADDRESSED);
    expect(pr.result()).toBe('SUGGESTIONS count=1');
  });

  test("a person cannot post the reviewer's addressed mark", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, OUTSIDER);
    pr.reply(thread, OUTSIDER, ADDRESSED);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("a person cannot edit the reviewer's addressed mark in", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread);
    pr.edit(thread.comments[0], `${bodies.coderabbit.inline()}\n\n${ADDRESSED}`, AUTHOR);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("a review's list of resolved threads clears only those that it links", () => {
    const pr = pullRequest();
    const linked = copilot.opensThread(pr);
    const other = copilot.opensThread(pr);
    pr.resolve(linked, null);
    pr.resolve(other, null);
    const { url } = linked.comments[0];
    copilot.recommendsApproval(
      pr,
      details('Resolved since last review (1)', `- [Round the total](${url})`),
    );
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREPLIED count=1');
  });

  test('the report keeps who decided, when and why, and whether it was the author', () => {
    const pr = pullRequest();
    const [own, vouched, withdrawn] = [1, 2, 3].map((line) =>
      pr.thread(CODERABBIT, bodies.coderabbit.inline(), { line }),
    );
    pr.reply(own, MAINTAINER, 'Is it?');
    pr.resolve(own, AUTHOR);
    const reply = pr.reply(own, AUTHOR, '> Round it\n\nThey are whole cents.');
    pr.resolve(vouched, AUTHOR);
    pr.reply(vouched, OUTSIDER, 'By design.');
    pr.resolve(withdrawn);
    pr.edit(withdrawn.comments[0], `${bodies.coderabbit.inline()}\n\n${ADDRESSED}`);
    expect(pr.judge().findings.map(({ disposition }) => disposition)).toMatchObject([
      {
        state: 'resolved',
        decision: {
          by: 'author',
          byAuthor: true,
          reason: 'They are whole cents.',
          at: reply.at,
          url: reply.url,
        },
      },
      { state: 'resolved', decision: { by: 'author', byAuthor: true, reason: 'By design.' } },
      { state: 'addressed', cause: 'marked-by-reviewer' },
    ]);
  });

  test("a thread's finding has its place, its severity and whether it is about the head", () => {
    const pr = pullRequest();
    const ranged = coderabbit.opensThread(pr);
    Object.assign(ranged, { startLine: 3, line: 5 });
    pr.push();
    pr.thread(LINTER, 'The file is long.', { path: 'b.ts', line: null });
    const unbound = pr.thread(LINTER, 'The line is long.', { path: 'b.ts', line: 9 });
    unbound.comments[0].commit = null;
    expect(listOpenFindings(pr)).toMatchObject([
      {
        kind: 'thread',
        reviewer: 'coderabbit',
        title: 'Round the total to whole cents',
        severity: 'high',
        path: 'src/cart.ts',
        lines: [3, 5],
        atHead: false,
        url: ranged.comments[0].url,
        quote: '',
      },
      {
        reviewer: 'linter[bot]',
        title: 'The file is long.',
        severity: null,
        lines: null,
        atHead: true,
      },
      { lines: [9, 9], atHead: false },
    ]);
  });
});
