import { choosePaint } from '../../lib/terminal/colour.js';
import { runDialogue } from '../../lib/terminal/dialogue.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { escapeLog } from '../../lib/text/escape.js';
import { plural } from '../../lib/text/words.js';
import { findConfirmer } from '../../tools/eval/confirm/accept.js';
import { planDecisions, type DecisionFlags } from '../../tools/eval/confirm/bulk.js';
import { Decisions } from '../../tools/eval/confirm/decisions.js';
import { buildIncidentCase, type IncidentFlags } from '../../tools/eval/confirm/incident.js';
import { listProposals } from '../../tools/eval/confirm/propose.js';
import { walkCandidates } from '../../tools/eval/confirm/walk.js';
import { readCandidates, type Candidate } from '../../tools/eval/files/candidates.js';
import { formatPlace, isConfirmed, type Case } from '../../tools/eval/files/cases.js';
import { checkRepository } from '../../tools/eval/git/repository.js';
import { printJson, printLines } from '../shared/output.js';

export interface ConfirmOptions extends IncidentFlags, DecisionFlags {
  candidates: string;
  cases: string;
  list?: boolean;
  add?: string;
}

/** A flag that would have no effect is a mistake worth hearing about. */
function checkFlags(options: ConfirmOptions): void {
  if (options.add !== undefined) return;
  for (const flag of ['base', 'id', 'intent', 'source', 'pull'] as const) {
    if (options[flag] !== undefined) throw new UsageError(`--${flag} goes with --add.`);
  }
  if (options.accept?.length === 1) return;
  for (const flag of ['path', 'lines', 'description'] as const) {
    if (options[flag] === undefined) continue;
    throw new UsageError(
      `--${flag} describes one bug, so it goes with --add or with one --accept.`,
    );
  }
}

async function recordCase(item: Case, decisions: Decisions): Promise<void> {
  await decisions.accept(item);
  const label = item.kind === 'clean' ? 'clean' : `a bug at ${formatPlace(item.bug)}`;
  printLines([escapeLog(`Confirmed ${item.id}: ${label}`)]);
}

async function decideByFlags(
  candidates: readonly Candidate[],
  decisions: Decisions,
  options: ConfirmOptions,
): Promise<void> {
  const { cases, dropped } = await planDecisions(candidates, decisions, options);
  for (const item of cases) await recordCase(item, decisions);
  for (const candidate of dropped) {
    await decisions.drop(candidate);
    printLines([`Dropped ${candidate.id}`]);
  }
}

async function decideByAsking(
  candidates: readonly Candidate[],
  decisions: Decisions,
  options: ConfirmOptions,
): Promise<void> {
  const confirmedBy = await findConfirmer(options);
  const walk = { directory: options.dir, decisions, confirmedBy, paint: choosePaint() };
  await runDialogue((dialogue) => walkCandidates(candidates, { ...walk, dialogue }));
}

function printTotals(candidates: readonly Candidate[], decisions: Decisions): void {
  const cases = decisions.entries.filter(isConfirmed);
  const bugs = cases.filter(({ kind }) => kind === 'positive').length;
  const clean = plural(cases.length - bugs, 'clean case');
  printLines(['', `${decisions.file} holds ${plural(bugs, 'bug')} and ${clean}.`]);

  const undecided = decisions.listUndecided(candidates).length;
  if (undecided > 0) {
    const count = plural(undecided, 'candidate');
    printLines([`${count} undecided; \`interlock eval confirm\` goes on from here.`]);
  }
}

export async function runConfirm(options: ConfirmOptions): Promise<number> {
  checkFlags(options);
  await checkRepository(options.dir);
  const decisions = await Decisions.open(options.cases);
  if (options.add !== undefined) {
    await recordCase(await buildIncidentCase(options.add, options, decisions), decisions);
    return EXIT.ok;
  }

  const candidates = await readCandidates(options.candidates);
  if (options.list) {
    printJson(await listProposals(options.dir, decisions.listUndecided(candidates)));
    return EXIT.ok;
  }
  if (options.accept ?? options.drop ?? options.acceptClean) {
    await decideByFlags(candidates, decisions, options);
  } else {
    await decideByAsking(candidates, decisions, options);
  }
  printTotals(candidates, decisions);
  return EXIT.ok;
}
