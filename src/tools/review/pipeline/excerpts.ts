// Pieces of input that several agents are given.
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import type { Tracked } from '../ledger/schema.js';
import { around, CONTEXT_LINES, numbered } from '../rules/quotes.js';

/** The real code around a place, numbered. */
export async function codeAt(tree: Tree, file: string, from: number, to = from): Promise<string> {
  const lines = await tree.lines(file);
  if (!lines) return '(the file does not exist at this commit)';
  const shown = around(lines, from, to).map((line) => clip(line, 1000));
  return numbered(shown, Math.max(1, from - CONTEXT_LINES));
}

export const adviceIn = (findings: readonly Tracked[]) =>
  findings
    .filter(({ placement }) => placement !== 'cut')
    .map(({ id, file, line, state, description, fix }) => ({
      id,
      file,
      line,
      state,
      description,
      fix,
    }));

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
