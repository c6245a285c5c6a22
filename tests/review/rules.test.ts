import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decideCiState } from '../../src/tools/review/evidence/ci.js';
import { chooseMode, isLockfileUpdate } from '../../src/tools/review/pull/preflight.js';
import { deduplicateFindings, mergeRepeats } from '../../src/tools/review/rules/duplicates.js';
import { declaresCleanup, screenCandidate } from '../../src/tools/review/rules/guards.js';
import { parseProjectRules } from '../../src/tools/review/rules/project-rules.js';
import { selectFindings } from '../../src/tools/review/rules/selection.js';
import { applyRecheck, reconcileFindings } from '../../src/tools/review/rules/standing.js';
import { decideVerdict } from '../../src/tools/review/rules/verdict.js';
import { applyVerification } from '../../src/tools/review/rules/verification.js';
import { VerificationsAnswer } from '../../src/tools/review/terms/answers.js';
import { assignIds } from '../../src/tools/review/terms/finding.js';
import { confirm } from './support/model.js';
import { BAD_LINE, candidate, CART, finding, RULE } from './support/samples.js';

const adding = (...lines) => [
  { path: 'src/cart.js', hunks: [lines.map((line) => ({ kind: '+', line, text: '' }))] },
];
const NO_HARDWARE = { isRelevant: false, chosen: [], rows: [] };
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
const rule = (claude_md_ref) => ({ category: 'CONV', claim_type: 'claude_md', claude_md_ref });
const times = (count, more = {}) => Array.from({ length: count }, () => finding(more));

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
    ['code 21 lines away', { evidence: 'rate18 = 18;' }, {}, 'evidence'],
    ['a line past the end', { line: 900 }, {}, 'evidence'],
    ['an unchanged line', line2, {}, 'G2'],
    ['a range that takes in an added line', { ...line2, end_line: 3 }, {}, null],
    ['an unchanged line in a cleanup', line2, { isCleanup: true }, null],
    ['an unchanged file in a cleanup', { file: 'src/tax.js' }, { isCleanup: true }, 'G2'],
    ['a rule that is written, however it wraps', rule(RULE), {}, null],
    ['a rule quoted as the evidence', { ...rule(RULE), evidence: RULE }, {}, null],
    ['an invented rule', rule('Loops must count down.'), {}, 'evidence'],
    ['a convention with no rule', { category: 'CONV' }, {}, 'evidence'],
    ["another directory's rule", rule('Never count by index.'), {}, 'evidence'],
    ['code that was reviewed before', {}, { sinceReviewed: adding(9) }, 'G11'],
    [
      'code beside a removal since',
      {},
      { sinceReviewed: [{ path: 'src/cart.js', hunks: [[{ kind: '-', line: 3 }]] }] },
      null,
    ],
    ['code that changed since', {}, { sinceReviewed: adding(3) }, null],
  ])('%s', (_, more, scope, by) => {
    expect(screenCandidate(candidate(more), lines, { ...SCOPE, ...scope })?.by ?? null).toBe(by);
  });

  test('a suppressed lint warning silences a minor finding, and never one that could block', () => {
    const suppressed = lines.with(2, `${BAD_LINE} // eslint-disable-line`);
    const by = (more) => screenCandidate(candidate(more), suppressed, SCOPE)?.by;
    expect([
      by({ severity: 'medium' }),
      by({ severity: 'high' }),
      by({ severity: 'medium', category: 'SEC' }),
    ]).toEqual(['G9', undefined, undefined]);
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
    expect([first.id, second.id]).toEqual([
      expect.stringMatching(/^SEC-[0-9a-f]{4}$/),
      `${first.id}-2`,
    ]);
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
    ['a written exception', rule(RULE), { exception_clause: EXCEPTION }, 'G6'],
    [
      'an invented exception',
      rule(RULE),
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
    expect([outcome({ category: 'SEC' }, said).severity, outcome({}, said).severity]).toEqual([
      'critical',
      'high',
    ]);
  });

  test("the verifier's fix stands in for a missing one", () => {
    expect(outcome({ suggestion: null }, { fix: 'Stop earlier.' })).toMatchObject({
      suggestion: 'Stop earlier.',
      suggestion_type: 'description',
    });
  });
});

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

  test('layer 2 joins one category within 5 lines, and the more severe wins', () => {
    const worst = finding({ ...here, line: 15, severity: 'critical', adjusted_confidence: 60 });
    expect(deduplicateFindings([finding(here), worst])).toMatchObject([
      { id: worst.id, dedup_layer_applied: 2 },
    ]);
    expect(
      deduplicateFindings([
        finding(here),
        finding({ ...here, line: 16 }),
        finding({ ...here, category: 'SEC' }),
      ]),
    ).toHaveLength(3);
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
    const instances = times(count).map((one, index) => ({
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
    expect([shown.length, alreadyRaised.length]).toEqual([count, 1 - count]);
  });

  test('the budget cuts nits first, then by confidence, and never what blocks', () => {
    const unsure = finding({ severity: 'medium', adjusted_confidence: 80 });
    const [nit, low] = [finding({ severity: 'nit' }), finding({ severity: 'low' })];
    expect(
      selectFindings([nit, unsure, low, ...times(10, { severity: 'medium' })], [], []).cut,
    ).toEqual([unsure, low, nit]);
    expect(selectFindings([low, ...times(12)], [], [])).toMatchObject({
      shown: { length: 12 },
      cut: [low],
    });
  });
});

describe('the verdict', () => {
  const QUIET = {
    fresh: [],
    unfixed: [],
    disputed: 0,
    fixed: 0,
    coverageLost: false,
    ci: 'green',
    hardware: NO_HARDWARE,
    policy: {},
    isInternal: false,
    isDraft: false,
  };
  const fresh = (severity, category = 'BUG', count = 1, more = {}) => ({
    fresh: times(count, { severity, category, ...more }),
  });
  const board = (verdict, regression = 'none') => ({
    hardware: {
      isRelevant: true,
      chosen: ['pico'],
      rows: [{ board: 'pico', verdict, regression }],
    },
  });
  const BLOCK = 'REQUEST_CHANGES';

  test.each([
    ['nothing', {}, 'APPROVE', 'clean'],
    ['a high finding in any category', fresh('high', 'TEST'), BLOCK, 'tests'],
    ['a verified regression', board('fail', 'verified'), BLOCK, 'clean'],
    [
      'a medium security finding in public',
      fresh('medium', 'SEC', 1, { exposure: 'public' }),
      BLOCK,
      'security',
    ],
    ['the same, of unknown exposure', fresh('medium', 'SEC'), BLOCK, 'security'],
    [
      'the same, in internal code',
      fresh('medium', 'SEC', 1, { exposure: 'internal' }),
      'COMMENT',
      'security',
    ],
    ['three medium bugs', fresh('medium', 'BUG', 3), BLOCK, 'bugs'],
    ['two medium bugs', fresh('medium', 'BUG', 2), 'COMMENT', 'bugs'],
    [
      'three reports of one medium bug',
      fresh('medium', 'BUG', 3, { file: 'a.js' }),
      'COMMENT',
      'bugs',
    ],
    [
      'two new medium bugs and an old one',
      { ...fresh('medium', 'BUG', 2), unfixed: times(1, { severity: 'medium' }) },
      BLOCK,
      'fix-incomplete',
    ],
    ['only nits', fresh('nit', 'PERF', 20), 'COMMENT', 'performance'],
    ['a dispute', { disputed: 1 }, 'COMMENT', 'mixed'],
    ['lost coverage', { coverageLost: true }, 'COMMENT', 'mixed'],
    ['lost coverage beside a fix', { coverageLost: true, fixed: 1 }, 'COMMENT', 'mixed'],
    ['a verified fix', { fixed: 1 }, 'APPROVE', 'fix-verified'],
    ['pending CI', { ci: 'pending' }, 'COMMENT', 'clean'],
    ['a board that passed', board('pass'), 'APPROVE', 'clean'],
    ['a board that failed', board('fail', 'unknown'), 'COMMENT', 'clean'],
    ['a board that did not run', board('not-run'), 'COMMENT', 'clean'],
    [
      'no board for a relevant change',
      { hardware: { ...NO_HARDWARE, isRelevant: true } },
      'COMMENT',
      'clean',
    ],
    [
      'a critical flaw among bugs',
      { fresh: [...times(3), finding({ category: 'SEC', severity: 'critical' })] },
      BLOCK,
      'security',
    ],
    [
      'a critical bug among others',
      { fresh: [...times(3, { category: 'ARCH' }), finding({ severity: 'critical' })] },
      BLOCK,
      'bugs',
    ],
    ['half and half', { fresh: [finding(), finding({ category: 'ARCH' })] }, BLOCK, 'mixed'],
    ['an unfixed high finding', { unfixed: times(1) }, BLOCK, 'fix-incomplete'],
    ['an unfixed low one', { unfixed: times(1, { severity: 'low' }) }, 'COMMENT', 'fix-incomplete'],
    [
      'a high finding in an internal service',
      { ...fresh('high'), isInternal: true },
      BLOCK,
      'bugs',
    ],
    [
      'a high security finding under a lenient policy',
      { ...fresh('high', 'SEC'), policy: { security_findings: 'comment' } },
      BLOCK,
      'security',
    ],
  ])('%s', (_, facts, event, name) =>
    expect(decideVerdict({ ...QUIET, ...facts })).toMatchObject({ event, class: name }),
  );

  test.each([
    [
      'VC1',
      { ...fresh('nit', 'CONV'), policy: { convention_violations: 'request_changes' } },
      'COMMENT',
    ],
    ['VC2', fresh('low'), 'COMMENT'],
    [
      'VC3',
      { ...fresh('low', 'CONV'), policy: { convention_violations: 'request_changes' } },
      BLOCK,
    ],
    ['VC3', { ...fresh('high', 'CONV'), policy: { convention_violations: 'comment' } }, 'COMMENT'],
    ['VC3', { ...fresh('low', 'SEC'), policy: { security_findings: 'request_changes' } }, BLOCK],
    ['VC3', { policy: { auto_approve: false } }, 'COMMENT'],
    ['VC4', { ...fresh('medium', 'BUG', 3), isInternal: true }, 'COMMENT'],
    ['VC5', { ...fresh('critical'), isDraft: true }, 'COMMENT'],
    ['VC5', { isDraft: true }, 'COMMENT'],
    ['VC6', fresh('high', 'BUG', 1, { follows_earlier_advice: true }), 'COMMENT'],
  ])('%s, case %#', (guard, facts, event) => {
    expect(decideVerdict({ ...QUIET, ...facts })).toMatchObject({
      event,
      calibration: expect.arrayContaining([guard]),
    });
  });

  test.each([
    [[], 'unobserved'],
    [['pending', 'stale'], 'red'],
    [['success', 'cancelled'], 'red'],
    [['success', 'action_required'], 'pending'],
    [['success', 'skipped', 'neutral'], 'green'],
    [['success', 'something-new'], 'unknown'],
  ])('checks %j are %s', (results, state) => expect(decideCiState(results)).toBe(state));
});

describe("the project's settings", () => {
  const read = (text, path = 'REVIEW.md') => parseProjectRules([{ path, text }]);

  test.each([
    ['front matter', '---\nreview_policy:\n  auto_approve: false\n---\n# Rules'],
    [
      'a code block, from Windows',
      '\ufeff# Rules\r\n```yaml\r\nreview_policy:\r\n\tauto_approve: false\r\n```\r\nMore: text',
    ],
    ['lines that end in a bare CR', '# Rules\rreview_policy:\r  auto_approve: false\r'],
    ['one line', 'review_policy: { auto_approve: false }'],
    [
      'a section',
      '## Review Policy\n\nBe kind: always.\n- `auto_approve`: false  # never\n\n## Next\n- other_key: 1',
    ],
  ])('are read from %s', (_, text) => expect(read(text).policy).toEqual({ auto_approve: false }));

  test('name dimensions and boards', () => {
    expect(read('## Review dimensions\nThese:\n- timing\n- power use').dimensions).toEqual([
      'timing',
      'power use',
    ]);
    expect(
      read('review_hardware:\n  selector: tools/pick.py\n  blockers:\n  - pico').hardware,
    ).toEqual({ selector: 'tools/pick.py', blockers: ['pico'] });
  });

  test('count only at the root', () =>
    expect(read('review_policy: { auto_approve: false }', 'web/CLAUDE.md').policy).toEqual({}));

  test.each([
    ['review_policy:\n  auto_aprove: true', /REVIEW\.md.*Did you mean "auto_approve"/],
    [
      'review_policy:\n  security_findings: maybe',
      /review_policy\.security_findings.*request_changes/,
    ],
  ])('a slip in %j is named', (text, message) => expect(() => read(text)).toThrow(message));
});

describe('re-reviews', () => {
  const last = { head: 'old', mergeBase: 'base', baseBranch: 'main' };
  const now = { ...last, head: 'new', descends: true };

  test.each([
    [undefined, now, false, 'full'],
    [last, { ...now, head: 'old' }, false, 'same'],
    [last, { ...now, head: 'old' }, true, 'full'],
    [last, { ...now, head: 'old', baseBranch: 'release' }, false, 'full'],
    [last, now, false, 'incremental'],
    [last, { ...now, descends: false }, false, 'full'],
    [last, { ...now, mergeBase: 'later' }, false, 'full'],
  ])('mode, case %#', (previous, position, isForced, mode) =>
    expect(chooseMode(previous, position, isForced)).toBe(mode),
  );

  test.each([
    ['dependabot[bot]', ['yarn.lock', 'api/go.sum'], true],
    ['dependabot[bot]', ['yarn.lock', 'package.json'], false],
    ['dependabot', ['yarn.lock'], false],
  ])('%s changing %j stops: %s', (author, paths, stops) => {
    expect(
      isLockfileUpdate(
        author,
        paths.map((path) => ({ path })),
      ),
    ).toBe(stops);
  });

  test.each([
    ['upheld', { status: 'not_fixed' }, { state: 'upheld' }],
    ['disputed', { status: 'partially_fixed' }, { state: 'disputed' }],
    ['disputed', { status: 'fixed' }, { state: 'fixed' }],
    ['fixed', { status: 'not_fixed' }, { state: 'open' }],
    ['open', { status: 'na' }, { state: 'na' }],
    ['open', { status: 'not_fixed', severity: 'nit' }, { severity: 'high' }],
    [
      'open',
      { status: 'not_fixed', severity: 'low', new_facts: 'It is test code now.' },
      { severity: 'low' },
    ],
  ])('%s, rechecked as %j', (state, recheck, expected) => {
    expect(applyRecheck({ state, severity: 'high' }, recheck, 'head')).toMatchObject(expected);
  });

  test.each([
    ['open', 'G3', 'critical'],
    ['withdrawn', 'G11', 'high'],
    ['dropped', 'G11', 'high'],
    ['fixed', undefined, 'high'],
  ])('a new report of a finding that is %s', (state, by, severity) => {
    const old = { ...finding(), state, alsoAffects: [] };
    const { fresh, earlier, rejected } = reconcileFindings(
      [{ ...old, severity: 'critical' }],
      [old],
    );
    expect([rejected[0]?.by, fresh.length, earlier[0].severity]).toEqual([
      by,
      by ? 0 : 1,
      severity,
    ]);
  });
});
