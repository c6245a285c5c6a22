import { plural, shortSha } from '../../../lib/text/words.js';
import type { Run } from '../feedback/runs.js';
import { currentFindings, isStanding, isUnsettled } from '../ledger/history.js';
import type { Entry, Ledger, Tracked } from '../ledger/schema.js';
import { outlineOf, type Item, type Outline } from './outline.js';
import type { Report } from './report.js';

const LISTED_RUNS = 10;

const findingText = ({ id, state, severity, category, file, line }: Tracked): string =>
  `${id} ${state}: ${severity} ${category} ${file}:${line}`;

function reviewItem(entry: Entry): Item {
  const { at, head, mode, state, verdict, coverage, receipt, reason } = entry;
  const result = [
    verdict && `${verdict.event}, ${verdict.class}`,
    coverage === 'lost' && 'coverage lost',
  ].filter(Boolean);
  return {
    text: [`${at.slice(0, 16).replace('T', ' ')} ${shortSha(head)} ${mode}`, state, ...result].join(
      ', ',
    ),
    details: [
      ...(receipt ? [receipt.url] : []),
      ...(reason ? [`Reason: ${reason}`] : []),
      ...(isUnsettled(entry)
        ? entry.findings.map((finding) => `unpublished: ${findingText(finding)}`)
        : []),
      ...entry.replies.map(({ kind, finding, status }) => `${kind} on ${finding}: ${status}`),
    ],
  };
}

export function ledgerOutline(ledger: Ledger, held: Report['heldThreads'] = []): Outline {
  const findings = currentFindings(ledger);
  return outlineOf({
    headline: `${ledger.repo}#${ledger.pr}: ${plural(ledger.reviews.length, 'review')}, ${plural(findings.filter(isStanding).length, 'standing finding')}`,
    tone: 'plain',
    sections: {
      Reviews: ledger.reviews.map(reviewItem),
      Findings: findings.map((finding) => ({
        text: findingText(finding),
        details: [finding.description],
      })),
      'Held threads': held.map(({ finding, url }) => ({ text: `${finding}: ${url}` })),
    },
    footer: '',
  });
}

export const runsOutline = (runs: readonly Run[]): Outline =>
  outlineOf({
    headline: `${plural(runs.length, 'run')} recorded in this clone`,
    tone: 'plain',
    sections: {
      Latest: runs
        .slice(-LISTED_RUNS)
        .map(({ at, pr, head, status, coverage, tokens, reason, ...run }) => ({
          text: `${at.slice(0, 16).replace('T', ' ')} ${pr === null ? 'local' : `#${pr}`} ${shortSha(head)} ${coverage === 'lost' ? 'coverage lost' : (run.class ?? status)}, ${plural(tokens, 'token')}`,
          details: reason ? [reason] : [],
        })),
    },
    footer: '',
  });
