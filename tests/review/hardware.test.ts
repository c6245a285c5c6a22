import { describe, expect, test } from '@jest/globals';
import { chooseBoards, parseOffer } from '../../src/tools/review/evidence/boards.js';
import { parseHardwareRows } from '../../src/tools/review/evidence/hardware-rows.js';

describe('hardware rows', () => {
  const HEAD = 'a'.repeat(40);
  const row = { board: 'pico', verdict: 'pass', testedHead: HEAD };
  const read = (value) =>
    parseHardwareRows(typeof value === 'string' ? value : JSON.stringify(value), 'rows.json', HEAD);

  test('have an unknown regression unless they say otherwise', () => {
    expect(read({ version: 1, rows: [{ ...row, verdict: 'FAIL ' }] })).toEqual([
      { ...row, verdict: 'fail', regression: 'unknown', report: null },
    ]);
  });

  test.each([
    [/not JSON/, '[{'],
    [/list of hardware rows/, { boards: [] }],
    [/version 2/, { version: 2, rows: [] }],
    [/row 2, verdict/, [row, { ...row, verdict: 'ok' }]],
    [/only a board that failed/, [{ ...row, regression: 'verified' }]],
    [/full id/, [{ ...row, testedHead: HEAD.slice(0, 7) }]],
  ])('are refused with %s', (message, value) => expect(() => read(value)).toThrow(message));

  test('are for boards that were chosen outright', () => {
    const offer = parseOffer('{"full": true, "boards": ["pico", "nano"]}');
    expect(parseOffer('all\r\npico\r\nnano\r\n')).toEqual(offer);
    expect(chooseBoards(['all'], offer)).toEqual(['pico', 'nano']);
    expect(chooseBoards(['none'], offer)).toEqual([]);
    expect(() => chooseBoards(['pica'], offer)).toThrow('Did you mean "pico"?');
    expect(() => chooseBoards(['none', 'pico'], offer)).toThrow('cannot be listed');
  });
});
