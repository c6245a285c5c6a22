// Asks whether the pushes since an earlier review fixed its findings.
import { findCommit } from '../../../lib/system/git.js';
import { clip } from '../../../lib/text/words.js';
import { readDiff } from '../checkout/diff.js';
import type { Tree } from '../checkout/tree.js';
import { followLine, listDiffLines } from '../diff/lines.js';
import type { ChangedFile } from '../diff/patch.js';
import type { Agents } from '../model/agents.js';
import { checkEachAnswered } from '../model/json.js';
import type { AgentTask } from '../model/task.js';
import { applyRecheck } from '../rules/standing.js';
import { type Recheck, RechecksAnswer } from '../terms/answers.js';
import type { Place } from '../terms/finding.js';
import { isStanding, type TrackedFinding } from '../terms/tracked.js';
import type { Change, ReviewHistory } from './change.js';
import { describeEarlierFinding, halveBatch, splitIntoBatches } from './excerpts.js';

const MAX_FINDINGS_PER_AGENT = 8;
const MAX_FILE_DIFF_CHARACTERS = 6000;

export interface RecheckedFinding {
  finding: TrackedFinding;
  /** What to say in its thread, if it no longer stands. */
  fixNote: string | null;
}

/** Null where a force-push took the earlier head away, so that the change is not known. */
type DiffSince = readonly ChangedFile[] | null;

function findByOldPath(diff: DiffSince, oldPath: string): ChangedFile | undefined {
  return diff?.find(({ path, previousPath }) => (previousPath ?? path) === oldPath);
}

function followPlace({ file, line }: Place, diff: DiffSince): Place {
  const changed = findByOldPath(diff, file);
  if (!changed) return { file, line };
  return { file: changed.path, line: followLine(changed, line) };
}

function followFinding(finding: TrackedFinding, diff: DiffSince): TrackedFinding {
  const { file, line } = followPlace(finding, diff);
  const alsoAffects = finding.alsoAffects.map((place) => followPlace(place, diff));
  return { ...finding, file, line, alsoAffects };
}

function describeChangeSince(diff: DiffSince, oldPath: string): string {
  if (!diff) return '(not known)';
  const lines = listDiffLines(findByOldPath(diff, oldPath)).map(({ kind, text }) => kind + text);
  return clip(lines.join('\n'), MAX_FILE_DIFF_CHARACTERS);
}

async function recheckBatch(
  agents: Agents,
  tree: Tree,
  history: ReviewHistory,
  batch: readonly TrackedFinding[],
  diff: DiffSince,
): Promise<RecheckedFinding[]> {
  async function describe(finding: TrackedFinding) {
    const description = await describeEarlierFinding(followFinding(finding, diff), tree, history);
    return { ...description, change: describeChangeSince(diff, finding.file) };
  }
  const pieces = await agents.askInPieces(batch, {
    createTask: async (findings): Promise<AgentTask<{ rechecks: Recheck[] }>> => ({
      agent: 'fix-verifier',
      data: { findings: await Promise.all(findings.map(describe)) },
      answer: RechecksAnswer,
      findFault: ({ rechecks }) => checkEachAnswered(findings, rechecks),
      files: findings.map(({ file }) => file),
    }),
    divide: halveBatch,
  });

  const rechecked = [];
  for (const earlier of batch) {
    const result = pieces.find(({ input }) => input.includes(earlier))?.result;
    const recheck = result?.answer.rechecks.find(({ id }) => id === earlier.id);
    if (!recheck) continue;
    const finding = applyRecheck(followFinding(earlier, diff), recheck, tree.commit);
    rechecked.push({ finding, fixNote: isStanding(finding) ? null : recheck.note });
  }
  return rechecked;
}

/** An empty commit fixes nothing, whatever a model might say. */
function carryUnchanged(earlier: TrackedFinding, head: string): RecheckedFinding {
  const recheck = isStanding(earlier) ? 'not_fixed' : earlier.recheck;
  return { finding: { ...earlier, checkedAt: head, recheck }, fixNote: null };
}

async function recheckSinceHead(
  agents: Agents,
  { repository, tree }: Change,
  history: ReviewHistory,
  due: readonly TrackedFinding[],
  earlierHead: string,
): Promise<RecheckedFinding[]> {
  const findings = due.filter(({ checkedAt }) => checkedAt === earlierHead);
  const hasEarlierHead = (await findCommit(repository.root, earlierHead)) !== null;
  const diff = hasEarlierHead ? await readDiff(repository, earlierHead, tree.commit) : null;
  if (diff?.length === 0) return findings.map((finding) => carryUnchanged(finding, tree.commit));

  const batches = splitIntoBatches(findings, MAX_FINDINGS_PER_AGENT);
  const results = await Promise.all(
    batches.map((batch) => recheckBatch(agents, tree, history, batch, diff)),
  );
  return results.flat();
}

/** A finding whose agent was lost is not in the result, and so stays as it was. */
export async function recheckFindings(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
): Promise<RecheckedFinding[]> {
  const due = history.findings.filter(({ id }) => history.idsToRecheck.includes(id));
  const earlierHeads = [...new Set(due.map(({ checkedAt }) => checkedAt))];
  const results = await Promise.all(
    earlierHeads.map((head) => recheckSinceHead(agents, change, history, due, head)),
  );
  return results.flat();
}
