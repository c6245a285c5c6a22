// Texts that are made to cost time or memory.
import fc from 'fast-check';

const SCRAPS = [
  [
    '<details>',
    '</details>',
    '<summary>',
    '</summary>',
    '<blockquote>',
    '<b>',
    '</b>',
    '<td>',
    '<tr>',
  ],
  [
    '<!--',
    '-->',
    '<!-- a_start -->',
    '<!-- a_end -->',
    '<a ',
    '<a href="a">',
    '<img alt="P1">',
    '<',
    '>',
  ],
  [
    '\n',
    '\n\n',
    '\n> ',
    '\n- ',
    '\n1. ',
    '\n# ',
    '\n```\n',
    '\n ```\n',
    '\n```a\n',
    '\n|-|\n',
    '\n---\n',
  ],
  [
    '`',
    '~',
    '*',
    '**',
    '_',
    '|',
    '[',
    ']',
    '](',
    '![',
    '(',
    ')',
    '\\',
    '&',
    '&#1;',
    '"',
    '[a]',
    '[a]: ',
  ],
  [
    ' ',
    '\t',
    '.',
    ':',
    ';',
    ',',
    '-',
    '·',
    '/',
    '#',
    '@',
    'a',
    '1',
    ' (1)',
    '🟡',
    '\u200b',
    'a.a:1',
  ],
  [
    '`1`: **a**\n\n',
    '**`a`**\n\n',
    '**a:1**\n\n',
    'Nit: ',
    'Nit (1 vote): ',
    'https://a/blob/aaaaaaa/',
  ],
  ['/interlock ', '\n/interlock dismiss f-00000000 a', 'found ', 'in 1 hour ', 'Reviewing files '],
].flat();

/** One to three scraps, to be repeated. */
export const anyUnit = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 1, maxLength: 3 })
  .map((scraps) => scraps.join(''));

function fill(unit, length) {
  return unit.repeat(Math.max(0, Math.floor(length / unit.length)));
}

/** Grows `body` to `length` with each unit in turn, at a place that is given in thousandths. */
export function inflate(body, { units, perMille }, length) {
  const index = Math.floor((body.length * perMille) / 1000);
  const fillers = units.map((unit) => fill(unit, (length - body.length) / units.length));
  return body.slice(0, index) + fillers.join('') + body.slice(index);
}

const inFold = (title, inside) => `<details><summary>${title}</summary>\n\n${inside}\n\n</details>`;

/** Shapes that chance is unlikely to find. Each takes the length to fill. */
export const COSTLY_SHAPES = {
  'sparse tables': (length) =>
    fill(`${'|a'.repeat(256)}|\n${'|-'.repeat(256)}|\n${'a\n'.repeat(256)}\n`, length),
  'one long link, used often': (length) =>
    `[a]: ${fill('a', length / 2)}\n\n${fill('[a] ', length / 8)}`,
  'one long link around many lines': (length) =>
    `<div><a href="${fill('#r1', length / 2)}a">${fill('a\n', length / 8)}`,
  'a row of dots': (length) => `/interlock ${fill('.', length - 20)}x`,
  'many findings': (length) =>
    inFold('Nitpick comments (1)', inFold('a.ts (1)', fill('`1`: a\n\n', length / 8))),
  'many findings under a long path': (length) =>
    inFold(
      'Nitpick comments (1)',
      inFold(`${fill('a', length / 2)} (1)`, fill('`1`: a\n\n', length / 8)),
    ),
  'many clauses in one row': (length) =>
    `|File|a|\n|-|-|\n|${fill('a', length / 2)}|${fill('Nit (1 vote): a; ', length / 3)}|`,
  'many sections, deep down': (length) =>
    '<details><summary>Commits</summary>'.repeat(90) + fill('<h1>a</h1>', length / 2),
  'lazy lines in a deep quote': (length) => `${'>'.repeat(90)} a\n${fill('a\n', length - 100)}`,
  'fences that never balance': (length) => fill('```a\n```b\n```\n', length),
};
