import { joinWords, plural, shortSha } from '../../../lib/text/words.js';
import type { Receipt } from '../post/send.js';
import { outlineOf, type Item, type Outline } from './outline.js';
import type { Report, Reported } from './report.js';
import { toolingLines } from './tooling.js';

function headlineOf(report: Report): string {
  const { verdict, status, lost } = report;
  const at = shortSha(report.head);
  if (lost.length > 0) return `Incomplete review of ${at}: coverage lost`;
  if (status === 'nothing-new')
    return `nothing-new: ${at} is reviewed, and no new reply needs an answer`;
  if (status === 'judged')
    return `Judged the replies on ${plural(report.judgements.length, 'finding')} at ${at}`;
  if (!verdict) return `Not reviewed: ${report.reason ?? ''}`;
  const source = status === 'saved' ? 'saved review' : 'review';
  return `${verdict.class}: ${plural(report.findings.length, 'new finding')} in the ${report.mode ?? ''} ${source} of ${at}`;
}

function receiptText(
  { state, url, event, handedOver, problem }: Receipt,
  { pr, verdict }: Report,
): string {
  if (handedOver) return `Handed over as a pending review, because ${handedOver}: ${url ?? ''}`;
  const proposed = verdict ? ` The proposed event is ${verdict.event}.` : '';
  const text = {
    pending: problem
      ? 'Saved, and not sent.'
      : 'Saved, and not sent. Repeat the command with --post to send it.',
    uncertain: `Uncertain. Nothing is sent again; \`interlock review sync ${pr ?? ''}\` looks for what landed.`,
    drafted: `Pending, and visible only to you.${proposed} Edit and submit it: ${url ?? ''}`,
    posted: url
      ? `Published${event ? ` as ${event}` : ''}: ${url}`
      : 'Recorded. There was nothing to send.',
    partial: `Published, with replies unconfirmed: ${url ?? ''}`,
    declined: 'Declined.',
  }[state];
  return problem ? `${text} Cause: ${problem}` : text;
}

export function summaryOf(report: Report): Outline {
  // The words of a draft that was meant for GitHub are for whoever submits it to publish.
  const withText = !report.posting.some(
    ({ state, problem }, index) =>
      index === 0 &&
      (state === 'drafted' || state === 'uncertain' || (state === 'pending' && problem)),
  );
  const { verdict, hardware, tokens, statistics } = report;
  const name = ({ id, severity, category, path, line, confidence }: Reported) =>
    `${severity} ${category} ${path}:${line} (${id}${confidence === null ? '' : `, confidence ${confidence}`})`;
  const finding = (found: Reported): Item => ({
    text: name(found),
    details: [
      ...(withText
        ? [found.description, ...(found.suggestion ? [`Fix: ${found.suggestion}`] : [])]
        : []),
      ...found.also_affects.map(({ file, line }) => `Also at ${file}:${line}`),
    ],
  });
  const lines = (texts: (string | false | null)[]): Item[] =>
    texts.flatMap((text) => (text ? { text } : []));

  const sections: Record<string, Item[]> = {
    'Coverage lost': report.lost.map(({ what, why, files }) => ({
      text: `${what} ${why}`,
      details: files.filter((file) => file !== what).map((file) => `not covered: ${file}`),
    })),
    Findings: report.findings.map(finding),
    'Confirmed, and already raised by others': report.alreadyRaised.map(finding),
    'Over the budget of comments': report.cut.map((found) => ({ text: name(found) })),
    'Earlier findings': report.earlier.map((found) => ({
      text: `${found.state}${found.recheck === 'partially_fixed' ? ', partly fixed' : ''}: ${name(found)}`,
    })),
    'Replies judged': lines(
      report.judgements.map(({ finding: id, outcome }) => `${id}: ${outcome}`),
    ),
    'Discarded candidates': report.rejected.map(({ path, line, by, why, description }) => ({
      text: `${path}:${line} (${by}): ${why}`,
      details: by === 'G5' && withText ? [description] : [],
    })),
    'Not reviewed': lines(report.skipped.map(({ path, why }) => `${path}: ${why}`)),
    Tooling: lines(report.tooling ? toolingLines(report.tooling) : []),
    Evidence: lines([
      report.ci && `CI: ${report.ci}`,
      Boolean(hardware?.isRelevant) &&
        `Boards chosen: ${joinWords(hardware?.chosen ?? []) || 'none'}`,
      ...(hardware?.rows ?? []).map(
        (row) =>
          `${row.board}: ${row.verdict}, regression ${row.regression}${row.report ? ` (${row.report})` : ''}`,
      ),
      report.overCap && 'overCap: the change spans too many directories to group',
    ]),
    [`Verdict: ${verdict?.event ?? ''}`]: lines(verdict?.reasons ?? []),
    'Too long to post automatically': lines(report.overLength),
    Posting: report.posting.map((receipt) => ({
      text: receiptText(receipt, report),
      details: receipt.replies.map(
        ({ finding: id, kind, status }) => `${kind} on ${id}: ${status}`,
      ),
    })),
    'Held threads, which only a person may resolve': lines(
      report.heldThreads.map(({ finding: id, url }) => `${id}: ${url}`),
    ),
  };
  const used = `${tokens.estimated ? 'About ' : ''}${tokens.total} tokens (${tokens.prompt} in, ${tokens.completion} out) in ${plural(tokens.calls, 'call')}`;
  const survival = statistics
    ? `; ${statistics.survived} of ${plural(statistics.generated, 'candidate')} confirmed`
    : '';
  const isBad =
    report.lost.length > 0 || verdict?.event === 'REQUEST_CHANGES' || report.status === 'blocked';
  return outlineOf({
    headline: headlineOf(report),
    tone: isBad
      ? 'bad'
      : ['clean', 'fix-verified'].includes(verdict?.class ?? '')
        ? 'good'
        : 'plain',
    sections,
    footer: `${used}${survival}; prompts ${report.prompts}.`,
  });
}
