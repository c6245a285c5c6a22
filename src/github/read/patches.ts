import { z } from 'zod/mini';
import { changedLinesIn } from '../../core/snapshot/patch.js';
import type { Patch } from '../../core/snapshot/schema.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub } from '../client.js';
import { failed } from '../failure.js';

// GitHub cuts a comparison's list of files at this length, without saying so.
const MOST_FILES_COMPARED = 300;

const ChangedFile = z.object({
  filename: z.string(),
  previous_filename: z.optional(z.string()),
  status: z.string(),
  sha: z.nullish(z.string()),
  patch: z.optional(z.string()),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

/** The pull request's own change as it stood at `sha`, or null if GitHub no longer has that commit. */
export async function compare(
  github: GitHub,
  base: string,
  sha: string,
): Promise<ChangedFile[] | null> {
  try {
    return (
      await github.get(
        '/compare/{range}',
        { range: `${base}...${sha}`, per_page: 1 },
        z.object({ files: z.array(ChangedFile) }),
      )
    ).files;
  } catch (error) {
    if (failed(error, 'not-found') || failed(error, 'rejected')) return null;
    throw error;
  }
}

export function patchOf(files: readonly ChangedFile[], paths: readonly string[]): Patch {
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
    return file.patch === undefined ? null : changedLinesIn(file.patch);
  };
  return {
    digest: isWhole ? digest(contents.sort(), 32) : null,
    files: Object.fromEntries(paths.map((path) => [path, changesTo(path)])),
  };
}

/** GraphQL says that a file was renamed, and only REST says from what. */
export async function previousPaths(
  github: GitHub,
  number: number,
  fileCount: number,
): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  for (let page = 1; page <= Math.ceil(fileCount / 100); page++) {
    for (const file of await github.get(
      '/pulls/{number}/files',
      { number, page, per_page: 100 },
      z.array(ChangedFile),
    )) {
      if (file.previous_filename !== undefined) paths.set(file.filename, file.previous_filename);
    }
  }
  return paths;
}
