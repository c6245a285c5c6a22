// Check runs over REST, which names a private App and still answers when GraphQL does not.
import { z } from 'zod';
import { type CheckRun, Time } from '../../core/snapshot/schema.js';
import type { GitHub } from '../client.js';

const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

export const RestCheckRun = z
  .object({
    id: z.number(),
    name: z.string(),
    html_url: Text,
    external_id: Text,
    status: z.string(),
    conclusion: z.string().nullable(),
    started_at: Time.nullish(),
    completed_at: Time.nullish(),
    app: z.object({ id: z.number(), slug: Text }).nullish(),
    output: z.object({ title: Text, summary: Text, text: Text }).nullish(),
  })
  .transform((run): CheckRun => ({
    id: run.id,
    url: run.html_url,
    app: run.app ?? null,
    name: run.name,
    isCompleted: run.status === 'completed',
    conclusion: run.conclusion,
    ...(run.output ?? { title: '', summary: '', text: '' }),
    externalId: run.external_id,
    // A queued run has not started.
    startedAt: run.started_at ?? new Date(0).toISOString(),
    completedAt: run.completed_at ?? null,
  }));

/** Oldest first. */
export async function listCheckRunsByName(
  github: GitHub,
  sha: string,
  name: string,
): Promise<CheckRun[]> {
  const parameters = {
    ...github.repository,
    ref: sha,
    check_name: name,
    filter: 'all' as const,
    per_page: 100,
  };
  const runs = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.checks.listForRef, parameters),
    RestCheckRun,
  );
  return runs.sort((a, b) => a.id - b.id);
}
