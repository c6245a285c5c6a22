// Renders example summaries and comments with GitHub's styles in Chromium: `npm run preview -- [NAME…]`.
// Pictures go to reports/preview.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { renderComment } from '../../src/core/report/comment.js';
import { renderSummary } from '../../src/core/report/summary.js';
import { section } from '../gate/support/sections.js';
import { EXAMPLES } from '../report/examples.js';
import { coderabbit } from '../support/bodies.js';
import { CODERABBIT, pullRequest } from '../support/snapshots.js';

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

const VERBS = ['Round', 'Check', 'Name', 'Log', 'Cache', 'Lock', 'Escape'];
const THINGS = ['the total', 'the coupon', 'the tax rate', 'each refund', 'the address'];
const FILES = ['cart', 'coupon', 'tax', 'order'];

/** A third are threads, and the rest are in the review's body alone. */
function judgeFindings(count: number) {
  const remarks = Array.from({ length: count }, (_, index) => ({
    title: `${VERBS[index % VERBS.length]} ${THINGS[index % THINGS.length]}`,
    path: `src/${FILES[index % FILES.length]}.ts`,
    line: 12 * index + 3,
  }));
  const threads = remarks.splice(0, Math.ceil(count / 3));
  const warning = count > 1 && remarks.pop() && section.failedChecks(['Docstrings', '⚠️ Warning']);
  const pull = pullRequest();
  pull.review(
    CODERABBIT,
    coderabbit.review(pull, { actionable: threads.length, nitpicks: remarks }),
  );
  for (const remark of threads) pull.thread(CODERABBIT, coderabbit.inline(remark), remark);
  if (warning) pull.comment(CODERABBIT, `${coderabbit.walkthrough()}\n\n${warning}`);
  return pull.judge();
}

const pages = new Map<string, string>();
for (const [name, example] of Object.entries(EXAMPLES)) pages.set(name, renderSummary(example()));
for (const count of [1, 15, 200]) {
  const outcome = judgeFindings(count);
  pages.set(`summary-${count}`, renderSummary(outcome));
  pages.set(`comment-${count}`, renderComment(outcome, outcome.pull.url));
}
const wanted = process.argv.slice(2);

mkdirSync(folder, { recursive: true });
for (const [name, text] of pages) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = `${folder}/${name}.html`;
  const body = markdown.render(text);
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${styles}</style><body class="markdown-body" style="padding:20px 28px;font-size:14px">${body}`,
  );
  const options = [
    '--window-size=840,760',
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
