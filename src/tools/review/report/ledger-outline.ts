// A ledger and the recorded runs, for a person to read.
import { plural, shortSha } from '../../../lib/text/words.js';
import { isUnsettled, listCurrentFindings } from '../ledger/history.js';
import type { HeldThread } from '../ledger/pushback.js';
import type { Ledger, LedgerEntry } from '../ledger/schema.js';
import { isStanding, type TrackedFinding } from '../terms/tracked.js';
import type { Outline, OutlineItem } from './outline.js';
import { describeReply, outlineHeldThreads } from './posting-outline.js';
import type { RecordedRun } from './runs.js';

const MAX_LISTED_RUNS = 10;

/** To the minute. */
const formatTime = (isoTime: string): string => isoTime.slice(0, 16).replace('T', ' ');

function nameFinding({ id, state, severity, category, file, line }: TrackedFinding): string {
  return `${id} ${state}: ${severity} ${category} ${file}:${line}`;
}

function outlineEntry(entry: LedgerEntry): OutlineItem {
  const { at, head, mode, state, verdict, coverage, receipt, reason } = entry;
  const facts = [`${formatTime(at)} ${shortSha(head)} ${mode}`, state];
  if (verdict) facts.push(verdict.event, verdict.class);
  if (coverage === 'lost') facts.push('coverage lost');

  const details = [];
  if (receipt) details.push(receipt.url);
  if (reason) details.push(`Reason: ${reason}`);
  if (isUnsettled(entry)) {
    details.push(...entry.findings.map((finding) => `unpublished: ${nameFinding(finding)}`));
  }
  details.push(...entry.replies.map(describeReply));
  return { text: facts.join(', '), details };
}

export function outlineLedger(ledger: Ledger, held: readonly HeldThread[] = []): Outline {
  const { repo, pr, reviews } = ledger;
  const findings = listCurrentFindings(ledger);
  const standing = findings.filter(isStanding);
  return {
    headline: `${repo}#${pr}: ${plural(reviews.length, 'review')}, ${plural(standing.length, 'standing finding')}`,
    sections: {
      Reviews: reviews.map(outlineEntry),
      Findings: findings.map((finding) => ({
        text: nameFinding(finding),
        details: [finding.description],
      })),
      'Held threads': outlineHeldThreads(held),
    },
  };
}

function outlineRun(run: RecordedRun): OutlineItem {
  const target = run.pr === null ? 'local' : `#${run.pr}`;
  const result = run.coverage === 'lost' ? 'coverage lost' : (run.class ?? run.status);
  return {
    text: `${formatTime(run.at)} ${target} ${shortSha(run.head)} ${result}, ${plural(run.tokens, 'token')}`,
    details: run.reason ? [run.reason] : [],
  };
}

export function outlineRuns(runs: readonly RecordedRun[]): Outline {
  return {
    headline: `${plural(runs.length, 'run')} recorded in this clone`,
    sections: { Latest: runs.slice(-MAX_LISTED_RUNS).map(outlineRun) },
  };
}
