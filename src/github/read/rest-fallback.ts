// Last resorts, for finding where to withdraw a pass when GraphQL fails. They give undefined if they fail too.
import { z } from 'zod/mini';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import { mapped } from '../../lib/text/validation.js';
import type { GitHub } from '../client.js';
import { GitHubFailure } from '../failure.js';

export function unlessGitHubFails(error: unknown): undefined {
  if (!(error instanceof GitHubFailure)) throw error;
}

const Pull = mapped(
  z.object({ head: z.object({ sha: z.string() }), merged_at: z.nullish(z.string()) }),
  ({ head, merged_at }) => ({ head: head.sha, mergedAt: merged_at ?? null }),
);

export const pullOverRest = (
  github: GitHub,
  number: number,
): Promise<z.infer<typeof Pull> | undefined> =>
  github.get('/pulls/{number}', { number }, Pull).catch(unlessGitHubFails);

export const settingsFileOverRest = (github: GitHub): Promise<string | undefined> =>
  github
    .get(`/contents/${SETTINGS_FILE}`, {}, z.object({ content: z.string() }))
    .then(({ content }) => Buffer.from(content, 'base64').toString(), unlessGitHubFails);
