import { describe, expect, test } from '@jest/globals';
import { digestValue } from '../../src/tools/review/ledger/digest.js';
import { addDraft } from '../../src/tools/review/ledger/entries.js';

describe('the ledger', () => {
  const entry = { head: 'a', mode: 'full', state: 'pending', reason: null, findings: [], body: '' };

  test('digests key-sorted JSON', () =>
    expect(digestValue({ b: 2, a: 1 })).toBe('43258cff783fe703'));

  test.each([
    [/unsettled/, [entry], entry],
    [/needs a --reason/, [{ ...entry, state: 'posted' }], entry],
    [/absolute path/, [], { ...entry, body: 'See /home/author/shop/a.js' }],
  ])('refuses to save with %s', (message, reviews, added) => {
    expect(() => addDraft({ pr: 1, reviews }, added, ['/home/author'])).toThrow(message);
  });
});
