// These tests reach Interlock only as its users do: through dist/ and action.yml, never through src/.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PERSONAL_TOKEN = 'a-personal-token';

export const frozenPath = (path) => join(ROOT, '__fixtures__/release-1', path);
export const readFrozen = (path) => readFileSync(frozenPath(path), 'utf8');
export const readFrozenJson = (path) => JSON.parse(readFrozen(path));

export const { inputs, outputs, commands, exitCodes } = readFrozenJson('interface.json');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'interlock-compatibility-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const makeFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** A clone with the very commits that the frozen eval files and the ledger name. */
export function cloneFrozenHistory(ref) {
  const cwd = makeFolder();
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  execFileSync('git', ['init', '--quiet', '--template=', '--initial-branch=unborn'], { cwd, env });
  const input = readFrozen('history.fast-import');
  execFileSync('git', ['fast-import', '--quiet'], { cwd, env, input });
  execFileSync('git', ['checkout', '--quiet', ref], { cwd, env });
  return cwd;
}

/** Without `github`, the command has no token and no repository. */
export function startInterlock(args, { cwd = makeFolder(), github = undefined } = {}) {
  const env = { PATH: process.env.PATH, HOME: cwd };
  if (github) {
    env.GH_TOKEN = PERSONAL_TOKEN;
    env.GH_REPO = github.repo.fullName;
    env.GITHUB_API_URL = github.url;
  }
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/index.js'), ...args], { cwd, env });
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ code, stdout, stderr }),
  );
  return { child, finished };
}

export const interlock = (args, options = {}) => startInterlock(args, options).finished;

/** Later releases may add `key=value` pairs to a RESULT line. */
export const resultLike = (line) => new RegExp(`^${line}( \\S+=\\S+)*$`);

export const lastLine = (output) => output.trimEnd().split('\n').at(-1);

/** Sentences for people, which a release may reword. */
const PROSE = ['headline', 'next', 'why', 'says', 'detail', 'caveats', 'reasons'];

/**
 * Lists every value of a JSON document by its path, so that `toMatchObject` allows new keys, new
 * items and a new order, and nothing else. Of prose and of the `varying` keys, only the type is kept.
 */
export function flatten(value, varying = [], path = '') {
  if (value === null || typeof value !== 'object' || Object.keys(value).length === 0) {
    return { [path]: value };
  }
  const values = {};
  for (const [key, item] of Object.entries(value)) {
    const label = Array.isArray(value) ? (item?.check ?? item?.title ?? item?.id ?? key) : key;
    const kept = PROSE.includes(key) || varying.includes(key) ? typeof item : item;
    Object.assign(values, flatten(kept, varying, `${path}/${label}`));
  }
  return values;
}
