// Runs the script with which a project says which boards a change concerns.
import { execFile } from 'node:child_process';
import { extname, join, posix } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { runInWorktree } from '../../../lib/system/worktrees.js';
import { decode } from '../../../lib/text/decode.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { type BoardOffer, parseOffer } from '../evidence/boards.js';
import type { PathOffer } from '../evidence/ranking.js';
import { ReviewError } from '../terms/errors.js';
import type { Repository } from './repository.js';

const MAX_SELECTOR_MS = 60_000;
const MAX_ERROR_CHARACTERS = 500;
const MAX_RANKED_PATHS = 25;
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
  const running = promisify(execFile)(interpreter ?? script, args, {
    ...options,
    encoding: 'buffer',
  });
  // A selector may exit without reading its input.
  running.child.stdin?.on('error', () => undefined).end(input);
  const { stdout } = await running;
  // Some programs colour what they print even into a pipe.
  return stripVTControlCharacters(decode(stdout));
}

type Select = (paths: readonly string[]) => Promise<BoardOffer>;

/** The selector runs in a fresh worktree of the base commit, never the pull request's. */
async function withSelector<T>(
  repository: Repository,
  base: string,
  selector: string,
  work: (select: Select) => Promise<T>,
): Promise<T> {
  const path = posix.normalize(selector);
  const baseTree = await repository.readTree(base);
  if (!baseTree.has(path)) {
    throw new ReviewError(
      `The base branch has no board selector ${selector}. Give its path from the repository's root; a copy that only the change has is never run.`,
    );
  }
  async function select(checkout: string, paths: readonly string[]): Promise<BoardOffer> {
    if (paths.some(isUnsafe)) return { boards: [], wholeMatrix: true };
    const input = paths.map((file) => `${file}\n`).join('');
    return parseOffer(await runScript(join(checkout, path), checkout, input));
  }
  const worktree = { command: 'review', directory: repository.root, commit: base };
  try {
    return await runInWorktree(worktree, ({ checkout }) =>
      work((paths) => select(checkout, paths)),
    );
  } catch (error) {
    const cause = clip(errorMessage(error), MAX_ERROR_CHARACTERS);
    throw new ReviewError(`The board selector ${selector} failed: ${cause}`);
  }
}

export function runBoardSelector(
  repository: Repository,
  base: string,
  selector: string,
  changed: readonly string[],
): Promise<BoardOffer> {
  return withSelector(repository, base, selector, (select) => select(changed));
}

/** Asking about each path alone shows why a board is offered, whatever the selector prints. */
export function selectForEachPath(
  repository: Repository,
  base: string,
  selector: string,
  changed: readonly string[],
): Promise<PathOffer[]> {
  return withSelector(repository, base, selector, async (select) => {
    const offers = [];
    for (const path of changed.slice(0, MAX_RANKED_PATHS)) {
      offers.push({ path, offer: await select([path]) });
    }
    return offers;
  });
}
