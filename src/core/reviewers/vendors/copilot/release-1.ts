// Release 1 read at most one finding in each line of the description. Ids are still made from that reading.
import { opensListItem, readCell } from '../../../markup/line.js';
import type { Line } from '../../../markup/nodes.js';
import type { Release1Reading } from '../../reviewer.js';
import { takeFirstSentence } from '../../toolkit/labels.js';

const OPENS_WITH_SEVERITY = /^(?:critical|moderate|minor|nit)(?: issues?)?: */i;
const SEVERITY = '(?:critical|high|moderate|medium|minor|low|nit)';
const SEVERITY_WITH_VOTES = new RegExp(
  `\\(${SEVERITY}[,;] \\d+ votes?\\)|\\b${SEVERITY}(?: issue)? \\(\\d+ votes?\\):?`,
  'i',
);

/** `findingsCell` is what a row has in its table's "Findings" column, if that names any. */
export function readAsRelease1(
  line: Line,
  findingsCell: string | undefined,
): Release1Reading | undefined {
  const hasVotes = SEVERITY_WITH_VOTES.test(line.prose);
  if (line.role === 'row') {
    const path = readCell(line, 0);
    const title = hasVotes ? removeRating(line.text.slice(path.length)) : findingsCell;
    return title === undefined ? undefined : { title, path };
  }
  const opensWithSeverity = opensListItem(line) && OPENS_WITH_SEVERITY.test(line.prose);
  if (line.role === 'item' && (hasVotes || opensWithSeverity)) {
    return { title: takeFirstSentence(removeRating(line.text)), path: null };
  }
  return undefined;
}

function removeRating(text: string): string {
  return text.replace(OPENS_WITH_SEVERITY, '').replace(SEVERITY_WITH_VOTES, '').trim();
}
