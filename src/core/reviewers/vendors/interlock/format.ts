// What `interlock review` writes and the gate reads back. Both sides take it from here.
import { capitalize } from '../../../../lib/text/words.js';
import { parseSeverity, type Severity } from '../../severity.js';

const MARKER_VERSION = 1;

export interface Marker {
  head: string;
  /** Of the draft, so that a review that may have landed can be recognised. */
  digest: string;
  /** `none` is a review that only answers replies. */
  coverage: 'full' | 'lost' | 'none';
  /** Stated only where no person could edit the review before it was published. */
  counts: { inline: number; listed: number } | null;
}

const MARKER_OF_ANY_VERSION = /^<!-- interlock-review v=(\d+) .*-->$/;
const MARKER =
  /^<!-- interlock-review v=1 head=([0-9a-f]{40}|[0-9a-f]{64}) digest=([0-9a-f]{16}) coverage=(full|lost|none)(?: inline=(\d+) listed=(\d+))? -->$/;

export function writeMarker({ head, digest, coverage, counts }: Marker): string {
  const stated = counts ? ` inline=${counts.inline} listed=${counts.listed}` : '';
  return `<!-- interlock-review v=${MARKER_VERSION} head=${head} digest=${digest} coverage=${coverage}${stated} -->`;
}

/** A marker counts only as the last line of a body, where no quoted or model-written text can be. */
export function readMarker(body: string): Marker | { unreadable: 'newer' | 'damaged' } | null {
  const lastLine = body.trimEnd().split('\n').at(-1) ?? '';
  const version = MARKER_OF_ANY_VERSION.exec(lastLine)?.[1];
  if (version === undefined) {
    return null;
  }
  const [, head, digest, coverage, inline, listed] = MARKER.exec(lastLine) ?? [];
  if (!head || !digest) {
    return { unreadable: Number(version) > MARKER_VERSION ? 'newer' : 'damaged' };
  }
  return {
    head,
    digest,
    coverage: coverage as Marker['coverage'],
    counts: inline === undefined ? null : { inline: Number(inline), listed: Number(listed) },
  };
}

export interface Label {
  id: string;
  severity: Severity;
  category: string;
}

const LABEL = /^(?:\*\*)?(\w+) · ([A-Z]+)(?:\*\*)? \((pr\d+-f\d+)\):? *(.*)/;

/** Opens every finding, in a comment and in the body's list: `**High · BUG** (pr7-f2)`. */
export function writeLabel({ id, severity, category }: Label): string {
  return `**${capitalize(severity)} · ${category}** (${id})`;
}

/** Reads a label from Markdown or from its plain text. `rest` is what follows on that line. */
export function readLabel(text: string): (Label & { rest: string }) | null {
  const [, severityName, category = '', id = '', rest = ''] = LABEL.exec(text.trimStart()) ?? [];
  const severity = parseSeverity(severityName);
  if (severity === null) {
    return null;
  }
  return { id, severity, category, rest };
}

/** Undoes the escaping that keeps a model's words inert. */
export function fromMarkdown(text: string): string {
  return (
    text
      .replace(/\\([^\w\s])|\u200b/g, '$1')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      // Last, or "&amp;lt;" would be undone twice.
      .replaceAll('&amp;', '&')
  );
}

/** How a reply in a thread opens. The first two settle the thread. */
export const REPLY_OPENINGS = {
  fix: 'Fixed:',
  concession: 'Withdrawn:',
  rebuttal: 'Upheld:',
} as const;

export const HEADINGS = {
  title: 'Interlock review',
  lost: 'Coverage lost',
  listed: 'Findings without a thread',
  standing: 'Still standing',
  disputed: 'Disputed',
  skipped: 'Not reviewed',
  hardware: 'Hardware',
} as const;
