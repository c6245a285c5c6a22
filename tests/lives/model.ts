// Who has really reviewed and decided what. It imports nothing of the gate's, and sees no text.
// It is told of each act as it happens, where the gate must work everything out afterwards.

export type Person = 'outsider' | 'author' | 'maintainer' | 'admin';
export type Severity = 'nit' | 'medium' | 'high' | 'critical';

const RANKS = { nit: 0, low: 1, medium: 2, high: 3, critical: 4 };
const TIMEOUT_MS = 900_000;

/** The settings, each one spelt out, and whether the author can write. */
export interface Policy {
  authorCanWrite: boolean;
  /** Only the maintainer is in the team that decides. */
  teamDecides: boolean;
  blockOn: keyof typeof RANKS;
  carryOver: boolean;
  approvalDecides: boolean;
  listsWarnings: boolean;
  listsSkippedFiles: boolean;
  maxRounds: number;
  authorMayClear: 'all' | 'none' | 'medium';
  adminsOverride: boolean;
}

export interface Commit {
  sha: string;
  path: string;
  /** Of the one file of code. Other files are exempt. */
  lines: string[];
}

export interface Finding {
  kind: 'thread' | 'body' | 'warning' | 'skipped-file';
  title: string;
  severity: Severity | null;
  line: number;
  raisedOn: Commit;
  round: number;
  isDismissed?: boolean;
  isCalledFixed?: boolean;
  isDeleted?: boolean;
  /** A later review no longer has the warning, or has read the file. */
  isGone?: boolean;
  replies: Person[];
  resolvedBy?: Person | 'reviewer' | undefined;
  /** The commits that a colleague approved since the last reply. */
  approvedOn: Commit[];
}

/** Something that was said of one commit, against one base. */
interface Word {
  commit: Commit;
  base: number;
}

const isSameCode = (a: Commit, b: Commit) => a.lines.join() === b.lines.join();

export class Model {
  head: Commit;
  readonly findings: Finding[] = [];
  readonly #policy: Policy;
  /** How often the base has changed. */
  #base = 0;
  #running: Word | undefined;
  #waitingSince: number;
  readonly #reviews: (Word & { isWhole: boolean })[] = [];
  #refusals: Word[] = [];
  readonly #standIns: (Word & { hasCounted: boolean })[] = [];
  #override: Word | undefined;
  readonly #rounds: string[] = [];

  constructor(policy: Policy, head: Commit, now: number) {
    this.#policy = policy;
    this.head = head;
    this.#waitingSince = now;
  }

  moveHead(commit: Commit, now: number) {
    this.head = commit;
    this.#override = undefined;
    this.#waitingSince = now;
  }

  changeBase(now: number) {
    this.#base += 1;
    this.#waitingSince = now;
  }

  startReview(now: number) {
    this.#running = this.#sayOfHead();
    this.#giveTimeAgain(now);
  }

  requestReview(by: Person, now: number) {
    if (by === 'author' || this.#isDecider(by)) this.#giveTimeAgain(now);
  }

  refuse() {
    this.#running = undefined;
    this.#refusals.push(this.#sayOfHead());
  }

  /** `after` is the commit up to which the reviewer read nothing, if it did not read the whole change. */
  finishReview(after: Commit | undefined) {
    const word = this.#running!;
    this.#running = undefined;
    const wasRead = ({ commit, base }: Word) => this.#isSame(commit, after!) && base === word.base;
    const isWhole =
      after === undefined ||
      this.#reviews.some((review) => review.isWhole && wasRead(review)) ||
      this.#standIns.some(wasRead);
    this.#reviews.push({ ...word, isWhole });
    for (const finding of this.findings) {
      if (finding.kind === 'warning') finding.isGone = true;
      if (finding.kind === 'skipped-file' && after === undefined) finding.isGone = true;
    }
  }

  raise(fields: Pick<Finding, 'kind' | 'title' | 'severity' | 'line' | 'raisedOn'>): Finding {
    const { sha } = fields.raisedOn;
    if (fields.severity && this.#blocks(fields.severity) && !this.#rounds.includes(sha)) {
      this.#rounds.push(sha);
    }
    const round = this.#rounds.includes(sha) ? this.#rounds.indexOf(sha) + 1 : 0;
    const finding = { ...fields, round, replies: [], approvedOn: [] };
    this.findings.push(finding);
    return finding;
  }

  reply(finding: Finding, by: Person) {
    finding.replies.push(by);
    finding.approvedOn = [];
  }

  approve(by: Person) {
    if (by === 'author' || !this.#isDecider(by)) return;
    this.standIn(by);
    for (const finding of this.findings) finding.approvedOn.push(this.head);
  }

  standIn(by: Person) {
    if (this.#mayClear(by, null)) this.#standIns.push({ ...this.#sayOfHead(), hasCounted: false });
  }

  override(by: Person) {
    if (by === 'admin' && this.#policy.adminsOverride) this.#override = this.#sayOfHead();
  }

  dismiss(finding: Finding, by: Person) {
    finding.isDismissed ||= this.#mayClear(by, finding.isDeleted ? null : finding.severity);
  }

  callFixed(finding: Finding, by: Person) {
    finding.isCalledFixed ||= this.#mayClear(by, finding.isDeleted ? null : finding.severity);
  }

  acceptUnreadCommits(by: Person) {
    if (!this.#mayClear(by, null)) return;
    for (const review of this.#reviews) review.isWhole = true;
  }

  /** Why no pass is earned now. Empty where one is. To be asked after every act. */
  listObjections(now: number): string[] {
    const hasFailed =
      this.#refusals.some((word) => this.#isOfHead(word)) || now - this.#waitingSince >= TIMEOUT_MS;
    const standIns = this.#standIns.filter((word) => this.#isOfHead(word));
    for (const standIn of standIns) standIn.hasCounted ||= hasFailed;
    if (this.#override?.base === this.#base) return [];

    const isAtWork = this.#running?.commit === this.head && this.#running.base === this.#base;
    const isReviewed =
      (!isAtWork && this.#reviews.some((review) => review.isWhole && this.#isOfHead(review))) ||
      standIns.some(({ hasCounted }) => hasCounted);
    const open = this.findings.filter((finding) => !this.#isExcused(finding));
    return [
      ...(isReviewed ? [] : ['nobody has reviewed the head']),
      ...open.map(({ title }) => title),
    ];
  }

  #isExcused(finding: Finding): boolean {
    const { kind, severity, raisedOn, round } = finding;
    const policy = this.#policy;
    if (finding.isDismissed || finding.isGone) return true;
    if (finding.isCalledFixed && this.#differsFrom(finding)) return true;
    if (kind === 'warning') return policy.listsWarnings || raisedOn !== this.head;
    if (kind === 'skipped-file') return policy.listsSkippedFiles;
    if (!this.#blocks(severity!)) return true;
    if (round > policy.maxRounds && RANKS[severity!] < RANKS.high) return true;
    return kind === 'thread' ? this.#isAnswered(finding) : this.#hasLapsed(finding);
  }

  /** A deleted thread has no file any more, so any change to the patch is a change to it. */
  #differsFrom({ raisedOn, kind, isDeleted }: Finding): boolean {
    const hasFile = (kind === 'thread' || kind === 'body') && !isDeleted;
    return hasFile ? !isSameCode(raisedOn, this.head) : raisedOn !== this.head;
  }

  #isAnswered({ resolvedBy, replies, severity, approvedOn }: Finding): boolean {
    if (resolvedBy === undefined || replies.length === 0) return false;
    const isApproved = approvedOn.some((commit) => this.#isSame(commit, this.head));
    if (this.#policy.approvalDecides && replies.at(-1) === 'author' && isApproved) return true;
    if (resolvedBy !== 'reviewer') return this.#mayClear(resolvedBy, severity);
    // The reviewer resolves on anyone's order, and the author is the likeliest to have given it.
    return this.#mayClear('author', severity) && replies.some((by) => this.#mayClear(by, severity));
  }

  #hasLapsed({ raisedOn, line, severity }: Finding): boolean {
    const reach = severity === 'nit' ? 10 : 2;
    const hasChanged = this.head.lines.some(
      (text, index) => Math.abs(index + 1 - line) <= reach && text !== raisedOn.lines[index],
    );
    return hasChanged && this.#reviews.some(({ commit }) => this.#isSame(commit, this.head));
  }

  #giveTimeAgain(now: number) {
    this.#waitingSince = now;
    this.#refusals = this.#refusals.filter(({ commit }) => commit !== this.head);
  }

  #sayOfHead(): Word {
    return { commit: this.head, base: this.#base };
  }

  #isOfHead({ commit, base }: Word): boolean {
    return base === this.#base && this.#isSame(commit, this.head);
  }

  #isSame(a: Commit, b: Commit): boolean {
    return a === b || (this.#policy.carryOver && a.path === b.path && isSameCode(a, b));
  }

  #blocks(severity: Severity): boolean {
    return RANKS[severity] >= RANKS[this.#policy.blockOn];
  }

  #isDecider(person: Person): boolean {
    if (this.#policy.teamDecides) return person === 'maintainer';
    return person === 'author' ? this.#policy.authorCanWrite : person !== 'outsider';
  }

  #mayClear(person: Person, severity: Severity | null): boolean {
    const limit = this.#policy.authorMayClear;
    if (!this.#isDecider(person)) return false;
    if (person !== 'author' || limit === 'all') return true;
    return limit !== 'none' && severity !== null && RANKS[severity] <= RANKS[limit];
  }
}
