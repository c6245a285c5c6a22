import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { startModel } from '../review/support/model.js';
import { CART, claim, reporting } from '../review/support/samples.js';
import { fileOf, interlockEval, positive, Repository, scratch } from './support.js';

test('scores the built-in reviewer with the command from the guide', async () => {
  const repository = new Repository({ 'src/cart.js': CART.before });
  const head = repository.commit('Add up', { 'src/cart.js': CART.buggy });
  const bug = { path: 'src/cart.js', lines: [3, 3], description: 'Reads past the end' };
  const item = positive('loop', { base: repository.root, head, bug, intent: 'Sum the prices' });
  const files = [
    '--cases',
    fileOf('cases.jsonl', [item]),
    '--results',
    join(scratch(), 'results.jsonl'),
  ];
  const tsx = createRequire(import.meta.url).resolve('tsx');
  const interlock = [process.execPath, '--import', tsx, resolve('src/cli/index.ts')];

  const model = await startModel();
  try {
    model.reset(reporting(claim()));
    const review = `review --dir {dir} --base {base} --json --intent-file {intent_file} --model-url ${model.url} --model my-model`;
    const run = await interlockEval(
      'run',
      '--dir',
      repository.dir,
      ...files,
      '--',
      ...interlock,
      ...review.split(' '),
    );
    expect(run.stderr).toContain('loop 1 finding');
    expect(model.callsTo('bug-detector')[0].data.intent).toBe('Sum the prices');
  } finally {
    await model.close();
  }
  expect(JSON.parse((await interlockEval('score', ...files, '--json')).stdout).recall).toBe(1);
});
