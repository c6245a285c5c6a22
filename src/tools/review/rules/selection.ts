// Which findings get a comment. None of this changes the verdict.
import { groupFindings } from '../../../core/report/grouping.js';
import { isAtLeast } from '../../../core/reviewers/severity.js';
import { digest } from '../../../lib/text/digest.js';
import type { Finding } from '../finding.js';
import { absorb, byWeight, gist, placesOf, saySame } from './duplicates.js';

export const COMMENT_BUDGET = 10;
const BATCH_ABOVE_FILES = 3;
const SAME_PLACE_LINES = 3;

/** The first comment of a thread that is already on the pull request. */
export interface ExistingComment {
  id: string;
  url: string;
  path: string;
  line: number | null;
  body: string;
  /** Another reviewer wrote it, and its thread is unresolved. */
  isOpenClaim: boolean;
  /** The comment scanner's one-sentence version. */
  key?: string | undefined;
}

export interface Selection {
  /** Worst first. */
  shown: Finding[];
  /** Findings that someone has made already, each with the address of that comment. */
  alreadyRaised: Finding[];
  cut: Finding[];
}

function commentMaking(finding: Finding, comments: readonly ExistingComment[]) {
  return comments.find(
    ({ path, line, body, key }) =>
      path === finding.file &&
      line !== null &&
      Math.abs(line - finding.line) <= SAME_PLACE_LINES &&
      [body, key ?? ''].some((text) => saySame(text, finding.description)),
  );
}

/** G4. `instances` are the findings as they were verified, whose confidences make the mean. */
function batch(findings: readonly Finding[], instances: readonly Finding[]): Finding[] {
  const keyOf = ({ category, description, id }: Finding) =>
    `${category}-${digest([gist(description) || id], 8)}`;
  // The gate's grouping joins what is worded alike in many files. Every place counts, not only the first.
  const occurrences = findings.flatMap((finding) =>
    placesOf(finding).map(({ file }) => ({
      title: keyOf(finding),
      path: file,
      lines: null,
      severity: finding.severity,
      finding,
    })),
  );
  const widespread = groupFindings(occurrences).filter(
    ({ paths }) => paths.length > BATCH_ABOVE_FILES,
  );
  const isBatched = (finding: Finding) =>
    widespread.some(({ members }) => members[0].title === keyOf(finding));
  const batches = widespread.map(({ members: all, paths: files }) => {
    const members = [...new Set(all.map(({ finding }) => finding))];
    const places = members.flatMap(placesOf);
    const merged = members.reduce((kept, other) => absorb(kept, other, placesOf(other)));
    const confidences = places.map(
      ({ file, line }) =>
        (
          instances.find(
            (one) => one.file === file && one.line === line && one.category === merged.category,
          ) ?? merged
        ).adjusted_confidence,
    );
    const mean = confidences.reduce((sum, confidence) => sum + confidence) / confidences.length;
    return {
      ...merged,
      adjusted_confidence: Math.round(mean),
      batched: true,
      batch_key: keyOf(merged),
      batch_files: files,
    };
  });
  return [...batches, ...findings.filter((finding) => !isBatched(finding))];
}

/** Existing comments (G3), batching (G4) and the budget (G8), in that order. */
export function select(
  findings: readonly Finding[],
  instances: readonly Finding[],
  comments: readonly ExistingComment[],
): Selection {
  const marked = findings.map((finding) => ({
    ...finding,
    raised_in: finding.raised_in ?? commentMaking(finding, comments)?.url ?? null,
  }));
  const fresh = batch(
    marked.filter(({ raised_in }) => raised_in === null),
    instances,
  ).sort(byWeight);
  const blocking = fresh.filter(({ severity }) => isAtLeast(severity, 'high')).length;
  const room = Math.max(COMMENT_BUDGET, blocking);
  return {
    shown: fresh.slice(0, room),
    alreadyRaised: marked.filter(({ raised_in }) => raised_in !== null),
    cut: fresh.slice(room),
  };
}
