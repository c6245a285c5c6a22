import { spawn } from 'node:child_process';
import { UsageError } from '../../../lib/terminal/exit.js';

export interface Invocation {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  signal: AbortSignal;
}

export type Ending = { stderr: string } & ({ code: number; stdout: Buffer } | { failure: string });

const MAX_OUTPUT_MB = 64;
const STDERR_KEPT = 2000;
/** How long the pipes may stay open after the exit, held by a child that left the group. */
const DRAIN_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a program with no shell. Whatever it started ends with it. */
export function runProcess(invocation: Invocation): Promise<Ending> {
  const { program, args, cwd, env, timeoutSeconds, signal } = invocation;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const detached = process.platform !== 'win32';
    const child = spawn(program, args, { cwd, env, detached, stdio: ['ignore', 'pipe', 'pipe'] });
    const chunks: Buffer[] = [];
    let [size, stderr] = [0, ''];
    let failure: string | undefined;

    const killGroup = (): void => {
      try {
        if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // Nothing of it is left.
      }
    };
    const stop = (reason: string): void => {
      failure ??= reason;
      killGroup();
    };
    let timer = setTimeout(
      stop,
      Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
      `timed out after ${timeoutSeconds} s`,
    );
    signal.addEventListener('abort', killGroup);

    child.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_OUTPUT_MB * 2 ** 20) stop(`printed more than ${MAX_OUTPUT_MB} MB`);
      else chunks.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-STDERR_KEPT);
    });
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = { ENOENT: 'there is no such program', EACCES: 'it is not executable' }[
        code ?? ''
      ];
      const hint = /\s/.test(program)
        ? ' No shell is involved, so give the program and each argument as separate words.'
        : '';
      reject(new UsageError(`Cannot start the reviewer ${program}: ${cause ?? message}.${hint}`));
    });
    child.on('exit', () => {
      clearTimeout(timer);
      killGroup();
      timer = setTimeout(
        () => [child.stdout, child.stderr].map((pipe) => pipe.destroy()),
        DRAIN_MS,
      );
    });
    child.on('close', (code, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', killGroup);
      if (failure === undefined && code !== null)
        resolve({ code, stdout: Buffer.concat(chunks), stderr });
      else resolve({ failure: failure ?? `was killed by ${killedBy ?? 'a signal'}`, stderr });
    });
  });
}
