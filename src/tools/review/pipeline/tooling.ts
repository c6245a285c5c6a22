// What a change would run on the machine of whoever builds or tests it.
import { type DiffPart, dividePart, splitDiff } from '../diff/parts.js';
import { isTooling, listTouchedPaths } from '../diff/paths.js';
import type { Agents, DivisibleTask } from '../model/agents.js';
import { ToolingAnswer } from '../terms/answers.js';
import type { Change } from './change.js';

export interface ToolingSummary extends ToolingAnswer {
  files: string[];
  /** Files that the summary does not cover. */
  unread: string[];
}

/** Always from the merge base, since all of it would run. Null if no tooling changed. */
export async function summariseTooling(
  agents: Agents,
  change: Change,
  partSize: number,
): Promise<ToolingSummary | null> {
  const changed = change.files.filter((file) => listTouchedPaths([file]).some(isTooling));
  if (changed.length === 0) return null;
  // Excluding a file from the review does not stop it from running.
  const { parts, skipped, lost } = splitDiff(changed, { partSize, exclude: [] });
  const task: DivisibleTask<DiffPart, ToolingAnswer> = {
    createTask: ({ files, text }) => ({
      agent: 'tooling-summarizer',
      data: { diff: text },
      answer: ToolingAnswer,
      files,
    }),
    divide: dividePart,
  };
  const pieces = (await Promise.all(parts.map((part) => agents.askInPieces(part, task)))).flat();
  const results = pieces.map(({ result }) => result);
  const unanswered = pieces.filter(({ result }) => !result).map(({ input }) => input);
  const unread = new Set([
    ...skipped.map(({ path }) => path),
    ...lost.flatMap(({ files }) => files),
    ...unanswered.flatMap(({ files }) => files),
  ]);
  return {
    files: changed.map(({ path }) => path),
    executes: results.flatMap((result) => result?.answer.executes ?? []),
    reaches_outside: results.flatMap((result) => result?.answer.reaches_outside ?? []),
    unread: [...unread],
  };
}

/** Lines of plain text, for the caller to escape. */
export function describeTooling(tooling: ToolingSummary): string[] {
  return [
    `Tooling changed: ${tooling.files.join(', ')}`,
    ...tooling.executes.map((line) => `Would execute: ${line}`),
    ...tooling.reaches_outside.map((line) => `Reaches outside the build: ${line}`),
    ...tooling.unread.map((path) => `Not summarised, so read it yourself: ${path}`),
  ];
}
