// Last resorts, for finding where to withdraw a pass when GraphQL fails. They give undefined if they fail too.
import { z } from 'zod';
import { SETTINGS_FILES } from '../../core/config/schema.js';
import { decode } from '../../lib/text/decode.js';
import type { GitHub } from '../client.js';
import { GitHubFailure, ignoreGitHubFailure } from '../failure.js';

const Pull = z
  .object({
    head: z.object({ sha: z.string() }),
    base: z.object({ ref: z.string() }),
    merged_at: z.string().nullish(),
  })
  .transform(({ head, base, merged_at }) => ({
    head: head.sha,
    baseBranch: base.ref,
    mergedAt: merged_at ?? null,
  }));

export function readPullOverRest(
  github: GitHub,
  number: number,
): Promise<z.infer<typeof Pull> | undefined> {
  return github
    .read((rest) => rest.pulls.get({ ...github.repository, pull_number: number }), Pull)
    .catch(ignoreGitHubFailure);
}

const FileText = z
  .object({ content: z.string() })
  .transform(({ content }) => decode(Buffer.from(content, 'base64')));

export async function readSettingsFileOverRest(github: GitHub): Promise<string | undefined> {
  for (const path of SETTINGS_FILES) {
    try {
      return await github.read(
        (rest) => rest.repos.getContent({ ...github.repository, path }),
        FileText,
      );
    } catch (error) {
      if (!(error instanceof GitHubFailure)) throw error;
      if (error.kind !== 'not-found') return undefined;
    }
  }
  return undefined;
}
