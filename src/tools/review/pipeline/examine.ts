// The phases in order. Each waits for the one before, and the agents within one run in parallel.
import { plural } from '../../../lib/text/words.js';
import type { Loss } from '../coverage.js';
import { splitDiff, type Split } from '../diff/parts.js';
import { identify, type Finding, type Rejection } from '../finding.js';
import type { Agents } from '../model/agents.js';
import { AGENTS } from '../prompts/index.js';
import { deduplicate } from '../rules/duplicates.js';
import { select, type Selection } from '../rules/selection.js';
import { reconcile } from '../rules/standing.js';
import { gatherContext, type Context } from './context.js';
import { summariseTooling, type ToolingSummary } from './evidence.js';
import { revisit, type Revisited } from './revisit.js';
import { searchForDefects } from './search.js';
import type { History, ReviewOptions, Subject } from './subject.js';
import { verify } from './verify.js';

export interface Examination {
  split: Split;
  /** New findings as the verdict counts them: after the three layers, before the selection. */
  findings: Finding[];
  selection: Selection;
  rejected: Rejection[];
  earlier: Revisited;
  tooling: ToolingSummary | null;
  isInternal: boolean;
  counts: { generated: number; survived: number; regraded: number };
}

const NO_CONTEXT: Context = { briefing: {}, isInternal: false, comments: [], claims: [] };

export async function examine(
  agents: Agents,
  subject: Subject,
  history: History,
  options: ReviewOptions,
): Promise<Examination> {
  const split = splitDiff(subject.toRead, options);
  const { parts } = split;

  const review = async () => {
    if (parts.length > 0) options.progress('Context: conventions, intent and existing comments');
    const context =
      parts.length > 0 ? await gatherContext(agents, subject, parts, history.comments) : NO_CONTEXT;
    const files = new Set(parts.flatMap((part) => part.files)).size;
    options.progress(`Review: ${plural(files, 'file')} in ${plural(parts.length, 'part')}`);
    const claims = await searchForDefects(agents, subject, parts, context, history);
    const candidates = identify([...claims, ...context.claims]);
    options.progress(`Verification: ${plural(candidates.length, 'candidate')}`);
    return { context, candidates, verified: await verify(agents, subject, history, candidates) };
  };
  // Neither of the other two needs the review's results, so neither adds to its time.
  const [{ context, candidates, verified }, revisited, tooling] = await Promise.all([
    review(),
    revisit(agents, subject, history),
    summariseTooling(agents, subject, options),
  ]);

  options.progress(`Consolidation: ${plural(verified.findings.length, 'finding')}`);
  const { fresh, earlier, rejected } = reconcile(verified.findings, revisited.findings);
  const findings = deduplicate(fresh);
  return {
    split,
    findings,
    selection: select(findings, fresh, context.comments),
    rejected: [...verified.rejected, ...rejected],
    earlier: { ...revisited, findings: earlier },
    tooling,
    isInternal: options.isInternal || context.isInternal,
    counts: {
      generated: candidates.length,
      survived: verified.survived,
      regraded: verified.regraded,
    },
  };
}

const phaseOf = ({ what }: Loss): number => Object.keys(AGENTS).indexOf(what);

/** Everything that was lost, in the order of the phases, so that a cause comes before its effects. */
export const lossesOf = (agents: Agents, split?: Split): Loss[] => [
  ...agents.lost.toSorted((a, b) => phaseOf(a) - phaseOf(b)),
  ...(split?.lost ?? []),
];
