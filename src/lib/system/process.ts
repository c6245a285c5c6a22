// What it takes to end a program together with whatever it started.
import type { ChildProcess } from 'node:child_process';

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Give this to `spawn` as `detached`, so that the program leads a group of its own. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export function killWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A time limit as a delay that Node's timers accept. */
export function toTimerMs(seconds: number): number {
  return Math.ceil(Math.min(seconds * 1000, MAX_TIMER_MS));
}
