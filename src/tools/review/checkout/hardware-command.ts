// Runs the command with which a user tests the chosen boards, and takes the rows that it reports.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HAS_PROCESS_GROUPS, killWithChildren, toTimerMs } from '../../../lib/system/process.js';
import { runInWorktree } from '../../../lib/system/worktrees.js';
import { decode } from '../../../lib/text/decode.js';
import { type HardwareRow, parseHardwareRows } from '../evidence/hardware-rows.js';
import { ReviewError } from '../terms/errors.js';
import type { Repository } from './repository.js';

export const DEFAULT_HARDWARE_SECONDS = 1800;

const MAX_ROWS_BYTES = 1024 * 1024;
// The command builds the contributor's code. Git's variables would point it at the user's checkout.
const WITHHELD_VARIABLES =
  /TOKEN|SECRET|PASSWORD|_KEY$|^INTERLOCK_MODEL_|^GIT_(DIR|WORK_TREE|INDEX_FILE)$/i;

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
  const timeout = AbortSignal.timeout(toTimerMs(timeoutSeconds));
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
    killWithChildren(child);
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
  const worktree = { command: 'review', directory: repository.root, commit: head };
  return runInWorktree(worktree, async ({ checkout, folder }) => {
    const rowsPath = join(folder, 'rows.json');
    const outputPath = join(folder, 'output.txt');
    const inherited = Object.entries(process.env).filter(
      ([name]) => !WITHHELD_VARIABLES.test(name),
    );
    const env = {
      ...Object.fromEntries(inherited),
      PWD: checkout,
      INTERLOCK_BOARDS: boards.join(','),
      INTERLOCK_HEAD: head,
      INTERLOCK_MERGE_BASE: mergeBase,
      INTERLOCK_CHECKOUT: repository.root,
      INTERLOCK_ROWS_FILE: rowsPath,
    };
    // A test run that fails exits with an error, and its rows are the ones that matter most.
    const ending = await runShell(command, { cwd: checkout, env, outputPath, signal });
    const text = (await readRowsText(rowsPath)) || (await readRowsText(outputPath));
    if (!text) {
      throw new ReviewError(
        `The hardware command ${ending} and gave no rows. It must print them, or write them to $INTERLOCK_ROWS_FILE.`,
      );
    }
    return parseHardwareRows(text, `The result of the hardware command (it ${ending})`, head);
  });
}
