// What each reviewer does at the pull request's head. Each step returns what it posted.
import { readFileSync } from 'node:fs';
import * as bodies from '../../support/bodies.js';
import {
  bot,
  BUGBOT,
  CODERABBIT,
  CODEX,
  COPILOT,
  type PullRequest,
} from '../../support/snapshots.js';
import { details, section } from './sections.js';

/** A bot whose format Interlock does not know. */
export const LINTER = bot('linter');

export const coderabbit = {
  /** It keeps one summary, and rewrites it. */
  postsSummary(pr: PullRequest, ...parts: string[]) {
    const summary = pr.state.comments.find(({ body }) =>
      body.includes('summarize by coderabbit.ai'),
    );
    const body = parts.join('\n\n');
    return summary ? pr.edit(summary, body) : pr.comment(CODERABBIT, body);
  },
  postsCleanSummary: (pr: PullRequest, ...sections: string[]) =>
    coderabbit.postsSummary(pr, bodies.coderabbit.clean(pr), ...sections),
  startsReview: (pr: PullRequest) => coderabbit.postsSummary(pr, bodies.coderabbit.inProgress(pr)),
  /** It is out of quota. */
  refuses: (pr: PullRequest) => coderabbit.postsSummary(pr, bodies.coderabbit.rateLimited(pr)),

  /** A review that claims no thread. */
  postsReview: (pr: PullRequest, ...sections: string[]) =>
    pr.review(CODERABBIT, [bodies.coderabbit.review(pr), ...sections].join('\n\n')),
  /** A review that gives a count, without the threads. */
  claimsThreads: (pr: PullRequest, actionable: number, options = {}) =>
    pr.review(CODERABBIT, bodies.coderabbit.review(pr, { actionable }), options),
  /** A review with one thread, which is returned. */
  opensThread(pr: PullRequest, remark = {}) {
    coderabbit.claimsThreads(pr, 1);
    return pr.thread(CODERABBIT, bodies.coderabbit.inline(remark));
  },
  /** A review with a finding that has no thread: by default a nitpick on line 1 of src/cart.ts. */
  raisesInBody: (pr: PullRequest, finding = {}) =>
    coderabbit.postsReview(pr, section.finding(finding)),
  readsFiles: (pr: PullRequest, ...paths: string[]) =>
    coderabbit.postsReview(pr, section.reviewInfo(section.filesRead(...paths))),
  /** A review that lists the file as selected, and also as skipped. */
  skipsFile: (pr: PullRequest, path: string) =>
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesRead(path), section.filesSkipped(path)),
    ),

  /** A review of the commits after `start`. By default a review covers the whole change. */
  reviewsSince: (pr: PullRequest, start: string) =>
    pr.review(CODERABBIT, bodies.coderabbit.review({ base: start, head: pr.head })),
  /** Its check run says that it skipped the commit. */
  skips: (pr: PullRequest, title = 'Review skipped') =>
    pr.check(CODERABBIT, 'CodeRabbit', { conclusion: 'skipped', title }),
  answersAlreadyReviewed: (pr: PullRequest) =>
    pr.comment(
      CODERABBIT,
      `<!-- This is an auto-generated reply by CodeRabbit -->\n${details('Action not completed', 'Already reviewed.')}`,
    ),
  startsCheck: (pr: PullRequest) => pr.check(CODERABBIT, 'CodeRabbit', { isCompleted: false }),
  completesCheck: (pr: PullRequest) =>
    pr.check(CODERABBIT, 'CodeRabbit', {
      title: 'Finished',
      summary: 'Result: Success - Review completed',
    }),
};

export const UNKNOWN_LAYOUT = '<!-- ccr-overview-v9 -->\n\n### Review complete';

const copilotOverview = (heading: string, ...parts: string[]) =>
  ['<!-- ccr-overview-v2 -->', `### ${heading}`, 'The total changes.', ...parts].join('\n\n');

export const copilot = {
  postsCleanReview: (pr: PullRequest, options = {}) =>
    pr.review(COPILOT, bodies.copilot.clean(), options),
  postsUnknownLayout: (pr: PullRequest, options = {}) =>
    pr.review(COPILOT, UNKNOWN_LAYOUT, options),
  /** It is out of quota. */
  refuses: (pr: PullRequest) => pr.review(COPILOT, bodies.copilot.quota()),
  skipsAllFiles: (pr: PullRequest) =>
    pr.review(COPILOT, "Copilot wasn't able to review any files in this pull request."),
  recommendsApproval: (pr: PullRequest, ...sections: string[]) =>
    pr.review(
      COPILOT,
      copilotOverview('🟢 Approval recommended', '**No open issues** 🎉', ...sections),
    ),
  recommendsChanges: (pr: PullRequest, openIssues = 0, ...sections: string[]) =>
    pr.review(
      COPILOT,
      copilotOverview(
        '🟡 Changes recommended',
        `**${openIssues || 'No'} open issues**`,
        ...sections,
      ),
    ),
  /** A review with one thread, which is returned. */
  opensThread(pr: PullRequest) {
    pr.review(COPILOT, bodies.copilot.findings(1));
    return pr.thread(COPILOT, bodies.copilot.inline());
  },
  readsFiles(pr: PullRequest, { read, outOf }, ...sections: string[]) {
    const body = bodies.copilot.findings(0).replace('1 out of 1', `${read} out of ${outOf}`);
    return pr.review(COPILOT, [body, ...sections].join('\n\n'));
  },
};

export const codex = {
  postsCleanComment: (pr: PullRequest) => pr.comment(CODEX, bodies.codex.clean(pr)),
  /** It is out of quota, and names no commit. */
  refuses: (pr: PullRequest) => pr.comment(CODEX, bodies.codex.limit()),
  /** A review with one thread, which is returned. */
  opensThread(pr: PullRequest, remark = {}) {
    pr.review(CODEX, bodies.codex.findings(pr));
    return pr.thread(CODEX, bodies.codex.inline(remark));
  },
};

/** The body of Codex's summary comment, which is its state line alone. */
export function codexSummary(commit: string | null, status: string, hasFindings = false) {
  const state = JSON.stringify({
    code_review: {
      commit_sha: commit,
      status,
      has_any_findings: hasFindings,
      has_unresolved_findings: hasFindings,
    },
  });
  return `<!-- codex-pull-request-review-summary -->\n<!-- codex-review-state:v1 ${state} -->`;
}

export const bugbot = {
  completesCheck: (pr: PullRequest, result = 'no issues found!', by = BUGBOT) =>
    pr.check(by, 'Cursor Bugbot', {
      summary: `**Final Result:** Bugbot completed review - ${result}`,
    }),
};

/** The body of a clean review by `interlock review`. */
export function cleanInterlockReview({ head }: PullRequest) {
  const fixture = new URL('../../../__fixtures__/interlock/clean.md', import.meta.url);
  return readFileSync(fixture, 'utf8').replace('1'.repeat(40), head);
}
