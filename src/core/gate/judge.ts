// snapshot -> readings -> findings -> verdict
import { digest } from '../../lib/text/digest.js';
import type { Settings } from '../config/settings.js';
import type { Opinion, Snapshot } from '../snapshot/schema.js';
import { latestTime, parseTime } from '../snapshot/timeline.js';
import { collectDismissals, listIssuedCommands } from './commands/decisions.js';
import { findCompletion } from './completion/completion.js';
import { findExemption } from './completion/stand-ins.js';
import { listReviewerStatuses, type ReviewerStatus, type Timing } from './completion/status.js';
import { Facts, isComplete, type MissingFacts } from './facts/facts.js';
import { collectFindings } from './findings/collect.js';
import { isOpen, type Finding } from './findings/finding.js';
import { collectPassedSections } from './findings/unreadable.js';
import { isReviewerAccount } from './reading/posts.js';
import { readReviewer, type Reading } from './reading/reading.js';
import { listRejectedCommands, type RejectedCommand } from './rejections.js';
import { decideVerdict, VERDICTS, type ErrorReason, type Verdict } from './verdict.js';

/** A verdict with all that a report shows beside it. */
export interface Outcome {
  verdict: Verdict;
  /** Null where not even the commit could be read. */
  head: string | null;
  pull: { number: number; url: string } | null;
  /** Why this pull request's verdict stands on a commit that is not only its own. */
  shared?: 'head' | 'queue';
  findings: Finding[];
  statuses: ReviewerStatus[];
  rejected: RejectedCommand[];
  opinion: Opinion | null;
  /** The setting, where it could be read. */
  deciders?: readonly string[];
  /** Of a bug in Interlock. For the log alone. */
  stack?: string;
}

export interface Judgement extends Outcome {
  head: string;
  readings: Reading[];
  /** The ids of comments in which a decider asks for a recheck. */
  rechecks: string[];
  /** It is on, and the review is complete. */
  mayAskClassifier: boolean;
  passedSections: Finding[];
  /** When the reviewers last wrote about the head, and a digest of all that they wrote. */
  lastWrite: { at: number; digest: string };
  missing: MissingFacts;
}

export function createErrorOutcome(
  reason: ErrorReason,
  message: string,
  about: Partial<Pick<Outcome, 'head' | 'pull'>> = {},
): Outcome {
  return {
    verdict: { word: 'ERROR', reason, message },
    head: null,
    pull: null,
    findings: [],
    statuses: [],
    rejected: [],
    opinion: null,
    ...about,
  };
}

function findLastWrite(readings: readonly Reading[], { snapshot }: Facts): Judgement['lastWrite'] {
  const isReviewers = ({ author }: Snapshot['comments'][number]) =>
    readings.some(({ reviewer }) => isReviewerAccount(reviewer, author, snapshot));
  const threads = snapshot.threads
    .flatMap(({ comments }) => comments.slice(0, 1))
    .filter(isReviewers);
  const said = readings.flatMap(({ statements: evidence }) =>
    evidence.filter(({ atHead }) => atHead),
  );
  return {
    at: latestTime([
      ...said.map(({ source }) => source.at),
      ...threads.map(({ at }) => parseTime(at)),
    ]),
    digest: digest([said, threads.map(({ id }) => id)]),
  };
}

/** What overrules the evidence. A permission that is not known can only hold, so it needs no guard. */
function guardVerdict(verdict: Verdict, { snapshot, missing }: Facts): Verdict {
  if (snapshot.pull.isDraft)
    return { word: 'ERROR', reason: 'draft', message: 'Interlock does not judge a draft.' };
  if (verdict.word !== 'CLEAN' || isComplete({ ...missing, permissions: [] })) return verdict;
  const message = 'An edit history or a comparison that could hold a finding was not read.';
  return { word: 'ERROR', reason: 'api', message };
}

/** The whole decision, as a pure function. Where `missing` is not empty, fetch that and judge again. */
export function judge(snapshot: Snapshot, settings: Settings, timing: Timing = 'look'): Judgement {
  const facts = new Facts(snapshot, settings);
  const { pull } = snapshot;
  const { heads } = facts;
  const configured = new Set([...settings.reviewers, ...settings.fallback]);
  const readings = settings.readers
    .filter(({ name }) => configured.has(name))
    .map((reviewer) => readReviewer(reviewer, facts));
  const issued = listIssuedCommands(facts);
  const dismissals = collectDismissals(issued, facts);
  const statuses = listReviewerStatuses(readings, { facts, heads, issued, dismissals, timing });
  const finished = statuses
    .filter(({ progress }) => progress.state === 'finished')
    .map(({ name }) => name);
  const contexts = readings.map((reading) => ({
    reading,
    facts,
    dismissals,
    hasFinished: finished.includes(reading.reviewer.name),
  }));
  const findings = collectFindings(contexts, { facts, dismissals });
  const completion = findCompletion(statuses, settings, () => findExemption(facts));
  const mayAskClassifier = settings.classifier !== 'off' && completion.isDone;
  return {
    verdict: guardVerdict(decideVerdict(completion, findings, settings.require), facts),
    head: pull.head,
    pull: { number: pull.number, url: pull.url },
    findings,
    statuses,
    rejected: listRejectedCommands(issued, findings, heads, facts),
    opinion: snapshot.opinion,
    deciders: settings.deciders,
    readings,
    rechecks: issued
      .filter(({ command, objection }) => command.verb === 'recheck' && !objection)
      .map(({ post }) => post.id),
    mayAskClassifier,
    passedSections: mayAskClassifier ? contexts.flatMap(collectPassedSections).filter(isOpen) : [],
    lastWrite: findLastWrite(readings, facts),
    missing: facts.missing,
  };
}

/** Orders pull requests that share a commit, the worst first and the same whichever of them asks. */
export const compareWorstFirst = (a: Outcome, b: Outcome): number =>
  VERDICTS.indexOf(a.verdict.word) - VERDICTS.indexOf(b.verdict.word) ||
  (a.pull?.number ?? 0) - (b.pull?.number ?? 0);
