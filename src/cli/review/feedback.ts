import { join } from 'node:path';
import { connect } from '../../github/connect/connect.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { readIfPresent, saveFile } from '../../lib/terminal/files.js';
import { plural } from '../../lib/text/words.js';
import type { Repository } from '../../tools/review/checkout/repository.js';
import type { Cluster } from '../../tools/review/feedback/advice.js';
import { gatherFeedback } from '../../tools/review/feedback/gather.js';
import { outlineFeedback } from '../../tools/review/feedback/outline.js';
import { addRules, chooseClusters } from '../../tools/review/feedback/rules-file.js';
import { FEEDBACK_RULES_PATH } from '../../tools/review/rules/instructions.js';
import { printResult, withProgress } from './output.js';
import { type CommonFlags, openCheckout } from './session.js';

export const DEFAULT_PULL_LIMIT = 50;
export const DEFAULT_ACCOUNT = 'github-actions[bot]';
const RETRY_BUDGET_MS = 300_000;

export interface FeedbackFlags extends CommonFlags {
  limit?: number;
  account?: string[];
  accept?: string[];
}

/** The command also works outside a checkout, unless one was named or rules are to be written. */
async function findCheckout(flags: FeedbackFlags): Promise<Repository | null> {
  try {
    return await openCheckout(flags);
  } catch (error) {
    if (flags.dir || flags.accept) throw error;
    return null;
  }
}

/** Returns the ids of the patterns that had no rule yet. */
async function acceptAdvice({ root }: Repository, clusters: readonly Cluster[]): Promise<string[]> {
  const path = join(root, FEEDBACK_RULES_PATH);
  const { text, added } = addRules(await readIfPresent(path), clusters);
  if (added.length > 0) await saveFile(path, text);
  return added;
}

export async function runFeedback(flags: FeedbackFlags): Promise<number> {
  const { dir, repo, limit = DEFAULT_PULL_LIMIT, account = [DEFAULT_ACCOUNT] } = flags;
  const repository = await findCheckout(flags);
  const github = await connect({ repo, directory: dir, retryBudgetMs: RETRY_BUDGET_MS });
  const feedback = await withProgress((log) => {
    log.progress(`Reading up to ${plural(limit, 'pull request')}`);
    return gatherFeedback(github, repository, { limit, accounts: account });
  });
  const accepted =
    repository && flags.accept
      ? await acceptAdvice(repository, chooseClusters(feedback.clusters, flags.accept))
      : undefined;
  printResult(flags, { ...feedback, accepted }, [outlineFeedback(feedback, accepted)]);
  return EXIT.ok;
}
