import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { deduplicateFindings, mergeRepeats } from '../../src/tools/review/rules/duplicates.js';
import { selectFindings } from '../../src/tools/review/rules/selection.js';
import { finding, findings } from './support/samples.js';

describe('deduplication and selection', () => {
  const here = { file: 'a.js', line: 10 };
  const unchecked = (name) => ({
    description: `The result of \`${name}\` in src/${name}.js:4 is never checked for an error`,
  });

  test('layer 1 keeps the most confident, at the strongest severity', () => {
    const same = { ...here, description: 'x'.repeat(50) };
    const merged = deduplicateFindings([
      finding({ ...same, severity: 'critical' }),
      finding({ ...same, id: 'sure', severity: 'low', adjusted_confidence: 99 }),
    ]);
    expect(merged).toMatchObject([{ id: 'sure', severity: 'critical', dedup_layer_applied: 1 }]);
  });

  const overrun = { ...here, description: 'The loop reads one item past the end of the list.' };
  const reworded = { ...here, description: 'This loop reads past the last item of the list.' };

  test('layer 2 joins two reports of one defect within 5 lines, and the more severe wins', () => {
    const worst = finding({ ...reworded, line: 15, severity: 'critical', adjusted_confidence: 60 });
    expect(deduplicateFindings([finding(overrun), worst])).toMatchObject([
      { id: worst.id, dedup_layer_applied: 2, also_affects: [] },
    ]);
  });

  test.each([
    ['6 lines away', { ...reworded, line: 16 }],
    ['of another category', { ...reworded, category: 'SEC' }],
    [
      'another bug on the next line',
      { line: 11, description: 'The price of the item is a string.' },
    ],
    ['another bug on the same line', { description: 'The list may be null at the end of a sale.' }],
  ])('layer 2 keeps a finding that is %s', (_, other) => {
    expect(deduplicateFindings([finding(overrun), finding({ ...here, ...other })])).toHaveLength(2);
  });

  test('the same mistake in other code nearby keeps its place', () => {
    const next = finding({ ...overrun, line: 11, evidence: 'for (j = 0; j <= n; j++)' });
    expect(deduplicateFindings([finding(overrun), next])).toMatchObject([
      { line: 10, also_affects: [{ line: 11 }] },
    ]);
  });

  test('layer 3 ignores paths, lines and code, and keeps the other places', () => {
    const [first, second] = [finding(unchecked('open')), finding(unchecked('close'))];
    expect(deduplicateFindings([first, second])).toMatchObject([
      { dedup_layer_applied: 3, also_affects: [{ file: second.file, line: 3 }] },
    ]);
  });

  test('findings that the verifier calls repeats of each other leave one', () => {
    const [a, b, elsewhere] = [finding(here), finding({ ...here, category: 'SEC' }), finding()];
    const repeats = new Map([
      [a.id, b.id],
      [b.id, a.id],
      [elsewhere.id, b.id],
    ]);
    expect(mergeRepeats([a, b, elsewhere], repeats).map(({ id }) => id)).toEqual([
      b.id,
      elsewhere.id,
    ]);
  });

  test('no merge loses the worst severity', () => {
    const one = fc.record({
      file: fc.constantFrom('a', 'b'),
      line: fc.integer({ min: 1, max: 20 }),
      severity: fc.constantFrom('nit', 'medium', 'critical'),
      adjusted_confidence: fc.integer({ min: 60, max: 100 }),
      description: fc.constantFrom('the lock is never released', 'the sum can overflow'),
    });
    const isCritical = ({ severity }) => severity === 'critical';
    const keepsWorst = (all) =>
      deduplicateFindings(all.map(finding)).some(isCritical) === all.some(isCritical);
    expect(fc.check(fc.property(fc.array(one), keepsWorst), { seed: 1 }).failed).toBe(false);
  });

  test.each([
    [3, { batched: false, adjusted_confidence: 86 }],
    [4, { batched: true, adjusted_confidence: 85, severity: 'high', batch_files: { length: 4 } }],
  ])('one violation in %i files', (count, expected) => {
    const instances = findings(count).map((one, index) => ({
      ...one,
      ...unchecked(`call${index}`),
      severity: index === 2 ? 'high' : 'low',
      adjusted_confidence: 82 + 2 * index,
    }));
    expect(selectFindings(deduplicateFindings(instances), instances, []).shown).toMatchObject([
      expected,
    ]);
  });

  test.each([
    [13, 0],
    [14, 1],
  ])('an existing comment on line %i leaves %i to post', (line, count) => {
    const found = finding(here);
    const { shown, alreadyRaised } = selectFindings(
      [found],
      [],
      [{ path: 'a.js', line, body: found.description, url: 'there' }],
    );
    expect(shown.length).toEqual(count);
    expect(alreadyRaised.length).toEqual(1 - count);
  });

  test('the budget cuts nits first, then by confidence, and never what blocks', () => {
    const unsure = finding({ severity: 'medium', adjusted_confidence: 80 });
    const [nit, low] = [finding({ severity: 'nit' }), finding({ severity: 'low' })];
    expect(
      selectFindings([nit, unsure, low, ...findings(10, { severity: 'medium' })], [], []).cut,
    ).toEqual([unsure, low, nit]);
    expect(selectFindings([low, ...findings(12)], [], [])).toMatchObject({
      shown: { length: 12 },
      cut: [low],
    });
  });
});
