// Runs the command with which a user tests the chosen boards, and takes the rows that it reports.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from '../../../lib/text/decode.js';
import { type HardwareRow, parseHardwareRows } from '../evidence/hardware-rows.js';
import { ReviewError } from '../terms/errors.js';
import type { Repository } from './repository.js';
import { withWorktree } from './worktree.js';

export const DEFAULT_HARDWARE_SECONDS = 1800;

// A longer timer would fire at once.
const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_ROWS_BYTES = 1024 * 1024;
// The command builds the contributor's code. Git's variables would point it at the user's checkout.
const WITHHELD_VARIABLES =
  /TOKEN|SECRET|PASSWORD|_KEY$|^INTERLOCK_MODEL_|^GIT_(DIR|WORK_TREE|INDEX_FILE)$/i;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export interface HardwareCommand {
  /** For the shell. */
  text: string;
  timeoutSeconds: number;
}

export interface HardwareRun {
  head: string;
  mergeBase: string;
  boards: readonly string[];
}

function stopWithChildren({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

/** Returns how it ended, worded to follow "it". */
async function runShell(
  { text, timeoutSeconds }: HardwareCommand,
  options: { cwd: string; env: NodeJS.ProcessEnv; outputPath: string; signal: AbortSignal },
): Promise<string> {
  const { cwd, env, outputPath, signal } = options;
  const output = await open(outputPath, 'w');
  const child = spawn(text, {
    cwd,
    env,
    shell: true,
    detached: HAS_PROCESS_GROUPS,
    stdio: ['ignore', output.fd, 'inherit'],
  });
  const timeout = AbortSignal.timeout(Math.ceil(Math.min(timeoutSeconds * 1000, MAX_TIMER_MS)));
  try {
    await once(child, 'exit', { signal: AbortSignal.any([timeout, signal]) });
    return `ended with ${child.signalCode ?? `code ${child.exitCode ?? ''}`}`;
  } catch (error) {
    if (signal.aborted) throw new ReviewError('The hardware command was interrupted.');
    if (!timeout.aborted) throw error;
    throw new ReviewError(
      `The hardware command was stopped after ${timeoutSeconds} s. Raise --hardware-timeout.`,
    );
  } finally {
    stopWithChildren(child);
    await output.close();
  }
}

/** Empty if there is no such file. */
async function readRowsText(path: string): Promise<string> {
  const size = (await stat(path).catch(() => null))?.size ?? 0;
  if (size > MAX_ROWS_BYTES) {
    throw new ReviewError(
      'The hardware command gave more than 1 MB of rows. Write only the rows to $INTERLOCK_ROWS_FILE.',
    );
  }
  return size === 0 ? '' : decode(await readFile(path)).trim();
}

export function runHardwareCommand(
  repository: Repository,
  command: HardwareCommand,
  { head, mergeBase, boards }: HardwareRun,
  signal: AbortSignal,
): Promise<HardwareRow[]> {
  return withWorktree(repository, head, async (worktree, folder) => {
    const rowsPath = join(folder, 'rows.json');
    const outputPath = join(folder, 'output.txt');
    const inherited = Object.entries(process.env).filter(
      ([name]) => !WITHHELD_VARIABLES.test(name),
    );
    const env = {
      ...Object.fromEntries(inherited),
      PWD: worktree,
      INTERLOCK_BOARDS: boards.join(','),
      INTERLOCK_HEAD: head,
      INTERLOCK_MERGE_BASE: mergeBase,
      INTERLOCK_CHECKOUT: repository.root,
      INTERLOCK_ROWS_FILE: rowsPath,
    };
    // A test run that fails exits with an error, and its rows are the ones that matter most.
    const ending = await runShell(command, { cwd: worktree, env, outputPath, signal });
    const text = (await readRowsText(rowsPath)) || (await readRowsText(outputPath));
    if (!text) {
      throw new ReviewError(
        `The hardware command ${ending} and gave no rows. It must print them, or write them to $INTERLOCK_ROWS_FILE.`,
      );
    }
    return parseHardwareRows(text, `The result of the hardware command (it ${ending})`, head);
  });
}
