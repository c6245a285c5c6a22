import { checkInputs } from '../../core/config/settings.js';
import { connect, connectToOrganization } from '../../github/connect/connect.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { parseSince, parseUntil } from '../../lib/terminal/since.js';
import { describeStop, type Fleet } from '../../run/fleet.js';
import type { Batch, Examine } from '../../tools/audit/batch.js';
import { buildDecisionLog, type Period } from '../../tools/audit/decisions/log.js';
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
  period: Period;
  signal: AbortSignal;
}

interface Audited<T> {
  /** Without --org, it has the one repository's row. */
  fleet: Fleet<Batch<T>>;
  /** Undefined with --org. */
  single: Batch<T> | undefined;
}

function readPeriod(options: AuditOptions): Period {
  const now = Date.now();
  const since = options.since === undefined ? undefined : parseSince(options.since, now);
  const until = options.until === undefined ? undefined : parseUntil(options.until, now);
  if (since !== undefined && until !== undefined && until < since) {
    throw new UsageError('--until is earlier than --since.');
  }
  return { since, until };
}

function readPulls<T>(
  { options, period, signal }: AuditRun,
  examine: Examine<T>,
): Promise<Audited<T>> {
  const { repo, org, limit, waitForQuota = false } = options;
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  return showProgress(async (progress) => {
    const request = { ...period, flagInputs, limit, examine, progress };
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
  const log = buildDecisionLog(single?.repository ?? fleet.organization, fleet, run.period);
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
  const period = readPeriod(options);
  return runInterruptibly(async (signal) => {
    const report = options.decisions ? reportDecisions : reportHolds;
    try {
      return (await report({ options, period, signal })) ? EXIT.ok : EXIT.error;
    } catch (error) {
      if (!signal.aborted) throw error;
      printNote('Interrupted before any pull request was judged.');
      return EXIT.error;
    }
  });
}
