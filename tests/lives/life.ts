// One pull request on the loopback server, with the model beside it. Each act is done to both.
import { section } from '../gate/support/sections.js';
import { coderabbit } from '../support/bodies.js';
import { events, type WorkflowEvent } from '../support/events.js';
import {
  ADMIN,
  AUTHOR,
  bot,
  CODERABBIT,
  MAINTAINER,
  OUTSIDER,
  type Thread,
} from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';
import { summarise } from '../support/scenes.js';
import type { World } from '../support/world.js';
import {
  type Commit,
  type Finding,
  Model,
  type Person,
  type Policy,
  type Severity,
} from './model.js';

export const LINE_COUNT = 40;

const ACCOUNTS = { outsider: OUTSIDER, author: AUTHOR, maintainer: MAINTAINER, admin: ADMIN };
const LEVELS = { medium: 'Minor', high: 'Major', critical: 'Critical' };
const BADGES = { nit: '', medium: '🟡 Minor', high: '🟠 Major', critical: '🔴 Critical' };
const NOTES = 'docs/notes.md';
const SKIPPED = 'docs/rates.md';

export interface Remark {
  kind: Finding['kind'];
  severity: Severity;
  line: number;
}

/** With `inRule`, what the author may clear is narrowed by a rule for the paths that it changes. */
function writeSettings(policy: Policy, inRule: boolean): string {
  const narrowed = { 'author-may-clear': policy.authorMayClear };
  return JSON.stringify({
    fallback: 'maintainer',
    'exempt-paths': ['docs/**'],
    'block-on': policy.blockOn,
    'carry-over': policy.carryOver,
    'approval-decides': policy.approvalDecides,
    'premerge-warnings': policy.listsWarnings ? 'list' : 'hold',
    'skipped-files': policy.listsSkippedFiles ? 'list' : 'hold',
    ...(policy.maxRounds !== Infinity && { 'max-rounds': policy.maxRounds }),
    ...(policy.teamDecides && { deciders: '@acme/owners' }),
    ...(policy.adminsOverride && { overriders: 'admins' }),
    ...(inRule ? { rules: [{ paths: ['src/**'], ...narrowed }] } : narrowed),
  });
}

export class Life {
  readonly world: World;
  readonly model: Model;
  readonly pull: World['pull'];
  /** Of the latest run that judged the pull request. */
  report;
  /** Of every run so far. */
  readonly verdicts: string[] = [];
  readonly #threads = new Map<Finding, Thread>();
  readonly #reviewUrls = new Map<Finding, string>();
  readonly #heads: Commit[];
  /** What the reviewer is reading, and the last commit that it takes itself to have seen. */
  #reading: { commit: Commit; after: Commit | undefined; base: string } | undefined;
  #lastSeen: Commit | undefined;
  #count = 0;

  constructor(world: World, policy: Policy, inRule: boolean) {
    const { repo, github } = world;
    world.pull.close();
    repo.grant(AUTHOR, policy.authorCanWrite ? 'write' : 'read');
    repo.teams.set('owners', [MAINTAINER]);
    github.tokens.set('org-token', { viewer: bot('policy') });
    repo.push({ '.github/interlock.yml': writeSettings(policy, inRule) });
    repo.catchUp();

    const lines = Array.from({ length: LINE_COUNT }, (_, index) => `const item${index} = 0;`);
    const path = 'src/cart.ts';
    const files = { [path]: `${lines.join('\n')}\n`, [SKIPPED]: 'Rates.\n' };
    this.world = world;
    this.pull = repo.openPull({ files, isFork: !policy.authorCanWrite });
    this.#heads = [{ sha: this.pull.head, path, lines }];
    this.model = new Model(policy, this.#heads[0], this.now);
  }

  get now() {
    return this.world.clock.now();
  }

  get isReviewing() {
    return this.#reading !== undefined;
  }

  async run(event: WorkflowEvent) {
    const inputs = { timeout: 0, settle: 0, 'org-token': 'org-token' };
    const { report } = await runInProcess(this.world.github, { event, inputs });
    if (report?.head === this.pull.head) this.report = report;
    this.verdicts.push(report?.verdict);
    return report;
  }

  changeLine(line: number) {
    const { path, lines } = this.model.head;
    const changed = lines.with(line - 1, `const changed = ${++this.#count};`);
    const sha = this.pull.push({ [path]: `${changed.join('\n')}\n` });
    return this.#moveHead({ sha, path, lines: changed });
  }

  pushNothing() {
    return this.#moveHead({ ...this.model.head, sha: this.pull.push() });
  }

  pushExemptFile() {
    const sha = this.pull.push({ [NOTES]: `Note ${++this.#count}.\n` });
    return this.#moveHead({ ...this.model.head, sha });
  }

  rename() {
    const { path: from, lines } = this.model.head;
    const path = `src/cart-${++this.#count}.ts`;
    const sha = this.pull.push({ [from]: null, [path]: `${lines.join('\n')}\n` });
    return this.#moveHead({ sha, path, lines });
  }

  rebase() {
    this.world.repo.push({ 'README.md': `# Shop ${++this.#count}\n` }, this.pull.baseBranch);
    this.#lastSeen = undefined;
    return this.#moveHead({ ...this.model.head, sha: this.pull.forcePush() });
  }

  forcePushBack(pick: number) {
    const { pull } = this;
    const earlier = this.#heads[pick % this.#heads.length];
    if (earlier === this.model.head) return undefined;
    const before = pull.headCommit;
    pull.headCommit = this.world.repo.commitAt(earlier.sha);
    pull.record('HeadRefForcePushedEvent', AUTHOR, { before, after: pull.headCommit });
    this.#lastSeen = undefined;
    return this.#moveHead(earlier);
  }

  changeBase() {
    this.pull.changeBase(`release-${++this.#count}`);
    this.world.repo.queue = [];
    this.model.changeBase(this.now);
    return events.pullRequest(this.pull, 'edited');
  }

  startReview({ isFull = false } = {}) {
    const { head } = this.model;
    const after = isFull || this.#lastSeen === head ? undefined : this.#lastSeen;
    this.#reading = { commit: head, after, base: after?.sha ?? this.pull.base };
    this.model.startReview(this.now);
    const range = { base: this.#reading.base, head: head.sha };
    return events.comment(summarise(this.pull, coderabbit.inProgress(range)), 'edited');
  }

  /** As the vendor does, it then takes the commit for seen, and its next review starts after it. */
  refuseReview() {
    this.#reading = undefined;
    this.#lastSeen = this.model.head;
    this.model.refuse();
    return events.comment(summarise(this.pull, coderabbit.rateLimited(this.pull)), 'edited');
  }

  /** Of the commit that it began with, which may no longer be the head. */
  finishReview(remarks: Remark[]) {
    if (!this.#reading) return undefined;
    const { commit, after, base } = this.#reading;
    this.#reading = undefined;
    const isInHistory = this.pull.commits.some(({ sha }) => sha === commit.sha);
    this.#lastSeen = isInHistory ? commit : undefined;
    this.model.finishReview(after);

    const findings = remarks.map((remark) => this.#raise(remark, commit));
    const listOf = (kind) => findings.filter((finding) => finding.kind === kind);
    const range = { base, head: commit.sha };
    const isSkipping = listOf('skipped-file').length > 0;
    const read = after || isSkipping ? [commit.path] : [commit.path, SKIPPED];
    const body = [
      coderabbit.review(range, { actionable: listOf('thread').length }),
      ...listOf('body').map(({ title, line, severity }) =>
        section.finding({
          title,
          path: commit.path,
          lines: `${line}-${line}`,
          level: BADGES[severity!],
          ...(severity !== 'nit' && { bucket: '⚠️ Outside diff range comments' }),
        }),
      ),
      section.reviewInfo(
        section.filesRead(...read),
        isSkipping ? section.filesSkipped(SKIPPED) : '',
      ),
    ];
    const review = this.pull.review(CODERABBIT, body.join('\n\n'), { commit: commit.sha });
    for (const finding of listOf('thread')) {
      const text = coderabbit.inline({ title: finding.title, severity: LEVELS[finding.severity!] });
      this.#threads.set(finding, review.thread(text, { path: commit.path, line: finding.line }));
      this.#reviewUrls.set(finding, review.url);
    }
    const warnings = listOf('warning').map(({ title }): [string, string] => [title, '⚠️ Warning']);
    const summary = findings.length > 0 ? coderabbit.walkthrough() : coderabbit.clean(range);
    const checks = warnings.length > 0 ? section.failedChecks(...warnings) : '';
    summarise(this.pull, `${summary}\n\n${checks}`);
    return events.review(review);
  }

  requestReview(by: Person, command = '@coderabbitai review') {
    this.model.requestReview(by, this.now);
    return this.comment(by, command);
  }

  /** The reviewer approves on anyone's order, and the model rightly hears nothing of it. */
  orderApproval(by: Person) {
    this.comment(by, '@coderabbitai approve');
    return events.review(this.pull.approve(CODERABBIT));
  }

  listThreads(): Finding[] {
    return [...this.#threads.keys()].filter(({ isDeleted }) => !isDeleted);
  }

  reply(finding: Finding, by: Person) {
    this.model.reply(finding, by);
    return events.reviewComment(this.#threads.get(finding)!.reply(ACCOUNTS[by], 'It is handled.'));
  }

  /** Like deleting, this fires no event that starts a run. */
  resolve(finding: Finding, by: Person | 'reviewer') {
    if (finding.resolvedBy !== undefined) return;
    finding.resolvedBy = by;
    this.#threads.get(finding)!.resolve(by === 'reviewer' ? CODERABBIT : ACCOUNTS[by]);
  }

  unresolve(finding: Finding) {
    finding.resolvedBy = undefined;
    this.#threads.get(finding)!.unresolve();
  }

  deleteThread(finding: Finding) {
    finding.isDeleted = true;
    for (const comment of this.#threads.get(finding)!.comments) comment.delete();
  }

  approve(by: Person) {
    this.model.approve(by);
    return events.review(this.pull.approve(ACCOUNTS[by]));
  }

  standIn(by: Person) {
    this.model.standIn(by);
    return this.comment(by, `/interlock reviewed ${this.pull.head} I read it.`);
  }

  override(by: Person) {
    this.model.override(by);
    return this.comment(by, `/interlock override ${this.pull.head} Checkout is down.`);
  }

  /** `listed` are entries of a report, which is all that a person has to go by. */
  decide(verb: 'dismiss' | 'fixed', listed, by: Person) {
    for (const entry of listed) {
      if (entry.kind === 'unread-commit') this.model.acceptUnreadCommits(by);
      for (const finding of this.#findMeant(entry)) {
        if (verb === 'dismiss') this.model.dismiss(finding, by);
        else this.model.callFixed(finding, by);
      }
    }
    return this.comment(by, `/interlock ${verb} ${listed.map(({ id }) => id)} It is fine.`);
  }

  comment(by: Person, body: string) {
    return events.comment(this.pull.comment(ACCOUNTS[by], body));
  }

  /** GitHub admits a pull request only while its check passes. */
  enqueue() {
    const { repo } = this.world;
    const isAdmitted = repo.checks.required(this.pull.head).state === 'pass';
    return isAdmitted && repo.queue.length === 0
      ? events.mergeGroup(this.pull.enqueue())
      : undefined;
  }

  #findMeant({ kind, title, url }): Finding[] {
    return this.model.findings.filter((finding) => {
      if (kind === 'unread-file') return finding.kind === 'skipped-file';
      if (kind !== 'miscount') return title.includes(finding.title);
      return finding.isDeleted && url === this.#reviewUrls.get(finding);
    });
  }

  #raise({ kind, severity, line }: Remark, raisedOn: Commit): Finding {
    const title = `Look at the ${kind} number ${++this.#count} again`;
    const inThread = severity === 'nit' ? 'medium' : severity;
    const severities = { thread: inThread, body: severity, warning: null, 'skipped-file': null };
    return this.model.raise({ kind, title, severity: severities[kind], line, raisedOn });
  }

  #moveHead(commit: Commit) {
    if (!this.#heads.includes(commit)) this.#heads.push(commit);
    // A push takes a pull request out of the queue.
    this.world.repo.queue = [];
    this.model.moveHead(commit, this.now);
    return events.pullRequest(this.pull);
  }
}
