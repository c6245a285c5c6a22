import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommands } from '../../src/core/gate/commands/parse.js';

const [A, B] = ['f-0123abcd', 'f-deadbeef'];
const dismiss = (reason: string, ids = [A]) => ({ verb: 'dismiss', ids, reason });
const COMMAND = `/interlock dismiss ${A}`;
const ATTRIBUTION = 'On Mon, 2 Mar 2026 at 09:00, Outsider <notifications@github.com> wrote:';

describe('commands as people type them', () => {
  test.each([
    ['plain', `${COMMAND} not ours`, dismiss('not ours')],
    ['in any letter case', `/Interlock DISMISS ${A.toUpperCase()} Not ours`, dismiss('Not ours')],
    ['with stray spaces', `  /interlock   dismiss\u00a0${A}\t not ours  `, dismiss('not ours')],
    ['with colons', `/interlock: dismiss: ${A}:not ours`, dismiss('not ours')],
    [
      'with a dash before the reason',
      `${COMMAND} — not ours - really`,
      dismiss('not ours - really'),
    ],
    ['with the id in backticks', `/interlock dismiss \`${A}\` not \`ours\``, dismiss('not ours')],
    ['with the id in bold', `/interlock dismiss **${A}** not ours`, dismiss('not ours')],
    [
      'with the id in quotes and brackets',
      `/interlock dismiss ("${A}"). not ours`,
      dismiss('not ours'),
    ],
    ['with ids between commas', `${COMMAND},${B} not ours`, dismiss('not ours', [A, B])],
    ['with ids between spaces', `${COMMAND} ${B} not ours`, dismiss('not ours', [A, B])],
    ['with ids between semicolons', `${COMMAND};${B}; not ours`, dismiss('not ours', [A, B])],
    ['with ids joined by "and"', `${COMMAND}, and ${B} not ours`, dismiss('not ours', [A, B])],
    ['with ids joined by "&"', `${COMMAND} & ${B} not ours`, dismiss('not ours', [A, B])],
    [
      'with ids in a list',
      `/interlock dismiss\n- ${A}\n- ${B}\n\nnot ours`,
      dismiss('not ours', [A, B]),
    ],
    [
      'with a mistyped id, which is kept to be reported',
      `${COMMAND} f-abc123 not ours`,
      dismiss('not ours', [A, 'f-abc123']),
    ],
    ['with a reason that opens with "and"', `${COMMAND} and move on`, dismiss('and move on')],
    ['with a reason that is only "and"', `${COMMAND} and`, dismiss('and')],
    [
      'with a reason that looks a little like an id',
      `${COMMAND} f-strings are fine`,
      dismiss('f-strings are fine'),
    ],
    [
      'with a reason that holds something like an id',
      `${COMMAND} utf-8 is fine`,
      dismiss('utf-8 is fine'),
    ],
    ['with another id inside the reason', `${COMMAND} same as ${B}`, dismiss(`same as ${B}`)],
    [
      'with the reason on the next line',
      `${COMMAND}\r\nnot ours\r\n\r\nat all`,
      dismiss('not ours at all'),
    ],
    ['with a reason in another script', `${COMMAND} 誤検知`, dismiss('誤検知')],
    [
      'with the word REASON in the reason',
      `${COMMAND} REASON is unused, for a REASON`,
      dismiss('REASON is unused, for a REASON'),
    ],
    [
      'with a reason that mentions mail',
      `${COMMAND}\nIt is sent from a queue --\nas On call wrote: see From: header`,
      dismiss('It is sent from a queue -- as On call wrote: see From: header'),
    ],
    [
      'with a reason that opens like a rule',
      `${COMMAND}\n--force is safe\n_here, and so is\nthe rest On Monday, as they wrote:\nOn a@b.c we agree`,
      dismiss(
        'force is safe _here, and so is the rest On Monday, as they wrote: On a@b.c we agree',
      ),
    ],
    ['with a reason after a comma and a dash', `${COMMAND} -- - not ours`, dismiss('not ours')],
    ['with part of the reason struck out', `${COMMAND} ~~wrong~~ not ours`, dismiss('not ours')],
    [
      'with a log below the reason',
      `${COMMAND} not ours\n\n\`\`\`\nat cart.ts:1\n\`\`\``,
      dismiss('not ours'),
    ],
    [
      'below a sentence that ends like an attribution',
      `As you wrote:\n\n${COMMAND} not ours`,
      dismiss('not ours'),
    ],
    [
      'below a sentence that ends in an address',
      `On Monday I asked team@example.com\n\n${COMMAND} not ours`,
      dismiss('not ours'),
    ],
    ['below other words', `I looked.\n${COMMAND} not ours`, dismiss('not ours')],
    [
      'below a quote',
      `> From: the review\n> Close it.\n\n${COMMAND} not ours`,
      dismiss('not ours'),
    ],
    [
      'below a fence with a mail header in it',
      `\`\`\`\nFrom: shop\n\`\`\`\n${COMMAND} not ours`,
      dismiss('not ours'),
    ],
    ['with no id', '/interlock dismiss', dismiss('', [])],
    [
      'with words where the id belongs',
      '/interlock dismiss all of them',
      dismiss('of them', ['all']),
    ],
    ['a recheck', '/interlock recheck.', { verb: 'recheck' }],
    [
      'a review',
      '/interlock Reviewed `ABC1234`: read it all',
      { verb: 'reviewed', sha: 'abc1234', reason: 'read it all' },
    ],
    [
      'a review with nothing more',
      '/interlock reviewed',
      { verb: 'reviewed', sha: '', reason: '' },
    ],
    ['a mistyped verb', `/interlock dismis ${A} not ours`, { verb: 'unknown', word: 'dismis' }],
    ['no verb', '/interlock', { verb: 'unknown', word: '' }],
  ])('%s', (_, body, command) => {
    expect(parseCommands(body)).toEqual([command]);
  });

  test('several in one comment, each with its own reason', () => {
    expect(
      parseCommands(`${COMMAND}\n/interlock dismiss ${B} by design\n\n/interlock recheck`),
    ).toEqual([dismiss(''), dismiss('by design', [B]), { verb: 'recheck' }]);
  });
});

describe('replies by e-mail', () => {
  test.each([
    [
      'above the quoted message',
      `${COMMAND} not ours\r\n\r\n${ATTRIBUTION}\r\n\r\n> /interlock dismiss ${B} mine`,
    ],
    [
      'above an attribution that is wrapped',
      `${COMMAND} not ours\n\n${ATTRIBUTION.replace(' wrote', '\nwrote')}\n\n> Hello`,
    ],
    ['below the quoted message', `${ATTRIBUTION}\n\n> Hello\n\n${COMMAND} not ours`],
    ['above an attribution whose quote was cut off', `${COMMAND} not ours\n\n${ATTRIBUTION}`],
    ['above a signature', `${COMMAND} not ours\n-- \nThe platform team`],
    ['from a phone', `${COMMAND} not ours\n\nSent from my phone`],
    [
      'from Outlook',
      `${COMMAND} not ours\n\nGet Outlook for iOS\n________________\nFrom: Outsider\n\nHello`,
    ],
  ])('%s', (_, body) => {
    expect(parseCommands(body)).toEqual([dismiss('not ours')]);
  });
});

test.each([
  ['a quoted command is none', `> ${COMMAND} not ours`],
  ['a command in a code fence is none', `\`\`\`text\n${COMMAND} not ours\n\`\`\``],
  ['a command in a fence of tildes is none', `~~~\n${COMMAND} not ours\n~~~`],
  ['a command in indented code is none', `    ${COMMAND} not ours`],
  ['a command in inline code is none', `\`${COMMAND} not ours\``],
  ['a command in an HTML comment is none', `<!--\n${COMMAND} not ours\n-->`],
  ['a command in an HTML quote is none', `<blockquote>\n${COMMAND} not ours\n</blockquote>`],
  ['a command that is struck out is none', `~~${COMMAND} not ours~~`],
  ['a command in the middle of a sentence is none', `You could say ${COMMAND} not ours`],
  ['a longer word is no command', `/interlocking dismiss ${A} not ours`],
  ['a command in an unquoted earlier mail is none', `No.\n\n${ATTRIBUTION}\n\n${COMMAND} not ours`],
  [
    'a command below a wrapped attribution is none',
    `No.\n\n${ATTRIBUTION.replace(' wrote', '\nwrote')}\n${COMMAND} not ours`,
  ],
  [
    'a command below "Original Message" is none',
    `No.\n\n-----Original Message-----\n${COMMAND} not ours`,
  ],
  [
    'a command in a forwarded mail is none',
    `See.\n\n---------- Forwarded message ---------\n${COMMAND} not ours`,
  ],
  ['a command in a mail that is only forwarded is none', `From: Outsider\n\n${COMMAND} not ours`],
  ['a command below a mail header is none', `No.\n\nFrom: Outsider\n\n${COMMAND} not ours`],
  [
    'a command below a translated mail header is none',
    `Non.\n\nDe : Outsider\n\n${COMMAND} not ours`,
  ],
])('%s', (_, body) => {
  expect(parseCommands(body)).toEqual([]);
});

test.each([
  ['the placeholder is no reason', `${COMMAND} REASON`],
  ['the placeholder in brackets is no reason', `${COMMAND} [[REASON]].`],
  ['punctuation is no reason', `${COMMAND} ... 👍`],
  ['a fence is no reason', `${COMMAND}\n\n\`\`\`\nClose the handle\n\`\`\``],
  ['a quote is no reason', `${COMMAND}\n\n> Close the handle`],
  ['a mail signature is no reason', `${COMMAND}\r\n-- \r\nThe platform team`],
  [
    'what follows a rule of underscores is no reason',
    `${COMMAND}\n\n__________\nThe platform team`,
  ],
  ["a phone's footer is no reason", `${COMMAND}\n\nSent from my phone`],
  ['a mail attribution is no reason', `${COMMAND}\n\n${ATTRIBUTION}\n> Hello`],
])('%s', (_, body) => {
  expect(parseCommands(body)).toEqual([dismiss('')]);
});

describe('fuzzing', () => {
  const runs = Number(process.env.FUZZ_RUNS);
  const options = runs ? { numRuns: runs } : { numRuns: 200, seed: 4 };
  const timeout = runs ? 3_600_000 : undefined;
  const piece = fc.oneof(
    fc.constantFrom(
      '/interlock',
      '\n/interlock dismiss ',
      '\n/interlock reviewed ',
      'recheck',
      A,
      B,
      'REASON',
      'and',
      ATTRIBUTION,
      'From: a',
    ),
    fc.constantFrom(
      ' ',
      ',',
      ':',
      '\n',
      '\r\n',
      '\n\n',
      '> ',
      '`',
      '```',
      '~~',
      '**',
      '--',
      '_____',
      '- ',
      '|',
      '\\',
      '<!--',
      '-->',
      '<details>',
      '<b>',
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const body = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));

  test(
    'any text gives well-formed commands, and no more than it has',
    () => {
      fc.assert(
        fc.property(body, (text) => {
          const commands = parseCommands(text);
          expect(commands.length).toBeLessThan(text.split(/\/interlock/i).length);
          for (const { ids = [], reason = '' } of commands) {
            expect(reason).toMatch(/^$|[\p{L}\p{N}]/u);
            expect(reason).not.toBe('REASON');
            for (const id of ids) expect(id).not.toMatch(/[\s,A-Z]/);
          }
        }),
        options,
      );
    },
    timeout,
  );

  test(
    'no text gives a command from inside a fence',
    () => {
      const fence = '`'.repeat(200);
      fc.assert(
        fc.property(body, (text) => {
          expect(parseCommands(`${fence}\n${text}\n${fence}`)).toEqual([]);
        }),
        options,
      );
    },
    timeout,
  );

  test(
    'no text gives a command from inside a quote',
    () => {
      fc.assert(
        fc.property(body, (text) => {
          expect(parseCommands(`> ${text.replace(/\r\n?|\n/g, '\n> ')}`)).toEqual([]);
        }),
        options,
      );
    },
    timeout,
  );

  test('a comment of the greatest length is read to its end', () => {
    for (const filler of [' ', ',', '(', '~', 'and ', '-', 'On a@', '.'])
      expect(
        parseCommands(`${COMMAND} ${filler.repeat(65_000 / filler.length)} end`)[0].reason,
      ).toMatch(/end$/);
  });
});
