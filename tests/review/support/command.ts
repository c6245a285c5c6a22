import { afterAll, beforeEach, jest } from '@jest/globals';
import { Command } from 'commander';
import { register } from '../../../src/cli/review/command.js';
import { removeCheckouts } from './checkout.js';
import { startModel } from './model.js';

export const model = await startModel();
beforeEach(() => model.reset());
afterAll(async () => {
  removeCheckouts();
  await model.close();
});

export const MODEL = ['--model-url', model.url, '--model', 'strong'];

/** Runs `interlock review` in this process. A failure comes back as its message, with code 2. */
export async function interlockReview(args, env = {}) {
  const outcome = { code: 0, stdout: '', stderr: '' };
  const spies = [
    ...['stdout', 'stderr'].map((name) =>
      jest
        .spyOn(process[name], 'write')
        .mockImplementation((text) => Boolean((outcome[name] += text))),
    ),
  ];
  const replaced = jest.replaceProperty(process, 'env', { PATH: process.env.PATH, ...env });
  const program = new Command('interlock').exitOverride();
  register(program);
  try {
    await program.parseAsync(['review', ...args], { from: 'user' });
    outcome.code = process.exitCode ?? 0;
  } catch (error) {
    outcome.code = 2;
    outcome.stderr += error.message;
  } finally {
    process.exitCode = undefined;
    replaced.restore();
    for (const spy of spies) spy.mockRestore();
  }
  return {
    ...outcome,
    json: outcome.stdout.startsWith('{') ? JSON.parse(outcome.stdout) : undefined,
  };
}
