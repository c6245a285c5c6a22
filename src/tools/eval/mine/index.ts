import { git } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import type { Candidate } from '../files/candidates.js';
import { EVAL_VERSION } from '../files/json.js';
import { checkRepository, commitNamed, requireCommit } from '../repository.js';
import { readHistory, type Commit } from './history.js';
import { pointersIn } from './links.js';
import { eachLogged } from './log.js';
import { intentOf } from './message.js';
import { cleanIn, positivesIn, type Suspect } from './select.js';

export interface MineOptions {
  dir: string;
  /** Left out: `main`, or the default branch where there is no `main`. */
  ref?: string | undefined;
  /** Milliseconds since the epoch, like `now`. */
  since: number;
  now: number;
  clean: number;
  settleDays: number;
  warn: (message: string) => void;
}

export interface Mined {
  version: number;
  positives: Candidate[];
  clean: Candidate[];
}

const SECONDS_A_DAY = 86_400;

export const idFor = (head: string): string => head.slice(0, 12);

export async function mine(options: MineOptions): Promise<Mined> {
  const { dir, warn } = options;
  await checkRepository(dir);
  const tip = await tipOf(options);
  if ((await git(dir, ['rev-parse', '--is-shallow-repository'])).trim() === 'true') {
    warn(
      'This is a shallow clone, so older changes and the links to them are missing. Run `git fetch --unshallow` and mine again.',
    );
  }

  const history = await readHistory(dir, tip);
  const pointers = pointersIn(history, await repositoryNames(dir));
  const window = {
    since: options.since / 1000,
    settledBy: options.now / 1000 - options.settleDays * SECONDS_A_DAY,
    cleanCount: options.clean,
  };
  const positives = positivesIn(pointers, window);
  const clean = cleanIn(history, pointers, window).map((change) => ({ change, accusers: [] }));

  const intents = await readIntents(
    dir,
    [...positives, ...clean].map(({ change }) => change),
  );
  const describe = (suspect: Suspect): Candidate =>
    candidateOf(suspect, intents.get(suspect.change.sha) ?? '');
  return { version: EVAL_VERSION, positives: positives.map(describe), clean: clean.map(describe) };
}

async function tipOf({ dir, ref, warn }: MineOptions): Promise<string> {
  if (ref !== undefined) return requireCommit(dir, ref);
  for (const name of ['main', 'origin/HEAD', 'origin/main', 'master', 'HEAD']) {
    const sha = await commitNamed(dir, name);
    if (sha === null) continue;
    if (name !== 'main') warn(`There is no branch main, so ${name} was mined. Choose with --ref.`);
    return sha;
  }
  throw new UsageError(`${dir} has no commits to mine.`);
}

/** "owner/name" of each hosted remote. */
async function repositoryNames(directory: string): Promise<string[]> {
  const remotes = await git(directory, ['remote', '--verbose']);
  const hosted = /\t(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/\s]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/? /g;
  return Array.from(remotes.toLowerCase().matchAll(hosted), (match) => match[1] ?? '');
}

async function readIntents(directory: string, changes: Commit[]): Promise<Map<string, string>> {
  const intents = new Map<string, string>();
  if (changes.length === 0) return intents;
  const request = { format: '%H%B', revisions: changes.map(({ sha }) => sha), walk: false };
  await eachLogged(directory, request, (record) => {
    intents.set(record.slice(0, 40), intentOf(record.slice(40)));
  });
  return intents;
}

function candidateOf({ change, accusers }: Suspect, intent: string): Candidate {
  const causes = accusers.map(
    ({ relation, from }) => `${relation === 'revert' ? 'reverted' : 'fixed'} by ${from.sha}`,
  );
  return {
    id: idFor(change.sha),
    kind: accusers.length > 0 ? 'positive' : 'clean',
    base: change.parents[0] ?? '',
    head: change.sha,
    intent,
    source: causes.join(', ') || 'not linked to any later revert or fix',
    ...(change.pull ? { pull: change.pull } : {}),
    date: new Date(change.time * 1000).toISOString(),
    links: accusers.map(({ relation, from }) => ({
      relation,
      commit: from.sha,
      title: from.title,
    })),
  };
}
