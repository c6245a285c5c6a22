export const id = 566;
export const ids = [566];
export const modules = {

/***/ 4547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wait: () => (/* binding */ wait)
});

// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/terminal/interruption.js
var interruption = __webpack_require__(7993);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/run/observer.js
var run_observer = __webpack_require__(2818);
;// CONCATENATED MODULE: ./build/gate/waiting.js
const isAwaited = ({ progress, isTimedOut }) => !isTimedOut && (progress.state === 'absent' || progress.state === 'working');
/** The first stand-in that has neither refused nor run out of time. */
function nextFallback({ verdict }) {
    return verdict.word === 'NOT_REVIEWED' || verdict.word === 'TIMEOUT'
        ? verdict.fallbacks.find(({ isTimedOut }) => !isTimedOut)
        : undefined;
}
function whomToAsk(outcome, settings, { asked, isRecheck }) {
    const { verdict, roster } = outcome;
    if (!settings['request-review'] || !['PENDING', 'TIMEOUT', 'NOT_REVIEWED'].includes(verdict.word))
        return [];
    const isDue = ({ name, request, progress, askedAt, isTimedOut }) => {
        if (!request || asked.includes(name))
            return false;
        if (isRecheck)
            return progress.state === 'absent' || progress.state === 'refused';
        // Asking helps where automatic reviews are off or paused. It does not refill a quota.
        const wouldAnswer = progress.state === 'absent' ||
            (progress.state === 'refused' && ['skipped', 'paused'].includes(progress.reason));
        return askedAt === null && !isTimedOut && wouldAnswer;
    };
    const reviewers = roster.filter((member) => member.role === 'reviewer' && isDue(member));
    const fallback = nextFallback(outcome);
    return reviewers.length || !fallback ? reviewers : [fallback].filter(isDue);
}
/** Nobody waits for a maintainer to stand in: their approval starts a run of its own. */
function whomToAwait(outcome, settings) {
    if (outcome.verdict.word === 'PENDING')
        return outcome.verdict.reviewers.filter(isAwaited);
    const fallback = nextFallback(outcome);
    const isComing = fallback &&
        (fallback.progress.state === 'working' ||
            (settings['request-review'] && fallback.request !== undefined));
    return isComing && isAwaited(fallback) ? [fallback] : [];
}
/** The open threads in which a person has just replied, and which they may be about to resolve. */
function justAnswered({ findings }, threads, isJust) {
    const open = new Set(findings
        .filter(({ kind, disposition }) => kind === 'thread' && disposition.state === 'open')
        .map(({ url }) => url));
    return threads
        .filter(({ isResolved, comments: [first, ...replies] }) => !isResolved &&
        open.has(first?.url ?? '') &&
        replies.some((reply) => reply.author?.type === 'User' && isJust(reply)))
        .map(({ id }) => id);
}

// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/text/digest.js
var digest = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
;// CONCATENATED MODULE: ./build/github/read/changes.js
// Cheap ways to learn that a pull request is worth reading again.



const Posts = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* nullish */.cl6(schemas/* string */.YjP()),
    state: schemas/* optional */.lqM(schemas/* string */.YjP()),
    updated_at: schemas/* optional */.lqM(schemas/* string */.YjP()),
    content: schemas/* optional */.lqM(schemas/* string */.YjP()),
}));
const Pull = schemas/* object */.Ikc({
    state: schemas/* string */.YjP(),
    draft: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    updated_at: schemas/* string */.YjP(),
    review_comments: schemas/* optional */.lqM(schemas/* number */.aig()),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
});
const CheckRuns = schemas/* object */.Ikc({
    check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* number */.aig(), status: schemas/* string */.YjP(), conclusion: schemas/* nullable */.mee(schemas/* string */.YjP()) })),
});
const Statuses = schemas/* object */.Ikc({
    statuses: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), description: schemas/* nullable */.mee(schemas/* string */.YjP()) })),
});
function probesFor({ pull: { number, head }, reviews, comments }, reviewers) {
    const lastPage = (count) => ({
        number,
        per_page: 100,
        page: Math.floor(count / 100) + 1,
    });
    const contexts = reviewers.flatMap(({ statusContext }) => statusContext ?? []);
    // A summary is edited in place, far from the last page. Only what was written since the latest write can be news.
    const since = comments
        .map(({ at, lastEdit }) => lastEdit?.at ?? at)
        .sort()
        .at(-1);
    const probes = [
        ['/pulls/{number}', { number }, Pull],
        ['/pulls/{number}/reviews', lastPage(reviews.length), Posts],
        [
            '/issues/{number}/comments',
            comments.length < 100 ? lastPage(0) : { ...lastPage(0), since },
            Posts,
        ],
        reviewers.some(({ reacts }) => reacts) && ['/issues/{number}/reactions', lastPage(0), Posts],
        contexts.length > 0 && [
            '/commits/{head}/status',
            { head, per_page: 100 },
            (0,validation/* mapped */.C)(Statuses, ({ statuses }) => statuses.filter(({ context }) => contexts.includes(context))),
        ],
        ...reviewers.map(({ check }) => check !== undefined && [
            '/commits/{head}/check-runs',
            { head, check_name: check.name },
            CheckRuns,
        ]),
    ];
    return probes.filter((probe) => probe !== false);
}
/** Conditional requests, which cost nothing while nothing changes. */
class ChangeDetector {
    #github;
    #seen = new Map();
    constructor(github) {
        this.#github = github;
    }
    /** A first call says yes, since a change may have slipped in after the snapshot was taken. */
    async hasChanged(snapshot, reviewers) {
        let hasChanged = false;
        for (const [path, parameters, relevant] of probesFor(snapshot, reviewers)) {
            const key = JSON.stringify([path, parameters]);
            const seen = this.#seen.get(key);
            const answer = await this.#github.getIfChanged(path, parameters, relevant, seen?.etag);
            if (!answer)
                continue;
            // An answer also changes with things that do not matter, such as the repository's stars.
            const now = { etag: answer.etag, digest: (0,digest/* digest */.b)([answer.data]) };
            hasChanged ||= now.digest !== seen?.digest;
            this.#seen.set(key, now);
        }
        return hasChanged;
    }
}
/** Resolving a thread changes nothing that REST shows. */
async function isAnyResolved(github, threadIds) {
    const query = 'query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequestReviewThread { isResolved } } }';
    const { nodes } = await github.query(query, { ids: threadIds.slice(0, 100) }, schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ isResolved: schemas/* boolean */.zMY() })) }));
    return nodes.some(({ isResolved }) => isResolved);
}

// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
// EXTERNAL MODULE: ./build/github/request-review.js
var request_review = __webpack_require__(3428);
;// CONCATENATED MODULE: ./build/run/asking.js


/** The comment that started the run, if in it a decider asks for the review again. */
function recheckIn({ own }, commentId) {
    const isRecheck = own.settings['request-review'] && own.judgement.rechecks.includes(commentId ?? '');
    return isRecheck ? own.snapshot.comments.find(({ id }) => id === commentId) : undefined;
}
/** Asks for a review, unless an overlapping run is asking in the same round. */
async function ask(member, { sight, recheck, observer, display }) {
    const { request, title, needsFullReview, askedAt } = member;
    const { snapshot } = sight.worst;
    const round = recheck
        ? `recheck ${recheck.id}`
        : `#${snapshot.pull.number}${needsFullReview ? ', full' : ''}`;
    const isAnswered = recheck !== undefined && askedAt !== null && askedAt >= (0,timeline/* timeOf */.nR)(recheck.at);
    if (!request || !(await display.mayAsk(sight, member, round, isAnswered)))
        return;
    const isRegistered = await (0,request_review/* requestReview */.G)(observer.requests, snapshot, request, needsFullReview);
    observer.log(isRegistered
        ? `Asked ${title} for a review.`
        : `The request to ${title} did not register. Set request-token to the token of a user who may use ${title}.`);
}

;// CONCATENATED MODULE: ./build/run/settling.js
// A reviewer's marker and its findings are separate writes, so fresh evidence is read again before a run ends on it.

// GitHub's times are cut to whole seconds.
const TIME_RESOLUTION = 1000;
// A reviewer that never stops writing must not keep a run alive for ever.
const MOST_ROUNDS = 12;
class Settling {
    #evidence = { digest: '', seenAt: 0 };
    #rounds = 0;
    /** When to look again, or undefined if the evidence had stood for `settle` when this look began. */
    nextLook({ own, worst }) {
        const takenAt = (0,timeline/* timeOf */.nR)(own.snapshot.takenAt);
        const writes = [own.judgement.lastWrite, worst.judgement.lastWrite];
        const digest = writes.map((write) => write.digest).join();
        if (digest !== this.#evidence.digest)
            this.#evidence = { digest, seenAt: takenAt };
        const writtenAt = Math.max(...writes.map(({ at }) => at)) + TIME_RESOLUTION;
        const settledAt = Math.min(writtenAt, this.#evidence.seenAt) + own.settings.settle * 1000;
        const isFresh = settledAt > takenAt && worst.judgement.verdict.word !== 'PENDING';
        return isFresh && this.#rounds++ < MOST_ROUNDS ? settledAt : undefined;
    }
}

;// CONCATENATED MODULE: ./build/run/watch.js






// Conditional requests see nearly every change. This catches the rest.
const FULL_READ_EVERY = 180_000;
const RESOLVE_WATCH = 60_000;
const REPLY_IS_RECENT = 120_000;
const MOST_REWRITES = 8;
const MOST_WAITING_REWRITES = 2;
class Watch {
    #observer;
    #assignment;
    #display;
    #changes;
    #startedAt;
    /** When the time of each reviewer that this run has waited for is up. */
    #deadlines = new Map();
    #settling = new Settling();
    #asked = [];
    #waits;
    #settings;
    #rewrites = 0;
    #waitingRewrites = 0;
    #hasBaseline = false;
    constructor(observer, assignment, display) {
        this.#observer = observer;
        this.#assignment = assignment;
        this.#display = display;
        this.#changes = new ChangeDetector(observer.github);
        this.#startedAt = this.#now();
        this.#waits = assignment.waits;
    }
    async run() {
        let previous;
        for (;;) {
            try {
                const sight = await this.#see();
                const { head, state } = sight.own.snapshot.pull;
                if (previous && head !== previous.own.snapshot.pull.head)
                    return { why: 'moved', sight: previous };
                const { evenIfClosed, onlyAt = head } = this.#assignment;
                const isClosed = state !== 'OPEN' && sight.worst === sight.own && !evenIfClosed;
                if (isClosed || head !== onlyAt)
                    return { why: 'closed', sight };
                previous = sight;
                if (await this.#act(sight))
                    return { why: 'final', sight };
            }
            catch (error) {
                await this.#rideOut(error);
            }
        }
    }
    #now() {
        return this.#observer.github.connection.clock.now();
    }
    #sleepUntil(time) {
        const { clock, signal } = this.#observer.github.connection;
        // A timer may fire a millisecond early, which would cost another read.
        return clock.sleep(Math.ceil(time - this.#now()) + 1, signal);
    }
    async #see() {
        const waitedOut = [...this.#deadlines]
            .filter(([, deadline]) => deadline <= this.#now())
            .map(([name]) => name);
        const { number, listed, commentId } = this.#assignment;
        const isFirst = !this.#settings;
        // With no time to wait in, deadlines are those of a single look. The file's timeout is known only after a read.
        const isTimed = this.#waits && this.#settings?.timeout !== 0;
        const sight = await this.#observer.see(number, isTimed ? { waitedOut } : 'look', isFirst ? listed : undefined);
        const { settings } = sight.own;
        this.#settings = settings;
        if (!isFirst)
            return sight;
        this.#observer.github.deadline = this.#startedAt + settings.timeout * 1000;
        this.#waits ||= recheckIn(sight, commentId) !== undefined;
        return isTimed === (this.#waits && settings.timeout > 0) || !this.#lacksReview(sight)
            ? sight
            : this.#see();
    }
    #lacksReview({ worst }) {
        return ['PENDING', 'TIMEOUT', 'NOT_REVIEWED'].includes(worst.judgement.verdict.word);
    }
    /** Takes one step, and returns whether the run is over. */
    async #act(sight) {
        const { judgement, settings } = sight.worst;
        const settledAt = this.#settling.nextLook(sight);
        if (settledAt !== undefined) {
            await this.#display.show(sight, 'settling');
            await this.#sleepUntil(settledAt);
            return false;
        }
        const recheck = recheckIn(sight, this.#assignment.commentId);
        const toAsk = this.#waits
            ? whomToAsk(judgement, settings, { asked: this.#asked, isRecheck: Boolean(recheck) })
            : [];
        const awaited = this.#waits && settings.timeout > 0 ? whomToAwait(judgement, settings) : [];
        if (toAsk.length || awaited.length) {
            const wrote = await this.#display.show(sight, 'waiting');
            for (const member of toAsk) {
                this.#asked.push(member.name);
                await ask(member, { sight, recheck, observer: this.#observer, display: this.#display });
            }
            if (!toAsk.length)
                await this.#wait(sight, awaited, wrote);
            return false;
        }
        // Runs overlap and there is no lock, so whoever writes looks once more. Past the bound, only a hold is written.
        const isSpent = this.#rewrites >= MOST_REWRITES;
        if (isSpent && judgement.verdict.word === 'CLEAN')
            return true;
        if (await this.#display.show(sight, 'final'))
            return this.#rewrites++ >= MOST_REWRITES;
        return !(await this.#awaitResolve(sight));
    }
    /** Returns when there is reason to read again. */
    async #wait({ worst }, awaited, wrote) {
        const { snapshot, settings, judgement } = worst;
        const { github } = this.#observer;
        for (const { name, role } of awaited) {
            if (!this.#deadlines.has(name))
                this.#deadlines.set(name, (role === 'reviewer' ? this.#startedAt : this.#now()) + settings.timeout * 1000);
        }
        const deadline = Math.min(...awaited.map(({ name }) => this.#deadlines.get(name) ?? 0));
        github.deadline = Math.max(github.deadline, deadline);
        const reviewers = judgement.readings.map(({ reviewer }) => reviewer);
        if (!this.#hasBaseline) {
            await this.#changes.hasChanged(snapshot, reviewers);
            this.#hasBaseline = true;
            return;
        }
        // A write is checked at once, unless another waiting run keeps answering it with a different view.
        this.#waitingRewrites = wrote ? this.#waitingRewrites + 1 : 0;
        if (wrote && this.#waitingRewrites <= MOST_WAITING_REWRITES)
            return;
        const readAt = Math.min(deadline, this.#now() + FULL_READ_EVERY);
        while (this.#now() < readAt) {
            await this.#sleepUntil(Math.min(readAt, this.#now() + settings.interval * 1000));
            if (this.#now() < readAt && (await this.#changes.hasChanged(snapshot, reviewers)))
                return;
        }
    }
    /** Resolving a thread fires no event, and usually follows a reply. Returns whether one was resolved. */
    async #awaitResolve({ own: { snapshot, settings, judgement } }) {
        const { followsReply, commentId } = this.#assignment;
        const threads = followsReply
            ? justAnswered(judgement, snapshot.threads, ({ id, at }) => id === commentId || (0,timeline/* timeOf */.nR)(at) > this.#startedAt - REPLY_IS_RECENT)
            : [];
        const deadline = this.#startedAt + Math.min(RESOLVE_WATCH, settings.timeout * 1000);
        while (threads.length && this.#now() < deadline) {
            await this.#sleepUntil(Math.min(deadline, this.#now() + settings.interval * 1000));
            if (await isAnyResolved(this.#observer.github, threads))
                return true;
        }
        return false;
    }
    /** A waiting run outlasts an outage for as long as it has time. */
    async #rideOut(error) {
        if (!(error instanceof failure/* GitHubFailure */.iK && error.mayPass && this.#waits))
            throw error;
        const retryAt = this.#now() + Math.max(error.retryAfter ?? 0, (this.#settings?.interval ?? 10) * 1000);
        if (retryAt >= this.#observer.github.deadline)
            throw error;
        await this.#display.interrupted(error);
        await this.#sleepUntil(retryAt);
    }
}
const watch = (observer, assignment, display) => new Watch(observer, assignment, display).run();

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/cli/checkout.js
var checkout = __webpack_require__(4849);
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
;// CONCATENATED MODULE: ./build/cli/handlers/wait.js













function statusOf({ worst: { judgement } }, stage) {
    if (stage === 'settling')
        return 'The reviewer has just written; making sure that it has finished';
    const working = judgement.roster.find(({ progress }) => progress.state === 'working');
    return working
        ? `${working.title} is reviewing commit ${(0,words/* shortSha */.Fu)(judgement.head)}`
        : (0,headline/* headline */.Pl)(judgement);
}
/** Shows progress, and writes nothing to GitHub. */
function displayOn(progress) {
    return {
        show(sight, stage) {
            if (stage !== 'final')
                progress.update(statusOf(sight, stage));
            return Promise.resolve(false);
        },
        mayAsk: (_sight, _member, _round, isAnswered) => Promise.resolve(!isAnswered),
        interrupted({ message }) {
            progress.note(`${message} Trying again.`);
            return Promise.resolve();
        },
    };
}
/** The Action leaves a new head to that head's own run. Here there is no other, so this one follows. */
async function follow(observer, number, progress) {
    for (;;) {
        const { why, sight } = await watch(observer, { number, waits: true }, displayOn(progress));
        if (why !== 'moved')
            return sight;
        progress.note(`The head moved on from ${(0,words/* shortSha */.Fu)(sight.own.judgement.head)}. Following it.`);
    }
}
async function warnOfOtherCommit({ head }) {
    const local = await (0,checkout/* askGit */.gG)('.', 'rev-parse', '--verify', '--quiet', 'HEAD');
    if (local && local !== head)
        (0,output/* say */.cv)(`warning: the verdict is about ${(0,words/* shortSha */.Fu)(head)}, and your checkout is at ${(0,words/* shortSha */.Fu)(local)}. Push or pull, then run this again.`);
}
const aboutOf = (snapshot) => ({
    head: snapshot?.pull.head ?? null,
    pull: snapshot ? { number: snapshot.pull.number, url: snapshot.pull.url } : null,
});
/** Whatever was last seen, a wait that was cut short has no verdict. */
function concludeInterrupted(snapshot, isJson) {
    const outcome = {
        verdict: { word: 'PENDING', reviewers: [], fallbacks: [] },
        ...{ findings: [], roster: [], rejected: [], opinion: null },
        ...aboutOf(snapshot),
    };
    const words = {
        headline: 'Interrupted before there was a verdict',
        next: 'Run the command again.',
    };
    (0,output/* conclude */.Ep)(outcome, [isJson ? (0,output/* jsonLine */.rF)(outcome, words) : `${words.headline}.`]);
}
async function waitUntilStopped(pull, typed, { repo, json = false }, signal) {
    const progress = new terminal_progress/* Progress */.k();
    const note = progress.note.bind(progress);
    let observer;
    try {
        const { timeout } = (0,settings/* checkInputs */.sw)(typed);
        const patience = 'timeout' in typed ? timeout * 1000 : undefined;
        const { github, number } = await (0,connect/* connectToPull */.h)(pull, {
            repo,
            patience,
            signal,
        });
        const given = {
            ...(await (0,cli_settings/* withWorkflowInputs */.rx)(github, typed, note)),
            ...(0,cli_settings/* credentialsIn */.Wr)(process.env),
            // Only the user can ask for a write, and a repository's settings are not the user.
            'request-review': typed['request-review'] ?? 'false',
        };
        observer = new run_observer/* Observer */.n(github, given, note);
        progress.update(`Reading ${github.connection.owner}/${github.connection.repo}#${number}`);
        const { own, worst } = await follow(observer, number, progress);
        progress.stop();
        if (pull === undefined)
            await warnOfOtherCommit(own.snapshot.pull);
        const { judgement } = worst;
        return (0,output/* conclude */.Ep)(judgement, json
            ? [(0,output/* jsonLine */.rF)(judgement, { pullRequestState: own.snapshot.pull.state.toLowerCase() })]
            : (0,terminal/* terminalReport */.RR)(judgement, own.snapshot, (0,output/* paintFor */.ev)()));
    }
    catch (error) {
        progress.stop();
        if (!signal.aborted)
            return (0,output/* concludeFailed */.T$)(error, json, aboutOf(observer?.latest));
        concludeInterrupted(observer?.latest, json);
        return exit/* EXIT */.d.pending;
    }
}
const wait = (pull, typed, flags) => (0,interruption/* interruptibly */.I)((signal) => waitUntilStopped(pull, typed, flags, signal));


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


/***/ })

};
