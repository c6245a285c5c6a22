// What a review is of: one change, pinned to one head, and what has been said about it.
import { readDiff } from '../checkout/diff.js';
import type { Repository } from '../checkout/repository.js';
import type { Tree } from '../checkout/tree.js';
import type { ChangedFile } from '../diff/patch.js';
import { listTouchedPaths } from '../diff/paths.js';
import type { Conversation } from '../ledger/pushback.js';
import { declaresCleanup, type ReviewScope } from '../rules/guards.js';
import { parseProjectRules, type ProjectRules } from '../rules/project-rules.js';
import type { ExistingComment } from '../rules/selection.js';
import type { TrackedFinding } from '../terms/tracked.js';

export interface Change extends ReviewScope {
  repository: Repository;
  /** The files of the head. */
  tree: Tree;
  mergeBaseTree: Tree;
  base: string;
  mergeBase: string;
  intent: string;
  rules: ProjectRules;
  /** What the reviewing agents read. */
  filesToRead: readonly ChangedFile[];
}

export interface ReviewHistory {
  comments: ExistingComment[];
  findings: TrackedFinding[];
  idsToRecheck: string[];
  /** Comments as they were published, by finding. A person may have edited them. */
  publishedText: ReadonlyMap<string, string>;
  disputes: Conversation[];
  /** No person can see a pending review, so no answer is drafted. */
  isUnattended: boolean;
}

export const NO_HISTORY: ReviewHistory = {
  comments: [],
  findings: [],
  idsToRecheck: [],
  publishedText: new Map(),
  disputes: [],
  isUnattended: false,
};

/** The whole change from the merge base, under the rules of the base branch. */
export async function readChange(
  repository: Repository,
  { base, head }: { base: string; head: string },
  statedIntent: string | undefined,
): Promise<Change> {
  const [mergeBase, tree, baseTree] = await Promise.all([
    repository.requireMergeBase(base, head),
    repository.readTree(head),
    repository.readTree(base),
  ]);
  const [mergeBaseTree, files, intent] = await Promise.all([
    repository.readTree(mergeBase),
    readDiff(repository, mergeBase, head),
    statedIntent ?? repository.readMessages(mergeBase, head),
  ]);
  const instructions = await baseTree.readInstructions(listTouchedPaths(files));
  return {
    repository,
    tree,
    mergeBaseTree,
    base,
    mergeBase,
    intent,
    files,
    instructions,
    rules: parseProjectRules(instructions),
    isCleanup: declaresCleanup(intent),
    filesToRead: files,
    sinceReviewed: null,
  };
}
