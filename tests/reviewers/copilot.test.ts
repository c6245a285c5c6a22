import { describe, expect, test } from '@jest/globals';
import { fold, joinParagraphs } from './support/markdown.js';
import { describeNotes, describePost, judgePost } from './support/pull-request.js';

const V2_MARKER = '<!-- ccr-overview-v2 -->';
const GREEN = '### 🟢 Approval recommended';
const NO_OPEN_ISSUES = '**No open issues**';
const CLASSIC_COUNT =
  'Copilot reviewed 1 out of 1 changed file in this pull request and generated no comments.';
const OVERVIEW = '## Pull request overview';

function description(...inside) {
  return fold('What changed in this PR', ...inside);
}

function judgeReview(...paragraphs) {
  return judgePost('copilot', 'review', joinParagraphs(...paragraphs));
}

describe('a missing count is not zero', () => {
  test.each([
    ['a green heading alone', [V2_MARKER, GREEN]],
    ['the count of one layout under no marker', [GREEN, NO_OPEN_ISSUES]],
    [
      'the count inside the description',
      [V2_MARKER, GREEN, description(NO_OPEN_ISSUES, CLASSIC_COUNT)],
    ],
    ['the count as plain prose', [V2_MARKER, GREEN, 'No open issues.']],
    [
      'the count inside a longer line',
      [
        V2_MARKER,
        '**Nearly no open issues**',
        '**No open issues** but one',
        '**Old** Findings: None',
        '**Findings:** None yet',
      ],
    ],
    ['the count in a bullet about the change', [OVERVIEW, `- ${CLASSIC_COUNT}`]],
    ['the count after other words', [V2_MARKER, '**Nearly No open issues**']],
    ['the count in a quote', [OVERVIEW, `> ${CLASSIC_COUNT}`]],
    ['the count in code', [OVERVIEW, `\`${CLASSIC_COUNT}\``]],
    [
      'the count after a label',
      [
        OVERVIEW,
        `**Was:** ${CLASSIC_COUNT}`,
        '**No** Comments generated: 0',
        '**Comments generated:** 0 of 3',
      ],
    ],
    [
      'a newer marker beside the known one',
      [V2_MARKER, '<!-- ccr-overview-v3 -->', NO_OPEN_ISSUES],
    ],
  ])('%s', (_, parts) => {
    expect(judgeReview(...parts)).toBe('UNREAD format=layout');
  });
});

test.each([
  ['no heading', [V2_MARKER, '<!-- other -->', NO_OPEN_ISSUES], 'CLEAN'],
  ['a green heading of other words', [V2_MARKER, '### 🟢 Looks good', NO_OPEN_ISSUES], 'CLEAN'],
  [
    'an approving heading with no icon',
    [V2_MARKER, '### Ready to approve', NO_OPEN_ISSUES],
    'CLEAN',
  ],
  ['an approving heading with a red icon', [V2_MARKER, '### 🔴 Approved', NO_OPEN_ISSUES], 'RISK'],
  [
    'a heading that does not approve',
    [V2_MARKER, '### Not ready to approve', NO_OPEN_ISSUES],
    'RISK',
  ],
  ['a heading of another colour', [V2_MARKER, '### 🟠 Take care', NO_OPEN_ISSUES], 'RISK'],
  [
    'a green heading that counts',
    [V2_MARKER, NO_OPEN_ISSUES, '### 🟢 Optional ideas (2)'],
    'UNREAD format=section',
  ],
  [
    'an approving heading that goes on',
    [V2_MARKER, '### Approved with bugs', NO_OPEN_ISSUES],
    'UNREAD format=section',
  ],
  [
    'a heading that ends in approval',
    [V2_MARKER, '### Ready but not approved', NO_OPEN_ISSUES],
    'UNREAD format=section',
  ],
  ['a green fold', [V2_MARKER, NO_OPEN_ISSUES, fold('🟢 Approved')], 'UNREAD format=section'],
  [
    'a heading with green in it',
    [V2_MARKER, NO_OPEN_ISSUES, '### Not 🟢'],
    'UNREAD format=section',
  ],
  ['two counts', [V2_MARKER, NO_OPEN_ISSUES, '**Findings:** 12'], 'MISCOUNT claimed=12 counted=0'],
  [
    'two classic counts',
    [CLASSIC_COUNT, '**Comments generated:** 2'],
    'MISCOUNT claimed=2 counted=0',
  ],
  ['a count in bold', [V2_MARKER, '**12 open findings** ⚠️'], 'MISCOUNT claimed=12 counted=0'],
  ['a count only in a title', [V2_MARKER, fold('Open (2)')], 'MISCOUNT claimed=2 counted=0'],
  [
    'more links than it counts',
    [V2_MARKER, NO_OPEN_ISSUES, fold('Open', '- [a](#discussion_r1)')],
    'MISCOUNT claimed=1 counted=0',
  ],
  ['many unread files', [CLASSIC_COUNT.replace('1 out of 1', '10 out of 25')], 'NITPICKS count=15'],
  [
    'a new heading beside the classic description',
    [OVERVIEW, CLASSIC_COUNT, '### Doubts'],
    'UNREAD format=section',
  ],
  [
    'a new fold in the description',
    [V2_MARKER, NO_OPEN_ISSUES, description(fold('Doubts'))],
    'UNREAD format=section',
  ],
  [
    'a counted heading in the description',
    [V2_MARKER, NO_OPEN_ISSUES, description('### Doubts (2)')],
    'UNREAD format=section',
  ],
  [
    'a finding above every heading',
    [CLASSIC_COUNT, '- Critical issue: It leaks.'],
    'NITPICKS count=1',
  ],
  [
    'a previously missed fold inside the suppressed ones',
    [
      CLASSIC_COUNT,
      fold(
        'Suppressed comments (2)',
        fold('Previously missed (2)', '**a.ts:1**\n* A\n\n**a.ts:2**\n* B'),
      ),
    ],
    'NITPICKS count=2',
  ],
  [
    'previously missed findings under a heading',
    [CLASSIC_COUNT, '### Previously missed (2)'],
    'NITPICKS count=2',
  ],
  [
    'a warning under its heading',
    [V2_MARKER, GREEN, NO_OPEN_ISSUES, '> [!WARNING]\n> Half was read.'],
    'UNREAD format=section',
  ],
  [
    'a warning that breaks off',
    [V2_MARKER, GREEN, NO_OPEN_ISSUES, '> [!WARNING]'],
    'UNREAD format=section',
  ],
  [
    'a warning right after a tip',
    [V2_MARKER, NO_OPEN_ISSUES, '> [!TIP]\n> Try this.', '> [!NOTE]\n> Half was read.'],
    'UNREAD format=section',
  ],
  [
    'a quote above its heading',
    ['> Half was read.', V2_MARKER, GREEN, NO_OPEN_ISSUES],
    'UNREAD format=section',
  ],
  [
    'a tip',
    ['> [!TIP]\n> Copilot does not mind questions.', V2_MARKER, GREEN, NO_OPEN_ISSUES],
    'CLEAN',
  ],
  [
    'a degraded run, noted under its heading',
    [OVERVIEW, '> [!NOTE]\n> Sorry.\n> Copilot was unable to run its tools.', CLASSIC_COUNT],
    'RISK',
  ],
  [
    'a degraded run, noted in plain text',
    ["Copilot couldn't run its tools.", OVERVIEW, CLASSIC_COUNT],
    'RISK',
  ],
])('a review with %s', (_, parts, expected) => {
  expect(judgeReview(...parts)).toBe(expected);
});

test.each([
  'Copilot was unable to review this pull request.',
  '> Copilot was unable to review this pull request.',
  'Handles the alert\n\n[!NOTE]',
  '- Fixes a Critical issue: the leak',
  '- Minor cleanups',
  '- `Critical issue:` is now parsed, as is `(Moderate, 2 votes)`',
  '- Adds a poll (2 votes)',
  'src/cart.ts:14',
  '`Suppressed comments (3)`',
])('%j in the description is prose about the change', (text) => {
  expect(judgeReview(OVERVIEW, text, CLASSIC_COUNT)).toBe('CLEAN');
});

test.each([
  ['Copilot is rate limited.', 'NOT_REVIEWED reason=quota'],
  ['> [!NOTE]\n> Copilot couldn’t review any files.', 'NOT_REVIEWED reason=skipped'],
  ['Copilot found that the lock is not released.', 'UNREAD format=layout'],
  ['The Copilot review is not needed.', 'UNREAD format=layout'],
  ['Copilot will review this.', 'UNREAD format=layout'],
  [
    `Copilot could not review all.\n\n${fold('Files not reviewed')}\n\n${fold('Doubts')}`,
    'UNREAD format=layout',
  ],
])('%j is %s', (body, expected) => {
  expect(judgeReview(body)).toBe(expected);
});

test('findings stand in a layout that states no count', () => {
  const body = fold('Suppressed comments (1)', '**src/cart.ts:4**');
  expect(describeNotes('copilot', 'review', body)).toMatchObject([{ finding: 'src/cart.ts:4' }]);
});

test('a folded finding with no place keeps all its text', () => {
  const body = fold('Previously missed (2)', fold('It leaks', 'Close it.'), fold('It races'));
  expect(describeNotes('copilot', 'review', body)).toMatchObject([
    { finding: 'It leaks', quote: 'Close it.' },
    { finding: 'It races' },
  ]);
});

test('only its own fold settles threads', () => {
  const list = '### Resolved since last review\n- [a](#discussion_r1)';
  const body = joinParagraphs(V2_MARKER, NO_OPEN_ISSUES, description(list), list);
  const [statement] = describePost('copilot', 'review', body);
  expect(statement).not.toHaveProperty('settledThreads');
});

test.each([
  ['Findings', '**Two nits: the rate is unnamed.**', 'NITPICKS count=1'],
  ['Review issues', 'No check of the rate.', 'NITPICKS count=1'],
  ['Findings', 'The rate is unnamed. (Nit, 1 vote)', 'NITPICKS count=1'],
  ['Findings', 'None.', 'CLEAN'],
  ['Findings', 'No blocking issues found', 'CLEAN'],
  ['Findings', '—', 'CLEAN'],
  ['Findings', '', 'CLEAN'],
  ['Linked issues', 'Closes the one about rates.', 'CLEAN'],
])('a column headed %j with the cell %j is %s', (heading, cell, result) => {
  const table = `| File | Summary | ${heading} |\n| - | - | - |\n| a.ts | Adds tax. | ${cell} |`;
  expect(judgeReview(V2_MARKER, GREEN, NO_OPEN_ISSUES, description(table))).toBe(result);
});
