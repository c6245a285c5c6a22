import { html, type Content, type Markup } from './markup.js';
import { STYLE } from './style.js';

/** A whole page. It has no script, and its policy forbids loading anything. */
export function renderPage(title: string, lead: Content, body: Content): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p class="soft">${lead}</p>
          ${body}
        </main>
      </body>
    </html>`.source;
}

export function renderCard(heading: string, note: Content, body: Content, tone = ''): Markup {
  return html`<section class="${tone}">
    <h2>${heading}</h2>
    <p class="soft">${note}</p>
    ${body}
  </section>`;
}

function renderRow(cells: readonly Content[]): Markup {
  return html`<tr>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

export function renderTable(
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
): Markup {
  return html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(renderRow)}
      </tbody>
    </table>
  </div>`;
}
