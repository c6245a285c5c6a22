import type { Repository } from '../checkout/repository.js';
import type { Tree } from '../checkout/tree.js';
import type { Splitting } from '../diff/parts.js';
import type { ChangedFile } from '../diff/patch.js';
import { touchedPaths } from '../diff/paths.js';
import type { Conversation } from '../ledger/pushback.js';
import type { Tracked } from '../ledger/schema.js';
import type { Models } from '../model/agents.js';
import { declaresCleanup, type Scope } from '../rules/guards.js';
import { settingsFilesAmong, type InstructionFile } from '../rules/instructions.js';
import type { ProjectRules } from '../rules/project.js';
import type { ExistingComment } from '../rules/selection.js';

/** What every review takes, with or without GitHub. */
export interface ReviewOptions extends Splitting {
  models: Models;
  /** The author's account of the change, in place of the pull request's or the commits'. */
  intent: string | undefined;
  isInternal: boolean;
  selector: string | undefined;
  /** Undefined is no choice at all, which is not the same as `none`. */
  boards: string[] | undefined;
  hardware: { name: string; text: string } | undefined;
  /** Announces a phase. */
  progress: (message: string) => void;
  warn: (message: string) => void;
}

/** One change, pinned to one head. */
export interface Subject extends Scope {
  repository: Repository;
  tree: Tree;
  base: string;
  mergeBase: string;
  intent: string;
  rules: ProjectRules;
  /** What the reviewing agents read. */
  toRead: readonly ChangedFile[];
}

/** What has been said about the change before. */
export interface History {
  comments: ExistingComment[];
  findings: Tracked[];
  /** The ids of the findings to recheck. */
  due: string[];
  /** Comments as they were published, by finding. A person may have edited them. */
  publishedText: ReadonlyMap<string, string>;
  disputes: Conversation[];
  /** No person can see a pending review, so no answer is drafted. */
  isUnattended: boolean;
}

export const NO_HISTORY: History = {
  comments: [],
  findings: [],
  due: [],
  publishedText: new Map(),
  disputes: [],
  isUnattended: false,
};

// Most projects have no settings, so the YAML parser loads on demand.
const rulesIn = async (files: readonly InstructionFile[]): Promise<ProjectRules> =>
  settingsFilesAmong(files).length > 0
    ? (await import('../rules/project.js')).projectRules(files)
    : { policy: {}, dimensions: [], hardware: {} };

/** The whole change from the merge base, under the rules of the base branch. */
export async function subjectOf(
  repository: Repository,
  { base, head }: { base: string; head: string },
  statedIntent: string | undefined,
): Promise<Subject> {
  const [mergeBase, tree, baseTree] = await Promise.all([
    repository.requireMergeBase(base, head),
    repository.tree(head),
    repository.tree(base),
  ]);
  const [files, intent] = await Promise.all([
    repository.diff(mergeBase, head),
    statedIntent ?? repository.messages(mergeBase, head),
  ]);
  const instructions = await baseTree.instructions(touchedPaths(files));
  return {
    ...{ repository, tree, base, mergeBase, intent, files, instructions },
    rules: await rulesIn(instructions),
    isCleanup: declaresCleanup(intent),
    toRead: files,
    sinceReviewed: null,
  };
}
