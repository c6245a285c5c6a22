// Applies people's decisions, and then the settings, to findings that would hold.
import { groupBy } from '../../../lib/text/collections.js';
import { isAtLeast, type Severity } from '../../reviewers/severity.js';
import { isSameActor } from '../../snapshot/actors.js';
import { lastWriteTime, latestTime, parseTime } from '../../snapshot/timeline.js';
import { type Clearing, type Clearings, type Decision, toDecision } from '../commands/decisions.js';
import { listApprovals } from '../completion/stand-ins.js';
import { precedes } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isAuthor, isDecider } from '../facts/people.js';
import { findClearing, findCoveringDismissal, listClearings } from './clearing.js';
import { type Disposition, type Finding, OPEN } from './finding.js';
import { listOriginals, toRepeatKey } from './sameness.js';

export interface DecisionContext {
  facts: Facts;
  clearings: Clearings;
}

function toDisposition({ verb, decision }: Clearing): Disposition {
  return { state: verb === 'fixed' ? 'fixed' : 'dismissed', decision };
}

/** A finding with no severity is never below a floor. */
function isBelow({ severity }: Finding, floor: Severity): boolean {
  return severity !== null && !isAtLeast(severity, floor);
}

/** What an approval can stand for: the time from which it must be newer, if there is such a thing. */
function findApprovableTime({ thread, raisings }: Finding, facts: Facts): number | undefined {
  if (!thread) {
    const asksForPerson = raisings.length > 0 && raisings.every(({ note }) => note.asksForPerson);
    return asksForPerson ? latestTime(raisings.map(({ statement }) => statement.at)) : undefined;
  }
  const last = thread.replies.findLast(({ author }) => !isSameActor(author, thread.first.author));
  return thread.isResolved && last && isAuthor(last.author, facts)
    ? lastWriteTime(last)
    : undefined;
}

function findDecidingApproval(finding: Finding, facts: Facts): Decision | undefined {
  const since = facts.settings['approval-decides'] ? findApprovableTime(finding, facts) : undefined;
  if (since === undefined) return undefined;
  const approval = listApprovals(facts).find(
    ({ post, commit }) =>
      facts.heads.includes(commit) &&
      parseTime(post.at) > since &&
      post.author?.type === 'User' &&
      isDecider(post.author, facts),
  );
  return approval && toDecision(approval.post, approval.reason, facts);
}

/** `sameTitled` are the findings that it could be a repeat of. */
function findDisposition(
  finding: Finding,
  sameTitled: readonly Finding[],
  { facts, clearings }: DecisionContext,
): Disposition {
  const { disposition, thread } = finding;
  if (disposition.state === 'resolved') {
    // Where the answer in the thread is itself the command, the command says better what was decided.
    const clearing = findClearing(finding, clearings, facts);
    const isReply = thread?.replies.some(({ id }) => id === clearing?.post.id);
    return clearing && isReply ? toDisposition(clearing) : disposition;
  }
  if (disposition.state !== 'open') return disposition;

  const clearing =
    findClearing(finding, clearings, facts) ??
    findCoveringDismissal(finding, sameTitled, clearings, facts);
  if (clearing) return toDisposition(clearing);
  if (isBelow(finding, facts.settings['block-on']))
    return { state: 'allowed', setting: 'block-on' };
  const decision = findDecidingApproval(finding, facts);
  return decision ? { state: 'allowed', setting: 'approval-decides', decision } : OPEN;
}

export function decideFinding(finding: Finding, context: DecisionContext): Finding {
  return { ...finding, disposition: findDisposition(finding, [], context) };
}

/** The commits that drew findings which could hold, in the order in which they did. */
function listRounds(remarks: readonly Finding[], { settings }: Facts): (string | null)[] {
  const firsts = remarks
    .filter(
      (finding) =>
        !isBelow(finding, settings['block-on']) && finding.disposition.state !== 'allowed',
    )
    .flatMap(({ appearances }) => appearances[0] ?? [])
    .filter(({ commit }) => commit !== null)
    .sort((a, b) => a.at - b.at);
  return [...new Set(firsts.map(({ commit }) => commit))];
}

/** The heads that came after `max-rounds` was used up. A review of an older head can arrive late. */
function listLateRounds(remarks: readonly Finding[], facts: Facts): (string | null)[] {
  const maxRounds = facts.settings['max-rounds'];
  if (maxRounds === undefined) return [];
  const rounds = listRounds(remarks, facts);
  const counted = rounds.slice(0, maxRounds);
  return rounds
    .slice(maxRounds)
    .filter((commit) => !counted.some((early) => precedes(commit, early, facts.snapshot)));
}

/** Threads and body findings, which can repeat each other and which `max-rounds` counts. */
export function decideRemarks(
  remarks: readonly Finding[],
  ignoredBots: readonly string[],
  context: DecisionContext,
): Finding[] {
  const { facts } = context;
  const named = remarks.filter((finding) => listClearings(finding, context.clearings).length > 0);
  const namedByTitle = groupBy(named, toRepeatKey);
  const heeded = remarks.filter(({ reviewer }) => !ignoredBots.includes(reviewer));
  const lateRounds = listLateRounds(heeded, facts);
  const isLate = ({ appearances: [first] }: Finding) =>
    first !== undefined && lateRounds.includes(first.commit);
  const earlyByTitle = groupBy(
    remarks.filter((finding) => !isLate(finding)),
    toRepeatKey,
  );

  return remarks.map((finding) => {
    const namedTwins = namedByTitle.get(toRepeatKey(finding)) ?? [];
    const disposition = findDisposition(finding, namedTwins, context);
    if (disposition.state !== 'open' || !isLate(finding) || !isBelow(finding, 'high')) {
      return { ...finding, disposition };
    }
    // A repeat was first raised when its original was.
    const early = earlyByTitle.get(toRepeatKey(finding)) ?? [];
    if (listOriginals(finding, early, facts).length > 0) return finding;
    return { ...finding, disposition: { state: 'allowed', setting: 'max-rounds' } };
  });
}
