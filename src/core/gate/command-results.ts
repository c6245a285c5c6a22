// What became of each command, so that nobody waits on one that did nothing.
import { groupBy } from '../../lib/text/collections.js';
import { MAINTAINER } from '../config/schema.js';
import type { Post } from '../snapshot/schema.js';
import { lastEventTime, lastWriteTime, parseTime } from '../snapshot/timeline.js';
import { type IssuedCommand, type Objection, toDecision } from './commands/decisions.js';
import type { Command } from './commands/parse.js';
import { findChangeTime } from './completion/deadline.js';
import { resolveSha } from './facts/commits.js';
import type { Facts } from './facts/facts.js';
import { findClearingObjection } from './findings/clearing.js';
import { type Finding, isOpen } from './findings/finding.js';

export interface CommandResult {
  post: Post;
  verb: Command['verb'];
  objection: Objection | undefined;
  /** It was given since the head arrived. */
  isRecent: boolean;
}

function checkEndorsement(
  { verb, sha }: { verb: 'reviewed' | 'override'; sha: string },
  post: Post,
  facts: Facts,
): Objection | undefined {
  const { snapshot, settings } = facts;
  if (verb === 'reviewed' && ![...settings.reviewers, ...settings.fallback].includes(MAINTAINER)) {
    return { cause: 'maintainer-not-configured' };
  }
  const heads = verb === 'reviewed' ? facts.heads : [snapshot.pull.head];
  if (!heads.includes(resolveSha(sha, lastWriteTime(post), facts)))
    return { cause: 'not-head', sha };
  const at = parseTime(post.at);
  const hasEnded =
    at <= lastEventTime(snapshot, 'base-change') ||
    (verb === 'override' && at < findChangeTime(facts));
  return hasEnded ? { cause: 'base-changed' } : undefined;
}

function checkClearing(
  { verb, ids, reason }: { verb: 'dismiss' | 'fixed'; ids: string[]; reason: string },
  post: Post,
  findingsById: ReadonlyMap<string, Finding>,
  facts: Facts,
): Objection | undefined {
  const unknown = ids.filter((id) => !findingsById.has(id));
  if (unknown.length > 0) return { cause: 'unknown-id', ids: unknown };
  const clearing = { verb, post, decision: toDecision(post, reason, facts) };
  const refused = ids.flatMap((id) => {
    const finding = findingsById.get(id);
    const cause = finding && isOpen(finding) && findClearingObjection(clearing, finding, facts);
    return cause ? { id, cause } : [];
  });
  const cause = refused[0]?.cause;
  return (
    cause && { cause, ids: refused.filter((entry) => entry.cause === cause).map(({ id }) => id) }
  );
}

/** Oldest first. */
export function listCommandResults(
  issued: readonly IssuedCommand[],
  findings: readonly Finding[],
  facts: Facts,
): CommandResult[] {
  const findingsById = new Map<string, Finding>();
  for (const finding of findings) {
    for (const id of [...finding.formerIds, finding.id]) findingsById.set(id, finding);
  }
  return issued.map(({ command, post, objection }) => {
    const result = {
      post,
      verb: command.verb,
      objection,
      isRecent: lastWriteTime(post) >= facts.headArrivedAt,
    };
    // An older command was about an older commit, whose holds have gone with it.
    if (objection || !result.isRecent) return result;
    if ('ids' in command)
      return { ...result, objection: checkClearing(command, post, findingsById, facts) };
    if ('sha' in command) return { ...result, objection: checkEndorsement(command, post, facts) };
    return result;
  });
}

/** What became of the commands under one set of settings. */
export interface CommandsUnderPolicy {
  commands: readonly CommandResult[];
  /** The pull request does not pass under it. */
  holds: boolean;
}

/**
 * Rules can differ in who decides. A post is refused if settings that still hold refuse it, or if
 * none accept it, so that no command seems accepted while what it was meant to clear stays.
 */
export function mergeCommandResults(policies: readonly CommandsUnderPolicy[]): CommandResult[] {
  const answers = policies.flatMap(({ commands, holds }) =>
    [...groupBy(commands, ({ post }) => post.url)].map(([url, results]) => ({
      url,
      results,
      holds,
    })),
  );
  const merged: CommandResult[] = [];
  for (const toOnePost of groupBy(answers, ({ url }) => url).values()) {
    const refusal = toOnePost.find(({ results, holds }) => holds && results.some(leavesHold));
    const acceptance = toOnePost.find(({ results }) =>
      results.every(({ objection }) => !objection),
    );
    merged.push(...((refusal ?? acceptance ?? toOnePost[0])?.results ?? []));
  }
  return merged.sort((a, b) => parseTime(a.post.at) - parseTime(b.post.at));
}

/** Settings that have no use for a maintainer's word do not hold for want of it. */
function leavesHold({ objection }: CommandResult): boolean {
  return objection !== undefined && objection.cause !== 'maintainer-not-configured';
}
