// How a command that gives a verdict ends: on the RESULT line, with the exit code that goes with it.
import { createErrorOutcome, type Outcome, type Subject } from '../../core/gate/outcome.js';
import type { ErrorReason } from '../../core/gate/verdict.js';
import { buildJsonReport } from '../../core/report/json.js';
import { formatResultLine } from '../../core/report/result.js';
import { isFailure } from '../../github/failure.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { toErrorOutcome } from '../../run/failure.js';
import { printLines, printNote } from './output.js';

const NEXT_STEPS: Partial<Record<ErrorReason, string>> = {
  config: 'Correct that, and run the command again.',
  api: 'Run the command again once GitHub answers.',
  'rate-limit': 'Run the command again once the limit has reset, which takes at most an hour.',
};
const CHECK_THE_ADDRESS = 'Check the repository, the number, and that the token can read them.';

export function chooseExitCode({ verdict }: Outcome): number {
  switch (verdict.word) {
    case 'CLEAN':
      return EXIT.ok;
    case 'ERROR':
      return EXIT.error;
    case 'PENDING':
    case 'TIMEOUT':
      return EXIT.pending;
    default:
      return EXIT.hold;
  }
}

export function formatJsonLine(outcome: Outcome, additions: object = {}): string {
  return JSON.stringify({ ...buildJsonReport(outcome), ...additions });
}

/** Prints the report and then the RESULT line, and gives the exit code. */
export function printOutcome(outcome: Outcome, report: readonly string[]): number {
  printLines([...report, formatResultLine(outcome)]);
  return chooseExitCode(outcome);
}

/** Says on stderr why a run reached no judgement. Gives its outcome, and what to do. */
export function explainFailure(
  error: unknown,
  subject: Subject = {},
): { outcome: Outcome; next: string } {
  const outcome =
    error instanceof UsageError
      ? createErrorOutcome('config', error.message)
      : toErrorOutcome(error, subject);
  const { verdict } = outcome;
  const { next } = buildJsonReport(outcome);
  if (verdict.word !== 'ERROR') return { outcome, next };

  printNote(`error: ${verdict.message}`);
  const isNotFound = isFailure(error, 'not-found');
  const step = isNotFound ? CHECK_THE_ADDRESS : (NEXT_STEPS[verdict.reason] ?? next);
  // The message about a bad setting already says what to do.
  if (isNotFound || verdict.reason !== 'config') printNote(`Next: ${step}`);
  return { outcome, next: step };
}

/** As `printOutcome`, for a run that reached no judgement. */
export function printFailure(
  error: unknown,
  { json = false }: { json?: boolean },
  subject: Subject = {},
): number {
  const { outcome, next } = explainFailure(error, subject);
  return printOutcome(outcome, json ? [formatJsonLine(outcome, { next })] : []);
}
