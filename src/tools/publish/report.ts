// What the Action and the command say when the review stands.
import { plural, shortSha } from '../../lib/text/words.js';
import type { PublishResult } from './publish.js';

export function listReportLines(result: PublishResult): string[] {
  const { isNew, commit, isHead, threads, listed, url, account } = result;
  const findings = `${plural(threads, 'thread')} and ${plural(listed, 'finding')} in the body`;
  const lines = isNew
    ? [`Published a review of ${shortSha(commit)}, with ${findings}: ${url}`]
    : [`These findings are already published for ${shortSha(commit)}: ${url}`];
  if (!isHead) lines.push('That commit is not the head, which needs a review of its own.');
  lines.push(
    `The gate reads it as the reviewer \`interlock\` if \`review-account\` is ${account}.`,
  );
  return lines;
}

/** The words of the RESULT line. The first is never CLEAN: only the gate may say that. */
export function listResultWords({ isNew, threads, listed }: PublishResult): [string, ...string[]] {
  return [isNew ? 'PUBLISHED' : 'NOTHING_NEW', `threads=${threads}`, `listed=${listed}`];
}
