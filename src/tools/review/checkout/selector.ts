// Runs the script with which a project says which boards a change concerns.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { git } from '../../../lib/system/git.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { parseOffer, type BoardOffer } from '../evidence/boards.js';
import { ReviewError } from '../terms/errors.js';
import type { Repository } from './repository.js';

const MAX_SELECTOR_MS = 60_000;
const MAX_ERROR_CHARACTERS = 500;
const INTERPRETERS: Record<string, string> = {
  '.js': process.execPath,
  '.mjs': process.execPath,
  '.cjs': process.execPath,
  '.py': 'python3',
  '.sh': 'bash',
};
// The selector needs no token and no key, so it is given none.
const INHERITED_VARIABLES = /^(PATH|HOME|LANG|LC_\w+|TMPDIR|TEMP|SYSTEMROOT|VIRTUAL_ENV)$/i;

/** A name that would split into two lines, or that is not the name git has. */
const isUnsafe = (path: string): boolean => /[\p{Cc}\ufffd\u2028\u2029]|^-/u.test(path);

async function runScript(script: string, cwd: string, input: string): Promise<string> {
  const interpreter = INTERPRETERS[extname(script)];
  const args = interpreter ? [script] : [];
  const variables = Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name));
  const options = { cwd, env: Object.fromEntries(variables), timeout: MAX_SELECTOR_MS };
  const running = promisify(execFile)(interpreter ?? script, args, options);
  // A selector may exit without reading its input.
  running.child.stdin?.on('error', () => undefined).end(input);
  const { stdout } = await running;
  return stdout;
}

/** The selector runs in a fresh copy of the base commit, never the pull request's. */
export async function runBoardSelector(
  repository: Repository,
  base: string,
  selector: string,
  changed: readonly string[],
): Promise<BoardOffer> {
  const path = posix.normalize(selector);
  const baseTree = await repository.readTree(base);
  if (!baseTree.has(path)) {
    throw new ReviewError(
      `The base branch has no board selector ${selector}. Give its path from the repository's root; a copy that only the change has is never run.`,
    );
  }
  if (changed.some(isUnsafe)) return { boards: [], wholeMatrix: true };

  const copy = await mkdtemp(join(tmpdir(), 'interlock-selector-'));
  try {
    await git(copy, ['clone', '--quiet', '--shared', '--no-checkout', '--', repository.root, '.']);
    await git(copy, ['checkout', '--quiet', '--detach', base]);
    const input = changed.map((file) => `${file}\n`).join('');
    return parseOffer(await runScript(join(copy, path), copy, input));
  } catch (error) {
    const cause = clip(errorMessage(error), MAX_ERROR_CHARACTERS);
    throw new ReviewError(`The board selector ${selector} failed: ${cause}`);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
