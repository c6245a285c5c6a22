import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { startModel } from '../review/support/model.js';
import { CART, claim, reporting } from '../review/support/samples.js';
import { writeJsonLines, runEval, positiveCase, Repository, makeFolder } from './support.js';

test('scores the built-in reviewer with the command from the guide', async () => {
  const repository = new Repository({ 'src/cart.js': CART.before });
  const head = repository.commit('Add up', { 'src/cart.js': CART.buggy });
  const bug = { path: 'src/cart.js', lines: [3, 3], description: 'Reads past the end' };
  const item = positiveCase('loop', { base: repository.root, head, bug, intent: 'Sum the prices' });
  const files = [
    '--cases',
    writeJsonLines('cases.jsonl', [item]),
    '--results',
    join(makeFolder(), 'results.jsonl'),
  ];
  const interlock = [process.execPath, resolve('dist/cli/index.js')];

  const model = await startModel();
  try {
    model.reset(reporting(claim()));
    const review = `review --dir {dir} --base {base} --json --intent-file {intent_file} --model-url ${model.url} --model my-model`;
    const run = await runEval(
      'run',
      '--dir',
      repository.dir,
      ...files,
      '--',
      ...interlock,
      ...review.split(' '),
    );
    // The run stays out of the clone's own statistics.
    expect(existsSync(join(repository.dir, '.git/interlock/runs'))).toBe(false);
    expect(run.stderr).toContain('loop 1 finding');
    expect(model.callsTo('bug-detector')[0].data.intent).toBe('Sum the prices');
  } finally {
    await model.close();
  }
  expect(JSON.parse((await runEval('score', ...files, '--json')).stdout).recall).toBe(1);
});
