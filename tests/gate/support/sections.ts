// Parts to put into a reviewer's body.
export const details = (title: string, body: string) =>
  `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;

const fileList = (title: string, paths: string[]) =>
  details(`${title} (${paths.length})`, paths.map((path) => `* \`${path}\``).join('\n'));

/** CodeRabbit's sections. No reviewer is known to write `unknown`. */
export const section = {
  finding: ({
    title = 'Close the handle',
    path = 'src/cart.ts',
    lines = '1-1',
    level = '',
    bucket = '🧹 Nitpick comments',
  } = {}) =>
    details(
      `${bucket} (1)`,
      details(
        `${path} (1)`,
        `\`${lines}\`: ${level && `_⚠️ Potential issue_ | _${level}_\n\n`}**${title}**\n\nIt stays open after an error.`,
      ),
    ),
  unknown: (text = 'The lock is released twice.') => details('Worth a second thought', text),
  reviewInfo: (...parts: string[]) => details('ℹ️ Review info', parts.join('\n\n')),
  filesRead: (...paths: string[]) => fileList('📒 Files selected for processing', paths),
  filesSkipped: (...paths: string[]) =>
    fileList('🚧 Files skipped from review as they are similar to previous changes', paths),
  filesTooLarge: (...paths: string[]) =>
    fileList('⛔ Files skipped from review due to size limit', paths),
  filesFiltered: (...paths: string[]) => fileList('⛔ Files ignored due to path filters', paths),
  mergeRisk: (level: string) =>
    `<!-- final_review_risk_start -->\n\n**Merge Risk:** _${level}_\n\nTotals can be wrong.\n\n<!-- final_review_risk_end -->`,
  failedChecks: (...failed: [name: string, result: string][]) =>
    details(
      `🚥 Pre-merge checks | ✅ 2 | ❌ ${failed.length}`,
      [
        '| Check name | Status | Explanation | Resolution |',
        '| --- | --- | --- | --- |',
        ...failed.map(([name, result]) => `| ${name} | ${result} | It falls short. | Mend it. |`),
      ].join('\n'),
    ),
  overviewFinding: (title: string) =>
    `<!-- overview_findings_start -->\n\n- ![Major](https://example.com/major.svg) **${title}**\n\n<!-- overview_findings_end -->`,
};
