// A field that release 1 did not save is optional or has a default, so that its snapshots still open.
import { z } from 'zod';

export const SNAPSHOT_VERSION = 1;

export const Time = z.iso.datetime({ offset: true });
export const Sha = z.string().regex(/^[0-9a-f]{40,64}$/);
export const PullState = z.enum(['OPEN', 'CLOSED', 'MERGED']);
export const ReviewState = z.enum([
  'PENDING',
  'COMMENTED',
  'APPROVED',
  'CHANGES_REQUESTED',
  'DISMISSED',
]);
export const EventType = z.enum([
  'force-push',
  'base-change',
  /** GitHub's own move of a stacked pull request, when its parent merges. */
  'automatic-base-change',
  'ready',
  'reopened',
  'review-request',
  'comment-deleted',
]);

/** `login` never carries the `[bot]` suffix. A deleted account is null. */
const Actor = z.object({
  type: z.enum(['User', 'Bot', 'Other']),
  id: z.number().nullable(),
  login: z.string(),
});

/** `body` is null where someone purged the revision. */
const Revision = z.object({ editor: Actor.nullable(), at: Time, body: z.string().nullable() });

const Post = z.object({
  /** The number in the post's address. */
  id: z.string(),
  nodeId: z.string(),
  url: z.string(),
  author: Actor.nullable(),
  body: z.string(),
  at: Time,
  lastEdit: z.object({ editor: Actor.nullable(), at: Time }).nullable(),
  /** Newest first. Read only where a verdict can depend on it. */
  history: z.array(Revision).optional(),
  /** Older revisions were left unread. */
  isHistoryPartial: z.boolean().optional(),
});

const Review = Post.extend({
  state: ReviewState,
  commit: Sha.nullable(),
  authorCanPush: z.boolean(),
});

const ThreadComment = Post.extend({
  /** The commit it was written on, which unlike GitHub's `commit` never moves. */
  commit: Sha.nullable(),
  reviewId: z.string().nullable(),
  isPending: z.boolean(),
});

const Thread = z.object({
  /** GitHub's node id. */
  id: z.string(),
  path: z.string(),
  startLine: z.number().nullable(),
  line: z.number().nullable(),
  /** Its first and last line in the commit that it was written on. */
  originalLines: z.tuple([z.number(), z.number()]).nullish(),
  isResolved: z.boolean(),
  resolvedBy: Actor.nullable(),
  comments: z.array(ThreadComment),
});

const CheckRun = z.object({
  id: z.number(),
  url: z.string(),
  app: z.object({ id: z.number().nullable(), slug: z.string() }).nullable(),
  name: z.string(),
  isCompleted: z.boolean(),
  /** In lower case, as REST spells it. */
  conclusion: z.string().nullable(),
  title: z.string(),
  summary: z.string(),
  text: z.string(),
  /** Its title, summary and text were not read. */
  lacksOutput: z.boolean().optional(),
  externalId: z.string(),
  startedAt: Time,
  completedAt: Time.nullable(),
});

const Status = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string(),
  creator: Actor.nullable(),
  at: Time,
});

const Event = z.object({
  type: EventType,
  at: Time,
  actor: Actor.nullable(),
  /** The reviewer who was asked, or the author of the deleted comment. */
  subject: Actor.nullable(),
  /** The head that a force-push replaced. */
  before: Sha.nullable(),
});

const Commit = z.object({
  sha: Sha,
  committedAt: Time,
  author: Actor.nullable(),
  committer: Actor.nullable(),
  /** Null unless GitHub verified the signature. */
  signature: z.object({ byGitHub: z.boolean(), signer: Actor.nullable() }).nullable(),
});

/** An added or removed line: where it sits in the base and in the commit, and a hash in place of its text. */
const ChangedLine = z.object({
  added: z.boolean(),
  base: z.number(),
  line: z.number(),
  hash: z.string(),
});

const ChangedFile = z.object({
  path: z.string(),
  previousPath: z.string().nullable(),
  /** Of its patch without the line numbers, and without its name. */
  digest: z.string(),
});

/** The pull request's own change as it stood at one commit. */
const Patch = z.object({
  /** Equal for identical patches. Null where GitHub cut the list of files short. */
  digest: z.string().nullable(),
  /** Every file, as far as GitHub listed them. */
  changed: z.array(ChangedFile).optional(),
  /** Only files that findings name. Null where GitHub gave no patch for the file. */
  files: z.record(z.string(), z.array(ChangedLine).nullable()),
});

/** What the classifier said of the sections that the readers let through. */
const Opinion = z.object({
  outcome: z.enum(['unavailable', 'incomplete', 'found-nothing', 'would-hold']),
  detail: z.string(),
  criteria: z.string(),
  /** The keys of the sections that it took for unaddressed work. */
  flagged: z.array(z.string()),
});

const SettingsText = z.object({ path: z.string(), text: z.string() });
const SettingsFault = z.object({
  path: z.string(),
  fault: z.enum(['not-text', 'both-names', 'unreadable']),
});

/** Null where there is none. A plain text is that of a `.github/interlock.yml` that extends nothing. */
const SettingsFile = z.union([
  z.null(),
  // Release 1 saved a NUL for a file that is not text.
  z.literal('\0').transform(() => ({ path: '.github/interlock.yml', fault: 'not-text' as const })),
  z.string(),
  SettingsText.extend({ shared: z.union([SettingsText, SettingsFault]).optional() }),
  SettingsFault,
]);

/** Everything about one pull request at one head that a verdict depends on, the time included. */
export const Snapshot = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  takenAt: Time,
  repository: z.string(),
  /** Account and app ids differ on an Enterprise Server. */
  isEnterpriseServer: z.boolean(),
  /** The accounts that Interlock writes as, the publishing one first. */
  self: z.array(Actor),
  /** The settings given as inputs or flags, without tokens or keys. */
  inputs: z.record(z.string(), z.string()),
  /** The keys of `inputs` that were typed as flags. */
  flagKeys: z.array(z.string()).optional(),
  /** On the default branch. */
  settingsFile: SettingsFile,
  /** What merging would leave there. Read only where the pull request may change it. */
  proposedSettingsFile: SettingsFile.optional(),
  pull: z.object({
    number: z.number(),
    url: z.string(),
    title: z.string(),
    state: PullState,
    isDraft: z.boolean(),
    isFork: z.boolean(),
    author: Actor.nullable(),
    createdAt: Time,
    mergedAt: Time.nullable(),
    head: Sha,
    base: Sha,
    baseBranch: z.string().optional(),
    updatedAt: Time.optional(),
    isQueued: z.boolean().optional(),
    /** GitHub would not list the files, so `files` says nothing. */
    hasUnlistedFiles: z.boolean().optional(),
    /** How many threads, reviews and comments GitHub counted, and gave as null. */
    unshownPosts: z.number().optional(),
    /** GitHub lists at most 250 commits, so this can exceed `commits.length`. */
    commitCount: z.number(),
    /** When GitHub first opened a check suite on the head. */
    headSeenAt: Time.nullable(),
  }),
  commits: z.array(Commit),
  /** A renamed file's `previousPath` is null until it has been looked up. */
  files: z.array(
    z.object({ path: z.string(), isRenamed: z.boolean(), previousPath: z.string().nullable() }),
  ),
  reviews: z.array(Review),
  comments: z.array(Post),
  threads: z.array(Thread),
  reactions: z.array(z.object({ content: z.string(), user: Actor.nullable(), at: Time })),
  events: z.array(Event),
  checkRuns: z.array(CheckRun),
  statuses: z.array(Status),
  /** By lower-case login. A person who is missing here has no permission that we know of. */
  permissions: z.record(z.string(), z.enum(['admin', 'write', 'none'])),
  /** The members who took part, by `@org/team`. Null where the token may not read the team. */
  teams: z.record(z.string(), z.array(z.string()).nullable()).optional(),
  /** By commit. Null where GitHub no longer has the commit. */
  patches: z.record(z.string(), Patch.nullable()),
  /** The check runs of the earlier commits that a verdict rests on. */
  earlierCheckRuns: z.record(z.string(), z.array(CheckRun)),
  opinion: Opinion.nullable(),
});

export type Snapshot = z.infer<typeof Snapshot>;
export type Actor = z.infer<typeof Actor>;
export type Revision = z.infer<typeof Revision>;
export type Post = z.infer<typeof Post>;
export type Review = z.infer<typeof Review>;
export type ThreadComment = z.infer<typeof ThreadComment>;
export type Thread = z.infer<typeof Thread>;
export type CheckRun = z.infer<typeof CheckRun>;
export type Status = z.infer<typeof Status>;
export type Event = z.infer<typeof Event>;
export type Commit = z.infer<typeof Commit>;
export type ChangedLine = z.infer<typeof ChangedLine>;
export type Patch = z.infer<typeof Patch>;
export type Opinion = z.infer<typeof Opinion>;
export type ChangedFile = z.infer<typeof ChangedFile>;
export type SettingsFile = z.infer<typeof SettingsFile>;
