// How a repository is set up: its workflows, its settings file and the rules of its default branch.
import { z } from 'zod/mini';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import type { Protection, RequiredCheck } from './required.js';
import { WORKFLOWS, type WorkflowFile } from './workflows.js';
import { mapped } from '../../lib/text/validation.js';
import type { GitHub } from '../../github/client.js';
import { GitHubFailure } from '../../github/failure.js';

const BLOB = '... on Blob { text isTruncated }';
const Text = mapped(
  z.object({ text: z.nullish(z.string()), isTruncated: z.optional(z.boolean()) }),
  ({ text, isTruncated }) => (isTruncated ? null : (text ?? null)),
);

async function onDefaultBranch<T>(
  github: GitHub,
  path: string,
  fields: string,
  object: z.ZodMiniType<T>,
) {
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { object(expression: "HEAD:${path}") { ${fields} } } }`;
  return (
    await github.query(
      query,
      {},
      z.object({ repository: z.object({ object: z.nullable(object) }) }),
    )
  ).repository.object;
}

/** Null where there is no such file. One that is not text must not read as absent. */
export const readSettingsText = (github: GitHub): Promise<string | null> =>
  onDefaultBranch(
    github,
    SETTINGS_FILE,
    BLOB,
    mapped(Text, (text) => text ?? '\0'),
  );

export async function readWorkflows(github: GitHub): Promise<WorkflowFile[]> {
  const Tree = z.object({
    entries: z.nullish(z.array(z.object({ name: z.string(), object: z.nullable(Text) }))),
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
  const repository = await github.get('', {}, Repository);
  return {
    isPublic: !repository.private,
    defaultBranch: repository.default_branch,
    url: repository.html_url,
  };
}

/** Such as `active`, `disabled_manually` or `disabled_inactivity`. */
export async function readWorkflowState(github: GitHub, path: string): Promise<string> {
  const file = path.slice(WORKFLOWS.length + 1);
  return (await github.get('/actions/workflows/{file}', { file }, z.object({ state: z.string() })))
    .state;
}

const AppId = mapped(z.nullish(z.number()), (id) => (id && id > 0 ? id : null));

const Rules = z.array(
  z.object({
    type: z.string(),
    parameters: z.nullish(
      z.object({
        required_status_checks: z.optional(
          z.array(z.object({ context: z.string(), integration_id: AppId })),
        ),
      }),
    ),
  }),
);

async function readRules(github: GitHub, branch: string): Promise<z.infer<typeof Rules>> {
  const rules: z.infer<typeof Rules> = [];
  for (let page = 1; rules.length === (page - 1) * 100; page++)
    rules.push(
      ...(await github.get('/rules/branches/{branch}', { branch, page, per_page: 100 }, Rules)),
    );
  return rules;
}

const StatusChecks = mapped(
  z.object({
    enforcement_level: z.optional(z.string()),
    contexts: z._default(z.array(z.string()), []),
    checks: z.optional(z.array(z.object({ context: z.string(), app_id: AppId }))),
  }),
  ({ enforcement_level, contexts, checks }): RequiredCheck[] =>
    enforcement_level === 'off'
      ? []
      : (checks?.map(({ context, app_id }) => ({ name: context, appId: app_id })) ??
        contexts.map((name) => ({ name, appId: null }))),
);
const Classic = z.object({
  enabled: z.optional(z.boolean()),
  required_status_checks: z.nullish(StatusChecks),
});

/** The branch itself shows its required checks to any reader. Its full protection takes an admin. */
async function readClassicChecks(github: GitHub, branch: string): Promise<RequiredCheck[]> {
  const Branch = z.object({ protected: z.boolean(), protection: z.optional(Classic) });
  const { protected: isProtected, protection } = await github.get(
    '/branches/{branch}',
    { branch },
    Branch,
  );
  if (!isProtected || protection?.enabled === false) return [];
  return (
    protection?.required_status_checks ??
    (await github.get('/branches/{branch}/protection', { branch }, Classic))
      .required_status_checks ??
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
