// Renders the example summaries with GitHub's styles in Chromium: `npm run preview`. Pictures go to reports/preview.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { renderSummary } from '../../src/core/report/summary.js';
import { EXAMPLES } from '../report/examples.js';

const folder = resolve('reports/preview');
const styles = readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8');
const markdown = new MarkdownIt({ html: true });
const flags = [
  '--headless',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--hide-scrollbars',
];
// Chromium refuses to start as root with its sandbox.
if (process.getuid?.() === 0) flags.push('--no-sandbox');

mkdirSync(folder, { recursive: true });
for (const [name, example] of Object.entries(EXAMPLES)) {
  const page = `${folder}/${name}.html`;
  const body = markdown.render(renderSummary(example()));
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${styles}</style><body class="markdown-body" style="padding:20px 28px;font-size:14px">${body}`,
  );
  const options = [
    '--window-size=840,640',
    `--user-data-dir=${folder}/profile`,
    `--screenshot=${folder}/${name}.png`,
  ];
  execFileSync(
    process.env.CHROMIUM ?? 'chromium',
    [...flags, ...options, pathToFileURL(page).href],
    { stdio: 'ignore' },
  );
  console.log(`${folder}/${name}.png`);
}
