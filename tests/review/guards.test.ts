import { describe, expect, test } from '@jest/globals';
import { declaresCleanup, screenCandidate } from '../../src/tools/review/rules/guards.js';
import { applyVerification } from '../../src/tools/review/rules/verification.js';
import { VerificationsAnswer } from '../../src/tools/review/terms/answers.js';
import { assignIds } from '../../src/tools/review/terms/finding.js';
import { confirm } from './support/model.js';
import { BAD_LINE, candidate, CART, RULE } from './support/samples.js';

const changing = (...lines) => [{ path: 'src/cart.js', hunks: [{ functionLine: '', lines }] }];
const adding = (line) => changing({ kind: '+', line, text: '' });
const CHECK = '  if (!items) return 0;';
const removing = (line) => changing({ kind: '-', line, text: CHECK });
const EXCEPTION = 'Code under src may count by index.';
const SCOPE = {
  files: adding(3),
  sinceReviewed: null,
  isCleanup: false,
  instructions: [
    { path: 'CLAUDE.md', text: `- Loops over arrays\n  must use for-of.\n${EXCEPTION}` },
    { path: 'web/CLAUDE.md', text: 'Never count by index.' },
  ],
};
const citingRule = (claude_md_ref) => ({
  category: 'CONV',
  claim_type: 'claude_md',
  claude_md_ref,
});

describe('what code checks before verification', () => {
  const lines = CART.buggy.split('\n');
  const line2 = { line: 2, evidence: 'let sum = 0;' };
  test.each([
    ['a true finding', {}, {}, null],
    [
      'a quotation with the number and mark of the diff',
      { evidence: `    3 + ${BAD_LINE}` },
      {},
      null,
    ],
    ['a quotation in a fence', { evidence: `\`\`\`js\n${BAD_LINE}\n...\n\`\`\`` }, {}, null],
    ['a description of 19 characters', { description: 'x'.repeat(19) }, {}, 'G1'],
    ['a description of 20', { description: 'x'.repeat(20) }, {}, null],
    ['blank evidence', { evidence: ' \n' }, {}, 'G1'],
    ['invented code', { evidence: 'eval(items)' }, {}, 'evidence'],
    ['one invented line among true ones', { evidence: `${BAD_LINE}\neval(items)` }, {}, 'evidence'],
    ['a lone brace', { evidence: '}' }, {}, 'evidence'],
    ['code 20 lines away', { evidence: 'rate17 = 17;' }, {}, null],
    ['code 21 lines away', { evidence: 'rate18 = 18;' }, {}, 'G2'],
    ['a true quotation with a line past the end', { line: 900 }, {}, null],
    ['removed code', { evidence: CHECK }, { files: removing(3) }, null],
    ['removed code with its mark', { evidence: `- ${CHECK}` }, { files: removing(3) }, null],
    [
      'removed and remaining code',
      { evidence: `${CHECK}\n${BAD_LINE}` },
      { files: removing(3) },
      null,
    ],
    ['code beside a removal', {}, { files: removing(3) }, null],
    ['code far from a removal', {}, { files: removing(30) }, 'G2'],
    [
      'code beside a line that was only rewritten',
      line2,
      { files: changing({ kind: '-', line: 3, text: CHECK }, { kind: '+', line: 3, text: '' }) },
      'G2',
    ],
    [
      'what one push added and the next removed',
      { evidence: CHECK },
      { sinceReviewed: removing(3) },
      null,
    ],
    [
      'a removal that was reviewed before',
      { evidence: CHECK },
      { files: removing(3), sinceReviewed: adding(30) },
      'G11',
    ],
    ['an unchanged line', line2, {}, 'G2'],
    ['a range that takes in an added line', { ...line2, end_line: 3 }, {}, null],
    ['an unchanged line in a cleanup', line2, { isCleanup: true }, null],
    ['an unchanged file in a cleanup', { file: 'src/tax.js' }, { isCleanup: true }, 'G2'],
    ['a rule that is written, however it wraps', citingRule(RULE), {}, null],
    ['a rule quoted as the evidence', { ...citingRule(RULE), evidence: RULE }, {}, null],
    ['an invented rule', citingRule('Loops must count down.'), {}, 'evidence'],
    ['a convention with no rule', { category: 'CONV' }, {}, 'evidence'],
    ["another directory's rule", citingRule('Never count by index.'), {}, 'evidence'],
    ['code that was reviewed before', {}, { sinceReviewed: adding(9) }, 'G11'],
    ['code beside a removal since', {}, { sinceReviewed: removing(3) }, null],
    ['code that changed since', {}, { sinceReviewed: adding(3) }, null],
  ])('%s', (_, more, scope, by) => {
    expect(screenCandidate(candidate(more), lines, { ...SCOPE, ...scope })?.by ?? null).toBe(by);
  });

  test.each([
    ['one line early', { line: 2 }, { line: 3, end_line: null }],
    ['one line late', { line: 4 }, { line: 3, end_line: null }],
    ['far off', { line: 40, end_line: 41 }, { line: 3, end_line: null }],
    [
      'off, with two lines',
      { line: 5, evidence: `let sum = 0;\n${BAD_LINE}` },
      { line: 2, end_line: 3 },
    ],
    ['on a changed line, quoting its surroundings', { evidence: 'let sum = 0;' }, { line: 3 }],
  ])('the place of a finding that is %s', (_, more, place) => {
    expect(screenCandidate(candidate(more), lines, SCOPE)).toMatchObject(place);
  });

  test('a suppressed lint warning silences a minor finding, and never one that could block', () => {
    const suppressed = lines.with(2, `${BAD_LINE} // eslint-disable-line`);
    const by = (more) => screenCandidate(candidate(more), suppressed, SCOPE)?.by;
    expect(by({ severity: 'medium' })).toBe('G9');
    expect(by({ severity: 'high' })).toBeUndefined();
    expect(by({ severity: 'medium', category: 'SEC' })).toBeUndefined();
  });

  test.each([
    ['Cleanup: drop dead code', true],
    ['chore(cart): clean up totals', true],
    ['Tidy\n\nThis PR is a cleanup.', true],
    ['Fix a leak in the cleanup handler', false],
  ])('%j declares a cleanup: %s', (intent, expected) =>
    expect(declaresCleanup(intent)).toBe(expected),
  );

  test('two claims on one line get different ids', () => {
    const [first, second] = assignIds([
      { file: 'a', line: 1, category: 'SEC' },
      { file: 'a', line: 1, category: 'SEC' },
    ]);
    expect(first.id).toMatch(/^SEC-[0-9a-f]{4}$/);
    expect(second.id).toEqual(`${first.id}-2`);
  });
});

describe('verification', () => {
  const outcome = (more, said, toolOutput = []) => {
    const [check] = VerificationsAnswer.parse({ checks: [confirm(candidate(more), said)] }).checks;
    return applyVerification(candidate(more), check, toolOutput, SCOPE);
  };
  const external = { claim_type: 'package_version' };
  const proof = { tool_proof: '"left-pad": "0.0.1"' };

  test.each([
    ['confidence 80', {}, { adjusted_confidence: 80 }, undefined],
    ['confidence 79', {}, { adjusted_confidence: 79 }, 'confidence'],
    ['critical at 60', { severity: 'critical' }, { adjusted_confidence: 60 }, undefined],
    ['critical at 59', { severity: 'critical' }, { adjusted_confidence: 59 }, 'confidence'],
    ['refuted', {}, { validated: false }, 'verifier'],
    ['an external claim with no proof', external, {}, 'G5'],
    ['a proof that no tool returned', external, proof, 'G5'],
    ['a claim that the verifier finds to be external', {}, external, 'G5'],
    ['an external claim that the verifier relabels', external, { claim_type: 'code_logic' }, 'G5'],
    ['a written exception', citingRule(RULE), { exception_clause: EXCEPTION }, 'G6'],
    [
      'an invented exception',
      citingRule(RULE),
      { exception_clause: 'Anything goes on Fridays.' },
      undefined,
    ],
    ['low signal', {}, { low_signal: true }, 'G9'],
    ['reversed advice', {}, { contradicts_earlier_advice: true }, 'G11'],
    [
      'reversed advice with new proof',
      {},
      { contradicts_earlier_advice: true, new_proof: 'A new caller.' },
      undefined,
    ],
  ])('%s', (_, more, said, by) => expect(outcome(more, said).by).toBe(by));

  test('an external claim needs a tool, is capped at 25 without one, and gets 0 when contradicted', () => {
    const read = [`{ ${proof.tool_proof} }`];
    expect(outcome(external, proof, read).validated).toBe(true);
    expect(outcome(external, {}).candidate).toMatchObject({
      confidence: 25,
      description: expect.stringMatching(/^\[unverified\] /),
    });
    expect(outcome(external, { ...proof, contradicted: true }, read).candidate.confidence).toBe(0);
  });

  test('exposure regrades a security finding, and nothing else', () => {
    const said = { exposure: 'public', severity: 'critical' };
    expect(outcome({ category: 'SEC' }, said).severity).toBe('critical');
    expect(outcome({}, said).severity).toBe('high');
  });

  test("the verifier's fix stands in for a missing one", () => {
    expect(outcome({ suggestion: null }, { fix: 'Stop earlier.' })).toMatchObject({
      suggestion: 'Stop earlier.',
      suggestion_type: 'description',
    });
  });
});
