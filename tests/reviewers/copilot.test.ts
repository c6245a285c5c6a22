import { describe, expect, test } from '@jest/globals';
import { readingOf } from './describe.js';
import { fold, notesOf, resultOf, stage } from './fixtures.js';

const V2 = '<!-- ccr-overview-v2 -->';
const GREEN = '### 🟢 Approval recommended';
const NONE = '**No open issues**';
const CLASSIC =
  'Copilot reviewed 1 out of 1 changed file in this pull request and generated no comments.';
const OVERVIEW = '## Pull request overview';

const resultFor = (...parts) => resultOf('copilot', 'review', parts.join('\n\n'));
const description = (...inside) => fold('What changed in this PR', ...inside);

describe('a missing count is not zero', () => {
  test.each([
    ['a green heading alone', [V2, GREEN]],
    ['the count of one layout under no marker', [GREEN, NONE]],
    ['the count inside the description', [V2, GREEN, description(NONE, CLASSIC)]],
    ['the count as plain prose', [V2, GREEN, 'No open issues.']],
    [
      'the count inside a longer line',
      [
        V2,
        '**Nearly no open issues**',
        '**No open issues** but one',
        '**Old** Findings: None',
        '**Findings:** None yet',
      ],
    ],
    ['the count in a bullet about the change', [OVERVIEW, `- ${CLASSIC}`]],
    ['the count after other words', [V2, '**Nearly No open issues**']],
    ['the count in a quote', [OVERVIEW, `> ${CLASSIC}`]],
    ['the count in code', [OVERVIEW, `\`${CLASSIC}\``]],
    [
      'the count after a label',
      [
        OVERVIEW,
        `**Was:** ${CLASSIC}`,
        '**No** Comments generated: 0',
        '**Comments generated:** 0 of 3',
      ],
    ],
    ['a newer marker beside the known one', [V2, '<!-- ccr-overview-v3 -->', NONE]],
  ])('%s', async (_, parts) => {
    expect(await resultFor(...parts)).toBe('UNREAD format=layout');
  });
});

test.each([
  ['no heading', [V2, '<!-- other -->', NONE], 'CLEAN'],
  ['a green heading of other words', [V2, '### 🟢 Looks good', NONE], 'CLEAN'],
  ['an approving heading with no icon', [V2, '### Ready to approve', NONE], 'CLEAN'],
  ['an approving heading with a red icon', [V2, '### 🔴 Approved', NONE], 'RISK'],
  ['a heading that does not approve', [V2, '### Not ready to approve', NONE], 'RISK'],
  ['a heading of another colour', [V2, '### 🟠 Take care', NONE], 'RISK'],
  ['a green heading that counts', [V2, NONE, '### 🟢 Optional ideas (2)'], 'UNREAD format=section'],
  [
    'an approving heading that goes on',
    [V2, '### Approved with bugs', NONE],
    'UNREAD format=section',
  ],
  [
    'a heading that ends in approval',
    [V2, '### Ready but not approved', NONE],
    'UNREAD format=section',
  ],
  ['a green fold', [V2, NONE, fold('🟢 Approved')], 'UNREAD format=section'],
  ['a heading with green in it', [V2, NONE, '### Not 🟢'], 'UNREAD format=section'],
  ['two counts', [V2, NONE, '**Findings:** 12'], 'MISCOUNT claimed=12 counted=0'],
  ['two classic counts', [CLASSIC, '**Comments generated:** 2'], 'MISCOUNT claimed=2 counted=0'],
  ['a count in bold', [V2, '**12 open findings** ⚠️'], 'MISCOUNT claimed=12 counted=0'],
  ['a count only in a title', [V2, fold('Open (2)')], 'MISCOUNT claimed=2 counted=0'],
  [
    'more links than it counts',
    [V2, NONE, fold('Open', '- [a](#discussion_r1)')],
    'MISCOUNT claimed=1 counted=0',
  ],
  ['many unread files', [CLASSIC.replace('1 out of 1', '10 out of 25')], 'NITPICKS count=15'],
  [
    'a new heading beside the classic description',
    [OVERVIEW, CLASSIC, '### Doubts'],
    'UNREAD format=section',
  ],
  [
    'a new fold in the description',
    [V2, NONE, description(fold('Doubts'))],
    'UNREAD format=section',
  ],
  [
    'a counted heading in the description',
    [V2, NONE, description('### Doubts (2)')],
    'UNREAD format=section',
  ],
  ['a finding above every heading', [CLASSIC, '- Critical issue: It leaks.'], 'NITPICKS count=1'],
  [
    'a previously missed fold inside the suppressed ones',
    [
      CLASSIC,
      fold(
        'Suppressed comments (2)',
        fold('Previously missed (2)', '**a.ts:1**\n* A\n\n**a.ts:2**\n* B'),
      ),
    ],
    'NITPICKS count=2',
  ],
  [
    'previously missed findings under a heading',
    [CLASSIC, '### Previously missed (2)'],
    'NITPICKS count=2',
  ],
  [
    'a warning under its heading',
    [V2, GREEN, NONE, '> [!WARNING]\n> Half was read.'],
    'UNREAD format=section',
  ],
  ['a warning that breaks off', [V2, GREEN, NONE, '> [!WARNING]'], 'UNREAD format=section'],
  [
    'a warning right after a tip',
    [V2, NONE, '> [!TIP]\n> Try this.', '> [!NOTE]\n> Half was read.'],
    'UNREAD format=section',
  ],
  ['a quote above its heading', ['> Half was read.', V2, GREEN, NONE], 'UNREAD format=section'],
  ['a tip', ['> [!TIP]\n> Copilot does not mind questions.', V2, GREEN, NONE], 'CLEAN'],
  [
    'a degraded run, noted under its heading',
    [OVERVIEW, '> [!NOTE]\n> Sorry.\n> Copilot was unable to run its tools.', CLASSIC],
    'RISK',
  ],
  [
    'a degraded run, noted in plain text',
    ["Copilot couldn't run its tools.", OVERVIEW, CLASSIC],
    'RISK',
  ],
])('a review with %s', async (_, parts, expected) => {
  expect(await resultFor(...parts)).toBe(expected);
});

test.each([
  'Copilot was unable to review this pull request.',
  '> Copilot was unable to review this pull request.',
  'Handles the alert\n\n[!NOTE]',
  '- Fixes a Critical issue: the leak',
  '- Minor cleanups',
  'Critical issue: the leak is fixed (Moderate, 2 votes)',
  '- `Critical issue:` is now parsed, as is `(Moderate, 2 votes)`',
  '- Adds a poll (2 votes)',
  'src/cart.ts:14',
  '`Suppressed comments (3)`',
])('%j in the description is prose about the change', async (text) => {
  expect(await resultFor(OVERVIEW, text, CLASSIC)).toBe('CLEAN');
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
])('%j is %s', async (body, expected) => {
  expect(await resultFor(body)).toBe(expected);
});

test('findings stand in a layout that states no count', async () => {
  const body = fold('Suppressed comments (1)', '**src/cart.ts:4**');
  expect(await notesOf('copilot', 'review', body)).toMatchObject([{ finding: 'src/cart.ts:4' }]);
});

test('a folded finding with no place keeps all its text', async () => {
  const body = fold('Previously missed (2)', fold('It leaks', 'Close it.'), fold('It races'));
  expect(await notesOf('copilot', 'review', body)).toMatchObject([
    { finding: 'It leaks', quote: 'Close it.' },
    { finding: 'It races' },
  ]);
});

test('only its own fold settles threads', async () => {
  const scene = await stage('copilot');
  const list = '### Resolved since last review\n- [a](#discussion_r1)';
  const posted = scene.post('review', [V2, NONE, description(list), list].join('\n\n'));
  expect((await readingOf(scene, posted))[0]).not.toHaveProperty('settledThreads');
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
])('a column headed %j with the cell %j is %s', async (heading, cell, result) => {
  const table = `| File | Summary | ${heading} |\n| - | - | - |\n| a.ts | Adds tax. | ${cell} |`;
  expect(await resultFor(V2, GREEN, NONE, description(table))).toBe(result);
});
