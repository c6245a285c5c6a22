// A sweep brings every open pull request's result up to date, for as little quota as it can.
import { z } from 'zod';
import { SettingsError } from '../core/config/error.js';
import { salvageSettings } from '../core/config/salvage.js';
import { findPublishedName } from '../core/config/settings.js';
import { lacksReview } from '../core/gate/verdict.js';
import { findRetryTime } from '../core/gate/waiting/reviewers.js';
import { orderSweep, type SweepOrder } from '../core/report/sweep-order.js';
import type { GitHub } from '../github/client.js';
import { ignoreGitHubFailure } from '../github/failure.js';
import { listOutlines } from '../github/read/outlines.js';
import { toSettingsFile } from '../github/read/settings-file.js';
import type { Job, RunResult, SweepTarget } from './job.js';
import { gatePull } from './pull.js';

/** The share of either allowance that is left for the runs that events start. */
const RESERVE = 0.1;
// A small pull request takes less than this, so one that is begun ends above the reserve.
const QUOTA_FOR_ONE_PULL = 10;

/** Of the allowance that has less. Unlimited where GitHub states none. */
function findSpareQuota({ quota }: GitHub): number {
  const spare = Object.values(quota).map(
    ({ limit, remaining }) => remaining - limit * RESERVE - QUOTA_FOR_ONE_PULL,
  );
  return Math.min(Infinity, ...spare);
}

async function planSweep(target: SweepTarget, { evaluator, random }: Job): Promise<SweepOrder> {
  const { github, inputs } = evaluator;
  // It costs nothing, and its headers give the REST allowance before anything draws on that.
  await github.read((rest) => rest.rateLimit.get(), z.unknown()).catch(ignoreGitHubFailure);
  // A list that used up the quota would leave none for withdrawing a pass.
  let floor: number | undefined;
  const { outlines, isComplete, viewer, settingsBlobs } = await listOutlines(github, () => {
    floor ??= findSpareQuota(github) / 2;
    return floor > 0 && findSpareQuota(github) >= floor;
  });
  if (isComplete) evaluator.openPulls.setAll(outlines.map(({ pull }) => pull));
  else evaluator.log(`Quota is short, so only the latest ${outlines.length} were listed.`);

  const settingsFile = await evaluator.organization.withSharedFile(toSettingsFile(settingsBlobs));
  const settings = evaluator.loadSettings(settingsFile);
  const maySkip = !target.readsEverything && !(settings instanceof SettingsError);
  const setup = maySkip ? { inputs, settingsFile, settings, self: [viewer] } : undefined;
  const checkName = findPublishedName(salvageSettings(inputs, settingsFile));
  return orderSweep(outlines, { checkName, setup }, random);
}

/** Each request spends the reviewer's quota, so a sweep asks again for one pull request only. */
function findLongestWaiting(results: readonly RunResult[], now: number): RunResult | undefined {
  let longest: { result: RunResult; since: number } | undefined;
  for (const result of results) {
    if (!lacksReview(result.outcome.verdict)) continue;
    for (const status of result.outcome.statuses) {
      const since = findRetryTime(status, now);
      if (since !== undefined && since < (longest?.since ?? Infinity)) longest = { result, since };
    }
  }
  return longest?.result;
}

const isRateLimited = ({ outcome: { verdict }, unpublished }: RunResult): boolean =>
  unpublished?.kind === 'rate-limit' ||
  (verdict.word === 'ERROR' && verdict.reason === 'rate-limit');

export async function sweep(target: SweepTarget, job: Job): Promise<RunResult[]> {
  const { github, log } = job.evaluator;
  const { toRead, skippedCount } = await planSweep(target, job);
  const look = ({ number, head }: { number: number; head: string }, neverRetries: boolean) =>
    gatePull(
      {
        kind: 'pull',
        number,
        sha: head,
        waits: false,
        isSwept: true,
        neverWatches: true,
        neverRetries,
      },
      job,
    );

  const results: RunResult[] = [];
  let readCount = 0;
  for (const { pull } of toRead) {
    if (findSpareQuota(github) < 0) break;
    const result = await look(pull, true);
    readCount += 1;
    if (result) results.push(result);
    if (result && isRateLimited(result)) break;
  }
  const leftCount = toRead.length - readCount;
  const left = leftCount > 0 ? ` Quota is short, so ${leftCount} are left for the next sweep.` : '';
  log(`The sweep read ${readCount} and skipped ${skippedCount} as unchanged.${left}`);

  const waiting = findLongestWaiting(results, github.clock.now());
  if (waiting?.snapshot && findSpareQuota(github) >= 0) {
    results[results.indexOf(waiting)] = (await look(waiting.snapshot.pull, false)) ?? waiting;
  }
  return results;
}
