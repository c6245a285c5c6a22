import { UsageError } from '../../../lib/terminal/exit.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Candidate } from '../files/candidates.js';
import { placeOf, repositoryPath, type Bug, type Case } from '../files/cases.js';
import { requireCommits } from '../repository.js';
import { cleanCase, positiveCase, type Ledger } from './ledger.js';
import { propose, type Proposal } from './propose.js';
import { describe, type Paint } from './show.js';
import { parseLines, verifyPlace } from './verify.js';

export interface Dialogue {
  say(text: string): void;
  /** Null once the person has closed the input. */
  ask(question: string): Promise<string | null>;
  paint: Paint;
}

export interface Walk {
  directory: string;
  ledger: Ledger;
  confirmedBy: string;
  dialogue: Dialogue;
}

type Decision = Case | 'drop' | 'skip' | 'quit';

export const suggestedDescription = ({ links, source }: Candidate): string =>
  (links.find(({ relation }) => relation === 'fix') ?? links[0])?.title ?? source;

/** Asks about each undecided candidate until none is left or the person stops. */
export async function walk(candidates: readonly Candidate[], context: Walk): Promise<void> {
  const { ledger, dialogue } = context;
  const due = candidates.filter((candidate) => !ledger.isDecided(candidate));
  for (const [index, candidate] of due.entries()) {
    const kind = candidate.kind === 'positive' ? 'possible bug' : 'possibly clean';
    dialogue.say(
      dialogue.paint('cyan', `\n── ${index + 1} of ${due.length}: ${candidate.id}, ${kind} ──\n`),
    );
    const decision = await decide(candidate, context);
    if (decision === 'quit') return;
    if (decision === 'drop') await ledger.drop(candidate);
    else if (decision !== 'skip') await ledger.accept(decision);
  }
}

async function decide(candidate: Candidate, context: Walk): Promise<Decision> {
  const { directory, dialogue } = context;
  const show = async (isFull: boolean): Promise<void> => {
    dialogue.say(await describe(directory, candidate, { paint: dialogue.paint, isFull }));
  };
  await requireCommits(directory, candidate);
  await show(false);
  const isPositive = candidate.kind === 'positive';
  const question = isPositive
    ? 'Did this change bring a bug that a reviewer could have seen?'
    : 'Nothing points at this change. Is it free of bugs, as far as you know?';
  for (;;) {
    const answer = await dialogue.ask(`\n${question}\n[y]es, [n]o, [s]kip, [v]iew all, [q]uit: `);
    const word = answer?.trim().toLowerCase() ?? 'quit';
    const is = (choice: string): boolean => word === choice || word === choice[0];
    if (is('quit')) return 'quit';
    if (is('no')) return 'drop';
    if (is('skip')) return 'skip';
    if (is('yes')) return isPositive ? askAboutBug(candidate, context) : cleanCase(candidate);
    if (is('view')) await show(true);
  }
}

async function askAboutBug(candidate: Candidate, context: Walk): Promise<Decision> {
  const place = await askForPlace(candidate, context);
  if (place === null) return 'quit';
  const suggestion = suggestedDescription(candidate);
  const answer = await context.dialogue.ask(`What went wrong? [${escapeLog(suggestion)}] `);
  if (answer === null) return 'quit';
  const bug = { path: place.path, lines: place.lines, description: answer.trim() || suggestion };
  return positiveCase(candidate, bug, context.confirmedBy);
}

type Place = Pick<Bug, 'path' | 'lines'>;

async function askForPlace(
  candidate: Candidate,
  { directory, dialogue }: Walk,
): Promise<Place | null> {
  const proposals = await propose(directory, candidate);
  for (const [index, proposal] of proposals.entries()) {
    dialogue.say(
      `  ${index + 1}) ${escapeLog(placeOf(proposal))}  ${dialogue.paint('dim', proposal.why)}`,
    );
  }
  const choices = proposals.length > 0 ? 'A number, or PATH:FIRST-LAST [1]' : 'PATH:FIRST-LAST';
  for (;;) {
    const answer = await dialogue.ask(`Where is the bug? ${choices} `);
    if (answer === null) return null;
    try {
      const place = placeIn(answer.trim(), proposals);
      await verifyPlace(directory, candidate, place);
      return place;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      dialogue.say(escapeLog(error.message));
    }
  }
}

function placeIn(answer: string, proposals: readonly Proposal[]): Place {
  const chosen = /^\d*$/.test(answer) ? proposals[Number(answer || 1) - 1] : undefined;
  if (chosen) return chosen;
  const [, path, lines] = /^(.+):([^:]+)$/.exec(answer) ?? [];
  if (path && lines) return { path: repositoryPath(path), lines: parseLines(lines) };
  throw new UsageError('Choose from the list, or write a place such as src/cart.ts:40-52.');
}
