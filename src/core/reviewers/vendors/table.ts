// The built-in readers. docs/adding-a-reviewer.md says how to add one.
import type { OtherBotReader, Reviewer } from '../reviewer.js';
import { amazonQ } from './amazon-q.js';
import { bugbot } from './bugbot.js';
import { claude } from './claude/index.js';
import { codeant } from './codeant.js';
import { coderabbit } from './coderabbit/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { cubic } from './cubic/index.js';
import { devin } from './devin.js';
import { gemini } from './gemini.js';
import { greptile } from './greptile/index.js';
import { createInterlockReviewer } from './interlock/index.js';
import { qodo, qodoFree } from './qodo/index.js';
import { sourcery } from './sourcery.js';

export interface Accounts {
  /** The login that posts `interlock review`, with `[bot]` if it is one. */
  reviewAccount: string;
}

/** Every reviewer that can be required without being declared. */
export function listBuiltInReviewers({ reviewAccount }: Accounts): Reviewer[] {
  return [
    coderabbit,
    copilot,
    codex,
    bugbot,
    greptile,
    claude,
    sourcery,
    cubic,
    qodo,
    createInterlockReviewer(reviewAccount),
  ];
}

/** Bots that prove no review of each head, and whose findings can be read all the same. */
export const OTHER_BOTS: readonly OtherBotReader[] = [gemini, devin, codeant, amazonQ, qodoFree];

/** No declaration may take these names. A newer one it may, since it could be older than the reader. */
export const RESERVED_NAMES: readonly string[] = [
  'coderabbit',
  'copilot',
  'codex',
  'bugbot',
  'greptile',
  'claude',
  'sourcery',
  'interlock',
];
