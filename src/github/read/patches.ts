import { z } from 'zod';
import { parseChangedLines } from '../../core/snapshot/patch.js';
import type { Patch } from '../../core/snapshot/schema.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub } from '../client.js';
import { isFailure } from '../failure.js';

// GitHub cuts a comparison's list of files at this length, without saying so.
const MOST_FILES_COMPARED = 300;

const ChangedFile = z.object({
  filename: z.string(),
  previous_filename: z.string().optional(),
  status: z.string(),
  sha: z.string().nullish(),
  patch: z.string().optional(),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

/** The pull request's own change as it stood at `sha`, or null if GitHub no longer has that commit. */
export async function compare(
  github: GitHub,
  base: string,
  sha: string,
): Promise<ChangedFile[] | null> {
  try {
    const { files } = await github.read(
      (rest) =>
        rest.repos.compareCommitsWithBasehead({
          ...github.repository,
          basehead: `${base}...${sha}`,
          per_page: 1,
        }),
      z.object({ files: z.array(ChangedFile) }),
    );
    return files;
  } catch (error) {
    if (isFailure(error, 'not-found') || isFailure(error, 'rejected')) return null;
    throw error;
  }
}

export function buildPatch(files: readonly ChangedFile[], paths: readonly string[]): Patch {
  const isWhole = files.length < MOST_FILES_COMPARED;
  // Hunk headers hold line numbers, which move with the base while the patch stays the same.
  const contents = files.map(({ filename, previous_filename, status, sha, patch }) =>
    JSON.stringify([filename, previous_filename, status, patch?.replace(/^@@.*$/gm, '@@') ?? sha]),
  );
  const changesTo = (path: string) => {
    const file = files.find(
      ({ filename, previous_filename }) => filename === path || previous_filename === path,
    );
    if (!file) return isWhole ? [] : null;
    return file.patch === undefined ? null : parseChangedLines(file.patch);
  };
  return {
    digest: isWhole ? digest(contents.sort(), 32) : null,
    files: Object.fromEntries(paths.map((path) => [path, changesTo(path)])),
  };
}

/** GraphQL says that a file was renamed, and only REST says from what. */
export async function readPreviousPaths(
  github: GitHub,
  number: number,
): Promise<Map<string, string>> {
  const parameters = { ...github.repository, pull_number: number, per_page: 100 };
  const files = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.pulls.listFiles, parameters),
    ChangedFile,
  );
  const paths = new Map<string, string>();
  for (const file of files) {
    if (file.previous_filename !== undefined) paths.set(file.filename, file.previous_filename);
  }
  return paths;
}
