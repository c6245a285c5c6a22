import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import {
  exitCodes,
  flatten,
  frozenPath,
  interlock,
  lastLine,
  readFrozenJson,
  resultLike,
} from './support.js';

async function replay(snapshot) {
  const { code, stdout } = await interlock(['replay', frozenPath(snapshot), '--json']);
  return { code, result: lastLine(stdout), report: JSON.parse(stdout.split('\n')[0]) };
}

const listIds = (findings, state) =>
  findings
    .filter((finding) => finding.state === state)
    .map(({ id }) => id)
    .sort();

const describeFinding = ({ id, reviewer, kind, state }) => `${id} ${reviewer} ${kind} ${state}`;

describe.each(readdirSync(frozenPath('snapshots')))('the snapshot %s', (scene) => {
  const expected = readFrozenJson(`snapshots/${scene}/expected.json`);

  test.concurrent('holds with the same result and the same ids', async () => {
    const { code, result, report } = await replay(`snapshots/${scene}/held.json`);

    expect(result).toMatch(resultLike(expected.held.result));
    expect(code).toBe(exitCodes.replay.hold);
    expect(listIds(report.findings, 'open')).toEqual(listIds(expected.held.findings, 'open'));
    expect(report.findings.map(describeFinding)).toEqual(
      expect.arrayContaining(expected.held.findings.map(describeFinding)),
    );
  });

  test.concurrent('is cleared by the dismissal of those ids', async () => {
    const { code, result, report } = await replay(`snapshots/${scene}/dismissed.json`);

    expect(result).toMatch(resultLike(expected.dismissed.result));
    expect(code).toBe(exitCodes.replay.clean);
    expect(report.findings.map(describeFinding)).toEqual(
      expect.arrayContaining(expected.dismissed.findings.map(describeFinding)),
    );
  });
});

test.concurrent.each(readdirSync(frozenPath('misread')))(
  'a dismissal still clears what release 1 misread: %s',
  async (scene) => {
    const { ids } = readFrozenJson(`misread/${scene}/expected.json`);

    const { result, report } = await replay(`misread/${scene}/dismissed.json`);

    expect(result).toMatch(resultLike('RESULT=CLEAN'));
    const dismissed = listIds(report.findings, 'dismissed');
    expect(dismissed).toEqual(expect.arrayContaining(ids));
    // A reader that lost the findings would say CLEAN as well.
    expect(dismissed).not.toEqual([]);
  },
);

test("the Action's snapshot gives a report with every key and value that it had", async () => {
  const { report } = await replay('json-reports/snapshot.json');

  expect(flatten(report)).toMatchObject(flatten(readFrozenJson('json-reports/action.json')));
  expect(flatten(report)).toMatchObject(flatten(readFrozenJson('json-reports/replay.json')));
});
