// The bots that are read, and cannot be required.
import { describe, expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge } from '../../src/core/gate/judge.js';
import { parseBody } from '../../src/core/markup/parse.js';
import { OTHER_BOTS } from '../../src/core/reviewers/vendors/table.js';
import { bot, MAINTAINER } from '../support/snapshots.js';
import { findFixture, readFixtureFile } from './support/fixtures.js';
import { fold, joinParagraphs } from './support/markdown.js';
import { openPullRequest } from './support/pull-request.js';

const GEMINI = bot('gemini-code-assist', 176961590);
const DEVIN = bot('devin-ai-integration', 158243242);
const CODEANT = bot('codeant-ai', 151821869);
const AMAZON_Q = bot('amazon-q-developer', 208079219);
const QODO = bot('qodo-code-review', 151058649);
const QODO_FREE = bot('qodo-free-for-open-source-projects', 1);
const CUBIC = bot('cubic-dev-ai', 191113872);

/** A pull request that its configured reviewer has found clean. */
function openCleanPull() {
  const pr = openPullRequest('coderabbit');
  pr.postFixture('review-clean.md');
  return pr;
}

function listHolds(pr) {
  const open = pr.judge().findings.filter(({ disposition }) => disposition.state === 'open');
  return open.map(({ kind }) => kind).sort();
}

const NITPICKS = joinParagraphs(
  '## Nitpicks 🔍',
  '<table>\n<tr><td>🔒&nbsp;<strong>No security issues identified</strong></td></tr>\n<tr><td>⚡&nbsp;<strong>Recommended areas for review</strong><br><br>',
  "- [ ] <a href='#diff-1R4-R4'><strong>Rounding</strong></a><br>The rate is not rounded.<br>",
  "- [ ] <a href='#diff-1R9-R9'><strong>Naming</strong></a><br>The name misleads.<br>",
  '</td></tr>\n</table>',
);

test.each([
  [GEMINI, 'review', '## Code Review\n\nIt adds a rate. I have no feedback to provide.', []],
  [GEMINI, 'review', '## Code Review\n\nThe rate should be rounded.', ['other-review']],
  [GEMINI, 'review', 'It has 2 issues. I have no further feedback.', ['other-review']],
  [GEMINI, 'review', '> [!WARNING]\n> You have reached your daily quota limit.', []],
  [
    GEMINI,
    'review',
    '> The consumer version of Gemini Code Assist ends.\n\nIt leaks.',
    ['other-review'],
  ],
  [GEMINI, 'comment', '## Summary of Changes\n\nIt fixes 2 bugs.', []],
  [AMAZON_Q, 'review', '## Review\n\n**No blocking defects found.** It is sound.', []],
  [AMAZON_Q, 'review', '## Review\n\nThe rate is wrong.', ['other-review']],
  [DEVIN, 'review', '## ✅ Devin Review: No Issues Found\n\nIt found no potential bugs.', []],
  [
    DEVIN,
    'review',
    '## ✅ Devin Review: No Issues Found\n\nView in Devin Review to see 2 additional flags.',
    ['body'],
  ],
  [
    DEVIN,
    'review',
    '**Devin Review** found 1 potential issue.\nView 5 additional findings in Devin Review.',
    ['body', 'miscount'],
  ],
  [
    DEVIN,
    'review',
    joinParagraphs('**Devin Review** found 0 potential issues.', fold('Outside the diff')),
    ['unknown-section'],
  ],
  [DEVIN, 'review', 'Full review skipped: no credits remain', []],
  [DEVIN, 'review', 'I changed my mind.', ['other-review']],
  [CODEANT, 'comment', 'CodeAnt AI finished reviewing your PR.', []],
  [CODEANT, 'comment', NITPICKS, ['body', 'body']],
  [
    CODEANT,
    'comment',
    NITPICKS.replace('No security issues identified', 'A key is logged'),
    ['body', 'body', 'unknown-section'],
  ],
  [QODO, 'comment', readFixtureFile('qodo', 'comment-findings.md'), ['body', 'body']],
  [QODO, 'comment', readFixtureFile('qodo', 'comment-summary.md'), []],
  [QODO_FREE, 'comment', readFixtureFile('qodo', 'comment-findings.md'), ['body', 'body']],
  [CUBIC, 'review', readFixtureFile('cubic', 'review-clean.md'), []],
])('post %# holds what it should', (author, surface, body, holds) => {
  const pr = openCleanPull();
  pr.post(surface, body, author);
  expect(listHolds(pr)).toEqual(holds);
  expect(pr.result()).toBe(holds.length > 0 ? 'OTHERBOT' : 'CLEAN');
});

describe.each([GEMINI, AMAZON_Q])('$login', (author) => {
  test.each([
    ['sums up its threads', '### Critical issue\n\n❌ The rate is wrong.', []],
    [
      'folds findings away',
      fold('Comments that could not be posted', 'It leaks.'),
      ['unknown-section'],
    ],
  ])('%s', (_, body, rest) => {
    const pr = openCleanPull();
    const review = pr.review(author, body);
    const thread = pr.thread(author, 'The rate is wrong.', { review });
    expect(listHolds(pr)).toEqual(['thread', ...rest]);
    pr.reply(thread, MAINTAINER, 'It is the legal rate.');
    pr.resolve(thread, MAINTAINER);
    expect(listHolds(pr)).toEqual(rest);
  });
});

test.each([
  [
    'gemini',
    '![medium](m.svg)\n\nRound the rate first. It drifts.',
    'Round the rate first.',
    'medium',
  ],
  ['gemini', '![security-high](s.svg)\n\nThe key is logged.', 'The key is logged.', 'high'],
  [
    'devin',
    '<!-- devin-review-comment {} -->\n\n🔴 **The key is logged**\n\nSee.',
    'The key is logged',
    'high',
  ],
  ['devin', '📝 **Info: It returns early**', 'Info: It returns early', 'nit'],
  ['devin', '🟣 It returns early', '🟣 It returns early', null],
  [
    'amazon-q',
    ':stop_sign: **Logic Error**: It is inverted. Fix it.',
    'Logic Error: It is inverted.',
    'high',
  ],
  ['amazon-q', 'It is inverted.', 'It is inverted.', null],
  [
    'codeant',
    joinParagraphs(
      '**Suggestion:** It is inverted here. [bug]',
      fold('<b>Severity Level:</b> Major ⚠️'),
    ),
    'It is inverted here.',
    'high',
  ],
])('%s titles and grades thread %#', (name, body, title, severity) => {
  const reader = OTHER_BOTS.find((other) => other.name === name);
  expect(reader.readThread(parseBody(body))).toEqual({ title, severity });
});

test("a dismissal of the findings on Devin's site does not cover those on the next commit", () => {
  const pr = openCleanPull();
  const body =
    '**Devin Review** found 0 potential issues.\nView 2 additional findings in Devin Review.';
  pr.review(DEVIN, body);
  pr.comment(MAINTAINER, `/interlock dismiss ${pr.judge().findings[0].id} I read them there.`);
  expect(pr.result()).toBe('CLEAN');
  pr.push();
  pr.post(
    'review',
    findFixture('coderabbit', 'review-clean.md').text.replace(/\b[ab1]{5}[0-9a-f]{35}\b/g, pr.head),
  );
  pr.review(DEVIN, body);
  expect(pr.result()).toBe('OTHERBOT');
});

test('`ignore-bots` takes their names', () => {
  const pr = openCleanPull();
  pr.comment(CODEANT, NITPICKS);
  const settings = loadSettings({ reviewers: 'coderabbit', 'ignore-bots': 'codeant' }, null);
  expect(judge(pr.snapshot(), settings).verdict.word).toBe('CLEAN');
});

test.each([
  [{ reviewers: 'gemini' }, 'it does not review each push'],
  [{ reviewers: 'Amazon Q' }, 'it never reviews a push'],
  [{ reviewers: 'codeant-ai[bot]' }, 'without naming a commit'],
  [{ reviewers: 'codex', fallback: 'devin' }, 'a clean review may post nothing'],
])('%j is an error that says why', (inputs, why) => {
  expect(() => loadSettings(inputs, null)).toThrow(new RegExp(`cannot be required: .*${why}`));
});

test.each(['cubic', 'qodo', ...OTHER_BOTS.map(({ name }) => name)])(
  'a declaration named %s wins over the reader',
  (name) => {
    const file = readFixtureFile('lintly', 'interlock.yml').replace(/lintly(?=:?$)/gm, name);
    const pr = openPullRequest(name, file);
    pr.post('review', findFixture('lintly', 'review-clean.md').text);
    expect(pr.result()).toBe('CLEAN');
  },
);

test('work that Devin describes below a clean result holds', () => {
  const pr = openCleanPull();
  pr.review(
    DEVIN,
    '## ✅ Devin Review: No Issues Found\n\n- `src/cart.ts:4` must close the handle.',
  );
  expect(listHolds(pr)).toEqual(['unknown-section']);
});

test.each([
  ['🔴', 'high'],
  ['🟡', 'medium'],
  ['🚩', 'low'],
  ['📝', 'nit'],
])("Devin's %s is %s", (emoji, severity) => {
  const devin = OTHER_BOTS.find(({ name }) => name === 'devin');
  expect(devin.readThread(parseBody(`${emoji} **It leaks**`))).toEqual({
    title: 'It leaks',
    severity,
  });
});
