import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { jsonSchema, Values } from '../../src/core/config/schema.js';
import { action } from '../tools/generate.js';

describe('files that mirror the schema (run `npm run generate`)', () => {
  const read = (path: string) => readFileSync(path, 'utf8');

  test('action.yml', () => expect(parse(read('action.yml'))).toEqual(action));

  test('the JSON Schema', () =>
    expect(JSON.parse(read('docs/interlock.schema.json'))).toEqual(jsonSchema()));

  test('the settings page has a row for each key, with its default', () => {
    const rows = new Map(
      [...read('docs/settings.md').matchAll(/^\| `([\w-]+)` +\| (.*?) +\|/gm)].map(
        ([, key, given]) => [key, given],
      ),
    );
    expect([...rows.keys()].sort()).toEqual(Object.keys(Values.shape).sort());
    for (const [key, value] of Object.entries(Values.parse({}))) {
      const isEmpty = typeof value === 'object' && !Object.keys(value).length;
      expect([key, rows.get(key)]).toEqual([
        key,
        isEmpty ? expect.stringMatching(/^none/) : `\`${value}\``,
      ]);
    }
  });
});
