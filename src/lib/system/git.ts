import { execFile } from 'node:child_process';

export class GitError extends Error {}

const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;

/** Runs the git program in `directory`, never through a shell, and returns what it printed. */
export function git(
  directory: string,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<string> {
  const options = { maxBuffer: MAX_OUTPUT_BYTES, ...(signal && { signal }) };
  return new Promise((resolve, reject) => {
    execFile('git', ['-C', directory, ...args], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT') reject(new GitError('The git program is not on the PATH.'));
      else reject(new GitError(`git ${args.join(' ')}: ${stderr.trim() || error.message}`));
    });
  });
}
