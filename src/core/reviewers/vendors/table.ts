import type { Reviewer } from '../reviewer.js';
import { bugbot } from './bugbot.js';
import { claude } from './claude.js';
import { coderabbit } from './coderabbit/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { greptile } from './greptile/index.js';
import { interlock } from './interlock/index.js';
import { sourcery } from './sourcery.js';

export interface Accounts {
  /** The login that posts `interlock review`, with `[bot]` if it is one. */
  reviewAccount: string;
}

/** Every reviewer that Interlock can read without being told how. */
export const listBuiltInReviewers = ({ reviewAccount }: Accounts): Reviewer[] => [
  coderabbit,
  copilot,
  codex,
  bugbot,
  greptile,
  claude,
  sourcery,
  interlock(reviewAccount),
];
