// Finds the changes that were later reverted or fixed, and a sample of those that were not.
import { findCommit, git, streamLog } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import type { Candidate } from '../files/candidates.js';
import { makeCaseId } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { extractIntent } from '../git/message.js';
import { checkRepository, requireCommit } from '../git/repository.js';
import { readHistory } from './history.js';
import { resolveLinks } from './links.js';
import { findSuspects, sampleCleanChanges, type Selection, type Suspect } from './select.js';

export interface MineRequest extends Selection {
  directory: string;
  /** Left out: `main`, or the default branch where there is no `main`. */
  ref: string | undefined;
  warn: (message: string) => void;
}

export interface Mined {
  version: number;
  positives: Candidate[];
  clean: Candidate[];
}

const SHA_DIGITS = 40;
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

function buildCandidate({ change, accusers }: Suspect, intents: Map<string, string>): Candidate {
  const links = accusers.map(({ relation, from }) => ({
    relation,
    commit: from.sha,
    title: from.title,
  }));
  const causes = links.map(({ relation, commit }) =>
    relation === 'revert' ? `reverted by ${commit}` : `fixed by ${commit}`,
  );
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

export async function mineCandidates(request: MineRequest): Promise<Mined> {
  const { directory } = request;
  await checkRepository(directory);
  const tip = await findTip(request);
  await warnIfShallow(request);

  const history = await readHistory(directory, tip);
  const links = resolveLinks(history, await listRepositoryNames(directory));
  const suspects = findSuspects(links, request);
  const clean = sampleCleanChanges(history, links, request);

  const changes = suspects.map(({ change }) => change).concat(clean);
  const shas = changes.map(({ sha }) => sha);
  const intents = await readIntents(directory, shas);
  return {
    version: EVAL_VERSION,
    positives: suspects.map((suspect) => buildCandidate(suspect, intents)),
    clean: clean.map((change) => buildCandidate({ change, accusers: [] }, intents)),
  };
}
