// Copilot's description repeats findings that the same review gives in full. Those count once.
import type { Note, ReviewThread } from '../../reviewer.js';
import { worstSeverity, type Severity } from '../../severity.js';
import { isMention, type Mention } from './description.js';

const LONG_WORD = /\p{L}{4,}/gu;
// Each mention is compared with each original. Past this many, a mention stands by itself.
const MAX_ORIGINALS = 100;

/** A thread or a listed finding. */
interface Original {
  path: string | null;
  words: ReadonlySet<string>;
  /** Takes an echo's severity, where that is worse than its own. */
  raiseTo(severity: Severity | null): void;
}

interface Findings {
  notes: Note[];
  threadSeverities: Record<string, Severity>;
}

export function removeEchoes(findings: Findings, threads: readonly ReviewThread[]): Findings {
  if (!findings.notes.some(isMention)) {
    return findings;
  }
  const notes = findings.notes.map((note) => ({ ...note }));
  const threadSeverities = { ...findings.threadSeverities };
  const listed = notes.filter((note) => note.kind === 'finding' && !isMention(note));
  const originals = [
    ...threads.map((thread) => describeThread(thread, threadSeverities)),
    ...listed.map(describeListedFinding),
  ].slice(0, MAX_ORIGINALS);

  const kept: Note[] = [];
  for (const note of notes) {
    const original = isMention(note) ? findOriginal(note, originals) : undefined;
    if (original) {
      original.raiseTo(note.severity);
    } else {
      kept.push(note);
    }
  }
  return { notes: kept, threadSeverities };
}

function listLongWords(text: string): Set<string> {
  return new Set(text.toLowerCase().match(LONG_WORD));
}

// A finding with no severity always holds, so neither of these gives it one.
function describeThread(
  { id, path, body }: ReviewThread,
  severities: Record<string, Severity>,
): Original {
  return {
    path,
    words: listLongWords(body),
    raiseTo(severity) {
      const own = severities[id];
      if (own !== undefined) {
        severities[id] = worstSeverity([own, severity]) ?? own;
      }
    },
  };
}

function describeListedFinding(finding: Note): Original {
  return {
    path: finding.path,
    words: listLongWords(`${finding.title} ${finding.quote}`),
    raiseTo(severity) {
      finding.severity &&= worstSeverity([finding.severity, severity]);
    },
  };
}

/** It has at least half of the mention's long words. A bullet names no file, so any will do. */
function findOriginal(
  { clause, path }: Mention,
  originals: readonly Original[],
): Original | undefined {
  const words = [...listLongWords(clause)];
  return originals.find((original) => {
    if (path !== null && path !== original.path) {
      return false;
    }
    const shared = words.filter((word) => original.words.has(word)).length;
    return shared > 0 && shared * 2 >= words.length;
  });
}
