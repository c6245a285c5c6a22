// Decisions given as flags, for scripts and for incidents that history cannot see.
import { git } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Candidate } from '../files/candidates.js';
import { CaseId, repositoryPath, type Case } from '../files/cases.js';
import { validate } from '../files/json.js';
import { idFor } from '../mine/index.js';
import { intentOf, readMessage } from '../mine/message.js';
import { ask, commitNamed, requireCommit, requireCommits } from '../repository.js';
import { cleanCase, positiveCase, type Ledger } from './ledger.js';
import { propose } from './propose.js';
import { parseLines, verifyPlace } from './verify.js';
import { suggestedDescription } from './walk.js';

export interface BugFlags {
  dir: string;
  by?: string;
  path?: string;
  lines?: string;
  description?: string;
}

export interface IncidentFlags extends BugFlags {
  base?: string;
  id?: string;
  intent?: string;
  source?: string;
  pull?: number;
}

export async function confirmer({ dir, by }: BugFlags): Promise<string> {
  const name = by?.trim() ?? (await ask(dir, ['config', 'user.name']));
  if (!name) throw new UsageError('Say who confirms with --by NAME; git has no user.name here.');
  return name;
}

/** By its id, or by the start of its head. */
export function candidateNamed(candidates: readonly Candidate[], name: string): Candidate {
  const found =
    candidates.find(({ id }) => id === name) ??
    candidates.find(({ head }) => name.length >= 7 && head.startsWith(name.toLowerCase()));
  if (found) return found;
  throw new UsageError(
    `There is no candidate ${name}. \`interlock eval confirm --list\` shows the undecided ones.`,
  );
}

/** The case that accepting `candidate` makes. What the flags leave out is taken from the proposal. */
export async function acceptedCase(candidate: Candidate, flags: BugFlags): Promise<Case> {
  await requireCommits(flags.dir, candidate);
  if (candidate.kind === 'clean' && flags.path === undefined) return cleanCase(candidate);
  const named = flags.path === undefined ? undefined : repositoryPath(flags.path);
  const proposal = (await propose(flags.dir, candidate)).find(
    ({ path }) => path === (named ?? path),
  );
  const path = named ?? proposal?.path;
  const lines = flags.lines === undefined ? proposal?.lines : parseLines(flags.lines);
  if (path === undefined || lines === undefined) {
    throw new UsageError(
      `There is no place to propose for ${candidate.id}. Give --path and --lines.`,
    );
  }
  const bug = { path, lines, description: flags.description ?? suggestedDescription(candidate) };
  await verifyPlace(flags.dir, candidate, bug);
  return positiveCase(candidate, bug, await confirmer(flags));
}

/** Where the change left its base. A branch that has moved on since would add its own commits. */
async function baseOf(head: string, { dir, base }: IncidentFlags): Promise<string> {
  const sha =
    base === undefined
      ? await commitNamed(dir, `${head}^`)
      : await ask(dir, ['merge-base', await requireCommit(dir, base), head]);
  if (sha !== null && sha !== head) return sha;
  throw new UsageError(
    base === undefined
      ? `${shortSha(head)} has no parent, so it is no change that could be reviewed.`
      : `--base ${base} must be a commit from before ${shortSha(head)}, in the same history.`,
  );
}

export async function incidentCase(
  revision: string,
  flags: IncidentFlags,
  ledger: Ledger,
): Promise<Case> {
  const { dir, path, lines, description } = flags;
  if (path === undefined || lines === undefined || description === undefined) {
    throw new UsageError(
      '--add needs --path, --lines and --description: where the bug is, and what it is.',
    );
  }
  const head = await requireCommit(dir, revision);
  const message = await git(dir, ['log', '-1', '--no-show-signature', '--format=%B', head, '--']);
  const change = {
    id: validate(CaseId, flags.id ?? idFor(head), '--id'),
    base: await baseOf(head, flags),
    head,
    intent: flags.intent ?? intentOf(message),
    source: flags.source ?? 'incident',
    pull: flags.pull ?? readMessage(message).pull ?? undefined,
  };
  const taken = ledger.entries.find(({ id }) => id === change.id);
  if (taken && (taken.kind === 'positive' || taken.head !== head)) {
    throw new UsageError(`${ledger.file} already has a case ${change.id}. Choose another --id.`);
  }
  const bug = { path: repositoryPath(path), lines: parseLines(lines), description };
  await verifyPlace(dir, change, bug);
  return positiveCase(change, bug, await confirmer(flags));
}
