// Ways to damage a fixture.
import fc from 'fast-check';

const TITLE =
  /(?<=<summary>).+(?=<\/summary>)|(?<=^(?:> )?#+ ).+|(?<=<h\d>).+(?=<\/h\d>)|(?<=\*\*)[^*\n]+(?: \(\d+\)| concerns)(?=\*\*)/gm;
const REGION_NAME = /(?<=<!-- )\w+(?=_start -->)/g;

const SCRAPS = [
  ['<details>', '</details>', '<summary>', '</summary>', '<blockquote>', '<h6>', '<pre>', '<td>'],
  ['<!--', '-->', '<!-- tips_start -->', '<!-- tips_end -->', '<script>', '<img alt="P1">', '<'],
  ['\n', '\n\n', '\r\n', '\n> ', '\n- ', '\n### ', '\n```\n', '`', '**', '_', '|', '[', '](', '%'],
  [' (0)', ' (99999999999999999999)', ': 3', '\0', '\ud83d', '\u200b', '&#x110000;', '{', '"'],
].flat();

const anyEdit = fc.record({
  perMille: fc.nat(999),
  drop: fc.oneof(fc.constant(0), fc.nat(200)),
  insert: fc.oneof(fc.constantFrom('', ...SCRAPS), fc.string({ unit: 'binary', maxLength: 8 })),
  times: fc.constantFrom(1, 1, 1, 2, 150),
});

/** Each edit cuts a scrap out of a body and puts another in. */
export const anyEdits = fc.array(anyEdit, { minLength: 1, maxLength: 5 });
export const anyNewName = fc.constantFrom('Further thoughts', 'Observations', 'Extra', '所見');

export function applyEdits(body, edits) {
  let text = body;
  for (const { perMille, drop, insert, times } of edits) {
    const index = Math.floor((text.length * perMille) / 1000);
    text = text.slice(0, index) + insert.repeat(times) + text.slice(index + drop);
  }
  return text;
}

/** The titles and the regions in a body, for `renameSection`. */
export function listSectionNames(body) {
  const names = [];
  for (const match of body.matchAll(TITLE)) {
    names.push({ kind: 'title', text: match[0], index: match.index });
  }
  for (const match of body.matchAll(REGION_NAME)) {
    names.push({ kind: 'region', text: match[0], index: match.index });
  }
  return names;
}

export function renameSection(body, { kind, text, index }, { newName, keepsCount }) {
  if (kind === 'region') {
    return body.replace(new RegExp(`${text}(?=_start|_end)`, 'g'), newName.replaceAll(' ', '_'));
  }
  const count = / \(\d+\)|: \d+/.exec(text)?.[0] ?? '';
  const title = keepsCount ? newName + count : newName;
  return body.slice(0, index) + title + body.slice(index + text.length);
}

/** What the reviewer wrote: the whole file, or the main field of a check run or a status. */
export function readBody({ file, text }) {
  if (!file.endsWith('.json')) {
    return text;
  }
  const fields = JSON.parse(text);
  return fields[chooseMainField(fields)] ?? '';
}

/** The fixture's content, with `body` in place of what `readBody` gives. */
export function replaceBody({ file, text }, body) {
  if (!file.endsWith('.json')) {
    return body;
  }
  const fields = JSON.parse(text);
  fields[chooseMainField(fields)] = body;
  return fields;
}

function chooseMainField(fields) {
  return ['text', 'description'].find((name) => name in fields) ?? 'summary';
}
