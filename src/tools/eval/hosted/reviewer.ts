// `eval run --from-github`: what a hosted reviewer really said on each case's pull request.
import { z } from 'zod';
import type { Finding } from '../../../core/findings-file/finding.js';
import type { Judgement } from '../../../core/gate/outcome.js';
import type { PullEvaluation } from '../../../core/gate/waiting/state.js';
import type { Severity } from '../../../core/reviewers/severity.js';
import type { GitHub } from '../../../github/client.js';
import { findCommit } from '../../../lib/system/git.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Case } from '../files/cases.js';
import type { CaseReview } from '../files/results.js';
import { parseMessage } from '../git/message.js';
import { type FilePatch, findOldLine, readPatch } from '../git/patch.js';
import type { CaseReviewer } from '../run/batch.js';
import { concernsOnePull, createPullReader } from './reader.js';
import { type AnsweredFinding, buildRecord, countRounds, type ReviewRecord } from './record.js';

export interface HostedOptions {
  /** As in the `reviewers` setting. */
  name: string;
  directory: string;
  /** Stands in where the reviewer gave a finding no severity. */
  unrated: Severity | undefined;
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

async function findPullNumber(github: GitHub, item: Case): Promise<number | null> {
  if (item.pull !== undefined) return item.pull;
  const { repository } = await github.query(PULLS_OF_COMMIT, { sha: item.head }, PullsOfCommit);
  const pulls = repository.object?.associatedPullRequests?.nodes ?? [];
  const pull = pulls.find(({ state }) => state === 'MERGED') ?? pulls[0];
  return pull?.number ?? parseMessage(item.intent).pull;
}

/** How the merged change differs from the pull request's head, where the clone has both. */
async function readDrift(directory: string, merged: string, head: string): Promise<FilePatch[]> {
  for (const sha of [merged, head]) {
    if ((await findCommit(directory, sha)) === null) return [];
  }
  return readPatch(directory, merged, head);
}

/** Moves it to the path and lines that it has in the case's head. */
function convertFinding(
  { finding }: AnsweredFinding,
  drift: readonly FilePatch[],
  unrated: Severity | undefined,
): Finding {
  const drifted = drift.find(({ newPath }) => newPath !== null && newPath === finding.path);
  const [first, last] = finding.lines?.map((line) => findOldLine(drifted?.hunks ?? [], line)) ?? [];
  return {
    path: drifted?.oldPath ?? finding.path,
    line: last ?? null,
    start_line: first === last ? undefined : first,
    severity: finding.severity ?? unrated ?? null,
    title: finding.title,
  };
}

/** Reviewers do not repeat themselves, so an earlier finding stands unless it was fixed. */
function listStandingFindings(record: ReviewRecord, commit: string): AnsweredFinding[] {
  const laterCommits = record.reviewed.slice(record.reviewed.indexOf(commit) + 1);
  return record.findings.filter(({ raisings, answer }) => {
    const commits = raisings.map((raising) => raising.commit ?? '');
    if (commits.includes(commit)) return true;
    return answer !== 'fixed' && commits.some((each) => !laterCommits.includes(each));
  });
}

function explainMissingReview(name: string, commit: string, { statuses }: Judgement): string {
  const text = `${name} did not finish a review of ${shortSha(commit)}`;
  const progress = statuses.find((status) => status.name === name)?.progress;
  return progress?.state === 'refused' ? `${text} (${progress.reason})` : text;
}

async function extractReview(
  { snapshot, settings, judgement }: PullEvaluation,
  item: Case,
  { name, directory, unrated }: HostedOptions,
): Promise<CaseReview> {
  const { pull, commits } = snapshot;
  const record = buildRecord(name, judgement);
  if (record.doubt !== undefined) return { error: `#${pull.number}: ${record.doubt}` };
  // A case may be one commit of a pull request. Otherwise it is the merge of the last one.
  const commit = commits.some(({ sha }) => sha === item.head) ? item.head : pull.head;
  if (!record.reviewed.includes(commit)) {
    return { error: `#${pull.number}: ${explainMissingReview(name, commit, judgement)}` };
  }
  const standing = listStandingFindings(record, commit);
  const drift = standing.length > 0 ? await readDrift(directory, item.head, pull.head) : [];
  return {
    findings: standing.map((finding) => convertFinding(finding, drift, unrated)),
    rounds: countRounds(record, settings['block-on']).count,
  };
}

export function createHostedReviewer(github: GitHub, options: HostedOptions): CaseReviewer {
  const readPull = createPullReader(github, { reviewers: options.name });
  return async (item) => {
    try {
      const number = await findPullNumber(github, item);
      if (number === null) {
        return {
          error: `GitHub knows no pull request for ${shortSha(item.head)}; add "pull": NUMBER to the case`,
        };
      }
      return await extractReview(await readPull(number), item, options);
    } catch (error) {
      if (concernsOnePull(error)) return { error: error.message };
      throw error;
    }
  };
}
