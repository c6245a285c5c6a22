// Puts a reviewer's posts on a pull request, and judges it with the real gate.
import { loadSettings } from '../../../src/core/config/settings.js';
import { judge } from '../../../src/core/gate/judge.js';
import { formatResultLine } from '../../../src/core/report/result.js';
import { bot, PullRequest } from '../../support/snapshots.js';
import { describeStatement } from './describe.js';
import { EARLIER, findFixture, HEAD, readFixtureFile } from './fixtures.js';

/** A pull request of two commits, with one reviewer configured. */
class ReviewedPullRequest extends PullRequest {
  readonly reviewer;
  readonly reviewerAccount;
  /** The commit before the head. */
  readonly earlier;
  /** The commit that HEAD stands for, also after a push. */
  readonly #firstHead;
  readonly #settings;

  constructor(vendor, settingsFile) {
    super();
    this.earlier = this.head;
    this.#firstHead = this.push({ 'src/tax.ts': 'export const rate = 0.2;\n' });
    this.state.settingsFile = settingsFile;
    this.#settings = loadSettings({ reviewers: vendor }, settingsFile);

    this.reviewer = this.#settings.readers.find(({ name }) => name === vendor);
    const { account, check } = this.reviewer;
    this.reviewerAccount = bot(account?.login ?? vendor, account?.id ?? undefined);
    this.reviewerAccount.app = { id: check?.appId ?? 1, slug: check?.appSlug ?? vendor };
  }

  /** The content of a check or a status is an object, or JSON. */
  post(surface, content, by = this.reviewerAccount) {
    const text = this.fillInShas(typeof content === 'string' ? content : JSON.stringify(content));
    switch (surface) {
      case 'review':
        return this.review(by, text);
      case 'approval':
        return this.review(by, text, { state: 'APPROVED' });
      case 'comment':
        return this.comment(by, text);
      case 'thread':
        return this.thread(by, text);
      case 'check':
        return this.check(by, this.reviewer.check.name, JSON.parse(text));
      case 'status': {
        const { state, description } = JSON.parse(text);
        this.status(by, this.reviewer.statusContext, state, description);
        return { id: this.reviewer.statusContext };
      }
      default:
        throw new Error(`Nothing can be posted as a "${surface}".`);
    }
  }

  postFixture(file, by = this.reviewerAccount) {
    const { surface, text } = findFixture(this.reviewer.name, file);
    return this.post(surface, text, by);
  }

  judge() {
    return judge(this.snapshot(), this.#settings);
  }

  /** The RESULT line without its `RESULT=`, such as `SUGGESTIONS count=2`. */
  result() {
    return formatResultLine(this.judge()).replace('RESULT=', '');
  }

  /** What the reader says of `post`, in the form of expected.yml. */
  describeStatements(post) {
    const [reading] = this.judge().readings;
    const statements = reading.statements.filter(({ source }) => source.id === String(post.id));
    const commitNames = { [this.#firstHead]: 'head', [this.earlier]: 'earlier' };
    const described = statements.map((statement) => describeStatement(statement, commitNames));
    return JSON.parse(this.#restorePlaceholders(JSON.stringify(described)));
  }

  /** Puts this pull request's commits in place of HEAD and EARLIER, at whatever length they have. */
  fillInShas(text) {
    return text.replace(/\b(?:aaaaa|11111|bbbbb)[0-9a-f]*/g, (placeholder) => {
      const sha = placeholder.startsWith('bbbbb') ? this.earlier : this.#firstHead;
      return sha.slice(0, placeholder.length);
    });
  }

  #restorePlaceholders(text) {
    return text.replace(/\b[0-9a-f]{5,}\b/g, (sha) => {
      if (this.#firstHead.startsWith(sha)) {
        return HEAD.slice(0, sha.length);
      }
      return this.earlier.startsWith(sha) ? EARLIER.slice(0, sha.length) : sha;
    });
  }
}

export function openPullRequest(vendor, settingsFile = readFixtureFile(vendor, 'interlock.yml')) {
  return new ReviewedPullRequest(vendor, settingsFile);
}

/** Posts a fixture on a new pull request, after those that stand beside it. */
export function replayFixture(fixture, { content = fixture.text, by = undefined } = {}) {
  const pr = openPullRequest(fixture.vendor);
  for (const file of fixture.beside) {
    pr.postFixture(file, by);
  }
  return { pr, post: pr.post(fixture.surface, content, by) };
}

/** The result with a fixture on the pull request, or with other content or another author in its place. */
export function judgeFixture(fixture, changes = {}) {
  return replayFixture(fixture, changes).pr.result();
}

/** The result with one post alone at the head. */
export function judgePost(vendor, surface, content) {
  const pr = openPullRequest(vendor);
  pr.post(surface, content);
  return pr.result();
}

/** The result with one post beside the vendor's clean check run. */
export function judgeBesideCleanCheck(vendor, surface, content) {
  const pr = openPullRequest(vendor);
  pr.postFixture('check-clean.json');
  pr.post(surface, content);
  return pr.result();
}

/** What the reader says of one post alone at the head, in the form of expected.yml. */
export function describePost(vendor, surface, content) {
  const pr = openPullRequest(vendor);
  return pr.describeStatements(pr.post(surface, content));
}

/** The notes, other than harmless ones, of one post alone at the head. */
export function describeNotes(vendor, surface, content) {
  return describePost(vendor, surface, content).flatMap(({ notes = [] }) => notes);
}
