// What to write on a commit.
import { digest } from '../../lib/text/digest.js';
import { clip } from '../../lib/text/words.js';
import { type Finding, isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import { isAtLeast } from '../reviewers/severity.js';
import type { Stamp } from '../snapshot/stamp.js';
import { defuse } from './escape.js';
import { countToDo, describeVerdict, formatSharedPrefix, writeHeadline } from './headline.js';
import { wasLatestCommandRejected } from './rejections.js';
import { renderSummary } from './summary.js';

/** GitHub takes this many in one request. The summary and the JSON report have the rest. */
const MAX_ANNOTATIONS = 50;
const MAX_STATUS_LENGTH = 140;

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'warning' | 'failure';
  title: string;
  message: string;
}

export interface Publication {
  /** Only a trial is neutral, under a name of its own: that would satisfy a required check. */
  state: 'success' | 'pending' | 'failure' | 'neutral';
  title: string;
  summary: string;
  annotations: Annotation[];
  /** The status's one line. */
  description: string;
  stamp: Stamp;
  /** A digest that is out of date is worth a write of its own. */
  renewsDigest: boolean;
  url: string | undefined;
}

export interface PublicationOptions {
  /** A later look is expected, so that a hold shows as pending. */
  isOpenEnded?: boolean;
  isTrial?: boolean;
  /** The other open pull requests with this head. */
  sharers?: readonly number[];
  digest?: string;
  renewsDigest?: boolean;
}

function toAnnotation(finding: Finding): Annotation[] {
  const { kind, path, lines, severity, title, quote, id, atHead } = finding;
  if (kind !== 'body' || !isOpen(finding) || path === null || lines === null) return [];
  const origin = atHead ? '' : ' Its lines are those of an earlier commit.';
  return [
    {
      path,
      start_line: Math.max(1, lines[0]),
      end_line: Math.max(1, lines[1]),
      annotation_level: severity !== null && isAtLeast(severity, 'high') ? 'failure' : 'warning',
      title: defuse(clip(title, 200)),
      message: `${defuse(clip(quote || title, 2000))}\n\nThis finding has no thread.${origin} Its id is ${id}.`,
    },
  ];
}

function writeStatusLine(outcome: Outcome): string {
  const count = countToDo(outcome.findings);
  const parts = [
    count > 0 && `${count} to do`,
    wasLatestCommandRejected(outcome) && 'Last command not accepted',
    `${formatSharedPrefix(outcome)}${describeVerdict(outcome)}`,
  ];
  // A status refuses emoji.
  return `${outcome.verdict.word}: ${parts.filter(Boolean).join('. ')}`
    .replace(/[^ -~]/g, '')
    .slice(0, MAX_STATUS_LENGTH)
    .trim();
}

/** Something other than a finding or a refusal will end it, so it is no red mark. */
export function isWaiting({ verdict }: Outcome): boolean {
  return verdict.word === 'PENDING' || (verdict.word === 'ERROR' && verdict.reason === 'draft');
}

function chooseState(outcome: Outcome, options: PublicationOptions): Publication['state'] {
  if (options.isTrial) return 'neutral';
  if (outcome.verdict.word === 'CLEAN') return 'success';
  return (options.isOpenEnded ?? isWaiting(outcome)) ? 'pending' : 'failure';
}

export function buildPublication(outcome: Outcome, options: PublicationOptions = {}): Publication {
  const { verdict, statuses, pull, findings, shared } = outcome;
  const state = chooseState(outcome, options);
  const title = writeHeadline(outcome);
  const summary = renderSummary(outcome);
  // A merge group's commit has other lines, and a trial should not mark up anyone's diff.
  const isAnnotated = shared !== 'queue' && !options.isTrial;
  const annotations = isAnnotated ? findings.flatMap(toAnnotation).slice(0, MAX_ANNOTATIONS) : [];
  const replaceable = statuses.filter(
    ({ fallbackApplies, role }) => fallbackApplies && role === 'reviewer',
  );
  const own = pull ? [pull.number] : [];
  const pulls = shared === 'queue' ? [] : [...own, ...(options.sharers ?? [])];
  return {
    state,
    title,
    summary,
    annotations,
    description: writeStatusLine(outcome),
    stamp: {
      verdict: verdict.word,
      report: digest([state, title, summary]),
      annotations: annotations.length > 0 ? digest(annotations) : '',
      lapsed: replaceable.map(({ name }) => name).sort(),
      pulls: [...new Set(pulls)],
      digest: options.digest ?? '',
    },
    renewsDigest: options.renewsDigest ?? false,
    url: pull?.url,
  };
}
