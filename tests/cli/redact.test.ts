import { expect, test } from '@jest/globals';
import { createRedactor } from '../../src/lib/text/redact.js';

const RANDOM = 'Zq81'.repeat(9);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  ['`<>`', `ghs_${RANDOM}`],
  ['<>.', `github_pat_${RANDOM}`],
  ['<>', `sk-ant-${RANDOM}`],
  ['<>', `AKIA${'Z7'.repeat(8)}`],
  ['[fix](https://example.com/open?data=<>)', `eyJ${RANDOM}.eyJ${RANDOM}.${RANDOM}`],
  ['<img src="https://example.com/a.png?w=1&amp;X-Amz-Signature=<>&h=2">', 'abc123'],
  ['postgres://shop:<>@db/shop', 'hunter2'],
  ['Authorization: Bearer <>', RANDOM],
  ['"apiKey": "<>"', 'opensesame'],
  ['DB_PASSWORD=<>', 'opensesame1'],
  [`${pem('BEGIN')}<>${pem('END')}`, `\n> ${RANDOM}\n> ${RANDOM}\n`],
  [`${pem('BEGIN')}\n<>\n\nCut.`, `${RANDOM}\n${RANDOM}`],
])('in %s, what stands for <> is redacted', (frame, secret) => {
  expect(createRedactor([])(frame.replace('<>', secret))).toBe(frame.replace('<>', 'REDACTED1'));
});

test.each([
  `between ${'a1'.repeat(20)} and ${'b2'.repeat(20)}`,
  'const token = readToken();',
  'src/task-runner-for-everything-2.ts:14',
  'https://github.com/acme/shop/pull/1#discussion_r4294967301',
])('%s is left alone', (text) => expect(createRedactor([''])(text)).toBe(text));
