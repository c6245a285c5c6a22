import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const SIGNAL_EXIT_BASE = 128;

/**
 * Runs a command that must clean up, and keep what it has, when it is told to stop. Gives the
 * command's exit code, or after a signal the one that a shell would give.
 */
export async function runInterruptibly(
  work: (signal: AbortSignal) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  let signalExitCode: number | undefined;
  const stop = (name: NodeJS.Signals): void => {
    signalExitCode ??= SIGNAL_EXIT_BASE + constants.signals[name];
    controller.abort(new Error('It was interrupted.'));
  };
  // A closed terminal or pipe must not end the process either.
  const ignoreError = (): void => undefined;

  process.stderr.on('error', ignoreError);
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    const exitCode = await work(controller.signal);
    return signalExitCode ?? exitCode;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    process.stderr.off('error', ignoreError);
  }
}
