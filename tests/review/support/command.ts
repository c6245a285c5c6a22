import { afterAll, beforeEach, jest } from '@jest/globals';
import { Command } from 'commander';
import { register } from '../../../src/cli/review/command.js';
import { Checkout, removeCheckouts } from './checkout.js';
import { startModel } from './model.js';
import { CART } from './samples.js';

export const model = await startModel();
beforeEach(() => model.reset());
afterAll(async () => {
  removeCheckouts();
  await model.close();
});

export const MODEL_FLAGS = ['--model-url', model.url, '--model', 'strong'];

function captureWrites(stream) {
  const written = [];
  const spy = jest.spyOn(stream, 'write').mockImplementation((text) => {
    written.push(text);
    return true;
  });
  return { written, restore: () => spy.mockRestore() };
}

/** Runs `interlock review` in this process. A failure comes back as its message, with code 2. */
export async function interlockReview(args, env = {}, { isTerminal = false } = {}) {
  const stdout = captureWrites(process.stdout);
  const stderr = captureWrites(process.stderr);
  const environment = jest.replaceProperty(process, 'env', { PATH: process.env.PATH, ...env });
  const wasTerminal = process.stdout.isTTY;
  process.stdout.isTTY = isTerminal;

  const program = new Command('interlock').exitOverride();
  register(program);
  let code;
  try {
    await program.parseAsync(['review', ...args], { from: 'user' });
    code = process.exitCode;
  } catch (error) {
    code = 2;
    stderr.written.push(error.message);
  } finally {
    process.exitCode = undefined;
    process.stdout.isTTY = wasTerminal;
    environment.restore();
    stdout.restore();
    stderr.restore();
  }

  const printed = stdout.written.join('');
  const json = printed.startsWith('{') ? JSON.parse(printed) : undefined;
  return { code, stdout: printed, stderr: stderr.written.join(''), json };
}

/** A branch that changes `files`, off a main that has the cart and `before`. */
export function createBranch(files, before = {}) {
  const checkout = Checkout.create({ 'src/cart.js': CART.before, ...before });
  checkout.commit(files);
  return checkout;
}

export function reviewBranch(checkout, flags = [], env?) {
  return interlockReview(['--dir', checkout.dir, '--base', 'main', ...MODEL_FLAGS, ...flags], env);
}
