// The only place that starts the git program. It never goes through a shell.
import { execFile, spawn } from 'node:child_process';

const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;

// Git would otherwise keep up to 96 MB of unpacked objects and map whole packs.
const LOW_MEMORY = [
  'core.deltaBaseCacheLimit=8m',
  'core.packedGitWindowSize=1m',
  'core.packedGitLimit=8m',
].flatMap((setting) => ['-c', setting]);

export class GitError extends Error {
  /** Undefined when git did not run to its end. */
  readonly exitCode: number | undefined;
  /** Git's own words. */
  readonly stderr: string;

  constructor(message: string, exitCode?: number, stderr = '') {
    super(message);
    this.exitCode = exitCode;
    this.stderr = stderr.trim();
  }
}

export class GitMissingError extends GitError {
  constructor() {
    super('The git program is not on the PATH.');
  }
}

/** Runs git in `directory` and returns what it printed, as it is. */
export function readGitBytes(
  directory: string,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<Buffer> {
  const options = { maxBuffer: MAX_OUTPUT_BYTES, signal, encoding: 'buffer' } as const;
  return new Promise((resolve, reject) => {
    execFile('git', ['-C', directory, ...args], options, (error, stdout, stderrBytes) => {
      if (!error) {
        resolve(stdout);
      } else if (error.code === 'ENOENT') {
        reject(new GitMissingError());
      } else {
        const stderr = stderrBytes.toString();
        const message = `git ${args.join(' ')}: ${stderr.trim() || error.message}`;
        const exitCode = typeof error.code === 'number' ? error.code : undefined;
        reject(new GitError(message, exitCode, stderr));
      }
    });
  });
}

/** Runs git in `directory` and returns what it printed. */
export async function git(
  directory: string,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<string> {
  const output = await readGitBytes(directory, args, signal);
  return output.toString();
}

/** For a question that git answers "no" by failing: what it printed, trimmed, or else null. */
export async function askGit(directory: string, args: readonly string[]): Promise<string | null> {
  try {
    const output = await git(directory, args);
    return output.trim();
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** The full sha of the commit that `name` stands for, or null if this clone has none. */
export function findCommit(directory: string, name: string): Promise<string | null> {
  const commit = `${name}^{commit}`;
  return askGit(directory, ['rev-parse', '--verify', '--quiet', '--end-of-options', commit]);
}

/** Null if this clone knows of no common ancestor. */
export function findMergeBase(directory: string, a: string, b: string): Promise<string | null> {
  return askGit(directory, ['merge-base', a, b]);
}

export interface LogRequest {
  /** As for `git log --format`. */
  format: string;
  /** They travel on standard input, where there is no limit to their number. */
  revisions: readonly string[];
  /** Whether to go on to their ancestors. */
  walk: boolean;
}

/** Hands over one commit at a time, so that a long history is never in memory as text. */
export function streamLog(
  directory: string,
  { format, revisions, walk }: LogRequest,
  onCommit: (record: string) => void,
): Promise<void> {
  const args = ['log', '-z', '--no-show-signature'];
  args.push('--encoding=UTF-8', `--format=${format}`);
  if (!walk) args.push('--no-walk');
  args.push('--stdin');
  return streamGit(directory, { args, input: revisions, separator: '\0' }, onCommit);
}

export interface StreamRequest {
  args: readonly string[];
  /** Lines for git's standard input. */
  input: readonly string[];
  /** The character that ends each record of the output. */
  separator: string;
}

/** For output that is too long to hold. What `onRecord` throws ends git and rejects the promise. */
export async function streamGit(
  directory: string,
  { args, input, separator }: StreamRequest,
  onRecord: (record: string) => void,
): Promise<void> {
  const env = { ...process.env, GIT_FLUSH: '0' };
  const child = spawn('git', ['-C', directory, ...LOW_MEMORY, ...args], { env });

  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr += chunk;
  });
  // When git gives up early, its exit code tells why; the broken pipe adds nothing.
  child.stdin.on('error', () => undefined).end(input.map((line) => `${line}\n`).join(''));

  const exit = new Promise<void>((resolve, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? new GitMissingError() : error);
    });
    child.on('close', (exitCode) => {
      if (exitCode === 0) resolve();
      else reject(new GitError(`git: ${stderr.trim()}`, exitCode ?? undefined, stderr));
    });
  });

  async function readRecords(): Promise<void> {
    let unfinished = '';
    for await (const chunk of child.stdout.setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split(separator);
      const records = [unfinished + first].concat(others);
      unfinished = records.pop() ?? '';
      for (const record of records) onRecord(record);
    }
  }
  await Promise.all([readRecords(), exit]);
}
