import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBody } from '../../src/core/markup/parse.js';
import { listLines } from '../../src/core/markup/walk.js';
import { buildJsonReport } from '../../src/core/report/json.js';
import { renderLog } from '../../src/core/report/log.js';
import { buildPublication } from '../../src/core/report/publication.js';
import { renderSummary } from '../../src/core/report/summary.js';
import { toCodeBlock, toCodeSpan, escapeMarkdown } from '../../src/core/report/escape.js';
import { coderabbit } from '../support/bodies.js';
import { CODERABBIT, COPILOT, pullRequest } from '../support/snapshots.js';
import { EXAMPLES } from './examples.js';

const expectInOrder = (text: string, parts: string[]) =>
  expect(
    parts
      .toSorted((a, b) => text.indexOf(a) - text.indexOf(b))
      .filter((part) => text.includes(part)),
  ).toEqual(parts);

describe('the summary', () => {
  test('gives the verdict, the next action, the findings, the proof and then what is cleared', () => {
    expectInOrder(renderSummary(EXAMPLES.threads()), [
      '2 to do: 1 open thread and 1 finding with no thread',
      '**Next:**',
      '🟠 High',
      '`src/cart.ts:42`',
      '> applyCoupon never',
      'Finished 632d4c7',
      '<details>',
      'Name the tax rate',
    ]);
  });

  test('offers a line to paste for a finding with no thread, even while threads name the verdict', () => {
    const outcome = EXAMPLES.threads();
    expect(renderSummary(outcome)).toContain(`/interlock dismiss ${outcome.findings[1].id} REASON`);
  });

  test("keeps who decided, when, why, and that it was the author's own decision", () => {
    const text = renderSummary(EXAMPLES.clean());
    expect(text).toContain(
      'Dismissed by maintainer on 2026-03-02: The payment service checks expiry.',
    );
    expect(text).toContain('Answered by author (the author)');
  });

  test('says whose word counts', () => {
    const text = renderSummary(pullRequest().judge({ deciders: 'admins, lead' }));
    expect(text).toContain("count from the repository's admins and lead.");
  });

  test('asks for answers, and offers no dismissal, where only open threads hold', () => {
    const text = renderSummary(EXAMPLES.widespread());
    expect(text).toContain('**Next:** Reply in each thread');
    expect(text).not.toContain('/interlock dismiss');
  });

  test('says why a command was not accepted', () => {
    expect(renderSummary(EXAMPLES.hidden())).toContain('outsider is not a decider');
  });

  test('names the setting that let a finding through', () => {
    const pull = pullRequest();
    pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [{}] }));
    expect(renderSummary(pull.judge({ 'block-on': 'low' }))).toContain(
      'Let through by the setting block-on',
    );
  });

  test('shows an unknown layout in full', () => {
    expect(renderSummary(EXAMPLES.unread())).toContain(
      '<!-- ccr-overview-v3 -->\n\n  ### Review complete\n\n  The cart is emptied twice.',
    );
  });

  test('folds one complaint in many files into a row that keeps every id', () => {
    const outcome = EXAMPLES.widespread();
    const text = renderSummary(outcome);
    expect(text.match(/Round the total/g)).toHaveLength(1);
    expect(outcome.findings.filter(({ id }) => text.includes(id))).toHaveLength(5);
  });

  test('is cut by bytes, says so, and leaves the JSON report whole', () => {
    const pull = pullRequest();
    pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 900 }));
    for (let index = 0; index < 900; index++) {
      const thread = pull.thread(
        CODERABBIT,
        coderabbit.inline({ title: `合計 ${index} 🧾`.repeat(30) }),
        { path: `src/${index}.ts` },
      );
      if (index % 2) pull.answer(thread);
    }
    const outcome = pull.judge();
    expect(Buffer.byteLength(renderSummary(outcome))).toBeLessThanOrEqual(65_535);
    expect(renderSummary(outcome).match(/\d+ more left out for length/g)).toHaveLength(2);
    expect(buildJsonReport(outcome).findings).toHaveLength(900);
  });

  test.each(['語', 'a\n', '`', '@a'])(
    'fits a huge unknown body of %j, and still shows its id',
    (unit) => {
      const pull = pullRequest();
      pull.review(COPILOT, `Unheard of ${unit.repeat(65_000 / unit.length)}`);
      const outcome = pull.judge({ reviewers: 'copilot' });
      expect(Buffer.byteLength(renderSummary(outcome))).toBeLessThanOrEqual(65_535);
      expect(renderSummary(outcome)).toContain(`Copilot · \`${outcome.findings[0].id}\``);
    },
  );
});

describe('what is published', () => {
  test('a finding with no thread is an annotation on its lines', () => {
    expect(buildPublication(EXAMPLES.threads()).annotations).toMatchObject([
      {
        path: 'src/coupon.ts',
        start_line: 18,
        end_line: 18,
        title: 'Reject a coupon that has expired',
      },
    ]);
  });

  test.each([
    ['threads', 'failure'],
    ['pending', 'pending'],
    ['quota', 'failure'],
    ['unread', 'failure'],
    ['clean', 'success'],
  ])('%s is %s, with a description that a status accepts', (name, state) => {
    expect(buildPublication(EXAMPLES[name]())).toMatchObject({
      state,
      description: expect.stringMatching(/^[ -~]{1,140}$/),
    });
  });

  test('the JSON report has the fields that programs rely on', () => {
    const report = buildJsonReport(EXAMPLES.threads());
    expect(report).toMatchObject({
      version: 1,
      verdict: 'SUGGESTIONS',
      result: 'RESULT=SUGGESTIONS count=1',
      head: expect.stringMatching(/^632d4c7/),
      next: expect.stringContaining('Reply'),
    });
    expect(report.findings[0]).toMatchObject({
      id: 'f-4f714f27',
      reviewer: 'coderabbit',
      kind: 'thread',
      severity: 'high',
      path: 'src/cart.ts',
      line: 42,
      title: 'Round the total to whole cents',
      url: expect.stringContaining('discussion_r'),
      state: 'open',
    });
  });
});

describe("a reviewer's text stays text", () => {
  const pieces = [
    '@bot',
    '<img src=x>',
    '![a](b)',
    '[a](b)',
    '`',
    '```',
    '\\',
    '\n',
    '\r',
    '\n\n',
    '|',
    '**',
    '<!--',
    '</details>',
    '::error::',
    '##[error]',
    '/interlock dismiss',
    'https://a.example',
    '&lt;',
    '~~~',
    ' ',
    'word',
    '\u001b[2J',
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 })
    .map((parts) => `a${parts.join('')}z`);
  const settings = { seed: 7, numRuns: 150 };

  test.each([escapeMarkdown, toCodeSpan, toCodeBlock])(
    '%p makes no link, image, mention, command or section',
    (escape) => {
      fc.assert(
        fc.property(hostile, (text) => {
          const { root, damage } = parseBody(escape(text));
          expect(damage).toBeNull();
          expect(root.children.map(({ kind }) => kind)).toEqual(['line']);
          expect(
            listLines(root)[0].spans.filter(({ href, image, bold }) => href || image || bold),
          ).toEqual([]);
          expect(escape(text)).not.toMatch(/@bot|\/interlock/);
        }),
        settings,
      );
    },
  );

  test('no line of the log is a workflow command or an escape sequence', () => {
    const outcome = EXAMPLES.threads();
    fc.assert(
      fc.property(hostile, (title) => {
        const log = renderLog({
          ...outcome,
          findings: [{ ...outcome.findings[0], title, path: title }],
        }).join('\n');
        expect(log).not.toMatch(/^\s*::|##\[|\r/m);
        expect(log).not.toContain('\u001b');
      }),
      settings,
    );
  });
});
