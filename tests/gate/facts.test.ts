import { expect, test } from '@jest/globals';
import { isComplete } from '../../src/gate/facts.js';
import { Snapshot } from '../../src/snapshot/schema.js';
import { coderabbit } from '../support/bodies.js';
import { AUTHOR, CODERABBIT, numbered, pullRequest } from '../support/snapshots.js';

test('the builder gives valid and complete snapshots through a whole story', async () => {
  const pr = pullRequest();
  pr.published();
  expect(await pr.result()).toBe('PENDING');
  const summary = pr.comment(CODERABBIT, coderabbit.walkthrough());
  pr.review(CODERABBIT, coderabbit.review(pr, { actionable: 1, nitpicks: [{}] }));
  const thread = pr.thread(CODERABBIT, coderabbit.inline());
  expect(await pr.result()).toBe('SUGGESTIONS count=1');
  pr.answer(thread, AUTHOR);
  expect(await pr.result()).toBe('NITPICKS count=1');
  pr.forcePush({ 'src/cart.ts': numbered({ 1: 'const total = cents(prices);' }) });
  pr.edit(summary, coderabbit.clean(pr));
  pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed').react(AUTHOR, 'EYES');
  const { result, missing } = await pr.judge();
  expect(result).toBe('CLEAN');
  expect(isComplete(missing)).toBe(true);
  expect(Snapshot.parse(pr.snapshot())).toEqual(pr.snapshot());
});
