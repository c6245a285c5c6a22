import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { git } from '../../../lib/system/git.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';
import { parseOffer, type Offer } from '../evidence/hardware.js';
import type { Repository } from './repository.js';

const TIME_LIMIT = 60_000;
const INTERPRETERS: Record<string, string> = {
  '.js': process.execPath,
  '.mjs': process.execPath,
  '.cjs': process.execPath,
  '.py': 'python3',
  '.sh': 'bash',
};
// The selector needs no token and no key, so it is given none.
const PASSED_ON = /^(PATH|HOME|LANG|LC_\w+|TMPDIR|TEMP|SYSTEMROOT|VIRTUAL_ENV)$/i;

/** A name that would split into two lines, or that is not the name git has. */
const isUnsafe = (path: string): boolean => /[\p{Cc}\ufffd\u2028\u2029]|^-/u.test(path);

async function run(script: string, cwd: string, input: string): Promise<string> {
  const interpreter = INTERPRETERS[extname(script)];
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)),
  );
  const running = promisify(execFile)(interpreter ?? script, interpreter ? [script] : [], {
    cwd,
    env,
    timeout: TIME_LIMIT,
  });
  // A selector may exit without reading its input.
  running.child.stdin?.on('error', () => undefined).end(input);
  return (await running).stdout;
}

/** Runs the project's board selector in a fresh copy of the base commit, never the pull request's. */
export async function selectBoards(
  repository: Repository,
  base: string,
  selector: string,
  changed: readonly string[],
): Promise<Offer> {
  const path = posix.normalize(selector);
  if (!(await repository.tree(base)).has(path))
    throw new Refusal(
      `The base branch has no board selector ${selector}. Give its path from the repository's root; a copy that only the change has is never run.`,
    );
  if (changed.some(isUnsafe)) return { boards: [], wholeMatrix: true };
  const copy = await mkdtemp(join(tmpdir(), 'interlock-selector-'));
  try {
    await git(copy, ['clone', '--quiet', '--shared', '--no-checkout', '--', repository.root, '.']);
    await git(copy, ['checkout', '--quiet', '--detach', base]);
    return parseOffer(
      await run(join(copy, path), copy, changed.map((file) => `${file}\n`).join('')),
    );
  } catch (error) {
    throw new Refusal(`The board selector ${selector} failed: ${clip(errorMessage(error), 500)}`);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
