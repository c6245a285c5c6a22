// Random settings, and random acts by an outsider, the author, a maintainer and the reviewer.
import fc from 'fast-check';
import type { WorkflowEvent } from '../support/events.js';
import { type Life, LINE_COUNT, type Remark } from './life.js';
import type { Finding, Person, Policy } from './model.js';

const MINUTE = 60_000;

export const STRICT: Policy = {
  authorCanWrite: true,
  teamDecides: false,
  blockOn: 'nit',
  carryOver: false,
  approvalDecides: false,
  listsWarnings: false,
  listsSkippedFiles: false,
  maxRounds: Infinity,
  authorMayClear: 'all',
  adminsOverride: false,
};

export const policies = fc.record<Policy>({
  authorCanWrite: fc.boolean(),
  teamDecides: fc.constantFrom(false, false, true),
  blockOn: fc.constantFrom('nit', 'low', 'high'),
  carryOver: fc.boolean(),
  approvalDecides: fc.boolean(),
  listsWarnings: fc.boolean(),
  listsSkippedFiles: fc.boolean(),
  maxRounds: fc.constantFrom(Infinity, Infinity, 1),
  authorMayClear: fc.constantFrom('all', 'all', 'none', 'medium'),
  adminsOverride: fc.boolean(),
});

export interface Step {
  act: keyof typeof ACTS;
  by: Person;
  /** Chooses a line, a thread or a commit. */
  pick: number;
  remarks: Remark[];
  /** What becomes of its event. */
  delivery: 'at once' | 'late' | 'lost';
}

type Act = (life: Life, step: Step) => WorkflowEvent | void | Promise<WorkflowEvent | void>;

const choose = <T>(items: T[], pick: number): T | undefined => items[pick % items.length];

const onThread =
  (act: (life: Life, finding: Finding, by: Person) => WorkflowEvent | void): Act =>
  (life, { pick, by }) => {
    const finding = choose(life.listThreads(), pick);
    return finding && act(life, finding, by);
  };

const onAllThatHolds =
  (verb: 'dismiss' | 'fixed'): Act =>
  (life, { by }) => {
    const open = life.report?.findings.filter(({ state }) => state === 'open') ?? [];
    return open.length > 0 ? life.decide(verb, open, by) : undefined;
  };

export const ACTS = {
  'change a line': (life, { pick }) => life.changeLine((pick % LINE_COUNT) + 1),
  'change a line near a finding'(life, { pick }) {
    const near = (life.model.findings.at(-1)?.line ?? 1) + choose([0, 2, 3, 9, 11], pick)!;
    return life.changeLine(Math.min(near, LINE_COUNT));
  },
  'push an empty commit': (life) => life.pushNothing(),
  'push an exempt file': (life) => life.pushExemptFile(),
  rename: (life) => life.rename(),
  rebase: (life) => life.rebase(),
  'force-push back': (life, { pick }) => life.forcePushBack(pick),
  'change the base': (life) => life.changeBase(),
  'request a review': (life, { by }) => life.requestReview(by),
  'order an approval': (life, { by }) => life.orderApproval(by),
  'start a review': (life) => life.startReview(),
  'finish the review': (life, { remarks }) => life.finishReview(remarks),
  async review(life, { remarks }) {
    life.startReview();
    await life.world.clock.sleep(MINUTE);
    return life.finishReview(remarks);
  },
  refuse: (life) => life.refuseReview(),
  reply: onThread((life, finding, by) => life.reply(finding, by)),
  resolve: onThread((life, finding, by) =>
    life.resolve(finding, by === 'outsider' ? 'reviewer' : by),
  ),
  'reply and resolve': onThread((life, finding, by) => {
    life.resolve(finding, by === 'outsider' ? 'reviewer' : by);
    return life.reply(finding, by);
  }),
  unresolve: onThread((life, finding) => life.unresolve(finding)),
  'delete a thread': onThread((life, finding) => life.deleteThread(finding)),
  dismiss: onAllThatHolds('dismiss'),
  'call it fixed': onAllThatHolds('fixed'),
  approve: (life, { by }) => (by === 'author' ? undefined : life.approve(by)),
  'stand in': (life, { by }) => life.standIn(by),
  override: (life, { by }) => life.override(by),
  enqueue: (life) => life.enqueue(),
  wait: (life) => life.world.clock.sleep(20 * MINUTE),
} satisfies Record<string, Act>;

// Without many reviews, few lives would come near a pass.
const names = [...Object.keys(ACTS), ...Array(7).fill('review')] as Step['act'][];

const remarks = fc.record<Remark>({
  kind: fc.constantFrom('thread', 'thread', 'body', 'body', 'warning', 'skipped-file'),
  severity: fc.constantFrom('nit', 'medium', 'high', 'critical'),
  line: fc.integer({ min: 1, max: LINE_COUNT }),
});

export const steps = fc.record<Step>({
  act: fc.constantFrom(...names),
  by: fc.constantFrom('author', 'maintainer', 'outsider', 'admin'),
  pick: fc.nat(99),
  remarks: fc.oneof(fc.constant([]), fc.array(remarks, { minLength: 1, maxLength: 2 })),
  delivery: fc.constantFrom('at once', 'at once', 'at once', 'late', 'lost'),
});
