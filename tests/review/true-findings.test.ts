// A review must not be clean when its model found the bug.
import { describe, expect, test } from '@jest/globals';
import { createBranch, model, reviewBranch } from './support/command.js';
import { confirming, rechecking } from './support/model.js';
import { openPull } from './support/pull.js';
import { CART, claim, reporting, RULE } from './support/samples.js';

const ADMIN_CHECK = "  if (!user.isAdmin) throw new Error('Forbidden');";
const removeUser = (...check) =>
  [
    'export function removeUser(user, id) {',
    '  log(id);',
    '  count(id);',
    '  audit(id);',
    ...check,
    '  users.delete(id);',
    '}',
    '',
  ].join('\n');
const missingCheck = claim({
  file: 'admin.js',
  line: 5,
  category: 'SEC',
  severity: 'critical',
  description: 'Anyone can now remove any user.',
  evidence: ADMIN_CHECK,
  suggestion: ADMIN_CHECK,
});

async function review(checkout, script) {
  model.reset(script);
  const { json } = await reviewBranch(checkout, ['--json']);
  return json;
}

describe('a finding about what was removed', () => {
  const before = { 'admin.js': removeUser(ADMIN_CHECK) };
  const files = { 'admin.js': removeUser() };

  test('is posted where the code stood, with no suggestion that would replace the next line', async () => {
    const { runReviewMode, runGate, pull } = await openPull({ before, files, title: 'Tidy up' });
    const script = {
      ...reporting(missingCheck),
      'security-reviewer': { findings: [missingCheck] },
    };
    expect((await runReviewMode(script)).result).toBe('REQUEST_CHANGES class=security findings=1');
    expect(pull.threads).toMatchObject([{ path: 'admin.js', line: 5 }]);
    expect(pull.threads[0].comments[0].body).not.toContain('```suggestion');
    expect(await runGate()).toMatch(/^SUGGESTIONS/);

    const { intent, diff } = model.callsTo('evidence-verifier')[0].data;
    expect(intent).toContain('Tidy up');
    expect(diff).toContain(`- ${ADMIN_CHECK}`);
    expect(diff).toContain('... export function removeUser(user, id) {');
  });

  const IMPORT = "import { tax } from './tax.js';";
  const deleted = createBranch(
    { 'tax.js': null },
    { 'tax.js': 'export const tax = 0.2;\n', 'shop.js': `${IMPORT}\nlet other;\n` },
  );

  test.each([
    [
      'the deleted file',
      { file: 'a/tax.js', line: 0, evidence: 'export const tax = 0.2;' },
      'tax.js',
    ],
    ['the file that still imports it', { file: 'shop.js', line: 1, evidence: IMPORT }, 'shop.js'],
  ])('may stand on %s', async (_, place, path) => {
    expect(await review(deleted, reporting(claim(place)))).toMatchObject({
      findings: [{ path, line: 1 }],
      verdict: { event: 'REQUEST_CHANGES' },
    });
    expect(model.callsTo('evidence-verifier')[0].data.diff).toContain('"tax.js" (deleted)');
  });

  test('may not stand on other unchanged code', async () => {
    const other = claim({ file: 'shop.js', line: 2, evidence: 'let other;', severity: 'medium' });
    expect(await review(deleted, reporting(other))).toMatchObject({
      rejected: [{ by: 'G2' }],
      verdict: { class: 'clean' },
    });
  });
});

describe('a high report that code discards', () => {
  const misquoted = claim({
    evidence: 'for (i of everything)',
    description: 'It overruns. '.repeat(40),
  });

  test('is named, and holds the gate through an empty commit until the code is fixed', async () => {
    const { runReviewMode, runGate, pull, push } = await openPull();
    const script = {
      ...reporting(misquoted),
      'security-reviewer': { findings: [{ ...misquoted, category: 'SEC' }] },
    };
    const { code, result, log } = await runReviewMode(script);
    expect(code).toBe(0);
    expect(result).toBe('COMMENT class=mixed findings=0');
    expect(log).toContain('1 critical or high report discarded without verification');
    expect(pull.reviews[0].body).toMatch(
      /discarded.* It overruns[^]*because the quoted code is not there/,
    );
    expect(await runGate()).toMatch(/^NITPICKS count=1/);

    push({});
    expect((await runReviewMode({})).result).toBe('COMMENT class=mixed findings=0');
    expect(await runGate()).toMatch(/^NITPICKS count=1/);

    push({ 'src/cart.js': CART.fixed });
    expect((await runReviewMode(rechecking('fixed'))).result).toContain('fix-verified');
    expect(await runGate()).toMatch(/^CLEAN/);
  });

  test('becomes a finding when a later review reports it properly', async () => {
    const { runReviewMode, push } = await openPull();
    await runReviewMode(reporting(claim({ evidence: 'for (;;)' })));
    push({ 'src/cart.js': CART.buggy.replace('.price;', '.price; // All') });
    expect((await runReviewMode(reporting(claim()))).result).toMatch(/^REQUEST_CHANGES/);
    expect(model.callsTo('bug-detector')[0].data.earlier_findings).toEqual([]);
  });

  const cart = createBranch({ 'src/cart.js': CART.buggy });

  test('is not named beside a finding that says the same', async () => {
    const json = await review(cart, reporting(claim(), claim({ evidence: 'for (;;)' })));
    expect(json).toMatchObject({ findings: [{}], rejected: [{}], discarded: [] });
  });

  test('differs from one that the verifier refutes', async () => {
    const json = await review(cart, {
      ...reporting(claim()),
      'evidence-verifier': confirming({ validated: false }),
    });
    expect(json).toMatchObject({ discarded: [], verdict: { class: 'clean' } });
  });

  const malformed = claim({ confidence: 0.9, description: 'A price may be text.' });

  test.each([
    ['repeats it', { findings: [claim(), malformed] }],
    ['fails', 'Sorry.'],
    ['leaves both out', { findings: [] }],
  ])(
    'may be malformed, and the valid finding beside it stays if the repair %s',
    async (_, repair) => {
      const json = await review(cart, {
        'bug-detector': [{ findings: [claim(), malformed] }, repair],
      });
      expect(json).toMatchObject({
        coverage: 'full',
        findings: [{ line: 3 }],
        discarded: [
          { description: 'A price may be text.', why: 'its confidence is missing or invalid' },
        ],
      });
    },
  );
});

test('a claim about a library that no tool proves is shown, and holds nothing', async () => {
  const { runReviewMode, runGate, pull } = await openPull();
  const script = reporting(
    claim({ claim_type: 'deprecation', description: 'The field price is deprecated since 2.0.' }),
  );
  expect((await runReviewMode(script)).result).toBe('COMMENT class=clean findings=0');
  expect(pull.reviews[0].body).toMatch(
    /### Unverified claims\n\n- .?\[unverified.?\] The field price/,
  );
  expect(await runGate()).toMatch(/^CLEAN/);
});

describe('what the agents are given', () => {
  test('an agent with no input is not asked', async () => {
    await review(
      createBranch({ 'src/cart.js': CART.buggy }, { 'AGENTS.md': '\n', 'web/AGENTS.md': RULE }),
      {},
    );
    expect(model.calls.map(({ agent }) => agent).sort()).toEqual([
      'bug-detector',
      'pr-summarizer',
      'security-reviewer',
    ]);
  });

  test('each part lists the other files, and only a part under a rule is checked against it', async () => {
    const text = 'const a = 1;\n'.repeat(35);
    const checkout = createBranch(
      { 'api/a.js': text, 'web/b.js': text },
      { 'web/AGENTS.md': RULE },
    );
    await reviewBranch(checkout, ['--part-size', '1000']);
    const others = model.callsTo('bug-detector').map(({ data }) => data.other_files);
    expect(others.sort()).toEqual([['api/a.js (added)'], ['web/b.js (added)']]);
    expect(model.callsTo('convention-checker')).toMatchObject([
      { data: { diff: expect.stringContaining('web/b.js') } },
    ]);
  });

  test.each([
    ['bug-detector', 'description', 'severity'],
    ['bug-detector', 'severityReason', 'severity'],
    ['pr-summarizer', 'risk_reason', 'risk'],
    ['evidence-verifier', 'tool_proof', 'validated'],
  ])('the %s writes %s before %s', async (agent, reason, grade) => {
    await review(createBranch({ 'src/cart.js': CART.buggy }), reporting(claim()));
    const prompt = model.callsTo(agent)[0].body.messages[0].content;
    expect(prompt).toMatch(new RegExp(`"${reason}":.*"${grade}":`));
  });
});
