// Pieces of input that several agents are given.
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import type { ChangedName } from '../diff/patch.js';
import { CONTEXT_LINES, numberLines, sliceWithContext } from '../rules/quotes.js';
import type { TrackedFinding } from '../terms/tracked.js';
import type { Change, ReviewHistory } from './change.js';

const MAX_CODE_LINE_CHARACTERS = 1000;
const MAX_LISTED_FILES = 100;
const MAX_INTENT_CHARACTERS = 8000;

export const clipIntent = ({ intent }: Change): string => clip(intent, MAX_INTENT_CHARACTERS);

export function describeFiles(files: readonly ChangedName[], limit = MAX_LISTED_FILES): string[] {
  const names = files.slice(0, limit).map(({ path, status }) => `${path} (${status})`);
  if (files.length > limit) names.push(`and ${files.length - limit} more`);
  return names;
}

/** The real code around a place, numbered. */
export async function readExcerpt(
  tree: Tree,
  file: string,
  from: number,
  to = from,
): Promise<string> {
  const lines = await tree.readLines(file);
  if (!lines) return '(the file does not exist at this commit)';
  const shown = sliceWithContext(lines, from, to).map((line) =>
    clip(line, MAX_CODE_LINE_CHARACTERS),
  );
  return numberLines(shown, Math.max(1, from - CONTEXT_LINES));
}

/**
 * What the author has been told. A finding that the budget cut was never shown, and a discarded one
 * should be reported again, properly.
 */
export function listEarlierAdvice(findings: readonly TrackedFinding[]) {
  return findings
    .filter(({ placement, discardedBecause }) => placement !== 'cut' && !discardedBecause)
    .map(({ id, file, line, state, description, fix }) => ({
      id,
      file,
      line,
      state,
      description,
      fix,
    }));
}

/** An earlier finding as the author saw it, beside the code as it is now. */
export async function describeEarlierFinding(
  finding: TrackedFinding,
  tree: Tree,
  history: ReviewHistory,
) {
  const { id, file, line, severity, evidence, fix, alsoAffects } = finding;
  const description = history.publishedText.get(id) ?? finding.description;
  const code = await readExcerpt(tree, file, line);
  return { id, file, line, severity, description, evidence, fix, alsoAffects, code };
}

export function splitIntoBatches<T>(items: readonly T[], size: number): T[][] {
  const batches = [];
  for (let start = 0; start < items.length; start += size) {
    batches.push(items.slice(start, start + size));
  }
  return batches;
}

/** Two halves, or none for a batch of one. */
export function halveBatch<T>(batch: readonly T[]): T[][] {
  return batch.length > 1 ? splitIntoBatches(batch, Math.ceil(batch.length / 2)) : [];
}
