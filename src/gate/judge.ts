// snapshot -> readings -> findings -> verdict
import type { Settings } from '../config/settings.js';
import { loginOf } from '../snapshot/actors.js';
import type { Opinion, Snapshot } from '../snapshot/schema.js';
import { latest, timeOf } from '../snapshot/timeline.js';
import { digest } from '../text/digest.js';
import { headCommits } from './binding.js';
import { completionOf } from './completion.js';
import { dismissalsIn, issuedCommands, type Issued } from './decisions.js';
import { Facts, type Missing } from './facts.js';
import { isOpen, type Finding } from './finding.js';
import { collectFindings } from './findings/index.js';
import { passedSections } from './findings/unreadable.js';
import { isAccountOf } from './output.js';
import { read, type Reading } from './reading.js';
import { rosterOf, type Member, type Timing } from './roster.js';
import { exemptionOf } from './stand-ins.js';
import { verdictOf, VERDICTS, type ErrorReason, type Verdict } from './verdict.js';

export interface RejectedCommand {
  by: string;
  url: string;
  why: string;
}

/** A verdict with all that a report shows beside it. */
export interface Outcome {
  verdict: Verdict;
  /** Null where not even the commit could be read. */
  head: string | null;
  pull: { number: number; url: string } | null;
  /** Why this pull request's verdict stands on a commit that is not only its own. */
  shared?: 'head' | 'queue';
  findings: Finding[];
  roster: Member[];
  rejected: RejectedCommand[];
  opinion: Opinion | null;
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
  missing: Missing;
}

export function errorOutcome(
  reason: ErrorReason,
  message: string,
  about: Partial<Pick<Outcome, 'head' | 'pull'>> = {},
): Outcome {
  return {
    verdict: { word: 'ERROR', reason, message },
    head: null,
    pull: null,
    findings: [],
    roster: [],
    rejected: [],
    opinion: null,
    ...about,
  };
}

function rejectionsIn(
  issued: readonly Issued[],
  findings: readonly Finding[],
  roster: readonly Member[],
  facts: Facts,
): RejectedCommand[] {
  const ids = new Set(findings.map(({ id }) => id));
  const maintainer = roster.find(({ name }) => name === 'maintainer');
  const mistakeIn = ({ command, post }: Issued): string | undefined => {
    // An older command was about an older commit, whose holds have gone with it.
    if (timeOf(post.at) < facts.headAt || command.verb === 'recheck' || command.verb === 'unknown')
      return undefined;
    if (command.verb === 'dismiss') {
      const unknown = command.ids.filter((id) => !ids.has(id));
      return unknown.length ? `Unknown id: ${unknown.join(', ')}.` : undefined;
    }
    if (!maintainer) return 'It counts only where `reviewers` or `fallback` names maintainer.';
    return facts.snapshot.pull.head.startsWith(command.sha)
      ? undefined
      : `${command.sha} is not the head commit.`;
  };
  return issued.flatMap((entry) => {
    const why = entry.objection ?? mistakeIn(entry);
    return why ? [{ by: loginOf(entry.post.author), url: entry.post.url, why }] : [];
  });
}

function lastWriteOf(readings: readonly Reading[], { snapshot }: Facts): Judgement['lastWrite'] {
  const isReviewers = ({ author }: Snapshot['comments'][number]) =>
    readings.some(({ reviewer }) => isAccountOf(reviewer, author, snapshot));
  const threads = snapshot.threads
    .flatMap(({ comments }) => comments.slice(0, 1))
    .filter(isReviewers);
  const said = readings.flatMap(({ evidence }) => evidence.filter(({ atHead }) => atHead));
  return {
    at: latest([...said.map(({ source }) => source.at), ...threads.map(({ at }) => timeOf(at))]),
    digest: digest([said, threads.map(({ id }) => id)]),
  };
}

/** The whole decision, as a pure function. Where `missing` is not empty, fetch that and judge again. */
export function judge(snapshot: Snapshot, settings: Settings, timing: Timing = 'look'): Judgement {
  const facts = new Facts(snapshot, settings);
  const { pull } = snapshot;
  const heads = headCommits(facts);
  const configured = new Set([...settings.reviewers, ...settings.fallback]);
  const readings = settings.readers
    .filter(({ name }) => configured.has(name))
    .map((reviewer) => read(reviewer, heads, facts));
  const issued = issuedCommands(facts);
  const dismissals = dismissalsIn(issued, facts);
  const roster = rosterOf(readings, { facts, heads, issued, dismissals, timing });
  const finished = roster
    .filter(({ progress }) => progress.state === 'finished')
    .map(({ name }) => name);
  const findings = collectFindings(readings, { facts, heads, dismissals, finished });
  const completion = completionOf(roster, settings, () => exemptionOf(facts));
  const mayAskClassifier = settings.classifier !== 'off' && completion.isDone;
  return {
    verdict: pull.isDraft
      ? { word: 'ERROR', reason: 'draft', message: 'Interlock does not judge a draft.' }
      : verdictOf(completion, findings, settings.require),
    head: pull.head,
    pull: { number: pull.number, url: pull.url },
    findings,
    roster,
    rejected: rejectionsIn(issued, findings, roster, facts),
    opinion: snapshot.opinion,
    readings,
    rechecks: issued
      .filter(({ command, objection }) => command.verb === 'recheck' && !objection)
      .map(({ post }) => post.id),
    mayAskClassifier,
    passedSections: mayAskClassifier
      ? readings.flatMap((reading) => passedSections(reading, facts)).filter(isOpen)
      : [],
    lastWrite: lastWriteOf(readings, facts),
    missing: facts.missing,
  };
}

/** Orders pull requests that share a commit, the worst first and the same whichever of them asks. */
export const worstFirst = (a: Outcome, b: Outcome): number =>
  VERDICTS.indexOf(a.verdict.word) - VERDICTS.indexOf(b.verdict.word) ||
  (a.pull?.number ?? 0) - (b.pull?.number ?? 0);
