// The evidence that does not come from reading code: boards, their results, and what the tooling would run.
import { escapeLog } from '../../../lib/text/escape.js';
import { joinWords } from '../../../lib/text/words.js';
import { selectBoards } from '../checkout/selector.js';
import { Refusal } from '../coverage.js';
import { splitDiff } from '../diff/parts.js';
import { isTooling, touchedPaths } from '../diff/paths.js';
import {
  chosenBoards,
  isAmong,
  isRelevant,
  notPassed,
  parseRows,
  type Hardware,
  type Offer,
} from '../evidence/hardware.js';
import type { Agents } from '../model/agents.js';
import { Tooling } from '../model/answers.js';
import { toolingLines } from '../report/tooling.js';
import type { ReviewOptions, Subject } from './subject.js';

export interface ToolingSummary extends Tooling {
  files: string[];
  /** Files that the summary does not cover. */
  unread: string[];
}

/** Always from the merge base, since all of it would run. Null if no tooling changed. */
export async function summariseTooling(
  agents: Agents,
  subject: Subject,
  { partSize }: ReviewOptions,
): Promise<ToolingSummary | null> {
  const changed = subject.files.filter((file) => touchedPaths([file]).some(isTooling));
  if (changed.length === 0) return null;
  // Excluding a file from the review does not stop it from running.
  const { parts, skipped, lost } = splitDiff(changed, { partSize, exclude: [] });
  const answers = await Promise.all(
    parts.map(({ files, text }) =>
      agents.ask({ agent: 'tooling-summarizer', data: { diff: text }, answer: Tooling, files }),
    ),
  );
  const unread = [...lost, ...parts.filter((_, index) => !answers[index])].flatMap(
    ({ files }) => files,
  );
  return {
    files: changed.map(({ path }) => path),
    executes: answers.flatMap((answered) => answered?.answer.executes ?? []),
    reaches_outside: answers.flatMap((answered) => answered?.answer.reaches_outside ?? []),
    unread: [...new Set([...skipped.map(({ path }) => path), ...unread])],
  };
}

function choiceNeeded({ boards, wholeMatrix }: Offer, tooling: ToolingSummary | null): Refusal {
  const offered = [wholeMatrix && 'the whole matrix', escapeLog(joinWords(boards))]
    .filter(Boolean)
    .join(': ');
  return new Refusal(
    [
      `This change is hardware-relevant. The selector offers ${offered}.`,
      ...(tooling ? toolingLines(tooling).map(escapeLog) : ['It changes no tooling.']),
      "Testing builds and flashes the contributor's code, so choose with --boards: a list, all or none.",
    ].join('\n'),
  );
}

/** Refuses to go on without an explicit choice of boards, and then shows what there is to decide on. */
export async function hardwareOf(
  agents: Agents,
  subject: Subject,
  options: ReviewOptions,
): Promise<Hardware> {
  const { repository, base, files, tree } = subject;
  const rows = options.hardware
    ? parseRows(options.hardware.text, options.hardware.name, tree.commit)
    : [];
  const selector = options.selector ?? subject.rules.hardware.selector;
  const offer = selector
    ? await selectBoards(repository, base, selector, touchedPaths(files))
    : null;
  if (isRelevant(offer) && !options.boards)
    throw choiceNeeded(offer, await summariseTooling(agents, subject, options));
  const chosen = options.boards
    ? chosenBoards(options.boards, offer)
    : [...new Set(rows.map(({ board }) => board))];
  return { isRelevant: isRelevant(offer), chosen, rows };
}

/** Why the run stops before the review, or null. */
export function blockerStop(hardware: Hardware, { rules }: Subject): string | null {
  const blocked = notPassed(hardware).filter((board) =>
    isAmong(rules.hardware.blockers ?? [], board),
  );
  return blocked.length > 0
    ? `${joinWords(blocked)} did not pass, and the project's rules make that a blocker.`
    : null;
}
