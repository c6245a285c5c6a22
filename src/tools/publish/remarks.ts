// Turns the findings of a file into what a review says of each.
import { stripVTControlCharacters } from 'node:util';
import { type Finding, normalizePath } from '../../core/findings-file/finding.js';
import { removeZeroWidthSpaces } from '../../core/markup/line.js';
import type { Place } from '../../core/reviewers/reviewer.js';
import { parseSeverity, type Severity } from '../../core/reviewers/severity.js';
import { takeFirstSentence } from '../../core/reviewers/toolkit/labels.js';
import { removeControls, toOneLine } from '../../lib/text/escape.js';
import { clip } from '../../lib/text/words.js';

const MAX_TITLE_CHARACTERS = 200;
const MAX_PATH_CHARACTERS = 1000;
// Well past what is ever shown, so that no credential is cut where it could be seen.
const MAX_READ_CHARACTERS = 20_000;

/** A finding whose every part is in its final form, but not yet Markdown. */
export interface Remark extends Place {
  severity: Severity | null;
  title: string;
  text: string;
}

/** A tool may give a path from the top of the disk. `root` is where the repository is checked out. */
function toRepositoryPath(path: string, root: string): string {
  const prefix = `${normalizePath(root)}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

function toLines({ line, start_line: start }: Finding): Place['lines'] {
  const first = start || line;
  const last = line ?? start;
  return first && last ? [Math.min(first, last), Math.max(first, last)] : null;
}

/** What does not fit the title opens the text. */
function splitWords(givenTitle: string, body: string): Pick<Remark, 'title' | 'text'> {
  const whole = toOneLine(givenTitle) || takeFirstSentence(toOneLine(body));
  const title = clip(whole, MAX_TITLE_CHARACTERS) || 'A finding with no text';
  if (title === toOneLine(body)) return { title, text: '' };
  if (title === whole || toOneLine(body).startsWith(whole)) return { title, text: body };
  return { title, text: `${givenTitle}\n\n${body}`.trim() };
}

/** `redact` hides credentials, which a model can be talked into repeating. */
export function toRemark(finding: Finding, root: string, redact: (text: string) => string): Remark {
  function clean(text = ''): string {
    const plain = stripVTControlCharacters(clip(text.trim(), MAX_READ_CHARACTERS));
    return redact(removeZeroWidthSpaces(removeControls(plain))).trim();
  }
  const path = clean(toRepositoryPath(finding.path ?? '', root));
  return {
    ...splitWords(clean(finding.title), clean(finding.body)),
    severity: parseSeverity(finding.severity ?? undefined),
    path: clip(path, MAX_PATH_CHARACTERS) || null,
    lines: path ? toLines(finding) : null,
  };
}
