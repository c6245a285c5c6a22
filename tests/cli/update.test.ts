import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { readRecipe } from '../../src/tools/install/init/recipes.js';
import { planUpdate } from '../../src/tools/install/init/update.js';

const PATH = '.github/workflows/interlock.yml';
const RELEASE_1 = readFileSync('__fixtures__/release-1/workflow.yml', 'utf8');
const BY_HAND = `on: [pull_request, issue_comment] # both
permissions: { contents: read, issues: write }
jobs:
    review:
        runs-on: [self-hosted, linux]
        steps:
        -   uses: review-interlock/interlock@v1
            with: { reviewers: codex }`;

function plan(files, options = {}) {
  return planUpdate({
    files,
    settingsFile: null,
    flagInputs: {},
    replacesEdits: false,
    ...options,
  });
}

async function update(text, options) {
  const { changes, keptConditions } = await plan([{ path: PATH, text }], options);
  return { text: changes[0]?.after ?? text, keepsCondition: keptConditions.length > 0 };
}

test.each(['default', 'lean', 'forks', 'app-token', 'reusable', 'caller'])(
  'the current recipe %s needs no change',
  async (name) => {
    const text = await readRecipe(name);
    expect(await update(text)).toEqual({ text, keepsCondition: false });
  },
);

test("release 1's workflow becomes the current recipe", async () => {
  expect(parse((await update(RELEASE_1)).text)).toEqual(parse(await readRecipe('default')));
});

test.each(['\n', '\r\n'])(
  'settings, comments, runner, pin and schedule stay, with line ends of %j',
  async (lineEnd) => {
    const edits = [
      ['name: Review gate', '# Owned by the platform team.\nname: Our gate'],
      ['runs-on: ubuntu-latest', 'runs-on: [self-hosted,   linux] # big'],
      ['interlock@v1', 'interlock@0123abc # v1.0.0'],
      ['17 */6 * * *', '5 * * * *'],
      [
        'reviewers: coderabbit',
        "reviewers: 'codex'\n          # Too noisy.\n          block-on: high",
      ],
    ];
    let before = RELEASE_1.replace('if: >-', 'if: >- # cheap').replace(
      '      - closed\n',
      '      # Ours.\n      - labeled # too\n',
    );
    for (const [old, edited] of edits) before = before.replace(old, edited);

    const { text } = await update(before.replaceAll('\n', lineEnd));
    const kept = [...edits.map(([, edited]) => edited), '# cheap', '# Ours.', '# too', 'labeled'];
    for (const part of kept) expect(text).toContain(part.replaceAll('\n', lineEnd));
    expect(text.replaceAll(lineEnd, '')).not.toMatch(/[\r\n]/);
    expect(parse(text).on.pull_request.types).toContain('closed');
    expect(parse(text).jobs.gate.if).toBe(parse(await readRecipe('default')).jobs.gate.if);
    expect((await update(text)).text).toBe(text);
  },
);

test('an edited `if` stays unless forced', async () => {
  const edited = RELEASE_1.replace("'@codex'", "'@ours'");
  expect(await update(edited)).toEqual({
    text: expect.stringContaining('@ours'),
    keepsCondition: true,
  });
  expect((await update(edited, { replacesEdits: true })).text).not.toContain('@ours');
});

test('a workflow written by hand gains the triggers, the `if` and the permissions', async () => {
  const { text } = await update(BY_HAND);
  const [updated, recipe] = [parse(text), parse(await readRecipe('default'))];
  expect(Object.keys(updated.on).sort()).toEqual(Object.keys(recipe.on).sort());
  expect(updated.jobs.review).toMatchObject({
    if: recipe.jobs.gate.if,
    concurrency: recipe.jobs.gate.concurrency,
    permissions: { ...recipe.jobs.gate.permissions, issues: 'write' },
    'runs-on': ['self-hosted', 'linux'],
    steps: [{ with: { reviewers: 'codex', 'pull-request': '${{ inputs.pull-request }}' } }],
  });
  expect(text).toContain('# both');
});

test("no `if` is added that would shut out the user's own event", async () => {
  const { text, keepsCondition } = await update(BY_HAND.replace('issue_comment', 'status'));
  expect([keepsCondition, parse(text).jobs.review.if]).toEqual([true, undefined]);
});

test('flags become inputs, with the permission and the time that they need', async () => {
  const flagInputs = { reviewers: 'codex', comment: 'true', timeout: '1h' };
  expect(parse((await update(RELEASE_1, { flagInputs })).text).jobs.gate).toMatchObject({
    'timeout-minutes': 125,
    permissions: { 'pull-requests': 'write' },
    steps: [{ with: { reviewers: 'codex', comment: true, fallback: 'maintainer' } }],
  });
});

test('the relay is updated with its gate', async () => {
  const relay = await readRecipe('forks-relay');
  const { changes } = await plan([
    { path: PATH, text: await readRecipe('forks') },
    { path: 'relay.yml', text: relay.replace(/ {2}pull_request_review_comment:\n.*\n/, '') },
  ]);
  expect(changes).toMatchObject([{ path: 'relay.yml', after: relay }]);
});

test.each([
  ['on: push\njobs: { test: { steps: [] } }', {}, /No workflow here runs Interlock/],
  ['jobs: [', {}, /not a valid workflow/],
  [JSON.stringify(parse(BY_HAND)), {}, /cannot be edited in place/],
  [RELEASE_1, { recipe: 'lean' }, /follows the recipe default/],
  [RELEASE_1, { settingsFile: 'timeout: soon' }, /`timeout`/],
])('what cannot be updated is refused with the reason (%#)', async (text, options, reason) => {
  await expect(update(text, options)).rejects.toThrow(reason);
});
