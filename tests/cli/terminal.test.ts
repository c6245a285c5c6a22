import { afterEach, expect, jest, test } from '@jest/globals';
import { choosePaint } from '../../src/lib/terminal/colour.js';
import { Progress } from '../../src/lib/terminal/progress.js';
import { decode } from '../../src/lib/text/decode.js';

const RED = '\u001b[31mx\u001b[39m';

afterEach(() => void jest.useRealTimers());

test.each([
  [true, {}, RED],
  [false, {}, 'x'],
  [true, { NO_COLOR: '1' }, 'x'],
  [true, { NO_COLOR: '' }, RED],
  [true, { TERM: 'dumb' }, 'x'],
  [false, { FORCE_COLOR: '1' }, RED],
  [true, { FORCE_COLOR: '0' }, 'x'],
  [true, { FORCE_COLOR: '1', NO_COLOR: '1' }, 'x'],
])('on a terminal: %s, under %j, red text is %j', (isTTY, environment, painted) => {
  expect(choosePaint({ isTTY }, environment)('red', 'x')).toBe(painted);
});

function showProgressForAMinute(isTTY, environment) {
  jest.useFakeTimers();
  let shown = '';
  const progress = new Progress({ isTTY, write: (text) => (shown += text) }, environment);
  progress.update('Waiting');
  progress.update('Waiting');
  jest.advanceTimersByTime(61_000);
  progress.stop();
  return shown;
}

test('progress on a terminal is one line that is redrawn, then cleared', () => {
  expect(showProgressForAMinute(true, {})).toContain('1:01 Waiting\r\u001b[K');
});

test.each([
  [false, {}],
  [false, { FORCE_COLOR: '1' }],
  [true, { NO_COLOR: '1' }],
  [true, { TERM: 'dumb' }],
])('on a terminal: %s, under %j, progress is a plain line', (isTTY, environment) => {
  expect(showProgressForAMinute(isTTY, environment)).toBe('Waiting\n');
});

test.each([
  ['UTF-8', Buffer.from('né 🚦')],
  ['UTF-8 with a mark', Buffer.from('\ufeffné 🚦')],
  ['UTF-16LE', Buffer.from('\ufeffné 🚦', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffné 🚦', 'utf16le').swap16()],
])('%s is decoded', (_name, bytes) => {
  expect(decode(bytes)).toBe('né 🚦');
});
