// Ways to damage a fixture.
import fc from 'fast-check';

/** What the reviewer wrote: the body, or a check run's longest field. `withText` puts another text there. */
export function bodyOf({ file, text }) {
  if (!file.endsWith('.json')) return { body: text, withText: (body) => body };
  const fields = { summary: '', ...JSON.parse(text) };
  const [key] = ['text', 'description', 'summary'].filter((name) => name in fields);
  return { body: fields[key], withText: (body) => ({ ...fields, [key]: body }) };
}

const TITLE =
  /(?<=<summary>).+(?=<\/summary>)|(?<=^(?:> )?#+ ).+|(?<=<h\d>).+(?=<\/h\d>)|(?<=\*\*)[^*\n]+(?: \(\d+\)| concerns)(?=\*\*)/gm;
const REGION = /(?<=<!-- )\w+(?=_start -->)/g;

/** One function for each title and each region, which gives the body with that one under another name. */
export function renamingsOf(body) {
  const titles = [...body.matchAll(TITLE)].map(({ 0: title, index }) => (name, keepsCount) => {
    const count = keepsCount ? (/ \(\d+\)|: \d+/.exec(title)?.[0] ?? '') : '';
    return body.slice(0, index) + name + count + body.slice(index + title.length);
  });
  const regions = [...body.matchAll(REGION)].map(
    ([region]) =>
      (name) =>
        body.replace(new RegExp(`${region}(?=_start|_end)`, 'g'), name.replaceAll(' ', '_')),
  );
  return [...titles, ...regions];
}

export const newNames = fc.constantFrom('Further thoughts', 'Observations', 'Extra', '所見');

const SCRAPS = [
  ...[
    '<details>',
    '</details>',
    '<summary>',
    '</summary>',
    '<blockquote>',
    '<h6>',
    '<pre>',
    '<td>',
  ],
  ...['<!--', '-->', '<!-- tips_start -->', '<!-- tips_end -->', '<script>', '<img alt="P1">', '<'],
  ...[
    '\n',
    '\n\n',
    '\r\n',
    '\n> ',
    '\n- ',
    '\n### ',
    '\n```\n',
    '`',
    '**',
    '_',
    '|',
    '[',
    '](',
    '%',
  ],
  ...[' (0)', ' (99999999999999999999)', ': 3', '\0', '\ud83d', '\u200b', '&#x110000;', '{', '"'],
];

const edit = fc.record({
  at: fc.nat(999),
  drop: fc.oneof(fc.constant(0), fc.nat(200)),
  insert: fc.oneof(fc.constantFrom('', ...SCRAPS), fc.string({ unit: 'binary', maxLength: 8 })),
  times: fc.constantFrom(1, 1, 1, 2, 150),
});

/** A function that cuts scraps out of a body and puts others in. */
export const scrambles = fc.array(edit, { minLength: 1, maxLength: 5 }).map(
  (edits) => (body) =>
    edits.reduce((text, { at, drop, insert, times }) => {
      const index = Math.floor((text.length * at) / 1000);
      return text.slice(0, index) + insert.repeat(times) + text.slice(index + drop);
    }, body),
);
