import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs a command that must clean up, and keep what it has, when it is told to stop. Gives the
 * command's exit code, or after a signal the one that a shell would give.
 */
export async function runInterruptibly(
  work: (signal: AbortSignal) => Promise<number>,
): Promise<number> {
  const stopping = new AbortController();
  let code: number | undefined;
  const stop = (name: NodeJS.Signals): void => {
    code ??= 128 + constants.signals[name];
    stopping.abort(new Error('It was interrupted.'));
  };
  // A closed terminal or pipe must not end the process either.
  const ignore = (): void => undefined;
  process.stderr.on('error', ignore);
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    const own = await work(stopping.signal);
    return code ?? own;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    process.stderr.off('error', ignore);
  }
}
