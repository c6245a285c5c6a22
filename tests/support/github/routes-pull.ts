import { found, Refusal, type Level } from './access.js';
import { bot, COPILOT, user } from './accounts.js';
import { listChanges, listNewCommits, mergeBase } from './git.js';
import type { Post } from './posts.js';
import type { PullRequest } from './pull-request.js';
import type { RestCall, Routes } from './rest.js';
import * as shapes from './shapes.js';

/** The pull request that `{number}` names, if the token may reach it. */
export function findPull({ repo, params, need }: RestCall, level: Level = 'read'): PullRequest {
  need('pull-requests', level);
  return found(repo.pull(Number(params.number)));
}

function selectPosts<T extends Post>(
  posts: T[],
  { since, sort, direction }: RestCall['params'],
): T[] {
  const recent = posts.filter((post) => !since || Date.parse(post.updatedAt) >= Date.parse(since));
  const time = (post: T) => Date.parse(sort === 'updated' ? post.updatedAt : post.at);
  recent.sort((a, b) => time(a) - time(b) || a.id - b.id);
  return direction === 'desc' ? recent.reverse() : recent;
}

function findAccount(login: string) {
  if (login === `${COPILOT.login}[bot]`) return COPILOT;
  if (login === COPILOT.login)
    throw new Refusal(422, 'Reviews may only be requested from collaborators.');
  return login.endsWith('[bot]') ? bot(login.slice(0, -'[bot]'.length)) : user(login);
}

const LEGACY_PERMISSION: Record<string, string> = { maintain: 'write', triage: 'read' };

export const PULL_ROUTES: Routes = {
  'GET ~/user': ({ viewer }) => {
    if (viewer.app) throw new Refusal(403, 'Resource not accessible by integration');
    return shapes.account(viewer);
  },
  'GET /': ({ repo }) => shapes.repository(repo),
  'GET /collaborators/{login}/permission': ({ repo, params }) => {
    const role = repo.roleOf(params.login);
    const permission = LEGACY_PERMISSION[role] ?? role;
    return { permission, role_name: role, user: shapes.account(user(params.login)) };
  },
  'GET /contents/{+path}': ({ repo, params, need }) => {
    need('contents');
    const text = found(repo.resolve(params.ref ?? 'HEAD')?.tree.get(params.path));
    return { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') };
  },
  'GET /compare/{base}...{head}': ({ repo, params, need, page }) => {
    need('contents');
    const base = found(repo.resolve(params.base));
    const head = found(repo.resolve(params.head));
    const ahead = listNewCommits(base, head);
    const behind = listNewCommits(head, base).length;
    const statuses = ahead.length > 0 ? ['ahead', 'diverged'] : ['identical', 'behind'];
    // Files come with the first page only, however small the page is.
    const files = Number(params.page ?? 1) === 1 ? listChanges(base, head).slice(0, 300) : [];
    return {
      status: statuses[Math.sign(behind)],
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      merge_base_commit: shapes.commit(mergeBase(base, head)),
      commits: page(ahead).map(shapes.commit),
      files: files.map(shapes.file),
    };
  },
  'GET /pulls': ({ repo, params, need, page }) => {
    need('pull-requests');
    const { state = 'open', head, sort, direction = 'desc' } = params;
    const time = (pull: PullRequest) =>
      Date.parse(sort === 'updated' ? pull.updatedAt : pull.createdAt);
    const pulls = repo.pulls
      .filter((pull) => state === 'all' || (pull.state === 'OPEN') === (state === 'open'))
      .filter((pull) => !head || head.endsWith(`:${pull.branch}`))
      .sort((a, b) => time(a) - time(b));
    return page(direction === 'desc' ? pulls.reverse() : pulls).map(shapes.listedPull);
  },
  'GET /pulls/{number}': (call) => shapes.pull(findPull(call)),
  'GET /pulls/{number}/files': (call) =>
    call.page(findPull(call).files.slice(0, 3000)).map(shapes.file),
  'GET /pulls/{number}/commits': (call) =>
    call.page(findPull(call).commits.slice(0, 250)).map(shapes.commit),
  'GET /pulls/{number}/reviews': (call) => call.page(findPull(call).reviews).map(shapes.review),
  'GET /pulls/{number}/comments': (call) => {
    const comments = findPull(call).threads.flatMap((thread) => thread.comments);
    return call.page(selectPosts(comments, call.params)).map(shapes.inlineComment);
  },
  'POST /pulls/{number}/comments/{id}/replies': (call) => {
    const pull = findPull(call, 'write');
    const thread = found(
      pull.threads.find(({ comments }) => comments[0]?.id === Number(call.params.id)),
    );
    return shapes.inlineComment(thread.add(pull.review(call.viewer, ''), call.body.body));
  },
  'GET /pulls/{number}/requested_reviewers': (call) => ({
    users: findPull(call).requestedReviewers.map(shapes.account),
    teams: [],
  }),
  'POST /pulls/{number}/requested_reviewers': (call) => {
    const pull = findPull(call, 'write');
    // GitHub accepts Copilot's display name and does nothing with it.
    for (const login of call.body.reviewers ?? [])
      if (login !== 'Copilot') pull.requestReview(findAccount(login), call.viewer);
    return shapes.listedPull(pull);
  },
  // Unlike inline comments, these cannot be sorted.
  'GET /issues/{number}/comments': (call) =>
    call
      .page(selectPosts(findPull(call).comments, { since: call.params.since }))
      .map(shapes.comment),
  'POST /issues/{number}/comments': (call) => {
    const pull = findPull(call, 'write');
    const { body } = call.body;
    if (!body || body.length > 65_536) throw new Refusal(422, 'Body is blank or too long');
    return shapes.comment(pull.comment(call.viewer, body));
  },
  'PATCH /issues/comments/{id}': ({ repo, params, need, viewer, body }) => {
    need('pull-requests', 'write');
    const comments = repo.pulls.flatMap((pull) => pull.comments);
    const comment = found(comments.find(({ id }) => id === Number(params.id)));
    return shapes.comment(comment.edit(body.body, viewer));
  },
  'DELETE /issues/comments/{id}': ({ repo, params, need, viewer }) => {
    need('pull-requests', 'write');
    const comments = repo.pulls.flatMap((pull) => pull.comments);
    found(comments.find(({ id }) => id === Number(params.id))).delete(viewer);
  },
  'GET /issues/{number}/reactions': (call) =>
    call.page(findPull(call).reactions).map(shapes.reaction),
};
