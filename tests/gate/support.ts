// The steps that the gate's stories share.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { isOpen } from '../../src/core/gate/findings/finding.js';
import { coderabbit, codex, copilot } from '../support/bodies.js';
import {
  BUGBOT,
  CODERABBIT,
  CODEX,
  COPILOT,
  MAINTAINER,
  numbered,
  pullRequest,
  type PullRequest,
} from '../support/snapshots.js';

export * from '../support/bodies.js';
export * from '../support/snapshots.js';

export const BY_COPILOT = { reviewers: 'copilot' };
export const BY_CODEX = { reviewers: 'codex' };
export const BY_BUGBOT = { reviewers: 'bugbot' };

/** A test: the story `tell`, judged under `inputs`, gives this RESULT line. */
export const gives =
  (result: string, tell: (pr: PullRequest) => unknown, inputs = {}, pull = {}) =>
  async () => {
    const pr = pullRequest(pull);
    await tell(pr);
    expect(await pr.result(inputs)).toBe(result);
  };

export const openIn = async (pr: PullRequest, inputs = {}) =>
  (await pr.judge(inputs)).findings.filter(isOpen);

export const openIds = async (pr: PullRequest, inputs = {}) =>
  (await openIn(pr, inputs)).map(({ id }) => id);

export const dismissAll = async (pr: PullRequest, inputs = {}, by = MAINTAINER) =>
  pr.comment(by, `/interlock dismiss ${(await openIds(pr, inputs)).join(',')} We accept this.`);

/** Pushes the usual change to src/cart.ts, with these lines changed as well. */
export const change = (pr: PullRequest, lines: Record<number, string>) =>
  pr.push({ 'src/cart.ts': numbered({ 1: 'const total = sum(prices);', ...lines }) });

/** The snapshot as first read, before any fact that costs a request of its own. */
export const withoutFacts = (snapshot) => ({
  ...JSON.parse(JSON.stringify(snapshot, (key, value) => (key === 'history' ? undefined : value))),
  permissions: {},
  patches: {},
  earlierCheckRuns: {},
});

export const fold = (title: string, body: string) =>
  `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;

const files = (title: string, paths: string[]) =>
  fold(`${title} (${paths.length})`, paths.map((path) => `* \`${path}\``).join('\n'));

/** Parts of CodeRabbit's bodies. */
export const part = {
  finding: ({
    title = 'Close the handle',
    path = 'src/cart.ts',
    lines = '1-1',
    level = '',
    bucket = '🧹 Nitpick comments',
  } = {}) =>
    fold(
      `${bucket} (1)`,
      fold(
        `${path} (1)`,
        `\`${lines}\`: ${level && `_⚠️ Potential issue_ | _${level}_\n\n`}**${title}**\n\nIt stays open after an error.`,
      ),
    ),
  unknown: (text = 'The lock is released twice.') => fold('Worth a second thought', text),
  info: (...parts: string[]) => fold('ℹ️ Review info', parts.join('\n\n')),
  read: (...paths: string[]) => files('📒 Files selected for processing', paths),
  skipped: (...paths: string[]) =>
    files('🚧 Files skipped from review as they are similar to previous changes', paths),
  filtered: (...paths: string[]) => files('⛔ Files ignored due to path filters', paths),
  risk: (level: string) =>
    `<!-- final_review_risk_start -->\n\n**Merge Risk:** _${level}_\n\nTotals can be wrong.\n\n<!-- final_review_risk_end -->`,
  premerge: (...failed: [name: string, result: string][]) =>
    fold(
      `🚥 Pre-merge checks | ✅ 2 | ❌ ${failed.length}`,
      [
        '| Check name | Status | Explanation | Resolution |',
        '| --- | --- | --- | --- |',
        ...failed.map(([name, result]) => `| ${name} | ${result} | It falls short. | Mend it. |`),
      ].join('\n'),
    ),
  overview: (title: string) =>
    `<!-- overview_findings_start -->\n\n- ![Major](https://example.com/major.svg) **${title}**\n\n<!-- overview_findings_end -->`,
};

const summaryOf = (pr: PullRequest) =>
  pr.state.comments.find(({ body }) => body.includes('summarize by coderabbit.ai'));

function summarise(pr: PullRequest, ...parts: string[]) {
  const [summary, body] = [summaryOf(pr), parts.join('\n\n')];
  return summary ? pr.edit(summary, body) : pr.comment(CODERABBIT, body);
}

/** What CodeRabbit does at the head. It keeps one summary, and rewrites it. */
export const rabbit = {
  summarise,
  clean: (pr: PullRequest, ...parts: string[]) => summarise(pr, coderabbit.clean(pr), ...parts),
  starts: (pr: PullRequest) => summarise(pr, coderabbit.inProgress(pr)),
  refuses: (pr: PullRequest) => summarise(pr, coderabbit.rateLimited(pr)),
  reviews: (pr: PullRequest, ...parts: string[]) =>
    pr.review(CODERABBIT, [coderabbit.review(pr), ...parts].join('\n\n')),
  claims: (pr: PullRequest, actionable: number, options = {}) =>
    pr.review(CODERABBIT, coderabbit.review(pr, { actionable }), options),
  /** A review with one thread, which is returned. */
  finds(pr: PullRequest, remark = {}) {
    rabbit.claims(pr, 1);
    return pr.thread(CODERABBIT, coderabbit.inline(remark));
  },
  check: (pr: PullRequest, isCompleted = true) =>
    pr.check(CODERABBIT, 'CodeRabbit', {
      isCompleted,
      ...(isCompleted && { title: 'Finished', summary: 'Result: Success - Review completed' }),
    }),
};

export const NEW_LAYOUT = '<!-- ccr-overview-v9 -->\n\n### Review complete';

const overview = (heading: string, ...parts: string[]) =>
  ['<!-- ccr-overview-v2 -->', `### ${heading}`, 'The total changes.', ...parts].join('\n\n');

/** What Copilot does at the head. */
export const pilot = {
  clean: (pr: PullRequest, options = {}) => pr.review(COPILOT, copilot.clean(), options),
  refuses: (pr: PullRequest) => pr.review(COPILOT, copilot.quota()),
  mumbles: (pr: PullRequest, options = {}) => pr.review(COPILOT, NEW_LAYOUT, options),
  says: (pr: PullRequest, ...parts: string[]) =>
    pr.review(COPILOT, overview('🟢 Approval recommended', '**No open issues** 🎉', ...parts)),
  doubts: (pr: PullRequest, count = 0, ...parts: string[]) =>
    pr.review(
      COPILOT,
      overview('🟡 Changes recommended', `**${count || 'No'} open issues**`, ...parts),
    ),
  finds(pr: PullRequest) {
    pr.review(COPILOT, copilot.findings(1));
    return pr.thread(COPILOT, copilot.inline());
  },
  /** Reads `read` of three files. */
  skims: (pr: PullRequest, read: number, ...parts: string[]) =>
    pr.review(
      COPILOT,
      [copilot.findings(0).replace('1 out of 1', `${read} out of 3`), ...parts].join('\n\n'),
    ),
};

/** What Codex does at the head. */
export const dex = {
  clean: (pr: PullRequest) => pr.comment(CODEX, codex.clean(pr)),
  refuses: (pr: PullRequest) => pr.comment(CODEX, codex.limit()),
  finds(pr: PullRequest, remark = {}) {
    pr.review(CODEX, codex.findings(pr));
    return pr.thread(CODEX, codex.inline(remark));
  },
  state: (commit: string | null, status: string, hasFindings = false) =>
    `<!-- codex-pull-request-review-summary -->\n<!-- codex-review-state:v1 ${JSON.stringify({
      code_review: {
        commit_sha: commit,
        status,
        has_any_findings: hasFindings,
        has_unresolved_findings: hasFindings,
      },
    })} -->`,
};

export const bugbotCheck = (pr: PullRequest, result = 'no issues found!', by = BUGBOT) =>
  pr.check(by, 'Cursor Bugbot', {
    summary: `**Final Result:** Bugbot completed review - ${result}`,
  });

/** A clean review by `interlock review`. */
export const ownReview = ({ head }: PullRequest) =>
  readFileSync(new URL('../../__fixtures__/interlock/clean.md', import.meta.url), 'utf8').replace(
    '1'.repeat(40),
    head,
  );
