// Which findings get a comment. None of this changes the verdict.
import { isAtLeast, rankSeverity } from '../../../core/reviewers/severity.js';
import type { Finding } from '../terms/finding.js';
import { isStanding, type TrackedFinding } from '../terms/tracked.js';
import { batchFindings } from './batching.js';
import { compareWorstFirst, isWordedAlike } from './duplicates.js';

/** Findings that block are shown even beyond this. */
export const MAX_COMMENTS = 10;
const MAX_SAME_PLACE_LINES = 3;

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

function makesSamePoint({ path, line, body, key }: ExistingComment, finding: Finding): boolean {
  if (path !== finding.file || line === null) return false;
  if (Math.abs(line - finding.line) > MAX_SAME_PLACE_LINES) return false;
  return isWordedAlike(body, finding.description) || isWordedAlike(key ?? '', finding.description);
}

/** Existing comments (G3), batching (G4) and the budget (G8), in that order. */
export function selectFindings(
  findings: readonly Finding[],
  instances: readonly Finding[],
  comments: readonly ExistingComment[],
): Selection {
  const alreadyRaised: Finding[] = [];
  const unraised: Finding[] = [];
  for (const finding of findings) {
    const url = finding.raised_in ?? comments.find((other) => makesSamePoint(other, finding))?.url;
    if (url === undefined) {
      unraised.push(finding);
    } else {
      alreadyRaised.push({ ...finding, raised_in: url });
    }
  }
  const fresh = batchFindings(unraised, instances).sort(compareWorstFirst);
  const blocking = fresh.filter(({ severity }) => isAtLeast(severity, 'high'));
  const room = Math.max(MAX_COMMENTS, blocking.length);
  return { shown: fresh.slice(0, room), alreadyRaised, cut: fresh.slice(room) };
}

/** Findings that the budget cut earlier are shown once there is room for them, or once they block. */
export function promoteCutFindings(
  findings: readonly TrackedFinding[],
  room: number,
): TrackedFinding[] {
  const promoted = findings
    .filter(isAwaitingRoom)
    .sort((a, b) => rankSeverity(b.severity) - rankSeverity(a.severity))
    .filter(({ severity }, index) => index < room || isAtLeast(severity, 'high'));
  return findings.map((finding) =>
    promoted.includes(finding) ? { ...finding, placement: 'body' } : finding,
  );
}

export function isAwaitingRoom(finding: TrackedFinding): boolean {
  return finding.placement === 'cut' && isStanding(finding);
}
