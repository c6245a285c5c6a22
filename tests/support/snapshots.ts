// Tells a pull request's story step by step, with no server, and gives the snapshot that GitHub would.
import { structuredPatch } from 'diff';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge } from '../../src/core/gate/judge.js';
import { listRejectedCommands } from '../../src/core/report/rejections.js';
import { formatResultLine } from '../../src/core/report/result.js';
import { buildPatch } from '../../src/core/snapshot/build-patch.js';
import { SNAPSHOT_VERSION } from '../../src/core/snapshot/schema.js';
import type { Actor, Post, Snapshot, Thread } from '../../src/core/snapshot/schema.js';
import { writeStamp } from '../../src/core/snapshot/stamp.js';
import { digest } from '../../src/lib/text/digest.js';
import { ACTIONS, AUTHOR, bot, MAINTAINER, type Account } from './github/accounts.js';

export * from './github/accounts.js';
export const BUGBOT = bot('cursor', 206951365, 1210556);

/** Texts by path. Null deletes a file. */
export type Files = Record<string, string | null>;
type Who = Account | null;

const START = Date.parse('2026-03-02T09:00:00Z');
const URL = 'https://github.com/acme/shop/pull/7';

const actor = (who: Who): Actor | null =>
  who && { type: who.__typename, id: who.id, login: who.login };

/** Most stories share their files and their settings, so each is worked out once. */
function memoize<Args extends unknown[], T>(work: (...args: Args) => T) {
  const answers = new Map<string, T>();
  return (...args: Args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, work(...args));
    return answers.get(key);
  };
}

const loadSettingsOnce = memoize(loadSettings);
const buildPatchOnce = memoize(buildPatch);

/** A file of numbered lines, with `changes` in place of some of them. */
export const numbered = (changes: Record<number, string> = {}, length = 60): string =>
  Array.from({ length }, (_, index) => `${changes[index + 1] ?? `line ${index + 1}`}\n`).join('');

/** One file's patch as GitHub gives it: hunks, without a header. */
export const patchBetween = (before: string, after: string): string =>
  structuredPatch('', '', before, after, '', '', { context: 3 })
    .hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldLines ? oldStart : oldStart - 1},${oldLines} +${newLines ? newStart : newStart - 1},${newLines} @@`,
      ...lines,
    ])
    .join('\n');

/** `renames` gives the old name by the new. GitHub shows a rename only of a file that the base has. */
const listChanges = memoize((base: Files, tree: Files, renames: Record<string, string>) => {
  const renamed = Object.entries(renames).filter(([to, from]) => base[from] && tree[to]);
  const oldNames = Object.fromEntries(renamed);
  return Object.keys({ ...base, ...tree })
    .filter((path) => (base[path] ?? null) !== (tree[path] ?? null))
    .filter((path) => !renamed.some(([, from]) => from === path))
    .map((filename) => ({
      filename,
      previous_filename: oldNames[filename],
      status: oldNames[filename] ? 'renamed' : 'modified',
      patch: patchBetween(base[oldNames[filename] ?? filename] ?? '', tree[filename] ?? ''),
    }));
});

export class PullRequest {
  /** The snapshot so far, for what no method covers. */
  readonly state: Snapshot;
  #now = START;
  #serial = 100;
  #base: Files;
  #tree: Files;
  #author: Who;
  #renames: Record<string, string> = {};
  /** What `returnTo` needs of each head that was left. */
  readonly #leftHeads = new Map();
  readonly #changes = new Map<string, ReturnType<typeof listChanges>>();

  constructor({
    author = AUTHOR as Who,
    isDraft = false,
    base = { 'src/cart.ts': numbered() } as Files,
    files = { 'src/cart.ts': numbered({ 1: 'const total = sum(prices);' }) } as Files,
    commit = {},
  } = {}) {
    [this.#base, this.#tree, this.#author] = [base, base, author];
    this.state = {
      version: SNAPSHOT_VERSION,
      takenAt: this.now,
      repository: 'acme/shop',
      isEnterpriseServer: false,
      self: [actor(ACTIONS)],
      inputs: {},
      settingsFile: null,
      pull: {
        number: 7,
        url: URL,
        title: 'Add up the cart',
        state: 'OPEN',
        isDraft,
        isFork: false,
        author: actor(author),
        createdAt: this.now,
        mergedAt: null,
        head: '',
        base: digest(['base'], 40),
        baseBranch: 'main',
        commitCount: 0,
        headSeenAt: null,
      },
      commits: [],
      files: [],
      reviews: [],
      comments: [],
      threads: [],
      reactions: [],
      events: [],
      checkRuns: [],
      statuses: [],
      permissions: { author: 'write', maintainer: 'write', admin: 'admin', outsider: 'none' },
      patches: {},
      earlierCheckRuns: {},
      opinion: null,
    };
    this.push(files, commit);
  }

  /** With `base`, these make it a Range for the bodies in bodies.ts. */
  get head() {
    return this.state.pull.head;
  }
  get base() {
    return this.state.pull.base;
  }
  get now() {
    return new Date(this.#now).toISOString().replace('.000', '');
  }

  /** Besides this, every step takes a second. */
  wait(seconds: number) {
    this.#now += seconds * 1000;
    return this;
  }

  /** Puts the next step in the same second as the last. */
  inTheSameSecond() {
    return this.wait(-1);
  }

  #tick() {
    return this.wait(1).now;
  }

  #leaveHead() {
    const { commits, files, statuses, checkRuns, pull } = this.state;
    this.state.earlierCheckRuns[this.head] = checkRuns;
    if (this.#leftHeads.has(this.head)) return;
    this.#leftHeads.set(this.head, {
      state: { commits: [...commits], files, statuses, checkRuns },
      pull: { head: pull.head, headSeenAt: pull.headSeenAt, commitCount: commits.length },
      tree: this.#tree,
    });
  }

  /** With no files, an empty commit. Returns the new head. */
  push(files: Files = {}, { by = this.#author, signedBy = null as Who | 'github' } = {}) {
    const { state } = this;
    const [sha, at] = [digest(['commit', this.#serial++], 40), this.#tick()];
    if (this.head) this.#leaveHead();
    this.#tree = { ...this.#tree, ...files };
    this.#changes.set(sha, listChanges(this.#base, this.#tree, this.#renames));
    const byGitHub = signedBy === 'github';
    state.commits.push({
      sha,
      committedAt: at,
      author: actor(by),
      committer: actor(by),
      signature: signedBy && { byGitHub, signer: byGitHub ? null : actor(signedBy) },
    });
    Object.assign(state.pull, { head: sha, headSeenAt: at, commitCount: state.commits.length });
    state.files = this.#changes.get(sha).map(({ filename, previous_filename }) => ({
      path: filename,
      isRenamed: previous_filename !== undefined,
      previousPath: previous_filename ?? null,
    }));
    state.checkRuns = [];
    state.statuses = [];
    return sha;
  }

  /** Replaces every commit with one. `onto` is what changed in the base meanwhile. */
  forcePush(files: Files = {}, { onto = {} as Files } = {}) {
    const before = this.head;
    this.#leaveHead();
    this.state.commits = [];
    this.#base = { ...this.#base, ...onto };
    this.push({ ...onto, ...files });
    this.inTheSameSecond().event('force-push', { before });
    return this.head;
  }

  /** Force-pushes a commit that was the head before. */
  returnTo(sha: string) {
    const before = this.head;
    this.#leaveHead();
    const { state, pull, tree } = this.#leftHeads.get(sha);
    Object.assign(this.state, state, { commits: [...state.commits] });
    Object.assign(this.state.pull, pull);
    this.#tree = tree;
    return this.event('force-push', { before });
  }

  /** Pushes the file under a new name, with `text` if that is given. */
  rename(from: string, to: string, text = this.#tree[from]) {
    this.#renames = { ...this.#renames, [to]: this.#renames[from] ?? from };
    return this.push({ [from]: null, [to]: text });
  }

  event(type: string, { by = this.#author, subject = null as Who, before = null } = {}) {
    const at = this.#tick();
    this.state.events.push({ type, at, actor: actor(by), subject: actor(subject), before });
    if (type === 'ready') this.state.pull.isDraft = false;
    return this;
  }

  #post(by: Who, body: string, anchor: string): Post {
    const id = String(this.#serial++);
    const url = `${URL}#${anchor}${id}`;
    const at = this.#tick();
    if (by?.__typename === 'User') this.state.permissions[by.login.toLowerCase()] ??= 'none';
    return { id, nodeId: `N_${id}`, url, author: actor(by), body, at, lastEdit: null };
  }

  comment(by: Who, body: string) {
    const comment = this.#post(by, body, 'issuecomment-');
    this.state.comments.push(comment);
    return comment;
  }

  review(by: Who, body = '', { state = 'COMMENTED', commit = this.head } = {}) {
    const post = this.#post(by, body, 'pullrequestreview-');
    const review = { ...post, state, commit, authorCanPush: false };
    this.state.reviews.push(review);
    return review;
  }

  approve(by: Who = MAINTAINER) {
    return this.review(by, '', { state: 'APPROVED' });
  }

  /** It belongs to `review`, which is its author's latest unless given. */
  thread(by: Who, body: string, { path = 'src/cart.ts', line = 1, review = undefined } = {}) {
    const owner = review ?? this.state.reviews.findLast(({ author }) => author?.id === by?.id);
    const post = this.#post(by, body, 'discussion_r');
    const first = { ...post, commit: this.head, reviewId: owner?.id ?? null, isPending: false };
    const thread: Thread = {
      id: `T_${post.id}`,
      path,
      startLine: null,
      line,
      originalLines: line === null ? null : [line, line],
      isResolved: false,
      resolvedBy: null,
      comments: [first],
    };
    this.state.threads.push(thread);
    return thread;
  }

  reply(thread: Thread, by: Who, body = 'Fixed in the last commit.', { isPending = false } = {}) {
    const post = this.#post(by, body, 'discussion_r');
    const reply = { ...post, commit: thread.comments[0].commit, reviewId: null, isPending };
    thread.comments.push(reply);
    return reply;
  }

  resolve(thread: Thread, by: Who = MAINTAINER) {
    return Object.assign(thread, { isResolved: true, resolvedBy: actor(by) });
  }

  deleteThread(thread: Thread) {
    this.state.threads = this.state.threads.filter((other) => other !== thread);
    return this;
  }

  /** Replies and resolves. */
  answer(thread: Thread, by: Who = MAINTAINER) {
    this.reply(thread, by);
    return this.resolve(thread, by);
  }

  /** By the post's author unless `by` is given. */
  edit<T extends Post>(post: T, body: string, by?: Who) {
    const [editor, at] = [by === undefined ? post.author : actor(by), this.#tick()];
    const earlier = post.history ?? [{ editor: post.author, at: post.at, body: post.body }];
    const history = [{ editor, at, body }, ...earlier];
    return Object.assign(post, { body, lastEdit: { editor, at }, history });
  }

  react(by: Who, content: 'THUMBS_UP' | 'EYES') {
    this.state.reactions.push({ content, user: actor(by), at: this.#tick() });
    return this;
  }

  /** A check run on the head, by the app behind `by`. */
  check(by: Account, name: string, { isCompleted = true, ...fields } = {}) {
    const [id, at] = [this.#serial++, this.#tick()];
    const run = {
      id,
      url: `https://github.com/acme/shop/runs/${id}`,
      app: by.app ?? null,
      name,
      isCompleted,
      conclusion: isCompleted ? 'success' : null,
      title: '',
      summary: '',
      text: '',
      externalId: '',
      startedAt: at,
      completedAt: isCompleted ? at : null,
      ...fields,
    };
    this.state.checkRuns.push(run);
    return run;
  }

  /** Replaces the head's status of that context. */
  status(by: Who, context: string, state: string, description = '') {
    const others = this.state.statuses.filter((status) => status.context !== context);
    const at = this.#tick();
    this.state.statuses = [...others, { context, state, description, creator: actor(by), at }];
    return this;
  }

  /** Interlock's own result on the head, from which deadlines run. */
  publishResult(verdict = 'PENDING', lapsed: string[] = [], pulls = [7]) {
    const stamp = { verdict, report: '', annotations: '', lapsed, pulls, digest: '' };
    const externalId = writeStamp(stamp);
    return this.check(ACTIONS, 'Interlock', { isCompleted: verdict !== 'PENDING', externalId });
  }

  /** A copy as of now, with every fact that a judgement can ask for. */
  snapshot(): Snapshot {
    const paths = Object.keys({ ...this.#base, ...this.#tree });
    const patches = [...this.#changes].map(([sha, changes]) => [
      sha,
      buildPatchOnce(changes, paths),
    ]);
    return JSON.parse(
      JSON.stringify({
        ...this.state,
        takenAt: this.now,
        patches: { ...Object.fromEntries(patches), ...this.state.patches },
      }),
    );
  }

  judge(inputs = {}, timing = undefined) {
    return judgeSnapshot(this.snapshot(), inputs, timing);
  }

  /** The RESULT line without its `RESULT=`, such as `SUGGESTIONS count=2`. */
  result(inputs = {}) {
    return this.judge(inputs).result;
  }
}

export const pullRequest = (...options: ConstructorParameters<typeof PullRequest>) =>
  new PullRequest(...options);

/** Judges under `inputs`, over the snapshot's own. The reviewer is CodeRabbit unless something names one. */
export function judgeSnapshot(snapshot: Snapshot, inputs = {}, timing = undefined) {
  const file = snapshot.settingsFile?.text ?? snapshot.settingsFile ?? '';
  const usual = /^reviewers:/m.test(file) ? {} : { reviewers: 'coderabbit' };
  const given = { ...usual, ...snapshot.inputs, ...inputs };
  const settings = loadSettingsOnce(given, snapshot.settingsFile);
  const judgement = judge(snapshot, settings, timing);
  const result = formatResultLine(judgement).replace('RESULT=', '');
  return { ...judgement, settings, result, rejected: listRejectedCommands(judgement) };
}
