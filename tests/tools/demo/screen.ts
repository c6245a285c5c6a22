// Shows a check's Markdown summary in a terminal.
import { styleText } from 'node:util';
import { Parser } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import type { CheckRun } from '../../support/github/index.js';

const WIDTH = 88;
const BLOCKS = /^(p|h\d|ul|ol|table|details|blockquote|pre)$/;
const OPENERS: Record<string, string> = {
  li: '\n• ',
  summary: '▾ ',
  tr: '\n',
  br: '\n',
  blockquote: '\n> ',
};

const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

function plainText(markdown: string): string {
  let text = '';
  const parser = new Parser({
    onopentag: (name) => (text += OPENERS[name] ?? ''),
    ontext: (words) => (text += /^\n+$/.test(words) ? '' : words.replaceAll('\n', ' ')),
    onclosetag: (name) => (text += BLOCKS.test(name) ? '\n\n' : /^t[dh]$/.test(name) ? '\t' : ''),
  });
  parser.end(new MarkdownIt({ html: true }).render(markdown));
  return text
    .replace(/^RESULT=.*/m, '')
    .replace(/^(.*?)\t(?=.)/gm, (_, cell) => `${cell.padEnd(24)} `)
    .replace(/^ +|[ \t]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const wrapped = (text: string) =>
  text.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, 'g'), '$1\n').split('\n');

let chapters = 0;

export function showChapter(title: string, story: string) {
  console.log(`\n${paint('bold', `${++chapters}. ${title}`)}\n   ${story}\n`);
}

export function showCheck({ name, conclusion, summary }: CheckRun, result: string) {
  const [colour, state] =
    conclusion === null
      ? (['yellow', 'is pending'] as const)
      : conclusion === 'success'
        ? (['green', 'passes'] as const)
        : (['red', 'holds'] as const);
  console.log(paint(colour, `   ┌ ${name} ${state}`));
  for (const line of wrapped(plainText(summary ?? '')))
    console.log(`   ${paint(colour, '│')} ${line}`.trimEnd());
  console.log(paint(colour, `   └ ${result}`));
}
