import { directoryOf } from '../diff/paths.js';

/** A file of the project's written rules, as the base branch has it. */
export interface InstructionFile {
  path: string;
  text: string;
}

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'REVIEW.md'];
const PROJECT_WIDE = ['.github/copilot-instructions.md', '.claude/CLAUDE.md'];

export function governs(instructionPath: string, path: string): boolean {
  const scope = PROJECT_WIDE.includes(instructionPath) ? '' : directoryOf(instructionPath);
  return scope === '' || path.startsWith(`${scope}/`);
}

/** The instruction files among `paths` that govern at least one of the `changed` paths. */
export function instructionPaths(paths: Iterable<string>, changed: readonly string[]): string[] {
  return [...paths]
    .filter((path) => PROJECT_WIDE.includes(path) || NAMES.includes(path.split('/').at(-1) ?? ''))
    .filter((path) => changed.some((file) => governs(path, file)));
}

/** The files that may hold settings, from the weakest to the strongest. */
export const settingsFilesAmong = (files: readonly InstructionFile[]): InstructionFile[] =>
  [...PROJECT_WIDE, ...NAMES]
    .flatMap((path) => files.filter((file) => file.path === path))
    .filter(({ text }) => /review[ _](policy|dimensions|hardware)/i.test(text));
