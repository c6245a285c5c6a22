// What the steps of a pull request's review share.
import type { LedgerEntry } from '../ledger/schema.js';
import type { Agents } from '../model/agents.js';
import type { Change } from '../pipeline/change.js';
import type { ReviewOptions } from '../pipeline/options.js';
import type { DraftContext } from '../post/entry.js';
import type { PostingMode } from '../post/post.js';
import type { PullSession } from '../post/session.js';
import type { ReportDetails } from '../report/report.js';
import type { PinOptions } from './pin.js';

export interface PullReviewOptions extends ReviewOptions, PinOptions {
  posting: PostingMode;
  includeDraft: boolean;
  /** The gate's check and this workflow run wait for the review, so they are no part of CI. */
  checkName?: string | undefined;
  workflowRun?: string | undefined;
}

export interface PullRun {
  session: PullSession;
  change: Change;
  agents: Agents;
  context: DraftContext;
  options: PullReviewOptions;
}

export interface RunResult {
  details: ReportDetails;
  /** What there is to post. */
  draft?: LedgerEntry;
}
