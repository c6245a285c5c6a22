// Reads a repository's workflows and settings file from its default branch.
import { z } from 'zod';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import type { GitHub } from '../../../github/client.js';
import type { Organization } from '../../../github/read/organization.js';
import { readSettingsBlobs, toSettingsFile } from '../../../github/read/settings-file.js';
import { isWorkflowName, type WorkflowFile, WORKFLOWS_FOLDER } from './workflows.js';

export interface Repository {
  isPublic: boolean;
  defaultBranch: string;
}

const MAX_PATHS_ASKED = 100;
const BLOB = '... on Blob { text isTruncated }';
const TREE = `... on Tree { entries { name object { ${BLOB} } } }`;

/** Its text is null where it is not text, or is too large. */
const Blob = z
  .object({ text: z.string().nullish(), isTruncated: z.boolean().optional() })
  .transform(({ text = null, isTruncated }) => ({ text: isTruncated ? null : text }));
const Tree = z.object({
  entries: z.array(z.object({ name: z.string(), object: Blob.nullable() })).nullish(),
});

/** Null where nothing is at the path. */
async function readGitObject<T>(
  github: GitHub,
  expression: string,
  fields: string,
  schema: z.ZodType<T>,
): Promise<T | null> {
  const query = `query($owner: String!, $repo: String!, $expression: String!) {
    repository(owner: $owner, name: $repo) { object(expression: $expression) { ${fields} } }
  }`;
  const Answer = z.object({ repository: z.object({ object: schema.nullable() }) });
  const { repository } = await github.query(query, { expression }, Answer);
  return repository.object;
}

/** Null where there is no such file. */
export function readFileText(
  github: GitHub,
  ref: string,
  path: string,
): Promise<z.infer<typeof Blob> | null> {
  return readGitObject(github, `${ref}:${path}`, BLOB, Blob);
}

/** As the gate reads it: under either name, and with the file that it extends. */
export async function fetchSettingsFile(
  github: GitHub,
  organization: Organization,
): Promise<SettingsFile> {
  return organization.withSharedFile(toSettingsFile(await readSettingsBlobs(github, 'HEAD')));
}

/** Those of the paths that are folders. */
export async function findFolders(github: GitHub, paths: readonly string[]): Promise<string[]> {
  const asked = paths.slice(0, MAX_PATHS_ASKED);
  if (asked.length === 0) return [];
  const variables = Object.fromEntries(asked.map((path, index) => [`p${index}`, `HEAD:${path}`]));
  const names = Object.keys(variables);
  const query = `query($owner: String!, $repo: String!, ${names.map((name) => `$${name}: String!`).join(' ')}) {
    repository(owner: $owner, name: $repo) { ${names.map((name) => `${name}: object(expression: $${name}) { __typename }`).join(' ')} }
  }`;
  const Objects = z.record(z.string(), z.object({ __typename: z.string() }).nullable());
  const { repository } = await github.query(query, variables, z.object({ repository: Objects }));
  return asked.filter((_, index) => repository[`p${index}`]?.__typename === 'Tree');
}

export async function readWorkflows(github: GitHub): Promise<WorkflowFile[]> {
  const tree = await readGitObject(github, `HEAD:${WORKFLOWS_FOLDER}`, TREE, Tree);
  const files: WorkflowFile[] = [];
  for (const { name, object } of tree?.entries ?? []) {
    if (!isWorkflowName(name)) continue;
    files.push({ path: `${WORKFLOWS_FOLDER}/${name}`, text: object?.text ?? null });
  }
  return files;
}

/** Such as `active`, `disabled_manually` or `disabled_inactivity`. */
export async function readWorkflowState(github: GitHub, path: string): Promise<string> {
  const fileName = path.slice(WORKFLOWS_FOLDER.length + 1);
  const { state } = await github.read(
    (rest) => rest.actions.getWorkflow({ ...github.repository, workflow_id: fileName }),
    z.object({ state: z.string() }),
  );
  return state;
}

export async function readRepository(github: GitHub): Promise<Repository> {
  const repository = await github.read(
    (rest) => rest.repos.get(github.repository),
    z.object({ private: z.boolean(), default_branch: z.string() }),
  );
  return { isPublic: !repository.private, defaultBranch: repository.default_branch };
}
