import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { REVIEWING } from '../review/support/github.js';
import { replies, startModel } from '../review/support/model.js';
import { claim, reporting } from '../review/support/samples.js';
import { MAINTAINER } from '../support/github/index.js';
import { openGitHub } from './github.js';
import {
  cloneFrozenHistory,
  exitCodes,
  flatten,
  frozenPath,
  interlock,
  readFrozenJson,
} from './support.js';

const model = await startModel();
afterAll(() => model.close());

const MODEL = ['--model-url', model.url, '--model', 'strong'];
const { base, pushes } = readFrozenJson('review/posted.json');
const [firstPush, secondPush] = pushes;

/** The pull request of the frozen ledger, at its first commit. */
async function openPull() {
  const github = (await openGitHub()).extend(REVIEWING);
  github.repo.push(base.files, 'main', { sha: base.sha });
  const pull = github.repo.openPull({ files: firstPush.files, commit: { sha: firstPush.sha } });
  return { github, pull };
}

function postFrozenReview(pull, { state, body, comments }) {
  const review = pull.review(MAINTAINER, body, { state });
  for (const comment of comments) {
    if (comment.isReply) {
      const thread = pull.threads.find(({ path }) => path === comment.path);
      thread.resolve(MAINTAINER).add(review, comment.body);
    } else {
      review.thread(comment.body, comment);
    }
  }
}

test('the ledger and the recorded runs open whole', async () => {
  const cwd = cloneFrozenHistory('topic');
  cpSync(frozenPath('review/storage'), join(cwd, '.git/interlock'), { recursive: true });

  const { code, stdout } = await interlock(['review', 'ledger', '--json'], { cwd });

  expect(JSON.parse(stdout)).toMatchObject(readFrozenJson('json-reports/ledger.json'));
  expect(code).toBe(exitCodes.review.done);
});

test('a ledger is rebuilt from the posted reviews, and their head needs no new review', async () => {
  const { github, pull } = await openPull();
  postFrozenReview(pull, firstPush.review);
  pull.push(secondPush.files, { sha: secondPush.sha });
  postFrozenReview(pull, secondPush.review);
  const options = { github, cwd: cloneFrozenHistory('topic') };
  model.reset();

  const synced = await interlock(['review', 'sync', '1', '--json'], options);
  const reviewed = await interlock(['review', '1', ...MODEL, '--json'], options);

  const [{ findings }] = readFrozenJson('json-reports/ledger.json').ledgers;
  const varying = ['thread'];
  expect(flatten(JSON.parse(synced.stdout).findings, varying)).toMatchObject(
    flatten(findings, varying),
  );
  expect(JSON.parse(reviewed.stdout)).toMatchObject({ status: 'nothing-new' });
  expect(model.calls).toEqual([]);
});

test('a review prints every key of its report', async () => {
  const { github } = await openPull();
  const frozen = readFrozenJson('json-reports/review.json');
  const claims = frozen.findings.map(
    ({ file, line, severity, description, evidence, suggestion }) =>
      claim({ file, line, severity, description, evidence, suggestion }),
  );
  model.reset(reporting(...claims));

  const { code, stdout } = await interlock(
    ['review', '1', ...MODEL, '--post', '--auto', '--json'],
    {
      github,
      cwd: cloneFrozenHistory(firstPush.sha),
    },
  );

  const varying = ['url', 'prompts', 'prompt', 'completion', 'total', 'calls'];
  expect(flatten(JSON.parse(stdout), varying)).toMatchObject(flatten(frozen, varying));
  expect(code).toBe(exitCodes.review.done);
});

test('lost coverage and a review that was not attempted have their exit codes', async () => {
  const cwd = cloneFrozenHistory('topic');
  model.reset({ 'bug-detector': replies.refusal });

  const lost = await interlock(['review', '--base', 'main', ...MODEL, '--json'], { cwd });
  const refused = await interlock(['review', '--base', 'no-such-branch', ...MODEL], { cwd });

  expect(JSON.parse(lost.stdout)).toMatchObject({ coverage: 'lost' });
  expect(lost.code).toBe(exitCodes.review.coverageLost);
  expect(refused.code).toBe(exitCodes.review.notAttempted);
});
