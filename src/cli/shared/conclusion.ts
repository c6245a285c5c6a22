// How a command that gives a verdict ends: on the RESULT line, with the exit code that goes with it.
import { createErrorOutcome, type Outcome } from '../../core/gate/outcome.js';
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

function chooseExitCode({ verdict }: Outcome): number {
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

/** The same, for a run that reached no judgement. */
export function printFailure(
  error: unknown,
  { json = false }: { json?: boolean },
  subject: Partial<Pick<Outcome, 'head' | 'pull'>> = {},
): number {
  const outcome =
    error instanceof UsageError
      ? createErrorOutcome('config', error.message)
      : toErrorOutcome(error, subject);
  const { verdict } = outcome;
  if (verdict.word !== 'ERROR') return printOutcome(outcome, []);

  printNote(`error: ${verdict.message}`);
  let next = NEXT_STEPS[verdict.reason] ?? buildJsonReport(outcome).next;
  if (isFailure(error, 'not-found')) {
    next = 'Check the repository, the number, and that the token can read them.';
    printNote(`Next: ${next}`);
  } else if (verdict.reason !== 'config') {
    // The message about a bad setting already says what to do.
    printNote(`Next: ${next}`);
  }
  return printOutcome(outcome, json ? [formatJsonLine(outcome, { next })] : []);
}
