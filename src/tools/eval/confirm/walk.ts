// Asks a person about each candidate.
import { normalizePath } from '../../../core/findings-file/finding.js';
import type { Dialogue } from '../../../lib/terminal/dialogue.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';
import type { Candidate } from '../files/candidates.js';
import { type Case, formatPlace, type Place } from '../files/cases.js';
import { requireCommits } from '../git/repository.js';
import { askForChoice } from '../questions.js';
import { buildCleanCase, buildPositiveCase, suggestDescription } from './accept.js';
import type { Decisions } from './decisions.js';
import { parseLineRange, verifyPlace } from './place.js';
import { type Proposal, proposePlaces } from './propose.js';
import { renderCandidate } from './show.js';

export interface Walk {
  directory: string;
  decisions: Decisions;
  confirmedBy: string;
  dialogue: Dialogue;
  paint: Paint;
}

const CHOICES = ['yes', 'no', 'skip', 'view all', 'quit'] as const;
type Choice = (typeof CHOICES)[number];

const WORDING = {
  positive: {
    label: 'possible bug',
    question: 'Did this change bring a bug that a reviewer could have seen?',
  },
  clean: {
    label: 'possibly clean',
    question: 'Nothing points at this change. Is it free of bugs, as far as you know?',
  },
};

async function showAndAsk(candidate: Candidate, walk: Walk): Promise<Exclude<Choice, 'view all'>> {
  const { directory, dialogue, paint } = walk;
  await requireCommits(directory, candidate);
  let isFull = false;
  for (;;) {
    dialogue.say(await renderCandidate(directory, candidate, { paint, isFull }));
    const choice = await askForChoice(WORDING[candidate.kind].question, CHOICES, dialogue);
    if (choice !== 'view all') return choice;
    isFull = true;
  }
}

/** An empty answer takes the first proposal. */
function parsePlace(answer: string, proposals: readonly Proposal[]): Place {
  if (/^\d*$/.test(answer)) {
    const proposal = proposals[Number(answer || 1) - 1];
    if (proposal) return { path: proposal.path, lines: proposal.lines };
  }
  const [, path, lines] = /^(.+):([^:]+)$/.exec(answer) ?? [];
  if (path && lines) return { path: normalizePath(path), lines: parseLineRange(lines) };
  throw new UsageError('Choose from the list, or write a place such as src/cart.ts:40-52.');
}

async function askForPlace(candidate: Candidate, walk: Walk): Promise<Place | null> {
  const { directory, dialogue, paint } = walk;
  const proposals = await proposePlaces(directory, candidate);
  for (const [index, proposal] of proposals.entries()) {
    const place = escapeLog(formatPlace(proposal));
    dialogue.say(`  ${index + 1}) ${place}  ${paint('dim', proposal.why)}`);
  }
  const hint = proposals.length > 0 ? 'A number, or PATH:FIRST-LAST [1]' : 'PATH:FIRST-LAST';
  for (;;) {
    const answer = await dialogue.ask(`Where is the bug? ${hint} `);
    if (answer === null) return null;
    try {
      const place = parsePlace(answer.trim(), proposals);
      await verifyPlace(directory, candidate, place);
      return place;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      dialogue.say(escapeLog(error.message));
    }
  }
}

/** Null if the input ends half way. */
async function askForCase(candidate: Candidate, walk: Walk): Promise<Case | null> {
  if (candidate.kind === 'clean') return buildCleanCase(candidate);
  const place = await askForPlace(candidate, walk);
  if (place === null) return null;
  const suggestion = suggestDescription(candidate);
  const answer = await walk.dialogue.ask(`What went wrong? [${escapeLog(suggestion)}] `);
  if (answer === null) return null;
  const description = answer.trim() || suggestion;
  return buildPositiveCase(candidate, { ...place, description }, walk.confirmedBy);
}

/** Goes on until no candidate is undecided, or the person stops. */
export async function walkCandidates(candidates: readonly Candidate[], walk: Walk): Promise<void> {
  const { decisions, dialogue, paint } = walk;
  const undecided = decisions.listUndecided(candidates);
  for (const [index, candidate] of undecided.entries()) {
    const heading = `${index + 1} of ${undecided.length}: ${candidate.id}, ${WORDING[candidate.kind].label}`;
    dialogue.say(paint('cyan', `\n── ${heading} ──\n`));

    const choice = await showAndAsk(candidate, walk);
    if (choice === 'quit') return;
    if (choice === 'no') await decisions.drop(candidate);
    if (choice === 'yes') {
      const item = await askForCase(candidate, walk);
      if (item === null) return;
      await decisions.accept(item);
    }
  }
}
