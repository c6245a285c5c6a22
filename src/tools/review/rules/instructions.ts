// Which files hold a project's written rules, and which paths each one governs.
import { getDirectory } from '../diff/paths.js';

/** A file of the project's written rules, as the base branch has it. */
export interface InstructionFile {
  path: string;
  text: string;
}

/** Each governs its own directory and those below. */
const NAMES = ['AGENTS.md', 'CLAUDE.md', 'REVIEW.md'];
const PROJECT_WIDE_WITH_SETTINGS = ['.github/copilot-instructions.md', '.claude/CLAUDE.md'];

/** Accepted feedback. It quotes the words of past reviews, so no setting is read from it. */
export const FEEDBACK_RULES_PATH = '.github/review-feedback.md';

const PROJECT_WIDE = [...PROJECT_WIDE_WITH_SETTINGS, FEEDBACK_RULES_PATH];

/** The files that may hold settings, from the weakest to the strongest. */
export const RULES_PATHS = [...PROJECT_WIDE_WITH_SETTINGS, ...NAMES];

function isInstructionFile(path: string): boolean {
  return PROJECT_WIDE.includes(path) || NAMES.includes(path.split('/').at(-1) ?? '');
}

export function governsPath(instructionPath: string, path: string): boolean {
  if (PROJECT_WIDE.includes(instructionPath)) return true;
  const directory = getDirectory(instructionPath);
  return directory === '' || path.startsWith(`${directory}/`);
}

/** The instruction files among `paths` that govern at least one of the `changed` paths. */
export function findInstructionPaths(
  paths: readonly string[],
  changed: readonly string[],
): string[] {
  return paths
    .filter(isInstructionFile)
    .filter((path) => changed.some((file) => governsPath(path, file)));
}
