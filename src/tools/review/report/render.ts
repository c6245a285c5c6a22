import { logText, markdownText } from '../../../lib/text/escape.js';
import type { Outline } from './outline.js';

const COLOURS = { good: '1;32', bad: '1;31', plain: '1' };

export function asTerminal(
  { headline, tone, sections, footer }: Outline,
  hasColour: boolean,
): string {
  const paint = (code: string, text: string) =>
    hasColour ? `\u001b[${code}m${logText(text)}\u001b[0m` : logText(text);
  const blocks = sections.map(({ title, items }) =>
    [
      paint('1', title),
      ...items.flatMap(({ text, details = [] }) => [
        `  ${logText(text)}`,
        ...details.map((line) => `    ${logText(line)}`),
      ]),
    ].join('\n'),
  );
  return `${[paint(COLOURS[tone], headline), ...blocks, ...(footer ? [paint('2', footer)] : [])].join('\n\n')}\n`;
}

export function asMarkdown({ headline, sections, footer }: Outline): string {
  const blocks = sections.flatMap(({ title, items }) => [
    `### ${markdownText(title)}`,
    items
      .flatMap(({ text, details = [] }) => [
        `- ${markdownText(text)}`,
        ...details.map((line) => `  - ${markdownText(line)}`),
      ])
      .join('\n'),
  ]);
  return `${[`## ${markdownText(headline)}`, ...blocks, markdownText(footer)].join('\n\n')}\n`;
}
