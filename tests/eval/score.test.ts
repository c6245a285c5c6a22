import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { parseReview } from '../../src/tools/eval/files/results.js';
import { computeMcNemarP, computeWilsonInterval } from '../../src/tools/eval/statistics.js';
import {
  cleanCase,
  writeJsonLines,
  score,
  scoreAsJson,
  scoreFiles,
  formatJsonLines,
  positiveCase,
  makeFolder,
  write,
} from './support.js';

const HIT = { path: 'src/cart.ts', line: 45, severity: 'high' };
const withBlockingFinding = (id, more = {}) => ({ id, findings: [HIT], ...more });
const withNoFinding = (id, more = {}) => ({ id, findings: [], ...more });

describe('eval score', () => {
  test.each([
    [{ line: 35 }, 1, 1],
    [{ line: 34 }, 0, 1],
    [{ line: 57 }, 1, 1],
    [{ line: 58 }, 0, 1],
    [{ line: '45' }, 1, 1],
    [{ line: null }, 0, 1],
    [{ path: '.\\src\\cart.ts' }, 1, 1],
    [{ path: 'lib/src/cart.ts' }, 0, 1],
    [{ severity: 'HIGH' }, 1, 1],
    [{ severity: 'Critical' }, 1, 1],
    [{ severity: 'p0' }, 1, 1],
    [{ severity: 'P1' }, 1, 1],
    [{ severity: 'Important' }, 1, 1],
    [{ severity: 'SECURITY' }, 1, 1],
    [{ severity: 'medium' }, 0, 0],
    [{ severity: 'P2' }, 0, 0],
    [{ severity: 'major' }, 0, 0],
    [{ severity: 'nit' }, 0, 0],
    [{ severity: null }, 0, 0],
  ])('a finding with %j: recall %d, false alarms %d', async (change, recall, alarms) => {
    const findings = [{ ...HIT, ...change }];
    expect(
      await scoreAsJson(
        [positiveCase('p'), cleanCase('c')],
        [
          { id: 'p', findings },
          { id: 'c', findings },
        ],
      ),
    ).toMatchObject({ recall, clean_false_alarm_rate: alarms });
  });

  test('failed, absent and unconfirmed cases stand apart', async () => {
    const cases = [
      ...['hit', 'miss', 'broke'].map((id) => positiveCase(id)),
      positiveCase('guess', { confirmed_by: undefined }),
      ...['alarm', 'absent', 'listless', 'errored', 'moved'].map((id) => cleanCase(id)),
    ];
    const results = [
      ...['hit', 'guess', 'alarm', 'stranger'].map((id) => withBlockingFinding(id)),
      { id: 'miss', findings: [{ ...HIT, severity: 'Major' }] },
      { id: 'broke', error: 'timed out' },
      { id: 'listless' },
      withNoFinding('errored', { error: 'no key' }),
      withNoFinding('moved', { head: 'c'.repeat(40) }),
    ];
    expect(await scoreAsJson(cases, results)).toMatchObject({
      version: 1,
      recall: 0.5,
      clean_false_alarm_rate: 1,
      worst_case: { recall: 1 / 3, clean_false_alarm_rate: 1 },
      misses: [{ id: 'miss', reason: 'found at line 45, but as Major, which does not block' }],
      false_alarms: [{ id: 'alarm' }],
      failed: ['broke', 'listless', 'errored', 'moved'].map((id) => ({ id })),
      missing: [{ id: 'absent' }],
      unconfirmed: ['guess'],
      unmatched_results: ['stranger'],
      unknown_severities: ['major'],
    });
    expect((await score(cases, results)).stdout).toMatch(
      /Recall +50% +\(1 of 2 bugs caught; 95% interval 9.5% to 90.5%\)[^]*Misses \(1\)[^]*False alarms \(1\)[^]*Failed \(4\)[^]*No result \(1\)/,
    );
  });

  test('no result at all is no rate, not a perfect one', async () => {
    expect(await scoreAsJson([positiveCase('p'), cleanCase('c')], [])).toMatchObject({
      recall: null,
      clean_false_alarm_rate: null,
    });
  });

  test.each([
    [
      'a bug more',
      [withBlockingFinding('p1'), withBlockingFinding('p2'), withNoFinding('c')],
      0,
      'Better than',
    ],
    [
      'the same',
      [withBlockingFinding('p1'), withNoFinding('p2'), withNoFinding('c')],
      1,
      'recall did not rise',
    ],
    [
      'one for another',
      [withNoFinding('p1'), withBlockingFinding('p2'), withNoFinding('c')],
      1,
      'recall did not rise',
    ],
    [
      'a bug fewer',
      [withNoFinding('p1'), withNoFinding('p2'), withNoFinding('c')],
      1,
      'recall fell',
    ],
    [
      'a false alarm',
      [withBlockingFinding('p1'), withBlockingFinding('p2'), withBlockingFinding('c')],
      1,
      '1 more false alarm',
    ],
    [
      'more rounds',
      [withBlockingFinding('p1'), withBlockingFinding('p2'), withNoFinding('c', { rounds: 3 })],
      1,
      '2 more rounds',
    ],
    [
      'a dodged miss',
      [withBlockingFinding('p1'), { id: 'p2', error: 'x' }, withNoFinding('c')],
      1,
      'no result for 1',
    ],
    [
      'a dodged clean case',
      [withBlockingFinding('p1'), withBlockingFinding('p2')],
      1,
      'no result for 1',
    ],
  ])('against a baseline: %s', async (_, results, code, said) => {
    const baseline = writeJsonLines('old.jsonl', [
      withBlockingFinding('p1'),
      withNoFinding('p2'),
      withNoFinding('c', { rounds: 1 }),
    ]);
    expect(
      await score(
        [positiveCase('p1'), positiveCase('p2'), cleanCase('c')],
        results,
        '--baseline',
        baseline,
      ),
    ).toMatchObject({ code, stdout: expect.stringContaining(said) });
  });

  test('a false alarm is new where the baseline has no result', async () => {
    const baseline = writeJsonLines('old.jsonl', [withNoFinding('p')]);
    const { code, stdout } = await score(
      [positiveCase('p'), cleanCase('c')],
      [withBlockingFinding('p'), withBlockingFinding('c')],
      '--baseline',
      baseline,
      '--json',
    );
    expect(code).toBe(1);
    expect(JSON.parse(stdout).comparison).toMatchObject({
      newly_caught: ['p'],
      new_false_alarms: ['c'],
    });
  });

  test("the page loads nothing, and the repository's text stays text", async () => {
    const hostile = `"><script>alert(1)</script><img src=x onerror='alert(1)'>`;
    const bug = { path: hostile, lines: [1, 1], description: hostile };
    const results = [
      withNoFinding('p'),
      { id: 'c', findings: [{ ...HIT, path: hostile, title: hostile }] },
    ];
    const [page, other] = [
      join(makeFolder(), 'page.html'),
      writeJsonLines('<b>.jsonl', [{ id: 'p', error: hostile }]),
    ];
    await score(
      [positiveCase('p', { intent: hostile, bug }), cleanCase('c')],
      results,
      '--results',
      other,
      '--html',
      page,
    );
    const document = parseDocument(readFileSync(page, 'utf8'));
    const elements = DomUtils.findAll(() => true, document.children);
    expect(elements.filter(({ name }) => /^(script|img|link)$/.test(name))).toEqual([]);
    expect(elements.flatMap(({ attribs }) => Object.keys(attribs)).join(' ')).not.toMatch(
      /\b(src|href|on\w+)\b/,
    );
    expect(elements.filter(({ name }) => name === 'circle')).toHaveLength(4);
    expect(DomUtils.textContent(document)).toContain(hostile);
    expect(DomUtils.textContent(document)).toContain('<b>');
  });
});

describe('files', () => {
  const tidy = formatJsonLines([positiveCase('p'), cleanCase('c')]);
  const scoreCasesText = (text) =>
    scoreFiles(
      write(join(makeFolder(), 'cases.jsonl'), text),
      writeJsonLines('results.jsonl', [withBlockingFinding('p'), withNoFinding('c')]),
      '--json',
    );

  test.each([
    ['a byte-order mark', `\ufeff${tidy}`],
    ['Windows line ends and empty lines', `\r\n${tidy.replaceAll('\n', '\r\n \r\n')}`],
    ['a kind in capitals, with a space', tidy.replace('"clean"', '"Clean "')],
    ['UTF-16', Buffer.from(`\ufeff${tidy}`, 'utf16le')],
  ])('%s changes nothing', async (_, text) => {
    expect(await scoreCasesText(text)).toEqual({ ...(await scoreCasesText(tidy)), code: 0 });
  });

  test.each([
    ['{"id": ', 'line 4 is not valid JSON'],
    ['[]', 'line 4: each line must be one JSON object'],
    [cleanCase('p'), 'line 4: the id p is also on line 1'],
    [cleanCase('x', { version: 2 }), 'line 4 has version 2'],
    [cleanCase('x', { kind: 'bug' }), 'line 4: kind: must be "positive" or "clean"'],
    [positiveCase('x', { bug: { path: 'a', lines: [9, 2] } }), 'line 4: bug.lines: the first line'],
  ])('the bad line %j is named', async (line, cause) => {
    const text = `${tidy}\n${typeof line === 'string' ? line : JSON.stringify(line)}`;
    expect(await scoreCasesText(text)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('a file under another key than "path" is refused, not scored as a miss', async () => {
    const results = [{ id: 'p', findings: [{ file: 'src/cart.ts', line: 45, severity: 'high' }] }];
    expect((await score([positiveCase('p')], results)).stderr).toContain(
      'line 1: findings.0: the file must be given as "path"',
    );
  });

  test('a page is never written over an input', async () => {
    const cases = writeJsonLines('cases.jsonl', [cleanCase('c')]);
    expect((await scoreFiles(cases, 'results.jsonl', '--html', cases)).stderr).toContain(
      'also an input',
    );
  });
});

describe('SARIF', () => {
  const rules = [
    { id: 'strict', defaultConfiguration: { level: 'error' } },
    { id: 'injection', properties: { 'security-severity': '9.8' } },
  ];
  const locations = [
    {
      physicalLocation: { artifactLocation: { uri: 'src/my%20cart.ts' }, region: { startLine: 7 } },
    },
  ];

  test.each([
    [{ level: 'error' }, ['high']],
    [{}, ['medium']],
    [{ ruleId: 'strict' }, ['high']],
    [{ ruleId: 'strict', level: 'note' }, ['low']],
    [{ ruleIndex: 1 }, ['critical']],
    [{ properties: { severity: 'P1' } }, ['P1']],
    [{ kind: 'pass' }, []],
    [{ suppressions: [{ kind: 'inSource' }] }, []],
  ])('%j is %j', (result, severities) => {
    const runs = [{ tool: { driver: { rules } }, results: [{ locations, ...result }] }];
    expect(parseReview({ runs }, 'log').findings).toMatchObject(
      severities.map((severity) => ({ path: 'src/my cart.ts', line: 7, severity })),
    );
  });

  test.each([[[]], [[{}]], [[{ results: [], invocations: [{ executionSuccessful: false }] }]]])(
    'the runs %j are a failure, not silence',
    (runs) =>
      expect(parseReview({ sarif: { runs } }, 'log')).toEqual({ error: expect.any(String) }),
  );
});

describe('statistics', () => {
  test('match textbook values', () => {
    expect(computeWilsonInterval(8, 10)).toEqual([
      expect.closeTo(0.4902, 4),
      expect.closeTo(0.9433, 4),
    ]);
    expect(computeWilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
    expect([computeMcNemarP(0, 0), computeMcNemarP(6, 0), computeMcNemarP(2, 8)]).toEqual([
      1,
      expect.closeTo(0.03125, 6),
      expect.closeTo(0.109375, 6),
    ]);
  });

  test('an interval holds its rate and stays within 0 and 1', () => {
    const property = fc.property(fc.nat(500), fc.nat(500), (hits, others) => {
      fc.pre(hits + others > 0);
      const [low, high] = computeWilsonInterval(hits, hits + others);
      const rate = hits / (hits + others);
      return 0 <= low && low <= rate && rate <= high && high <= 1;
    });
    fc.assert(property, { seed: 1 });
  });
});
