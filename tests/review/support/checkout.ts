import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
};

const directories = [];

function makeDirectory() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'review-test-')));
  directories.push(dir);
  return dir;
}

export function removeCheckouts() {
  for (const dir of directories.splice(0)) {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** A real repository. `base` is the commit of main, and `head` that of `topic`, which is checked out. */
export class Checkout {
  dir = makeDirectory();
  base = '';
  head = '';

  static create(filesOnMain) {
    const checkout = new Checkout();
    checkout.git('init', '--quiet', '--template=', '--initial-branch=topic');
    checkout.base = checkout.commit(filesOnMain, 'Start');
    checkout.write('.git/refs/heads/main', `${checkout.base}\n`);
    return checkout;
  }

  /** Copying is much cheaper than running git again. */
  copy() {
    const copy = new Checkout();
    cpSync(this.dir, copy.dir, { recursive: true, preserveTimestamps: true });
    copy.base = this.base;
    copy.head = this.head;
    return copy;
  }

  /** A clone that has only `main`. */
  cloneMain() {
    const clone = new Checkout();
    clone.git('clone', '--quiet', '--no-local', '--single-branch', '-b', 'main', this.dir, '.');
    return clone;
  }

  git(...args) {
    const output = execFileSync('git', ['-c', 'maintenance.auto=false', ...args], {
      cwd: this.dir,
      env: ENV,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    return output.trim();
  }

  /** Returns the file's full path. */
  write(path, content) {
    const fullPath = join(this.dir, path);
    mkdirSync(dirname(fullPath), { recursive: true });
    writeFileSync(fullPath, content);
    return fullPath;
  }

  /** A file whose content is null is deleted. Returns the new head. */
  commit(files, message = 'Add up the cart', ...flags) {
    for (const [path, content] of Object.entries(files)) {
      if (content === null) {
        rmSync(join(this.dir, path));
      } else {
        this.write(path, content);
      }
    }
    this.git('add', '--all');
    const output = this.git(
      '-c',
      'core.abbrev=40',
      'commit',
      '--allow-empty',
      '-m',
      message,
      ...flags,
    );
    this.head = /[0-9a-f]{40}/.exec(output)[0];
    return this.head;
  }
}
