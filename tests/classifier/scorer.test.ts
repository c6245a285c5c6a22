import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { LabelledSet, OWN_HEADINGS_FILE } from './evaluate.js';

const { headings } = LabelledSet.parse(JSON.parse(readFileSync(OWN_HEADINGS_FILE, 'utf8')));

test("the project's headings are distinct, and half of them hold work", () => {
  expect(new Set(headings.map(({ heading }) => heading)).size).toBe(headings.length);
  expect(headings.filter(({ holdsWork }) => holdsWork)).toHaveLength(headings.length / 2);
});

test("with no file named, the scorer uses the project's headings", async () => {
  const server = createServer(async (request, response) => {
    const { questions } = await json(request);
    const answers = Object.fromEntries(Object.keys(questions).map((id) => [id, { noul: 1 }]));
    response.end(JSON.stringify({ answers }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', 'tests/tools/score-classifier.ts'],
      { env: { PATH: process.env.PATH, CLASSIFIER_URL: url, CLASSIFIER_KEY: 'key' } },
    );
    expect(JSON.parse(stdout)).toMatchObject({ accuracy: 0.5, recall: 1, missed: [] });
    expect(JSON.parse(stdout).falsePositives).toContain('Problems found (0)');
  } finally {
    server.close();
  }
}, 30_000);
