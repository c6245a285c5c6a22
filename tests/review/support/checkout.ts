import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const AUTHOR = { NAME: 'author', EMAIL: 'author@example.com' };
const ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(AUTHOR).map(([field, value]) => [`GIT_${role}_${field}`, value]),
    ),
  ),
};

const made = [];
const scratch = () =>
  made[made.push(realpathSync(mkdtempSync(join(tmpdir(), 'review-test-')))) - 1];
export const removeCheckouts = () =>
  made.splice(0).forEach((dir) => rmSync(dir, { recursive: true, force: true }));

/** A real repository with `files` on main, and the branch `topic` checked out. */
export class Checkout {
  dir = scratch();

  constructor(files) {
    this.git('init', '--quiet', '--template=', '--initial-branch=topic');
    this.base = this.commit(files, 'Start');
    this.write({ '.git/refs/heads/main': `${this.base}\n` });
  }

  /** Copying is much cheaper than running git again. */
  copy() {
    const dir = scratch();
    cpSync(this.dir, dir, { recursive: true, preserveTimestamps: true });
    return Object.assign(Object.create(Checkout.prototype), this, { dir });
  }

  git(...args) {
    return execFileSync('git', ['-c', 'maintenance.auto=false', ...args], {
      cwd: this.dir,
      env: ENV,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Null deletes a file. Returns the last path written. */
  write(files) {
    let full;
    for (const [path, text] of Object.entries(files)) {
      full = join(this.dir, path);
      mkdirSync(dirname(full), { recursive: true });
      if (text === null) rmSync(full);
      else writeFileSync(full, text);
    }
    return full;
  }

  commit(files, message = 'Add up the cart', ...flags) {
    this.write(files);
    this.git('add', '--all');
    const said = this.git(
      '-c',
      'core.abbrev=40',
      'commit',
      '--allow-empty',
      '--message',
      message,
      ...flags,
    );
    return (this.head = /[0-9a-f]{40}/.exec(said)[0]);
  }
}
