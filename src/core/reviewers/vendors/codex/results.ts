// The result of one run. Codex posts the same layouts as reviews and as comments.
import { matchText } from '../../../markup/match.js';
import type { Line } from '../../../markup/nodes.js';
import { joinLines, listLines, outsideFolds, type Run } from '../../../markup/walk.js';
import type { Note, ParsedPost, Place, Signal, Statement } from '../../reviewer.js';
import { hasSeverityBadge } from '../../toolkit/labels.js';
import { parseSections } from '../../toolkit/layout.js';
import { noteUnknownText, readPlainFinding } from '../../toolkit/notes.js';
import { findPermalink, type Permalink } from '../../toolkit/places.js';
import { FINISHED, nothing, refused } from '../../toolkit/signals.js';
import { RESULT_LAYOUT } from './layout.js';

const CLEAN = /^Codex Review: Didn['’]t find any major issues\./;
const FINDINGS_HEADING = /^\W*Codex Review$/i;
const SECURITY_REVIEW = /^\W*(?:Codex )?Security review\b/i;
const SECURITY_CLEAN = /^(?:Security review completed\. )?No security issues were found\b/;
const REVIEWED_COMMIT = /(?:^|\s)Reviewed commit: ([0-9a-f]{7,64})\b/;
const BOILERPLATE = /^(?:Reviewed commit:|Here are some automated review suggestions\b)/;
const REFUSAL =
  /^\W{0,4}(?:To use Codex here|You have reached your Codex usage limits|Codex usage limits have been reached|The account paying for this|Provided git ref .* does not exist|Failed\b|(?:Codex Review: )?Something went wrong|Codex (?:couldn['’]t|could not|encountered an error))/;
const SECURITY_QUOTA = /\b(?:limits? for|paying for this) security reviews?\b(?! and code)/i;
const NOT_CONNECTED = /to use codex here/i;

export const SECURITY_ONLY = nothing('a security review is not the code review');

interface ResultOptions {
  /** A review's commit. */
  postedOn: string | null;
  /** The signal for a post in no known layout. */
  ifUnknown: Signal;
}

export function readResult(
  { source, root }: ParsedPost,
  { postedOn, ifUnknown }: ResultOptions,
): Statement {
  const visibleLines = listLines(root, outsideFolds);
  const ownLines = visibleLines.filter((line) => !line.quoted);
  const commit = findNamedCommit(ownLines) ?? postedOn;
  const { findings, preamble } = splitOffFindings(visibleLines);
  const findingsAndSections = findings.concat(parseSections(root, RESULT_LAYOUT));

  const [opening] = ownLines;
  const prose = opening?.prose ?? '';
  const isClean = CLEAN.test(prose);
  if (isClean || (opening?.role === 'heading' && FINDINGS_HEADING.test(prose))) {
    const unknown = preamble.filter((line) => line.role !== 'heading' && !CLEAN.test(line.prose));
    const notes = findingsAndSections.concat(noteUnknownText(unknown));
    // Codex gives no count. Saying that there are findings claims one.
    return { source, commit, signal: FINISHED, claim: { count: isClean ? 0 : 1 }, notes };
  }
  if (SECURITY_REVIEW.test(prose)) {
    const count = ownLines.some((line) => SECURITY_CLEAN.test(line.prose)) ? 0 : 1;
    return { source, commit, signal: SECURITY_ONLY, claim: { count }, notes: findingsAndSections };
  }
  if (REFUSAL.test(prose) && SECURITY_QUOTA.test(prose)) {
    const signal = nothing("the security review's quota does not stop the code review");
    return { source, commit: postedOn, signal, notes: findings, isKnownLayout: true };
  }
  if (opening && REFUSAL.test(prose)) {
    const signal = refused(opening.text, NOT_CONNECTED.test(opening.text) ? 'skipped' : 'failed');
    return { source, commit: postedOn, signal, notes: findings };
  }
  return { source, commit, signal: ifUnknown, notes: findings };
}

function findNamedCommit(lines: readonly Line[]): string | undefined {
  const paragraphs = lines.filter((line) => line.role === 'paragraph');
  const reviewed = matchText(paragraphs, REVIEWED_COMMIT)?.[1];
  return reviewed ?? findPermalink(lines.filter(readBarePermalink))?.commit;
}

/** For a line that shows nothing but a permalink's address. */
function readBarePermalink(line: Line): Permalink | undefined {
  return /^https?:\S+$/.test(line.text) ? findPermalink([line]) : undefined;
}

/** A finding is a badge and a title, usually below a permalink. The preamble is the text above the first. */
function splitOffFindings(lines: readonly Line[]): { findings: Note[]; preamble: Line[] } {
  const preamble: Line[] = [];
  const found: { run: Run; place: Place | undefined }[] = [];
  let linkAbove: Permalink | undefined;
  for (const line of lines) {
    const link = readBarePermalink(line);
    const isText = link === undefined && !BOILERPLATE.test(line.prose);
    if (isText && line.role === 'paragraph' && hasSeverityBadge(line)) {
      found.push({ run: [line], place: linkAbove?.place });
    } else if (isText) {
      const owner = found.at(-1)?.run ?? preamble;
      owner.push(line);
    }
    linkAbove = link;
  }
  const findings = found.map(({ run, place }) =>
    readPlainFinding(run, { quote: joinLines(run.slice(1)), isClaimed: true, ...place }),
  );
  return { findings, preamble };
}
