import { escapeMarkdown } from '../../../core/report/escape.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';
import type { Outline } from './outline.js';

function listSections({ sections = {} }: Outline) {
  return Object.entries(sections).filter(([, items]) => items.length > 0);
}

function paintHeadline({ headline, tone }: Outline, paint: Paint): string {
  const bold = paint('bold', escapeLog(headline));
  if (tone === 'good') return paint('green', bold);
  if (tone === 'bad') return paint('red', bold);
  return bold;
}

export function renderForTerminal(outline: Outline, paint: Paint): string {
  const blocks = [paintHeadline(outline, paint)];
  for (const [title, items] of listSections(outline)) {
    const lines = [paint('bold', escapeLog(title))];
    for (const { text, details = [] } of items) {
      lines.push(`  ${escapeLog(text)}`);
      for (const detail of details) lines.push(`    ${escapeLog(detail)}`);
    }
    blocks.push(lines.join('\n'));
  }
  if (outline.footer) blocks.push(paint('dim', escapeLog(outline.footer)));
  return `${blocks.join('\n\n')}\n`;
}

export function renderMarkdown(outline: Outline): string {
  const blocks = [`## ${escapeMarkdown(outline.headline)}`];
  for (const [title, items] of listSections(outline)) {
    const lines = [];
    for (const { text, details = [] } of items) {
      lines.push(`- ${escapeMarkdown(text)}`);
      for (const detail of details) lines.push(`  - ${escapeMarkdown(detail)}`);
    }
    blocks.push(`### ${escapeMarkdown(title)}`, lines.join('\n'));
  }
  if (outline.footer) blocks.push(escapeMarkdown(outline.footer));
  return `${blocks.join('\n\n')}\n`;
}
