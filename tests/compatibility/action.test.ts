import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { coderabbit } from '../support/bodies.js';
import { events } from '../support/events.js';
import { bot, CODERABBIT, faults, OUTSIDER, TOKEN } from '../support/github/index.js';
import { ROOT, runAction } from '../support/runner.js';
import { openGitHub } from './github.js';
import {
  exitCodes,
  flatten,
  inputs,
  outputs,
  readFrozen,
  readFrozenJson,
  resultLike,
} from './support.js';

const CUBIC = bot('cubic-dev-ai', 191113872);

test('action.yml has every input with its default, and every output, and requires nothing', () => {
  const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

  expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  expect(Object.keys(action.outputs)).toEqual(expect.arrayContaining(outputs));
  for (const [name, input] of Object.entries(inputs)) {
    expect([name, action.inputs[name].default]).toEqual([name, input.default]);
  }
  expect(Object.values(action.inputs).filter(({ required }) => required)).toEqual([]);
});

test('a step that gives every input runs, and fail-job fails it on a hold', async () => {
  const github = await openGitHub();
  const pull = github.repo.openPull();
  pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1 })).thread(coderabbit.inline());
  const examples = Object.entries(inputs).map(([name, { example }]) => [name, example]);

  const run = await runAction(github, {
    event: { name: 'workflow_dispatch', payload: {} },
    inputs: { ...Object.fromEntries(examples), 'github-token': TOKEN },
  });

  expect(run.lastLine).toMatch(resultLike('RESULT=SUGGESTIONS count=1'));
  expect(run.code).toBe(exitCodes.action.failJob);
  expect(github.repo.checks.required(pull.head, 'Review gate').state).toBe('hold');
});

test('a hold is published under the same name, with every output and report key', async () => {
  const github = await openGitHub();
  const pull = github.repo.openPull({ files: { 'src/cart.ts': 'line\n'.repeat(9) } });
  const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1 }));
  review.thread(coderabbit.inline(), { startLine: 8, line: 9 });
  pull.comment(OUTSIDER, '/interlock dismiss f-00000000 It looks fine.');

  const run = await runAction(github, {
    event: events.pullRequest(pull),
    inputs: { reviewers: 'coderabbit', fallback: 'maintainer' },
  });

  expect(run.code).toBe(exitCodes.action.published);
  expect(github.repo.checks.required(pull.head, 'Interlock').state).toBe('hold');
  expect(run.outputs).toMatchObject({
    verdict: 'SUGGESTIONS',
    result: expect.stringMatching(resultLike('RESULT=SUGGESTIONS count=1')),
    'head-sha': pull.head,
  });
  const frozen = readFrozenJson('json-reports/action.json');
  frozen.findings = frozen.findings.filter(({ state }) => state === 'open');
  const varying = ['id', 'url', 'head', 'commit'];
  expect(flatten(run.report, varying)).toMatchObject(flatten(frozen, varying));
});

test('a settings file with every key is obeyed, its own declaration of cubic included', async () => {
  const github = await openGitHub();
  github.repo.push({ '.github/interlock.yml': readFrozen('settings.yml') });
  const pull = github.repo.openPull();
  // Only the declaration takes these words for a clean review.
  pull.review(CUBIC, `Nothing to report.\n\n<!-- cubic:review-post:run_1:${pull.head}:0000 -->`);

  const run = await runAction(github, { event: events.pullRequest(pull) });

  expect(run.lastLine).toMatch(resultLike('RESULT=CLEAN'));
  expect(run.report.proofs).toMatchObject([{ reviewer: 'cubic' }]);
  expect(github.repo.checks.required(pull.head, 'Review gate').state).toBe('pass');
});

test('a bad setting fails the job', async () => {
  const github = await openGitHub();
  const event = events.pullRequest(github.repo.openPull());

  const run = await runAction(github, { event, inputs: { reviewers: 'nobody' } });

  expect(run.lastLine).toMatch(resultLike('RESULT=ERROR reason=config'));
  expect(run.code).toBe(exitCodes.action.badSetting);
});

test('a verdict that cannot be published fails the job', async () => {
  const github = await openGitHub();
  const pull = github.repo.openPull();
  pull.comment(CODERABBIT, coderabbit.clean(pull));
  const refusal = faults.status(403, 'Resource not accessible by integration');
  github.fail(({ isWrite }) => isWrite, refusal, Infinity);

  const run = await runAction(github, {
    event: events.pullRequest(pull),
    inputs: { reviewers: 'coderabbit' },
  });

  expect(run.code).toBe(exitCodes.action.notPublished);
  expect(github.repo.checks.required(pull.head).state).toBe('absent');
});
