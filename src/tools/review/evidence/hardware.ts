// What the hardware results mean for a review.
import { joinWords } from '../../../lib/text/words.js';
import { includesBoard } from './boards.js';
import type { HardwareRow } from './hardware-rows.js';

export interface Hardware {
  /** The selector named boards or asked for the whole matrix, whichever were then chosen. */
  isRelevant: boolean;
  chosen: string[];
  rows: HardwareRow[];
}

function listBoards(rows: readonly HardwareRow[], verdict: HardwareRow['verdict']): string[] {
  return rows.filter((row) => row.verdict === verdict).map(({ board }) => board);
}

export function listRegressedBoards({ rows }: Hardware): string[] {
  return rows.filter(({ regression }) => regression === 'verified').map(({ board }) => board);
}

/** The boards that were chosen or tested and have not passed. */
function listUnpassedBoards({ chosen, rows }: Hardware): string[] {
  const passed = listBoards(rows, 'pass');
  const unproved = chosen.filter((board) => !includesBoard(passed, board));
  return [...new Set([...unproved, ...listBoards(rows, 'fail')])];
}

/** Why the hardware stands in the way of an approval, or null. */
export function describeHardwareGap(hardware: Hardware): string | null {
  const boards = listUnpassedBoards(hardware);
  if (boards.length > 0) return `${joinWords(boards)} did not pass`;
  if (hardware.isRelevant && hardware.rows.every(({ verdict }) => verdict === 'not-run')) {
    return 'a hardware-relevant change ran on no board';
  }
  return null;
}

/** Why the run stops before the review, or null. `blockers` are the boards that must pass. */
export function describeHardwareBlocker(
  hardware: Hardware,
  blockers: readonly string[] = [],
): string | null {
  const blocked = listUnpassedBoards(hardware).filter((board) => includesBoard(blockers, board));
  if (blocked.length === 0) return null;
  return `${joinWords(blocked)} did not pass, and the project's rules make that a blocker.`;
}
