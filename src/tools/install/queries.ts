// How a repository is set up: its workflows, its settings file and the rules of its default branch.
import { z } from 'zod';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import type { GitHub } from '../../github/client.js';
import { GitHubFailure } from '../../github/failure.js';
import type { Protection, RequiredCheck } from './required.js';
import { WORKFLOWS, type WorkflowFile } from './workflows.js';

const BLOB = '... on Blob { text isTruncated }';
const Text = z
  .object({ text: z.string().nullish(), isTruncated: z.boolean().optional() })
  .transform(({ text, isTruncated }) => (isTruncated ? null : (text ?? null)));

async function onDefaultBranch<T>(
  github: GitHub,
  path: string,
  fields: string,
  object: z.ZodType<T>,
) {
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { object(expression: "HEAD:${path}") { ${fields} } } }`;
  return (
    await github.query(query, {}, z.object({ repository: z.object({ object: object.nullable() }) }))
  ).repository.object;
}

/** Null where there is no such file. One that is not text must not read as absent. */
export const readSettingsText = (github: GitHub): Promise<string | null> =>
  onDefaultBranch(
    github,
    SETTINGS_FILE,
    BLOB,
    Text.transform((text) => text ?? '\0'),
  );

export async function readWorkflows(github: GitHub): Promise<WorkflowFile[]> {
  const Tree = z.object({
    entries: z.array(z.object({ name: z.string(), object: Text.nullable() })).nullish(),
  });
  const tree = await onDefaultBranch(
    github,
    WORKFLOWS,
    `... on Tree { entries { name object { ${BLOB} } } }`,
    Tree,
  );
  return (tree?.entries ?? [])
    .filter(({ name }) => /\.ya?ml$/.test(name))
    .map(({ name, object }) => ({ path: `${WORKFLOWS}/${name}`, text: object }));
}

export async function readRepository(github: GitHub) {
  const Repository = z.object({
    private: z.boolean(),
    default_branch: z.string(),
    html_url: z.string(),
  });
  const repository = await github.read((rest) => rest.repos.get(github.repository), Repository);
  return {
    isPublic: !repository.private,
    defaultBranch: repository.default_branch,
    url: repository.html_url,
  };
}

/** Such as `active`, `disabled_manually` or `disabled_inactivity`. */
export async function readWorkflowState(github: GitHub, path: string): Promise<string> {
  const file = path.slice(WORKFLOWS.length + 1);
  return (
    await github.read(
      (rest) => rest.actions.getWorkflow({ ...github.repository, workflow_id: file }),
      z.object({ state: z.string() }),
    )
  ).state;
}

const AppId = z
  .number()
  .nullish()
  .transform((id) => (id && id > 0 ? id : null));

const Rules = z.array(
  z.object({
    type: z.string(),
    parameters: z
      .object({
        required_status_checks: z
          .array(z.object({ context: z.string(), integration_id: AppId }))
          .optional(),
      })
      .nullish(),
  }),
);

function readRules(github: GitHub, branch: string): Promise<z.infer<typeof Rules>> {
  const parameters = { ...github.repository, branch, per_page: 100 };
  return github.readAll(
    (octokit) => octokit.paginate(octokit.rest.repos.getBranchRules, parameters),
    Rules.element,
  );
}

const StatusChecks = z
  .object({
    enforcement_level: z.string().optional(),
    contexts: z.array(z.string()).default([]),
    checks: z.array(z.object({ context: z.string(), app_id: AppId })).optional(),
  })
  .transform(({ enforcement_level, contexts, checks }): RequiredCheck[] =>
    enforcement_level === 'off'
      ? []
      : (checks?.map(({ context, app_id }) => ({ name: context, appId: app_id })) ??
        contexts.map((name) => ({ name, appId: null }))),
  );
const Classic = z.object({
  enabled: z.boolean().optional(),
  required_status_checks: StatusChecks.nullish(),
});

/** The branch itself shows its required checks to any reader. Its full protection takes an admin. */
async function readClassicChecks(github: GitHub, branch: string): Promise<RequiredCheck[]> {
  const Branch = z.object({ protected: z.boolean(), protection: Classic.optional() });
  const { protected: isProtected, protection } = await github.read(
    (rest) => rest.repos.getBranch({ ...github.repository, branch }),
    Branch,
  );
  if (!isProtected || protection?.enabled === false) return [];
  return (
    protection?.required_status_checks ??
    (
      await github.read(
        (rest) => rest.repos.getBranchProtection({ ...github.repository, branch }),
        Classic,
      )
    ).required_status_checks ??
    []
  );
}

/** Rulesets and classic protection together. One of them may be readable where the other is not. */
export async function readProtection(github: GitHub, branch: string): Promise<Protection> {
  const unread: string[] = [];
  const noting = (what: string) => (error: unknown) => {
    if (!(error instanceof GitHubFailure)) throw error;
    unread.push(`${what} (${error.kind === 'permission' ? 'the token may not' : error.message})`);
    return [];
  };
  const rules = await readRules(github, branch).catch(noting('its rulesets'));
  const classic = await readClassicChecks(github, branch).catch(noting('its branch protection'));
  const ruled = rules
    .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    .map(({ context, integration_id }) => ({ name: context, appId: integration_id }));
  return {
    branch,
    checks: [...ruled, ...classic],
    hasMergeQueue: rules.some(({ type }) => type === 'merge_queue'),
    unread,
  };
}
