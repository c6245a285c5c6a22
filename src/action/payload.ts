// The parts of an event's payload that the Action reads.
import { z } from 'zod';
import { SettingsError } from '../core/config/error.js';

const Repository = z
  .object({ id: z.number().optional(), full_name: z.string().optional() })
  .nullish();
const CommitEvent = z.object({
  head_sha: z.string(),
  pull_requests: z
    .array(
      z.object({ number: z.number(), base: z.object({ repo: Repository }).optional() }).nullable(),
    )
    .nullish(),
});

const Post = z.object({ id: z.number(), updated_at: z.string().nullish() });

// GitHub leaves a field out in some payloads, and gives it as null in others.
const Payload = z.object({
  action: z.string().nullish(),
  sender: z.object({ login: z.string().nullish() }).nullish(),
  repository: Repository,
  pull_request: z
    .object({
      number: z.number(),
      user: z.object({ login: z.string() }).nullish(),
      head: z.object({ sha: z.string(), repo: Repository }).nullish(),
      base: z.object({ ref: z.string().optional() }).nullish(),
    })
    .nullish(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).nullish(),
  comment: Post.nullish(),
  review: Post.nullish(),
  check_suite: CommitEvent.nullish(),
  check_run: CommitEvent.nullish(),
  sha: z.string().nullish(),
  before: z.string().nullish(),
  workflow_run: CommitEvent.extend({
    event: z.string(),
    head_branch: z.string().nullish(),
  }).nullish(),
  merge_group: CommitEvent.extend({ head_ref: z.string(), base_ref: z.string() }).nullish(),
});
export type Payload = z.infer<typeof Payload>;

export function parsePayload(payload: unknown): Payload {
  const result = Payload.safeParse(payload);
  if (!result.success) {
    throw new SettingsError(
      `The event's payload is not one of GitHub's: ${z.prettifyError(result.error)}`,
    );
  }
  return result.data;
}
