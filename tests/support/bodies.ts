// Reviewer output with the vendors' structure and markers, around words of our own.

export interface Remark {
  title?: string;
  detail?: string;
  path?: string;
  line?: number;
}

export interface Range {
  base: string;
  head: string;
}

const REMARK = {
  title: 'Round the total to whole cents',
  detail: 'Adding prices as floats can leave a fraction of a cent.',
  path: 'src/cart.ts',
  line: 1,
};

const blocks = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n\n');
const quoted = (text: string) => text.replace(/^/gm, '> ');
const details = (summary: string, body: string) =>
  `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
const nested = (summary: string, body: string) =>
  `<details>\n<summary>${summary}</summary><blockquote>\n\n${body}\n\n</blockquote></details>`;
const between = (name: string, body: string) =>
  blocks(`<!-- ${name}_start -->`, body, `<!-- ${name}_end -->`);

const generated = (what: string) =>
  `<!-- This is an auto-generated comment: ${what} by coderabbit.ai -->`;
const banner = (what: string, body: string) =>
  blocks(
    generated(what),
    quoted(body),
    `<!-- end of auto-generated comment: ${what} by coderabbit.ai -->`,
  );
const commits = ({ base, head }: Range) =>
  details(
    '📥 Commits',
    `Reviewing files that changed from the base of the PR and between ${base} and ${head}.`,
  );
const WALKTHROUGH = between(
  'walkthrough',
  details('📝 Walkthrough', '## Walkthrough\n\nThe cart now adds up its items.'),
);

function nitpickSection(remarks: Remark[]) {
  const files = remarks.map((remark) => {
    const { title, detail, path, line } = { ...REMARK, ...remark };
    return nested(`${path} (1)`, blocks(`\`${line}-${line}\`: **${title}**`, detail));
  });
  return nested(`🧹 Nitpick comments (${remarks.length})`, blocks(...files));
}

const CODERABBIT_LEVELS = { Critical: '🔴', Major: '🟠', Minor: '🟡', Trivial: '🔵' };

/** A pull request serves as a Range. */
export const coderabbit = {
  /** The summary comment after a review that found nothing. */
  clean: (range: Range) =>
    blocks(
      generated('summarize'),
      between(
        'recent_review',
        blocks(
          'No actionable comments were generated in the recent review. 🎉',
          details('ℹ️ Recent review info', commits(range)),
        ),
      ),
      WALKTHROUGH,
    ),
  /** The summary comment beside a review with findings. */
  walkthrough: () => blocks(generated('summarize'), WALKTHROUGH),
  inProgress: (range: Range) =>
    blocks(
      generated('summarize'),
      banner(
        'review in progress',
        `[!NOTE]\nCurrently processing new changes in this PR. This may take a few minutes, please wait...\n\n${commits(range)}`,
      ),
    ),
  rateLimited: (range: Range) =>
    blocks(
      generated('summarize'),
      banner(
        'rate limited',
        `[!WARNING]\n## Rate limit exceeded\n\nPlease wait **12 minutes** before requesting another review.\n\n${commits(range)}`,
      ),
    ),
  /** A review that claims `actionable` threads, with `nitpicks` in its body alone. */
  review: (range: Range, { actionable = 0, nitpicks = [] as Remark[] } = {}) =>
    blocks(
      `**Actionable comments posted: ${actionable}**`,
      nitpicks.length > 0 && nitpickSection(nitpicks),
      details('📜 Review details', commits(range)),
      '<!-- This is an auto-generated comment by CodeRabbit for review status -->',
    ),
  inline: ({
    title = REMARK.title,
    detail = REMARK.detail,
    severity = 'Major' as keyof typeof CODERABBIT_LEVELS,
  } = {}) =>
    blocks(
      `_⚠️ Potential issue_ | _${CODERABBIT_LEVELS[severity]} ${severity}_`,
      `**${title}**`,
      detail,
      '<!-- This is an auto-generated comment by CodeRabbit -->',
    ),
};

export const copilot = {
  clean: () =>
    blocks(
      '<!-- ccr-overview-v2 -->',
      '### 🟢 Approval recommended',
      'The total is computed as before.',
      '**No open issues** 🎉',
      details('<strong>What changed in this PR</strong>', 'The cart now adds up its items.'),
      '<sub>Review effort: Balanced</sub>',
    ),
  /** A review that claims `count` threads. */
  findings: (count = 1) =>
    blocks(
      '## Pull Request Overview',
      'The cart now adds up its items.',
      '### Reviewed Changes',
      `Copilot reviewed 1 out of 1 changed files in this pull request and generated ${count} comment${count === 1 ? '' : 's'}.`,
    ),
  inline: ({ detail = REMARK.detail } = {}) => detail,
  quota: () =>
    'Copilot was unable to review this pull request because the user who requested the review has reached their quota limit.',
};

const RECEIPT = '<!-- codex-review-receipt:v1 -->';
const reviewedCommit = (head: string) => `**Reviewed commit:** \`${head.slice(0, 10)}\``;

export const codex = {
  /** A top-level comment. */
  clean: ({ head }: Pick<Range, 'head'>) =>
    blocks(RECEIPT, "Codex Review: Didn't find any major issues. Nice work.", reviewedCommit(head)),
  /** A review, which claims at least one thread. */
  findings: ({ head }: Pick<Range, 'head'>) =>
    blocks(
      RECEIPT,
      '### 💡 Codex Review',
      'Here are some automated review suggestions for this pull request.',
      reviewedCommit(head),
    ),
  inline: ({ title = REMARK.title, detail = REMARK.detail, priority = 'P1' } = {}) =>
    blocks(
      `**<sub><sub>![${priority} Badge](https://img.shields.io/badge/${priority}-orange?style=flat)</sub></sub>  ${title}**`,
      detail,
      'Useful? React with 👍 / 👎.',
    ),
  /** A top-level comment. */
  limit: () => 'You have reached your Codex usage limits for code reviews.',
};
