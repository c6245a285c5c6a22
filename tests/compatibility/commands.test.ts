import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import { ACTIONS, CODERABBIT, faults, MAINTAINER } from '../support/github/index.js';
import { openGitHub } from './github.js';
import {
  exitCodes,
  flatten,
  frozenPath,
  interlock,
  lastLine,
  makeFolder,
  readFrozen,
  readFrozenJson,
  resultLike,
  startInterlock,
} from './support.js';

const REVIEWERS = ['--reviewers', 'coderabbit'];
const LOOK_ONCE = [...REVIEWERS, '--timeout', '0'];

/** The pull request behind the frozen reports of audit, eval noise and doctor. */
function mergeOverNitpick(repo) {
  const pull = repo.openPull();
  const nitpicks = [{ title: 'Name the constant' }];
  const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1, nitpicks }));
  review.thread(coderabbit.inline()).reply(MAINTAINER, 'Fixed.').resolve();
  pull.merge();
}

describe('wait', () => {
  test.each([
    ['clean', 'RESULT=CLEAN', (pull) => pull.comment(CODERABBIT, coderabbit.clean(pull))],
    [
      'hold',
      'RESULT=NOT_REVIEWED reason=quota',
      (pull) => pull.comment(CODERABBIT, coderabbit.rateLimited(pull)),
    ],
    ['error', 'RESULT=ERROR reason=draft', (pull) => pull.convertToDraft()],
    ['pending', 'RESULT=PENDING', (pull) => pull.comment(CODERABBIT, coderabbit.inProgress(pull))],
  ])('has its exit code for %s, and prints the report and then %s', async (ending, line, act) => {
    const github = await openGitHub();
    act(github.repo.openPull());

    const { code, stdout } = await interlock(['wait', '1', ...LOOK_ONCE, '--json'], { github });

    const [report, result] = stdout.split('\n');
    expect(result).toMatch(resultLike(line));
    expect(JSON.parse(report)).toMatchObject({ version: 1, result, pullRequestState: 'open' });
    expect(code).toBe(exitCodes.wait[ending]);
  });

  test('ends on PENDING when it is interrupted', async () => {
    const github = await openGitHub();
    github.repo.openPull();
    const { child, finished } = startInterlock(['wait', '1', ...REVIEWERS], { github });
    github.after(
      () => true,
      () => child.kill('SIGINT'),
    );

    const { code, stdout } = await finished;

    expect(lastLine(stdout)).toMatch(resultLike('RESULT=PENDING'));
    expect(code).toBe(exitCodes.wait.interrupted);
  });
});

test('snapshot saves what replay reads', async () => {
  const github = await openGitHub();
  github.repo.openPull();
  const cwd = makeFolder();

  const saved = await interlock(['snapshot', '1', '--out', 'pr.json'], { github, cwd });
  const replayed = await interlock(['replay', 'pr.json', ...REVIEWERS], { cwd });

  expect(saved.code).toBe(exitCodes.snapshot.saved);
  expect(lastLine(replayed.stdout)).toMatch(resultLike('RESULT=PENDING'));
  expect(replayed.code).toBe(exitCodes.replay.pending);
});

test('replay refuses a file that is no snapshot', async () => {
  const { code, stdout } = await interlock(['replay', frozenPath('json-reports/action.json')]);

  expect(lastLine(stdout)).toMatch(resultLike('RESULT=ERROR reason=config'));
  expect(code).toBe(exitCodes.replay.error);
});

test.each([
  ['audit', 'json-reports/audit.json', exitCodes.audit.complete],
  ['eval noise', 'json-reports/noise.json', exitCodes.eval.done],
])('%s prints every key of %s', async (command, frozen, exitCode) => {
  const github = await openGitHub();
  mergeOverNitpick(github.repo);

  const args = [...command.split(' '), ...REVIEWERS, '--json'];
  const { code, stdout } = await interlock(args, { github });

  const varying = ['url', 'head', 'mergedAt'];
  expect(flatten(JSON.parse(stdout), varying)).toMatchObject(
    flatten(readFrozenJson(frozen), varying),
  );
  expect(code).toBe(exitCode);
});

test('audit says by its exit code that it could not read a pull request', async () => {
  const github = await openGitHub();
  mergeOverNitpick(github.repo);
  github.fail(({ body }) => body.variables?.number === 1, faults.status(404), Infinity);

  const { code, stdout } = await interlock(['audit', ...REVIEWERS, '--json'], { github });

  expect(JSON.parse(stdout)).toMatchObject({ complete: false });
  expect(code).toBe(exitCodes.audit.incomplete);
});

test('init writes a workflow, and does not replace one that was edited', async () => {
  const options = { github: await openGitHub(), cwd: makeFolder() };
  const args = ['init', '--recipe', 'default', ...REVIEWERS];

  expect((await interlock(args, options)).code).toBe(exitCodes.init.written);

  writeFileSync(join(options.cwd, '.github/workflows/interlock.yml'), 'name: Ours\n');
  expect((await interlock(args, options)).code).toBe(exitCodes.init.wouldReplace);
});

test('doctor finds the workflow that init wrote fine, and tells wrong from not checked', async () => {
  const github = await openGitHub();
  mergeOverNitpick(github.repo);
  github.repo.push({ '.github/workflows/interlock.yml': readFrozen('workflow.yml') });
  const required_status_checks = [{ context: 'Interlock', integration_id: ACTIONS.app.id }];
  let rules = [{ type: 'required_status_checks', parameters: { required_status_checks } }];
  github.extend({
    routes: {
      'GET /rules/branches/main': () => rules,
      'GET /branches/main': () => ({ protected: false }),
      'GET /actions/workflows/interlock.yml': () => ({ state: 'active' }),
    },
  });

  const { code, stdout } = await interlock(['doctor', '--json'], { github });
  expect(flatten(JSON.parse(stdout))).toMatchObject(
    flatten(readFrozenJson('json-reports/doctor.json')),
  );
  expect(code).toBe(exitCodes.doctor.fine);

  rules = [];
  expect((await interlock(['doctor'], { github })).code).toBe(exitCodes.doctor.wrong);

  github.fail('GET /rules', faults.status(403), Infinity);
  expect((await interlock(['doctor'], { github })).code).toBe(exitCodes.doctor.notChecked);
});
