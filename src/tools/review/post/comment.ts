// A model's words always follow a label of ours on their line, so they can open no command, list or marker.
import { defuse, escapeMarkdown, toCodeBlock, toCodeSpan } from '../../../core/report/escape.js';
import { REPLY_OPENINGS, writeLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { plural } from '../../../lib/text/words.js';
import { lastLine, type Finding, type Place } from '../finding.js';
import type { Remark } from '../pipeline/revisit.js';

const LONGEST_SUGGESTION = 5;

/** One line of inert Markdown, in which the model's `code spans` are still code. */
export function prose(text: string): string {
  return defuse(text)
    .split(/(`(?!\s+`)[^`\n]+`(?!`))/)
    .map((piece, index) => {
      if (index % 2 === 1) return toCodeSpan(piece.slice(1, -1));
      const space = (edge: RegExp) => (edge.test(piece) ? ' ' : '');
      return piece.trim() ? space(/^\s/) + escapeMarkdown(piece) + space(/\s$/) : space(/\s/);
    })
    .join('')
    .trim();
}

export const placeCode = ({ file, line }: Place): string => toCodeSpan(`${file}:${line}`);

/** As many of the other places as fit a line. */
export function otherPlaces(places: readonly Place[]): string {
  const shown: string[] = [];
  for (const place of places.slice(0, 5).map(placeCode))
    if ([...shown, place].join(', ').length <= 220) shown.push(place);
  const rest = places.length - shown.length;
  return [...shown, ...(rest > 0 ? [plural(rest, 'more place')] : [])].join(', ');
}

function fixOf(finding: Finding): string {
  const suggestion = finding.suggestion?.replaceAll('\r\n', '\n').replace(/\n+$/, '') ?? '';
  if (finding.suggestion_type !== 'code') return `Fix: ${prose(suggestion)}`;
  // Bots obey a command at the start of a line, even in a code block.
  const inert = suggestion.replace(/^(\s*\/)(?=\w)/gm, '$1\u200b');
  // GitHub commits a suggestion as it is, so code that had to be defused is only shown.
  const isApplicable =
    lastLine(finding) === finding.line &&
    suggestion.split('\n').length <= LONGEST_SUGGESTION &&
    defuse(inert) === suggestion;
  const block = toCodeBlock(inert);
  return isApplicable ? block.replace('text\n', 'suggestion\n') : `Fix:\n\n${block}`;
}

export function commentBody(id: string, finding: Finding): string {
  const { also_affects: others, batched, batch_files } = finding;
  const extent = batched
    ? `${plural(others.length + 1, 'instance')} in ${plural(batch_files.length, 'file')}. `
    : '';
  return [
    `${writeLabel({ ...finding, id })}: ${prose(finding.description)}`,
    ...(others.length > 0 ? [`${extent}Also at ${otherPlaces(others)}.`] : []),
    fixOf(finding),
  ].join('\n\n');
}

export const replyBody = ({ kind, text }: Remark): string =>
  `${REPLY_OPENINGS[kind]} ${prose(text)}`;
