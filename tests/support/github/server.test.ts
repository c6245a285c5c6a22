// The rules on which other suites' conclusions rest.
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { CODERABBIT, MAINTAINER, nodeId, startGitHub, TOKEN } from './index.js';

let github, pull;
beforeEach(async () => {
  github = await startGitHub();
  pull = github.repo.openPull();
});
afterEach(() => github.close());

const call = (method, path, body?, headers = {}) =>
  fetch(github.url + path, {
    method,
    headers: { authorization: `token ${TOKEN}`, ...headers },
    body: body && JSON.stringify(body),
  });
const rest = (method, path, body?, headers?) =>
  call(method, `/repos/acme/shop${path}`, body, headers);
const query = async (text) => (await call('POST', '/graphql', { query: text })).json();
const onPull = (fields) =>
  query(`{ repository(owner: "acme", name: "shop") { pullRequest(number: 1) { ${fields} } } }`);

test('pages a connection and charges by GitHub’s formula', async () => {
  for (let count = 0; count < 101; count++) pull.thread(CODERABBIT, `finding ${count}`);
  const { data } = await onPull(`reviewThreads(first: 100) {
    pageInfo { hasNextPage endCursor }
    nodes { comments(first: 100) { nodes { reactions(first: 1) { totalCount } } } }
  }`);
  const { hasNextPage, endCursor } = data.repository.pullRequest.reviewThreads.pageInfo;
  expect([hasNextPage, github.bill.quota]).toEqual([true, 101]);
  const next = await onPull(`reviewThreads(first: 100, after: "${endCursor}") { nodes { id } }`);
  expect(next.data.repository.pullRequest.reviewThreads.nodes).toEqual([
    { id: nodeId(pull.threads[100]) },
  ]);
});

test.each([
  ['mergeable', 'PullRequest.mergeable is not modelled'],
  ['reviews(first: 1, author: "x") { totalCount }', 'reviews(author) is not modelled'],
  ['reviews(first: 101) { totalCount }', 'exceeds the limit of 100'],
  ['reviews { nodes { id } }', '`first` or `last`'],
  ['reviewThread', 'Cannot query field'],
])('fails loudly on %s', async (fields, message) => {
  await onPull(fields);
  expect(github.mistakes.splice(0)).toEqual([expect.stringContaining(message)]);
});

test('keeps the edit history, without the text of purged revisions', async () => {
  const comment = pull.comment(CODERABBIT, 'first').edit('second', MAINTAINER).purgeHistory();
  const { data } = await query(`{ node(id: "${nodeId(comment)}") { ... on IssueComment {
    fullDatabaseId userContentEdits(first: 5) { nodes { diff editor { __typename } } } } } }`);
  expect(Number(data.node.fullDatabaseId)).toBeGreaterThan(2 ** 31);
  expect(data.node.userContentEdits.nodes).toEqual([
    { diff: 'second', editor: { __typename: 'User' } },
    { diff: null, editor: { __typename: 'Bot' } },
  ]);
});

test('answers an unchanged conditional read for free', async () => {
  const etag = (await rest('GET', '/pulls/1')).headers.get('etag');
  const again = () => rest('GET', '/pulls/1', undefined, { 'if-none-match': etag });
  expect([(await again()).status, github.bill.quota]).toEqual([304, 1]);
  pull.push();
  expect((await again()).status).toBe(200);
});

test('compares from the merge base', async () => {
  github.repo.push({ 'other.ts': 'unrelated\n' });
  const { files } = await (await rest('GET', `/compare/main...${pull.head}`)).json();
  expect(files).toMatchObject([
    { filename: 'src/cart.ts', patch: '@@ -0,0 +1 @@\n+export const total = 0;' },
  ]);
});

test('enforces the limits on check runs and statuses', async () => {
  const run = { name: 'Interlock', head_sha: pull.head, conclusion: 'success' };
  const { id } = await (await rest('POST', '/check-runs', run)).json();
  await rest('PATCH', `/check-runs/${id}`, { status: 'in_progress' });
  expect(github.repo.checks.runs(pull.head)).toMatchObject([{ status: 'completed' }]);
  const refused = await Promise.all([
    rest('POST', '/check-runs', { ...run, output: { title: '', summary: 'é'.repeat(40_000) } }),
    rest('POST', `/statuses/${pull.head}`, { state: 'success', description: '🎉' }),
    rest('PATCH', `/check-runs/${pull.checkRun(CODERABBIT, {}).id}`, { conclusion: 'success' }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([422, 422, 403]);
});
