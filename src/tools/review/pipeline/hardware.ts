// Before the review: the boards that the change concerns, and their results.
import { escapeLog } from '../../../lib/text/escape.js';
import { joinWords } from '../../../lib/text/words.js';
import { runBoardSelector } from '../checkout/selector.js';
import { listTouchedPaths } from '../diff/paths.js';
import { chooseBoards, offersBoards, type BoardOffer } from '../evidence/boards.js';
import { parseHardwareRows } from '../evidence/hardware-rows.js';
import type { Hardware } from '../evidence/hardware.js';
import type { Agents } from '../model/agents.js';
import { ReviewError } from '../terms/errors.js';
import type { Change } from './change.js';
import type { ReviewOptions } from './options.js';
import { describeTooling, summariseTooling, type ToolingSummary } from './tooling.js';

function describeChoice(
  { boards, wholeMatrix }: BoardOffer,
  tooling: ToolingSummary | null,
): string {
  const offered = [];
  if (wholeMatrix) offered.push('the whole matrix');
  if (boards.length > 0) offered.push(escapeLog(joinWords(boards)));
  const toolingLines = tooling
    ? describeTooling(tooling).map(escapeLog)
    : ['It changes no tooling.'];
  return [
    `This change is hardware-relevant. The selector offers ${offered.join(': ')}.`,
    ...toolingLines,
    "Testing builds and flashes the contributor's code, so choose with --boards: a list, all or none.",
  ].join('\n');
}

/** Refuses to go on without an explicit choice of boards, and then shows what there is to decide on. */
export async function gatherHardware(
  agents: Agents,
  change: Change,
  options: ReviewOptions,
): Promise<Hardware> {
  const { repository, base, files, tree } = change;
  const { hardware: results, boards } = options;
  const rows = results ? parseHardwareRows(results.text, results.name, tree.commit) : [];
  const selector = options.selector ?? change.rules.hardware.selector;
  const offer = selector
    ? await runBoardSelector(repository, base, selector, listTouchedPaths(files))
    : null;

  if (boards) return { isRelevant: offersBoards(offer), chosen: chooseBoards(boards, offer), rows };
  if (offersBoards(offer)) {
    const tooling = await summariseTooling(agents, change, options.partSize);
    throw new ReviewError(describeChoice(offer, tooling));
  }
  const tested = new Set(rows.map(({ board }) => board));
  return { isRelevant: false, chosen: [...tested], rows };
}
