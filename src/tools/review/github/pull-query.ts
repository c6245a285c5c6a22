import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';

/** GitHub gives a database id as a number or, where it is large, as text. */
export const DatabaseId = z.union([z.string(), z.number()]).transform(String);

/** Reads `fields` of one pull request. They may use `$after`, the cursor of a page. */
export async function queryPull<T>(
  github: GitHub,
  variables: { number: number; after?: string | null },
  fields: string,
  schema: z.ZodType<T>,
): Promise<T> {
  // GraphQL refuses a variable that is declared and not used.
  const cursor = variables.after === undefined ? '' : ', $after: String';
  const query = `query($owner: String!, $repo: String!, $number: Int!${cursor}) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
  }`;
  const Answer = z.object({ repository: z.object({ pullRequest: schema }) });
  const { repository } = await github.query(query, variables, Answer);
  return repository.pullRequest;
}
