// What to write on a commit, and the writes that get it there from what stands.
import { digest } from '../../lib/text/digest.js';
import { clip } from '../../lib/text/words.js';
import { isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import type { CheckRun } from '../snapshot/schema.js';
import { readStamp, writeStamp, type Published, type Stamp } from '../snapshot/stamp.js';
import { defuse } from './escape.js';
import { writeHeadline } from './headline.js';
import { renderSummary } from './summary.js';

/** GitHub takes this many in one request. The summary and the JSON report have the rest. */
const MAX_ANNOTATIONS = 50;

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'warning' | 'failure';
  title: string;
  message: string;
}

export interface Publication {
  /** There is no neutral: it would satisfy a required check. */
  state: 'success' | 'pending' | 'failure';
  title: string;
  summary: string;
  annotations: Annotation[];
  description: string;
  stamp: Stamp;
  url: string | undefined;
}

function buildAnnotations({ findings, shared }: Outcome): Annotation[] {
  if (shared === 'queue') return [];
  return findings
    .flatMap((finding): Annotation[] => {
      const { kind, path, lines, severity, title, quote, id, atHead } = finding;
      if (kind !== 'body' || !isOpen(finding) || path === null || lines === null) return [];
      const origin = atHead
        ? 'This finding has no thread.'
        : 'This finding has no thread. Its lines are those of an earlier commit.';
      const message = `${defuse(clip(quote || title, 2000))}\n\n${origin} Its id is ${id}.`;
      const level = severity === 'high' || severity === 'critical' ? 'failure' : 'warning';
      return [
        {
          path,
          start_line: Math.max(1, lines[0]),
          end_line: Math.max(1, lines[1]),
          annotation_level: level,
          title: defuse(clip(title, 200)),
          message,
        },
      ];
    })
    .slice(0, MAX_ANNOTATIONS);
}

/** `isOpenEnded` says that a later look is expected, so that a hold may show as pending. */
export function buildPublication(
  outcome: Outcome,
  isOpenEnded = outcome.verdict.word === 'PENDING',
): Publication {
  const { word } = outcome.verdict;
  let state: Publication['state'] = isOpenEnded ? 'pending' : 'failure';
  if (word === 'CLEAN') state = 'success';
  const [title, text, annotations] = [
    writeHeadline(outcome),
    renderSummary(outcome),
    buildAnnotations(outcome),
  ];
  return {
    state,
    title,
    summary: text,
    annotations,
    // A status takes 140 characters, and refuses emoji.
    description: `${word}: ${title}`
      .replace(/[^ -~]/g, '')
      .slice(0, 140)
      .trim(),
    stamp: {
      verdict: word,
      report: digest([state, title, text]),
      annotations: annotations.length ? digest(annotations) : '',
      lapsed: outcome.statuses
        .filter(({ fallbackApplies: hasLapsed, role }) => hasLapsed && role === 'reviewer')
        .map(({ name }) => name),
    },
    url: outcome.pull?.url,
  };
}

export type Write =
  | { to: 'status' }
  /** Without `run`, it makes a new one. */
  | { to: 'report'; run: CheckRun | undefined; externalId: string; annotations: Annotation[] }
  | { to: 'superseded'; run: CheckRun; conclusion: 'success' | 'failure' };

const passes = ({ conclusion }: CheckRun): boolean =>
  conclusion === 'success' || conclusion === 'neutral' || conclusion === 'skipped';
const readRunState = (run: CheckRun) => (run.isCompleted ? run.conclusion : 'pending');

export const showsPass = ({ runs, status }: Published): boolean =>
  runs.some(passes) || status?.state === 'success';

/** Nothing, if the commit shows it already. A pass is taken back before anything else, and given after everything else. */
export function planWrites({ runs, status }: Published, wanted: Publication): Write[] {
  const { state, stamp } = wanted;
  const newest = runs.at(-1);
  const shown = newest && readStamp(newest);
  const lapsed = [
    ...new Set([...runs.flatMap((run) => readStamp(run).lapsed), ...stamp.lapsed]),
  ].sort();
  const externalId = writeStamp({ ...stamp, lapsed });
  // A completed run cannot be reopened, and annotations cannot be taken off one.
  const isReusable =
    newest &&
    !(newest.isCompleted && state === 'pending') &&
    (!shown?.annotations || shown.annotations === stamp.annotations);
  const run = isReusable ? newest : undefined;
  const annotations = run && shown?.annotations ? [] : wanted.annotations;
  const report: Write[] =
    run?.externalId === externalId && readRunState(run) === state
      ? []
      : [{ to: 'report', run, externalId, annotations }];

  const disagrees = (older: CheckRun) =>
    state === 'pending'
      ? passes(older)
      : readRunState(older) !== state &&
        (state === 'success' || passes(older) || !older.isCompleted);
  const superseded = runs
    .filter((older) => older !== run && disagrees(older))
    .map((older): Write => ({
      to: 'superseded',
      run: older,
      conclusion: state === 'success' ? 'success' : 'failure',
    }));

  const isStatusCurrent =
    status?.isOwn && status.state === state && status.description === wanted.description;
  const statusWrite: Write[] = isStatusCurrent ? [] : [{ to: 'status' }];
  return status?.state === 'success' && state !== 'success'
    ? [...statusWrite, ...superseded, ...report]
    : [...report, ...superseded, ...statusWrite];
}
