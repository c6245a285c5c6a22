import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { promptForBoards } from '../../src/cli/review/board-prompt.js';
import { chooseBoards, parseOffer } from '../../src/tools/review/evidence/boards.js';
import { parseHardwareRows } from '../../src/tools/review/evidence/hardware-rows.js';
import { createBranch, model, reviewBranch } from './support/command.js';
import { errorSaying, openPull } from './support/pull.js';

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

  test.each([null, '', ' '])('take a regression of %j as unknown', (regression) => {
    expect(read([{ ...row, regression }])).toMatchObject([{ regression: 'unknown' }]);
  });

  test.each([
    [/is empty/, '\r\n'],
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

describe("a selector's output", () => {
  test.each([
    'all\rpico\rnano\r',
    'ALL\n\n pico \nnano',
    '{"full": true, "boards": [" pico ", {"name": "nano", "reason": null}]}',
  ])('is read from %j', (output) => {
    expect(parseOffer(output)).toEqual({ boards: ['pico', 'nano'], wholeMatrix: true });
  });

  test.each([
    ['JSON and nothing else', 'Selecting boards\n{\n  "boards": ["pico"]\n}'],
    ['JSON and nothing else', '```json\n["pico"]\n```'],
    ['boards.1.name: a board needs a name', '["pico", ""]'],
    ['boards.0.name', '[{"reason": "the only host port"}]'],
    ['it needs "boards" or "full"', '{"board": "pico"}'],
  ])('is refused with "%s"', (message, output) => {
    expect(() => parseOffer(output)).toThrow(message);
  });

  test('may be coloured, and in UTF-16', async () => {
    const script = String.raw`process.stdout.write('\ufeff\x1b[32mpico\x1b[0m\r\n', 'utf16le');`;
    const checkout = createBranch({ 'usb.c': 'a' }, { 'pick.js': script });
    const { stderr } = await reviewBranch(checkout, ['--selector', 'pick.js']);
    expect(stderr).toContain('1. pico: selected for usb.c');
  });
});

describe('the choice of boards', () => {
  const SELECTOR = `
    const paths = require('fs').readFileSync(0, 'utf8');
    const boards = [];
    if (paths.includes('usb.c')) boards.push('nano', { name: 'uno', reason: 'the only host port' });
    if (paths.includes('usb.c') || paths.includes('rp2.c')) boards.push('pico');
    console.log(JSON.stringify(boards));`;

  test('is offered ranked, with reasons', async () => {
    const checkout = createBranch({ 'usb.c': 'a', 'rp2.c': 'b' }, { 'pick.js': SELECTOR });
    const { code, stderr } = await reviewBranch(checkout, ['--selector', 'pick.js']);
    expect(code).toBe(2);
    expect(stderr.match(/^\d\. .*/gm)).toEqual([
      '1. pico: selected for rp2.c and usb.c',
      '2. nano: selected for usb.c',
      '3. uno: the only host port; selected for usb.c',
    ]);
    expect(checkout.git('worktree', 'list').split('\n')).toHaveLength(1);
  });

  function answerPrompt(...answers) {
    const dialogue = { say: () => undefined, ask: async () => answers.shift() ?? null };
    const offer = { boards: ['nano', 'pico'], wholeMatrix: true };
    return promptForBoards(dialogue, { lines: [], offer, names: ['pico', 'nano'] });
  }

  test.each([
    [['1'], ['pico']],
    [['2, pico'], ['nano', 'pico']],
    [['ALL'], ['nano', 'pico']],
    [['none'], []],
    [['', '3', 'pica', '1 none', '2'], ['nano']],
  ])('at the prompt, %j chooses %j', async (answers, boards) => {
    expect(await answerPrompt(...answers)).toEqual(boards);
  });

  test('is not made by the end of the input', () =>
    expect(answerPrompt()).rejects.toThrow('No boards were chosen'));
});

describe('a hardware command', () => {
  const checkout = createBranch({ 'firmware.c': 'new' });
  const ROWS = `[{"board": "'$INTERLOCK_BOARDS'", "verdict": "fail", "regression": "verified", "testedHead": "'$INTERLOCK_HEAD'"}]`;
  const runCommand = (command, ...flags) =>
    reviewBranch(
      checkout,
      ['--json', '--boards', 'pico', '--hardware-command', command, ...flags],
      {
        GH_TOKEN: 'secret',
        INTERLOCK_MODEL_KEY: 'secret',
      },
    );

  test('runs in a worktree of the head, without tokens, and its rows count though it fails', async () => {
    const seen = join(checkout.dir, '.git/seen');
    const command = `(pwd; cat firmware.c; echo; env) > ${seen}; touch built; echo '${ROWS}'; exit 1`;
    const { json } = await runCommand(command);

    expect(json.verdict.reasons).toContain('a verified hardware regression on pico');
    const [worktree, firmware, ...variables] = readFileSync(seen, 'utf8').split('\n');
    expect(firmware).toBe('new');
    expect(variables.join()).not.toContain('secret');
    expect(existsSync(worktree)).toBe(false);
    expect(checkout.git('status', '--short')).toBe('');
    expect(checkout.git('worktree', 'list').split('\n')).toHaveLength(1);
  });

  test('may write its rows to a file', async () => {
    const { json } = await runCommand(`echo Building; echo '${ROWS}' > "$INTERLOCK_ROWS_FILE"`);
    expect(json.hardware.rows).toHaveLength(1);
  });

  test.each([
    [/ended with code 3 and gave no rows/, 'exit 3', []],
    [/hardware command .* is not JSON/, 'echo Building', []],
    [/stopped after 0.1 s/, 'sleep 30', ['--hardware-timeout', '0.1']],
  ])('stops the review with %s', async (message, command, flags) => {
    expect(await runCommand(command, ...flags)).toMatchObject(errorSaying(message));
    expect(model.calls).toEqual([]);
  });

  test('runs neither for no boards nor to send a saved draft, and the gate holds on its regression', async () => {
    const { review, checkout: clone, runCommand: run, runGate } = await openPull();
    const runs = join(clone.dir, '.git/runs');
    const flags = ['--hardware-command', `echo >> ${runs}; echo '${ROWS}'`];
    await review({}, '--boards', 'none', ...flags);
    await run('discard', '1');
    await review({}, '--boards', 'pico', ...flags);
    await review({}, '--boards', 'pico', ...flags, '--post', '--auto');
    expect(readFileSync(runs, 'utf8')).toBe('\n');
    expect(await runGate({ 'review-account': 'maintainer' })).not.toMatch(/^CLEAN/);
  });
});
