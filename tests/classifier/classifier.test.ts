import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { CRITERIA, digestCriteria } from '../../src/run/classifier/criteria.js';
import { github, look, pull, repo, shown } from '../action/harness.js';
import { coderabbit } from '../support/bodies.js';
import { events } from '../support/events.js';
import { CODERABBIT, MAINTAINER } from '../support/github/index.js';
import { runAction } from '../support/runner.js';
import { evaluate } from './evaluate.js';

let answer;
let calls;
let url;

const server = createServer(async (request, response) => {
  const body = JSON.parse(await text(request));
  calls.push({ body, authorization: request.headers.authorization });
  answer(body, response);
});

const scoring =
  (score) =>
  ({ questions }, response) =>
    response.end(
      JSON.stringify({
        answers: Object.fromEntries(
          Object.entries(questions).map(([id, { instructions }]) => [
            id,
            { noul: score(instructions.label) },
          ]),
        ),
      }),
    );
const objecting = scoring((label) => (label === 'Loose ends' ? 0.5 : 0.1));

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/`;
});
beforeEach(() => {
  calls = [];
});
afterAll(() => server.close().closeAllConnections());

function review() {
  pull.comment(
    CODERABBIT,
    `${coderabbit.clean(pull)}\n\n<details><summary>Loose ends</summary>\n\nThe cart is emptied twice.\n\n</details>`,
  );
}
const run = (classifier: string, inputs = {}) =>
  look({ classifier, 'classifier-url': url, 'classifier-key': 'the-key', ...inputs });
const records = (log: string) =>
  log
    .split('\n')
    .filter((line) => line.startsWith('{"classifier"'))
    .map((line) => JSON.parse(line));

describe('the classifier', () => {
  beforeEach(review);

  test('makes no call when it is off', async () => {
    expect(await run('off')).toMatchObject({
      result: 'CLEAN',
      log: expect.not.stringContaining('lassifier'),
    });
    expect(calls).toEqual([]);
  });

  test('is no part of the bundle that every run loads', () => {
    expect(readFileSync('dist/action/index.js', 'utf8')).not.toContain(CRITERIA.question);
  });

  test('is loaded by the bundle when it is on', async () => {
    answer = objecting;
    const { outputs } = await runAction(github, {
      event: events.checkSuite(pull),
      inputs: {
        reviewers: 'coderabbit',
        settle: 0,
        classifier: 'veto',
        'classifier-url': url,
        'classifier-key': 'the-key',
      },
    });
    expect([outputs.verdict, calls.length]).toEqual(['UNREAD', 1]);
  });

  test('is asked once in a run, in the form of its API', async () => {
    answer = objecting;
    await run('shadow');
    expect(calls).toMatchObject([
      {
        authorization: 'Bearer the-key',
        body: { model: CRITERIA.model, state: { source: CRITERIA.source } },
      },
    ]);
    expect(Object.values(calls[0].body.questions)).toContainEqual({
      type: 'noul',
      instructions: { question: CRITERIA.question, label: 'Loose ends' },
      criteria: { true: CRITERIA.true, false: CRITERIA.false },
    });
  });

  test('in shadow only reports what it would hold', async () => {
    answer = objecting;
    const { result, log } = await run('shadow');
    expect(result).toBe('CLEAN');
    expect(records(log)).toMatchObject([
      {
        classifier: 'would-hold',
        heading: 'Loose ends',
        score: 0.5,
        criteria: digestCriteria(CRITERIA),
      },
      { classifier: 'call', outcome: 'would-hold' },
    ]);
  });

  test('in veto holds until a decider dismisses', async () => {
    answer = objecting;
    const { result, log } = await run('veto');
    expect([result, shown()]).toEqual(['UNREAD format=classifier', 'hold']);
    pull.comment(
      MAINTAINER,
      `/interlock dismiss ${records(log)[0].id} Emptying twice is harmless.`,
    );
    expect([(await run('veto')).result, shown()]).toEqual(['CLEAN', 'pass']);
  });

  test('never turns a hold into a pass', async () => {
    answer = scoring(() => 0);
    pull.review(
      CODERABBIT,
      `${coderabbit.review(pull)}\n\n<details><summary>Second thoughts</summary>\n\nIt leaks.\n\n</details>`,
    );
    expect((await run('veto')).result).toBe('UNREAD format=section');
  });

  test.each([
    ['checked and found nothing', scoring(() => 0.49)],
    ['incomplete (2 of 3 unscored', scoring((label) => (label === 'Loose ends' ? 1 : 'high'))],
    ['unavailable (HTTP 500', (_, response) => response.writeHead(500).end('{"detail":"down"}')],
    ['unavailable (its answer was malformed', (_, response) => response.end('{"answers":[]}')],
    ['unavailable (', (_, response) => response.destroy()],
  ])('leaves the verdict as it was when %s', async (outcome, behaviour) => {
    answer = behaviour;
    const { result, log } = await run('veto');
    expect(result).toBe('CLEAN');
    expect(log).toContain(`Classifier: ${outcome}`);
    expect(repo.checks.runs(pull.head).at(-1).summary).toContain(`Classifier: ${outcome}`);
  });

  test('is unavailable without its key, as on a fork', async () => {
    const { result, log } = await run('veto', { 'classifier-key': '' });
    expect([result, calls]).toEqual(['CLEAN', []]);
    expect(log).toContain('unavailable (classifier-key is not set');
  });
});

describe('scoring criteria', () => {
  const labelled = {
    headings: [
      { heading: 'Defects', holdsWork: true },
      { heading: 'Unread files', holdsWork: true },
      { heading: 'Tips', holdsWork: false },
      { heading: 'Suggested fix', holdsWork: false },
    ],
  };

  test('averages three runs', async () => {
    const scores = {
      Defects: [1, 1, 1],
      'Unread files': [0.6, 0.1, 0.2],
      Tips: [0, 0, 0],
      'Suggested fix': [0.7, 0.7, 0.7],
    };
    answer = scoring((label) => scores[label].shift());
    expect(await evaluate(CRITERIA, labelled, { url, key: 'k' })).toEqual({
      criteria: digestCriteria(CRITERIA),
      accuracy: 0.5,
      recall: 0.5,
      flipRate: 0.25,
      falsePositives: ['Suggested fix'],
      missed: ['Unread files'],
    });
  });

  test('gives no figures for an incomplete run', async () => {
    answer = scoring((label) => (label === 'Tips' ? null : 1));
    await expect(evaluate(CRITERIA, labelled, { url, key: 'k' })).rejects.toThrow(
      '1 of 4 unscored',
    );
  });
});
