// `eval run --from-github`: what a hosted reviewer really said on each case's pull request.
import { z } from 'zod';
import { MAINTAINER } from '../../../core/config/schema.js';
import type { PullEvaluation } from '../../../core/gate/waiting/state.js';
import type { Severity } from '../../../core/reviewers/severity.js';
import type { GitHub } from '../../../github/client.js';
import { connect } from '../../../github/connect/connect.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { shortSha } from '../../../lib/text/words.js';
import { lineBefore, patchBetween, type FilePatch } from '../confirm/patch.js';
import type { Case } from '../files/cases.js';
import type { Answer, Finding } from '../files/findings.js';
import { readMessage } from '../mine/message.js';
import { commitNamed } from '../repository.js';
import type { Reviewer } from '../run/batch.js';
import { concernsOnePull, pullReader } from './reader.js';
import { recordOf, roundsOf, type Remark } from './record.js';

export interface HostedOptions {
  dir: string;
  repo?: string;
  /** In seconds. */
  timeout: number;
  /** Stands in where the reviewer gave a finding no severity. */
  unrated?: Severity;
}

const PULLS_OF_COMMIT = `query($owner: String!, $repo: String!, $sha: GitObjectID!) {
  repository(owner: $owner, name: $repo) { object(oid: $sha) { ... on Commit {
    associatedPullRequests(first: 10) { nodes { number state } }
  } } }
}`;
const Pulls = z.object({ nodes: z.array(z.object({ number: z.number(), state: z.string() })) });
const PullsOfCommit = z.object({
  repository: z.object({
    object: z.object({ associatedPullRequests: Pulls.optional() }).nullable(),
  }),
});

async function pullOf(item: Case, github: GitHub): Promise<number | null> {
  if (item.pull !== undefined) return item.pull;
  const { repository } = await github.query(PULLS_OF_COMMIT, { sha: item.head }, PullsOfCommit);
  const pulls = repository.object?.associatedPullRequests?.nodes ?? [];
  return (
    (pulls.find(({ state }) => state === 'MERGED') ?? pulls[0])?.number ??
    readMessage(item.intent).pull
  );
}

/** How the merged change differs from the pull request's head, where the clone has both. */
async function driftBetween(
  directory: string,
  merged: string,
  reviewed: string,
): Promise<FilePatch[]> {
  const known = await Promise.all([merged, reviewed].map((sha) => commitNamed(directory, sha)));
  return known.includes(null) ? [] : patchBetween(directory, merged, reviewed);
}

function findingOf({ finding }: Remark, drift: readonly FilePatch[], unrated?: Severity): Finding {
  const moved = drift.find(({ newPath }) => newPath !== null && newPath === finding.path);
  const [first, last] = finding.lines?.map((line) => lineBefore(moved?.hunks ?? [], line)) ?? [];
  return {
    path: moved?.oldPath ?? finding.path,
    line: last ?? null,
    ...(first !== last && { start_line: first }),
    severity: finding.severity ?? unrated ?? null,
    title: finding.title,
  };
}

async function answerFrom(
  look: PullEvaluation,
  name: string,
  item: Case,
  options: HostedOptions,
): Promise<Answer> {
  const { pull, commits } = look.snapshot;
  const record = recordOf(name, look.judgement);
  // A case may be one commit of a pull request. Otherwise it is the merge of the last one.
  const commit = commits.some(({ sha }) => sha === item.head) ? item.head : pull.head;
  if (record.doubt !== undefined) return { error: `#${pull.number}: ${record.doubt}` };
  const round = record.reviewed.indexOf(commit);
  if (round < 0) {
    const progress = look.judgement.statuses.find((member) => member.name === name)?.progress;
    const cause = progress?.state === 'refused' ? ` (${progress.reason})` : '';
    return {
      error: `#${pull.number}: ${name} did not finish a review of ${shortSha(commit)}${cause}`,
    };
  }
  const later = record.reviewed.slice(round + 1);
  // Reviewers do not repeat themselves, so an earlier finding stands unless it was fixed.
  const standing = record.remarks.filter(
    ({ raised, answer }) =>
      raised.some((time) => time.commit === commit) ||
      (answer !== 'fixed' && raised.some((time) => !later.includes(time.commit ?? ''))),
  );
  const drift = standing.length > 0 ? await driftBetween(options.dir, item.head, pull.head) : [];
  return {
    findings: standing.map((remark) => findingOf(remark, drift, options.unrated)),
    rounds: roundsOf(record, look.settings['block-on']).count,
  };
}

export async function hostedReviewer(
  typed: string,
  options: HostedOptions,
  signal: AbortSignal,
): Promise<Reviewer> {
  const name = typed.trim().toLowerCase();
  if (name === MAINTAINER || !/^[\w-]+$/.test(name)) {
    throw new UsageError('--from-github takes the name of one AI reviewer, such as coderabbit.');
  }
  const retryBudgetMs = options.timeout * 1000;
  const github = await connect({
    repo: options.repo,
    directory: options.dir,
    signal,
    retryBudgetMs,
  });
  const read = pullReader(github, { reviewers: name }, retryBudgetMs);
  return async (item) => {
    try {
      const number = await pullOf(item, github);
      if (number !== null) return await answerFrom(await read(number), name, item, options);
      return {
        error: `GitHub knows no pull request for ${shortSha(item.head)}; add "pull": NUMBER to the case`,
      };
    } catch (error) {
      if (concernsOnePull(error)) return { error: error.message };
      throw error;
    }
  };
}
