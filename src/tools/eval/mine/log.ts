import { spawn } from 'node:child_process';
import { GitError } from '../../../lib/system/git.js';

/**
 * Streams `git log` and hands over one commit at a time, so that a long history is never in
 * memory as text. `revisions` travel on standard input, where there is no limit to their number.
 */
export function eachLogged(
  directory: string,
  request: { format: string; revisions: readonly string[]; walk: boolean },
  take: (record: string) => void,
): Promise<void> {
  // Git would otherwise keep up to 96 MB of unpacked objects and map whole packs.
  const frugal = [
    'core.deltaBaseCacheLimit=8m',
    'core.packedGitWindowSize=8m',
    'core.packedGitLimit=32m',
  ];
  const args = [
    ...['-C', directory, ...frugal.flatMap((setting) => ['-c', setting])],
    ...['log', '-z', '--no-show-signature', '--encoding=UTF-8', `--format=${request.format}`],
    ...(request.walk ? [] : ['--no-walk']),
    '--stdin',
  ];
  return new Promise((resolve, reject) => {
    const child = spawn('git', args, { env: { ...process.env, GIT_FLUSH: '0' } });
    let partial = '';
    let complaint = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const records = (partial + chunk).split('\0');
      partial = records.pop() ?? '';
      for (const record of records) take(record);
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => (complaint += chunk));
    child.on('error', reject);
    child.on('close', (code) => {
      if (code === 0) resolve();
      else reject(new GitError(`git log: ${complaint.trim()}`));
    });
    // When git gives up early, its exit code tells why; the broken pipe adds nothing.
    child.stdin.on('error', () => undefined).end(`${request.revisions.join('\n')}\n`);
  });
}
