import { listBuiltInReviewers } from '../../core/reviewers/vendors/table.js';

const reviewerNames = listBuiltInReviewers({ reviewAccount: '' }).map(({ name }) => name);

export const [EXAMPLE_REVIEWER = 'NAME', OTHER_EXAMPLE_REVIEWER = 'OTHER'] = reviewerNames;

/** Each line is what follows `interlock`. */
export function formatExamples(...lines: string[]): string {
  const heading = lines.length === 1 ? 'Example:' : 'Examples:';
  const commands = lines.map((line) => `  $ interlock ${line}`);
  return `\n${heading}\n${commands.join('\n')}`;
}
