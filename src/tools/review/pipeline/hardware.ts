import { EXIT } from '../../../lib/terminal/exit.js';
import { runInterruptibly } from '../../../lib/terminal/interruption.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { type HardwareCommand, runHardwareCommand } from '../checkout/hardware-command.js';
import { runBoardSelector, selectForEachPath } from '../checkout/selector.js';
import { listTouchedPaths } from '../diff/paths.js';
import { type BoardOffer, chooseBoards, offersBoards } from '../evidence/boards.js';
import { type HardwareRow, parseHardwareRows } from '../evidence/hardware-rows.js';
import type { Hardware } from '../evidence/hardware.js';
import { rankBoards, type RankedBoard } from '../evidence/ranking.js';
import type { Agents } from '../model/agents.js';
import { ReviewError } from '../terms/errors.js';
import type { Change } from './change.js';
import type { ReviewOptions } from './options.js';
import { describeTooling, summariseTooling, type ToolingSummary } from './tooling.js';

// Before the review: the boards that the change concerns, and their results.

function describeChoice(
  { boards, wholeMatrix }: BoardOffer,
  ranked: readonly RankedBoard[],
  tooling: ToolingSummary | null,
): string[] {
  const offered = [];
  if (wholeMatrix) offered.push('the whole matrix');
  if (boards.length > 0) offered.push(plural(boards.length, 'board'));
  const lines = [
    `This change is hardware-relevant. The selector offers ${offered.join(': ')}.`,
    ...ranked.map(({ name, reasons }, index) => `${index + 1}. ${name}: ${reasons.join('; ')}`),
    ...(tooling ? describeTooling(tooling) : ['It changes no tooling.']),
    "Testing builds and flashes the contributor's code.",
  ];
  return lines.map(escapeLog);
}

/** Nothing is chosen by default. Where nobody can be asked, the run stops with the question. */
async function askForBoards(
  agents: Agents,
  change: Change,
  options: ReviewOptions,
  { selector, offer }: { selector: string; offer: BoardOffer },
): Promise<string[]> {
  const { repository, base, files } = change;
  options.progress('Hardware: ranking the boards');
  const [pathOffers, tooling] = await Promise.all([
    offer.boards.length > 0
      ? selectForEachPath(repository, base, selector, listTouchedPaths(files))
      : [],
    summariseTooling(agents, change, options.partSize),
  ]);
  const ranked = rankBoards(offer, pathOffers);
  const lines = describeChoice(offer, ranked, tooling);
  if (options.askForBoards) {
    options.pause();
    return options.askForBoards({ lines, offer, names: ranked.map(({ name }) => name) });
  }
  throw new ReviewError([...lines, 'Choose with --boards: a list, all or none.'].join('\n'));
}

async function testBoards(
  { repository, tree, mergeBase }: Change,
  command: HardwareCommand,
  boards: readonly string[],
): Promise<HardwareRow[]> {
  let rows: HardwareRow[] = [];
  // Ctrl-C must stop the command and remove its worktree.
  await runInterruptibly(async (signal) => {
    const run = { head: tree.commit, mergeBase, boards };
    rows = await runHardwareCommand(repository, command, run, signal);
    return EXIT.ok;
  });
  return rows;
}

/** Goes on only with an explicit choice of boards, if the selector offers any. */
export async function gatherHardware(
  agents: Agents,
  change: Change,
  options: ReviewOptions,
): Promise<Hardware> {
  const { repository, base, files, tree } = change;
  const { hardware: results, hardwareCommand, boards } = options;
  const rows = results ? parseHardwareRows(results.text, results.name, tree.commit) : [];
  const selector = options.selector ?? change.rules.hardware.selector;
  const offer = selector
    ? await runBoardSelector(repository, base, selector, listTouchedPaths(files))
    : null;

  let chosen: string[];
  if (boards) {
    chosen = chooseBoards(boards, offer);
  } else if (selector && offersBoards(offer)) {
    chosen = await askForBoards(agents, change, options, { selector, offer });
  } else if (hardwareCommand && !selector) {
    throw new ReviewError('No selector offers boards, so name those to test with --boards.');
  } else {
    chosen = [...new Set(rows.map(({ board }) => board))];
  }

  const isRelevant = offersBoards(offer);
  if (!hardwareCommand || chosen.length === 0) return { isRelevant, chosen, rows };
  options.pause();
  options.warn(`Testing on ${joinWords(chosen)}`);
  return { isRelevant, chosen, rows: await testBoards(change, hardwareCommand, chosen) };
}
