// A model's words always follow a label of ours on their line, so they can open no command, list or marker.
import { formatProse } from '../../../core/posting/prose.js';
import { defuse, toCodeBlock, toCodeSpan } from '../../../core/report/escape.js';
import { REPLY_OPENINGS, writeLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { plural } from '../../../lib/text/words.js';
import type { Remark } from '../pipeline/revisit.js';
import { type Finding, getLastLine, type Place } from '../terms/finding.js';

const MAX_SUGGESTION_LINES = 5;
const MAX_NAMED_PLACES = 5;
const MAX_PLACES_CHARACTERS = 220;

export function formatPlace({ file, line }: Place): string {
  return toCodeSpan(`${file}:${line}`);
}

/** As many of the places as fit a line, and a count of the rest. */
export function formatPlaces(places: readonly Place[]): string {
  const shown: string[] = [];
  for (const place of places.slice(0, MAX_NAMED_PLACES).map(formatPlace)) {
    if ([...shown, place].join(', ').length <= MAX_PLACES_CHARACTERS) shown.push(place);
  }
  const unnamed = places.length - shown.length;
  if (unnamed > 0) shown.push(plural(unnamed, 'more place'));
  return shown.join(', ');
}

function formatFix(finding: Finding): string {
  const suggestion = finding.suggestion?.replaceAll('\r\n', '\n').replace(/\n+$/, '') ?? '';
  if (finding.suggestion_type !== 'code') return `Fix: ${formatProse(suggestion)}`;
  // Bots obey a command at the start of a line, even in a code block.
  const inert = suggestion.replace(/^(\s*\/)(?=\w)/gm, '$1\u200b');
  // GitHub commits a suggestion as it is, so code that had to be defused is only shown.
  const isApplicable =
    // It would replace the line that follows the removed ones.
    !finding.on_removed_code &&
    getLastLine(finding) === finding.line &&
    suggestion.split('\n').length <= MAX_SUGGESTION_LINES &&
    defuse(inert) === suggestion;
  const block = toCodeBlock(inert);
  return isApplicable ? block.replace('text\n', 'suggestion\n') : `Fix:\n\n${block}`;
}

function formatExtent({ also_affects, batched, batch_files }: Finding): string {
  const otherPlaces = `Also at ${formatPlaces(also_affects)}.`;
  if (!batched) return otherPlaces;
  return `${plural(also_affects.length + 1, 'instance')} in ${plural(batch_files.length, 'file')}. ${otherPlaces}`;
}

export function formatComment(id: string, finding: Finding): string {
  const { severity, category, description } = finding;
  const paragraphs = [`${writeLabel({ id, severity, category })}: ${formatProse(description)}`];
  if (finding.also_affects.length > 0) paragraphs.push(formatExtent(finding));
  paragraphs.push(formatFix(finding));
  return paragraphs.join('\n\n');
}

export function formatReply({ kind, text }: Remark): string {
  return `${REPLY_OPENINGS[kind]} ${formatProse(text)}`;
}
