// Anyone can order CodeRabbit to approve, so an approval proves only what its check run bears out.
import type { Note, ReviewerPosts, Statement } from '../../reviewer.js';
import { explainsAllText } from '../../toolkit/notes.js';
import { FINISHED, nothing } from '../../toolkit/signals.js';

const UNPROVEN = nothing('an approval needs the finished check run beside it, and no refusal');

/** A review of the head that ran to its end, with no refusal standing against it. */
export interface FinishedRun {
  commit: string;
  endedAt: number;
}

interface Evidence {
  runEndedAt: number | undefined;
  banners: readonly Statement[];
  /** Of its check runs, statuses and comments. */
  statements: readonly Statement[];
}

export function findFinishedRun(
  { head, headAt }: ReviewerPosts,
  { runEndedAt, banners, statements }: Evidence,
): FinishedRun | undefined {
  if (runEndedAt === undefined) {
    return undefined;
  }
  const refusesHead = ({ signal, commit, source }: Statement) => {
    if (signal.is !== 'refused') {
      return false;
    }
    // A pause that names no commit is about later ones.
    return commit === null
      ? source.at >= headAt && signal.reason !== 'paused'
      : head.startsWith(commit);
  };
  // A banner stands until it is taken down. Any other refusal is overtaken by a later run.
  const standing = banners.concat(statements.filter(({ source }) => source.at >= runEndedAt));
  return standing.some(refusesHead) ? undefined : { commit: head, endedAt: runEndedAt };
}

/** For an approval that states no count and lists no finding. */
export function readApproval(
  { commit, notes }: { commit: string | null; notes: readonly Note[] },
  run: FinishedRun | undefined,
): Pick<Statement, 'signal' | 'at' | 'isKnownLayout'> {
  if (run && commit !== null && run.commit.startsWith(commit)) {
    // An order that comes after a change of base must not make an older run look new.
    return { signal: FINISHED, at: run.endedAt };
  }
  return { signal: UNPROVEN, isKnownLayout: explainsAllText(notes) };
}
