// The built-in readers. docs/adding-a-reviewer.md says how to add one.
import type { Reviewer } from '../reviewer.js';
import { bugbot } from './bugbot.js';
import { claude } from './claude/index.js';
import { coderabbit } from './coderabbit/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { greptile } from './greptile/index.js';
import { createInterlockReviewer } from './interlock/index.js';
import { sourcery } from './sourcery.js';

export interface Accounts {
  /** The login that posts `interlock review`, with `[bot]` if it is one. */
  reviewAccount: string;
}

/** Every reviewer that Interlock can read without being told how. */
export function listBuiltInReviewers({ reviewAccount }: Accounts): Reviewer[] {
  return [
    coderabbit,
    copilot,
    codex,
    bugbot,
    greptile,
    claude,
    sourcery,
    createInterlockReviewer(reviewAccount),
  ];
}
