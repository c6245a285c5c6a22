import { z } from 'zod';
import type { Actor, CheckRun, Status } from '../../core/snapshot/schema.js';
import { Time } from '../../core/snapshot/values.js';
import type { GitHub } from '../client.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../paging.js';
import * as shape from './shapes.js';

const runs = (after = '') =>
  `checkRuns(first: 100, filterBy: { checkType: ALL }${after}) { ${PAGE_INFO} nodes { ${shape.CHECK_RUN} } }`;
const suites = (page: string) =>
  `checkSuites(${page}) { ${PAGE_INFO} nodes { id createdAt app { databaseId slug } ${runs()} } }`;

// Thirty suites keep a whole first read at one point of quota.
export const CHECKS = `oid status { contexts { ${shape.STATUS} } } ${suites('first: 30')}`;

const Runs = pageSchema(shape.CheckRun);
const Suites = pageSchema(
  z.object({
    id: z.string(),
    createdAt: Time,
    app: z.object({ databaseId: z.number().nullable(), slug: z.string() }).nullable(),
    checkRuns: Runs,
  }),
);
export const Checks = z.object({
  oid: z.string(),
  status: z.object({ contexts: z.array(shape.Status) }).nullable(),
  checkSuites: Suites,
});

export interface CommitChecks {
  checkRuns: CheckRun[];
  statuses: Status[];
  firstSuiteAt: string | null;
}

const onCommit = (fields: string, variables = '') =>
  `query($owner: String!, $repo: String!, $sha: GitObjectID!${variables}) { viewer { login } repository(owner: $owner, name: $repo) { object(oid: $sha) { ... on Commit { ${fields} } } } }`;
const OnCommit = <T>(object: z.ZodType<T>) =>
  z.object({ viewer: shape.GraphActor, repository: z.object({ object }) });

/** Reads the rest of a commit's suites and runs. */
export async function completeChecks(
  github: GitHub,
  { oid: sha, status, checkSuites }: z.infer<typeof Checks>,
): Promise<CommitChecks> {
  const all = await fetchAllPages(checkSuites, async (after) => {
    const query = onCommit(suites('first: 100, after: $after'), ', $after: String!');
    return (await github.query(query, { sha, after }, OnCommit(z.object({ checkSuites: Suites }))))
      .repository.object.checkSuites;
  });
  const checkRuns: CheckRun[] = [];
  for (const { id, createdAt, app, checkRuns: first } of all) {
    const found = await fetchAllPages(first, async (after) => {
      const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on CheckSuite { ${runs(', after: $after')} } } }`;
      return (
        await github.query(query, { id, after }, z.object({ node: z.object({ checkRuns: Runs }) }))
      ).node.checkRuns;
    });
    for (const { databaseId, status: progress, conclusion, startedAt, ...run } of found) {
      checkRuns.push({
        ...run,
        id: databaseId,
        app: app && { id: app.databaseId, slug: app.slug },
        isCompleted: progress === 'COMPLETED',
        conclusion: conclusion?.toLowerCase() ?? null,
        startedAt: startedAt ?? createdAt,
      });
    }
  }
  return {
    checkRuns,
    statuses: status?.contexts ?? [],
    firstSuiteAt: all.map(({ createdAt }) => createdAt).sort()[0] ?? null,
  };
}

export async function readChecks(
  github: GitHub,
  sha: string,
): Promise<CommitChecks & { self: Actor[] }> {
  const { viewer, repository } = await github.query(onCommit(CHECKS), { sha }, OnCommit(Checks));
  return { ...(await completeChecks(github, repository.object)), self: [viewer] };
}
