import type { Piece } from './scan.js';

const START = /^([\w -]{1,80}?)[_: ](?:start|begin)$/i;

/** The ways in which bots bracket part of a body with two comments. */
const BRACKETS = [
  { start: START, end: /^([\w -]{1,80}?)[_: ]end$/i },
  {
    start: /^This is an auto-generated comment: (.{1,80}) by \S+$/,
    end: /^end of auto-generated comment: (.{1,80}) by \S+$/,
  },
  { start: /^(\w{1,80})$/, end: /^\/(\w{1,80})$/ },
];

export interface Region {
  name: string;
  end: Piece;
}

function nameIn(piece: Piece, edge: 'start' | 'end'): string | undefined {
  if (piece.kind !== 'marker' || piece.inline) return undefined;
  return BRACKETS.map((bracket) => bracket[edge].exec(piece.text)?.[1]).find(Boolean);
}

/** The regions by their opening marker. One that is never closed opens nothing, so it can hide nothing. */
export function findRegions(pieces: readonly Piece[]): Map<Piece, Region> {
  const regions = new Map<Piece, Region>();
  const started = new Map<string, Piece>();
  for (const piece of pieces) {
    const ending = nameIn(piece, 'end');
    const name = ending ?? nameIn(piece, 'start');
    if (name === undefined) continue;
    const start = started.get(name);
    if (ending === undefined) started.set(name, start ?? piece);
    else if (start) {
      regions.set(start, { name, end: piece });
      started.delete(name);
    }
  }
  return regions;
}

/** Whether the body ends inside a region: a marker says "start", and no marker after it ends anything. */
export function endsInRegion(pieces: readonly Piece[]): boolean {
  const markers = pieces.filter((piece) => piece.kind === 'marker');
  return (
    markers.findLastIndex(({ text, inline }) => !inline && START.test(text)) >
    markers.findLastIndex(({ text }) => BRACKETS.some(({ end }) => end.test(text)))
  );
}
