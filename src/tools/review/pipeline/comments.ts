// An agent reads the comments that are already on the pull request.
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import type { Agents, DivisibleTask, PieceResult } from '../model/agents.js';
import { checkEachAnswered } from '../model/json.js';
import type { AgentTask } from '../model/task.js';
import type { ExistingComment } from '../rules/selection.js';
import { CommentsAnswer } from '../terms/answers.js';
import type { SourcedClaim } from '../terms/finding.js';
import { halveBatch, readExcerpt, splitIntoBatches } from './excerpts.js';

const MAX_COMMENTS_PER_AGENT = 25;
const MAX_COMMENT_CHARACTERS = 2000;

export interface ScannedComments {
  comments: ExistingComment[];
  /** Other reviewers' claims, to be verified like our own. */
  claims: SourcedClaim[];
}

async function describeComment({ id, path, line, isOpenClaim, body }: ExistingComment, tree: Tree) {
  const comment = { id, path, line, isOpenClaim, body: clip(body, MAX_COMMENT_CHARACTERS) };
  if (!isOpenClaim || line === null) return comment;
  return { ...comment, code: await readExcerpt(tree, path, line) };
}

async function createScanTask(
  batch: readonly ExistingComment[],
  tree: Tree,
): Promise<AgentTask<CommentsAnswer>> {
  const openClaims = batch.filter(({ isOpenClaim }) => isOpenClaim);
  return {
    agent: 'comment-scanner',
    data: { comments: await Promise.all(batch.map((comment) => describeComment(comment, tree))) },
    answer: CommentsAnswer,
    findFault: (answer) => checkEachAnswered(openClaims, answer.comments),
  };
}

function readScan({
  input: batch,
  result,
}: PieceResult<ExistingComment[], CommentsAnswer>): ScannedComments {
  const scanned: ScannedComments = { comments: [], claims: [] };
  for (const comment of batch) {
    const { key, claim } = result?.answer.comments.find(({ id }) => id === comment.id) ?? {};
    scanned.comments.push({ ...comment, key });
    if (!comment.isOpenClaim || !claim) continue;
    scanned.claims.push({
      ...claim,
      file: comment.path,
      line: comment.line ?? claim.line,
      end_line: null,
      source_agent: 'comment-scanner',
      raised_in: comment.url,
    });
  }
  return scanned;
}

export async function scanComments(
  agents: Agents,
  tree: Tree,
  comments: readonly ExistingComment[],
): Promise<ScannedComments> {
  const task: DivisibleTask<ExistingComment[], CommentsAnswer> = {
    createTask: (batch) => createScanTask(batch, tree),
    divide: halveBatch,
  };
  const batches = splitIntoBatches(comments, MAX_COMMENTS_PER_AGENT);
  const pieces = await Promise.all(batches.map((batch) => agents.askInPieces(batch, task)));
  const scans = pieces.flat().map(readScan);
  return {
    comments: scans.flatMap((scan) => scan.comments),
    claims: scans.flatMap((scan) => scan.claims),
  };
}
