export const id = 863;
export const ids = [863];
export const modules = {

/***/ 2583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ voidOf),
/* harmony export */   hG: () => (/* binding */ SHA),
/* harmony export */   jK: () => (/* binding */ headCommits),
/* harmony export */   vc: () => (/* binding */ resolveSha),
/* harmony export */   yN: () => (/* binding */ precedes)
/* harmony export */ });
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);

/** A sha, or enough of its first digits. */
const SHA = /^[0-9a-f]{7,64}$/;
// Each comparison costs a request, so the walk back stops here or at the first real change.
const MOST_CARRIED = 20;
/** The whole sha, named at the time `at`. A short one that is in doubt stays as it is, and so equals no commit. */
function resolveSha(named, at, { commits, snapshot }) {
    const [sha = named, rival] = commits.filter((known) => SHA.test(named) && known.startsWith(named));
    // A force-push can drop the commit that was meant, and bring a head that was made to share its digits.
    const isTooEarly = sha === snapshot.pull.head &&
        at <
            Math.min((0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .lastEvent */ .Rf)(snapshot, 'force-push'), (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(snapshot.pull.headSeenAt ?? snapshot.takenAt));
    return rival || isTooEarly ? named : sha;
}
/** The head, then, under `carry-over`, the earlier heads that had the same patch. */
function headCommits(facts) {
    const { pull, commits, reviews } = facts.snapshot;
    if (!facts.settings['carry-over'])
        return [pull.head];
    const lineages = [
        commits.map(({ sha }) => sha),
        (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .forcePushes */ .ak)(facts.snapshot).map(({ before }) => before),
        (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .inOrder */ .al)(reviews).map(({ commit }) => commit),
    ];
    const isIdentical = (sha) => {
        const [now, then] = [facts.patchDigest(pull.head), facts.patchDigest(sha)];
        return now !== undefined && now === then;
    };
    const identical = lineages.flatMap((shas) => {
        const earlier = [...new Set(shas.toReversed())]
            .filter((sha) => sha !== null)
            .filter((sha) => sha !== pull.head)
            .slice(0, MOST_CARRIED);
        const change = earlier.findIndex((sha) => !isIdentical(sha));
        return change < 0 ? earlier : earlier.slice(0, change);
    });
    return [...new Set([pull.head, ...identical])];
}
/** Whether both are among the pull request's commits, and `a` came first. */
function precedes(a, b, { commits }) {
    const position = (commit) => commits.findIndex(({ sha }) => sha === commit);
    return position(a) >= 0 && position(a) < position(b);
}
/** Why a review proves nothing, whatever it says. */
function voidOf(review, snapshot) {
    if (review.state === 'DISMISSED')
        return 'the review was dismissed';
    // Times are whole seconds. In a tie, the approval may have come first.
    const nextRebase = (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .forcePushes */ .ak)(snapshot).find(({ at }) => (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(at) >= (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(review.at));
    if (review.state !== 'APPROVED' || !nextRebase)
        return undefined;
    const stayedBehind = review.commit !== snapshot.pull.head && review.commit === nextRebase.before;
    return stayedBehind ? undefined : 'a force-push came after this approval, and can have moved it';
}


/***/ }),

/***/ 5062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ commandsIn),
/* harmony export */   e: () => (/* binding */ ownLines)
/* harmony export */ });
/* harmony import */ var _markup_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4092);
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6043);



const COMMAND = /^\/interlock:?(?:\s|$)/i;
// Mail programs append a signature and the earlier message, not always as a quote.
const SIGNATURE = /^(?:--$|_{5,}|Sent from |Get Outlook for )/i;
const ATTRIBUTION = /^On .{5,200}(?:wrote:|@\S{1,200})$|^wrote:$/;
const EARLIER_MESSAGE = /^(?:-{2,} ?(?:Original|Forwarded) Message|(?:From|Von|De) ?: \S)/i;
// The summary's line, pasted as it is.
const PLACEHOLDER = /^\W*REASON\W*$/;
function upTo(items, isEnd) {
    const end = items.findIndex(isEnd);
    return items.slice(0, end < 0 ? undefined : end);
}
/** A person's own words: nothing quoted, fenced, or appended by a mail program. */
function ownLines({ root }) {
    const lines = (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(root).filter((line) => line.role !== 'code');
    // Below a quoted message they may write on. Where nothing marks it as quoted, the rest is not theirs.
    const opensEarlierMessage = (line, index) => !line.quoted &&
        (EARLIER_MESSAGE.test(line.prose) ||
            (ATTRIBUTION.test(line.prose) && line.prose.endsWith('wrote:') && !lines[index + 1]?.quoted));
    return upTo(lines, opensEarlierMessage).filter((line) => !line.quoted);
}
const bare = (word) => word.replace(/^[`'"“‘[(]+|[`'"”’\]).:;]+$/g, '').toLowerCase();
function reasonFrom(text) {
    const reason = text.replace(/^[\s,:;–—-]+/, '');
    return /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : '';
}
/** Right or mistyped, and not a word such as "f-string". */
const looksLikeId = (word) => _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDING_ID */ .GB.test(word) || /^f-[a-z]*\d\w*$/.test(word);
function readDismissal(text) {
    const words = [...text.matchAll(/[^\s,;:&]+/g)].map(({ 0: word, index }) => ({
        word: bare(word),
        index,
    }));
    // The first word is an id whatever it looks like, so that the mistake can be reported.
    const list = upTo(words, ({ word }, index) => index > 0 && !looksLikeId(word === 'and' ? (words[index + 1]?.word ?? word) : word));
    return {
        verb: 'dismiss',
        ids: list.map(({ word }) => word).filter((word) => word !== 'and'),
        reason: reasonFrom(text.slice(words[list.length]?.index ?? text.length)),
    };
}
function readCommand(lines) {
    const text = upTo(lines, ({ prose }) => SIGNATURE.test(prose) || ATTRIBUTION.test(prose))
        .map((line) => line.text)
        .join(' ');
    const [, word = '', rest = ''] = /^\S+\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
    const verb = bare(word);
    if (verb === 'dismiss')
        return readDismissal(rest);
    if (verb === 'recheck')
        return { verb };
    if (verb !== 'reviewed')
        return { verb: 'unknown', word: verb };
    const [sha = ''] = rest.split(/[\s,;:]/, 1);
    return { verb, sha: bare(sha), reason: reasonFrom(rest.slice(sha.length)) };
}
/** Markdown would take a signature's rule for a heading's or drop it, and would keep what was struck out. */
const asMeant = (body) => body.replace(/^(?=(?:--|_{5,})[ \t]*$)/gm, '\\').replace(/(?<!~)~~[^~\n]+~~(?!~)/g, '');
/** A command opens a line, and runs to the next one, so its reason may follow on later lines. */
const commandsIn = (body) => /\/interlock/i.test(body)
    ? (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOf */ .ky)(ownLines((0,_markup_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(asMeant(body))), (line) => COMMAND.test(line.prose)).map(readCommand)
    : [];


/***/ }),

/***/ 6033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Facts),
/* harmony export */   h: () => (/* binding */ isComplete)
/* harmony export */ });
/* harmony import */ var _snapshot_actors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6723);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);


const isComplete = ({ permissions, histories, patches, checkRuns, renames, }) => !renames &&
    [permissions, histories, Object.keys(patches), checkRuns].every((wanted) => !wanted.length);
const own = (record, key) => Object.hasOwn(record, key) ? record[key] : undefined;
/** A snapshot under some settings. Facts that cost a request are read through here, so that only those that matter are fetched. */
class Facts {
    snapshot;
    settings;
    headAt;
    commits;
    missing = {
        permissions: [],
        histories: [],
        patches: {},
        checkRuns: [],
        renames: false,
    };
    #pushers;
    constructor(snapshot, settings) {
        this.snapshot = snapshot;
        this.settings = settings;
        this.headAt = (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .headArrival */ .OW)(snapshot);
        this.commits = (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .knownCommits */ .mD)(snapshot);
        this.#pushers = new Set(snapshot.reviews
            .filter((review) => review.authorCanPush)
            .map(({ author }) => (0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(author)));
    }
    isDecider(actor) {
        return this.#decides(actor) === true;
    }
    /** For where it is the cautious reading that they are one. */
    mayBeDecider(actor) {
        return this.#decides(actor) !== false;
    }
    #decides(actor) {
        const { deciders } = this.settings;
        const logins = deciders.filter((name) => name !== 'writers' && name !== 'admins');
        if ((0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .ev)(actor, logins))
            return true;
        if (actor?.type !== 'User' || logins.length === deciders.length)
            return false;
        const writersDecide = deciders.includes('writers');
        const login = actor.login.toLowerCase();
        const permission = own(this.snapshot.permissions, login);
        if (permission)
            return permission === 'admin' || (writersDecide && permission === 'write');
        // GitHub says with each review whether its author can push, which saves asking.
        if (writersDecide && this.#pushers.has((0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(actor)))
            return true;
        this.missing.permissions.push(login);
        return undefined;
    }
    historyOf(post) {
        if (!post.history)
            this.missing.histories.push(post.url);
        return post.history;
    }
    patchDigest(sha) {
        const patch = own(this.snapshot.patches, sha);
        if (patch === undefined)
            this.missing.patches[sha] ??= [];
        return patch?.digest ?? undefined;
    }
    changesTo(path, sha) {
        const patch = own(this.snapshot.patches, sha);
        const changes = patch && own(patch.files, path);
        if (changes === undefined)
            (this.missing.patches[sha] ??= []).push(path);
        return changes ?? undefined;
    }
    checkRunsOn(sha) {
        const runs = sha === this.snapshot.pull.head
            ? this.snapshot.checkRuns
            : own(this.snapshot.earlierCheckRuns, sha);
        if (!runs)
            this.missing.checkRuns.push(sha);
        return runs ?? [];
    }
    previousPaths() {
        const paths = this.snapshot.files
            .filter(({ isRenamed }) => isRenamed)
            .map(({ previousPath }) => previousPath);
        if (paths.every((path) => path !== null))
            return paths;
        this.missing.renames = true;
        return undefined;
    }
}


/***/ }),

/***/ 6043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ FINDING_ID),
/* harmony export */   Lk: () => (/* binding */ FINDING_HOLDS),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   vP: () => (/* binding */ OPEN),
/* harmony export */   zK: () => (/* binding */ findingId)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7744);

/** The verdicts that findings cause, in the order in which they name the result. */
const FINDING_HOLDS = [
    'ERROR',
    'SUGGESTIONS',
    'MISCOUNT',
    'NITPICKS',
    'PREMERGE',
    'RISK',
    'UNREAD',
    'UNREPLIED',
    'OTHERBOT',
];
const OPEN = { state: 'open' };
const FINDING_ID = /^f-[0-9a-f]{8}$/;
const findingId = (...identity) => `f-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(identity, 8)}`;
const isOpen = ({ disposition }) => disposition.state === 'open';
const finding = (fields) => ({
    severity: null,
    path: null,
    lines: null,
    quote: '',
    count: 1,
    atHead: true,
    disposition: OPEN,
    ...fields,
});


/***/ }),

/***/ 7728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zY: () => (/* binding */ errorOutcome),
  S4: () => (/* binding */ judge),
  md: () => (/* binding */ worstFirst)
});

// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
// EXTERNAL MODULE: ./build/text/digest.js
var digest = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/gate/binding.js
var binding = __webpack_require__(2583);
;// CONCATENATED MODULE: ./build/gate/completion.js
const proofOf = ({ progress }) => progress.state === 'finished' ? [progress.proof] : [];
function completionOf(roster, settings, exemption) {
    const reviewers = roster.filter(({ role }) => role === 'reviewer');
    const fallbacks = settings.fallback.flatMap((name) => roster.filter((member) => member.name === name));
    const unfinished = reviewers.filter((member) => !proofOf(member).length);
    const isEnough = (outstanding) => settings.require === 'all' ? !outstanding.length : outstanding.length < reviewers.length;
    const [first, ...others] = reviewers.flatMap(proofOf);
    if (first && isEnough(unfinished))
        return { isDone: true, proofs: [first, ...others], standIn: undefined };
    const exempt = exemption();
    if (exempt)
        return { isDone: true, proofs: [exempt], standIn: undefined };
    const standIn = fallbacks.find((member) => proofOf(member).length);
    const [standInProof] = standIn ? proofOf(standIn) : [];
    const outstanding = unfinished.filter(({ hasLapsed }) => !(standInProof && hasLapsed));
    if (standInProof && isEnough(outstanding))
        return {
            isDone: true,
            proofs: [standInProof, ...reviewers.flatMap(proofOf)],
            standIn: standIn?.name,
        };
    return {
        isDone: false,
        outstanding,
        fallbacks: fallbacks.filter((member) => member.progress.state !== 'refused' && !outstanding.includes(member)),
    };
}

// EXTERNAL MODULE: ./build/snapshot/actors.js
var actors = __webpack_require__(6723);
// EXTERNAL MODULE: ./build/text/similarity.js
var similarity = __webpack_require__(5155);
// EXTERNAL MODULE: ./build/gate/commands.js
var commands = __webpack_require__(5062);
;// CONCATENATED MODULE: ./build/gate/decisions.js
// The pull request is the ledger: every run rebuilds the decisions from its comments.





function decisionIn(post, reason, { snapshot }) {
    return {
        by: (0,actors/* loginOf */.DQ)(post.author),
        at: post.lastEdit?.at ?? post.at,
        reason,
        url: post.url,
        byAuthor: (0,actors/* isSame */.Ft)(post.author, snapshot.pull.author),
    };
}
function wasEditedByOthers(post, facts) {
    if (!post.lastEdit)
        return false;
    if (!(0,actors/* isSame */.Ft)(post.lastEdit.editor, post.author))
        return true;
    // The author's later edit does not vouch for what someone else put there.
    return facts.historyOf(post)?.some(({ editor }) => !(0,actors/* isSame */.Ft)(editor, post.author)) ?? true;
}
function objectionTo(command, post, facts) {
    if (command.verb === 'unknown')
        return `"${command.word}" is not a command. ${(0,similarity/* suggestion */.h)(command.word, ['dismiss', 'reviewed', 'recheck'])}`;
    if (!facts.isDecider(post.author))
        return `${(0,actors/* loginOf */.DQ)(post.author)} is not a decider (deciders: ${facts.settings.deciders.join(', ')}).`;
    if (wasEditedByOthers(post, facts))
        return 'Someone else edited the comment, which voids it. Post it again.';
    if (command.verb === 'recheck')
        return undefined;
    if (command.verb === 'dismiss' && !command.ids.length)
        return 'It names no id.';
    if (command.verb === 'reviewed' && !binding/* SHA */.hG.test(command.sha))
        return 'It names no commit. Give at least 7 digits of the sha.';
    return command.reason ? undefined : 'It gives no reason. Say why, in your own words.';
}
function issuedCommands(facts) {
    const { comments, reviews, threads } = facts.snapshot;
    const posts = [
        ...comments,
        ...reviews.filter(({ state }) => state !== 'PENDING'),
        ...threads.flatMap((thread) => thread.comments.filter(({ isPending }) => !isPending)),
    ];
    return (0,timeline/* inOrder */.al)(posts).flatMap((post) => (0,commands/* commandsIn */.G)(post.body).map((command) => ({
        command,
        post,
        objection: objectionTo(command, post, facts),
    })));
}
/** The first accepted dismissal of each id. */
function dismissalsIn(issued, facts) {
    return new Map(issued
        .toReversed()
        .flatMap(({ command, post, objection }) => command.verb === 'dismiss' && !objection
        ? command.ids.map((id) => [id, decisionIn(post, command.reason, facts)])
        : []));
}

// EXTERNAL MODULE: ./build/gate/facts.js
var gate_facts = __webpack_require__(6033);
// EXTERNAL MODULE: ./build/gate/finding.js
var finding = __webpack_require__(6043);
// EXTERNAL MODULE: ./build/gate/output.js
var output = __webpack_require__(9325);
// EXTERNAL MODULE: ./build/gate/severity.js
var severity = __webpack_require__(6735);
// EXTERNAL MODULE: ./build/gate/reading.js + 1 modules
var gate_reading = __webpack_require__(8860);
// EXTERNAL MODULE: ./build/markup/heading.js
var markup_heading = __webpack_require__(6783);
;// CONCATENATED MODULE: ./build/gate/findings/raised.js



/** Collects the notes of one kind by identity. Twins within one post are told apart by their order. */
function raisedIn({ reviewer, evidence }, kind, identify) {
    const raised = new Map();
    for (const said of evidence) {
        const twins = new Map();
        for (const note of said.notes.filter((candidate) => candidate.kind === kind)) {
            const identity = identify(note, said);
            if (!identity)
                continue;
            const twin = twins.get(JSON.stringify(identity)) ?? 0;
            twins.set(JSON.stringify(identity), twin + 1);
            const id = (0,finding/* findingId */.zK)(reviewer.name, kind, ...identity, twin);
            const earlier = raised.get(id);
            const shown = earlier?.evidence.atHead && !said.atHead ? earlier : { note, evidence: said };
            raised.set(id, {
                id,
                note: shown.note,
                evidence: shown.evidence,
                all: [...(earlier?.all ?? []), { note, evidence: said }],
            });
        }
    }
    return [...raised.values()];
}
function isDeclaredHarmless({ all }, { settings }) {
    const harmless = settings['harmless-sections'].map((heading) => (0,markup_heading/* readHeading */.Nu)(heading).name);
    return all.every(({ note }) => note.headings.some((heading) => harmless.includes(heading)));
}
function findingFrom(raised, { reviewer }, facts, fields) {
    const { title, path, lines, quote, count } = raised.note;
    return (0,finding/* finding */.gk)({
        id: raised.id,
        reviewer: reviewer.name,
        title,
        path,
        lines,
        quote,
        count,
        severity: (0,severity/* strongest */.yX)(raised.all.map(({ note }) => note.severity)),
        url: raised.evidence.source.url,
        atHead: raised.evidence.atHead,
        disposition: isDeclaredHarmless(raised, facts)
            ? { state: 'allowed', setting: 'harmless-sections' }
            : finding/* OPEN */.vP,
        ...fields,
    });
}
/** For what belongs to one commit. Under `carry-over` that is the earliest with this patch, so dismissals carry too. */
const commitKey = ({ heads }) => heads.at(-1);
/** Notes that lapse with their commit, or when their summary is rewritten. */
const isCurrent = ({ atHead, isOverwritten }) => atHead && !isOverwritten;

;// CONCATENATED MODULE: ./build/gate/findings/assessments.js
// What a reviewer says of the change as a whole.






/** A review's assessment comes with that review's findings; a summary's with all those at the head. */
function cameWith(said, threads, bodies) {
    const isReview = said.source.surface === 'review';
    return [
        ...threads.filter(({ thread: { first }, atHead }) => (isReview ? first.reviewId === said.source.id : atHead) ||
            said.claim?.threads?.includes(first.id)),
        ...bodies.filter(({ raised, atHead }) => isReview ? raised.all.some(({ evidence }) => evidence === said) : atHead),
    ];
}
/** `threads` and `bodies` have their final dispositions. */
function risks(reading, threads, bodies, facts) {
    return raisedIn(reading, 'risk', ({ title }, said) => isCurrent(said) ? [commitKey(reading), title] : undefined).map((raised) => {
        const risk = findingFrom(raised, reading, facts, { kind: 'risk', hold: 'RISK' });
        const rounds = raised.all.map(({ evidence }) => cameWith(evidence, threads, bodies));
        const levels = rounds.flat().map(({ severity }) => severity);
        const worst = (0,severity/* strongest */.yX)(levels);
        const isAccountedFor = rounds.every((round) => round.length > 0) &&
            (risk.severity === null || (worst !== null && (0,severity/* atLeast */.jZ)(worst, risk.severity)));
        if (!isAccountedFor)
            return risk;
        if (rounds.flat().some(finding/* isOpen */.nT))
            return {
                ...risk,
                severity: risk.severity ?? (levels.includes(null) ? null : worst),
                clearsWithFindings: true,
            };
        return {
            ...risk,
            severity: risk.severity ?? worst,
            disposition: { state: 'addressed', why: 'every finding that came with it is cleared' },
        };
    });
}
/** A pull request can bring the filters that hide its own files from the reviewer. */
function filteredFiles(reading, facts) {
    const { name, title, configuration } = reading.reviewer;
    const changed = new Set(facts.snapshot.files.map(({ path }) => path));
    const disposition = { state: 'noted', why: "the repository's filters exclude it" };
    const files = raisedIn(reading, 'filtered', ({ path }, said) => said.atHead || changed.has(path ?? '') ? [path] : undefined).map((raised) => findingFrom(raised, reading, facts, { kind: 'filtered-file', hold: 'RISK', disposition }));
    if (!files[0])
        return files;
    const path = [...changed, ...(facts.previousPaths() ?? [])].find((candidate) => configuration?.test(candidate));
    if (path === undefined)
        return files;
    const id = (0,finding/* findingId */.zK)(name, 'configuration', commitKey(reading));
    const text = `This pull request changes ${title}'s configuration, and its filters kept files from review`;
    const quote = files.map((file) => file.path).join('\n');
    return [
        ...files,
        (0,finding/* finding */.gk)({
            id,
            reviewer: name,
            kind: 'configuration',
            hold: 'RISK',
            title: text,
            path,
            quote,
            url: files[0].url,
        }),
    ];
}
function changesRequested({ reviewer, evidence }, { snapshot }) {
    const own = (0,timeline/* inOrder */.al)(snapshot.reviews.filter(({ author }) => (0,output/* isAccountOf */.Pn)(reviewer, author, snapshot)));
    const supersedes = (id) => reviewer.neverApproves && evidence.some((said) => said.source.id === id && (0,gate_reading/* isCompletion */.Hg)(said));
    const last = own.findLast(({ id, state }) => state === 'COMMENTED' ? supersedes(id) : state !== 'PENDING');
    if (last?.state !== 'CHANGES_REQUESTED')
        return [];
    const id = (0,finding/* findingId */.zK)('changes-requested', last.id);
    return [
        (0,finding/* finding */.gk)({
            id,
            reviewer: reviewer.name,
            kind: 'changes-requested',
            hold: 'SUGGESTIONS',
            title: `${reviewer.title} requests changes`,
            url: last.url,
            count: 0,
        }),
    ];
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/gate/findings/claims.js
// A review that counts more findings than can be found has lost some: deleted, not yet posted, or in an unknown place.




const total = (items) => items.reduce((sum, { count }) => sum + count, 0);
const reviewOf = ({ source }) => source.surface === 'review' ? source.id : null;
function miscounts(reading, threads, bodies) {
    const items = [
        ...threads.map(({ thread: { first }, atHead }) => ({
            count: 1,
            reviews: [first.reviewId],
            atHead,
            isThread: true,
            at: (0,timeline/* timeOf */.nR)(first.at),
        })),
        ...bodies
            .filter(({ raised }) => raised.note.isClaimed)
            .map(({ raised, count, atHead }) => ({
            count,
            reviews: raised.all.map(({ evidence }) => reviewOf(evidence)),
            atHead,
            isThread: false,
            at: raised.evidence.at,
        })),
    ];
    const claimants = new Set(reading.evidence.filter(({ claim }) => claim).flatMap((said) => reviewOf(said) ?? []));
    // Vendors post long reviews in batches, of which only one states the count.
    let unclaimed = total(items.filter(({ atHead, reviews }) => atHead && !reviews.some((review) => claimants.has(review ?? ''))));
    const found = reading.evidence.filter(isCurrent).flatMap((said) => {
        const { count: claimed = 0, carried = 0 } = said.claim ?? {};
        if (!claimed)
            return [];
        const review = reviewOf(said);
        const isOwn = (item) => review === null ? item.atHead : item.reviews.includes(review);
        const older = items.filter((item) => item.isThread && !isOwn(item) && item.at <= said.source.at);
        let counted = total(items.filter(isOwn)) + Math.min(carried, older.length);
        const borrowed = review === null ? 0 : Math.max(0, Math.min(unclaimed, claimed - counted));
        unclaimed -= borrowed;
        counted += borrowed;
        if (counted >= claimed)
            return [];
        const { name, title } = reading.reviewer;
        const id = (0,finding/* findingId */.zK)(name, 'miscount', commitKey(reading), claimed, counted);
        const text = `${title} claims ${(0,words/* plural */.LS)(claimed, 'finding')}, and ${counted} could be found`;
        return [
            (0,finding/* finding */.gk)({
                id,
                reviewer: name,
                kind: 'miscount',
                hold: 'MISCOUNT',
                title: text,
                url: said.source.url,
                pairs: { claimed, counted },
            }),
        ];
    });
    return [...new Map(found.map((miscount) => [miscount.id, miscount])).values()];
}

// EXTERNAL MODULE: ./build/markup/parse.js + 3 modules
var parse = __webpack_require__(4092);
// EXTERNAL MODULE: ./build/markup/walk.js
var walk = __webpack_require__(9516);
// EXTERNAL MODULE: ./build/reviewers/toolkit/notes.js
var notes = __webpack_require__(9811);
;// CONCATENATED MODULE: ./build/gate/findings/threads.js








/** The published threads whose first comment is by an author that `isTheirs` accepts. */
function threadsBy(isTheirs, { snapshot }) {
    return snapshot.threads.flatMap((thread) => {
        const [first] = thread.comments;
        return first && !first.isPending && isTheirs(first.author) ? [{ ...thread, first }] : [];
    });
}
function isSettledBy(reading, { first, comments }, facts) {
    if (!reading)
        return false;
    return (reading.evidence.some(({ settledThreads }) => settledThreads?.includes(first.id)) ||
        comments.some((comment) => (0,actors/* isSame */.Ft)(comment.author, first.author) &&
            reading.reviewer.settles?.((0,parse/* documentOf */.lM)((0,output/* asWritten */.qm)(comment, facts).text))));
}
/** Resolving is not enough, since the author of a pull request may always do that. */
function dispositionOf(thread, reading, facts) {
    if (!thread.isResolved)
        return finding/* OPEN */.vP;
    if (isSettledBy(reading, thread, facts))
        return { state: 'addressed', why: 'the reviewer marked it addressed or withdrawn' };
    const replies = thread.comments.slice(1).filter(({ isPending }) => !isPending);
    const decided = (reply) => decisionIn(reply, (0,walk/* textIn */.r7)((0,commands/* ownLines */.e)((0,parse/* documentOf */.lM)(reply))), facts);
    const byDecider = replies.findLast(({ author }) => facts.isDecider(author));
    if (byDecider)
        return { state: 'resolved', decision: decided(byDecider) };
    const byPerson = replies.findLast(({ author }) => author?.type === 'User');
    if (!byPerson || !facts.isDecider(thread.resolvedBy))
        return finding/* OPEN */.vP;
    const byAuthor = (0,actors/* isSame */.Ft)(thread.resolvedBy, facts.snapshot.pull.author);
    return {
        state: 'resolved',
        decision: { ...decided(byPerson), by: (0,actors/* loginOf */.DQ)(thread.resolvedBy), byAuthor },
    };
}
/** `reading` is undefined for a bot that no reader knows. */
function threadFinding(thread, reading, facts) {
    const { first, path, line, startLine } = thread;
    const { text } = (0,output/* asWritten */.qm)(first, facts);
    const reader = reading?.reviewer ?? { readThread: notes/* readPlainThread */.XM };
    const { title, severity } = reader.readThread((0,parse/* documentOf */.lM)(text.body === null ? first : text));
    const common = (0,finding/* finding */.gk)({
        id: (0,finding/* findingId */.zK)('thread', first.id),
        reviewer: reading?.reviewer.name ?? (0,actors/* loginOf */.DQ)(first.author),
        kind: 'thread',
        hold: thread.isResolved ? 'UNREPLIED' : 'SUGGESTIONS',
        title,
        // Someone could have edited the severity down to below the floor.
        severity: text.body === null ? null : severity,
        path,
        lines: line === null ? null : [startLine ?? line, line],
        url: first.url,
        atHead: first.commit !== null &&
            (reading?.heads ?? [facts.snapshot.pull.head]).includes(first.commit),
        disposition: dispositionOf(thread, reading, facts),
    });
    return { ...common, thread };
}

;// CONCATENATED MODULE: ./build/gate/findings/other-bots.js
// Bots that are not configured. Their findings are findings too.







const QUIET_NOTES = new Set(['harmless', 'drift', 'filtered']);
function isCleanOrRefusal(review, reading, facts) {
    const said = reading?.evidence.filter(({ source }) => source.surface === 'review' && source.id === review.id) ?? [];
    return (said.length > 0 &&
        said.every((evidence) => {
            const { signal, claim, notes } = evidence;
            const isPositive = signal.is === 'refused' ||
                (signal.is !== 'unreadable' && (claim ? claim.count === 0 : signal.is === 'finished'));
            return (isPositive &&
                notes.every((note) => QUIET_NOTES.has(note.kind) || isDeclaredHarmless({ all: [{ note, evidence }] }, facts)));
        }));
}
function otherBots(configured, heads, facts) {
    const { snapshot, settings } = facts;
    const isOther = (author) => author?.type === 'Bot' &&
        !configured.some(({ reviewer }) => (0,output/* isAccountOf */.Pn)(reviewer, author, snapshot));
    const readings = new Map();
    const readingOf = (author) => {
        const reviewer = settings.readers.find((candidate) => (0,output/* isAccountOf */.Pn)(candidate, author, snapshot));
        if (reviewer && !readings.has(reviewer.name))
            readings.set(reviewer.name, (0,gate_reading/* read */.LF)({ ...reviewer, rewritesSummary: false }, heads, facts));
        return reviewer && readings.get(reviewer.name);
    };
    // GitHub shows Copilot under a login that its reviews do not carry, so a reader's name will do too.
    const ignored = settings['ignore-bots'];
    const isIgnored = (author) => (0,actors/* isNamedLoosely */.BN)(author, ignored) ||
        ignored.some((name) => name.replace(/^@|\[bot\]$/g, '') === readingOf(author)?.reviewer.name);
    const isAtHead = ({ commit, at }) => commit === null ? (0,timeline/* timeOf */.nR)(at) >= facts.headAt : heads.includes(commit);
    const asOther = (found, author) => ({
        ...found,
        hold: 'OTHERBOT',
        reviewer: (0,actors/* loginOf */.DQ)(author),
        ...((0,finding/* isOpen */.nT)(found) &&
            isIgnored(author) && {
            disposition: { state: 'allowed', setting: 'ignore-bots' },
        }),
    });
    const threads = threadsBy(isOther, facts).map((thread) => asOther(threadFinding(thread, readingOf(thread.first.author), facts), thread.first.author));
    const reviews = snapshot.reviews
        .filter((review) => isOther(review.author) && review.state !== 'PENDING' && isAtHead(review))
        .flatMap((review) => {
        const { body } = (0,output/* asWritten */.qm)(review, facts).text;
        if (body?.trim() === '' || isCleanOrRefusal(review, readingOf(review.author), facts))
            return [];
        const title = 'A review that does not say that it is clean';
        const id = (0,finding/* findingId */.zK)('other-review', review.id, body);
        return [
            asOther((0,finding/* finding */.gk)({
                id,
                reviewer: '',
                kind: 'other-review',
                hold: 'OTHERBOT',
                title,
                url: review.url,
                quote: body ?? review.body,
            }), review.author),
        ];
    });
    return [...threads, ...reviews];
}

// EXTERNAL MODULE: ./build/snapshot/patch.js
var patch = __webpack_require__(7499);
// EXTERNAL MODULE: ./build/markup/nodes.js
var nodes = __webpack_require__(5680);
;// CONCATENATED MODULE: ./build/gate/findings/unreadable.js
// Where a reviewer spoke and nobody can say what it said.






const LIMITS = {
    'too-deep': `A body nested more than ${nodes/* MAX_NESTING */.M1} levels deep`,
    'too-long': `A body of more than ${nodes/* MAX_BODY_LENGTH */.tr} characters`,
};
/** Text that was edited away, or never read, may have held findings, so a push does not lift it. */
const outlivesItsCommit = (format) => format === 'edited' || format in LIMITS;
/** The id under which a person can say that they have read it. */
function unreadableId(reading, { source, signal, commit }) {
    const { format, body } = signal.is === 'unreadable' ? signal : { format: '', body: '' };
    // A post that names no commit is tied to the head by its time alone, which must not carry a dismissal on.
    const about = commit ?? (outlivesItsCommit(format) ? source.at : commitKey(reading));
    return (0,finding/* findingId */.zK)(reading.reviewer.name, 'unknown-layout', source.surface, source.id, about, body);
}
function unknownLayouts(reading) {
    return reading.evidence.flatMap((said) => {
        const { signal, source, atHead } = said;
        if (signal.is !== 'unreadable')
            return [];
        const limit = LIMITS[signal.format];
        if (!atHead && !outlivesItsCommit(signal.format))
            return [];
        const title = limit ??
            (signal.format === 'edited'
                ? `Someone edited this ${source.surface}, and the reviewer's own text is gone`
                : `A ${source.surface} in a layout that Interlock does not know`);
        const hold = limit
            ? { hold: 'ERROR', pairs: { reason: 'limit' } }
            : { hold: 'UNREAD', pairs: { format: signal.format } };
        return [
            (0,finding/* finding */.gk)({
                id: unreadableId(reading, said),
                reviewer: reading.reviewer.name,
                kind: 'unknown-layout',
                title,
                url: source.url,
                quote: signal.body,
                atHead,
                ...hold,
            }),
        ];
    });
}
/** Deleting a summary would take its risk and its failed checks with it. */
function deletedComments(reading, { snapshot, headAt }) {
    const { reviewer, evidence } = reading;
    const rewrittenAt = (0,timeline/* latest */.IW)(evidence
        .filter((said) => said.source.surface === 'comment' && said.signal.is === 'finished' && isCurrent(said))
        .map(({ source }) => source.at));
    const [deletion] = snapshot.events
        .filter(({ type, at, actor, subject }) => type === 'comment-deleted' &&
        (0,timeline/* timeOf */.nR)(at) >= Math.max(headAt, rewrittenAt) &&
        (0,output/* isAccountOf */.Pn)(reviewer, subject, snapshot) &&
        !(0,actors/* isSame */.Ft)(actor, subject))
        .sort((a, b) => (0,timeline/* timeOf */.nR)(b.at) - (0,timeline/* timeOf */.nR)(a.at));
    if (!deletion)
        return [];
    const id = (0,finding/* findingId */.zK)(reviewer.name, 'deleted', deletion.at);
    const title = `${(0,actors/* loginOf */.DQ)(deletion.actor)} deleted a comment by ${reviewer.title}`;
    return [
        (0,finding/* finding */.gk)({
            id,
            reviewer: reviewer.name,
            kind: 'unknown-section',
            hold: 'UNREAD',
            title,
            url: snapshot.pull.url,
            pairs: { format: 'deleted' },
        }),
    ];
}
const formatDrift = (reading, facts) => raisedIn(reading, 'drift', ({ title }, said) => (isCurrent(said) ? [title] : undefined)).map((raised) => findingFrom(raised, reading, facts, {
    kind: 'format-drift',
    hold: 'UNREAD',
    disposition: { state: 'noted', why: 'a new section that does not look like work' },
}));
/** The sections that the reader let through, each as the hold that it becomes if the classifier objects. */
function passedSections(reading, facts) {
    return ['drift', 'harmless'].flatMap((kind) => raisedIn(reading, kind, ({ title }, said) => isCurrent(said) && title ? ['classifier', commitKey(reading), title] : undefined).map((raised) => findingFrom(raised, reading, facts, {
        kind: 'unknown-section',
        hold: 'UNREAD',
        pairs: { format: 'classifier' },
    })));
}

;// CONCATENATED MODULE: ./build/gate/findings/standing.js






const lapsed = (why) => ({ disposition: { state: 'lapsed', why } });
/** A review that is edited is no new review. A summary that is rewritten may still be about an older commit. */
function follows(later, earlier, { snapshot }) {
    const timeOf = ({ at, source }) => (source.surface === 'review' ? at : source.at);
    return timeOf(later) > timeOf(earlier) && !(0,binding/* precedes */.yN)(later.commit, earlier.commit, snapshot);
}
/** Whether the reviewer has finished a commit on which the finding's lines are changed, as they still are. */
function wasFixed({ note: { path, lines }, evidence: raising }, reading, hasFinished, facts) {
    const commit = raising.commit ?? '';
    if (raising.atHead || path === null || lines === null || !binding/* SHA */.hG.test(commit))
        return false;
    const isChangedAt = (sha) => {
        const [before, after] = [facts.changesTo(path, commit), facts.changesTo(path, sha)];
        return before !== undefined && after !== undefined && (0,patch/* changedNear */.x)(before, after, lines);
    };
    const { head } = facts.snapshot.pull;
    if (hasFinished)
        return isChangedAt(head);
    // It does not come back with the next push, which a stand-in may be the one to review.
    const reviewed = reading.evidence.findLast((said) => (0,gate_reading/* isCompletion */.Hg)(said) && said.commit !== commit && follows(said, raising, facts))?.commit;
    return Boolean(reviewed && isChangedAt(reviewed) && isChangedAt(head));
}
function bodyFindings(reading, hasFinished, facts) {
    const all = raisedIn(reading, 'finding', ({ path, title, key }) => [
        path,
        (0,similarity/* wording */.z4)(title) || title,
        key ?? null,
    ]);
    // A summary lists, without their place, findings that a review gives in full.
    const textOf = ({ note }) => (0,similarity/* wording */.z4)(note.title) || note.title;
    const placed = new Set(all.filter(({ note }) => note.path !== null).map(textOf));
    const isEcho = (raised) => raised.note.path === null &&
        raised.evidence.source.surface === 'comment' &&
        placed.has(textOf(raised));
    const stillListed = new Set(all.filter((raised) => isEcho(raised) && isCurrent(raised.evidence)).map(textOf));
    return all
        .filter((raised) => !isEcho(raised))
        .map((raised) => {
        const ending = !stillListed.has(textOf(raised)) && wasFixed(raised, reading, hasFinished, facts)
            ? lapsed('its lines changed, and the reviewer did not raise it again')
            : {};
        return {
            ...findingFrom(raised, reading, facts, { kind: 'body', hold: 'NITPICKS', ...ending }),
            raised,
        };
    });
}
function wasReadLater({ note: { path }, all }, { reviewer, evidence }, facts) {
    const readsIt = (later) => {
        if (later.notes.some((note) => note.kind === 'unread-file' && note.path === null))
            return false;
        if (!reviewer.isIncremental)
            return (0,gate_reading/* isCompletion */.Hg)(later);
        return later.filesRead?.some((file) => file === path) === true;
    };
    return evidence.some((later) => readsIt(later) && all.every((skip) => follows(later, skip.evidence, facts)));
}
function unreadFiles(reading, facts) {
    const changed = new Set(facts.snapshot.files.map(({ path }) => path));
    return raisedIn(reading, 'unread-file', ({ path, title }, said) => {
        if (path !== null)
            return [path];
        return isCurrent(said) ? [commitKey(reading), title] : undefined;
    }).map((raised) => {
        const hasLeft = !raised.evidence.atHead && !changed.has(raised.note.path ?? '');
        const ending = hasLeft
            ? lapsed('the file left the pull request')
            : wasReadLater(raised, reading, facts)
                ? lapsed('a later review read it')
                : {};
        return findingFrom(raised, reading, facts, {
            kind: 'unread-file',
            hold: 'NITPICKS',
            ...ending,
        });
    });
}
function unknownSections(reading, dismissals, facts) {
    // An unknown layout is shown in full, so whoever dismisses it has read its sections too.
    const isCovered = ({ headings }, said) => said.signal.is === 'unreadable' &&
        (said.atHead ||
            headings.includes('text outside any section') ||
            dismissals.has(unreadableId(reading, said)));
    return raisedIn(reading, 'section', (note, said) => {
        if (isCovered(note, said))
            return undefined;
        return !said.isOverwritten && (said.atHead || reading.reviewer.isIncremental)
            ? [note.title, note.key]
            : undefined;
    }).map((raised) => findingFrom(raised, reading, facts, {
        kind: 'unknown-section',
        hold: 'UNREAD',
        pairs: { format: 'section' },
    }));
}
/** Judged afresh from today's summary. The id holds the name and the result, so a dismissal lasts as long as they do. */
const failedChecks = (reading, facts) => raisedIn(reading, 'premerge', ({ title, key }, said) => {
    if (said.isOverwritten || (said.source.surface === 'review' && !said.atHead))
        return undefined;
    // One that is only counted has no name to last by.
    return key === undefined ? [title.toLowerCase()] : [title, commitKey(reading)];
}).map((raised) => findingFrom(raised, reading, facts, { kind: 'premerge', hold: 'PREMERGE' }));

;// CONCATENATED MODULE: ./build/gate/findings/index.js









/** Applies dismissals, then the floor. A finding with no severity is never below it. */
function decide(found, { dismissals, facts }) {
    if (!(0,finding/* isOpen */.nT)(found))
        return found;
    const decision = dismissals.get(found.id);
    if (decision)
        return { ...found, disposition: { state: 'dismissed', decision } };
    const isBelowFloor = found.severity !== null && !(0,severity/* atLeast */.jZ)(found.severity, facts.settings['block-on']);
    return isBelowFloor
        ? { ...found, disposition: { state: 'allowed', setting: 'block-on' } }
        : found;
}
function findingsBy(reading, context) {
    const { facts } = context;
    const { reviewer } = reading;
    const { snapshot, settings } = facts;
    const threads = threadsBy((author) => (0,output/* isAccountOf */.Pn)(reviewer, author, snapshot), facts).map((thread) => decide(threadFinding(thread, reading, facts), context));
    const bodies = bodyFindings(reading, context.finished.includes(reviewer.name), facts).map((found) => decide(found, context));
    const vetoed = settings.classifier === 'veto'
        ? passedSections(reading, facts).filter(({ id }) => snapshot.opinion?.flagged.includes(id))
        : [];
    return [
        ...threads,
        ...bodies,
        ...changesRequested(reading, facts),
        ...miscounts(reading, threads, bodies),
        ...unreadFiles(reading, facts),
        ...failedChecks(reading, facts),
        ...risks(reading, threads, bodies, facts),
        ...filteredFiles(reading, facts),
        ...unknownLayouts(reading),
        ...unknownSections(reading, context.dismissals, facts),
        ...deletedComments(reading, facts),
        ...formatDrift(reading, facts),
        ...vetoed,
    ];
}
const urgency = (found) => found.severity ? (0,severity/* rank */.Tm)(found.severity) : severity/* SEVERITIES */.oC.indexOf('medium');
const compare = (a, b) => Number(a > b) - Number(a < b);
/** Everything that any bot said, what holds first. The order depends on the findings alone. */
function collectFindings(readings, context) {
    return [
        ...readings.flatMap((reading) => findingsBy(reading, context)),
        ...otherBots(readings, context.heads, context.facts),
    ]
        .map((found) => decide(found, context))
        .sort((a, b) => Number((0,finding/* isOpen */.nT)(b)) - Number((0,finding/* isOpen */.nT)(a)) ||
        finding/* FINDING_HOLDS */.Lk.indexOf(a.hold) - finding/* FINDING_HOLDS */.Lk.indexOf(b.hold) ||
        Number(b.count > 0) - Number(a.count > 0) ||
        urgency(b) - urgency(a) ||
        compare(a.path ?? '', b.path ?? '') ||
        (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0) ||
        compare(a.id, b.id));
}

// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
;// CONCATENATED MODULE: ./build/gate/rejections.js
// The commands that did nothing, each with why, so that nobody waits on one.




function rejectionsIn(issued, findings, heads, facts) {
    const { reviewers, fallback } = facts.settings;
    const ids = new Set(findings.map(({ id }) => id));
    const mistakeIn = ({ command, post }) => {
        // An older command was about an older commit, whose holds have gone with it.
        if ((0,timeline/* timeOf */.nR)(post.at) < facts.headAt)
            return undefined;
        if (command.verb === 'dismiss') {
            const unknown = command.ids.filter((id) => !ids.has(id));
            return unknown.length ? `Unknown id: ${unknown.join(', ')}.` : undefined;
        }
        if (command.verb !== 'reviewed')
            return undefined;
        if (![...reviewers, ...fallback].includes(schema/* MAINTAINER */.vE))
            return 'It counts only where `reviewers` or `fallback` names maintainer.';
        return heads.includes((0,binding/* resolveSha */.vc)(command.sha, (0,timeline/* writtenAt */.nt)(post), facts))
            ? undefined
            : `${command.sha} is not the head commit.`;
    };
    return issued.flatMap((entry) => {
        const why = entry.objection ?? mistakeIn(entry);
        return why ? [{ by: (0,actors/* loginOf */.DQ)(entry.post.author), url: entry.post.url, why }] : [];
    });
}

;// CONCATENATED MODULE: ./build/snapshot/stamp.js
// Interlock stores nothing but what it publishes. The stamp is a check run's external id.

const PREFIX = 'interlock:1?';
const writeStamp = ({ lapsed, ...rest }) => `${PREFIX}${new URLSearchParams({ ...rest, lapsed: lapsed.join(' ') }).toString()}`;
function readStamp({ externalId }) {
    const fields = new URLSearchParams(externalId.startsWith(PREFIX) ? externalId.slice(PREFIX.length) : '');
    const field = (name) => fields.get(name) ?? '';
    return {
        verdict: field('verdict'),
        report: field('report'),
        annotations: field('annotations'),
        lapsed: field('lapsed').split(' ').filter(Boolean),
    };
}
function publishedIn({ checkRuns, statuses, self }, checkName) {
    // A person's token, as in the CLI, publishes nothing, so whichever app did is taken for Interlock.
    const publisher = self[0]?.type === 'Bot' ? self[0] : undefined;
    const isOwn = (actor) => !publisher || (0,actors/* isSame */.Ft)(actor, publisher);
    const runs = checkRuns.filter(({ name, app, externalId }) => name === checkName &&
        isOwn(app && { type: 'Bot', id: null, login: app.slug }) &&
        // A workflow job of the same name has an id of GitHub's, and cannot be changed.
        (externalId === '' || externalId.startsWith('interlock:')));
    const status = statuses.find(({ context }) => context.toLowerCase() === checkName.toLowerCase());
    return {
        runs: runs.toSorted((a, b) => a.id - b.id),
        status: status && { ...status, isOwn: isOwn(status.creator) },
    };
}

;// CONCATENATED MODULE: ./build/gate/deadline.js
// Whether a reviewer's time is up, from what the pull request shows.



/** The verdicts that Interlock gives while a review may be missing. An unstamped run has none. */
const WAITING = ['', 'ERROR', 'NOT_REVIEWED', 'TIMEOUT', 'PENDING'];
/** `restarts` are the review requests and the starts of reviews. */
function deadlineOf(name, restarts, hasEverFinished, { snapshot, settings }) {
    const { runs, status } = publishedIn(snapshot, settings['check-name']);
    const results = [
        ...runs.map(({ startedAt }) => startedAt),
        ...(status?.isOwn ? [status.at] : []),
    ].map(timeline/* timeOf */.nR);
    if (!results.length)
        return { isPast: false, wasMissed: false };
    const allowance = (settings.timeout || schema/* DEFAULT_TIMEOUT */.cS) * 1000;
    // No review is due of a draft or a closed pull request, and a new base needs a new one.
    const first = Math.max(Math.min(...results), (0,timeline/* lastEvent */.Rf)(snapshot, 'ready', 'reopened', 'base-change'));
    const starts = [first, ...restarts.filter((at) => at > first).sort((a, b) => a - b)];
    const stamps = runs.map((run) => ({
        ...readStamp(run),
        at: (0,timeline/* timeOf */.nR)(run.completedAt ?? run.startedAt),
    }));
    const newest = stamps.at(-1);
    const saidTimeout = newest?.verdict === 'TIMEOUT' && newest.lapsed.includes(name) && newest.at >= (0,timeline/* latest */.IW)(starts);
    const isPast = saidTimeout || (0,timeline/* timeOf */.nR)(snapshot.takenAt) - (0,timeline/* latest */.IW)(starts) >= allowance;
    // A reviewer may overwrite its completion when it starts again, and then only Interlock's result recalls it.
    const wasAwaited = !hasEverFinished && stamps.every(({ verdict }) => WAITING.includes(verdict));
    const hadGap = starts.some((at, index) => (starts[index + 1] ?? at) - at >= allowance);
    return {
        isPast,
        wasMissed: isPast || (wasAwaited && hadGap) || stamps.some(({ lapsed }) => lapsed.includes(name)),
    };
}

;// CONCATENATED MODULE: ./build/gate/progress.js



function progressOf(reading, askedAt, dismissals, head) {
    const standing = reading.evidence.filter(gate_reading/* counts */.tQ).toSorted((a, b) => a.at - b.at);
    const saying = (is) => standing.filter(({ signal }) => signal.is === is);
    const reviewer = reading.reviewer.name;
    const work = saying('working').at(-1);
    const endings = [...saying('finished'), ...saying('unreadable'), ...saying('refused')];
    // Times are whole seconds. In a tie, the work may still be going on.
    if (work && work.at >= (0,timeline/* latest */.IW)(endings.map(({ at }) => at)))
        return { state: 'working', url: work.source.url, since: work.at };
    const completion = saying('finished').at(-1);
    if (completion?.commit)
        return {
            state: 'finished',
            proof: { by: 'reviewer', reviewer, commit: completion.commit, url: completion.source.url },
        };
    for (const said of saying('unreadable')) {
        const decision = dismissals.get(unreadableId(reading, said));
        if (decision)
            return {
                state: 'finished',
                proof: { by: 'dismissal', reviewer, commit: said.commit ?? head, decision },
            };
    }
    const [unread, refusal] = [saying('unreadable').at(-1), saying('refused').at(-1)];
    if (refusal?.signal.is === 'refused' &&
        refusal.at >= askedAt &&
        !(unread && unread.at > refusal.at)) {
        return {
            state: 'refused',
            url: refusal.source.url,
            reason: refusal.signal.reason,
            detail: refusal.signal.detail,
        };
    }
    return unread ? { state: 'unreadable', url: unread.source.url } : { state: 'absent' };
}

// EXTERNAL MODULE: ./build/gate/requests.js
var gate_requests = __webpack_require__(6914);
;// CONCATENATED MODULE: ./build/gate/stand-ins.js
// Proofs that need no bot: a maintainer's word, and exemptions.





function maintainerProgress(issued, heads, facts) {
    const { snapshot } = facts;
    const opinions = (0,timeline/* inOrder */.al)(snapshot.reviews).filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
    const approvals = [
        ...new Map(opinions.map((review) => [(0,actors/* loginOf */.DQ)(review.author), review])).values(),
    ]
        .filter((review) => review.state === 'APPROVED' &&
        !(0,binding/* voidOf */.Ch)(review, snapshot) &&
        !(0,actors/* isSame */.Ft)(review.author, snapshot.pull.author))
        .map((review) => ({
        post: review,
        commit: review.commit ?? '',
        reason: 'approved the pull request',
    }));
    const statements = issued.flatMap(({ command, post, objection }) => command.verb === 'reviewed' && !objection
        ? [{ post, commit: (0,binding/* resolveSha */.vc)(command.sha, (0,timeline/* writtenAt */.nt)(post), facts), reason: command.reason }]
        : []);
    const word = [...statements, ...approvals].find(({ post, commit }) => heads.includes(commit) &&
        (0,timeline/* timeOf */.nR)(post.at) > (0,timeline/* lastEvent */.Rf)(snapshot, 'base-change') &&
        facts.isDecider(post.author));
    if (!word)
        return { state: 'absent' };
    return {
        state: 'finished',
        proof: {
            by: 'maintainer',
            reviewer: schema/* MAINTAINER */.vE,
            commit: word.commit,
            decision: decisionIn(word.post, word.reason, facts),
        },
    };
}
function isByExemptAuthor({ snapshot: { pull, commits }, settings }) {
    // Anyone can put any name on a commit. A signature shows who made it.
    const isTheirs = ({ author, signature }) => (0,actors/* isSame */.Ft)(author, pull.author) &&
        signature !== null &&
        (signature.byGitHub || (0,actors/* isSame */.Ft)(signature.signer, pull.author));
    const isWhole = commits.length >= pull.commitCount && commits.some(({ sha }) => sha === pull.head);
    return ((0,actors/* isNamedLoosely */.BN)(pull.author, settings['exempt-authors']) && isWhole && commits.every(isTheirs));
}
function touchesOnlyExemptPaths(facts) {
    const { files } = facts.snapshot;
    if (!files.length)
        return false;
    const isExempt = (path) => !/^\.github\//i.test(path) && facts.settings.matchesExemptPaths(path);
    return (files.every(({ path }) => isExempt(path)) && facts.previousPaths()?.every(isExempt) === true);
}
function exemptionOf(facts) {
    if (isByExemptAuthor(facts))
        return { by: 'exemption', setting: 'exempt-authors' };
    return touchesOnlyExemptPaths(facts) ? { by: 'exemption', setting: 'exempt-paths' } : undefined;
}

;// CONCATENATED MODULE: ./build/gate/roster.js







/** The maintainer has no `reading`. */
function memberOf(name, reading, { facts, heads, issued, dismissals, timing }) {
    const { snapshot, settings } = facts;
    const requests = reading ? (0,gate_requests/* requestTimes */.qq)(reading.reviewer, facts) : [];
    const askedAt = (0,timeline/* latest */.IW)(requests);
    const progress = reading
        ? progressOf(reading, askedAt, dismissals, snapshot.pull.head)
        : maintainerProgress(issued, heads, facts);
    const evidence = reading?.evidence ?? [];
    const hasSaid = (is) => evidence.some(({ atHead, signal, voided }) => atHead && signal.is === is && !voided);
    const checks = reading ? (0,output/* checksOf */.tg)(reading.reviewer, snapshot.checkRuns, snapshot) : [];
    const starts = [
        ...requests,
        ...checks.map(({ startedAt }) => (0,timeline/* timeOf */.nR)(startedAt)),
        ...(progress.state === 'working' ? [progress.since] : []),
    ];
    const deadline = deadlineOf(name, starts, hasSaid('finished'), facts);
    const isAwaited = progress.state === 'absent' || progress.state === 'working';
    const isTimedOut = isAwaited && (timing === 'look' ? deadline.isPast : timing.waitedOut.includes(name));
    return {
        name,
        title: reading?.reviewer.title ?? 'a maintainer',
        role: settings.reviewers.includes(name) ? 'reviewer' : 'fallback',
        progress,
        isTimedOut,
        // No review is due of a draft, and a lapse is published and never taken back.
        hasLapsed: !snapshot.pull.isDraft &&
            progress.state !== 'finished' &&
            (isTimedOut || hasSaid('refused') || (progress.state !== 'unreadable' && deadline.wasMissed)),
        request: reading?.reviewer.request,
        askedAt: askedAt >= Math.max(0, (0,timeline/* lastEvent */.Rf)(snapshot, 'base-change', 'ready')) ? askedAt : null,
        needsFullReview: evidence.some(({ voided }) => voided === gate_reading/* BASE_CHANGED */.fs) && !evidence.some(gate_reading/* isCompletion */.Hg),
    };
}
/** The reviewers, then the fallbacks in their order. */
function rosterOf(readings, context) {
    const { reviewers, fallback } = context.facts.settings;
    return [...new Set([...reviewers, ...fallback])].map((name) => memberOf(name, readings.find(({ reviewer }) => reviewer.name === name), context));
}

;// CONCATENATED MODULE: ./build/gate/verdict.js

/** From the worst to the best. */
const VERDICTS = [
    'ERROR',
    'NOT_REVIEWED',
    'TIMEOUT',
    'PENDING',
    'SUGGESTIONS',
    'MISCOUNT',
    'NITPICKS',
    'PREMERGE',
    'RISK',
    'UNREAD',
    'UNREPLIED',
    'OTHERBOT',
    'CLEAN',
];
/** What holds while the review is not complete. Undefined when something unreadable stands in its place. */
function missingReview({ outstanding, fallbacks }, require) {
    const awaited = outstanding.filter(({ progress }) => progress.state === 'absent' || progress.state === 'working');
    const due = awaited.filter(({ isTimedOut }) => !isTimedOut);
    if (require === 'any') {
        // One reviewer's refusal decides nothing while another may still finish.
        if (outstanding.some(({ progress }) => progress.state === 'unreadable'))
            return undefined;
        if (due.length)
            return { word: 'PENDING', reviewers: due, fallbacks };
    }
    for (const reviewer of outstanding) {
        const { progress } = reviewer;
        if (progress.state === 'refused')
            return {
                word: 'NOT_REVIEWED',
                reviewer,
                reason: progress.reason,
                detail: progress.detail,
                fallbacks,
            };
    }
    if (due.length)
        return { word: 'PENDING', reviewers: due, fallbacks };
    return awaited.length ? { word: 'TIMEOUT', reviewers: awaited, fallbacks } : undefined;
}
/** `findings` come with what holds first, in the order of the verdicts. */
function verdictOf(completion, findings, require) {
    const [first, ...rest] = findings.filter(finding/* isOpen */.nT);
    if (first?.hold === 'ERROR')
        return { word: 'ERROR', reason: 'limit', message: `${first.title} cannot be read safely.` };
    const missing = completion.isDone ? undefined : missingReview(completion, require);
    if (missing)
        return missing;
    if (first)
        return {
            word: first.hold,
            findings: [first, ...rest.filter(({ hold }) => hold === first.hold)],
        };
    if (completion.isDone)
        return { word: 'CLEAN', proofs: completion.proofs, standIn: completion.standIn };
    return { word: 'PENDING', reviewers: completion.outstanding, fallbacks: completion.fallbacks };
}

;// CONCATENATED MODULE: ./build/gate/judge.js















function errorOutcome(reason, message, about = {}) {
    return {
        verdict: { word: 'ERROR', reason, message },
        head: null,
        pull: null,
        findings: [],
        roster: [],
        rejected: [],
        opinion: null,
        ...about,
    };
}
function lastWriteOf(readings, { snapshot }) {
    const isReviewers = ({ author }) => readings.some(({ reviewer }) => (0,output/* isAccountOf */.Pn)(reviewer, author, snapshot));
    const threads = snapshot.threads
        .flatMap(({ comments }) => comments.slice(0, 1))
        .filter(isReviewers);
    const said = readings.flatMap(({ evidence }) => evidence.filter(({ atHead }) => atHead));
    return {
        at: (0,timeline/* latest */.IW)([...said.map(({ source }) => source.at), ...threads.map(({ at }) => (0,timeline/* timeOf */.nR)(at))]),
        digest: (0,digest/* digest */.b)([said, threads.map(({ id }) => id)]),
    };
}
/** What overrules the evidence. A permission that is not known can only hold, so it needs no guard. */
function guarded(verdict, { snapshot, missing }) {
    if (snapshot.pull.isDraft)
        return { word: 'ERROR', reason: 'draft', message: 'Interlock does not judge a draft.' };
    if (verdict.word !== 'CLEAN' || (0,gate_facts/* isComplete */.h)({ ...missing, permissions: [] }))
        return verdict;
    const message = 'An edit history or a comparison that could hold a finding was not read.';
    return { word: 'ERROR', reason: 'api', message };
}
/** The whole decision, as a pure function. Where `missing` is not empty, fetch that and judge again. */
function judge(snapshot, settings, timing = 'look') {
    const facts = new gate_facts/* Facts */.A(snapshot, settings);
    const { pull } = snapshot;
    const heads = (0,binding/* headCommits */.jK)(facts);
    const configured = new Set([...settings.reviewers, ...settings.fallback]);
    const readings = settings.readers
        .filter(({ name }) => configured.has(name))
        .map((reviewer) => (0,gate_reading/* read */.LF)(reviewer, heads, facts));
    const issued = issuedCommands(facts);
    const dismissals = dismissalsIn(issued, facts);
    const roster = rosterOf(readings, { facts, heads, issued, dismissals, timing });
    const finished = roster
        .filter(({ progress }) => progress.state === 'finished')
        .map(({ name }) => name);
    const findings = collectFindings(readings, { facts, heads, dismissals, finished });
    const completion = completionOf(roster, settings, () => exemptionOf(facts));
    const mayAskClassifier = settings.classifier !== 'off' && completion.isDone;
    return {
        verdict: guarded(verdictOf(completion, findings, settings.require), facts),
        head: pull.head,
        pull: { number: pull.number, url: pull.url },
        findings,
        roster,
        rejected: rejectionsIn(issued, findings, heads, facts),
        opinion: snapshot.opinion,
        deciders: settings.deciders,
        readings,
        rechecks: issued
            .filter(({ command, objection }) => command.verb === 'recheck' && !objection)
            .map(({ post }) => post.id),
        mayAskClassifier,
        passedSections: mayAskClassifier
            ? readings.flatMap((reading) => passedSections(reading, facts)).filter(finding/* isOpen */.nT)
            : [],
        lastWrite: lastWriteOf(readings, facts),
        missing: facts.missing,
    };
}
/** Orders pull requests that share a commit, the worst first and the same whichever of them asks. */
const worstFirst = (a, b) => VERDICTS.indexOf(a.verdict.word) - VERDICTS.indexOf(b.verdict.word) ||
    (a.pull?.number ?? 0) - (b.pull?.number ?? 0);


/***/ }),

/***/ 9325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ written),
/* harmony export */   Oi: () => (/* binding */ signsOf),
/* harmony export */   Pn: () => (/* binding */ isAccountOf),
/* harmony export */   qW: () => (/* binding */ overwrittenRevisions),
/* harmony export */   qm: () => (/* binding */ asWritten),
/* harmony export */   tg: () => (/* binding */ checksOf)
/* harmony export */ });
/* harmony import */ var _markup_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4092);
/* harmony import */ var _snapshot_actors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6723);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(374);
// Picks out what one reviewer posted, as that reviewer wrote it.



function identifies(id, name, found, snapshot) {
    if (id !== null && (name === null || !snapshot.isEnterpriseServer))
        return id === found.id;
    return name?.toLowerCase() === found.name.toLowerCase();
}
function isAccountOf({ account }, actor, snapshot) {
    if (!account || actor?.type !== (account.type ?? 'Bot'))
        return false;
    return identifies(account.id, account.login, { id: actor.id, name: actor.login }, snapshot);
}
const normalised = (text) => text?.replaceAll('\r\n', '\n').trim();
const sameText = (a, b) => normalised(a) === normalised(b);
/** Newest first. */
const ownRevisions = (post, facts) => facts.historyOf(post)?.filter(({ editor }) => (0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(editor, post.author)) ?? [];
/** The post as its author last wrote it. The body is null where someone else edited it and that text is gone. */
function asWritten(post, facts) {
    const { lastEdit } = post;
    if (!lastEdit || (0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(lastEdit.editor, post.author))
        return { text: post, at: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenAt */ .nt)(post) };
    const [revision] = ownRevisions(post, facts);
    // A history that does not end in today's body is not relied on.
    const isSound = revision && sameText(post.history?.[0]?.body, post.body);
    return { text: isSound ? revision : { body: null }, at: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)((revision ?? lastEdit).at) };
}
/** Everything else that its author ever had there, oldest first. An unsound history can only add findings. */
function overwrittenRevisions(post, facts) {
    const revisions = ownRevisions(post, facts);
    const isToday = sameText(revisions[0]?.body, asWritten(post, facts).text.body);
    return revisions.slice(Number(isToday)).reverse();
}
function written(post, surface, text, at) {
    const { root, damage } = (0,_markup_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(text);
    return {
        source: { surface, id: post.id, url: post.url, at },
        body: text.body ?? '',
        root,
        damage,
        createdAt: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(post.at),
    };
}
function checksOf({ check }, runs, snapshot) {
    if (!check)
        return [];
    const own = runs
        .filter(({ name, app }) => name === check.name &&
        app &&
        identifies(check.appId, check.appSlug, { id: app.id, name: app.slug }, snapshot))
        .toSorted((a, b) => a.id - b.id);
    // A run that was abandoned stays in progress for ever. Its successor speaks for it.
    return own
        .filter((run) => run.isCompleted || run === own.at(-1))
        .map((run) => ({
        ...run,
        source: {
            surface: 'check',
            id: String(run.id),
            url: run.url,
            at: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(run.completedAt ?? run.startedAt),
        },
    }));
}
function signsOf(reviewer, snapshot) {
    const source = (surface, id, at) => ({
        surface,
        id,
        url: snapshot.pull.url,
        at: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(at),
    });
    return {
        statuses: snapshot.statuses
            .filter(({ context, creator }) => context === reviewer.statusContext && isAccountOf(reviewer, creator, snapshot))
            .map((status) => ({ ...status, source: source('status', status.context, status.at) })),
        reactions: snapshot.reactions
            .filter(({ user }) => reviewer.reacts && isAccountOf(reviewer, user, snapshot))
            .map(({ content, at }) => ({ content, source: source('reaction', content, at) })),
    };
}


/***/ }),

/***/ 8860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fs: () => (/* binding */ BASE_CHANGED),
  tQ: () => (/* binding */ counts),
  Hg: () => (/* binding */ isCompletion),
  LF: () => (/* binding */ read)
});

// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
// EXTERNAL MODULE: ./build/gate/binding.js
var binding = __webpack_require__(2583);
// EXTERNAL MODULE: ./build/gate/output.js
var output = __webpack_require__(9325);
// EXTERNAL MODULE: ./build/reviewers/toolkit/notes.js
var notes = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/reviewers/toolkit/signals.js
var signals = __webpack_require__(6947);
;// CONCATENATED MODULE: ./build/gate/statements.js




/** The text that the reader was given may not be all that the reviewer wrote. */
function allowForDamage({ source, body, damage }, statements, commit) {
    if (!damage)
        return statements;
    if (damage !== 'cut-short')
        return [
            ...statements.map((statement) => statement.signal.is === 'unreadable' ? { ...statement, signal: signals/* NO_VERDICT */.YP } : statement),
            { source, commit, signal: (0,signals/* unreadable */.O$)(damage, body) },
        ];
    // The cut may have taken the sha too. A post that was read for notes matters; a chat reply is not.
    const subject = statements.find((statement) => statement.commit !== null) ??
        statements.find(({ notes, signal }) => notes && signal.is !== 'unreadable');
    if (!subject)
        return statements;
    const cut = (0,notes/* note */.N4)('section', 'The text breaks off inside a section', {
        quote: body.slice(-2000),
        key: body,
    });
    return statements.map((statement) => statement === subject ? { ...subject, notes: [...(subject.notes ?? []), cut] } : statement);
}
function statementsOf(reviewer, reviews, comments, blank, facts) {
    const restore = (post, surface) => {
        const { text, at } = (0,output/* asWritten */.qm)(post, facts);
        return { ...(0,output/* written */.Mp)(post, surface, text, at), isLost: text.body === null, shown: post.body };
    };
    const posts = {
        reviews: reviews.map((review) => ({
            ...restore(review, 'review'),
            state: review.state,
            commit: review.commit,
        })),
        comments: comments.map((comment) => ({ ...restore(comment, 'comment'), commit: null })),
    };
    const all = reviewer.read({ ...blank, ...posts });
    const bySource = new Map();
    for (const statement of all)
        bySource.set(statement.source, [...(bySource.get(statement.source) ?? []), statement]);
    for (const post of [...posts.reviews, ...posts.comments]) {
        const { source, commit } = post;
        bySource.set(source, post.isLost
            ? [{ source, commit, signal: (0,signals/* unreadable */.O$)('edited', post.shown) }]
            : allowForDamage(post, bySource.get(source) ?? [], commit));
    }
    return [...bySource.values()].flat();
}
/** What a comment said before the reviewer rewrote it, oldest first. Only a result is worth remembering. */
function earlierStatementsOf(reviewer, comment, blank, facts) {
    return (0,output/* overwrittenRevisions */.qW)(comment, facts)
        .map((revision) => (0,output/* written */.Mp)(comment, 'comment', revision, (0,timeline/* timeOf */.nR)(revision.at)))
        .flatMap((revision) => reviewer.read({ ...blank, comments: [revision] }))
        .map((statement) => ({
        ...statement,
        signal: ['finished', 'refused'].includes(statement.signal.is)
            ? statement.signal
            : (0,signals/* nothing */.s6)('the reviewer has since rewritten it'),
    }));
}

;// CONCATENATED MODULE: ./build/gate/reading.js




const BASE_CHANGED = 'the base branch changed after it';
function voidedBy(statement, at, review, facts) {
    const { signal, commit } = statement;
    const { snapshot } = facts;
    if (signal.is === 'refused' &&
        signal.reason === 'skipped' &&
        at < (0,timeline/* lastEvent */.Rf)(snapshot, 'ready', 'base-change')) {
        return 'the pull request was marked ready or given another base after it';
    }
    if (signal.is === 'finished' && commit === null)
        return 'it names no commit';
    if (signal.is !== 'finished' && signal.is !== 'unreadable')
        return undefined;
    // Checks belong to a commit, which an earlier pull request may have had on another base.
    if (at < (0,timeline/* timeOf */.nR)(snapshot.pull.createdAt))
        return 'it is older than the pull request';
    return ((review && (0,binding/* voidOf */.Ch)(review, snapshot)) ??
        (at <= (0,timeline/* lastEvent */.Rf)(snapshot, 'base-change') ? BASE_CHANGED : undefined));
}
function read(reviewer, heads, facts) {
    const { snapshot, headAt, commits } = facts;
    const { head } = snapshot.pull;
    const isOwn = ({ author }) => (0,output/* isAccountOf */.Pn)(reviewer, author, snapshot);
    const reviews = (0,timeline/* inOrder */.al)(snapshot.reviews.filter((review) => isOwn(review) && review.state !== 'PENDING'));
    const comments = (0,timeline/* inOrder */.al)(snapshot.comments.filter(isOwn));
    const reviewsById = new Map(reviews.map((review) => [review.id, review]));
    const nothingPosted = {
        head,
        headAt,
        commits,
        reviews: [],
        comments: [],
        checks: [],
        statuses: [],
        reactions: [],
    };
    const onCommit = (sha) => ({
        ...nothingPosted,
        head: sha,
        checks: reviewer.check ? (0,output/* checksOf */.tg)(reviewer, facts.checkRunsOn(sha), snapshot) : [],
    });
    const bind = (statement, isOverwritten) => {
        const { source, signal } = statement;
        const at = statement.at ?? source.at;
        const commit = statement.commit === null ? null : (0,binding/* resolveSha */.vc)(statement.commit, source.at, facts);
        // A review carries over to an identical patch. Being busy with another commit, or refusing it, does not.
        const isPassing = signal.is === 'working' || signal.is === 'refused';
        const atHead = commit === null
            ? source.at >= headAt
            : commit === head || (!isPassing && heads.includes(commit));
        const review = source.surface === 'review' ? reviewsById.get(source.id) : undefined;
        // Rewriting a review, as some do when a thread is resolved, is no new review.
        const since = review ? (0,timeline/* timeOf */.nR)(review.at) : at;
        return {
            ...statement,
            commit,
            at: since,
            atHead,
            isOverwritten,
            notes: statement.notes ?? [],
            voided: voidedBy(statement, since, review, facts),
        };
    };
    const current = [
        ...heads.slice(1).flatMap((sha) => reviewer.read(onCommit(sha))),
        ...statementsOf(reviewer, reviews, comments, { ...onCommit(head), ...(0,output/* signsOf */.Oi)(reviewer, snapshot) }, facts),
    ];
    const overwritten = comments
        .filter(({ lastEdit }) => reviewer.rewritesSummary && lastEdit)
        .flatMap((comment) => earlierStatementsOf(reviewer, comment, nothingPosted, facts));
    const evidence = [
        ...overwritten.map((statement) => bind(statement, true)),
        ...current.map((statement) => bind(statement, false)),
    ];
    return { reviewer, heads, evidence: evidence.toSorted((a, b) => a.source.at - b.source.at) };
}
/** Whether it was ever a valid completion, of whatever commit. */
const isCompletion = ({ signal, voided }) => signal.is === 'finished' && !voided;
/** Whether its signal says anything about the head as it stands. */
const counts = ({ atHead, voided, isOverwritten }) => atHead && !voided && !isOverwritten;


/***/ }),

/***/ 6914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z3: () => (/* binding */ requestComment),
/* harmony export */   b6: () => (/* binding */ isRequestComment),
/* harmony export */   qq: () => (/* binding */ requestTimes)
/* harmony export */ });
/* harmony import */ var _markup_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4092);
/* harmony import */ var _snapshot_actors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6723);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(374);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5062);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9325);





const MARKER = /<!-- interlock:request head=([0-9a-f]+) -->/;
const requestComment = (command, head) => `${command}\n\n<!-- interlock:request head=${head} -->`;
const isRequestComment = ({ body }) => MARKER.test(body);
/** When a decider, the author or Interlock asked this reviewer for a review of the head. */
function requestTimes(reviewer, facts) {
    const { snapshot, headAt } = facts;
    const { request } = reviewer;
    const mayAsk = (actor) => [snapshot.pull.author, ...snapshot.self].some((known) => (0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_4__/* .isSame */ .Ft)(actor, known)) ||
        facts.mayBeDecider(actor);
    const isRecent = ({ at }) => (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(at) >= headAt;
    const asks = (comment) => request?.by === 'comment' &&
        request.recognise.test(comment.body) &&
        (MARKER.exec(comment.body)?.[1] ?? snapshot.pull.head) === snapshot.pull.head &&
        (0,_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .ownLines */ .e)((0,_markup_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(comment)).some((line) => request.recognise.test(line.prose));
    return [
        ...snapshot.comments.filter((comment) => isRecent(comment) && asks(comment) && mayAsk(comment.author)),
        ...snapshot.events.filter((event) => event.type === 'review-request' &&
            isRecent(event) &&
            (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .isAccountOf */ .Pn)(reviewer, event.subject, snapshot) &&
            mayAsk(event.actor)),
    ].map(({ at }) => (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(at));
}


/***/ }),

/***/ 3494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sR: () => (/* binding */ Checks),
/* harmony export */   ui: () => (/* binding */ CHECKS),
/* harmony export */   wf: () => (/* binding */ readChecks),
/* harmony export */   zi: () => (/* binding */ completeChecks)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2299);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3857);




const runs = (after = '') => `checkRuns(first: 100, filterBy: { checkType: ALL }${after}) { ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE */ .KL} nodes { ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_RUN */ .HH} } }`;
const suites = (page) => `checkSuites(${page}) { ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE */ .KL} nodes { id createdAt app { databaseId slug } ${runs()} } }`;
// Thirty suites keep a whole first read at one point of quota.
const CHECKS = `oid status { contexts { ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS */ .XQ} } } ${suites('first: 30')}`;
const Runs = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .pageOf */ .ZZ)(_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .CheckRun */ .E7);
const Suites = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .pageOf */ .ZZ)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    createdAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    app: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ databaseId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()), slug: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    checkRuns: Runs,
}));
const Checks = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    oid: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ contexts: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .Status */ .nW) })),
    checkSuites: Suites,
});
const onCommit = (fields, variables = '') => `query($owner: String!, $repo: String!, $sha: GitObjectID!${variables}) { viewer { login } repository(owner: $owner, name: $repo) { object(oid: $sha) { ... on Commit { ${fields} } } } }`;
const OnCommit = (object) => zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .GraphActor */ .S, repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ object }) });
/** Reads the rest of a commit's suites and runs. */
async function completeChecks(github, { oid: sha, status, checkSuites }) {
    const all = await (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(checkSuites, async (after) => {
        const query = onCommit(suites('first: 100, after: $after'), ', $after: String!');
        return (await github.query(query, { sha, after }, OnCommit(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checkSuites: Suites }))))
            .repository.object.checkSuites;
    });
    const checkRuns = [];
    for (const { id, createdAt, app, checkRuns: first } of all) {
        const found = await (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(first, async (after) => {
            const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on CheckSuite { ${runs(', after: $after')} } } }`;
            return (await github.query(query, { id, after }, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ node: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checkRuns: Runs }) }))).node.checkRuns;
        });
        for (const { databaseId, status: progress, conclusion, startedAt, ...run } of found) {
            checkRuns.push({
                ...run,
                id: databaseId,
                app: app && { id: app.databaseId, slug: app.slug },
                isCompleted: progress === 'COMPLETED',
                conclusion: conclusion?.toLowerCase() ?? null,
                startedAt: startedAt ?? createdAt,
            });
        }
    }
    return {
        checkRuns,
        statuses: status?.contexts ?? [],
        firstSuiteAt: all.map(({ createdAt }) => createdAt).sort()[0] ?? null,
    };
}
async function readChecks(github, sha) {
    const { viewer, repository } = await github.query(onCommit(CHECKS), { sha }, OnCommit(Checks));
    return { ...(await completeChecks(github, repository.object)), self: [viewer] };
}


/***/ }),

/***/ 5720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IJ: () => (/* binding */ PastLimit),
  RA: () => (/* binding */ readSnapshot)
});

// UNUSED EXPORTS: MAX_FILES, MAX_POSTS

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/snapshot/values.js
var values = __webpack_require__(2299);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/checks.js
var checks = __webpack_require__(3494);
// EXTERNAL MODULE: ./build/github/read/shapes.js
var shapes = __webpack_require__(3857);
;// CONCATENATED MODULE: ./build/github/read/pulls.js
// Finding pull requests.


const OPEN_PULLS = `pullRequests(states: OPEN, first: 100, after: $after) { ${shapes/* PAGE */.KL} nodes { ${shapes/* OPEN_PULL */.DL} } }`;
const OpenPulls = (0,shapes/* pageOf */.ZZ)(shapes/* OpenPull */.sY);
/** GitHub links no pull request to a fork's commit, so the way to a commit's pull requests is to list them all. */
async function openPulls(github, first) {
    const query = `query($owner: String!, $repo: String!, $after: String) { repository(owner: $owner, name: $repo) { ${OPEN_PULLS} } }`;
    const page = async (after) => (await github.query(query, { after }, schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: OpenPulls }) }))).repository.pullRequests;
    return (0,shapes/* allOf */.bn)(first ?? (await page(null)), page);
}
const QUEUE = (/* unused pure expression or super */ null && (`query($owner: String!, $repo: String!, $branch: String!, $after: String) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) {
    entries(first: 100, after: $after) { ${PAGE} nodes { position headCommit { oid } pullRequest { number } } }
  } }
}`));
const Entries = (0,shapes/* pageOf */.ZZ)(schemas/* object */.Ikc({
    position: schemas/* number */.aig(),
    headCommit: shapes/* Oid */.bm,
    pullRequest: schemas/* object */.Ikc({ number: schemas/* number */.aig() }),
}));
const Queue = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ mergeQueue: schemas/* nullable */.mee(schemas/* object */.Ikc({ entries: Entries })) }),
});
/** A group's pull request and every entry ahead of it, or none if the queue does not list the group. */
async function pullsInGroup(github, group) {
    const page = async (after) => (await github.query(QUEUE, { branch: group.branch, after }, Queue)).repository.mergeQueue
        ?.entries ?? { nodes: [], next: null };
    const entries = await allOf(await page(null), page);
    const own = entries.find(({ headCommit }) => headCommit === group.sha) ??
        entries.find(({ pullRequest }) => pullRequest.number === group.number);
    return own
        ? entries
            .filter(({ position }) => position <= own.position)
            .map(({ pullRequest }) => pullRequest.number)
        : [];
}

;// CONCATENATED MODULE: ./build/github/read/snapshot.js
// One pull request, through every page. Anything less is a failed read.








/** GitHub lists no more files than this. */
const MAX_FILES = 3000;
const MAX_POSTS = 20_000;
/** The pull request is larger than Interlock will read. */
class PastLimit extends Error {
    head;
    constructor(message, head) {
        super(message);
        this.head = head;
    }
}
const LISTS = {
    reviewThreads: [shapes/* THREAD */.rZ, ''],
    reviews: [shapes/* REVIEW */.nb, ''],
    comments: [shapes/* COMMENT */.YK, ''],
    commits: [shapes/* COMMIT */.cJ, ''],
    files: [shapes/* FILE */.PW, ''],
    reactions: [shapes/* REACTION */.GL, ''],
    timelineItems: [shapes/* EVENT */.ll, `, itemTypes: [${shapes/* EVENT_TYPES */.Ru}]`],
};
const NAMES = Object.keys(LISTS);
const Lists = schemas/* object */.Ikc({
    reviewThreads: (0,shapes/* pageOf */.ZZ)(shapes/* Thread */.jV),
    reviews: (0,shapes/* pageOf */.ZZ)(shapes/* Review */.p_),
    comments: (0,shapes/* pageOf */.ZZ)(shapes/* Comment */.Mw),
    commits: (0,shapes/* pageOf */.ZZ)(shapes/* Commit */.gn),
    files: (0,shapes/* pageOf */.ZZ)(shapes/* File */.ZH),
    reactions: (0,shapes/* pageOf */.ZZ)(shapes/* Reaction */.qT),
    timelineItems: (0,shapes/* pageOf */.ZZ)(shapes/* Event */.Jh),
});
const list = (name, after = '') => `${name}(first: 100${after}${LISTS[name][1]}) { ${shapes/* PAGE */.KL} nodes { ${LISTS[name][0]} } }`;
const FIRST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $withOthers: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    settings: object(expression: "HEAD:${schema/* SETTINGS_FILE */.tP}") { ... on Blob { text isTruncated } }
    ... @include(if: $withOthers) { ${OPEN_PULLS} }
    pullRequest(number: $number) {
      number url title state isDraft isCrossRepository createdAt mergedAt headRefOid baseRefOid changedFiles author ${shapes/* ACTOR */.W1}
      threadTotal: reviewThreads { totalCount } reviewTotal: reviews { totalCount } commentTotal: comments { totalCount }
      last: commits(last: 1) { totalCount nodes { commit { ${checks/* CHECKS */.ui} } } }
      ${NAMES.map((name) => list(name)).join('\n')}
    }
  }
}`;
const Total = schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() });
const First = schemas/* object */.Ikc({
    viewer: shapes/* GraphActor */.S,
    repository: schemas/* object */.Ikc({
        settings: schemas/* nullable */.mee(schemas/* object */.Ikc({ text: schemas/* nullish */.cl6(schemas/* string */.YjP()), isTruncated: schemas/* optional */.lqM(schemas/* boolean */.zMY()) })),
        pullRequests: schemas/* optional */.lqM(OpenPulls),
        pullRequest: schemas/* extend */.X$i(Lists, {
            number: schemas/* number */.aig(),
            url: schemas/* string */.YjP(),
            title: schemas/* string */.YjP(),
            state: values/* PullState */.lT,
            isDraft: schemas/* boolean */.zMY(),
            createdAt: values/* Time */.gX,
            mergedAt: schemas/* nullable */.mee(values/* Time */.gX),
            author: schemas/* nullable */.mee(shapes/* GraphActor */.S),
            isCrossRepository: schemas/* boolean */.zMY(),
            headRefOid: values/* Sha */.$R,
            baseRefOid: values/* Sha */.$R,
            changedFiles: schemas/* number */.aig(),
            threadTotal: Total,
            reviewTotal: Total,
            commentTotal: Total,
            last: schemas/* extend */.X$i(Total, { nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: checks/* Checks */.sR })) }),
        }),
    }),
});
const More = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ pullRequest: schemas/* extend */.X$i(schemas/* partial */.OH3(Lists), { headRefOid: values/* Sha */.$R }) }),
});
/** Every unfinished list advances in the same request. */
async function readRemainingPages(github, pull) {
    for (let unfinished; (unfinished = NAMES.filter((name) => pull[name].next !== null)).length;) {
        const query = `query($owner: String!, $repo: String!, $number: Int!, ${unfinished.map((name) => `$${name}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid ${unfinished.map((name) => list(name, `, after: $${name}`)).join('\n')} } }
    }`;
        const cursors = Object.fromEntries(unfinished.map((name) => [name, pull[name].next]));
        const more = (await github.query(query, { number: pull.number, ...cursors }, More)).repository
            .pullRequest;
        if (more.headRefOid !== pull.headRefOid)
            throw new failure/* GitHubFailure */.iK('transient', 'The head moved while the pull request was being read.');
        for (const name of unfinished) {
            const [whole, page] = [pull[name], more[name]];
            if (!page || page.next === whole.next)
                throw new failure/* GitHubFailure */.iK('transient', `GitHub's answer was incomplete (a page of ${name}).`);
            whole.nodes.push(...page.nodes);
            whole.next = page.next;
        }
    }
}
async function readThreads(github, { reviewThreads }) {
    const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${shapes/* PAGE */.KL} nodes { ${shapes/* REPLY */.Fb} } } } } }`;
    const Replies = schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ comments: (0,shapes/* pageOf */.ZZ)(shapes/* Reply */.vG) }) });
    const threads = [];
    for (const thread of reviewThreads.nodes) {
        const comments = await (0,shapes/* allOf */.bn)(thread.comments, async (after) => (await github.query(query, { id: thread.id, after }, Replies)).node.comments);
        threads.push({ ...thread, comments });
    }
    return threads;
}
function checkLimits({ changedFiles, threadTotal, reviewTotal, commentTotal, headRefOid, }) {
    const sizes = [
        ['changed files', changedFiles, MAX_FILES],
        ['threads', threadTotal.totalCount, MAX_POSTS],
        ['reviews', reviewTotal.totalCount, MAX_POSTS],
        ['comments', commentTotal.totalCount, MAX_POSTS],
    ];
    for (const [what, size, limit] of sizes) {
        if (size > limit)
            throw new PastLimit(`The pull request has ${size} ${what}, and Interlock reads at most ${limit}.`, headRefOid);
    }
}
/** Permissions, edit histories and patches are left empty. See `FactFinder`. */
async function readSnapshot(github, pullNumber, { inputs, withOthers, onSettings }) {
    const { owner, repo, clock, isEnterpriseServer = false } = github.connection;
    const takenAt = new Date(clock.now()).toISOString();
    const { viewer, repository } = await github.query(FIRST, { number: pullNumber, withOthers }, First);
    const { pullRequest: pull, settings } = repository;
    // GitHub gives no text for a file that it takes for binary. That must not read as an empty file.
    const settingsFile = settings && (settings.isTruncated ? '\0' : (settings.text ?? '\0'));
    onSettings?.(settingsFile);
    checkLimits(pull);
    await readRemainingPages(github, pull);
    if (pull.reviewThreads.nodes.length < pull.threadTotal.totalCount) {
        throw new failure/* GitHubFailure */.iK('transient', 'GitHub listed fewer threads than it counts.');
    }
    const last = pull.last.nodes[0]?.commit;
    // The last commit listed is not the head where there are over 250, or just after a push.
    const { checkRuns, statuses, firstSuiteAt } = last?.oid === pull.headRefOid
        ? await (0,checks/* completeChecks */.zi)(github, last)
        : await (0,checks/* readChecks */.wf)(github, pull.headRefOid);
    const snapshot = {
        version: values/* SNAPSHOT_VERSION */.CJ,
        takenAt,
        repository: `${owner}/${repo}`,
        isEnterpriseServer,
        self: [viewer],
        inputs,
        settingsFile,
        pull: {
            number: pull.number,
            url: pull.url,
            title: pull.title,
            state: pull.state,
            isDraft: pull.isDraft,
            isFork: pull.isCrossRepository,
            author: pull.author,
            createdAt: pull.createdAt,
            mergedAt: pull.mergedAt,
            head: pull.headRefOid,
            base: pull.baseRefOid,
            commitCount: pull.last.totalCount,
            headSeenAt: firstSuiteAt,
        },
        commits: pull.commits.nodes,
        files: pull.files.nodes,
        reviews: pull.reviews.nodes,
        comments: pull.comments.nodes,
        threads: await readThreads(github, pull),
        reactions: pull.reactions.nodes.filter(({ user }) => user?.type === 'Bot'),
        events: pull.timelineItems.nodes,
        checkRuns,
        statuses,
        permissions: {},
        patches: {},
        earlierCheckRuns: {},
        opinion: null,
    };
    return { snapshot, others: withOthers ? await openPulls(github, repository.pullRequests) : [] };
}


/***/ }),

/***/ 5684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ HEADINGS),
/* harmony export */   II: () => (/* binding */ writeLabel),
/* harmony export */   PF: () => (/* binding */ REPLY_OPENINGS),
/* harmony export */   V8: () => (/* binding */ readLabel),
/* harmony export */   Yl: () => (/* binding */ fromMarkdown),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* unused harmony export MARKER_VERSION */
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
// What `interlock review` writes and the gate reads back. Both sides take it from here.

const MARKER_VERSION = 1;
const ANY_MARKER = /^<!-- interlock-review v=(\d+) .*-->$/;
const MARKER = /^<!-- interlock-review v=1 head=([0-9a-f]{40}|[0-9a-f]{64}) digest=([0-9a-f]{16}) coverage=(full|lost|none)(?: inline=(\d+) listed=(\d+))? -->$/;
function writeMarker({ head, digest, coverage, counts }) {
    const stated = counts ? ` inline=${counts.inline} listed=${counts.listed}` : '';
    return `<!-- interlock-review v=${MARKER_VERSION} head=${head} digest=${digest} coverage=${coverage}${stated} -->`;
}
/** A marker counts only as the last line of a body, where no quoted or model-written text can be. */
function readMarker(body) {
    const line = body.trimEnd().split('\n').at(-1) ?? '';
    const version = ANY_MARKER.exec(line)?.[1];
    if (version === undefined)
        return null;
    const [, head, digest, coverage, inline, listed] = MARKER.exec(line) ?? [];
    if (!head || !digest)
        return { unreadable: Number(version) > MARKER_VERSION ? 'newer' : 'damaged' };
    return {
        head,
        digest,
        coverage: coverage,
        counts: inline === undefined ? null : { inline: Number(inline), listed: Number(listed) },
    };
}
/** Opens every finding, in a comment and in the body's list: `**High · BUG** (pr7-f2)`. */
const writeLabel = ({ id, severity, category }) => `**${severity.charAt(0).toUpperCase()}${severity.slice(1)} · ${category}** (${id})`;
/** Reads a label from Markdown or from its plain text. `rest` is what follows on that line. */
function readLabel(text) {
    const match = /^(?:\*\*)?(\w+) · ([A-Z]+)(?:\*\*)? \((pr\d+-f\d+)\):? *(.*)/.exec(text.trimStart());
    const [, level, category = '', id = '', rest = ''] = match ?? [];
    const severity = (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)(level);
    return severity && { id, severity, category, rest };
}
/** Undoes the escaping that keeps a model's words inert. */
const fromMarkdown = (text) => text
    .replace(/\\([^\w\s])|\u200b/g, '$1')
    .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: '<', gt: '>' })[name] ?? '&');
/** How a reply in a thread opens. The first two settle the thread. */
const REPLY_OPENINGS = {
    fix: 'Fixed:',
    concession: 'Withdrawn:',
    rebuttal: 'Upheld:',
};
const HEADINGS = {
    title: 'Interlock review',
    lost: 'Coverage lost',
    listed: 'Findings without a thread',
    standing: 'Still standing',
    disputed: 'Disputed',
    skipped: 'Not reviewed',
    hardware: 'Hardware',
};


/***/ }),

/***/ 6723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ isNamedLoosely),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   ev: () => (/* binding */ isNamed)
/* harmony export */ });
/** The login as people write it, with `[bot]` for a bot. */
const loginOf = (actor) => actor ? `${actor.login}${actor.type === 'Bot' ? '[bot]' : ''}` : 'ghost';
/** Deleted accounts are never the same as anyone. */
const isSame = (a, b) => Boolean(a && b && loginOf(a).toLowerCase() === loginOf(b).toLowerCase());
/** Whether `logins` names the actor exactly: a bot only with its `[bot]`. */
const isNamed = (actor, logins) => actor !== null &&
    logins.some((login) => login.replace(/^@/, '') === loginOf(actor).toLowerCase());
/** The same, for settings that are about bots, where people leave the suffix off. */
const isNamedLoosely = (actor, logins) => isNamed(actor, logins) || (actor !== null && isNamed({ ...actor, type: 'User' }, logins));


/***/ }),

/***/ 7499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ changedLinesIn),
/* harmony export */   x: () => (/* binding */ changedNear)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6238);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7551);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7744);


const NEARBY_LINES = 10;
// Past this many differences the comparison gives up, and the finding stands.
const MAX_DIFFERENCES = 4000;
/** The added and removed lines of one file's patch, or null if it cannot be read. */
function changedLinesIn(patch) {
    let hunks;
    try {
        hunks = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .parsePatch */ .i)(patch).flatMap((file) => file.hunks);
    }
    catch {
        return null;
    }
    if (patch.trim() && !hunks.length)
        return null;
    return hunks.flatMap(({ oldStart, newStart, lines }) => {
        let [base, line] = [oldStart, newStart];
        return lines.flatMap((text) => {
            const change = { added: text.startsWith('+'), base, line, hash: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)([text], 8) };
            if (!/^[+\\]/.test(text))
                base++;
            if (!/^[-\\]/.test(text))
                line++;
            return /^[+-]/.test(text) ? [change] : [];
        });
    });
}
function align(before, after, comparator, maxEditLength = MAX_DIFFERENCES) {
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(before, after, { comparator, maxEditLength });
    const shared = new Map();
    let [left, right] = [0, 0];
    for (const { added, removed, count } of parts ?? []) {
        for (let step = 0; step < count; step++) {
            const [was, is] = [added ? undefined : before[left++], removed ? undefined : after[right++]];
            if (was && is)
                shared.set(is, was);
        }
    }
    return parts && shared;
}
/**
 * Lines such as `}` recur, so two patches can be aligned in several ways. If the base has not moved,
 * its line numbers settle it. Otherwise these are the two extremes. None, if the patches differ too much.
 */
function alignmentsOf(before, after) {
    const sameText = (a, b) => a.hash === b.hash;
    const forwards = align(before, after, sameText);
    if (!forwards)
        return [];
    const differences = before.length + after.length - 2 * forwards.size;
    const inPlace = align(before, after, (a, b) => sameText(a, b) && a.base === b.base, differences);
    if (inPlace?.size === forwards.size)
        return [inPlace];
    return [forwards, align(before.toReversed(), after.toReversed(), sameText) ?? forwards];
}
// Many findings can name one file.
const aligned = new WeakMap();
/** Where a line of the base stands once `changes` are applied. */
function lineAfter(changes, base) {
    const last = changes.findLast((change) => change.base < base + Number(change.added));
    return last ? last.line + (base - last.base) + (last.added ? 1 : -1) : base;
}
/** Where the patches differ, numbered as in `before`. What lies between two lines counts as a half. */
function touchedLines(before, after, shared, around) {
    // The shared change nearest to the finding shows how far the base has moved there.
    const distance = ([, was]) => Math.abs(was.line - around);
    const [anchor] = [...shared].sort((a, b) => distance(a) - distance(b));
    const shift = anchor ? anchor[1].base - anchor[0].base : 0;
    const kept = new Set(shared.values());
    const touched = before
        .filter((change) => !kept.has(change))
        .map(({ added, line }) => (added ? line : line - 0.5));
    let previous;
    for (const is of after) {
        const was = shared.get(is);
        if (was)
            previous = { is, was };
        else if (!is.added)
            touched.push(lineAfter(before, is.base + shift));
        else if (previous && previous.is.base + Number(!previous.is.added) === is.base)
            touched.push(previous.was.line + (previous.was.added ? 0.5 : -0.5));
        else
            touched.push(lineAfter(before, is.base + shift - 1) + 0.5);
    }
    return touched;
}
/** Whether the pull request's own patch changed near `lines`, which are numbered as in `before`. */
function changedNear(before, after, [first, last]) {
    const known = aligned.get(before);
    const alignments = known?.after === after ? known.alignments : alignmentsOf(before, after);
    aligned.set(before, { after, alignments });
    const [touched = [], ...others] = alignments.map((shared) => touchedLines(before, after, shared, first).filter((line) => line >= first - NEARBY_LINES && line <= last + NEARBY_LINES));
    return touched.some((line) => others.every((other) => other.includes(line)));
}


/***/ }),

/***/ 5666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4196);

/** The value that `text` holds, if it is JSON of that shape. */
function jsonIn(text, schema) {
    try {
        return zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xL(schema, JSON.parse(text ?? '')).data;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 5155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   k8: () => (/* binding */ similarity),
/* harmony export */   z4: () => (/* binding */ wording)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** Lower-case words, without the line numbers and punctuation that change while a complaint does not. */
function wording(text) {
    return text
        .toLowerCase()
        .replace(/(?:\blines? |#l|(?<=\.\w{1,8}):)\d+(?: ?[-–] ?l?\d+)?/g, ' ')
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim();
}
/** The share of words that two texts have in common (Dice's coefficient), from 0 to 1. */
function similarity(a, b) {
    const words = (text) => new Set(wording(text).split(' ').filter(Boolean));
    const [left, right] = [words(a), words(b)];
    const shared = [...left].filter((word) => right.has(word)).length;
    return shared && (2 * shared) / (left.size + right.size);
}
/** A sentence that names the nearest valid value, or all of them when none is near. */
function suggestion(typed, valid) {
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, valid);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.max(2, nearest.length / 2)
        ? `Did you mean "${nearest}"?`
        : `The nearest is "${nearest}"; valid are ${valid.join(', ')}.`;
}


/***/ })

};
