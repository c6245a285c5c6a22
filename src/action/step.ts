// What the modes that review share: they work on one pull request, and end on a RESULT line.
import { error as annotate, info, setOutput } from '@actions/core';
import { SettingsError } from '../core/config/error.js';
import { BUG_REPORT_URL } from '../core/report/next.js';
import { escapeLog } from '../lib/text/escape.js';
import { errorMessage } from '../lib/text/words.js';
import { type Environment, readEventFile } from './environment.js';
import { findTarget } from './event.js';
import { parsePayload } from './payload.js';

export const HEAD_MOVED = 'The head moved, so this run stopped. The new head has a run of its own.';

type ErrorClass = new (...args: never[]) => Error;

export function findPullNumber(input: number | undefined, environment: Environment): number {
  const payload = parsePayload(readEventFile(environment));
  const target = findTarget(environment.GITHUB_EVENT_NAME ?? '', payload, input);
  if (target.kind !== 'pull') {
    throw new SettingsError(
      'This event names no pull request to review. Give its number as `pull-request`.',
    );
  }
  return target.number;
}

export function writeResult(word: string, ...details: string[]): void {
  const result = [`RESULT=${word}`, ...details].join(' ');
  setOutput('verdict', word);
  setOutput('result', result);
  info(result);
}

const escapeLines = (text: string): string => text.split('\n').map(escapeLog).join('\n');

/** The messages of `expected` errors name a cause outside Interlock. */
export function writeError(error: unknown, expected: readonly ErrorClass[]): void {
  annotate(escapeLines(errorMessage(error)));
  if (error instanceof SettingsError) {
    writeResult('ERROR', 'reason=config');
  } else if (expected.some((kind) => error instanceof kind)) {
    writeResult('ERROR');
  } else {
    if (error instanceof Error && error.stack) info(escapeLines(error.stack));
    info(`This is a bug in Interlock. Report it at ${BUG_REPORT_URL}, with this log.`);
    writeResult('ERROR', 'reason=internal');
  }
}
