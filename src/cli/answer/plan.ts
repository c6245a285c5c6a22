// What is left to write. The pull request is the only record of an earlier call, finished or not.
import { countMentions, parseCommands } from '../../core/gate/commands/parse.js';
import type { Disposition, Finding } from '../../core/gate/findings/finding.js';
import { isSameActor } from '../../core/snapshot/actors.js';
import type { Post, Snapshot } from '../../core/snapshot/schema.js';
import { latestTime, parseTime } from '../../core/snapshot/timeline.js';
import type { Obstacle, Prospect } from './rehearsal.js';
import type { Verb } from './text.js';

/** In these, a finding has been neither decided nor dealt with, whether or not it holds. */
const UNDECIDED: readonly Disposition['state'][] = ['open', 'owed', 'allowed'];

export interface Step {
  finding: Finding;
  obstacle: Obstacle | undefined;
  /** Post the command: in its thread, or else in a comment. */
  posts: boolean;
  resolves: boolean;
}

export function isUndecided({ disposition }: Finding): boolean {
  return UNDECIDED.includes(disposition.state);
}

/** The caller's own command about this finding, given since it was last raised. */
function findEarlierCommand(finding: Finding, verb: Verb, snapshot: Snapshot): Post | undefined {
  const [caller] = snapshot.self;
  const raisedAt = latestTime(finding.appearances.map(({ at }) => at));
  const posts: Post[] = finding.thread?.replies ?? snapshot.comments;
  return posts.findLast(
    ({ author, at, body }) =>
      isSameActor(author, caller) &&
      parseTime(at) >= raisedAt &&
      parseCommands(body).some(
        (command) => command.verb === verb && command.ids.includes(finding.id),
      ),
  );
}

/**
 * A thread that someone resolves who may not clear it can no longer be cleared by a decider's
 * resolving it. With `approval-decides` the author should, since an approval then clears it.
 */
function helpsToResolve(obstacle: Obstacle | undefined, { self, pull }: Snapshot): boolean {
  if (!obstacle) return true;
  return obstacle.policy['approval-decides'] && isSameActor(self[0], pull.author);
}

export function planStep({ finding, obstacle }: Prospect, verb: Verb, snapshot: Snapshot): Step {
  // Where it holds and the caller may clear it, whatever they wrote before is void or outdated.
  const wouldClear = finding.disposition.state === 'open' && !obstacle;
  const isNew = wouldClear || !findEarlierCommand(finding, verb, snapshot);
  return {
    finding,
    obstacle,
    posts: isUndecided(finding) && isNew,
    resolves: finding.thread?.isResolved === false && helpsToResolve(obstacle, snapshot),
  };
}

/** An earlier call replied, and ended before the comment that would have had the gate look. */
export function hasUnannouncedReply(
  steps: readonly Step[],
  verb: Verb,
  snapshot: Snapshot,
): boolean {
  const commands = snapshot.comments.filter(({ body }) => countMentions(body) > 0);
  const announcedAt = latestTime(commands.map(({ at }) => parseTime(at)));
  return steps.some(({ finding, obstacle }) => {
    const reply = finding.thread && !obstacle && findEarlierCommand(finding, verb, snapshot);
    return reply ? parseTime(reply.at) > announcedAt : false;
  });
}
