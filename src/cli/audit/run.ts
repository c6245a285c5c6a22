import { checkInputs } from '../../core/config/settings.js';
import { connect, connectToOrganization } from '../../github/connect/connect.js';
import type { PullWindow } from '../../github/read/listing.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { parseSince, parseUntil } from '../../lib/terminal/since.js';
import { describeStop, type Fleet } from '../../run/fleet.js';
import type { Batch, Examine } from '../../tools/audit/batch.js';
import { buildDecisionLog } from '../../tools/audit/decision-log/log.js';
import {
  buildOrganizationJson,
  isFleetComplete,
  renderOrganizationAudit,
} from '../../tools/audit/organization.js';
import { buildAuditJson, renderAudit } from '../../tools/audit/report.js';
import { printJson, printLines, printNote } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { checkFormats, type FormatOptions, writeDecisions } from './formats.js';
import { auditOrganization, auditRepository } from './read.js';

const DEFAULT_LIMIT = 30;
const DEFAULT_LIMIT_WITH_SINCE = 1000;

export interface AuditOptions extends FormatOptions {
  repo?: string;
  org?: string;
  waitForQuota?: boolean;
  since?: string;
  until?: string;
  limit?: number;
  decisions?: boolean;
}

interface AuditRun {
  options: AuditOptions;
  window: PullWindow;
  signal: AbortSignal;
}

interface Audited<T> {
  /** Without --org, it has the one repository's row. */
  fleet: Fleet<Batch<T>>;
  /** Undefined with --org. */
  single: Batch<T> | undefined;
}

function readWindow(options: AuditOptions): PullWindow {
  const now = Date.now();
  const since = options.since === undefined ? undefined : parseSince(options.since, now);
  const until = options.until === undefined ? undefined : parseUntil(options.until, now);
  if (since !== undefined && until !== undefined && until < since) {
    throw new UsageError('--until is earlier than --since.');
  }
  const defaultLimit = since === undefined ? DEFAULT_LIMIT : DEFAULT_LIMIT_WITH_SINCE;
  return { since, until, limit: options.limit ?? defaultLimit };
}

function readPulls<T>(
  { options, window, signal }: AuditRun,
  examine: Examine<T>,
): Promise<Audited<T>> {
  const { repo, org, since, limit, waitForQuota = false } = options;
  const expectsAll = since !== undefined && limit === undefined;
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  return showProgress(async (progress) => {
    const request = { window, expectsAll, flagInputs, examine, progress };
    if (org !== undefined) {
      const home = await connectToOrganization(org, { signal });
      return { fleet: await auditOrganization(home, request, waitForQuota), single: undefined };
    }
    const github = await connect({ repo, signal });
    const single = await auditRepository(github, request);
    const row = { repository: single.repository, state: 'read' as const, value: single };
    const fleet = { organization: github.repository.owner, rows: [row], stopped: single.stopped };
    return { fleet, single };
  });
}

/** Gives whether everything was read. */
async function reportHolds(run: AuditRun): Promise<boolean> {
  const { fleet, single } = await readPulls(run, (auditor, number) => auditor.judgePull(number));
  const paint = choosePaint();
  if (run.options.json) printJson(single ? buildAuditJson(single) : buildOrganizationJson(fleet));
  else printLines(single ? renderAudit(single, paint) : renderOrganizationAudit(fleet, paint));
  return isFleetComplete(fleet);
}

/** The same. */
async function reportDecisions(run: AuditRun): Promise<boolean> {
  const { fleet, single } = await readPulls(run, (auditor, number) =>
    auditor.listDecisions(number),
  );
  const log = buildDecisionLog(single?.repository ?? fleet.organization, fleet, run.window);
  await writeDecisions(log, run.options);
  const stop = single ? undefined : describeStop(fleet);
  if (stop) printNote(stop);
  return log.complete;
}

export function runAudit(options: AuditOptions): Promise<number> {
  checkFormats(options);
  if (options.waitForQuota && options.org === undefined) {
    throw new UsageError('--wait-for-quota goes with --org.');
  }
  const window = readWindow(options);
  return runInterruptibly(async (signal) => {
    const report = options.decisions ? reportDecisions : reportHolds;
    try {
      return (await report({ options, window, signal })) ? EXIT.ok : EXIT.error;
    } catch (error) {
      if (!signal.aborted) throw error;
      printNote('Interrupted before any pull request was judged.');
      return EXIT.error;
    }
  });
}
