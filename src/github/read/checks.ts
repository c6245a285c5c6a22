// A commit's check runs and statuses. Output is read only for the check runs of known reviewers.
import { z } from 'zod';
import { listBuiltInReviewers } from '../../core/reviewers/vendors/table.js';
import type { Actor, CheckRun, Status } from '../../core/snapshot/schema.js';
import type { GitHub, PageSize } from '../client.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../paging.js';
import * as shape from './shapes/index.js';

const REVIEWERS_APP_IDS = new Set(
  listBuiltInReviewers({ reviewAccount: '' }).flatMap(({ check }) => check?.appId ?? []),
);
const OUTPUT_ALIASES = [...REVIEWERS_APP_IDS].map((appId) => ({ appId, alias: `app${appId}` }));

const selectRuns = (page: string) =>
  `checkRuns(${page}, filterBy: { checkType: ALL }) { ${PAGE_INFO} nodes { ${shape.CHECK_RUN} } }`;

const selectSuites = (page: string, pageSize: PageSize) =>
  `checkSuites(${page}) { ${PAGE_INFO} nodes { id ${shape.SUITE} ${selectRuns(`first: ${pageSize(100)}`)} } }`;

// Whatever falls outside these pages is read over REST, if a verdict comes to depend on it.
const SELECT_OUTPUTS = OUTPUT_ALIASES.map(
  ({ appId, alias }) =>
    `${alias}: checkSuites(last: 2, filterBy: { appId: ${appId} }) { ${PAGE_INFO} nodes { checkRuns(last: 20, filterBy: { checkType: ALL }) { ${PAGE_INFO} nodes { databaseId title summary text } } } }`,
).join('\n');

// Thirty suites keep a whole first read at one point of quota.
export const selectChecks = (pageSize: PageSize): string =>
  `oid status { contexts { ${shape.STATUS} } } ${selectSuites(`first: ${pageSize(30)}`, pageSize)} ${SELECT_OUTPUTS}`;

const Runs = pageSchema(shape.CheckRun);
const Suites = pageSchema(shape.Suite.extend({ id: z.string(), checkRuns: Runs }));
const Output = z.object({
  databaseId: z.number(),
  title: shape.TextOrEmpty,
  summary: shape.TextOrEmpty,
  text: shape.TextOrEmpty,
});
const Outputs = pageSchema(z.object({ checkRuns: pageSchema(Output) }));

export const Checks = z
  .looseObject({
    oid: z.string(),
    status: z.object({ contexts: z.array(shape.Status) }).nullable(),
    checkSuites: Suites,
  })
  .transform(({ oid, status, checkSuites, ...aliased }) => {
    const suites = Object.values(aliased).flatMap(
      (page) => Outputs.safeParse(page).data?.nodes ?? [],
    );
    const outputs = suites.flatMap(({ checkRuns }) => checkRuns.nodes);
    return { oid, statuses: status?.contexts ?? [], checkSuites, outputs };
  });

export interface CommitChecks {
  checkRuns: CheckRun[];
  statuses: Status[];
  firstSuiteAt: string | null;
}

const writeCommitQuery = (fields: string, variables = '') =>
  `query($owner: String!, $repo: String!, $sha: GitObjectID!${variables}) { viewer { login } repository(owner: $owner, name: $repo) { object(oid: $sha) { ... on Commit { ${fields} } } } }`;
const createCommitSchema = <T>(object: z.ZodType<T>) =>
  z.object({ viewer: shape.GraphActor, repository: z.object({ object }) });

async function fetchSuites(github: GitHub, sha: string, after: string) {
  const { repository } = await github.query(
    (pageSize) =>
      writeCommitQuery(
        selectSuites(`first: ${pageSize(100)}, after: $after`, pageSize),
        ', $after: String!',
      ),
    { sha, after },
    createCommitSchema(z.object({ checkSuites: Suites })),
  );
  return repository.object.checkSuites;
}

async function fetchRuns(github: GitHub, suiteId: string, after: string) {
  const { node } = await github.query(
    (pageSize) =>
      `query($id: ID!, $after: String!) { node(id: $id) { ... on CheckSuite { ${selectRuns(`first: ${pageSize(100)}, after: $after`)} } } }`,
    { id: suiteId, after },
    z.object({ node: z.object({ checkRuns: Runs }) }),
  );
  return node.checkRuns;
}

/** Reads the rest of a commit's suites and runs. */
export async function completeChecks(
  github: GitHub,
  { oid, statuses, checkSuites, outputs }: z.infer<typeof Checks>,
): Promise<CommitChecks> {
  const suites = await fetchAllPages(checkSuites, (after) => fetchSuites(github, oid, after));
  const outputsById = new Map(outputs.map(({ databaseId, ...output }) => [databaseId, output]));
  const checkRuns: CheckRun[] = [];
  for (const suite of suites) {
    const runs = await fetchAllPages(suite.checkRuns, (after) =>
      fetchRuns(github, suite.id, after),
    );
    for (const run of runs) {
      const listed = shape.toListedCheckRun(run, suite);
      // Only REST says whose a private App's run is.
      const output = suite.app && outputsById.get(listed.id);
      checkRuns.push(output ? { ...listed, ...output, lacksOutput: false } : listed);
    }
  }
  const firstSuiteAt = suites.map(({ createdAt }) => createdAt).sort()[0] ?? null;
  return { checkRuns, statuses, firstSuiteAt };
}

export async function readChecks(
  github: GitHub,
  sha: string,
): Promise<CommitChecks & { self: Actor[] }> {
  const { viewer, repository } = await github.query(
    (pageSize) => writeCommitQuery(selectChecks(pageSize)),
    { sha },
    // GitHub forgets a commit some time after a force-push.
    createCommitSchema(Checks.nullable()),
  );
  const self = [viewer];
  if (!repository.object) return { checkRuns: [], statuses: [], firstSuiteAt: null, self };
  return { ...(await completeChecks(github, repository.object)), self };
}
