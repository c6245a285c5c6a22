import { createInterface } from 'node:readline';
import { UsageError } from '../../../lib/terminal/exit.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { plural } from '../../../lib/text/words.js';
import { readCandidates, type Candidate } from '../files/candidates.js';
import { isConfirmed, placeOf, type Case } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { checkRepository } from '../repository.js';
import {
  acceptedCase,
  candidateNamed,
  confirmer,
  incidentCase,
  type IncidentFlags,
} from './direct.js';
import { Ledger } from './ledger.js';
import { propose } from './propose.js';
import { painter } from './show.js';
import { walk } from './walk.js';

export interface ConfirmOptions extends IncidentFlags {
  candidates: string;
  cases: string;
  list?: boolean;
  accept?: string[];
  acceptClean?: boolean;
  drop?: string[];
  add?: string;
}

const say = (text: string): void => void process.stdout.write(`${text}\n`);

export async function confirm(options: ConfirmOptions): Promise<void> {
  checkFlags(options);
  await checkRepository(options.dir);
  const ledger = await Ledger.open(options.cases);
  if (options.add !== undefined) {
    await record(await incidentCase(options.add, options, ledger), ledger);
    return;
  }
  const candidates = await readCandidates(options.candidates);
  const undecided = (): Candidate[] =>
    candidates.filter((candidate) => !ledger.isDecided(candidate));
  if (options.list) {
    await list(undecided(), options.dir);
    return;
  }
  if (options.accept ?? options.drop ?? options.acceptClean)
    await decide(candidates, options, ledger);
  else await converse(candidates, options, ledger);

  const cases = ledger.entries.filter(isConfirmed);
  const bugs = cases.filter(({ kind }) => kind === 'positive').length;
  const left = undecided().length;
  say(
    `\n${ledger.file} holds ${plural(bugs, 'bug')} and ${plural(cases.length - bugs, 'clean case')}.`,
  );
  if (left > 0)
    say(`${plural(left, 'candidate')} undecided; \`interlock eval confirm\` goes on from here.`);
}

/** A flag that would have no effect is a mistake worth hearing about. */
function checkFlags(options: ConfirmOptions): void {
  if (options.add !== undefined) return;
  const given = (names: (keyof ConfirmOptions)[]): string | undefined =>
    names.find((name) => options[name] !== undefined);
  const forIncident = given(['base', 'id', 'intent', 'source', 'pull']);
  if (forIncident) throw new UsageError(`--${forIncident} goes with --add.`);
  const forBug = given(['path', 'lines', 'description']);
  if (forBug && options.accept?.length !== 1) {
    throw new UsageError(
      `--${forBug} describes one bug, so it goes with --add or with one --accept.`,
    );
  }
}

async function record(item: Case, ledger: Ledger): Promise<void> {
  await ledger.accept(item);
  say(
    escapeLog(
      `Confirmed ${item.id}: ${item.kind === 'clean' ? 'clean' : `a bug at ${placeOf(item.bug)}`}`,
    ),
  );
}

async function list(candidates: readonly Candidate[], directory: string): Promise<void> {
  const undecided = [];
  for (const candidate of candidates) {
    const proposals = candidate.kind === 'positive' ? await propose(directory, candidate) : [];
    undecided.push({ ...candidate, proposals });
  }
  say(JSON.stringify({ version: EVAL_VERSION, undecided }, null, 2));
}

/** Everything is checked before anything is written. */
async function decide(
  candidates: Candidate[],
  options: ConfirmOptions,
  ledger: Ledger,
): Promise<void> {
  const named = (names: string[] = []): Candidate[] =>
    names.map((name) => candidateNamed(candidates, name));
  const [accepted, dropped] = [named(options.accept), named(options.drop)];
  const torn = accepted.find((candidate) => dropped.includes(candidate));
  if (torn) throw new UsageError(`${torn.id} cannot be both accepted and dropped.`);
  const cases: Case[] = [];
  for (const candidate of accepted) cases.push(await acceptedCase(candidate, options));
  for (const candidate of options.acceptClean ? candidates : []) {
    const isNamed = accepted.includes(candidate) || dropped.includes(candidate);
    if (candidate.kind !== 'clean' || isNamed || ledger.isDecided(candidate)) continue;
    cases.push(await acceptedCase(candidate, { dir: options.dir }));
  }
  for (const item of cases) await record(item, ledger);
  for (const candidate of dropped) {
    await ledger.drop(candidate);
    say(`Dropped ${candidate.id}`);
  }
}

async function converse(
  candidates: Candidate[],
  options: ConfirmOptions,
  ledger: Ledger,
): Promise<void> {
  const confirmedBy = await confirmer(options);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // The iterator keeps answers that are piped in ahead of their questions; question() loses them.
  const answers = terminal[Symbol.asyncIterator]();
  let isClosed = false;
  terminal.on('close', () => (isClosed = true));
  const ask = async (question: string): Promise<string | null> => {
    if (isClosed) process.stdout.write(question);
    else {
      terminal.setPrompt(question);
      terminal.prompt();
    }
    const answer = await answers.next();
    if (!process.stdin.isTTY) say('');
    return answer.done ? null : answer.value;
  };
  const paint = painter(process.stdout.isTTY && !process.env.NO_COLOR);
  try {
    await walk(candidates, {
      directory: options.dir,
      ledger,
      confirmedBy,
      dialogue: { say, ask, paint },
    });
  } finally {
    terminal.close();
  }
}
