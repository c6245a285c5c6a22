// What a person has to do about a finding that holds.
import type { Facts } from '../facts/facts.js';
import type { Finding, Remedy } from './finding.js';
import { isClearedByReply } from './threads.js';

export function findRemedy(finding: Finding, facts: Facts): Remedy {
  const { kind, thread, raisings, lines } = finding;
  if (finding.clearsWithFindings) return 'none';
  if (thread) {
    if (!thread.isResolved) return 'answer';
    return isClearedByReply(finding, facts) ? 'reply' : 'dismiss';
  }
  if (kind === 'body') return lines && finding.hold !== 'OTHERBOT' ? 'fix' : 'decide';
  if (kind === 'premerge' || kind === 'settings') return 'mend';
  if (kind === 'unread-commit') return 'full-review';
  if (kind === 'unread-file') {
    const isTooLarge = raisings.at(-1)?.note.skipReason === 'too-large';
    const reviewer = facts.settings.readers.find(({ name }) => name === finding.reviewer);
    // An incremental reviewer's later review lists what it read, which says nothing of files that were never named.
    const isNeverListed = reviewer?.isIncremental === true && finding.path === null;
    return isTooLarge || isNeverListed ? 'read' : 'full-review';
  }
  return 'read';
}
