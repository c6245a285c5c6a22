export const id = 361;
export const ids = [361,51];
export const modules = {

/***/ 3336:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  audit: () => (/* binding */ audit)
});

// EXTERNAL MODULE: ./build/config/any-reviewer.js
var any_reviewer = __webpack_require__(8701);
// EXTERNAL MODULE: ./build/config/error.js
var config_error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/gate/activity.js
var activity = __webpack_require__(3361);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/facts.js + 1 modules
var facts = __webpack_require__(5285);
// EXTERNAL MODULE: ./build/github/read/snapshot.js + 1 modules
var read_snapshot = __webpack_require__(5720);
// EXTERNAL MODULE: ./build/report/result.js
var result = __webpack_require__(9934);
// EXTERNAL MODULE: ./build/run/observer.js
var run_observer = __webpack_require__(2818);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/audit/rewind.js


/** An imported pull request can carry a merge older than itself, which dates nothing. */
function mergeTime({ pull: { mergedAt, createdAt }, takenAt }) {
    return mergedAt !== null && (0,timeline/* timeOf */.nR)(mergedAt) >= (0,timeline/* timeOf */.nR)(createdAt) ? mergedAt : takenAt;
}
/** The posts that stood at the merge and were edited later. Rewinding them takes their history. */
function editedSinceMerge(snapshot) {
    const merged = (0,timeline/* timeOf */.nR)(mergeTime(snapshot));
    return (0,timeline/* postsIn */.fU)(snapshot).filter(({ at, lastEdit }) => (0,timeline/* timeOf */.nR)(at) <= merged && lastEdit && (0,timeline/* timeOf */.nR)(lastEdit.at) > merged);
}
/** `changes` says what has happened since. */
function rewound(today) {
    const takenAt = mergeTime(today);
    const isEarly = ({ at }) => (0,timeline/* timeOf */.nR)(at) <= (0,timeline/* timeOf */.nR)(takenAt);
    const edited = new Set(editedSinceMerge(today));
    const asItStood = (post) => {
        const history = edited.has(post) ? (post.history?.filter(isEarly) ?? []) : [];
        const [last] = history;
        return typeof last?.body === 'string'
            ? {
                ...post,
                body: last.body,
                history,
                lastEdit: history.length > 1 ? { editor: last.editor, at: last.at } : null,
            }
            : post;
    };
    const earlier = (posts) => posts.filter(isEarly).map(asItStood);
    const endedLate = ({ completedAt }) => completedAt !== null && !isEarly({ at: completedAt });
    const snapshot = {
        ...today,
        takenAt,
        reviews: earlier(today.reviews),
        comments: earlier(today.comments),
        threads: today.threads.flatMap((thread) => {
            const comments = earlier(thread.comments);
            // GitHub gives no time for a resolve. A thread that was first answered later was most likely open.
            const wasOpen = comments.length === 1 && thread.comments.length > 1;
            return comments.length
                ? [{ ...thread, comments, ...(wasOpen && { isResolved: false, resolvedBy: null }) }]
                : [];
        }),
        reactions: today.reactions.filter(isEarly),
        events: today.events.filter(isEarly),
        statuses: today.statuses.filter(isEarly),
        checkRuns: today.checkRuns
            .filter(({ startedAt }) => isEarly({ at: startedAt }))
            .map((run) => endedLate(run) ? { ...run, isCompleted: false, conclusion: null, completedAt: null } : run),
    };
    const counts = [
        [(0,timeline/* postsIn */.fU)(today).filter((post) => !isEarly(post) && post.body !== '').length, 'post', 'added'],
        [edited.size, 'post', 'edited'],
        [today.checkRuns.filter(endedLate).length, 'check run', 'finished'],
    ];
    return {
        snapshot,
        changes: counts.flatMap(([count, what, how]) => (count ? `${(0,words/* plural */.LS)(count, what)} ${how}` : [])),
    };
}

// EXTERNAL MODULE: ./build/gate/finding.js
var finding = __webpack_require__(6043);
// EXTERNAL MODULE: ./build/gate/judge.js + 17 modules
var judge = __webpack_require__(7728);
// EXTERNAL MODULE: ./build/gate/severity.js
var severity = __webpack_require__(6735);
;// CONCATENATED MODULE: ./build/audit/tally.js
// What one merged pull request shows, and what they add up to.




const UNREVIEWED = ['NOT_REVIEWED', 'PENDING', 'TIMEOUT'];
/** `look` is at the merge. `since` is what has happened after it, and what that makes of the verdict. */
function rowOf({ snapshot, settings, judgement }, since) {
    const { number, url, title, mergedAt, head } = snapshot.pull;
    const open = judgement.findings.filter(finding/* isOpen */.nT);
    const count = (isOfKind) => (0,result/* countOf */.p)(open.filter(isOfKind));
    return {
        ...{ number, url, title, mergedAt, head },
        verdict: judgement.verdict.word,
        result: (0,result/* resultLine */.o)(judgement),
        unreviewed: UNREVIEWED.includes(judgement.verdict.word),
        hiddenFindings: count(({ kind }) => kind === 'body'),
        silentThreads: count(({ hold }) => hold === 'UNREPLIED'),
        openThreads: count(({ hold }) => hold === 'SUGGESTIONS'),
        heldWithBlockOn: severity/* SEVERITIES */.oC.filter((level) => (0,judge/* judge */.S4)(snapshot, { ...settings, 'block-on': level }).verdict.word !== 'CLEAN'),
        changedSinceMerge: since.changes,
        resultToday: since.result,
        findings: open.map(({ id, reviewer, kind, hold, severity, title, url }) => ({
            id,
            reviewer,
            kind,
            hold,
            severity,
            title,
            url,
        })),
    };
}
function totalsOf(rows) {
    const count = (isSo) => rows.filter(isSo).length;
    return {
        judged: rows.length,
        clean: count(({ verdict }) => verdict === 'CLEAN'),
        unreviewed: count(({ unreviewed }) => unreviewed),
        withHiddenFindings: count(({ hiddenFindings }) => hiddenFindings),
        withSilentThreads: count(({ silentThreads }) => silentThreads),
        withOpenThreads: count(({ openThreads }) => openThreads),
        heldWithBlockOn: Object.fromEntries(severity/* SEVERITIES */.oC.map((level) => [
            level,
            count(({ heldWithBlockOn }) => heldWithBlockOn.includes(level)),
        ])),
    };
}

;// CONCATENATED MODULE: ./build/audit/audit.js
// Judges merged pull requests one after another, and stops early rather than lose what it has.











/** For each pull request. A limit that lasts longer ends the audit. */
const PATIENCE = 90_000;
const MOST_FAILURES_IN_A_ROW = 3;
// The token's other uses share its quota, so a tenth of what was there is left to them.
const RESERVE = { share: 0.1, least: 3, most: 100 };
class Auditor {
    reviewers = new Set();
    /** The lower of the REST and GraphQL quotas, as far as they have been seen. */
    quota;
    #github;
    #assignment;
    /** By reviewers. Each remembers the permissions that it has looked up. */
    #observers = new Map();
    constructor(github, assignment) {
        this.#github = github;
        this.#assignment = assignment;
        this.quota = github.remainingQuota ?? Infinity;
    }
    async rowFor(number) {
        const github = this.#github;
        github.deadline = github.connection.clock.now() + PATIENCE;
        const { snapshot: read } = await (0,read_snapshot/* readSnapshot */.RA)(github, number, {
            inputs: {},
            withOthers: false,
        });
        const quota = github.remainingQuota ?? Infinity;
        const histories = editedSinceMerge(read).map(({ url }) => url);
        const today = await new facts/* FactFinder */.V(github).supply(read, {
            histories,
            permissions: [],
            patches: {},
            checkRuns: [],
            renames: false,
        });
        const observer = await this.#observerFor(today);
        const { snapshot, changes } = rewound(today);
        const look = await observer.judge(snapshot);
        const now = changes.length ? await observer.judge(today) : look;
        this.quota = Math.min(quota, github.remainingQuota ?? Infinity);
        const { verdict } = look.judgement;
        if (verdict.word === 'ERROR')
            throw new Error(verdict.message);
        if (!this.#assignment.takesAnyReviewer)
            for (const name of look.settings.reviewers)
                this.reviewers.add(name);
        return rowOf(look, { changes, result: (0,result/* resultLine */.o)(now.judgement) });
    }
    async #observerFor(snapshot) {
        // A second opinion costs money and changes from day to day, so it is asked only on request.
        let given = { classifier: 'off', ...this.#assignment.given };
        if (this.#assignment.takesAnyReviewer) {
            const widest = await (0,any_reviewer/* anyReviewer */._)(snapshot.settingsFile, given);
            const active = (0,activity/* activeReviewers */.h)(snapshot, widest).map(({ name }) => name);
            for (const name of active)
                this.reviewers.add(name);
            given = {
                require: 'any',
                ...given,
                reviewers: (active.length ? active : widest.reviewers).join(),
            };
        }
        const observer = this.#observers.get(given.reviewers ?? '') ?? new run_observer/* Observer */.n(this.#github, given);
        this.#observers.set(given.reviewers ?? '', observer);
        return observer;
    }
}
async function auditPulls(github, pulls, assignment) {
    const auditor = new Auditor(github, assignment);
    const reserve = Math.max(RESERVE.least, Math.min(RESERVE.most, auditor.quota * RESERVE.share));
    const rows = [];
    const failures = [];
    const ending = (stopped) => ({
        rows,
        failures,
        stopped,
        reviewers: [...auditor.reviewers],
    });
    let failuresInARow = 0;
    for (const [index, pull] of pulls.entries()) {
        if (auditor.quota <= reserve)
            return ending('rate-limit');
        if (failuresInARow >= MOST_FAILURES_IN_A_ROW)
            return ending('errors');
        assignment.onProgress(pull, index + 1);
        try {
            rows.push(await auditor.rowFor(pull.number));
            failuresInARow = 0;
        }
        catch (error) {
            if (github.connection.signal?.aborted)
                return ending('interrupted');
            if ((0,failure/* failed */.gz)(error, 'rate-limit'))
                return ending('rate-limit');
            if (error instanceof config_error/* SettingsError */.G)
                throw error;
            failures.push({ number: pull.number, url: pull.url, error: (0,words/* messageOf */.bD)(error) });
            if ((0,failure/* failed */.gz)(error, 'transient') || (0,failure/* failed */.gz)(error, 'token'))
                failuresInARow++;
        }
    }
    return ending(null);
}

// EXTERNAL MODULE: ./build/report/paint.js
var report_paint = __webpack_require__(8495);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
;// CONCATENATED MODULE: ./build/audit/report.js




const AUDIT_VERSION = 1;
const CAVEATS = [
    'GitHub keeps no time for resolving a thread, so one that is resolved today may have been open at the merge.',
    "Settings, people's permissions, dismissed reviews and deleted posts are as they stand today.",
];
const STOPS = {
    interrupted: 'it was interrupted',
    'rate-limit': "GitHub's rate limit is spent or nearly so. Run it again within the hour, once the limit has reset",
    errors: 'GitHub kept failing',
};
const auditJson = ({ rows, reviewers, failures, stopped }, scope) => ({
    version: AUDIT_VERSION,
    ...scope,
    complete: !stopped && !failures.length,
    ...{ stopped, reviewers },
    totals: totalsOf(rows),
    pullRequests: rows,
    notJudged: failures,
    caveats: CAVEATS,
});
// No review is coming to a pull request that has been merged.
const wordOf = (result) => /^RESULT=(\w+)/.exec(result)?.[1]?.replace(/PENDING|TIMEOUT/, 'NOT_REVIEWED') ?? result;
function table(rows, paint) {
    const held = rows.filter(({ verdict }) => verdict !== 'CLEAN');
    if (!held.length)
        return [];
    const [heading = '', ...lines] = (0,report_paint/* columns */.YB)([
        ['Merged', 'At the merge', 'Hidden', 'Silent', 'Open', 'Pull request', ''],
        ...held.map((row) => [
            row.mergedAt?.slice(0, 10) ?? '',
            wordOf(row.result),
            ...[row.hiddenFindings, row.silentThreads, row.openThreads].map((count) => String(count || '-')),
            (0,text_escape/* logText */.kc)(row.url),
            (0,words/* clip */.$Q)((0,text_escape/* logText */.kc)(row.title), 40),
        ]),
    ]);
    return [paint('bold', heading), ...lines];
}
function sums(rows, paint) {
    const totals = totalsOf(rows);
    const share = (count) => [
        `${String(count).padStart(String(rows.length).length)} of ${rows.length}`,
        `${Math.round((100 * count) / rows.length)}%`.padStart(4),
    ];
    const kinds = [
        [totals.unreviewed, 'merged with no review of their last commit'],
        [totals.withHiddenFindings, "merged with findings hidden in a review's text"],
        [totals.withSilentThreads, 'merged with threads closed in silence'],
        [totals.withOpenThreads, 'merged with threads still open'],
        [totals.clean, 'would have passed'],
    ];
    const levels = Object.entries(totals.heldWithBlockOn);
    return [
        ...(0,report_paint/* indent */.pZ)((0,report_paint/* columns */.YB)(kinds.map(([count, what]) => [...share(count), what]))),
        '',
        paint('bold', 'The gate would have held'),
        ...(0,report_paint/* indent */.pZ)((0,report_paint/* columns */.YB)(levels.map(([level, count]) => [...share(count), `with block-on: ${level}`]))),
    ];
}
function differences(rows, paint) {
    const lines = rows
        .filter(({ changedSinceMerge }) => changedSinceMerge.length)
        .map(({ url, changedSinceMerge, result, resultToday }) => (0,text_escape/* logText */.kc)(`${url}: ${(0,words/* listed */.KE)(changedSinceMerge)} after the merge${wordOf(result) === wordOf(resultToday) ? '' : `; today it is ${wordOf(resultToday)}`}.`));
    return [
        paint('bold', "Where today's state may differ from the state at the merge"),
        ...(0,report_paint/* indent */.pZ)([...lines, ...CAVEATS]),
    ];
}
function auditText({ rows, reviewers, failures, stopped }, scope, paint) {
    if (!scope.listed && !stopped)
        return [`${scope.repository} has no merged pull request in that period.`];
    const judged = rows.length < scope.listed
        ? `${rows.length} of ${(0,words/* plural */.LS)(scope.listed, 'merged pull request')}`
        : (0,words/* plural */.LS)(rows.length, 'merged pull request');
    const by = reviewers.length
        ? `reviewer${reviewers.length > 1 ? 's' : ''}: ${reviewers.join(', ')}`
        : 'no AI reviewer seen';
    return (0,report_paint/* paragraphs */.qN)([
        paint('bold', `${scope.repository}: ${judged} judged (${by})`),
        ...(stopped ? [paint('yellow', `The audit is incomplete: ${STOPS[stopped]}.`)] : []),
    ], rows.length ? sums(rows, paint) : [], table(rows, paint), failures.length
        ? [
            paint('bold', 'Could not be judged'),
            ...(0,report_paint/* indent */.pZ)(failures.map(({ url, error }) => (0,text_escape/* logText */.kc)(`${url}: ${error}`))),
        ]
        : [], rows.length ? differences(rows, paint) : []).slice(0, -1);
}

// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/terminal/interruption.js
var interruption = __webpack_require__(7993);
// EXTERNAL MODULE: ./build/terminal/since.js
var terminal_since = __webpack_require__(6051);
// EXTERNAL MODULE: ./build/github/read/installation.js
var installation = __webpack_require__(1779);
// EXTERNAL MODULE: ./build/github/read/listing.js
var listing = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/output.js + 2 modules
var output = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/terminal/progress.js
var terminal_progress = __webpack_require__(4054);
// EXTERNAL MODULE: ./build/cli/settings.js + 1 modules
var cli_settings = __webpack_require__(7163);
;// CONCATENATED MODULE: ./build/cli/handlers/audit.js












const DEFAULT_LIMIT = 30;
const DEFAULT_LIMIT_SINCE = 1000;
async function auditUntilStopped(typed, flags, signal) {
    (0,settings/* checkInputs */.sw)(typed);
    const since = flags.since === undefined ? undefined : (0,terminal_since.parseSince)(flags.since, Date.now());
    const limit = flags.limit ?? (since === undefined ? DEFAULT_LIMIT : DEFAULT_LIMIT_SINCE);
    const progress = new terminal_progress/* Progress */.k();
    try {
        const github = await (0,connect/* connect */.N)({ repo: flags.repo, signal });
        const repository = `${github.connection.owner}/${github.connection.repo}`;
        progress.update(`Listing the merged pull requests of ${repository}`);
        const given = {
            ...(await (0,cli_settings/* withWorkflowInputs */.rx)(github, typed, progress.note.bind(progress))),
            ...(0,cli_settings/* credentialsIn */.Wr)(process.env),
        };
        const fileText = await (0,installation/* readSettingsText */.Bl)(github);
        const takesAnyReviewer = !(await (0,cli_settings/* namesReviewers */.V0)(given, fileText));
        if (!takesAnyReviewer)
            await (0,settings/* loadSettings */.M5)(given, fileText);
        const pulls = await (0,listing/* mergedPulls */.$A)(github, { limit, since });
        if (pulls.length === DEFAULT_LIMIT_SINCE && flags.limit === undefined)
            progress.note(`Only the latest ${limit} are judged. Raise --limit for more.`);
        const result = await auditPulls(github, pulls, {
            given,
            takesAnyReviewer,
            onProgress({ number }, position) {
                progress.update(`Judging #${number} (${position} of ${pulls.length})`);
            },
        });
        progress.stop();
        const scope = { repository, listed: pulls.length };
        const json = auditJson(result, scope);
        (0,output/* print */.yy)(flags.json ? [JSON.stringify(json, null, 2)] : auditText(result, scope, (0,output/* paintFor */.ev)()));
        return json.complete ? exit/* EXIT */.d.ok : exit/* EXIT */.d.error;
    }
    catch (error) {
        if (!signal.aborted)
            throw error;
        progress.note('Interrupted before any pull request was judged.');
        return exit/* EXIT */.d.error;
    }
    finally {
        progress.stop();
    }
}
const audit = (typed, flags) => (0,interruption/* interruptibly */.I)((signal) => auditUntilStopped(typed, flags, signal));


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

/***/ 8020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);

class GitError extends Error {
}
const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
/** Runs the git program in `directory`, never through a shell, and returns what it printed. */
function git(directory, args, signal) {
    const options = { maxBuffer: MAX_OUTPUT_BYTES, ...(signal && { signal }) };
    return new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-C', directory, ...args], options, (error, stdout, stderr) => {
            if (!error)
                resolve(stdout);
            else if (error.code === 'ENOENT')
                reject(new GitError('The git program is not on the PATH.'));
            else
                reject(new GitError(`git ${args.join(' ')}: ${stderr.trim() || error.message}`));
        });
    });
}


/***/ }),

/***/ 7993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptibly)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/**
 * Runs a command that must clean up, and keep what it has, when it is told to stop. Gives the
 * command's exit code, or after a signal the one that a shell would give.
 */
async function interruptibly(work) {
    const stopping = new AbortController();
    let code;
    const stop = (name) => {
        code ??= 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        stopping.abort(new Error('It was interrupted.'));
    };
    // A closed terminal or pipe must not end the process either.
    const ignore = () => undefined;
    process.stderr.on('error', ignore);
    for (const name of STOP_SIGNALS)
        process.on(name, stop);
    try {
        const own = await work(stopping.signal);
        return code ?? own;
    }
    finally {
        for (const name of STOP_SIGNALS)
            process.off(name, stop);
        process.stderr.off('error', ignore);
    }
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);
// Progress goes to stderr: one line that redraws itself on a terminal, plain lines elsewhere.


const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_TIME = 100;
const CLEAR_LINE = '\r\u001b[K';
class Progress {
    #stream;
    #isLive;
    #startedAt = Date.now();
    #status = '';
    #timer;
    constructor(stream = process.stderr, { TERM, NO_COLOR } = process.env) {
        this.#stream = stream;
        this.#isLive = stream.isTTY === true && TERM !== 'dumb' && !NO_COLOR;
    }
    /** Says what is happening now. Saying the same again prints nothing. */
    update(status) {
        const line = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .kc)(status);
        if (line === this.#status)
            return;
        this.#status = line;
        if (!this.#isLive)
            return void this.#stream.write(`${line}\n`);
        this.#timer ??= setInterval(this.#draw, FRAME_TIME).unref();
        this.#draw();
    }
    /** Prints a line that stays. */
    note(line) {
        this.#stream.write(`${this.#timer ? CLEAR_LINE : ''}${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .kc)(line)}\n`);
    }
    /** Clears the live line. Call it before printing a result. */
    stop() {
        if (this.#timer)
            this.#stream.write(CLEAR_LINE);
        clearInterval(this.#timer);
        this.#timer = undefined;
        this.#status = '';
    }
    #draw = () => {
        const elapsed = Date.now() - this.#startedAt;
        const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_TIME) % FRAMES.length);
        const seconds = Math.floor(elapsed / 1000);
        const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
        // A line that wraps cannot be redrawn.
        const width = (this.#stream.columns || 80) - 1;
        this.#stream.write(`${CLEAR_LINE}${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(`${frame} ${time} ${this.#status}`, width)}`);
    };
}


/***/ }),

/***/ 6051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSince: () => (/* binding */ parseSince)
/* harmony export */ });
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7533);

const HOURS = { hour: 1, day: 24, week: 168, month: 730.5, year: 8766 };
const RELATIVE = /^(\d+)[ .]?(h|d|w|y|(?:hour|day|week|month|year)s?)(?:[ .]ago)?$/;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?=$|[T ])/;
/**
 * Reads "365 days ago", "90d" or "2025-01-31" as milliseconds since the epoch. Git's own reader is
 * not used because it takes anything that it does not understand for "now".
 */
function parseSince(text, now) {
    const [, count, unit = '?'] = RELATIVE.exec(text.trim().toLowerCase()) ?? [];
    const hours = Object.entries(HOURS).find(([name]) => name[0] === unit[0])?.[1];
    if (hours !== undefined)
        return now - Number(count) * hours * 3_600_000;
    const day = ISO_DAY.exec(text.trim())?.[0];
    const time = Date.parse(text.trim());
    // Date.parse rolls 31 February over into March.
    if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day))
        return time;
    throw new _exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`--since "${text}" is not a time. Write it like "365 days ago", "90d" or "2025-01-31".`);
}


/***/ })

};
