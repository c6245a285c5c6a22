// Reads a repository's workflows and settings file from its default branch.
import { z } from 'zod';
import { SettingsError } from '../../../core/config/error.js';
import { SETTINGS_FILE } from '../../../core/config/schema.js';
import type { GitHub } from '../../../github/client.js';
import { isWorkflowName, type WorkflowFile, WORKFLOWS_FOLDER } from './workflows.js';

export interface Repository {
  isPublic: boolean;
  defaultBranch: string;
}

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
  path: string,
  fields: string,
  schema: z.ZodType<T>,
): Promise<T | null> {
  const query = `query($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { object(expression: "HEAD:${path}") { ${fields} } }
  }`;
  const Answer = z.object({ repository: z.object({ object: schema.nullable() }) });
  const { repository } = await github.query(query, {}, Answer);
  return repository.object;
}

/** Null where there is no such file. One that is not text must not read as absent, and is a SettingsError. */
export async function readSettingsText(github: GitHub): Promise<string | null> {
  const blob = await readGitObject(github, SETTINGS_FILE, BLOB, Blob);
  if (blob === null) return null;
  if (blob.text === null) {
    throw new SettingsError(`${SETTINGS_FILE} is not UTF-8 text. Save it as UTF-8.`);
  }
  return blob.text;
}

export async function readWorkflows(github: GitHub): Promise<WorkflowFile[]> {
  const tree = await readGitObject(github, WORKFLOWS_FOLDER, TREE, Tree);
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
