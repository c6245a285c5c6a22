// Who decided what on one merged pull request.
import type { Settings } from '../../core/config/settings.js';
import {
  collectClearings,
  type Decision,
  listIssuedCommands,
} from '../../core/gate/commands/decisions.js';
import { findCompletion } from '../../core/gate/completion/completion.js';
import type { Proof } from '../../core/gate/completion/progress.js';
import { Facts, type MissingFacts, nothingMissing } from '../../core/gate/facts/facts.js';
import { findClearing } from '../../core/gate/findings/clearing.js';
import type { Finding } from '../../core/gate/findings/finding.js';
import { judge } from '../../core/gate/judge.js';
import type { Judgement } from '../../core/gate/outcome.js';
import { type Severity, worstSeverity } from '../../core/reviewers/severity.js';
import { formatLogin } from '../../core/snapshot/actors.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { parseTime } from '../../core/snapshot/timeline.js';
import { keepFirstBy } from '../../lib/text/collections.js';
import { plural, shortSha } from '../../lib/text/words.js';

export const DECISION_KINDS = [
  'dismissal',
  'fix',
  'answer',
  'approval',
  'stand-in',
  'exemption',
  'override',
] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export interface ListedDecision extends Omit<Decision, 'by'> {
  kind: DecisionKind;
  /** Null for an exemption, which the settings decided. */
  by: string | null;
  severity: Severity | null;
  /** The finding's title, or what a decision about the whole commit did. */
  subject: string;
  /** The finding's id. */
  finding: string | null;
  reviewer: string | null;
  path: string | null;
}

export interface DecidedPull {
  repository: string;
  number: number;
  url: string;
  title: string;
  author: string;
  mergedAt: string;
  /** Oldest first. */
  decisions: (ListedDecision & { afterMerge: boolean })[];
}

const KINDS_BY_STATE = {
  dismissed: 'dismissal',
  fixed: 'fix',
  resolved: 'answer',
  allowed: 'approval',
} as const;
const KINDS_BY_VERB = { dismiss: 'dismissal', fixed: 'fix' } as const;
const ABOUT_COMMIT = { severity: null, finding: null, reviewer: null, path: null };

function toListedDecision(
  finding: Finding,
  kind: DecisionKind,
  decision: Decision,
): ListedDecision {
  const { id, title, severity, reviewer, path } = finding;
  return { kind, ...decision, severity, subject: title, finding: id, reviewer, path };
}

function listFindingDecisions(findings: readonly Finding[], facts: Facts): ListedDecision[] {
  const clearings = collectClearings(listIssuedCommands(facts), facts);
  return findings.flatMap((finding) => {
    const { disposition } = finding;
    if ('decision' in disposition) {
      return toListedDecision(finding, KINDS_BY_STATE[disposition.state], disposition.decision);
    }
    if (disposition.state !== 'lapsed' && disposition.state !== 'addressed') return [];
    // A fix is usually followed by the reviewer's own word, which the gate then shows in its place.
    const clearing = findClearing(finding, clearings, facts);
    return clearing
      ? toListedDecision(finding, KINDS_BY_VERB[clearing.verb], clearing.decision)
      : [];
  });
}

/** A pull request that was merged over a hold may have had its stand-in all the same. */
function findProofs({ verdict, statuses }: Judgement, facts: Facts) {
  if (verdict.word === 'CLEAN') return verdict;
  const completion = findCompletion(statuses, facts);
  return completion.isDone ? completion : { proofs: [], standIn: undefined };
}

function describeProof(
  proof: Proof,
  standIn: string | undefined,
  { findings, statuses }: Judgement,
  { pull, takenAt }: Snapshot,
): ListedDecision | undefined {
  const subject = `The review of ${shortSha(pull.head)}`;
  switch (proof.by) {
    case 'override': {
      const owed = findings.filter(({ disposition }) => disposition.state === 'owed');
      return {
        kind: 'override',
        ...proof.decision,
        ...ABOUT_COMMIT,
        severity: worstSeverity(owed.map(({ severity }) => severity)),
        subject: `Commit ${shortSha(pull.head)}, with ${plural(owed.length, 'finding')} owed`,
      };
    }
    case 'maintainer':
      return { kind: 'stand-in', ...proof.decision, ...ABOUT_COMMIT, subject };
    case 'exemption': {
      const decision = { by: null, byAuthor: false, at: pull.mergedAt ?? takenAt, url: pull.url };
      return { kind: 'exemption', ...decision, reason: proof.setting, ...ABOUT_COMMIT, subject };
    }
    case 'reviewer': {
      const progress = statuses.find(({ name }) => name === proof.reviewer)?.progress;
      if (proof.reviewer !== standIn || progress?.state !== 'finished') return undefined;
      const at = new Date(progress.at).toISOString();
      const decision = { by: standIn, byAuthor: false, at, url: proof.url };
      return { kind: 'stand-in', ...decision, reason: 'fallback', ...ABOUT_COMMIT, subject };
    }
    case 'dismissal':
      // It is listed with the finding that it dismissed.
      return undefined;
  }
}

function listCommitDecisions(snapshot: Snapshot, policy: Settings): ListedDecision[] {
  const judgement = judge(snapshot, { ...policy, rules: [] });
  const { proofs, standIn } = findProofs(judgement, new Facts(snapshot, policy));
  return proofs.flatMap((proof) => describeProof(proof, standIn, judgement, snapshot) ?? []);
}

/** Where `missing` is not empty, fetch that and collect again. */
export function collectDecisions(
  snapshot: Snapshot,
  { findings, policies }: Judgement,
): { decisions: ListedDecision[]; missing: MissingFacts } {
  const missing = nothingMissing();
  // Each rule that applies can have had a stand-in or an exemption of its own.
  const decisions = policies.flatMap((policy) => [
    ...listFindingDecisions(findings, new Facts(snapshot, policy, missing)),
    ...listCommitDecisions(snapshot, policy),
  ]);
  return { decisions, missing };
}

/** A decision that stood at the merge is listed as it was then, whatever has been edited since. */
export function combineDecisions(
  { repository, pull, takenAt }: Snapshot,
  atMerge: readonly ListedDecision[],
  today: readonly ListedDecision[],
): DecidedPull {
  const mergedAt = pull.mergedAt ?? takenAt;
  const later = today.filter(({ at }) => parseTime(at) > parseTime(mergedAt));
  const all = [
    ...atMerge.map((decision) => ({ ...decision, afterMerge: false })),
    ...later.map((decision) => ({ ...decision, afterMerge: true })),
  ];
  // Talking on in a thread that was answered is no new decision.
  const decisions = keepFirstBy(all, ({ kind, finding, url }) => `${kind} ${finding ?? url}`);
  decisions.sort((a, b) => parseTime(a.at) - parseTime(b.at));
  const { number, url, title } = pull;
  return { repository, number, url, title, author: formatLogin(pull.author), mergedAt, decisions };
}
