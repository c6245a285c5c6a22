import { html } from './markup.js';

export const STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --ink: light-dark(#1b1f24, #e6edf3);
    --soft: light-dark(#59636e, #9ba5b0);
    --paper: light-dark(#f6f8fa, #0d1117);
    --card: light-dark(#fff, #161b22);
    --rule: light-dark(#d8dee4, #30363d);
    --good: light-dark(#0b7a5b, #3fc49a);
    --bad: light-dark(#c2410c, #fb8f5a);
    --blue: light-dark(#1f66c7, #6cb0ff);
    --amber: light-dark(#a87100, #e3b341);
    --grey: light-dark(#7d8793, #7d8793);
  }
  * {
    box-sizing: border-box;
  }
  body {
    margin: 0;
    background: var(--paper);
    color: var(--ink);
    font:
      15px/1.5 system-ui,
      sans-serif;
  }
  main {
    max-width: 64rem;
    margin: auto;
    padding: 2.5rem 1.25rem;
  }
  h1 {
    margin: 0;
    font-size: 1.7rem;
    letter-spacing: -0.02em;
  }
  h2 {
    margin: 0;
    font-size: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.15rem 1.25rem;
    align-items: baseline;
    margin: 0.5rem 0 0;
  }
  dd {
    margin: 0;
  }
  p {
    margin: 0.25rem 0;
  }
  dd,
  p,
  td,
  th,
  .name {
    overflow-wrap: anywhere;
  }
  code {
    display: inline-block;
    font:
      0.87em ui-monospace,
      monospace;
  }
  section {
    margin-top: 1.25rem;
    padding: 1.25rem;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--card);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    column-gap: 1.25rem;
  }
  section .pair {
    column-gap: 3rem;
  }
  .soft,
  thead th {
    color: var(--soft);
    font-size: 0.87rem;
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--bad);
  }
  .blue {
    --tone: var(--blue);
  }
  .amber {
    --tone: var(--amber);
  }
  .grey {
    --tone: var(--grey);
  }
  section.good,
  section.bad,
  section.amber {
    border-left: 5px solid var(--tone);
  }
  .scroll {
    overflow-x: auto;
  }
  table {
    table-layout: fixed;
    min-width: 36rem;
    width: 100%;
    margin-top: 0.5rem;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.45rem 0.9rem 0.45rem 0;
    text-align: left;
    vertical-align: top;
  }
  th:first-child {
    width: 44%;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  .tag {
    color: var(--tone);
    font-size: 0.87rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .row {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 1rem;
    margin-top: 0.9rem;
  }
  .figure {
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .figure b {
    font-size: 1.25rem;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  svg text {
    fill: var(--soft);
    font-size: 12px;
  }
  .track {
    stroke: var(--rule);
  }
  .mark {
    fill: var(--tone);
  }
  .band {
    fill: var(--tone);
    opacity: 0.28;
  }
  .inside {
    fill: var(--card);
    font-weight: 600;
  }
  .plot {
    padding: 3rem 1rem 2.5rem 3rem;
  }
  .path {
    stroke: var(--tone);
    stroke-width: 2;
    opacity: 0.55;
  }
  .point text {
    fill: var(--tone);
    font-weight: 600;
    stroke: var(--card);
    stroke-width: 3;
    paint-order: stroke;
  }
  .figures table {
    margin-top: 1rem;
    font-variant-numeric: tabular-nums;
  }
  .figures th:first-child {
    width: 25%;
    color: var(--ink);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    margin-top: 0.9rem;
  }
  .legend i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.4em;
    border-radius: 2px;
    background: var(--tone);
  }
  @media print {
    section {
      break-inside: avoid;
    }
  }
</style>`;
