// Last resorts, for finding where to withdraw a pass when GraphQL fails. They give undefined if they fail too.
import { z } from 'zod';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import type { GitHub } from '../client.js';
import { ignoreGitHubFailure } from '../failure.js';

const Pull = z
  .object({ head: z.object({ sha: z.string() }), merged_at: z.string().nullish() })
  .transform(({ head, merged_at }) => ({ head: head.sha, mergedAt: merged_at ?? null }));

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
  .transform(({ content }) => Buffer.from(content, 'base64').toString());

export function readSettingsFileOverRest(github: GitHub): Promise<string | undefined> {
  return github
    .read((rest) => rest.repos.getContent({ ...github.repository, path: SETTINGS_FILE }), FileText)
    .catch(ignoreGitHubFailure);
}
