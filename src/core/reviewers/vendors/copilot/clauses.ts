// Cuts a bullet, a paragraph or a table cell of Copilot's description into its rated clauses.
import { toOneLine } from '../../../../lib/text/escape.js';
import { alignTextAndProse, removeZeroWidthSpaces } from '../../../markup/line.js';
import type { Span } from '../../../markup/nodes.js';
import { parseSeverity, worstSeverity, type Severity } from '../../severity.js';

const SEVERITY = '(critical|major|high|moderate|medium|minor|low|nit|nitpick)';
const NOUN = '(?: (?:issue|finding|severity)s?)?';
const VOTES = String.raw`\d[\w ,/-]{0,30}?votes?(?: each)?`;
const RATING = new RegExp(
  [
    // "(Moderate, 2 votes)"
    String.raw`\(${SEVERITY}${NOUN}[,;] ${VOTES}\)`,
    // "Moderate (2 votes):"
    String.raw`\b${SEVERITY}${NOUN} \(${VOTES}\):?`,
    // "Critical issue:", but only where a clause begins
    String.raw`(?<=^[^\p{L}\p{N}\ufffc]{0,4}|[.;!?—]\s{1,3}|\n)${SEVERITY}${NOUN}:`,
  ].join('|'),
  'giu',
);
const CLAUSE_BREAK = /[.;!?]\s+(?=\S)|\n(?=\S)/g;
const HAS_WORDS = /[\p{L}\p{N}\ufffc]/u;

export interface Clause {
  /** Null for text that no rating covers. */
  severity: Severity | null;
  text: string;
}

interface Rating {
  severity: Severity | null;
  start: number;
  end: number;
  /** Whether it stands before its clause, or after it. */
  leads: boolean;
}

/** All of the text, in order. A rating inside code is none. */
export function splitIntoClauses(spans: readonly Span[]): Clause[] {
  const { text, prose } = alignTextAndProse(spans);
  const clauses: Clause[] = [];
  let start = 0;
  let leading: Rating | undefined;
  const endClause = (end: number, severity: Severity | null) => {
    const words = tidy(text.slice(start, end));
    if (severity !== null || words !== '') {
      clauses.push({ severity, text: words });
    }
    start = end;
  };

  for (const rating of listRatings(prose)) {
    if (rating.leads) {
      endClause(rating.start, leading?.severity ?? null);
    } else {
      const lastBreak = findLastBreak(prose.slice(start, rating.start));
      if (leading && lastBreak !== undefined) {
        endClause(start + lastBreak, leading.severity);
        leading = undefined;
      }
      endClause(rating.start, worstSeverity([leading?.severity ?? null, rating.severity]));
    }
    start = rating.end;
    leading = rating.leads ? rating : undefined;
  }
  endClause(text.length, leading?.severity ?? null);
  return clauses;
}

/** Where the last sentence or clause of `text` begins, unless it is the only one. */
export function findLastBreak(text: string): number | undefined {
  const last = [...text.trimEnd().matchAll(CLAUSE_BREAK)].at(-1);
  return last && last.index + last[0].length;
}

function listRatings(prose: string): Rating[] {
  const ratings: Rating[] = [];
  for (const match of prose.matchAll(RATING)) {
    const [whole, inBrackets, beforeVotes, beforeColon] = match;
    const start = match.index;
    const end = start + whole.length;
    const isFirst = !HAS_WORDS.test(prose.slice(ratings.at(-1)?.end ?? 0, start));
    const isBeforeText =
      beforeVotes !== undefined && /^ (?:[-–—] )?[^\s.;]/.test(prose.slice(end, end + 4));
    const leads = whole.endsWith(':') || prose[end] === ':' || isFirst || isBeforeText;
    ratings.push({
      severity: parseSeverity(inBrackets ?? beforeVotes ?? beforeColon),
      start,
      end,
      leads,
    });
  }
  return ratings;
}

/** Without the punctuation that joined it to its neighbours. */
function tidy(text: string): string {
  const line = toOneLine(removeZeroWidthSpaces(text));
  return line.replace(/^(?:[.,;:–—-](?: |$)){1,3}/, '').replace(/ ?[,;–—]$/, '');
}
