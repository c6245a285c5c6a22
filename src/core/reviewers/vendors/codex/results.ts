// The result of one run. Codex posts the same layouts as reviews and as comments.
import type { Line } from '../../../markup/nodes.js';
import { firstMatch, joinLines, listLines, splitIntoRuns, unfolded } from '../../../markup/walk.js';
import type { Note, ParsedPost, Statement } from '../../reviewer.js';
import { findingIn, hasBadge, permalinkIn } from '../../toolkit/notes.js';
import {
  harmless,
  opaque,
  parseSections,
  unknownSection,
  unknownText,
  type Layout,
} from '../../toolkit/sections.js';
import { FINISHED, nothing, refused } from '../../toolkit/signals.js';

const CLEAN = /^Codex Review: Didn['’]t find any major issues\./;
const SECURITY_CLEAN = /^(?:Security review completed\. )?No security issues were found\b/;
const BOILERPLATE = /^(?:Reviewed commit:|Here are some automated review suggestions\b)/;
const REFUSAL =
  /^\W{0,4}(?:To use Codex here|You have reached your Codex usage limits|Codex usage limits have been reached|The account paying for this|Provided git ref .* does not exist|Failed\b|(?:Codex Review: )?Something went wrong|Codex (?:couldn['’]t|could not|encountered an error))/;

export const SECURITY_ONLY = nothing('a security review is not the code review');

export const RULES: Layout['rules'] = [
  [/^about codex\b/, opaque],
  [/^codex (?:review$|security review\b)/, harmless],
];
const LAYOUT: Layout = { rules: RULES, unknown: unknownSection };

const opensFinding = (line: Line): boolean => line.role === 'paragraph' && hasBadge(line);
const isPermalink = (line: Line): boolean =>
  /^https?:\S+$/.test(line.text) && permalinkIn([line]) !== undefined;

/** A finding in a body is a badge and a title, usually below a permalink. `loose` belongs to none. */
function findingsAmong(lines: Line[]): { findings: Note[]; loose: Line[] } {
  const above = new Map(lines.map((line, index) => [line, lines[index - 1]]));
  const text = lines.filter((line) => !isPermalink(line) && !BOILERPLATE.test(line.prose));
  const runs = splitIntoRuns(text, opensFinding);
  const findings = runs.map((run) => {
    const previous = above.get(run[0]);
    const link = previous && isPermalink(previous) ? permalinkIn([previous]) : undefined;
    return findingIn(run, {
      quote: joinLines(run.slice(1)),
      path: link?.path ?? null,
      lines: link?.lines ?? null,
      isClaimed: true,
    });
  });
  const used = new Set(runs.flat());
  return { findings, loose: text.filter((line) => !used.has(line) && line.role !== 'heading') };
}

/** With no signal, the post is in no known layout. `postedOn` is a review's commit. */
export function readResult(
  { root }: ParsedPost,
  postedOn: string | null,
): Omit<Statement, 'source' | 'signal'> & Partial<Pick<Statement, 'signal'>> {
  const lines = listLines(root, unfolded).filter((line) => !line.quoted);
  const named = firstMatch(
    lines.filter((line) => line.role === 'paragraph').map((line) => line.text),
    /(?:^|\s)Reviewed commit: ([0-9a-f]{7,64})\b/,
  )?.[1];
  const commit = named ?? permalinkIn(lines.filter(isPermalink))?.commit ?? postedOn;
  const { findings, loose } = findingsAmong(listLines(root, unfolded));
  const sections = [...findings, ...parseSections(root, LAYOUT)];
  const unexplained = loose.filter((line) => !CLEAN.test(line.prose));
  const notes = [...sections, ...unknownText(unexplained)];
  const [opening] = lines;
  if (!opening) return { commit, notes: findings };
  if (CLEAN.test(opening.prose)) return { commit, signal: FINISHED, claim: { count: 0 }, notes };
  if (opening.role === 'heading' && /^\W*Codex Review$/i.test(opening.prose))
    return { commit, signal: FINISHED, claim: { count: 1 }, notes };
  if (/^\W*(?:Codex )?Security review\b/i.test(opening.prose)) {
    const isClean = lines.some((line) => SECURITY_CLEAN.test(line.prose));
    return { commit, signal: SECURITY_ONLY, claim: { count: isClean ? 0 : 1 }, notes: sections };
  }
  return REFUSAL.test(opening.prose)
    ? { commit: postedOn, signal: refused(opening.text), notes: findings }
    : { commit, notes: findings };
}
