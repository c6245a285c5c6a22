// The phases in order. Each waits for the one before, and the agents within one run in parallel.
import { plural } from '../../../lib/text/words.js';
import { type DiffPart, splitDiff, type SplitDiff } from '../diff/parts.js';
import type { Agents } from '../model/agents.js';
import { listSevereDiscards, listUnverifiedClaims } from '../rules/discards.js';
import { deduplicateFindings } from '../rules/duplicates.js';
import { selectFindings, type Selection } from '../rules/selection.js';
import { reconcileFindings } from '../rules/standing.js';
import type { CoverageLoss } from '../terms/coverage.js';
import { assignIds, type Finding, type Rejection } from '../terms/finding.js';
import type { Change, ReviewHistory } from './change.js';
import { gatherContext, NO_CONTEXT } from './context.js';
import type { ReviewLog, ReviewOptions } from './options.js';
import { type RevisitedFindings, revisitFindings } from './revisit.js';
import { searchForDefects } from './search.js';
import { summariseTooling, type ToolingSummary } from './tooling.js';
import { verifyCandidates } from './verify.js';

export interface Examination {
  split: SplitDiff;
  /** New findings as the verdict counts them: after the three layers, before the selection. */
  findings: Finding[];
  selection: Selection;
  rejected: Rejection[];
  /** Those of `rejected` that keep the review from being clean. */
  discarded: Rejection[];
  /** Those of `rejected` that are shown, and hold nothing. */
  unverified: Rejection[];
  earlier: RevisitedFindings;
  tooling: ToolingSummary | null;
  isInternal: boolean;
  counts: { generated: number; survived: number; regraded: number };
}

async function findNewDefects(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  parts: readonly DiffPart[],
  log: ReviewLog,
) {
  let context = NO_CONTEXT;
  if (parts.length > 0) {
    log.progress('Context: conventions, intent and existing comments');
    context = await gatherContext(agents, change, parts, history.comments);
  }

  const files = new Set(parts.flatMap((part) => part.files));
  log.progress(`Review: ${plural(files.size, 'file')} in ${plural(parts.length, 'part')}`);
  const claims = await searchForDefects(agents, change, parts, context, history);
  const candidates = assignIds([...claims, ...context.claims]);

  log.progress(`Verification: ${plural(candidates.length, 'candidate')}`);
  const verified = await verifyCandidates(agents, change, history, candidates);
  return { context, generated: candidates.length, verified };
}

export async function examineChange(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  options: ReviewOptions,
): Promise<Examination> {
  const split = splitDiff(change.filesToRead, options);
  // Neither of the other two needs the new findings, so neither adds to the time.
  const [{ context, generated, verified }, revisited, tooling] = await Promise.all([
    findNewDefects(agents, change, history, split.parts, options),
    revisitFindings(agents, change, history),
    summariseTooling(agents, change, options.partSize),
  ]);

  options.progress(`Consolidation: ${plural(verified.findings.length, 'finding')}`);
  const { fresh, earlier, rejected } = reconcileFindings(verified.findings, revisited.findings);
  const findings = deduplicateFindings(fresh);
  return {
    split,
    findings,
    selection: selectFindings(findings, fresh, context.comments),
    rejected: [...verified.rejected, ...rejected],
    discarded: listSevereDiscards(verified.rejectedByCode, fresh, earlier),
    unverified: listUnverifiedClaims(verified.rejected),
    earlier: { ...revisited, findings: earlier },
    tooling,
    isInternal: options.isInternal || context.isInternal,
    counts: { generated, survived: verified.survived, regraded: verified.regraded },
  };
}

/** What the agents lost, and then the files that no agent was given. */
export function listCoverageLosses(agents: Agents, { split }: Examination): CoverageLoss[] {
  return [...agents.listLosses(), ...split.lost];
}
