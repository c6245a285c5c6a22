// A record of every request to the model and what came of it, one JSON object on each line.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';

export type WriteTranscript = (line: string) => void;

/** Starts the file at once, so that a bad path costs no tokens. */
export function openTranscript(path: string, warn: (message: string) => void): WriteTranscript {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // It holds the repository's code.
    writeFileSync(path, '', { mode: 0o600 });
  } catch (error) {
    throw new ReviewError(`The transcript ${path} cannot be written: ${errorMessage(error)}`);
  }
  let isBroken = false;
  return (line) => {
    if (isBroken) return;
    try {
      appendFileSync(path, `${line}\n`);
    } catch (error) {
      isBroken = true;
      warn(`The transcript ${path} ends early: ${errorMessage(error)}`);
    }
  };
}
