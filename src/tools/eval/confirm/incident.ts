// A bug that history cannot see, because nothing reverts or names its commit.
import { normalizePath } from '../../../core/findings-file/finding.js';
import { findCommit, findMergeBase } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { shortSha } from '../../../lib/text/words.js';
import { type Case, CaseId, makeCaseId } from '../files/cases.js';
import { validate } from '../files/json.js';
import { extractIntent, parseMessage } from '../git/message.js';
import { readCommitMessage, requireCommit } from '../git/repository.js';
import { type BugFlags, buildPositiveCase, findConfirmer } from './accept.js';
import type { Decisions } from './decisions.js';
import { parseLineRange, verifyPlace } from './place.js';

export interface IncidentFlags extends BugFlags {
  base?: string;
  id?: string;
  intent?: string;
  source?: string;
  pull?: number;
}

async function findBase(head: string, { dir, base }: IncidentFlags): Promise<string> {
  if (base === undefined) {
    const parent = await findCommit(dir, `${head}^`);
    if (parent !== null) return parent;
    throw new UsageError(
      `${shortSha(head)} has no parent, so it is no change that could be reviewed.`,
    );
  }
  // A branch that has moved on since would add its own commits to the change.
  const forkPoint = await findMergeBase(dir, await requireCommit(dir, base), head);
  if (forkPoint !== null && forkPoint !== head) return forkPoint;
  throw new UsageError(
    `--base ${base} must be a commit from before ${shortSha(head)}, in the same history.`,
  );
}

export async function buildIncidentCase(
  revision: string,
  flags: IncidentFlags,
  decisions: Decisions,
): Promise<Case> {
  const { dir, path, lines, description } = flags;
  if (path === undefined || lines === undefined || description === undefined) {
    throw new UsageError(
      '--add needs --path, --lines and --description: where the bug is, and what it is.',
    );
  }
  const head = await requireCommit(dir, revision);
  const message = await readCommitMessage(dir, head);
  const change = {
    id: validate(CaseId, flags.id ?? makeCaseId(head), '--id'),
    base: await findBase(head, flags),
    head,
    intent: flags.intent ?? extractIntent(message),
    source: flags.source ?? 'incident',
    pull: flags.pull ?? parseMessage(message).pull ?? undefined,
  };
  // Only the claim that this same change is clean may be replaced.
  const existing = decisions.entries.find(({ id }) => id === change.id);
  if (existing && (existing.kind === 'positive' || existing.head !== head)) {
    throw new UsageError(`${decisions.file} already has a case ${change.id}. Choose another --id.`);
  }
  const bug = { path: normalizePath(path), lines: parseLineRange(lines), description };
  await verifyPlace(dir, change, bug);
  return buildPositiveCase(change, bug, await findConfirmer(flags));
}
