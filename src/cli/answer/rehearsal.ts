// Judges the pull request as if the command had been posted, so that the gate's own rules say what it would do.
import type { Settings } from '../../core/config/settings.js';
import { Facts, type MissingFacts } from '../../core/gate/facts/facts.js';
import { isBarredAsAuthor, isDecider } from '../../core/gate/facts/people.js';
import { hasChangedSinceRaised } from '../../core/gate/findings/clearing.js';
import type { Finding } from '../../core/gate/findings/finding.js';
import { judge } from '../../core/gate/judge.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import type { Post, Snapshot } from '../../core/snapshot/schema.js';
import { parseTime } from '../../core/snapshot/timeline.js';
import { isFailure } from '../../github/failure.js';
import { FactFinder } from '../../github/read/facts.js';
import { judgeWithFacts } from '../../run/complete.js';
import type { Evaluator } from '../../run/evaluator.js';
import { requireValidSettings } from '../shared/pull.js';
import { type Answer, writeCommand } from './text.js';

// GitHub's times are whole seconds, and a fix has to be newer than its finding.
const POSTING_DELAY_MS = 1000;

/** Why the caller's word does not clear a finding, and the settings that say so. */
export interface Obstacle {
  cause: 'not-decider' | 'authors-own';
  policy: Settings;
}

/** What the command would do for one finding. */
export interface Prospect {
  finding: Finding;
  /** It says "fixed", and nothing has changed where the finding was raised. */
  lacksChange: boolean;
  obstacle: Obstacle | undefined;
}

function addComment(snapshot: Snapshot, body: string): Snapshot {
  const comment: Post = {
    id: '0',
    nodeId: '',
    url: snapshot.pull.url,
    author: snapshot.self[0] ?? null,
    body,
    at: new Date(parseTime(snapshot.takenAt) + POSTING_DELAY_MS).toISOString(),
    lastEdit: null,
  };
  // A snapshot names only those of a team who took part, and the caller may not have yet.
  return { ...snapshot, teams: {}, comments: [...snapshot.comments, comment] };
}

function findObstacle({ severity }: Finding, policies: readonly Facts[]): Obstacle | undefined {
  for (const facts of policies) {
    const caller = facts.snapshot.self[0] ?? null;
    const policy = facts.settings;
    if (!isDecider(caller, facts)) return { cause: 'not-decider', policy };
    if (isBarredAsAuthor(caller, severity, facts)) return { cause: 'authors-own', policy };
  }
  return undefined;
}

function judgeAnswered(
  answered: Snapshot,
  settings: Settings,
  { verb }: Answer,
  findings: readonly Finding[],
) {
  const judgement = judge(answered, settings);
  const { missing } = judgement;
  const facts = new Facts(answered, settings, missing);
  const policies = judgement.policies.map((policy) => new Facts(answered, policy, missing));
  const states = new Map(judgement.findings.map(({ id, disposition }) => [id, disposition.state]));

  const prospects = findings.map((finding): Prospect => {
    const state = states.get(finding.id);
    const isCleared = state === 'fixed' || state === 'dismissed';
    return {
      finding,
      lacksChange: verb === 'fixed' && !hasChangedSinceRaised(finding, facts),
      obstacle: isCleared ? undefined : findObstacle(finding, policies),
    };
  });
  return { missing, judgement, prospects };
}

/** Writes nothing. */
export async function rehearseAnswer(
  evaluator: Evaluator,
  { snapshot, settings }: PullEvaluation,
  answer: Answer,
  findings: readonly Finding[],
): Promise<Prospect[]> {
  const finder = new FactFinder(evaluator.organization);
  const caller = snapshot.self[0]?.login.toLowerCase() ?? '';
  const supply = async (lacking: Snapshot, missing: MissingFacts): Promise<Snapshot> => {
    try {
      return await finder.supply(evaluator.github, lacking, missing);
    } catch (error) {
      if (!isFailure(error, 'permission') || !missing.permissions.includes(caller)) throw error;
      // GitHub shows permissions only to those who can push, so its refusal is the answer.
      return { ...lacking, permissions: { ...lacking.permissions, [caller]: 'none' } };
    }
  };

  const ids = findings.map(({ id }) => id);
  const { judgement: rehearsed } = await judgeWithFacts(
    addComment(snapshot, writeCommand(answer, ids)),
    (answered) => judgeAnswered(answered, settings, answer, findings),
    supply,
  );
  requireValidSettings(rehearsed.judgement);
  return rehearsed.prospects;
}
