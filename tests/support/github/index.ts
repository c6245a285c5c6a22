/**
 * A GitHub of our own, on loopback.
 *
 *     const github = await startGitHub({ clock: new SimulatedClock() });
 *     const pull = github.repo.openPull({ files: { 'src/cart.ts': 'let total;\n' } });
 *     pull.review(CODERABBIT, body).thread(finding, { line: 1 }).reply(MAINTAINER, 'Fixed').resolve();
 *     github.fail('POST /statuses', faults.afterLanding(faults.drop));
 *     github.tokens.set('personal-token', { viewer: MAINTAINER });
 *     github.extend({ routes: { 'GET /labels': () => [] }, fields: { PullRequest: { locked: () => false } } });
 *     const client = new GitHub(github.connection());
 *     // …
 *     github.repo.checks.required(pull.head).state; // 'pass', 'hold', 'mixed' or 'absent'
 *     await github.close();
 */
export * from './access.js';
export * from './accounts.js';
export * from './api.js';
export * from './faults.js';
export * from './server.js';
export * as shapes from './shapes.js';
export type { CheckRun, Status } from './checks.js';
export type { Commit, Edits } from './git.js';
export type { Fields } from './graphql.js';
export { Comment, InlineComment, Review, Thread } from './posts.js';
export { PullRequest } from './pull-request.js';
export { nodeId, Repository, type RepositoryOptions } from './repository.js';
export type { RestCall, Routes } from './rest.js';
export { findPull } from './routes-pull.js';
