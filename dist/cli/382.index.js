export const id = 382;
export const ids = [382,230];
export const modules = {

/***/ 1382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var config_settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/gate/activity.js
var activity = __webpack_require__(3361);
// EXTERNAL MODULE: ./build/gate/judge.js + 17 modules
var judge = __webpack_require__(7728);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/gate/binding.js
var binding = __webpack_require__(2583);
// EXTERNAL MODULE: ./build/gate/facts.js
var gate_facts = __webpack_require__(6033);
// EXTERNAL MODULE: ./build/gate/output.js
var output = __webpack_require__(9325);
// EXTERNAL MODULE: ./build/snapshot/actors.js
var actors = __webpack_require__(6723);
// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
;// CONCATENATED MODULE: ./build/report/evidence.js
// Each piece of evidence on a pull request, and why it counted or did not.








const counted = (why) => ({ counted: true, why });
const passedOver = (why) => ({ counted: false, why });
function signalText(signal) {
    if (signal.is === 'refused')
        return `declined (${headline/* REFUSALS */.a6[signal.reason]})`;
    if (signal.is === 'unreadable')
        return `something unreadable (${signal.format})`;
    return { finished: 'finished', working: 'at work', nothing: 'no result' }[signal.is];
}
function saying({ signal, claim, notes }) {
    const inText = notes.filter(({ kind }) => kind === 'finding').length;
    return [
        signalText(signal),
        ...(claim ? [`claims ${(0,words/* plural */.LS)(claim.count, 'finding')}`] : []),
        ...(inText ? [`${(0,words/* plural */.LS)(inText, 'finding')} in its text`] : []),
    ].join(', ');
}
function ruling(said, progress, head) {
    const { signal, commit } = said;
    if (said.isOverwritten)
        return passedOver('the reviewer has since rewritten it');
    if (signal.is === 'nothing')
        return passedOver(signal.why);
    if (!said.atHead)
        return passedOver(commit
            ? `it is about ${(0,words/* shortSha */.Fu)(commit)}, not the head ${(0,words/* shortSha */.Fu)(head)}`
            : 'it names no commit and is older than the head');
    if (said.voided)
        return passedOver(said.voided);
    if (signal.is === 'unreadable')
        return counted('it is about the head, and holds until a person has read and dismissed it');
    if (signal.is === 'working')
        return progress?.state === 'working'
            ? counted('the review of the head is under way')
            : passedOver('a later result ended that work');
    if (progress?.state === 'working')
        return passedOver('newer work on the head overrides it');
    if (signal.is === 'finished')
        return counted(commit === head
            ? 'it proves that the head was reviewed'
            : 'its commit has the same patch as the head (carry-over)');
    if (progress?.state === 'refused')
        return counted('the reviewer declined the head');
    return passedOver(progress?.state === 'finished'
        ? 'a refusal does not undo a finished review'
        : 'a newer request or answer overrides it');
}
const postsIn = ({ reviews, comments }) => [
    ...reviews.map((post) => ({
        post,
        surface: 'review',
        commit: post.commit,
        isPending: post.state === 'PENDING',
    })),
    ...comments.map((post) => ({
        post,
        surface: 'comment',
        commit: null,
        isPending: false,
    })),
];
/** What looks like the reviewer's word and never reached its reader, or told it nothing. */
function leftOut({ reviewer, evidence }, snapshot) {
    const read = new Set(evidence.map(({ source }) => `${source.surface} ${source.id}`));
    const common = { reviewer: reviewer.name, says: 'no result' };
    const login = reviewer.account?.login?.toLowerCase();
    const posts = postsIn(snapshot).flatMap(({ post, surface, commit, isPending }) => {
        const isOwn = (0,output/* isAccountOf */.Pn)(reviewer, post.author, snapshot);
        const isLookalike = login !== undefined && post.author?.login.toLowerCase().includes(login);
        if (read.has(`${surface} ${post.id}`) || !(isOwn || isLookalike))
            return [];
        const why = !isOwn
            ? `${(0,actors/* loginOf */.DQ)(post.author)} is not ${reviewer.title}'s account, whatever its name`
            : isPending
                ? 'the review was never submitted'
                : 'it says nothing about a review';
        return [{ ...common, surface, commit, url: post.url, at: (0,timeline/* timeOf */.nR)(post.at), ...passedOver(why) }];
    });
    const runs = snapshot.checkRuns
        .filter(({ name, id }) => name === reviewer.check?.name && !read.has(`check ${id}`))
        .map((run) => ({
        ...common,
        surface: 'check',
        commit: snapshot.pull.head,
        url: run.url,
        at: (0,timeline/* timeOf */.nR)(run.completedAt ?? run.startedAt),
        ...passedOver((0,output/* checksOf */.tg)(reviewer, [run], snapshot).length
            ? 'a check run proves nothing by its conclusion alone'
            : `${reviewer.title}'s app did not make it`),
    }));
    return [...posts, ...runs];
}
function approvals({ roster }, snapshot, settings) {
    const progress = roster.find(({ name }) => name === schema/* MAINTAINER */.vE)?.progress;
    const proof = progress?.state === 'finished' && progress.proof.by === 'maintainer'
        ? progress.proof
        : undefined;
    const facts = new gate_facts/* Facts */.A(snapshot, settings);
    const objection = (review) => {
        if (!progress)
            return 'neither `reviewers` nor `fallback` names maintainer';
        if ((0,actors/* isSame */.Ft)(review.author, snapshot.pull.author))
            return "it is the author's own";
        if (!facts.isDecider(review.author))
            return `${(0,actors/* loginOf */.DQ)(review.author)} is not a decider`;
        if (review.commit !== snapshot.pull.head)
            return 'it is not about the head';
        return ((0,binding/* voidOf */.Ch)(review, snapshot) ??
            (proof ? "another maintainer's word came first" : 'a later review or a new base replaced it'));
    };
    const common = { reviewer: schema/* MAINTAINER */.vE, surface: 'review' };
    const others = snapshot.reviews
        .filter(({ state, author, url }) => state === 'APPROVED' && author?.type === 'User' && url !== proof?.decision.url)
        .map((review) => ({
        ...{ ...common, url: review.url, at: (0,timeline/* timeOf */.nR)(review.at), commit: review.commit },
        says: `approved by ${(0,actors/* loginOf */.DQ)(review.author)}`,
        ...passedOver(objection(review)),
    }));
    if (!proof)
        return others;
    const { url, at, by } = proof.decision;
    const surface = snapshot.reviews.some((review) => review.url === url) ? 'review' : 'comment';
    return [
        ...others,
        {
            ...common,
            surface,
            url,
            at: (0,timeline/* timeOf */.nR)(at),
            commit: proof.commit,
            says: `read by ${by}`,
            ...counted('a decider vouches for the head'),
        },
    ];
}
/** Oldest first. */
function weigh(judgement, snapshot, settings) {
    const byReviewers = judgement.readings.flatMap((reading) => {
        const { name } = reading.reviewer;
        const progress = judgement.roster.find((member) => member.name === name)?.progress;
        const read = reading.evidence.map((said) => {
            const { surface, url, at } = said.source;
            return {
                reviewer: name,
                surface,
                url,
                at,
                commit: said.commit,
                says: saying(said),
                ...ruling(said, progress, judgement.head),
            };
        });
        return [...read, ...leftOut(reading, snapshot)];
    });
    return [...byReviewers, ...approvals(judgement, snapshot, settings)].sort((a, b) => a.at - b.at);
}

// EXTERNAL MODULE: ./build/gate/finding.js
var finding = __webpack_require__(6043);
// EXTERNAL MODULE: ./build/report/paint.js
var report_paint = __webpack_require__(8495);
// EXTERNAL MODULE: ./build/report/phrases.js
var phrases = __webpack_require__(8937);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
;// CONCATENATED MODULE: ./build/report/explain.js
// A verdict with its reasons, for `interlock replay`.









const timeText = (time) => `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
function settingsText(settings) {
    const keys = Object.keys(schema/* SHARED */.SG);
    return keys
        .filter((key) => String(settings[key]) !== String(schema/* SHARED */.SG[key].parse(undefined)))
        .map((key) => `${key}=${String(settings[key])}`)
        .join(' ');
}
function evidenceLines(said, { roster }, paint) {
    const { surface, commit, says, counted, why, url, at } = said;
    const what = `${surface === 'check' ? 'check run' : surface} by ${(0,headline/* nameOf */.Vb)(said.reviewer, roster)}`;
    return [
        `${counted ? paint('green', '+') : '-'} ${(0,terminal/* untrusted */.bp)(`${what}${commit ? ` on ${(0,words/* shortSha */.Fu)(commit)}` : ''}: ${says}`)}`,
        ...(0,report_paint/* indent */.pZ)([
            (0,terminal/* untrusted */.bp)(`${counted ? 'Counts' : 'Does not count'}: ${why}.`),
            paint('dim', (0,terminal/* untrusted */.bp)(`${timeText(at)} ${url}`)),
        ]),
    ];
}
function whyOpen({ kind, hold, atHead, clearsWithFindings }) {
    if (hold === 'OTHERBOT')
        return 'it comes from a bot that is neither a reviewer nor in ignore-bots';
    if (hold === 'UNREPLIED')
        return 'it was resolved with no recorded decision';
    if (kind === 'thread')
        return 'the thread is not resolved';
    if (clearsWithFindings)
        return 'the findings that came with it are not all cleared';
    return atHead
        ? 'no decider has dismissed it'
        : 'it stands from an earlier commit, and no decider has dismissed it';
}
function findingLines(found, paint) {
    const parts = [found.id, found.severity, found.kind, (0,phrases/* placeOf */.$t)(found), (0,words/* clip */.$Q)(found.title, 120)];
    return [
        `${(0,finding/* isOpen */.nT)(found) ? paint('red', '✗') : '-'} ${(0,terminal/* untrusted */.bp)(parts.filter(Boolean).join(' · '))}`,
        ...(0,report_paint/* indent */.pZ)([
            (0,finding/* isOpen */.nT)(found)
                ? `Holds as ${found.hold}: ${whyOpen(found)}.`
                : (0,terminal/* untrusted */.bp)((0,phrases/* dispositionText */.RD)(found.disposition)),
        ]),
    ];
}
function missingLines({ permissions, histories, patches, checkRuns, renames }) {
    const lines = [
        ...[...new Set(permissions)].map((login) => `the permission of ${login}`),
        ...(histories.length ? [`the edit history of ${(0,words/* plural */.LS)(new Set(histories).size, 'post')}`] : []),
        ...Object.keys(patches).map((sha) => `the patch at ${(0,words/* shortSha */.Fu)(sha)}`),
        ...[...new Set(checkRuns)].map((sha) => `the check runs of ${(0,words/* shortSha */.Fu)(sha)}`),
        ...(renames ? ['the old names of renamed files'] : []),
    ];
    return lines.map((line) => (0,terminal/* untrusted */.bp)(`- ${line}`));
}
/** All but the RESULT line. */
function explanation(judgement, snapshot, settings, paint) {
    const { findings, missing, head, verdict } = judgement;
    const section = (title, lines) => lines.length ? [paint('bold', title), ...(0,report_paint/* indent */.pZ)(lines)] : [];
    const evidence = weigh(judgement, snapshot, settings).flatMap((said) => evidenceLines(said, judgement, paint));
    const exemption = verdict.word === 'CLEAN' && verdict.proofs[0].by === 'exemption'
        ? [`+ The setting ${verdict.proofs[0].setting} stands in for the review.`]
        : [];
    return [
        ...(0,report_paint/* paragraphs */.qN)([
            (0,terminal/* titleLine */.Nl)(snapshot),
            `Head ${(0,words/* shortSha */.Fu)(head)}, as of ${timeText(snapshot.takenAt)}`,
            (0,terminal/* untrusted */.bp)(`Settings: ${settingsText(settings)}`),
        ], section('Evidence', [
            ...(evidence.length
                ? evidence
                : ['No reviewer that the settings name has posted anything.']),
            ...exemption,
        ]), section('Findings', findings.flatMap((found) => findingLines(found, paint))), (0,gate_facts/* isComplete */.h)(missing)
            ? []
            : section('Not in the snapshot, and so taken at its least favourable', missingLines(missing))),
        ...(0,terminal/* verdictLines */.rz)(judgement, snapshot, paint),
    ];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
// EXTERNAL MODULE: ./build/snapshot/values.js
var values = __webpack_require__(2299);
;// CONCATENATED MODULE: ./build/snapshot/schema.js


/** `login` never carries the `[bot]` suffix. A deleted account is null. */
const Actor = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(['User', 'Bot', 'Other']),
    id: schemas/* nullable */.mee(schemas/* number */.aig()),
    login: schemas/* string */.YjP(),
});
/** `body` is null where someone purged the revision. */
const Revision = schemas/* object */.Ikc({ editor: schemas/* nullable */.mee(Actor), at: values/* Time */.gX, body: schemas/* nullable */.mee(schemas/* string */.YjP()) });
const Post = schemas/* object */.Ikc({
    /** The number in the post's address. */
    id: schemas/* string */.YjP(),
    nodeId: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    author: schemas/* nullable */.mee(Actor),
    body: schemas/* string */.YjP(),
    at: values/* Time */.gX,
    lastEdit: schemas/* nullable */.mee(schemas/* object */.Ikc({ editor: schemas/* nullable */.mee(Actor), at: values/* Time */.gX })),
    /** Newest first. Read only where a verdict can depend on it. */
    history: schemas/* optional */.lqM(schemas/* array */.YOg(Revision)),
});
const Review = schemas/* extend */.X$i(Post, {
    state: values/* ReviewState */.Cp,
    commit: schemas/* nullable */.mee(values/* Sha */.$R),
    authorCanPush: schemas/* boolean */.zMY(),
});
const ThreadComment = schemas/* extend */.X$i(Post, {
    /** The commit it was written on, which unlike GitHub's `commit` never moves. */
    commit: schemas/* nullable */.mee(values/* Sha */.$R),
    reviewId: schemas/* nullable */.mee(schemas/* string */.YjP()),
    isPending: schemas/* boolean */.zMY(),
});
const Thread = schemas/* object */.Ikc({
    /** GitHub's node id. */
    id: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    startLine: schemas/* nullable */.mee(schemas/* number */.aig()),
    line: schemas/* nullable */.mee(schemas/* number */.aig()),
    isResolved: schemas/* boolean */.zMY(),
    resolvedBy: schemas/* nullable */.mee(Actor),
    comments: schemas/* array */.YOg(ThreadComment),
});
const CheckRun = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    app: schemas/* nullable */.mee(schemas/* object */.Ikc({ id: schemas/* nullable */.mee(schemas/* number */.aig()), slug: schemas/* string */.YjP() })),
    name: schemas/* string */.YjP(),
    isCompleted: schemas/* boolean */.zMY(),
    /** In lower case, as REST spells it. */
    conclusion: schemas/* nullable */.mee(schemas/* string */.YjP()),
    title: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP(),
    text: schemas/* string */.YjP(),
    externalId: schemas/* string */.YjP(),
    startedAt: values/* Time */.gX,
    completedAt: schemas/* nullable */.mee(values/* Time */.gX),
});
const Status = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    description: schemas/* string */.YjP(),
    creator: schemas/* nullable */.mee(Actor),
    at: values/* Time */.gX,
});
const Event = schemas/* object */.Ikc({
    type: values/* EventType */.Bx,
    at: values/* Time */.gX,
    actor: schemas/* nullable */.mee(Actor),
    /** The reviewer who was asked, or the author of the deleted comment. */
    subject: schemas/* nullable */.mee(Actor),
    /** The head that a force-push replaced. */
    before: schemas/* nullable */.mee(values/* Sha */.$R),
});
const Commit = schemas/* object */.Ikc({
    sha: values/* Sha */.$R,
    committedAt: values/* Time */.gX,
    author: schemas/* nullable */.mee(Actor),
    committer: schemas/* nullable */.mee(Actor),
    /** Null unless GitHub verified the signature. */
    signature: schemas/* nullable */.mee(schemas/* object */.Ikc({ byGitHub: schemas/* boolean */.zMY(), signer: schemas/* nullable */.mee(Actor) })),
});
/** An added or removed line: where it sits in the base and in the commit, and a hash in place of its text. */
const ChangedLine = schemas/* object */.Ikc({
    added: schemas/* boolean */.zMY(),
    base: schemas/* number */.aig(),
    line: schemas/* number */.aig(),
    hash: schemas/* string */.YjP(),
});
/** The pull request's own change as it stood at one commit. */
const Patch = schemas/* object */.Ikc({
    /** Equal for identical patches. Null where GitHub cut the list of files short. */
    digest: schemas/* nullable */.mee(schemas/* string */.YjP()),
    /** Only files that findings name. Null where GitHub gave no patch for the file. */
    files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* nullable */.mee(schemas/* array */.YOg(ChangedLine))),
});
/** What the classifier said of the sections that the readers let through. */
const Opinion = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['unavailable', 'incomplete', 'found-nothing', 'would-hold']),
    detail: schemas/* string */.YjP(),
    criteria: schemas/* string */.YjP(),
    /** The keys of the sections that it took for unaddressed work. */
    flagged: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** Everything about one pull request at one head that a verdict depends on, the time included. */
const Snapshot = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(values/* SNAPSHOT_VERSION */.CJ),
    takenAt: values/* Time */.gX,
    repository: schemas/* string */.YjP(),
    /** Account and app ids differ on an Enterprise Server. */
    isEnterpriseServer: schemas/* boolean */.zMY(),
    /** The accounts that Interlock writes as, the publishing one first. */
    self: schemas/* array */.YOg(Actor),
    /** The settings given as inputs or flags, without tokens or keys. */
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    /** `.github/interlock.yml` on the default branch. */
    settingsFile: schemas/* nullable */.mee(schemas/* string */.YjP()),
    pull: schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        url: schemas/* string */.YjP(),
        title: schemas/* string */.YjP(),
        state: values/* PullState */.lT,
        isDraft: schemas/* boolean */.zMY(),
        isFork: schemas/* boolean */.zMY(),
        author: schemas/* nullable */.mee(Actor),
        createdAt: values/* Time */.gX,
        mergedAt: schemas/* nullable */.mee(values/* Time */.gX),
        head: values/* Sha */.$R,
        base: values/* Sha */.$R,
        /** GitHub lists at most 250 commits, so this can exceed `commits.length`. */
        commitCount: schemas/* number */.aig(),
        /** When GitHub first opened a check suite on the head. */
        headSeenAt: schemas/* nullable */.mee(values/* Time */.gX),
    }),
    commits: schemas/* array */.YOg(Commit),
    /** A renamed file's `previousPath` is null until it has been looked up. */
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), isRenamed: schemas/* boolean */.zMY(), previousPath: schemas/* nullable */.mee(schemas/* string */.YjP()) })),
    reviews: schemas/* array */.YOg(Review),
    comments: schemas/* array */.YOg(Post),
    threads: schemas/* array */.YOg(Thread),
    reactions: schemas/* array */.YOg(schemas/* object */.Ikc({ content: schemas/* string */.YjP(), user: schemas/* nullable */.mee(Actor), at: values/* Time */.gX })),
    events: schemas/* array */.YOg(Event),
    checkRuns: schemas/* array */.YOg(CheckRun),
    statuses: schemas/* array */.YOg(Status),
    /** By lower-case login. A person who is missing here has no permission that we know of. */
    permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* enum */.k5n(['admin', 'write', 'none'])),
    /** By commit. Null where GitHub no longer has the commit. */
    patches: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* nullable */.mee(Patch)),
    /** The check runs of earlier commits with the same patch, for `carry-over`. */
    earlierCheckRuns: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(CheckRun)),
    opinion: schemas/* nullable */.mee(Opinion),
});

;// CONCATENATED MODULE: ./build/snapshot/file.js





/** The message continues a sentence that starts with the file's name. */
class SnapshotError extends Error {
}
const AGAIN = 'Save it again with `interlock snapshot`.';
const MOST_FAULTS = 3;
function jsonOf(text) {
    if (!text)
        throw new SnapshotError(`is empty. ${AGAIN}`);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        if (text.startsWith('PK\u0003\u0004'))
            throw new SnapshotError('is a zip archive. Unpack it, and replay the snapshot.json inside.');
        const isCut = text.startsWith('{') && !text.endsWith('}');
        throw new SnapshotError(`is not valid JSON${isCut ? ', and seems to be cut short' : ''} (${(0,words/* clip */.$Q)((0,words/* messageOf */.bD)(error), 120)}). ${AGAIN}`);
    }
}
function checkVersion(json) {
    const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).safeParse(json).data;
    if (fields && 'verdict' in fields && !('pull' in fields))
        throw new SnapshotError('is a report, not a snapshot. The Action leaves snapshot.json beside it.');
    const version = fields?.version;
    if (version === undefined)
        throw new SnapshotError(`is not a snapshot: it has no version. ${AGAIN}`);
    if (version === values/* SNAPSHOT_VERSION */.CJ)
        return;
    throw new SnapshotError(typeof version === 'number' && version > values/* SNAPSHOT_VERSION */.CJ
        ? `is a version ${version} snapshot, newer than the version ${values/* SNAPSHOT_VERSION */.CJ} that this Interlock reads. Upgrade Interlock.`
        : `is not a snapshot: its version is ${(0,words/* clip */.$Q)(JSON.stringify(version), 40)}, not the number ${values/* SNAPSHOT_VERSION */.CJ}.`);
}
function parseSnapshot(text) {
    // trim() takes a byte-order mark too.
    const json = jsonOf(text.trim());
    checkVersion(json);
    const { data, error } = (0,validation/* examine */.s)(Snapshot, json);
    if (data)
        return data;
    const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    const rest = faults.length > MOST_FAULTS ? `; and ${faults.length - MOST_FAULTS} more` : '';
    throw new SnapshotError(`is damaged (${faults.slice(0, MOST_FAULTS).join('; ')}${rest}). ${AGAIN}`);
}

// EXTERNAL MODULE: ./build/config/any-reviewer.js
var any_reviewer = __webpack_require__(8701);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/output.js + 2 modules
var cli_output = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/cli/settings.js + 1 modules
var cli_settings = __webpack_require__(7163);
// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
;// CONCATENATED MODULE: ./build/cli/handlers/replay.js












async function load(file) {
    const text = file === '-' ? (0,files/* decode */.D4)(await (0,consumers_.buffer)(process.stdin)) : await (0,files/* readIfPresent */.Zu)(file);
    if (text === null)
        throw new exit/* UsageError */.e(`There is no such file: ${file}`);
    try {
        return parseSnapshot(text);
    }
    catch (error) {
        if (!(error instanceof SnapshotError))
            throw error;
        throw new exit/* UsageError */.e(`${file === '-' ? 'The input' : file} ${error.message}`);
    }
}
async function replay(file, typed, { json = false }) {
    try {
        (0,config_settings/* checkInputs */.sw)(typed);
        const snapshot = await load(file);
        const given = { ...snapshot.inputs, ...typed };
        if (!(await (0,cli_settings/* namesReviewers */.V0)(given, snapshot.settingsFile))) {
            const active = (0,activity/* activeReviewers */.h)(snapshot, await (0,any_reviewer/* anyReviewer */._)(snapshot.settingsFile));
            const names = active.map(({ name }) => name).join(',') || 'NAME';
            throw new exit/* UsageError */.e(`The snapshot does not say which reviewers must finish. Add --reviewers ${names}.`);
        }
        const settings = await (0,config_settings/* loadSettings */.M5)(given, snapshot.settingsFile);
        const judgement = (0,judge/* judge */.S4)(snapshot, settings);
        return (0,cli_output/* conclude */.Ep)(judgement, json
            ? [
                (0,cli_output/* jsonLine */.rF)(judgement, {
                    evidence: weigh(judgement, snapshot, settings),
                    missing: judgement.missing,
                }),
            ]
            : explanation(judgement, snapshot, settings, (0,cli_output/* paintFor */.ev)()));
    }
    catch (error) {
        return (0,cli_output/* concludeFailed */.T$)(error, json);
    }
}


/***/ }),

/***/ 7163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wr: () => (/* binding */ credentialsIn),
  V0: () => (/* binding */ namesReviewers),
  rx: () => (/* binding */ withWorkflowInputs)
});

// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/github/client.js + 1 modules
var client = __webpack_require__(8313);
// EXTERNAL MODULE: ./build/github/read/installation.js
var installation = __webpack_require__(1779);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
;// CONCATENATED MODULE: ./build/github/read/rest-fallback.js
// Last resorts, for finding where to withdraw a pass when GraphQL fails. They give undefined if they fail too.




function unlessGitHubFails(error) {
    if (!(error instanceof failure/* GitHubFailure */.iK))
        throw error;
}
const Pull = (0,validation/* mapped */.C)(schemas/* object */.Ikc({ head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }), merged_at: schemas/* nullish */.cl6(schemas/* string */.YjP()) }), ({ head, merged_at }) => ({ head: head.sha, mergedAt: merged_at ?? null }));
const pullOverRest = (github, number) => github.get('/pulls/{number}', { number }, Pull).catch(unlessGitHubFails);
const settingsFileOverRest = (github) => github
    .get(`/contents/${SETTINGS_FILE}`, {}, z.object({ content: z.string() }))
    .then(({ content }) => Buffer.from(content, 'base64').toString(), unlessGitHubFails);

// EXTERNAL MODULE: ./build/install/workflows.js
var workflows = __webpack_require__(5026);
;// CONCATENATED MODULE: ./build/cli/settings.js
// Where a command's settings come from, besides its flags.






/** Credentials are never flags, which other users of a machine can read. */
function credentialsIn(environment) {
    const variables = {
        'request-token': environment.INTERLOCK_REQUEST_TOKEN,
        'classifier-key': environment.INTERLOCK_CLASSIFIER_KEY,
    };
    return Object.fromEntries(Object.entries(variables).flatMap(([key, secret]) => (secret?.trim() ? [[key, secret]] : [])));
}
async function namesReviewers(given, fileText) {
    if ('reviewers' in given)
        return true;
    try {
        return 'reviewers' in (await (0,file/* readSettingsFile */.u)(fileText));
    }
    catch {
        // A broken file is reported when the settings load. Nothing may stand in for it.
        return true;
    }
}
/** The recipes give their settings as inputs. Where nothing else names a reviewer, those are the repository's settings. */
async function withWorkflowInputs(github, given, note) {
    if ('reviewers' in given || (await namesReviewers(given, await (0,installation/* readSettingsText */.Bl)(github))))
        return given;
    const files = await (0,installation/* readWorkflows */.L9)(new client/* GitHub */.g(github.connection, 0)).catch(unlessGitHubFails);
    const [gate] = (0,workflows/* gatesIn */.W)((0,workflows/* parseWorkflows */.w_)(files ?? []).workflows);
    if (!gate)
        return given;
    note(`Using the settings of ${gate.workflow.path}.`);
    const shared = Object.entries((0,workflows/* plainInputs */.Ov)(gate)).filter(([key]) => key in schema/* SHARED */.SG);
    return { ...Object.fromEntries(shared), ...given };
}


/***/ }),

/***/ 8701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ anyReviewer)
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3713);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7096);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(426);



/** Settings under which every known reviewer is read, for finding out which are in use. A broken file is left out. */
async function anyReviewer(fileText, given = {}) {
    const load = (text) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSettings */ .M5)({ ...given, reviewers: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .MAINTAINER */ .vE }, text);
    const settings = await load(fileText).catch((error) => {
        if (error instanceof _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G)
            return load(null);
        throw error;
    });
    return { ...settings, reviewers: settings.readers.map(({ name }) => name), require: 'any' };
}


/***/ }),

/***/ 3361:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ activeReviewers)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6033);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9325);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8860);



// Their accounts do other work too, so a post in their name is not yet a sign of the reviewer.
const SHARED_ACCOUNTS = ['interlock', 'claude', 'bugbot'];
function activeReviewers(snapshot, settings) {
    const facts = new _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .Facts */ .A(snapshot, settings);
    return settings.readers.flatMap((reviewer) => {
        const { name } = reviewer;
        const signals = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)(reviewer, [snapshot.pull.head], facts)
            .evidence.map(({ signal }) => signal.is)
            .filter((is) => is !== 'nothing');
        const isOwn = ({ author }) => (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isAccountOf */ .Pn)(reviewer, author, snapshot);
        const hasPosted = (name !== 'interlock' && snapshot.reviews.some(isOwn)) ||
            (!SHARED_ACCOUNTS.includes(name) && snapshot.comments.some(isOwn));
        if (!signals.length && !hasPosted)
            return [];
        return [{ name, onlyRefused: signals.length > 0 && signals.every((is) => is === 'refused') }];
    });
}


/***/ }),

/***/ 5605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ group)
/* harmony export */ });
/* harmony import */ var _text_similarity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5155);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6735);
// One defect, shown once. Grouping changes what is shown, never what holds.


const NEARBY_LINES = 5;
const SIMILAR = 0.6;
const MOST_FILES_SHOWN_APART = 3;
// Bounds the comparisons where thousands of findings sit on one line.
const MOST_NEIGHBOURS = 20;
function bucketed(items, keyOf) {
    const buckets = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const bucket = buckets.get(key);
        if (bucket)
            bucket.push(item);
        else
            buckets.set(key, [item]);
    }
    return [...buckets.values()];
}
/** What has no place often has a stock title, and a group shows only its lead's text. */
const textKey = ({ title, path, quote }) => JSON.stringify([(0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .wording */ .z4)(title) || title, path === null && quote]);
/** `later` starts no earlier than `lead`. */
function areAlike(lead, later) {
    if (!lead.lines || !later.lines)
        return false;
    return (later.lines[0] - lead.lines[1] <= NEARBY_LINES && (0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .similarity */ .k8)(lead.title, later.title) >= SIMILAR);
}
function groupsInFile(findings) {
    const groups = [];
    for (const same of bucketed(findings.toSorted((a, b) => (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0)), textKey)) {
        const near = groups
            .slice(-MOST_NEIGHBOURS)
            .find(([lead]) => lead && same.some((found) => areAlike(lead, found)));
        if (near)
            near.push(...same);
        else
            groups.push(same);
    }
    return groups;
}
/** Groups come in the order of their first member in `findings`. */
function group(findings) {
    const pathsOf = (members) => [
        ...new Set(members.flatMap(({ path }) => path ?? [])),
    ];
    const byText = bucketed(findings, textKey);
    const isWidespread = (same) => pathsOf(same).length > MOST_FILES_SHOWN_APART;
    const local = bucketed(byText.filter((same) => !isWidespread(same)).flat(), ({ path }) => path ?? '').flatMap(groupsInFile);
    const position = new Map(findings.map((found, index) => [found, index]));
    const byPosition = (a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0);
    return [...byText.filter(isWidespread), ...local]
        .flatMap((unordered) => {
        const members = unordered.toSorted(byPosition);
        const severity = (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .strongest */ .yX)(members.map((member) => member.severity));
        const lead = members.find((member) => member.severity === severity);
        return lead
            ? [
                {
                    members: [lead, ...members.filter((member) => member !== lead)],
                    severity,
                    paths: pathsOf(members),
                },
            ]
            : [];
    })
        .sort((a, b) => byPosition(a.members[0], b.members[0]));
}


/***/ }),

/***/ 8937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   RD: () => (/* binding */ dispositionText),
/* harmony export */   l_: () => (/* binding */ progressText),
/* harmony export */   qR: () => (/* binding */ opinionText)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2251);


function placeOf({ path, lines }) {
    if (path === null)
        return '';
    return lines ? `${path}:${lines[0]}${lines[1] > lines[0] ? `-${lines[1]}` : ''}` : path;
}
const decided = ({ by, byAuthor, at, reason }) => `${by}${byAuthor ? ' (the author)' : ''} on ${at.slice(0, 10)}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(reason, 300)}`;
function dispositionText(disposition) {
    switch (disposition.state) {
        case 'open':
            return 'Open';
        case 'resolved':
            return `Answered by ${decided(disposition.decision)}`;
        case 'dismissed':
            return `Dismissed by ${decided(disposition.decision)}`;
        case 'allowed':
            return `Let through by the setting ${disposition.setting}`;
        default:
            return `${disposition.state === 'noted' ? 'Does not hold' : 'Cleared'}: ${disposition.why}`;
    }
}
function progressText({ progress, isTimedOut, role, askedAt }, head) {
    if (progress.state === 'absent') {
        const text = role === 'fallback' && askedAt === null
            ? 'Has not stood in'
            : isTimedOut
                ? 'No review of this commit in time'
                : 'No review of this commit yet';
        return { text, url: undefined };
    }
    if (progress.state === 'working')
        return {
            text: isTimedOut ? 'Started, and did not finish in time' : 'Reviewing',
            url: progress.url,
        };
    if (progress.state === 'refused')
        return { text: `Declined: ${_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .REFUSALS */ .a6[progress.reason]}`, url: progress.url };
    if (progress.state === 'unreadable')
        return { text: 'Answered in a form that cannot be verified', url: progress.url };
    const { proof } = progress;
    if (proof.by === 'exemption')
        return { text: 'Not needed', url: undefined };
    const commit = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(proof.commit)}${proof.commit === head ? '' : ', whose patch is identical (carry-over)'}`;
    return proof.by === 'reviewer'
        ? { text: `Finished ${commit}`, url: proof.url }
        : { text: `${commit} was read by ${decided(proof.decision)}`, url: proof.decision.url };
}
const OPINIONS = {
    unavailable: 'unavailable',
    incomplete: 'incomplete',
    'found-nothing': 'checked and found nothing',
    'would-hold': 'would hold',
};
const opinionText = ({ outcome, detail, criteria }) => `Classifier: ${OPINIONS[outcome]} (${detail}; criteria ${criteria})`;


/***/ }),

/***/ 3299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ titleLine),
/* harmony export */   RR: () => (/* binding */ terminalReport),
/* harmony export */   bp: () => (/* binding */ untrusted),
/* harmony export */   rz: () => (/* binding */ verdictLines)
/* harmony export */ });
/* harmony import */ var _gate_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6043);
/* harmony import */ var _gate_grouping_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5605);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6883);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2251);
/* harmony import */ var _next_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(134);
/* harmony import */ var _paint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8495);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8937);
// The outcome for a terminal. A reviewer's text never starts a line, so it cannot pose as the RESULT.








const MOST_GROUPS = 100;
const MOST_PLACES = 8;
const QUOTE_LENGTH = 600;
const MARKS = {
    CLEAN: ['green', '✓'],
    PENDING: ['yellow', '…'],
};
const KINDS = {
    thread: 'open thread',
    body: 'no thread',
    'unread-file': 'not reviewed',
    premerge: 'pre-merge check',
    risk: 'assessment',
    'unknown-section': 'unknown section',
};
/** One line of someone else's text, in which not even a search for the RESULT finds one. */
const untrusted = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .logText */ .kc)(text).replaceAll('RESULT=', 'RESULT =');
function details(found, { roster }) {
    const kind = found.hold === 'UNREPLIED' ? 'resolved without an answer' : KINDS[found.kind];
    const parts = [(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(found), 300), (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(found.reviewer, roster), kind, found.id];
    return untrusted(parts.filter(Boolean).join(' · '));
}
function quoted({ quote, hold, kind }) {
    if (!quote.trim() || kind === 'thread')
        return [];
    // What nobody could read is shown whole.
    const text = hold === 'UNREAD' || kind === 'other-review' ? quote : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(quote, QUOTE_LENGTH);
    return text
        .trim()
        .split(/\r\n|\r|\n/)
        .map((line) => `│ ${untrusted(line)}`.trimEnd());
}
function item({ members: [lead, ...others], severity }, outcome, paint) {
    const style = severity === 'critical' || severity === 'high' ? 'red' : 'yellow';
    const level = severity ? `${paint(style, `[${severity}]`)} ` : '';
    return [
        `• ${level}${paint('bold', untrusted((0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(lead.title, 200)))}`,
        ...(0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .indent */ .pZ)([
            details(lead, outcome),
            ...quoted(lead).map((line) => paint('dim', line)),
            paint('dim', untrusted(lead.url)),
            ...others
                .slice(0, MOST_PLACES)
                .flatMap((other) => [
                `also ${details(other, outcome)}`,
                ...(other.url === lead.url ? [] : [paint('dim', untrusted(other.url))]),
            ]),
            ...(others.length > MOST_PLACES
                ? [`and ${others.length - MOST_PLACES} more, which --json lists`]
                : []),
        ]),
    ];
}
function whatHolds(outcome, paint) {
    const groups = (0,_gate_grouping_js__WEBPACK_IMPORTED_MODULE_1__/* .group */ .O)(outcome.findings.filter(_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT));
    const omitted = groups.slice(MOST_GROUPS).flatMap(({ members }) => members).length;
    return (0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .indent */ .pZ)([
        ...groups.slice(0, MOST_GROUPS).flatMap((each) => item(each, outcome, paint)),
        ...(omitted ? [`and ${omitted} more, which --json lists`] : []),
    ]);
}
function cause({ verdict, shared, pull }, { state }) {
    const lines = [
        state !== 'OPEN' && `The pull request is ${state.toLowerCase()}.`,
        shared &&
            pull &&
            verdict.word !== 'CLEAN' &&
            `Open pull requests share this commit, and the worst verdict stands: ${pull.url}`,
        verdict.word === 'ERROR' && verdict.message,
        verdict.word === 'NOT_REVIEWED' && `│ ${verdict.detail}`,
    ];
    return (0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .indent */ .pZ)(lines.flatMap((line) => (line ? untrusted(line) : [])));
}
function standing({ roster, head, findings, rejected, opinion }) {
    const cleared = findings.filter((found) => !(0,_gate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(found)).length;
    const reviews = roster.map((member) => [
        `${member.title}${member.role === 'fallback' ? ' (fallback)' : ''}`,
        untrusted((0,_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .progressText */ .l_)(member, head).text),
    ]);
    return (0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .indent */ .pZ)([
        ...(0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .YB)(reviews),
        ...(cleared ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(cleared, 'item')} cleared or not holding`] : []),
        ...rejected.map(({ by, why }) => untrusted(`A command by ${by} was not accepted: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(why, 300)}`)),
        ...(opinion ? [untrusted((0,_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .opinionText */ .qR)(opinion))] : []),
    ]);
}
function next(outcome, { state }, paint) {
    if (outcome.verdict.word === 'CLEAN')
        return [];
    const label = paint('bold', 'Next:');
    if (state !== 'OPEN' && !outcome.shared)
        return [
            `${label} ${state === 'MERGED' ? 'Take up anything that is left in a new pull request.' : 'Reopen the pull request.'}`,
        ];
    const { text, command } = (0,_next_js__WEBPACK_IMPORTED_MODULE_3__/* .nextAction */ .Gj)(outcome);
    // The action is worded for the check's summary, which lists the findings after it and updates by itself.
    const worded = text
        .replace(/ below\b/, ' above')
        .replace('this check will update by itself', '`interlock wait` will give the verdict');
    return [`${label} ${worded}`, ...(command ? (0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .indent */ .pZ)([paint('cyan', command)]) : [])];
}
const titleLine = ({ repository, pull }) => untrusted(`Pull request ${repository}#${pull.number}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(pull.title, 100)}`);
/** The verdict, what holds, and what to do. */
function verdictLines(outcome, { pull }, paint) {
    const [style, mark] = MARKS[outcome.verdict.word] ?? ['red', '✗'];
    return (0,_paint_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
        `${paint(style, mark)} ${paint('bold', untrusted((0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(outcome)))}`,
        ...cause(outcome, pull),
    ], whatHolds(outcome, paint), standing(outcome), next(outcome, pull, paint));
}
/** All but the RESULT line. */
const terminalReport = (outcome, snapshot, paint) => [
    paint('dim', titleLine(snapshot)),
    ...verdictLines(outcome, snapshot, paint),
];


/***/ }),

/***/ 2211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



/** Replaces a file in one step, so that a kill leaves either the old text or the new. */
async function writeAtomically(path, text) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, text, { flush: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
}


/***/ }),

/***/ 4230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   UN: () => (/* binding */ save),
/* harmony export */   Zu: () => (/* binding */ readIfPresent),
/* harmony export */   writeOutput: () => (/* binding */ writeOutput),
/* harmony export */   yr: () => (/* binding */ checkOutput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7533);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2211);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6883);
// Files that the user names.





/** UTF-8, or the UTF-16 that Windows PowerShell writes for `>`. The byte-order mark is dropped. */
function decode(bytes) {
    const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
    return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}
/** The text of a file, or null if there is no such file. */
async function readIfPresent(path) {
    try {
        return decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path));
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return null;
        throw new _exit_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`Cannot read ${path}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
/** Refuses to write over a file that the same command reads. */
function checkOutput(output, inputs) {
    if (output !== undefined && inputs.some((input) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(input) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(output))) {
        throw new _exit_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${output} is also an input. Name another file to write to.`);
    }
}
async function save(path, text) {
    try {
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(path, text);
    }
    catch (error) {
        throw new _exit_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`Cannot write ${path}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
/** Saves a file that the user asked for by name, and says so. */
async function writeOutput(path, text) {
    await save(path, text);
    process.stderr.write(`Wrote ${path}\n`);
}


/***/ })

};
