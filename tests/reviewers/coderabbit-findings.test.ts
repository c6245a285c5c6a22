import { describe, expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { fold, joinParagraphs } from './support/markdown.js';
import { findReviewer, readNotes } from './support/read.js';

const coderabbit = findReviewer('coderabbit');
const F = '```';
const SIGNATURE = '<!-- This is an auto-generated comment by CodeRabbit -->';
const ADDRESSED = '✅ Addressed in commit 1234567';
const SECURITY = '_Security_ | _🟠 Major_\n\n<!-- cr-reachability -->';
const REACHABILITY = '**Reachability:** External  \n**CWE:** [CWE-1](https://example.com)';

function readNitpicks(count, ...files) {
  return readNotes(
    'finding',
    'coderabbit',
    'review',
    fold(`Nitpick comments (${count})`, ...files),
  );
}

function readNitpick(text) {
  return readNitpicks(1, fold('src/cart.ts (1)', `\`4-6\`: ${text}`))[0];
}

describe('a title is read whole, and the id keeps the one that release 1 read', () => {
  test.each([
    ['**`total` is unused.**', 'total is unused.', 'is unused.'],
    ['`total` is never read, **at all**', 'total is never read, at all', 'at all'],
    ['**`total`**', 'total', undefined],
    ['**Drop `total`.**', 'Drop total.', undefined],
    [
      `${SECURITY}\n\n**Data Exposure**\n\n${REACHABILITY}\n\n**Hide it.**`,
      'Hide it.',
      'Data Exposure',
    ],
    [
      `${SECURITY}\n\n${REACHABILITY}\n\n[View](https://example.com)\n\n**Hide it.** Now.`,
      'Hide it.',
      'Reachability:',
    ],
    [`${SECURITY}\n\n**Hide it.**\n\n${REACHABILITY}\n\nIt leaks.`, 'Hide it.', undefined],
    ['_Refactor suggestion_\n\n_Potential issue_\n\n**Split it.**', 'Split it.', 'Potential issue'],
    ['_Potential issue_\n\n_It leaks._\n\nClose it.', 'It leaks.', undefined],
  ])('%j', (text, title, formerTitle) => {
    const finding = readNitpick(text);
    expect([finding.title, finding.release1?.title]).toEqual([title, formerTitle]);
  });
});

test.each([
  ['_🧹 Nitpick (assertive)_', 'nit'],
  ['_🧹 Nitpick (assertive)_\n\n_🛠️ Refactor suggestion_', 'nit'],
  ['_🧹 Nitpick (assertive)_\n\n_⚠️ Potential issue_', null],
  ['_🧹 Nitpick (assertive)_\n\n_⚠️ Potential issue_ | _🟠 Major_', 'high'],
])('a thread that opens with %j has the severity %s', (fields, severity) => {
  const thread = parseBody(`${fields}\n\n**Split it.**`);
  expect(coderabbit.readThread(thread)).toEqual({ title: 'Split it.', severity });
});

test("a finding's whole text has its folded fix, and neither the prompt nor the next finding", () => {
  const first = [
    '`4`: **Close it.**',
    fold('Fix', 'Use finally.'),
    fold('Prompt for AI Agents', 'Do it.'),
  ];
  const findings = readNitpicks(2, fold('src/cart.ts (2)', ...first, '`9`: **Name it.**'));
  expect(findings.map(({ body }) => body)).toEqual([
    '4: Close it.\nFix\nUse finally.',
    '9: Name it.',
  ]);
});

test('a fold may name the file at the end of its title', () => {
  const [finding] = readNitpicks(
    1,
    fold('Close it · <code>src/cart.ts:4-6</code>', '`4-6`: **Close it.**'),
  );
  expect(finding).toMatchObject({
    path: 'src/cart.ts',
    release1: { title: 'Close it.', path: null },
  });
});

test('the findings after a fence inside a fence are named, and keep the ids that covered them', () => {
  const fix = fold('Fix', [`${F}diff`, `+${F}text`, ` ${F}`, F].join('\n'));
  const findings = readNitpicks(
    3,
    fold('README.md (1)', '`1`: **Name the language.**', fix),
    fold('src/cart.ts (2)', '`4`: **Close it.**', `${F}\nclose();\n${F}`, '`9`: **Name it.**'),
  );
  expect(findings.map(({ title, path }) => `${path}: ${title}`)).toEqual([
    'README.md: Name the language.',
    'src/cart.ts: Close it.',
    'src/cart.ts: Name it.',
  ]);
  expect(findings[0].release1).toBeUndefined();
  expect(findings[1].release1).toMatchObject({
    title: expect.stringContaining('unnamed item'),
    isShared: true,
  });
});

test.each([
  ['in the finding', 'finding', [SIGNATURE, ADDRESSED], true],
  ['in a reply', 'reply', [ADDRESSED], false],
  ['after a fence left open', 'finding', [`${F}diff`, SIGNATURE, ADDRESSED], true],
  ['before the signature, after a fence left open', 'finding', [F, ADDRESSED, SIGNATURE], true],
  ['after a fold left open', 'finding', ['<details><summary>Fix</summary>', ADDRESSED], true],
  ['in a reply with a fence left open', 'reply', [F, SIGNATURE, ADDRESSED], false],
  ['in code that was cut off', 'finding', [F, ADDRESSED], false],
  ['in the midst of open code', 'finding', [F, ADDRESSED, 'more();', SIGNATURE], false],
  ['in closed code', 'finding', [F, SIGNATURE, ADDRESSED, F], false],
])('the "Addressed" note %s', (_, place, parts, settles) => {
  const comment = parseBody(joinParagraphs('**Close it.**', ...parts));
  expect(coderabbit.settlesThread(comment, place)).toBe(settles);
});

test.each([
  ['Files skipped from review as they are similar to previous changes', 'similar-or-trivial'],
  ['Files skipped from review due to trivial changes', 'similar-or-trivial'],
  ['Files not fully reviewed because they exceed a per-file size limit', 'too-large'],
  ['Files not reviewed due to moderation or processing errors', undefined],
])('%s: %s', (title, skipReason) => {
  const [file] = readNotes('unread-file', 'coderabbit', 'review', fold(`${title} (1)`, '* a.ts'));
  expect(file.skipReason).toBe(skipReason);
});

test.each([
  ['⚠️ Warning', true],
  ['❓ Inconclusive', true],
  ['![Warning](https://example.com/a.svg)', true],
  ['❌ Error', false],
  ['![Error](https://example.com/a.svg)', false],
])('whether the pre-merge result %s only warns', (status, isWarning) => {
  const body = fold('Failed checks (2)', `| Name | Status |\n| - | - |\n| Title | ${status} |`);
  const [named, counted] = readNotes('premerge', 'coderabbit', 'review', body);
  expect([named.isWarning, counted.isWarning]).toEqual([isWarning, undefined]);
});
