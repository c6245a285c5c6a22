import { escapeMarkdown } from '../../../core/report/escape.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Outline } from './outline.js';

const COLOURS = { good: '1;32', bad: '1;31', plain: '1' };

export function asTerminal(
  { headline, tone, sections, footer }: Outline,
  hasColour: boolean,
): string {
  const paint = (code: string, text: string) =>
    hasColour ? `\u001b[${code}m${escapeLog(text)}\u001b[0m` : escapeLog(text);
  const blocks = sections.map(({ title, items }) =>
    [
      paint('1', title),
      ...items.flatMap(({ text, details = [] }) => [
        `  ${escapeLog(text)}`,
        ...details.map((line) => `    ${escapeLog(line)}`),
      ]),
    ].join('\n'),
  );
  return `${[paint(COLOURS[tone], headline), ...blocks, ...(footer ? [paint('2', footer)] : [])].join('\n\n')}\n`;
}

export function asMarkdown({ headline, sections, footer }: Outline): string {
  const blocks = sections.flatMap(({ title, items }) => [
    `### ${escapeMarkdown(title)}`,
    items
      .flatMap(({ text, details = [] }) => [
        `- ${escapeMarkdown(text)}`,
        ...details.map((line) => `  - ${escapeMarkdown(line)}`),
      ])
      .join('\n'),
  ]);
  return `${[`## ${escapeMarkdown(headline)}`, ...blocks, escapeMarkdown(footer)].join('\n\n')}\n`;
}
