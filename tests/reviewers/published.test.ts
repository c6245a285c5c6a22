// The format that `publish` writes. Posted reviews must open in every later release, so it is spelt out.
import { describe, expect, test } from '@jest/globals';
import {
  readOpening,
  readPublishedReview,
  readPublishMarker,
  writeLocation,
  writeOpening,
  writePublishMarker,
} from '../../src/core/reviewers/vendors/interlock/published.js';

const HEAD = 'a'.repeat(40);
const DIGEST = '0123456789abcdef';
const source = { surface: 'review', id: '1', url: '', at: 0 };

const marker = ({ head = HEAD, digest = DIGEST, threads = 0, listed = 0 } = {}) =>
  `<!-- interlock-review-published v=1 head=${head} digest=${digest} threads=${threads} listed=${listed} -->`;
const read = (body, commit = HEAD) => readPublishedReview({ source, commit, body });
const readList = (items, listed = items.length) =>
  read(`Intro.\n\n### Findings without a thread\n\n${items.join('\n')}\n\n${marker({ listed })}`)
    .notes;

describe('the marker', () => {
  test.each([HEAD, 'b'.repeat(64)])('is written and read back for %s', (head) => {
    const fields = { head, digest: DIGEST, threads: 12, listed: 34 };
    expect(writePublishMarker(fields)).toBe(marker(fields));
    expect(readPublishMarker(`Text.\n${marker(fields)}\n\n`)).toEqual(fields);
  });

  test.each([
    ['text before it', `Quoted ${marker()}`],
    ['text after it', `${marker()} and more`],
    ['a line after it', `${marker()}\nMore.`],
    ['a short sha', marker({ head: 'a' })],
    ['a sha that is not hexadecimal', marker({ head: 'z'.repeat(64) })],
    ['a short digest', marker({ digest: '0' })],
    ['a count that is no number', marker({ threads: 'x' })],
  ])('does not count with %s', (_, body) => {
    expect(readPublishMarker(body)).toBeUndefined();
  });
});

describe('a review', () => {
  test.each([HEAD, null])(
    'at %s finishes the commit that it names, and claims its threads',
    (commit) => {
      expect(read(marker({ threads: 2 }), commit)).toEqual({
        source,
        commit: HEAD,
        signal: { is: 'finished' },
        notes: [],
        claim: { count: 2 },
      });
    },
  );

  test('with no marker is not one that publish wrote', () => {
    expect(read('Looks fine.')).toBeUndefined();
  });

  test('with a damaged marker is unreadable', () => {
    const body = marker().replace('v=1', 'v=2');
    expect(read(body)).toEqual({
      source,
      commit: HEAD,
      signal: { is: 'unreadable', format: 'marker', body },
    });
  });

  test('whose marker names another commit says nothing', () => {
    expect(read(marker({ head: 'b'.repeat(40) }))).toEqual({
      source,
      commit: HEAD,
      signal: { is: 'nothing', why: 'its marker names another commit' },
    });
  });
});

test.each([
  ['high', '**High** — Close the handle', 'High — Close the handle'],
  [null, '**Finding** — Close the handle', 'Finding — Close the handle'],
])('a finding of severity %s opens with %s', (severity, written, shown) => {
  expect(writeOpening(severity, 'Close the handle')).toBe(written);
  expect(readOpening(shown)).toEqual({ severity, title: 'Close the handle' });
});

test.each(['Close the handle', 'Very high — Close the handle'])('"%s" is no opening', (text) => {
  expect(readOpening(text)).toBeUndefined();
});

describe('a listed finding', () => {
  test.each([
    [null, 'In `src/a.ts`'],
    [[12, 12], 'In `src/a.ts`, line 12'],
    [[12, 34], 'In `src/a.ts`, lines 12-34'],
  ])('at the lines %j is placed by "%s"', (lines, location) => {
    expect(writeLocation('`src/a.ts`', lines)).toBe(location);
    expect(readList([`- **Low** — Close the handle\n\n  ${location}`])).toMatchObject([
      {
        kind: 'finding',
        title: 'Close the handle',
        severity: 'low',
        path: 'src/a.ts',
        lines,
        headings: ['findings without a thread'],
        quote: expect.stringContaining('src/a.ts'),
      },
    ]);
  });

  test.each([
    ['nothing below it', ''],
    ["a model's words that look like a place", '\n\n  > In `src/a.ts`, line 12'],
    ['a line that names no file and does not end in a line', '\n\n  Somewhere, line 12 or so'],
  ])('with %s has no place', (_, below) => {
    expect(readList([`- **Low** — Close the handle${below}`])).toMatchObject([
      { path: null, lines: null },
    ]);
  });

  test('that has lost its opening still holds, with no severity', () => {
    expect(readList(['- Close the handle'])).toMatchObject([
      { title: 'Close the handle', severity: null },
    ]);
  });

  test('that was edited out is still counted', () => {
    expect(readList(['- **Low** — Close the handle'], 3)).toMatchObject([
      { count: 1 },
      { kind: 'finding', count: 2, title: '2 unnamed items in "Findings without a thread"' },
    ]);
  });
});
