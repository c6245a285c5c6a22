// Submits a findings file as one review of one commit.
import { resolve } from 'node:path';
import { SettingsError } from '../../core/config/error.js';
import {
  type PublishMarker,
  readPublishMarker,
} from '../../core/reviewers/vendors/interlock/published.js';
import type { GitHub } from '../../github/client.js';
import { type GitHubFailure, isFailure } from '../../github/failure.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { digest } from '../../lib/text/digest.js';
import { escapeLog } from '../../lib/text/escape.js';
import { createRedactor } from '../../lib/text/redact.js';
import { shortSha } from '../../lib/text/words.js';
import { findAnchors, listAttempts } from './anchors.js';
import { draftReview } from './draft.js';
import { FindingsError, readFindingsFile } from './file.js';
import {
  type Change,
  listOwnReviews,
  type Pull,
  readEarlierChange,
  readHeadChange,
  readPull,
  type Review,
  submitReview,
} from './github.js';
import { findCloneRoot, refuseChangedFile, refuseTrackedFile } from './origin.js';
import { type Remark, toRemark } from './remarks.js';

const FULL_SHA = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

export interface PublishRequest {
  number: number;
  file: string;
  commit: string;
  /** Where the repository is checked out, if it is. */
  workspace: string;
}

export interface PublishResult {
  /** False if these findings stood on this commit already. */
  isNew: boolean;
  commit: string;
  isHead: boolean;
  threads: number;
  listed: number;
  url: string;
  account: string;
}

type Identity = Pick<PublishMarker, 'head' | 'digest'>;

/** A review that was dismissed, or that a change of base has voided, proves nothing and must be made again. */
function findPublished(reviews: Review[], pull: Pull, wanted: Identity): Review | undefined {
  return reviews.find(({ state, body, submitted_at: submittedAt }) => {
    const marker = readPublishMarker(body ?? '');
    const isSame = marker?.head === wanted.head && marker.digest === wanted.digest;
    return isSame && state === 'COMMENTED' && Date.parse(submittedAt ?? '') > pull.baseChangedAt;
  });
}

/** Undefined if the findings do not fit a review. */
async function submitFindings(
  github: GitHub,
  pull: Pull,
  identity: Identity,
  remarks: readonly Remark[],
  change: Change,
): Promise<Review | undefined> {
  const readBack = async () => findPublished(await listOwnReviews(github, pull), pull, identity);
  let refusal: GitHubFailure | undefined;
  for (const anchors of listAttempts(findAnchors(remarks, change))) {
    const draft = draftReview(identity, remarks, anchors);
    if (!draft) continue;
    try {
      return await submitReview(github, pull, draft, readBack);
    } catch (error) {
      if (!isFailure(error, 'rejected')) throw error;
      refusal = error;
    }
  }
  if (refusal) throw refusal;
  return undefined;
}

function describeResult(review: Review, pull: Pull, commit: string, isNew: boolean): PublishResult {
  const { threads = 0, listed = 0 } = readPublishMarker(review.body ?? '') ?? {};
  const { account, head } = pull;
  return { isNew, commit, isHead: commit === head, threads, listed, url: review.html_url, account };
}

export async function publishFindings(
  github: GitHub,
  request: PublishRequest,
): Promise<PublishResult> {
  const { number, file } = request;
  const workspace = resolve(request.workspace);
  const commit = request.commit.trim().toLowerCase();
  // An author can make another commit with the same first digits.
  if (!FULL_SHA.test(commit)) {
    throw new SettingsError(
      `\`commit\`: "${escapeLog(request.commit)}" is not a full sha of 40 hex digits.`,
    );
  }
  const findings = await readFindingsFile(file);
  await refuseTrackedFile(file);

  const pull = await readPull(github, number);
  const headChange = await readHeadChange(github, pull);
  const change = commit === pull.head ? headChange : await readEarlierChange(github, pull, commit);
  if (!change) {
    throw new SettingsError(
      `\`commit\`: ${shortSha(commit)} is not a commit of pull request #${number}, whose head is ${shortSha(pull.head)}. Give the head that was reviewed, which \`github.sha\` is not.`,
    );
  }
  await refuseChangedFile(file, workspace, [headChange, change]);

  const root = findCloneRoot(workspace) ?? workspace;
  const redact = createRedactor([github.connection.token]);
  const remarks = findings.map((finding) => toRemark(finding, root, redact));
  // The same findings in another order are the same review.
  const identity = {
    head: commit,
    digest: digest(remarks.map((remark) => digest([remark])).sort()),
  };

  const reviews = await listOwnReviews(github, pull);
  const earlier = findPublished(reviews, pull, identity);
  if (earlier) return describeResult(earlier, pull, commit, false);
  const pending = reviews.find(({ state }) => state === 'PENDING');
  if (pending) {
    throw new UsageError(
      `${pull.account} has a pending review, and GitHub permits only one. Submit or delete it, then run again: ${pending.html_url}`,
    );
  }
  const review = await submitFindings(github, pull, identity, remarks, change);
  if (!review) {
    throw new FindingsError(file, 'the titles and paths of its findings do not fit in one review.');
  }
  return describeResult(review, pull, commit, true);
}
