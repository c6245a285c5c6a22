// Makes a case of a change that someone has confirmed.
import { normalizePath } from '../../../core/findings-file/finding.js';
import { askGit } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import type { Candidate } from '../files/candidates.js';
import type { Bug, Case, Place } from '../files/cases.js';
import { requireCommits } from '../git/repository.js';
import { parseLineRange, verifyPlace } from './place.js';
import { proposePlaces } from './propose.js';

export interface BugFlags {
  dir: string;
  by?: string;
  path?: string;
  lines?: string;
  description?: string;
}

type Change = Pick<Candidate, 'id' | 'base' | 'head' | 'intent' | 'source' | 'pull'>;

export function buildPositiveCase(change: Change, bug: Bug, confirmedBy: string): Case {
  const { id, base, head, intent, source, pull } = change;
  return { id, kind: 'positive', base, head, intent, bug, confirmed_by: confirmedBy, source, pull };
}

export function buildCleanCase({ id, base, head, intent, pull }: Change): Case {
  return { id, kind: 'clean', base, head, intent, pull };
}

export function suggestDescription({ links, source }: Candidate): string {
  const link = links.find(({ relation }) => relation === 'fix') ?? links[0];
  return link?.title ?? source;
}

export async function findConfirmer({ dir, by }: Pick<BugFlags, 'dir' | 'by'>): Promise<string> {
  const name = by?.trim() ?? (await askGit(dir, ['config', 'user.name']));
  if (!name) throw new UsageError('Give your name with --by NAME; git has no user.name here.');
  return name;
}

/** What the flags leave out is taken from the best proposal. */
async function choosePlace(candidate: Candidate, flags: BugFlags): Promise<Place> {
  const proposals = await proposePlaces(flags.dir, candidate);
  const path = flags.path === undefined ? proposals[0]?.path : normalizePath(flags.path);
  const proposal = proposals.find((each) => each.path === path);
  const lines = flags.lines === undefined ? proposal?.lines : parseLineRange(flags.lines);
  if (path === undefined || lines === undefined) {
    throw new UsageError(
      `There is no place to propose for ${candidate.id}. Give --path and --lines.`,
    );
  }
  return { path, lines };
}

/** A clean candidate becomes a bug if the flags say where that is. */
export async function buildAcceptedCase(candidate: Candidate, flags: BugFlags): Promise<Case> {
  await requireCommits(flags.dir, candidate);
  if (candidate.kind === 'clean' && flags.path === undefined) return buildCleanCase(candidate);
  const place = await choosePlace(candidate, flags);
  await verifyPlace(flags.dir, candidate, place);
  const description = flags.description ?? suggestDescription(candidate);
  return buildPositiveCase(candidate, { ...place, description }, await findConfirmer(flags));
}
