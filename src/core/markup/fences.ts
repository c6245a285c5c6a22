// A bot that suggests a change to a Markdown file writes a fence inside a fence. GitHub ends the block
// at the inner one, and takes the prose after it for code. This rule ends it where the bot meant to.
import type MarkdownIt from 'markdown-it';
import { countAttempt } from './budget.js';

type BlockState = InstanceType<InstanceType<typeof MarkdownIt>['block']['State']>;

// How far past the first closing fence to look. Without a limit, each block could scan the whole body.
const MAX_LINES_AHEAD = 200;
const FENCE = /^(`{3,}|~{3,}(?!~))([^`]*)$/;
const DIFF_LINE = /^(?:[+-]|@@|$)/;
const END_OF_FOLD = /^<\/(?:details|blockquote)>/;

interface BlockLine {
  text: string;
  /** Deeper than the fence that opened the block, as a diff's unchanged lines are. */
  isIndented: boolean;
  /** Set for a fence that is long enough to end the block. One that names a language opens another. */
  fence: 'opens' | 'closes' | undefined;
}

/** Undefined past the end of the list item or the quote that the block stands in. */
type LineReader = (lineNumber: number) => BlockLine | undefined;

/** A block rule for markdown-it. It leaves an ordinary block to the ordinary rule. */
export function parseNestedFence(state: BlockState, startLine: number, endLine: number): boolean {
  const marker = FENCE.exec(readText(state, startLine))?.[1];
  if (marker === undefined) {
    return false;
  }
  const readLine = createLineReader(state, { marker, startLine, endLine });
  const lastLine = findOuterFence(readLine, startLine);
  if (lastLine === undefined) {
    return false;
  }
  state.line = lastLine + 1;
  const token = state.push('fence', 'code', 0);
  token.content = state.getLines(startLine + 1, lastLine, state.sCount[startLine] ?? 0, true);
  token.map = [startLine, state.line];
  token.meta = { isNested: true };
  return true;
}

function readText(state: BlockState, lineNumber: number): string {
  const start = (state.bMarks[lineNumber] ?? 0) + (state.tShift[lineNumber] ?? 0);
  return state.src.slice(start, state.eMarks[lineNumber]).trimEnd();
}

function createLineReader(
  state: BlockState,
  { marker, startLine, endLine }: { marker: string; startLine: number; endLine: number },
): LineReader {
  return (lineNumber) => {
    countAttempt(state);
    const text = readText(state, lineNumber);
    const indent = state.sCount[lineNumber] ?? 0;
    if (lineNumber >= endLine || (text !== '' && indent < state.blkIndent)) {
      return undefined;
    }
    const isIndented = indent > (state.sCount[startLine] ?? 0);
    // Four spaces make a line code, whatever it says.
    const match = text.startsWith(marker) && indent - state.blkIndent < 4 && FENCE.exec(text);
    if (!match) {
      return { text, isIndented, fence: undefined };
    }
    return { text, isIndented, fence: match[2] === '' ? 'closes' : 'opens' };
  };
}

/** The line that ends the block, if that is not its first closing fence. */
function findOuterFence(readLine: LineReader, startLine: number): number | undefined {
  let hasInnerBlock = false;
  for (let lineNumber = startLine + 1; ; lineNumber += 1) {
    const line = readLine(lineNumber);
    if (!line) {
      return undefined;
    }
    if (line.fence === 'closes' && line.isIndented) {
      return findEndOfDiff(readLine, lineNumber);
    }
    if (line.fence === 'closes') {
      return hasInnerBlock ? findEndAfterInnerBlock(readLine, lineNumber) : undefined;
    }
    // Past the end of a fold, a fence that opens a block shows only that this one was left open.
    if (!line.isIndented && END_OF_FOLD.test(line.text)) {
      return undefined;
    }
    hasInnerBlock ||= line.fence === 'opens' && !line.isIndented;
  }
}

/** The indented fence was an unchanged line of a diff, if more of the diff and another fence follow. */
function findEndOfDiff(readLine: LineReader, innerFence: number): number | undefined {
  let lastFence: number | undefined;
  for (
    let lineNumber = innerFence + 1;
    lineNumber <= innerFence + MAX_LINES_AHEAD;
    lineNumber += 1
  ) {
    const line = readLine(lineNumber);
    if (line?.fence === 'closes' && !line.isIndented) {
      // After a blank line, it is more likely to open the next block.
      return readLine(lineNumber - 1)?.text === '' ? lastFence : lineNumber;
    }
    if (!line || !(line.isIndented || DIFF_LINE.test(line.text))) {
      break;
    }
    if (line.fence === 'closes') {
      lastFence = lineNumber;
    }
  }
  return lastFence;
}

/** The first fence that closes no inner block. */
function findEndAfterInnerBlock(readLine: LineReader, innerFence: number): number | undefined {
  let isInInnerBlock = false;
  for (
    let lineNumber = innerFence + 1;
    lineNumber <= innerFence + MAX_LINES_AHEAD;
    lineNumber += 1
  ) {
    const line = readLine(lineNumber);
    if (!line || END_OF_FOLD.test(line.text)) {
      break;
    }
    if (line.fence === undefined || line.isIndented) {
      continue;
    }
    if (line.fence === 'closes' && !isInInnerBlock) {
      return readLine(lineNumber - 1)?.text === '' ? undefined : lineNumber;
    }
    isInInnerBlock = line.fence === 'opens';
  }
  return undefined;
}
