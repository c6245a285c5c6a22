// Runs a program with no shell. Whatever it started ends with it.
import { spawn } from 'node:child_process';
import { HAS_PROCESS_GROUPS, killWithChildren, toTimerMs } from '../../../lib/system/process.js';
import { UsageError } from '../../../lib/terminal/exit.js';

export interface Invocation {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  signal: AbortSignal;
}

export type ProcessExit =
  { code: number; stdout: Buffer; stderr: string } | { failure: string; stderr: string };

const MAX_OUTPUT_MB = 64;
const MAX_STDERR_CHARACTERS = 2000;
/** How long the pipes may stay open after the exit, held by a child that left the group. */
const MAX_DRAIN_MS = 2000;

function explainStartFailure(program: string, error: NodeJS.ErrnoException): UsageError {
  let cause = error.message;
  if (error.code === 'ENOENT') cause = 'there is no such program';
  if (error.code === 'EACCES') cause = 'it is not executable';
  let message = `Cannot start the reviewer ${program}: ${cause}.`;
  if (/\s/.test(program)) {
    message += ' No shell is involved, so give the program and each argument as separate words.';
  }
  return new UsageError(message);
}

export function runProcess(invocation: Invocation): Promise<ProcessExit> {
  const { program, args, cwd, env, timeoutSeconds, signal } = invocation;
  signal.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    env,
    detached: HAS_PROCESS_GROUPS,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  let failure: string | undefined;
  function kill(): void {
    killWithChildren(child);
  }
  function fail(reason: string): void {
    failure ??= reason;
    kill();
  }
  function closePipes(): void {
    child.stdout.destroy();
    child.stderr.destroy();
  }
  let timer = setTimeout(fail, toTimerMs(timeoutSeconds), `timed out after ${timeoutSeconds} s`);
  signal.addEventListener('abort', kill);

  const chunks: Buffer[] = [];
  let outputBytes = 0;
  child.stdout.on('data', (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > MAX_OUTPUT_MB * 2 ** 20) fail(`printed more than ${MAX_OUTPUT_MB} MB`);
    else chunks.push(chunk);
  });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr = (stderr + chunk).slice(-MAX_STDERR_CHARACTERS);
  });
  child.on('exit', () => {
    clearTimeout(timer);
    kill();
    timer = setTimeout(closePipes, MAX_DRAIN_MS);
  });

  return new Promise((resolve, reject) => {
    child.on('error', (error) => {
      reject(explainStartFailure(program, error));
    });
    child.on('close', (code, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', kill);
      if (failure !== undefined) resolve({ failure, stderr });
      else if (code === null)
        resolve({ failure: `was killed by ${killedBy ?? 'a signal'}`, stderr });
      else resolve({ code, stdout: Buffer.concat(chunks), stderr });
    });
  });
}
