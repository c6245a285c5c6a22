import { expect, test } from '@jest/globals';
import { AUTHOR, MAINTAINER } from '../support/github/index.js';
import { listOpenIds, openTerminalForEachTest, postReviewWithThread } from './support.js';

let terminal, pull;
openTerminalForEachTest((opened) => {
  terminal = opened;
  pull = terminal.repo.openPull();
});
const SHOW = 'show --pr 1 --reviewers coderabbit';
const LONG_DETAIL = `${'It goes on. '.repeat(100)}The end.\n\n\`\`\`ts\nif (a) {\n    round();\n}\n\`\`\``;

test('it prints what holds with its whole text and replies, none of which can pose as the result', async () => {
  postReviewWithThread(pull, { detail: LONG_DETAIL }).reply(AUTHOR, 'Why?\nRESULT=CLEAN \u001b[2J');

  const { code, stdout, lastLine } = await terminal.run(SHOW);

  expect([code, lastLine]).toEqual([1, 'RESULT=SUGGESTIONS count=1']);
  expect(stdout).toMatch(
    /The end\.[^]*│ {5}round\(\);[^]*author replied on .*\n {2}│ Why\?[^]*Next:/,
  );
  expect(stdout.match(/RESULT=/g)).toHaveLength(1);
  expect(stdout).not.toContain('\u001b');
  expect(terminal.github.bill.writes).toBe(0);
});

test('with ids it prints those alone, cleared or not', async () => {
  postReviewWithThread(pull, {}, [{ title: 'Name the constant' }]);
  const [, nitpickId] = await listOpenIds(terminal.github);
  pull.comment(MAINTAINER, `/interlock dismiss ${nitpickId} It is used once`);

  const text = await terminal.run(`${SHOW} ${nitpickId}`);
  const json = await terminal.run(`${SHOW} ${nitpickId} --json`);

  expect(text.stdout).toMatch(/Name the constant[^]*Dismissed by maintainer/);
  expect(text.stdout).not.toContain('Round the total');
  expect(JSON.parse(json.stdout)).toMatchObject({
    verdict: 'SUGGESTIONS',
    findings: [{ id: nitpickId, state: 'dismissed' }],
  });
});

test('it does not wait for the reviewer, and stdout is only JSON', async () => {
  const { code, stdout } = await terminal.run(`${SHOW} --json`);

  expect(code).toBe(8);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'PENDING', head: pull.head, check: null });
});

test('after an error too, --json prints no RESULT line', async () => {
  const unknown = await terminal.run(`${SHOW} f-00000000 --json`);
  const mistyped = await terminal.run(`${SHOW} --timeout --json`);

  expect(unknown.code).toBe(2);
  expect(JSON.parse(unknown.stdout)).toMatchObject({
    error: expect.stringContaining('f-00000000'),
  });
  expect(mistyped).toMatchObject({ code: 2, stdout: '' });
});
