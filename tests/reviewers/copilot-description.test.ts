import { describe, expect, test } from '@jest/globals';
import { readFixtureFile } from './support/fixtures.js';
import { fold, joinParagraphs } from './support/markdown.js';
import { openPullRequest } from './support/pull-request.js';
import { readNotes, readPost } from './support/read.js';

const OPENING = '<!-- ccr-overview-v2 -->\n\n**Findings:** None';

function review(text, ...rest) {
  return joinParagraphs(OPENING, fold('What changed in this PR', text), ...rest);
}

function table(cell, heading = 'Summary') {
  return `| File | ${heading} |\n| - | - |\n| \`a.ts\` | ${cell} |`;
}

function readFindings(body, threads = []) {
  return readNotes('finding', 'copilot', 'review', body, { threads });
}

function listClauses(body, threads = []) {
  return readFindings(body, threads).map(({ severity, title }) => `${severity}: ${title}`);
}

test.each([
  ['Critical issue: it leaks.', ['critical: it leaks.']],
  ['- Adds tax. **Minor:** it rounds.', ['medium: it rounds.']],
  [
    '- It leaks. *(Moderate, 1 vote)* It races. *(Nit, 2 votes)*',
    ['medium: It leaks.', 'nit: It races.'],
  ],
  ['- It leaks — High (2 votes).', ['high: It leaks']],
  ['- Nit: it leaks (Critical, 2 votes)', ['critical: it leaks']],
  ['- Nit: rename it. It leaks (Critical, 2 votes)', ['nit: rename it.', 'critical: It leaks']],
  ['**Critical issues:**', ['critical: Critical issues:']],
  [
    table('Adds tax. Moderate (1 vote each): it leaks, and races.'),
    ['medium: it leaks, and races.'],
  ],
  [
    table('Nit (1 vote): rename it; Critical (2 votes): it leaks.'),
    ['nit: rename it', 'critical: it leaks.'],
  ],
  [table('Adds tax<br>Critical: `rate` leaks.'), ['critical: rate leaks.']],
  [table('Adds tax. It leaks (Low, 1 vote).'), ['low: It leaks']],
  [table('It leaks. Nit (1 vote): rename it.', 'Findings'), ['null: It leaks.', 'nit: rename it.']],
  [table('Parses `Critical (2 votes):` and the label critical: true.'), []],
  ['- `level` high: shows red.', []],
])('the clauses of %j', (text, clauses) => {
  expect(listClauses(review(text))).toEqual(clauses);
});

test.each([
  [table('Adds tax. Nit (1 vote): rename it.'), [{ title: 'Adds tax.  rename it.', path: 'a.ts' }]],
  [table('Critical: it leaks.', 'Findings'), [{ title: 'Critical: it leaks.', path: 'a.ts' }]],
  [table('Nit (1 vote each): rename it.'), [undefined]],
  ['- Critical issue: it leaks.', [undefined]],
  [
    table('Nit (1 vote): a; Low (1 vote): b'),
    Array(2).fill({ title: 'a; Low (1 vote): b', path: 'a.ts', isShared: true }),
  ],
])('what release 1 read in %j', (text, readings) => {
  expect(readFindings(review(text)).map(({ release1 }) => release1)).toEqual(readings);
});

describe('an echo', () => {
  const CLAUSE = 'Critical (2 votes): the handle leaks after errors.';
  const thread = (body, path = 'a.ts') => ({ id: '7', path, body });

  test.each([
    ['half of its words', table(CLAUSE), thread('This HANDLE leaks.'), 0],
    ['fewer than half', table(CLAUSE), thread('Name the handle.'), 1],
    ['another file', table(CLAUSE), thread('The handle leaks after errors.', 'b.ts'), 1],
    ['any file, for a bullet', `- ${CLAUSE}`, thread('The handle leaks.', 'b.ts'), 0],
    ['only short words', table('Nit (1 vote): it is odd.'), thread('It is odd.'), 1],
  ])('of a thread with %s', (_, text, original, count) => {
    expect(readFindings(review(text), [original])).toHaveLength(count);
  });

  test('is matched with the threads of its own review, as Copilot wrote them', () => {
    const pr = openPullRequest('copilot');
    const original = pr.thread(pr.reviewerAccount, 'The handle leaks.', { path: 'a.ts' });
    pr.answer(original);
    const { id } = pr.post('review', review(table(CLAUSE)));
    expect(pr.result()).toBe('NITPICKS count=1');
    original.comments[0].reviewId = id;
    expect(pr.result()).toBe('CLEAN');
  });

  test('of a listed finding counts once, and gives it no severity', () => {
    const listed = fold('Suppressed comments (1)', '**a.ts:4**', '* The handle leaks.');
    expect(listClauses(review(table(CLAUSE), listed))).toEqual(['null: The handle leaks.']);
  });

  test('that is more severe raises its original', () => {
    const badge = '<img alt="Low severity">';
    const missed = fold('Previously missed (1)', fold(`${badge} The handle leaks`, '`a.ts:4`'));
    expect(listClauses(review(table(CLAUSE), missed))).toEqual(['critical: The handle leaks']);

    const body = review(table(CLAUSE), fold('Open (1)', `- ${badge} [Close it](#discussion_r7)`));
    const [statement] = readPost('copilot', 'review', body, {
      threads: [thread('The handle leaks.')],
    });
    expect(statement.threadSeverities).toEqual({ 7: 'critical' });
  });
});

test("the badge beside a link to a thread is that thread's severity", () => {
  const items = ['- <img alt="Medium severity"> [a](#discussion_r1)', '- [b](#discussion_r2)'];
  const resolved = fold(
    'Resolved since last review (1)',
    '- <img alt="Low severity"> [c](#discussion_r3)',
  );
  const [statement] = readPost(
    'copilot',
    'review',
    joinParagraphs(OPENING, fold('Open (2)', ...items), resolved),
  );
  expect(statement.threadSeverities).toEqual({ 1: 'medium', 3: 'low' });
});

test.each([
  ['review-v2c-closer-look.md', true],
  ['review-v2c-open.md', false],
])("whether the assessment in %s only asks for a person's look", (file, asksForPerson) => {
  const assessments = readNotes('risk', 'copilot', 'review', readFixtureFile('copilot', file));
  expect(assessments).toMatchObject([{ asksForPerson }]);
});

test.each([
  { clauses: 20, severities: Array(20).fill('nit') },
  { clauses: 21, severities: [null] },
])('a line of $clauses rated clauses loses none of them', ({ clauses, severities }) => {
  const rated = Array.from(
    { length: clauses },
    (_, index) => `Name ${index} misleads. *(Nit, 1 vote)*`,
  );
  const findings = readFindings(review(`- ${rated.join(' ')}`));
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
  expect(findings.at(-1).quote).toContain(`Name ${clauses - 1} misleads.`);
});
