// The verdict in plain words. A headline counts all that is left, and holds none of a reviewer's own text.
import { groupBy } from '../../lib/text/collections.js';
import { capitalize, joinWords, plural, shortSha } from '../../lib/text/words.js';
import type { Proofs } from '../gate/completion/completion.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import { type Finding, type FindingKind, isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import type { ErrorReason } from '../gate/verdict.js';
import { isAtLeast, worstSeverity } from '../reviewers/severity.js';
import { findReviewerTitle, REFUSALS } from './phrases.js';

const ERRORS: Record<ErrorReason, string> = {
  config: 'Interlock is not set up correctly',
  draft: 'The pull request is a draft',
  api: 'GitHub could not be read',
  'rate-limit': "GitHub's rate limit was reached",
  internal: 'Interlock ran into a bug of its own',
  limit: 'The pull request is too large to read safely',
};

/** What a headline calls one of them, and several. */
type Noun = readonly [one: string, many: string];

const TO_READ: Noun = ['text to read', 'texts to read'];
const NOUNS: Record<FindingKind, Noun> = {
  thread: ['open thread', 'open threads'],
  'changes-requested': ['request for changes', 'requests for changes'],
  miscount: ['count that does not add up', 'counts that do not add up'],
  body: ['finding with no thread', 'findings with no thread'],
  'unread-file': ['unread file', 'unread files'],
  'unread-commit': ['unread commit', 'unread commits'],
  premerge: ['failed pre-merge check', 'failed pre-merge checks'],
  risk: ['assessment', 'assessments'],
  configuration: ["change to a reviewer's configuration", "changes to reviewers' configuration"],
  settings: ['invalid settings file', 'invalid settings files'],
  'unknown-layout': TO_READ,
  'unknown-section': TO_READ,
  'other-review': TO_READ,
  'filtered-file': TO_READ,
  'format-drift': TO_READ,
};
const UNDECIDED: Noun = ['thread resolved with no decision', 'threads resolved with no decision'];

/** A note that stands for several things counts as that many. */
export function countToDo(findings: readonly Finding[]): number {
  return findings.filter(isOpen).reduce((sum, { count }) => sum + Math.max(1, count), 0);
}

/** Such as "2 open threads and 1 unread file". */
function describeWhatIsLeft(findings: readonly Finding[]): string {
  const open = findings.filter(isOpen);
  const toNoun = ({ kind, thread }: Finding) => (thread?.isResolved ? UNDECIDED : NOUNS[kind]);
  const parts = [...groupBy(open, (finding) => toNoun(finding)[0]).values()].flatMap((same) =>
    same[0] ? plural(countToDo(same), ...toNoun(same[0])) : [],
  );
  // The verdict's word can be NITPICKS for a finding that is anything but.
  const worst = worstSeverity(open.map(({ severity }) => severity));
  if (!worst || !isAtLeast(worst, 'high')) return joinWords(parts);
  return `${joinWords(parts)} (${open.length > 1 ? 'up to ' : ''}${worst} severity)`;
}

function describePass(proofs: Proofs, { statuses, findings }: Outcome, commit: string): string {
  const [first] = proofs;
  if (first.by === 'override') {
    const owed = findings.filter(({ disposition }) => disposition.state === 'owed').length;
    return `${capitalize(commit)} passes by an override, with ${plural(owed, 'finding')} owed`;
  }
  if (first.by === 'exemption')
    return `${capitalize(commit)} is exempt from review, and nothing is open`;
  const readers = proofs.map((proof) =>
    proof.by === 'reviewer' ? findReviewerTitle(proof.reviewer, statuses) : 'a maintainer',
  );
  return capitalize(`${joinWords([...new Set(readers)])} reviewed ${commit}, and nothing is open`);
}

/** The headline without the number of what is left, which the status line puts first. */
export function describeVerdict(outcome: Outcome): string {
  const { verdict, head, findings } = outcome;
  const commit = head ? `commit ${shortSha(head)}` : 'this commit';
  const nameAll = (statuses: readonly ReviewerStatus[]) =>
    joinWords(statuses.map(({ title }) => title));
  switch (verdict.word) {
    case 'CLEAN':
      return describePass(verdict.proofs, outcome, commit);
    case 'ERROR':
      return outcome.isRepair
        ? 'This repair of the settings needs an admin'
        : ERRORS[verdict.reason];
    case 'NOT_REVIEWED':
      return `${verdict.reviewer.title} did not review ${commit}: ${REFUSALS[verdict.reason]}`;
    case 'PENDING':
      return `Waiting for ${nameAll(verdict.reviewers)} to review ${commit}`;
    case 'TIMEOUT':
      return capitalize(`${nameAll(verdict.reviewers)} did not review ${commit} in time`);
    default:
      return describeWhatIsLeft(findings);
  }
}

/** Names the pull request where a hold may come from another than the reader's. */
export function formatSharedPrefix({ shared, pull, verdict }: Outcome): string {
  return shared && pull && verdict.word !== 'CLEAN' ? `#${pull.number}: ` : '';
}

export function writeHeadline(outcome: Outcome): string {
  const text = describeVerdict(outcome);
  const count = countToDo(outcome.findings);
  const prefix = formatSharedPrefix(outcome);
  if ('findings' in outcome.verdict) return `${prefix}${count} to do: ${text}`;
  return count > 0 ? `${prefix}${text}, and ${count} more to do` : `${prefix}${text}`;
}
