// What commands print on stdout, and the exit code that goes with a verdict.
import { createErrorOutcome, type Outcome } from '../../core/gate/judge.js';
import type { ErrorReason } from '../../core/gate/verdict.js';
import { buildJsonReport } from '../../core/report/json.js';
import { formatResultLine } from '../../core/report/result.js';
import { isFailure } from '../../github/failure.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { escapeLog } from '../../lib/text/escape.js';
import { toErrorOutcome } from '../../run/failure.js';

const AFTER_FAILURE: Partial<Record<ErrorReason, string>> = {
  config: 'Correct that, and run the command again.',
  api: 'Run the command again once GitHub answers.',
  'rate-limit': 'Run the command again once the limit has reset, which takes at most an hour.',
};

export const print = (lines: readonly string[]): void =>
  void process.stdout.write(`${lines.join('\n')}\n`);

export const say = (line: string): void => void process.stderr.write(`${escapeLog(line)}\n`);

export function exitCodeOf({ verdict: { word } }: Outcome): number {
  if (word === 'CLEAN') return EXIT.ok;
  if (word === 'ERROR') return EXIT.error;
  return word === 'PENDING' || word === 'TIMEOUT' ? EXIT.pending : EXIT.hold;
}

/** Prints the report and then the RESULT line, and gives the exit code. */
export function conclude(outcome: Outcome, report: readonly string[]): number {
  print([...report, formatResultLine(outcome)]);
  return exitCodeOf(outcome);
}

export const jsonLine = (outcome: Outcome, additions: object = {}): string =>
  JSON.stringify({ ...buildJsonReport(outcome), ...additions });

/** The same, for a run that reached no judgement. */
export function concludeFailed(
  error: unknown,
  isJson: boolean,
  about: Partial<Pick<Outcome, 'head' | 'pull'>> = {},
): number {
  const outcome =
    error instanceof UsageError
      ? createErrorOutcome('config', error.message)
      : toErrorOutcome(error, about);
  const { verdict } = outcome;
  if (verdict.word !== 'ERROR') return conclude(outcome, []);
  const next = isFailure(error, 'not-found')
    ? 'Check the repository, the number, and that the token can read them.'
    : (AFTER_FAILURE[verdict.reason] ?? buildJsonReport(outcome).next);
  say(`error: ${verdict.message}`);
  if (next !== AFTER_FAILURE.config) say(`Next: ${next}`);
  return conclude(outcome, isJson ? [jsonLine(outcome, { next })] : []);
}
