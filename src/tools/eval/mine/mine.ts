// Finds the changes that were later reverted or fixed, and a sample of those that were not.
import { askGit, findCommit, git, streamLog } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { plural } from '../../../lib/text/words.js';
import type { Candidate, Evidence, Link } from '../files/candidates.js';
import { makeCaseId } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { extractIntent } from '../git/message.js';
import { checkRepository, requireCommit } from '../git/repository.js';
import { blameFixes } from './blame.js';
import { listUnlinkedChanges, sampleCleanChanges, type Selection } from './clean.js';
import { type Commit, listRecentCommits, readHistory } from './history.js';
import { type CommitLink, resolveLinks } from './links.js';
import { type Accusation, findSuspects } from './suspects.js';

export interface MineRequest extends Selection {
  directory: string;
  /** Left out: `main`, or the default branch where there is no `main`. */
  ref: string | undefined;
  /** Also suspect the changes whose lines a fix rewrote. */
  blame: boolean;
  warn: (message: string) => void;
  onProgress: (status: string) => void;
}

export interface Mined {
  version: number;
  positives: Candidate[];
  clean: Candidate[];
}

const SHA_DIGITS = 40;
/** A large change can be blamed by any number of fixes. It keeps the best of them. */
const MAX_LINKS = 5;
/** Progress is told in this many steps, so that a log stays short. */
const PROGRESS_STEPS = 20;
const SOURCES: Record<Evidence, string> = {
  reverted: 'reverted by',
  relanded: 'landed again after it was reverted by',
  trailer: 'fixed by',
  named: 'fixed by',
  'named-only': 'fixed by',
  blamed: 'lines rewritten by the fix',
};
const HOSTED_REMOTE =
  /\t(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/\s]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/? /g;

async function findTip({ directory, ref, warn }: MineRequest): Promise<string> {
  if (ref !== undefined) return requireCommit(directory, ref);
  for (const name of ['main', 'origin/HEAD', 'origin/main', 'master', 'HEAD']) {
    const sha = await findCommit(directory, name);
    if (sha === null) continue;
    if (name !== 'main') warn(`There is no branch main, so ${name} was mined. Choose with --ref.`);
    return sha;
  }
  throw new UsageError(`${directory} has no commits to mine.`);
}

async function warnIfShallow({ directory, warn }: MineRequest): Promise<void> {
  const answer = await git(directory, ['rev-parse', '--is-shallow-repository']);
  if (answer.trim() !== 'true') return;
  warn(
    'This is a shallow clone, so older changes and the links to them are missing. Run `git fetch --unshallow` and mine again.',
  );
}

async function warnIfPartial({ directory, warn }: MineRequest): Promise<void> {
  const filter = await askGit(directory, ['config', '--get-regexp', 'partialclonefilter$']);
  if (filter === null) return;
  warn(
    'This is a partial clone, so git fetches each old file that --blame reads. A full one is faster.',
  );
}

/** "owner/name" of each hosted remote. */
async function listRepositoryNames(directory: string): Promise<string[]> {
  const remotes = await git(directory, ['remote', '--verbose']);
  return Array.from(remotes.toLowerCase().matchAll(HOSTED_REMOTE), (match) => match[1] ?? '');
}

/** The history keeps only titles, so whole messages are read again for the few that need them. */
async function readIntents(directory: string, shas: string[]): Promise<Map<string, string>> {
  const intents = new Map<string, string>();
  if (shas.length === 0) return intents;
  await streamLog(directory, { format: '%H%B', revisions: shas, walk: false }, (record) => {
    intents.set(record.slice(0, SHA_DIGITS), extractIntent(record.slice(SHA_DIGITS)));
  });
  return intents;
}

function buildLink({ from, evidence, share }: Accusation): Link {
  const relation = evidence === 'reverted' || evidence === 'relanded' ? 'revert' : 'fix';
  return { relation, commit: from.sha, title: from.title, evidence, share };
}

function buildCandidate(
  change: Commit,
  accusations: readonly Accusation[],
  intents: Map<string, string>,
): Candidate {
  const best = accusations.slice(0, MAX_LINKS);
  const links = best.map(buildLink);
  const causes = best.map(({ evidence, from }) => `${SOURCES[evidence]} ${from.sha}`);
  return {
    id: makeCaseId(change.sha),
    kind: links.length > 0 ? 'positive' : 'clean',
    base: change.parents[0] ?? '',
    head: change.sha,
    intent: intents.get(change.sha) ?? '',
    source: causes.join(', ') || 'not linked to any later revert or fix',
    pull: change.pull || undefined,
    date: new Date(change.time).toISOString(),
    links,
  };
}

async function findBlameLinks(history: Commit[], request: MineRequest): Promise<CommitLink[]> {
  await warnIfPartial(request);
  const commits = listRecentCommits(history, request.since);
  const total = plural(commits.length, 'commit');
  return blameFixes(request.directory, commits, (commitsRead) => {
    const step = Math.floor((commitsRead / commits.length) * PROGRESS_STEPS);
    request.onProgress(`Tracing lines through ${total}: ${(step * 100) / PROGRESS_STEPS}%`);
  });
}

export async function mineCandidates(request: MineRequest): Promise<Mined> {
  const { directory } = request;
  await checkRepository(directory);
  const tip = await findTip(request);
  await warnIfShallow(request);

  request.onProgress('Reading the history');
  const history = await readHistory(directory, tip);
  let links = resolveLinks(history, await listRepositoryNames(directory));
  if (request.blame) links = links.concat(await findBlameLinks(history, request));

  request.onProgress('Ranking the candidates');
  const suspects = await findSuspects(directory, links, request.since);
  const positives = suspects.map(({ change }) => change);
  const unlinked = listUnlinkedChanges(history, links, request);
  const clean = await sampleCleanChanges(directory, unlinked, positives, request.cleanCount);

  const shas = positives.concat(clean).map(({ sha }) => sha);
  const intents = await readIntents(directory, shas);
  return {
    version: EVAL_VERSION,
    positives: suspects.map((each) => buildCandidate(each.change, each.accusations, intents)),
    clean: clean.map((change) => buildCandidate(change, [], intents)),
  };
}
