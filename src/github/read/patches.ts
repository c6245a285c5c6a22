import { z } from 'zod';
import type { ComparedFile } from '../../core/snapshot/build-patch.js';
import type { GitHub } from '../client.js';
import { isFailure } from '../failure.js';

const ChangedFile = z.object({
  filename: z.string(),
  previous_filename: z.string().optional(),
  status: z.string(),
  sha: z.string().nullish(),
  patch: z.string().optional(),
});

/** The pull request's own change as it stood at `sha`, or null if GitHub no longer has that commit. */
export async function compare(
  github: GitHub,
  base: string,
  sha: string,
): Promise<ComparedFile[] | null> {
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

/** GraphQL says that a file was renamed, and only REST says from what. */
export async function readPreviousPaths(
  github: GitHub,
  number: number,
): Promise<Map<string, string>> {
  const parameters = { ...github.repository, pull_number: number, per_page: 100 };
  const files = await github
    .readAll((octokit) => octokit.paginate(octokit.rest.pulls.listFiles, parameters), ChangedFile)
    .catch((error: unknown) => {
      // GitHub refuses a diff that takes it too long.
      if (isFailure(error, 'rejected')) return [];
      throw error;
    });
  const paths = new Map<string, string>();
  for (const file of files) {
    if (file.previous_filename !== undefined) paths.set(file.filename, file.previous_filename);
  }
  return paths;
}
