// Each NAME.json in __fixtures__/snapshots is a test. NAME.expected holds its RESULT line and, optionally, its findings.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge } from '../../src/core/gate/judge.js';
import { formatResultLine } from '../../src/core/report/result.js';
import { parseSnapshot } from '../../src/core/snapshot/file.js';
import { ROOT } from '../support/runner.js';
import { decode } from '../../src/lib/text/decode.js';

const FOLDER = join(ROOT, '__fixtures__/snapshots');
const read = (name) => decode(readFileSync(join(FOLDER, name)));

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', async (name) => {
  const snapshot = parseSnapshot(read(name));
  const judgement = judge(snapshot, loadSettings(snapshot.inputs, snapshot.settingsFile));
  const [result, ...findings] = read(name.replace(/json$/, 'expected')).trim().split(/\s*\n/);
  expect(formatResultLine(judgement)).toBe(result);
  const found = judgement.findings.map(
    ({ id, kind, disposition }) => `${id} ${kind} ${disposition.state}`,
  );
  if (findings.length > 0) expect(found.sort()).toEqual(findings.sort());
});
