// A region is the part of a body that a bot brackets with two markers.
import type { Marker } from './nodes.js';

const NAMED_START = /^([\w -]{1,80}?)[_: ](?:start|begin)$/i;

/** Each pattern captures the region's name. */
const BRACKETS = [
  { start: NAMED_START, end: /^([\w -]{1,80}?)[_: ]end$/i },
  {
    start: /^This is an auto-generated comment: (.{1,80}) by \S+$/,
    end: /^end of auto-generated comment: (.{1,80}) by \S+$/,
  },
  { start: /^(\w{1,80})$/, end: /^\/(\w{1,80})$/ },
];

export interface Region {
  name: string;
  end: Marker;
}

/** The regions by their opening marker. One that is never closed opens nothing, so it can hide nothing. */
export function findRegions(markers: readonly Marker[]): Map<Marker, Region> {
  const regions = new Map<Marker, Region>();
  const unclosedStarts = new Map<string, Marker>();
  for (const marker of markers.filter(({ inline }) => !inline)) {
    const endedName = readRegionName(marker, 'end');
    if (endedName !== undefined) {
      const start = unclosedStarts.get(endedName);
      if (start) {
        regions.set(start, { name: endedName, end: marker });
        unclosedStarts.delete(endedName);
      }
      continue;
    }
    const startedName = readRegionName(marker, 'start');
    if (startedName !== undefined && !unclosedStarts.has(startedName)) {
      unclosedStarts.set(startedName, marker);
    }
  }
  return regions;
}

/** Whether a marker says "start", and no marker after it ends anything. */
export function endsInsideRegion(markers: readonly Marker[]): boolean {
  const lastStart = markers.findLastIndex(({ text, inline }) => !inline && NAMED_START.test(text));
  const lastEnd = markers.findLastIndex((marker) => readRegionName(marker, 'end') !== undefined);
  return lastStart > lastEnd;
}

function readRegionName(marker: Marker, edge: 'start' | 'end'): string | undefined {
  for (const bracket of BRACKETS) {
    const match = bracket[edge].exec(marker.text);
    if (match) {
      return match[1];
    }
  }
  return undefined;
}
