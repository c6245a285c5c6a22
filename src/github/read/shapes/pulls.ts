// A pull request as it is listed, its commits and its files.
import { z } from 'zod';
import { Sha, Time } from '../../../core/snapshot/schema.js';
import { MaybeActor, USER } from './actors.js';

export const OPEN_PULL = 'number headRefOid isDraft';
export const OpenPull = z
  .object({ number: z.number(), headRefOid: Sha, isDraft: z.boolean() })
  .transform(({ headRefOid, ...rest }) => ({ ...rest, head: headRefOid }));
export type OpenPull = z.infer<typeof OpenPull>;

export const COMMIT = `commit { oid committedDate author { user ${USER} } committer { user ${USER} } signature { isValid wasSignedByGitHub signer ${USER} } }`;
const GitActor = z
  .object({ user: MaybeActor })
  .nullable()
  .transform((actor) => actor?.user ?? null);
const Signature = z
  .object({ isValid: z.boolean(), wasSignedByGitHub: z.boolean(), signer: MaybeActor })
  .nullable();
export const Commit = z
  .object({
    commit: z.object({
      oid: Sha,
      committedDate: Time,
      author: GitActor,
      committer: GitActor,
      signature: Signature,
    }),
  })
  .transform(({ commit: { oid, committedDate, author, committer, signature } }) => ({
    sha: oid,
    committedAt: committedDate,
    author,
    committer,
    signature: signature?.isValid
      ? { byGitHub: signature.wasSignedByGitHub, signer: signature.signer }
      : null,
  }));

export const FILE = 'path changeType';
export const File = z
  .object({ path: z.string(), changeType: z.string() })
  .transform(({ path, changeType }) => ({
    path,
    isRenamed: changeType === 'RENAMED',
    previousPath: null,
  }));
