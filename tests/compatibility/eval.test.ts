import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  cloneFrozenHistory,
  exitCodes,
  flatten,
  frozenPath,
  interlock,
  readFrozen,
  readFrozenJson,
} from './support.js';

/** The files go where eval looks for them when no flag names them. */
function cloneWithEvalFiles() {
  const cwd = cloneFrozenHistory('main');
  cpSync(frozenPath('eval'), join(cwd, 'review-evals'), { recursive: true });
  return cwd;
}

const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('cases and results score the same, and compare the same with a baseline', async () => {
  const args = ['eval', 'score', '--json', '--baseline', 'review-evals/baseline.jsonl'];

  const { code, stdout } = await interlock(args, { cwd: cloneWithEvalFiles() });

  const frozen = readFrozenJson('json-reports/score.json');
  expect(flatten(JSON.parse(stdout), ['reason'])).toMatchObject(flatten(frozen, ['reason']));
  expect(code).toBe(exitCodes.eval.notImproved);
});

test('confirm asks only about the candidate that was neither confirmed nor dropped', async () => {
  const cwd = cloneWithEvalFiles();

  const { code, stdout } = await interlock(['eval', 'confirm', '--list'], { cwd });

  const listed = JSON.parse(stdout);
  expect(listed.undecided).toHaveLength(1);
  expect(flatten(listed)).toMatchObject(flatten(readFrozenJson('json-reports/undecided.json')));
  expect(code).toBe(exitCodes.eval.done);
});

test('run resumes under the same command, and keeps every finished result', async () => {
  const cwd = cloneWithEvalFiles();

  // This command made the results. Its answers are gone, so a case that runs again fails.
  const { code } = await interlock(['eval', 'run', '--', 'cat', '{cwd}/answers/{id}.json'], {
    cwd,
  });

  const isFinished = ({ error }) => error === undefined;
  const results = parseLines(readFileSync(join(cwd, 'review-evals/results.jsonl'), 'utf8'));
  const frozen = parseLines(readFrozen('eval/results.jsonl'));
  expect(flatten(results.filter(isFinished))).toMatchObject(flatten(frozen.filter(isFinished)));
  expect(code).toBe(exitCodes.eval.caseFailed);
});

test('a missing file is bad input', async () => {
  const { code, stderr } = await interlock(['eval', 'score', '--cases', 'missing.jsonl']);

  expect(stderr).toContain('missing.jsonl');
  expect(code).toBe(exitCodes.eval.badInput);
});
