import { connect } from '../../github/connect/connect.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { plural } from '../../lib/text/words.js';
import type { Repository } from '../../tools/review/checkout/repository.js';
import { gatherFeedback } from '../../tools/review/feedback/gather.js';
import { outlineFeedback } from '../../tools/review/feedback/outline.js';
import { printResult, withProgress } from './output.js';
import { openCheckout, type CommonFlags } from './session.js';

export const DEFAULT_PULL_LIMIT = 50;
export const DEFAULT_ACCOUNT = 'github-actions[bot]';
const RETRY_BUDGET_MS = 300_000;

export interface FeedbackFlags extends CommonFlags {
  limit?: number;
  account?: string[];
}

/** The command also works outside a checkout, unless one was named. */
async function findCheckout(flags: FeedbackFlags): Promise<Repository | null> {
  try {
    return await openCheckout(flags);
  } catch (error) {
    if (flags.dir) throw error;
    return null;
  }
}

export async function runFeedback(flags: FeedbackFlags): Promise<number> {
  const { dir, repo, limit = DEFAULT_PULL_LIMIT, account = [DEFAULT_ACCOUNT] } = flags;
  const repository = await findCheckout(flags);
  const github = await connect({ repo, directory: dir, retryBudgetMs: RETRY_BUDGET_MS });
  const feedback = await withProgress((log) => {
    log.progress(`Reading up to ${plural(limit, 'pull request')}`);
    return gatherFeedback(github, repository, { limit, accounts: account });
  });
  printResult(flags, feedback, [outlineFeedback(feedback)]);
  return EXIT.ok;
}
