import { expect, test } from '@jest/globals';
import { findMatch, matchProse, matchText } from '../../src/core/markup/match.js';
import { parseBody } from '../../src/core/markup/parse.js';
import {
  everywhere,
  joinLines,
  listFolds,
  listItems,
  listLines,
  listLinks,
  listMarkers,
  listSections,
  outsideFolds,
  throughRegions,
  topLevel,
} from '../../src/core/markup/walk.js';

const { root } = parseBody(`
<!-- m1 -->
[a](u1) b
# H
- c
  d
- e

<details><summary>T</summary>
<!-- m2 -->

- [f](u2)

</details>
<details>g</details>
`);

test.each([
  ['at the top level', topLevel, 'a b', ['m1'], ['h']],
  ['outside folds', outsideFolds, 'a b\nH\nc\nd\ne', ['m1'], ['h', 't', '']],
  ['everywhere', everywhere, 'a b\nH\nc\nd\ne\nT\nf\ng', ['m1', 'm2'], ['h', 't', '']],
])('a walk that looks %s', (_, scope, text, markers, sections) => {
  expect(joinLines(listLines(root, scope))).toBe(text);
  expect(listMarkers(root, scope)).toEqual(markers);
  expect(listSections(root, scope).map(({ name }) => name)).toEqual(sections);
});

test('a walk through regions looks into no other section', () => {
  const document = parseBody('a\n<!-- r_start -->\nb\n# H\nc\n<!-- r_end -->');
  expect(joinLines(listLines(document.root, throughRegions))).toBe('a\nb');
});

test('folds are found below a heading too', () => {
  expect(listFolds(root).map(({ name }) => name)).toEqual(['t', '']);
});

test('links come in reading order', () => {
  expect(listLinks(listLines(root))).toEqual(['u1', 'u2']);
});

test('a list item has the lines that follow it', () => {
  expect(listItems(root, outsideFolds).map(joinLines)).toEqual(['c\nd', 'e']);
});

test('an item inside an item is an item of its own', () => {
  const list = parseBody('- a\n  - b').root;
  expect(listItems(list, everywhere).map(joinLines)).toEqual(['a', 'b']);
});

test('the first text that matches gives the match', () => {
  expect(findMatch(['a', 'b1', 'b2'], /b(\d)/)[1]).toBe('1');
  expect(findMatch(['a'], /b/)).toBeUndefined();
});

test('code is part of the text, and no part of the prose', () => {
  const lines = listLines(parseBody('`b1`\n\nb2').root);
  expect(matchText(lines, /b(\d)/)[1]).toBe('1');
  expect(matchProse(lines, /b(\d)/)[1]).toBe('2');
});
