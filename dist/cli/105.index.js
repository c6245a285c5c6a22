export const id = 105;
export const ids = [105];
export const modules = {

/***/ 4849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8020);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3261);
// What the local clone says about the repository and the branch.


// In a fork's clone, pull requests live upstream.
const PREFERRED = ['upstream', 'github', 'origin'];
/** What git printed, or nothing where it has no answer, as outside a clone. */
const askGit = (directory, ...args) => (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$)(directory, args).then((output) => output.trim(), (error) => {
    if (error instanceof _system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X)
        return '';
    throw error;
});
/** The likeliest first: the one that `gh repo set-default` chose, then by name. */
async function remotesOf(directory) {
    const [listing, defaults] = await Promise.all([
        askGit(directory, 'remote', '-v'),
        askGit(directory, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$'),
    ]);
    const order = [/^remote\.(.+)\.gh-resolved base$/m.exec(defaults)?.[1], ...PREFERRED];
    const rank = ({ name }) => (order.includes(name) ? order.indexOf(name) : order.length);
    return [...listing.matchAll(/^(\S+)\t(\S+) \(fetch\)/gm)]
        .flatMap(([, name = '', url = '']) => {
        const repository = url.includes(':') ? (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryIn */ .ce)(url) : undefined;
        return repository ? [{ ...repository, name }] : [];
    })
        .sort((a, b) => rank(a) - rank(b));
}
async function currentBranch(directory) {
    const ref = await askGit(directory, 'symbolic-ref', '--quiet', 'HEAD');
    if (!ref)
        return undefined;
    const name = ref.replace(/^refs\/heads\//, '');
    const [tracks, remote, remotes] = await Promise.all([
        askGit(directory, 'config', `branch.${name}.merge`),
        askGit(directory, 'config', `branch.${name}.remote`),
        remotesOf(directory),
    ]);
    // `gh pr checkout` puts a fork's address where the name of a remote would be.
    const owners = [(0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryIn */ .ce)(remote), ...remotes].flatMap((each) => each?.owner.toLowerCase() ?? []);
    return { name, tracks, owners };
}


/***/ }),

/***/ 8105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discardDraft: () => (/* binding */ discardDraft),
  reviewPullRequest: () => (/* binding */ reviewPullRequest),
  showFeedback: () => (/* binding */ showFeedback),
  syncLedger: () => (/* binding */ syncLedger)
});

// EXTERNAL MODULE: ./build/review/checkout/repository.js + 1 modules
var checkout_repository = __webpack_require__(1053);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(8020);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(9784);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
;// CONCATENATED MODULE: ./build/review/github/queries.js


const PAGE = 'pageInfo { hasNextPage endCursor }';
const inPull = (fields, variables = '', beside = '') => `query($owner: String!, $repo: String!, $number: Int!${variables}) { ${beside} repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } } }`;
const InPull = (schema) => schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schema }) });
const Id = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String);
const pageOf = (node) => schemas/* object */.Ikc({
    pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() }),
    nodes: schemas/* array */.YOg(node),
});
async function allPages(first, next) {
    const nodes = [...first.nodes];
    for (let page = first; page.pageInfo.hasNextPage; nodes.push(...page.nodes)) {
        const after = page.pageInfo.endCursor;
        if (!after)
            throw new failure/* GitHubFailure */.iK('transient', 'GitHub gave no way to the next page.');
        page = await next(after);
    }
    return nodes;
}

;// CONCATENATED MODULE: ./build/review/github/pull.js
// A pull request as the reviewer needs it: with its own pending review, and knowing which posts are its own.


const COMMENTS = `${PAGE} nodes { fullDatabaseId url body state author { __typename login } pullRequestReview { fullDatabaseId } }`;
const REVIEWS = `${PAGE} nodes { id fullDatabaseId url state body createdAt author { __typename login } editor { __typename login } }`;
const THREADS = `${PAGE} nodes { id path line originalLine isOutdated isResolved comments(first: 100) { ${COMMENTS} } }`;
const Login = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() })
    .nullable()
    .transform((actor) => actor?.__typename === 'Bot'
    ? `${actor.login.replace(/\[bot\]$/, '')}[bot]`
    : (actor?.login ?? 'ghost'));
const Comments = pageOf(schemas/* object */.Ikc({
    fullDatabaseId: Id,
    url: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    author: Login,
    pullRequestReview: schemas/* object */.Ikc({ fullDatabaseId: Id }).nullable(),
}));
const Reviews = pageOf(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    fullDatabaseId: Id,
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    author: Login,
    editor: schemas/* null */.chJ().or(Login),
}));
const Threads = pageOf(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    line: schemas/* number */.aig().nullable(),
    originalLine: schemas/* number */.aig().nullable(),
    isOutdated: schemas/* boolean */.zMY(),
    isResolved: schemas/* boolean */.zMY(),
    comments: Comments,
}));
const Sha = schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/);
const Opening = InPull(schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['OPEN', 'CLOSED', 'MERGED']),
    isDraft: schemas/* boolean */.zMY(),
    author: Login,
    headRefOid: Sha,
    baseRefOid: Sha,
    baseRefName: schemas/* string */.YjP(),
    reviews: Reviews,
    reviewThreads: Threads,
})).extend({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) });
/** The reviewer's posts are those of the token's owner, and of any `otherAccounts`. */
async function readPull(github, number, otherAccounts = []) {
    const fields = `title body state isDraft author { __typename login } headRefOid baseRefOid baseRefName reviews(first: 100) { ${REVIEWS} } reviewThreads(first: 100) { ${THREADS} }`;
    const { viewer, repository } = await github.query(inPull(fields, '', 'viewer { login }'), { number }, Opening);
    const pull = repository.pullRequest;
    const isMine = (login) => [viewer.login, ...otherAccounts].some((own) => own.toLowerCase() === login.toLowerCase());
    const more = (name, selection, page) => async (after) => {
        const query = inPull(`page: ${name}(first: 100, after: $after) { ${selection} }`, ', $after: String!');
        return (await github.query(query, { number, after }, InPull(schemas/* object */.Ikc({ page })))).repository
            .pullRequest.page;
    };
    const moreComments = (id) => async (after) => {
        const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${COMMENTS} } } } }`;
        return (await github.query(query, { id, after }, schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ comments: Comments }) }))).node.comments;
    };
    const reviews = await allPages(pull.reviews, more('reviews', REVIEWS, Reviews));
    const threads = [];
    for (const { originalLine, ...thread } of await allPages(pull.reviewThreads, more('reviewThreads', THREADS, Threads))) {
        const comments = (await allPages(thread.comments, moreComments(thread.id))).map(({ fullDatabaseId: id, state, pullRequestReview, ...comment }) => ({
            ...comment,
            id,
            reviewId: pullRequestReview?.fullDatabaseId ?? null,
            isMine: isMine(comment.author),
            isBot: comment.author.endsWith('[bot]'),
            isPending: state === 'PENDING',
        }));
        threads.push({ ...thread, line: thread.line ?? originalLine, comments });
    }
    const { title, body, state, isDraft, author } = pull;
    return {
        ...{ number, title, body, state, isDraft, author, threads },
        account: viewer.login,
        head: pull.headRefOid,
        base: pull.baseRefOid,
        baseBranch: pull.baseRefName,
        reviews: reviews.map(({ id, fullDatabaseId, createdAt, author, editor, ...review }) => ({
            ...review,
            id: fullDatabaseId,
            nodeId: id,
            at: createdAt,
            isMine: isMine(author),
            isEditedByOther: editor !== null && editor !== author,
        })),
    };
}
async function readHead(github, number) {
    const answer = await github.query(inPull('headRefOid'), { number }, InPull(schemas/* object */.Ikc({ headRefOid: Sha })));
    return answer.repository.pullRequest.headRefOid;
}

;// CONCATENATED MODULE: ./build/review/github/reception.js
// How recent reviews were received.



const RECENT = `query($owner: String!, $repo: String!, $size: Int!, $after: String) { repository(owner: $owner, name: $repo) { pullRequests(first: $size, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${PAGE} nodes { number title body mergedAt mergeCommit { oid } } } } }`;
const Recents = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequests: pageOf(schemas/* object */.Ikc({
            number: schemas/* number */.aig(),
            title: schemas/* string */.YjP(),
            body: schemas/* string */.YjP(),
            mergedAt: schemas/* string */.YjP().nullable(),
            mergeCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullable(),
        })),
    }),
});
const REACTIONS = inPull(`reviewThreads(first: 50, after: $after) { ${PAGE} nodes { comments(first: 1) { nodes { fullDatabaseId isMinimized minimizedReason reactions(first: 100) { nodes { content } } } } } }`, ', $after: String');
const Comment = schemas/* object */.Ikc({
    fullDatabaseId: Id,
    isMinimized: schemas/* boolean */.zMY(),
    minimizedReason: schemas/* string */.YjP().nullable(),
    reactions: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ content: schemas/* string */.YjP() })) }),
});
const Reactions = InPull(schemas/* object */.Ikc({
    reviewThreads: pageOf(schemas/* object */.Ikc({ comments: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(Comment) }) })),
}));
async function readRecent(github, limit) {
    const recent = [];
    for (let after = null; recent.length < limit;) {
        const size = Math.min(100, limit - recent.length);
        const answer = await github.query(RECENT, { size, after }, Recents);
        const { nodes, pageInfo } = answer.repository.pullRequests;
        recent.push(...nodes.map((pull) => ({ ...pull, mergeCommit: pull.mergeCommit?.oid ?? null })));
        if (!pageInfo.hasNextPage)
            break;
        after = pageInfo.endCursor;
    }
    return recent;
}
async function readReception(github, recent, accounts) {
    const { number } = recent;
    const pull = await readPull(github, number, accounts);
    const page = async (after) => (await github.query(REACTIONS, { number, after }, Reactions)).repository.pullRequest
        .reviewThreads;
    const hasOwnThread = pull.threads.some(({ comments }) => comments[0]?.isMine);
    const threads = hasOwnThread ? await allPages(await page(null), page) : [];
    const responses = threads
        .flatMap(({ comments }) => comments.nodes)
        .map(({ fullDatabaseId, isMinimized, minimizedReason, reactions }) => ({
        comment: fullDatabaseId,
        hiddenAs: isMinimized ? (minimizedReason ?? '').toLowerCase().replace('_', '-') : null,
        reactions: reactions.nodes.map(({ content }) => content),
    }));
    return { recent, pull, responses };
}

// EXTERNAL MODULE: ./build/text/similarity.js
var similarity = __webpack_require__(5155);
// EXTERNAL MODULE: ./build/review/rules/duplicates.js
var duplicates = __webpack_require__(5051);
;// CONCATENATED MODULE: ./build/review/feedback/advice.js
// Advice only: nothing here changes how a review runs.


// Looser than deduplication, since these were worded for different pull requests.
const SAME_PATTERN = 0.6;
const NEGATIVE = ['false-positive', 'wrong-severity', 'wrong-scope'];
const pullsOf = (instances) => [
    ...new Set(instances.map(({ pr }) => pr)),
];
const reaches = (instances, count, pulls) => instances.length >= count && pullsOf(instances).length >= pulls;
function tally(instances) {
    const counts = {};
    for (const signal of instances.flatMap(({ signals }) => signals))
        counts[signal] = (counts[signal] ?? 0) + 1;
    return counts;
}
function clusterOf(members, reviewed) {
    const [{ category, description }] = members;
    const having = (...wanted) => members.filter(({ signals }) => signals.some((signal) => wanted.includes(signal)));
    const share = (some) => some.length / members.length;
    const minimized = members.filter(({ isMinimized }) => isMinimized);
    const [ignored, welcome] = [having('ignored'), having('well-received')];
    const impact = 0.3 * share(having(...NEGATIVE)) +
        0.25 * share(having('ignored', 'junk')) +
        0.25 * share(minimized) +
        0.1 * (pullsOf(members).length / reviewed) -
        0.1 * share(welcome);
    const advise = () => {
        // Being ignored never suppresses a security rule.
        if (reaches(minimized, 3, 3) || (category !== 'SEC' && reaches(ignored, 10, 5)))
            return 'suppress';
        if (ignored.length >= 5)
            return 'lower-severity';
        return reaches(welcome, 3, 2) ? 'propose-rule' : null;
    };
    return {
        category,
        example: description,
        instances: members.length,
        pulls: pullsOf(members).sort((a, b) => a - b),
        signals: tally(members),
        impact: Math.round(impact * 1000) / 1000,
        advice: advise(),
        urls: members.map(({ url }) => url),
    };
}
/** Patterns that drew a signal at least twice, on at least two pull requests. The costliest is first. */
function clustersOf(instances, reviewed) {
    const groups = [];
    for (const instance of instances) {
        const group = groups.find(([lead]) => lead.category === instance.category &&
            (0,similarity/* similarity */.k8)((0,duplicates/* gist */.gK)(lead.description), (0,duplicates/* gist */.gK)(instance.description)) >= SAME_PATTERN);
        if (group)
            group.push(instance);
        else
            groups.push([instance]);
    }
    return groups
        .filter((members) => reaches(members.filter(({ signals, isMinimized }) => signals.length > 0 || isMinimized), 2, 2))
        .map((members) => clusterOf(members, reviewed))
        .sort((a, b) => b.impact - a.impact);
}

// EXTERNAL MODULE: ./build/review/feedback/runs.js
var feedback_runs = __webpack_require__(5047);
// EXTERNAL MODULE: ./build/reviewers/interlock-format.js
var interlock_format = __webpack_require__(5684);
// EXTERNAL MODULE: ./build/review/ledger/history.js
var ledger_history = __webpack_require__(5139);
// EXTERNAL MODULE: ./build/review/ledger/schema.js
var schema = __webpack_require__(7628);
// EXTERNAL MODULE: ./build/review/coverage.js
var coverage = __webpack_require__(7263);
// EXTERNAL MODULE: ./build/review/ledger/digest.js
var digest = __webpack_require__(3267);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./build/text/json.js
var text_json = __webpack_require__(5666);
// EXTERNAL MODULE: ./build/review/finding.js
var review_finding = __webpack_require__(9192);
;// CONCATENATED MODULE: ./build/review/ledger/recovery.js
// A review carries its own ledger entry in a hidden line, so that a run with no disk can rebuild the ledger.






const LARGEST_BODY = 65_000;
const LARGEST_STATE = 8 * 1024 * 1024;
const STATE = /^<!-- interlock-state ([\w+/=]+) -->\r?\n.*$/;
/** Where a person may yet edit or delete a comment, its text is not kept behind their back. */
function packed(entry, isAutomatic) {
    const bare = (finding) => isAutomatic || finding.placement !== 'inline'
        ? finding
        : { ...finding, description: '', evidence: '', fix: '' };
    const state = {
        ...entry,
        body: '',
        findings: entry.findings.map(bare),
        updates: entry.updates.map(bare),
        comments: entry.comments.map((comment) => ({ ...comment, body: '' })),
        replies: entry.replies.map((reply) => ({ ...reply, body: '' })),
    };
    return `<!-- interlock-state ${(0,external_node_zlib_.deflateRawSync)(JSON.stringify(state)).toString('base64')} -->`;
}
/** The body as it is sent: the text, the state, and last the marker. */
function sealedBody(entry, isAutomatic) {
    const listed = entry.body
        .split('\n')
        .filter((line) => line.startsWith('- ') && (0,interlock_format/* readLabel */.V8)(line.slice(2)));
    const counts = isAutomatic ? { inline: entry.comments.length, listed: listed.length } : null;
    const marker = (0,interlock_format/* writeMarker */.en)({
        head: entry.head,
        digest: entry.digest,
        coverage: entry.coverage,
        counts,
    });
    const whole = `${entry.body}\n\n${packed(entry, isAutomatic)}\n${marker}`;
    // Without its state a review is rebuilt from its threads, and the next review is a full one.
    return whole.length <= LARGEST_BODY ? whole : `${entry.body}\n\n${marker}`;
}
function unpacked(review, marker) {
    const encoded = STATE.exec(review.body.trimEnd().split('\n').slice(-2).join('\n'))?.[1];
    if (!encoded || review.isEditedByOther)
        return undefined;
    try {
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(encoded, 'base64'), { maxOutputLength: LARGEST_STATE });
        const entry = (0,text_json/* jsonIn */.Y)(json.toString(), schema/* Entry */.HK);
        return entry?.digest === marker.digest && entry.head === marker.head ? entry : undefined;
    }
    catch {
        return undefined;
    }
}
/** The findings that a review's comments show, all open: what is left when its state cannot be trusted. */
function findingsShown(review, pull, head) {
    return pull.threads.flatMap(({ id: thread, path, line, comments: [first] }) => {
        const label = first?.reviewId === review.id ? (0,interlock_format/* readLabel */.V8)(first.body) : null;
        if (!label)
            return [];
        return {
            ...{ id: label.id, severity: label.severity, description: (0,interlock_format/* fromMarkdown */.Yl)(label.rest) },
            file: path,
            line: line ?? 1,
            thread,
            checkedAt: head,
            alsoAffects: [],
            evidence: '',
            fix: '',
            ...{ confidence: null, exposure: null, raisedIn: null, recheck: null },
            category: review_finding/* CATEGORIES */.R6.find((name) => name === label.category) ?? 'BUG',
            state: 'open',
            placement: 'inline',
        };
    });
}
/** The entry for a review that the ledger lacks, as it stood when it was sent. Null if it is not ours. */
function recovered(review, pull) {
    const marker = (0,interlock_format/* readMarker */.t7)(review.body);
    if (!marker)
        return null;
    if ('unreadable' in marker) {
        if (marker.unreadable === 'damaged')
            return null;
        throw new coverage/* Refusal */.P(`${review.url} was written by a newer Interlock. Upgrade to review this pull request.`);
    }
    const isAutomatic = marker.counts !== null;
    const sent = { state: 'uncertain', receipt: null, isAutomatic };
    const entry = unpacked(review, marker);
    if (!entry)
        return {
            ...sent,
            digest: marker.digest,
            head: marker.head,
            at: review.at,
            findings: findingsShown(review, pull, marker.head),
            mergeBase: null,
            reason: null,
            verdict: null,
            baseBranch: '',
            prompts: '',
            inputs: '',
            body: '',
            updates: [],
            judgements: [],
            comments: [],
            replies: [],
            isVoid: true,
            isAutomatic: true,
            mode: 'full',
            coverage: 'lost',
        };
    const published = (id) => pull.threads
        .map(({ comments: [first] }) => (first?.isMine ? (0,interlock_format/* readLabel */.V8)(first.body) : null))
        .find((label) => label?.id === id);
    const worded = (finding) => ({
        ...finding,
        description: finding.description || (0,interlock_format/* fromMarkdown */.Yl)(published(finding.id)?.rest ?? '(its comment is gone)'),
    });
    return {
        ...entry,
        ...sent,
        findings: entry.findings.map(worded),
        updates: entry.updates.map(worded),
        replies: entry.replies.map((reply) => ({
            ...reply,
            status: reply.status === 'planned' ? 'drafted' : reply.status,
            // Nothing tells a thread that was never resolved from one that someone reopened.
            resolution: isAutomatic && reply.kind === 'fix' ? 'unconfirmed' : null,
        })),
    };
}

;// CONCATENATED MODULE: ./build/review/ledger/sync.js
// Brings the ledger up to date with what is on the pull request, including what people did there.





const SHORTEST_REVIEW = 20;
function digestIn(review) {
    const marker = (0,interlock_format/* readMarker */.t7)(review.body);
    return marker && 'digest' in marker ? marker.digest : undefined;
}
function reviewOf(entry, pull) {
    const [review, twin] = pull.reviews.filter((other) => other.isMine &&
        (entry.receipt ? other.id === entry.receipt.id : digestIn(other) === entry.digest));
    if (review && twin)
        throw new coverage/* Refusal */.P(`Two reviews carry the same marker: ${review.url} and ${twin.url}. Delete one, or remove its last line, and run again.`);
    return review;
}
/** Pending comments have no line numbers, so they are matched by path and body. An edit keeps the id or the label. */
function threadOf(comment, threads) {
    const find = (test) => threads.find((thread) => thread.path === comment.path && test(thread, thread.comments[0]?.body ?? ''));
    if (comment.commentId)
        return threads.find(({ comments }) => comments[0]?.id === comment.commentId);
    return (find((_, body) => (0,digest/* bodyDigest */.r)(body) === (0,digest/* bodyDigest */.r)(comment.body)) ??
        find((_, body) => (0,interlock_format/* readLabel */.V8)(body)?.id === comment.finding) ??
        find(({ line }, body) => line === comment.line && !(0,interlock_format/* readLabel */.V8)(body)));
}
function syncReply(reply, review, pull) {
    if (!['planned', 'sending', 'drafted', 'lost'].includes(reply.status))
        return reply;
    const isSubmitted = review.state !== 'PENDING';
    const comment = pull.threads
        .find(({ id }) => id === reply.thread)
        ?.comments.find(({ id, reviewId }) => reply.commentId ? id === reply.commentId : reviewId === review.id);
    if (comment && reply.status !== 'planned') {
        const isIntact = (0,digest/* bodyDigest */.r)(comment.body) === reply.digest;
        const published = isIntact ? 'published' : 'edited';
        return { ...reply, commentId: comment.id, status: isSubmitted ? published : 'drafted' };
    }
    if (reply.status === 'drafted')
        return { ...reply, status: 'rejected' };
    return isSubmitted
        ? { ...reply, status: reply.status === 'planned' ? 'skipped' : 'lost' }
        : reply;
}
function syncEntry(entry, pull) {
    if (entry.state === 'declined' && entry.receipt)
        return entry;
    const review = reviewOf(entry, pull);
    if (!review)
        return entry.state === 'drafted' ? { ...entry, state: 'declined' } : entry;
    const threads = pull.threads.filter(({ comments }) => comments[0]?.reviewId === review.id);
    const found = new Map(entry.comments.map((comment) => [comment.finding, threadOf(comment, threads)]));
    const replies = entry.replies.map((reply) => syncReply(reply, review, pull));
    const seen = {
        ...entry,
        receipt: { id: review.id, nodeId: review.nodeId, url: review.url },
        comments: entry.comments.map((comment) => ({
            ...comment,
            commentId: comment.commentId ?? found.get(comment.finding)?.comments[0]?.id ?? null,
        })),
        replies,
    };
    if (review.state === 'PENDING')
        return { ...seen, state: 'drafted' };
    // Only a deletion from the pending review drops a finding. A later one must launder nothing.
    const mayDrop = !(0,ledger_history/* isPublished */.HF)(entry) && !entry.isAutomatic;
    const published = (finding) => {
        const thread = found.get(finding.id);
        const isShown = finding.placement === 'inline'
            ? thread
            : finding.placement === 'cut' || review.body.includes(`(${finding.id})`);
        if (!isShown && mayDrop)
            return { ...finding, state: 'dropped' };
        return thread ? { ...finding, thread: thread.id } : finding;
    };
    const conceded = (finding) => replies.some(({ finding: id, kind, status }) => id === finding.id && kind === 'concession' && status === 'published')
        ? { ...finding, state: 'withdrawn' }
        : finding;
    const visible = review.body.replace(/^<!--.*-->\r?$/gm, '').trim();
    return {
        ...seen,
        state: replies.some(({ status }) => status === 'lost') ? 'partial' : 'posted',
        findings: entry.findings.map(published),
        updates: entry.updates.map(conceded),
        isVoid: review.state === 'DISMISSED' ||
            review.isEditedByOther ||
            visible.length < SHORTEST_REVIEW ||
            digestIn(review) !== entry.digest,
    };
}
function syncResolution(reply, pull) {
    const thread = pull.threads.find(({ id }) => id === reply.thread);
    if (!thread || reply.kind === 'rebuttal' || !['published', 'edited'].includes(reply.status))
        return reply;
    if (thread.isResolved)
        return { ...reply, resolution: 'resolved' };
    return reply.resolution === 'resolved' ? { ...reply, resolution: 'reopened' } : reply;
}
/** Reviews that the ledger lacks are rebuilt from the pull request, so an empty ledger will do. */
function sync(ledger, pull) {
    const isKnown = (review) => ledger.reviews.some(({ digest, receipt }) => receipt?.id === review.id || digest === digestIn(review));
    const rebuilt = pull.reviews
        .filter((review) => review.isMine && !isKnown(review))
        .flatMap((review) => recovered(review, pull) ?? []);
    const unique = new Map([...ledger.reviews, ...rebuilt].map((entry) => [entry.digest, entry]));
    return {
        ...ledger,
        reviews: [...unique.values()]
            .map((entry) => syncEntry(entry, pull))
            .map((entry) => ({
            ...entry,
            replies: entry.replies.map((reply) => syncResolution(reply, pull)),
        })),
    };
}

;// CONCATENATED MODULE: ./build/review/feedback/signals.js
// Reads what people did with a review as signals about its quality.




const SHORTEST_COMMENT = 10;
const REVERT_WINDOW = 48 * 3_600_000;
const APPLAUSE = ['THUMBS_UP', 'HEART', 'HOORAY', 'ROCKET'];
const TIDYING = ['resolved', 'outdated'];
function instancesOf({ pull, responses }, ledger) {
    const reviews = ledger.reviews.filter(ledger_history/* isPublished */.HF).map(({ receipt }) => receipt?.id);
    const findings = (0,ledger_history/* currentFindings */.Oe)(ledger);
    return pull.threads.flatMap(({ id, isResolved, comments: [first, ...replies] }) => {
        if (!first?.reviewId || !reviews.includes(first.reviewId))
            return [];
        const { hiddenAs = null, reactions = [] } = responses.find(({ comment }) => comment === first.id) ?? {};
        const label = (0,interlock_format/* readLabel */.V8)(first.body);
        const finding = findings.find(({ thread }) => thread === id);
        const isFixed = finding?.state === 'fixed';
        const hasResponse = isResolved ||
            isFixed ||
            hiddenAs !== null ||
            reactions.length > 0 ||
            replies.some(({ isMine, isBot }) => !isMine && !isBot);
        const objections = [
            (reactions.includes('THUMBS_DOWN') || hiddenAs === 'spam') && 'false-positive',
            reactions.includes('CONFUSED') && 'wrong-severity',
            hiddenAs === 'off-topic' && 'wrong-scope',
            !hasResponse && 'ignored',
            first.body.trim().length < SHORTEST_COMMENT && 'junk',
        ];
        const signals = objections.filter((signal) => signal !== false);
        const isWelcome = signals.length === 0 &&
            (isFixed || reactions.some((reaction) => APPLAUSE.includes(reaction)));
        return {
            pr: pull.number,
            url: first.url,
            category: label?.category ?? finding?.category ?? '',
            description: (0,interlock_format/* fromMarkdown */.Yl)(label?.rest ?? first.body),
            signals: isWelcome ? ['well-received'] : signals,
            isMinimized: hiddenAs !== null && !TIDYING.includes(hiddenAs),
        };
    });
}
function wasRevertedSoon(pull, all, commits) {
    const named = new RegExp(`\\bReverts [\\w./-]*#${pull.number}\\b`, 'i');
    const times = [
        ...all
            .filter(({ title, body }) => named.test(body) || title === `Revert "${pull.title}"`)
            .map(({ mergedAt }) => mergedAt),
        ...commits.filter(({ of }) => of === pull.mergeCommit).map(({ at }) => at),
    ];
    const delays = times.map((at) => Date.parse(at ?? '') - Date.parse(pull.mergedAt ?? ''));
    return delays.some((delay) => delay >= 0 && delay <= REVERT_WINDOW);
}
function miscalibrationOf({ pull }, ledger, isReverted) {
    const reviews = ledger.reviews
        .filter((entry) => (0,ledger_history/* isPublished */.HF)(entry) && entry.verdict)
        .map(({ verdict, receipt, head }) => ({
        ...verdict,
        head,
        state: pull.reviews.find(({ id }) => id === receipt?.id)?.state,
    }));
    const last = reviews.at(-1);
    const pr = pull.number;
    if (reviews.some(({ event, state }) => event === 'REQUEST_CHANGES' && state === 'DISMISSED'))
        return [{ pr, signal: 'blocked-too-readily', why: 'a blocking review was dismissed' }];
    // A later push that was never reviewed may well have been the fix.
    if (pull.state === 'MERGED' && last?.state === 'CHANGES_REQUESTED' && last.head === pull.head)
        return [{ pr, signal: 'blocked-too-readily', why: 'it was merged unfixed' }];
    const wasPassed = last?.state === 'APPROVED' || last?.class === 'clean' || last?.class === 'fix-verified';
    return wasPassed && isReverted
        ? [
            {
                pr,
                signal: 'blocked-too-little',
                why: 'it passed review and was reverted within 48 hours',
            },
        ]
        : [];
}
function signalsIn(received, reverts) {
    const all = received.map(({ recent }) => recent);
    const reviewed = received
        .map((one) => ({ one, ledger: sync((0,schema/* emptyLedger */.Hg)('', one.pull.number), one.pull) }))
        .filter(({ ledger }) => ledger.reviews.some(ledger_history/* isPublished */.HF));
    return {
        reviewed: reviewed.length,
        instances: reviewed.flatMap(({ one, ledger }) => instancesOf(one, ledger)),
        miscalibrations: reviewed.flatMap(({ one, ledger }) => miscalibrationOf(one, ledger, wasRevertedSoon(one.recent, all, reverts))),
    };
}

// EXTERNAL MODULE: ./build/review/feedback/statistics.js
var statistics = __webpack_require__(9414);
;// CONCATENATED MODULE: ./build/review/feedback/gather.js







async function revertsIn({ root }) {
    const log = await (0,git/* git */.$)(root, [
        'log',
        '--all',
        '-z',
        '--no-show-signature',
        '--format=%cI %B',
        '--grep=This reverts commit',
    ]);
    return log.split('\0').flatMap((entry) => {
        const [, at, of] = /^(\S+) .*This reverts commit ([0-9a-f]{40,64})/s.exec(entry) ?? [];
        return at && of ? { at, of } : [];
    });
}
/** Without a checkout there are no recorded runs, and only reverts made by pull request are seen. */
async function gatherFeedback(github, repository, { limit, accounts }) {
    const recent = await readRecent(github, limit);
    const fewAtOnce = (0,p_limit/* default */.A)(4);
    const received = await Promise.all(recent.map((pull) => fewAtOnce(() => readReception(github, pull, accounts))));
    const { reviewed, instances, miscalibrations } = signalsIn(received, repository ? await revertsIn(repository) : []);
    const runs = (repository ? await (0,feedback_runs/* readRuns */.x)(repository.storage) : []).flatMap(({ statistics }) => statistics ?? []);
    return {
        version: 1,
        read: recent.length,
        reviewed,
        comments: instances.length,
        signals: tally(instances),
        clusters: clustersOf(instances, reviewed),
        miscalibrations,
        runs: { count: runs.length, ...(0,statistics/* total */.X5)(runs) },
    };
}

// EXTERNAL MODULE: ./build/review/ledger/store.js
var store = __webpack_require__(9782);
;// CONCATENATED MODULE: ./build/review/post/session.js




const PATIENCE = 60_000;
/** A pull request and its ledger, kept in step: every reading of the one is recorded in the other. */
class Session {
    github;
    /** It runs in a workflow, where no person can see or submit a pending review. */
    isUnattended;
    pull;
    #store;
    constructor(github, store, pull, isUnattended) {
        this.isUnattended = isUnattended;
        this.github = github;
        this.#store = store;
        this.pull = pull;
    }
    static async open(github, store, { isUnattended = false } = {}) {
        const session = new Session(github, store, await readPull(github, store.ledger.pr), isUnattended);
        await session.save(sync(store.ledger, session.pull));
        return session;
    }
    get ledger() {
        return this.#store.ledger;
    }
    save(ledger) {
        return this.#store.save(ledger);
    }
    /** A review outlasts the time for which the client retries, so that time starts afresh. */
    renewPatience() {
        this.github.deadline = this.github.connection.clock.now() + PATIENCE;
    }
    async refresh() {
        this.renewPatience();
        this.pull = await readPull(this.github, this.pull.number);
        await this.save(sync(this.ledger, this.pull));
    }
    /** Looks at what a write did. False if GitHub cannot be read, which leaves the write unconfirmed. */
    async readBack() {
        try {
            await this.refresh();
            return true;
        }
        catch (error) {
            if (error instanceof failure/* GitHubFailure */.iK)
                return false;
            throw error;
        }
    }
    entry(digest) {
        return (0,ledger_history/* entryIn */.Gi)(this.ledger, digest);
    }
    record(digest, change) {
        return this.save((0,ledger_history/* withEntry */.rM)(this.ledger, { ...this.entry(digest), ...change }));
    }
    recordReply(digest, thread, change) {
        const replies = this.entry(digest).replies.map((reply) => reply.thread === thread ? { ...reply, ...change } : reply);
        return this.record(digest, { replies });
    }
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/review/github/writes.js
// Each of these is sent once. Whether it landed is learnt by reading the pull request, not from its answer.


const ONCE = { permission: '`pull-requests: write`' };
const ANYTHING = schemas/* unknown */.L5J();
/** Null if GitHub accepted the write. A `transient` failure leaves open whether it landed. */
async function attempt(write) {
    try {
        await write;
        return null;
    }
    catch (error) {
        if (error instanceof failure/* GitHubFailure */.iK)
            return error;
        throw error;
    }
}
/** With no event, the review stays pending. */
function createReview(github, number, entry, body) {
    const comments = entry.comments.map(({ path, line, body }) => ({
        path,
        line,
        side: 'RIGHT',
        body,
    }));
    const review = { number, commit_id: entry.head, body, comments };
    return attempt(github.write('POST /pulls/{number}/reviews', review, ANYTHING, ONCE));
}
function addReply(github, review, { thread, body }) {
    const mutation = `mutation($review: ID!, $thread: ID!, $body: String!) { addPullRequestReviewThreadReply(input: { pullRequestReviewId: $review, pullRequestReviewThreadId: $thread, body: $body }) { comment { id } } }`;
    return attempt(github.mutate(mutation, { review, thread, body }, ANYTHING, ONCE));
}
/** The type of `event` is what keeps automatic posting from approving. */
function submitReview(github, number, id, event) {
    return attempt(github.write('POST /pulls/{number}/reviews/{id}/events', { number, id, event }, ANYTHING, ONCE));
}
function deleteReview(github, number, id) {
    return attempt(github.write('DELETE /pulls/{number}/reviews/{id}', { number, id }, ANYTHING, ONCE));
}
function resolveThread(github, thread) {
    const mutation = `mutation($thread: ID!) { resolveReviewThread(input: { threadId: $thread }) { thread { isResolved } } }`;
    // GitHub ties this mutation to the contents, and not to the pull request.
    return attempt(github.mutate(mutation, { thread }, ANYTHING, { permission: '`contents: write`' }));
}

// EXTERNAL MODULE: ./build/review/ledger/pushback.js
var pushback = __webpack_require__(7352);
;// CONCATENATED MODULE: ./build/review/post/settle.js
// What is left to do around a review: earlier drafts before it, and finished threads after it.




/** Deletes the pending review that this reviewer drafted, and returns how many that were. */
async function deleteDrafted(session) {
    const { receipt, digest = '' } = session.ledger.reviews.find(({ state }) => state === 'drafted') ?? {};
    if (!receipt)
        return 0;
    const failure = await deleteReview(session.github, session.pull.number, receipt.id);
    if (failure?.kind === 'permission')
        throw failure;
    await session.refresh();
    return Number(session.entry(digest).state === 'declined');
}
function requireSettled({ ledger }) {
    for (const { state, head, receipt } of ledger.reviews) {
        if (state === 'drafted')
            throw new coverage/* Refusal */.P(`The review of ${(0,words/* shortSha */.Fu)(head)} is still pending: ${receipt?.url ?? ''}. Submit it, or delete it with \`interlock review discard ${ledger.pr} --post\`.`);
        if (state === 'uncertain')
            throw new coverage/* Refusal */.P(`It is not known whether the review of ${(0,words/* shortSha */.Fu)(head)} arrived, and it is never sent again. If the pull request does not show it, run \`interlock review discard ${ledger.pr}\`.`);
    }
}
/** Gives up the drafts that are not on the pull request, and returns how many there were. */
async function discard(session) {
    const drafts = session.ledger.reviews.filter(({ state }) => state === 'pending' || state === 'uncertain');
    for (const { digest } of drafts)
        await session.record(digest, { state: 'declined' });
    return drafts.length;
}
/** Resolves the reviewer's own threads whose fix note or concession is published and unanswered. */
async function resolveFinished(session, warn) {
    for (;;) {
        const next = (0,pushback/* conversations */.NP)(session.ledger, session.pull).find((one) => (0,pushback/* canResolve */.dP)(one, session.pull.head));
        const entry = session.ledger.reviews.find(({ replies }) => next?.closing && replies.includes(next.closing));
        if (!next || !entry)
            return;
        await session.recordReply(entry.digest, next.thread.id, { resolution: 'unconfirmed' });
        const failure = await resolveThread(session.github, next.thread.id);
        if (failure)
            warn(`Resolving the thread of ${next.finding.id}: ${failure.message}`);
        if (!(await session.readBack()))
            return;
    }
}
const heldThreads = ({ ledger, pull }) => (0,pushback/* conversations */.NP)(ledger, pull)
    .filter(({ isHeld }) => isHeld)
    .map(({ finding, thread }) => ({ finding: finding.id, url: thread.comments[0]?.url ?? '' }));

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/review/diff/patch.js
var patch = __webpack_require__(231);
// EXTERNAL MODULE: ./build/review/evidence/hardware.js
var evidence_hardware = __webpack_require__(4315);
// EXTERNAL MODULE: ./build/review/model/agents.js + 2 modules
var model_agents = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/review/pipeline/evidence.js + 1 modules
var evidence = __webpack_require__(9477);
;// CONCATENATED MODULE: ./build/review/post/length.js
const COMMENT_WORDS = 80;
const REPLY_WORDS = 60;
const LINE_CHARACTERS = 300;
/** How a text is too long, or null. Words in a code block are not counted. */
function excess(text, maxWords) {
    const prose = text.replace(/^(`{3,})\w*\n.*?\n\1$/gms, '');
    const words = prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
    const longest = text.split('\n').reduce((most, line) => Math.max(most, line.length), 0);
    if (words > maxWords)
        return `${words} words, where ${maxWords} are allowed`;
    return longest > LINE_CHARACTERS
        ? `a line of ${longest} characters, where ${LINE_CHARACTERS} are allowed`
        : null;
}
/** Text is never cut to fit. What is too long is listed, and automatic posting refuses it. */
function overLength({ body, comments, replies }) {
    return [
        ['the body', excess(body, Infinity)],
        ...comments.map((comment) => [
            `the comment on ${comment.finding}`,
            excess(comment.body, COMMENT_WORDS),
        ]),
        ...replies.map((reply) => [`the reply on ${reply.finding}`, excess(reply.body, REPLY_WORDS)]),
    ].flatMap(([what, problem]) => (what && problem ? `${what} has ${problem}` : []));
}

// EXTERNAL MODULE: ./build/gate/severity.js
var gate_severity = __webpack_require__(6735);
// EXTERNAL MODULE: ./build/review/prompts/index.js + 13 modules
var prompts = __webpack_require__(1858);
// EXTERNAL MODULE: ./build/review/rules/selection.js
var selection = __webpack_require__(7527);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
;// CONCATENATED MODULE: ./build/review/post/comment.js
// A model's words always follow a label of ours on their line, so they can open no command, list or marker.




const LONGEST_SUGGESTION = 5;
/** One line of inert Markdown, in which the model's `code spans` are still code. */
function prose(text) {
    return (0,text_escape/* defuse */.VP)(text)
        .split(/(`(?!\s+`)[^`\n]+`(?!`))/)
        .map((piece, index) => {
        if (index % 2 === 1)
            return (0,text_escape/* markdownCode */.D9)(piece.slice(1, -1));
        const space = (edge) => (edge.test(piece) ? ' ' : '');
        return piece.trim() ? space(/^\s/) + (0,text_escape/* markdownText */.p7)(piece) + space(/\s$/) : space(/\s/);
    })
        .join('')
        .trim();
}
const placeCode = ({ file, line }) => (0,text_escape/* markdownCode */.D9)(`${file}:${line}`);
/** As many of the other places as fit a line. */
function otherPlaces(places) {
    const shown = [];
    for (const place of places.slice(0, 5).map(placeCode))
        if ([...shown, place].join(', ').length <= 220)
            shown.push(place);
    const rest = places.length - shown.length;
    return [...shown, ...(rest > 0 ? [(0,words/* plural */.LS)(rest, 'more place')] : [])].join(', ');
}
function fixOf(finding) {
    const suggestion = finding.suggestion?.replaceAll('\r\n', '\n').replace(/\n+$/, '') ?? '';
    if (finding.suggestion_type !== 'code')
        return `Fix: ${prose(suggestion)}`;
    // Bots obey a command at the start of a line, even in a code block.
    const inert = suggestion.replace(/^(\s*\/)(?=\w)/gm, '$1\u200b');
    // GitHub commits a suggestion as it is, so code that had to be defused is only shown.
    const isApplicable = (0,review_finding/* lastLine */.fM)(finding) === finding.line &&
        suggestion.split('\n').length <= LONGEST_SUGGESTION &&
        (0,text_escape/* defuse */.VP)(inert) === suggestion;
    const block = (0,text_escape/* markdownBlock */.dI)(inert);
    return isApplicable ? block.replace('text\n', 'suggestion\n') : `Fix:\n\n${block}`;
}
function commentBody(id, finding) {
    const { also_affects: others, batched, batch_files } = finding;
    const extent = batched
        ? `${(0,words/* plural */.LS)(others.length + 1, 'instance')} in ${(0,words/* plural */.LS)(batch_files.length, 'file')}. `
        : '';
    return [
        `${(0,interlock_format/* writeLabel */.II)({ ...finding, id })}: ${prose(finding.description)}`,
        ...(others.length > 0 ? [`${extent}Also at ${otherPlaces(others)}.`] : []),
        fixOf(finding),
    ].join('\n\n');
}
const replyBody = ({ kind, text }) => `${interlock_format/* REPLY_OPENINGS */.PF[kind]} ${prose(text)}`;

;// CONCATENATED MODULE: ./build/review/post/body.js




const LONGEST_LIST = 40;
const section = (heading, lines) => lines.length > 0 ? [`### ${heading}\n\n${lines.join('\n')}`] : [];
const atMost = (lines) => lines.length > LONGEST_LIST
    ? [
        ...lines.slice(0, LONGEST_LIST),
        `- and ${lines.length - LONGEST_LIST} more, which the run's report names`,
    ]
    : [...lines];
const pathCode = (path) => (0,text_escape/* markdownCode */.D9)((0,words/* clip */.$Q)(path, 200));
function listedFinding(finding) {
    const { description, fix, alsoAffects, raisedIn } = finding;
    const details = raisedIn
        ? [`Confirmed: [the comment already there](${raisedIn})`]
        : [`Problem: ${prose(description)}`, ...(fix ? [`Fix: ${prose(fix)}`] : [])];
    if (alsoAffects.length > 0)
        details.push(`Also at ${otherPlaces(alsoAffects)}.`);
    return [`- ${(0,interlock_format/* writeLabel */.II)(finding)} ${placeCode(finding)}`, ...details].join('\n  ');
}
const mention = (finding) => `- ${finding.id}, ${finding.severity}, at ${placeCode(finding)}${finding.recheck === 'partially_fixed' ? ': partly fixed' : ''}`;
/** The review's visible text. It names no event, because a person may choose another. */
function reviewBody(parts) {
    const { verdict, lost, cut } = parts;
    const extent = parts.mode === 'incremental' ? 'the changes up to' : 'the pull request at';
    const result = lost.length > 0
        ? '**Coverage was lost, so this is not a clean result.**'
        : `Result: ${verdict.class}.`;
    const losses = lost.flatMap(({ what, why, files }) => [
        `- ${(0,words/* clip */.$Q)((0,text_escape/* markdownText */.p7)(`${what} ${why}`), 290)}`,
        ...files.filter((file) => file !== what).map((file) => `  - ${pathCode(file)}`),
    ]);
    return [
        `## ${interlock_format/* HEADINGS */.Ac.title}`,
        `Reviewed ${extent} ${(0,words/* shortSha */.Fu)(parts.head)}. ${result}`,
        verdict.reasons.map((reason) => `- ${(0,words/* clip */.$Q)((0,text_escape/* markdownText */.p7)(reason), 290)}`).join('\n'),
        ...(cut > 0 ? [`${(0,words/* plural */.LS)(cut, 'lesser finding')} did not fit the budget of comments.`] : []),
        ...section(interlock_format/* HEADINGS */.Ac.lost, atMost(losses)),
        ...section(interlock_format/* HEADINGS */.Ac.listed, parts.listed.map(listedFinding)),
        ...section(interlock_format/* HEADINGS */.Ac.standing, atMost(parts.standing.map(mention))),
        ...section(interlock_format/* HEADINGS */.Ac.disputed, atMost(parts.disputed.map(mention))),
        ...section(interlock_format/* HEADINGS */.Ac.hardware, atMost(parts.rows.map(({ board, verdict, regression }) => `- ${pathCode(board)}: ${verdict}, regression ${regression}`))),
        ...section(interlock_format/* HEADINGS */.Ac.skipped, atMost(parts.skipped.map(({ path, why }) => `- ${pathCode(path)}: ${why}`))),
    ].join('\n\n');
}
const answersBody = (head) => `## ${interlock_format/* HEADINGS */.Ac.title}\n\nAnswers to the replies on earlier findings, as of ${(0,words/* shortSha */.Fu)(head)}.`;

;// CONCATENATED MODULE: ./build/review/post/draft.js
// Turns the results of a run into a ledger entry, which holds everything that would be posted.









function repliesFor({ ledger, pull }, { remarks }) {
    const threads = (0,pushback/* conversations */.NP)(ledger, pull);
    return remarks.flatMap((remark) => {
        const { thread, closing, pushback } = threads.find(({ finding }) => finding.id === remark.finding) ?? {};
        // A second look that agrees with a note which nobody has answered has nothing to add.
        if (!thread || (closing?.kind === remark.kind && pushback?.length === 0))
            return [];
        const { finding, kind, key } = remark;
        const body = replyBody(remark);
        return {
            finding,
            thread: thread.id,
            kind,
            key,
            body,
            digest: (0,digest/* bodyDigest */.r)(body),
            status: 'planned',
            commentId: null,
            resolution: null,
        };
    });
}
function entryOf(occasion, earlier, content) {
    const { ledger, pull, ...details } = occasion;
    const before = new Set((0,ledger_history/* currentFindings */.Oe)(ledger).map(digest/* digestOf */.o));
    const replies = repliesFor(occasion, earlier);
    const isTouched = (finding) => !before.has((0,digest/* digestOf */.o)(finding)) || replies.some((reply) => reply.finding === finding.id);
    // The position makes a second review of one head differ from the first, even in the same words.
    const draft = {
        head: pull.head,
        position: ledger.reviews.length,
        body: content.body,
        comments: content.comments,
        replies,
    };
    return {
        digest: (0,digest/* digestOf */.o)(draft),
        state: 'pending',
        head: pull.head,
        baseBranch: pull.baseBranch,
        prompts: prompts/* PROMPTS_HASH */.xA,
        ...details,
        ...content,
        updates: earlier.findings.filter(isTouched),
        judgements: earlier.judgements,
        replies,
        receipt: null,
        isAutomatic: false,
        isVoid: false,
    };
}
/** A run in mode `same`, which reviews no code and so has no verdict. */
const draftAnswers = (occasion, earlier) => entryOf(occasion, earlier, {
    coverage: 'none',
    verdict: null,
    findings: [],
    comments: [],
    body: answersBody(occasion.pull.head),
});
function track(finding, id, placement, head) {
    const { file, line, category, severity, exposure, description, evidence, suggestion } = finding;
    const code = finding.suggestion_type === 'code' && suggestion;
    return {
        ...{ id, file, line, category, severity, exposure, description, evidence, placement },
        state: 'open',
        confidence: finding.adjusted_confidence,
        fix: code ? `use \`${code.replace(/\s+/g, ' ').trim()}\`` : (suggestion ?? ''),
        alsoAffects: finding.also_affects,
        raisedIn: finding.raised_in,
        thread: null,
        checkedAt: head,
        recheck: null,
    };
}
/** Findings that the budget cut earlier are shown once there is room for them, or once they block. */
function promote(findings, room) {
    const waiting = findings
        .filter((finding) => finding.placement === 'cut' && (0,ledger_history/* isStanding */.Pj)(finding))
        .sort((a, b) => (0,gate_severity/* rank */.Tm)(b.severity) - (0,gate_severity/* rank */.Tm)(a.severity))
        .filter(({ severity }, index) => index < room || (0,gate_severity/* atLeast */.jZ)(severity, 'high'));
    return findings.map((finding) => waiting.includes(finding) ? { ...finding, placement: 'body' } : finding);
}
/** The entry's findings are in the order shown, already raised, cut. */
function draftReview(occasion, { examination, files, verdict, lost, rows }) {
    const { ledger, pull, mode } = occasion;
    const { shown, alreadyRaised, cut } = examination.selection;
    const first = (0,ledger_history/* nextFindingNumber */.iK)(ledger, pull);
    const placementOf = (finding) => {
        if (cut.includes(finding))
            return 'cut';
        const isInDiff = (0,patch/* canAnchor */.c$)(files.find(({ path }) => path === finding.file), finding.line);
        return isInDiff && !finding.raised_in ? 'inline' : 'body';
    };
    const pairs = [...shown, ...alreadyRaised, ...cut].map((finding, index) => ({
        finding,
        tracked: track(finding, `pr${pull.number}-f${first + index}`, placementOf(finding), pull.head),
    }));
    const findings = pairs.map(({ tracked }) => tracked);
    const comments = pairs
        .filter(({ tracked }) => tracked.placement === 'inline')
        .map(({ finding, tracked: { id, file, line } }) => ({
        finding: id,
        path: file,
        line,
        body: commentBody(id, finding),
        commentId: null,
    }));
    const earlier = promote(examination.earlier.findings, selection/* COMMENT_BUDGET */.u - shown.length);
    const unfixed = earlier.filter(({ state, placement }) => (state === 'open' || state === 'upheld') && placement !== 'cut');
    const hasThread = (finding) => pull.threads.some(({ id }) => id === finding.thread);
    const body = reviewBody({
        ...{ head: pull.head, mode, verdict, lost, rows, skipped: examination.split.skipped },
        listed: [
            ...findings.filter(({ placement }) => placement === 'body'),
            ...unfixed.filter((finding) => !hasThread(finding)),
        ],
        standing: unfixed.filter(hasThread),
        disputed: earlier.filter(({ state }) => state === 'disputed'),
        cut: [...findings, ...earlier].filter((finding) => finding.placement === 'cut' && (0,ledger_history/* isStanding */.Pj)(finding)).length,
    });
    const coverage = lost.length > 0 ? 'lost' : 'full';
    return entryOf(occasion, { ...examination.earlier, findings: earlier }, { coverage, verdict, findings, body, comments });
}
/** Automatic posting never submits a concession or a rebuttal, so those move to a review of their own. */
function splitOffAnswers(entry) {
    const replies = entry.replies.filter(({ kind }) => kind !== 'fix');
    if (replies.length === 0)
        return [entry, null];
    return [
        { ...entry, replies: entry.replies.filter(({ kind }) => kind === 'fix') },
        {
            ...entry,
            mode: 'same',
            coverage: 'none',
            verdict: null,
            findings: [],
            comments: [],
            judgements: [],
            replies,
            digest: (0,digest/* digestOf */.o)({ answers: entry.digest }),
            body: answersBody(entry.head),
            updates: entry.updates.filter(({ id }) => replies.some(({ finding }) => finding === id)),
        },
    ];
}

;// CONCATENATED MODULE: ./build/review/post/send.js
// Every write is recorded first and read back afterwards. What cannot be proved is never sent again.








function receiptOf({ state, receipt, replies }, details = {}) {
    return {
        ...{ state, url: receipt?.url ?? null, event: null, handedOver: null, problem: null },
        replies: replies.map(({ finding, kind, status }) => ({ finding, kind, status })),
        ...details,
    };
}
const headMoved = (from, to) => new coverage/* HeadMoved */.Y(`The head moved from ${(0,words/* shortSha */.Fu)(from)} to ${(0,words/* shortSha */.Fu)(to)}, so nothing was posted. Check out the new head and run again.`);
function requireNoPendingReview({ reviews, account }) {
    const pending = reviews.find(({ isMine, state }) => isMine && state === 'PENDING');
    if (pending)
        throw new coverage/* Refusal */.P(`${account} has a pending review, and GitHub permits only one. Submit or delete it, then run again: ${pending.url}`);
}
/** Returns what could not be confirmed, or null. */
async function sendReplies(session, digest, review) {
    const { head, replies } = session.entry(digest);
    for (const reply of replies.filter(({ status }) => status === 'planned')) {
        const thread = session.pull.threads.find(({ id }) => id === reply.thread);
        const isStale = !thread ||
            session.pull.head !== head ||
            (reply.key !== null && reply.key !== (0,pushback/* keyOf */.TN)((0,pushback/* pushbackIn */.dA)(session.ledger, thread)));
        await session.recordReply(digest, reply.thread, { status: isStale ? 'skipped' : 'sending' });
        if (isStale)
            continue;
        const failure = await addReply(session.github, review, reply);
        await session.readBack();
        const status = session
            .entry(digest)
            .replies.find((other) => other.thread === reply.thread)?.status;
        if (status !== 'sending')
            continue;
        if (failure && failure.kind !== 'transient')
            await session.recordReply(digest, reply.thread, { status: 'rejected' });
        return `the reply on ${reply.finding} is unconfirmed${failure ? ` (${failure.message})` : ''}`;
    }
    return null;
}
/** Creates the pending review with its replies. Returns what could not be confirmed, or null. */
async function sendDraft(session, digest, isAutomatic) {
    const entry = session.entry(digest);
    await session.record(digest, { state: 'uncertain' });
    const failure = await createReview(session.github, session.pull.number, entry, sealedBody(entry, isAutomatic));
    if (failure && failure.kind !== 'transient') {
        // GitHub said no, so it is known that nothing landed.
        await session.record(digest, { state: 'pending' });
        throw failure;
    }
    await session.readBack();
    const { receipt, comments } = session.entry(digest);
    if (!receipt)
        return `it is not known whether the review arrived${failure ? ` (${failure.message})` : ''}`;
    const missing = comments
        .filter(({ commentId }) => commentId === null)
        .map(({ finding }) => finding);
    return missing.length > 0
        ? `the comment on ${(0,words/* listed */.KE)(missing)} is unconfirmed`
        : sendReplies(session, digest, receipt.nodeId);
}
async function sendPending(session, digest) {
    const problem = await sendDraft(session, digest, false);
    return receiptOf(session.entry(digest), { problem });
}
async function sendAutomatically(session, digest) {
    const problem = await sendDraft(session, digest, true);
    const { receipt, head, verdict } = session.entry(digest);
    const handOver = (handedOver) => receiptOf(session.entry(digest), { handedOver });
    if (!receipt)
        return receiptOf(session.entry(digest), { problem });
    if (problem)
        return handOver(problem);
    if (session.pull.head !== head)
        return handOver('the head moved');
    // GitHub lets nobody request changes on their own pull request.
    const mayBlock = session.pull.author.toLowerCase() !== session.pull.account.toLowerCase();
    const event = verdict?.event === 'REQUEST_CHANGES' && mayBlock ? 'REQUEST_CHANGES' : 'COMMENT';
    await session.record(digest, { isAutomatic: true });
    const failure = await submitReview(session.github, session.pull.number, receipt.id, event);
    if (!(await session.readBack()))
        return handOver('the result of submitting could not be read');
    if ((0,ledger_history/* isPublished */.HF)(session.entry(digest)))
        return receiptOf(session.entry(digest), { event });
    await session.record(digest, { isAutomatic: false });
    return handOver(`it is still pending after submitting${failure ? ` (${failure.message})` : ''}`);
}
/** Posts a saved draft. There are two receipts when answers to pushback wait for a person apart from it. */
async function post(session, digest, isAutomatic) {
    await session.refresh();
    const entry = session.entry(digest);
    // Its marker is on the pull request already.
    if (entry.state !== 'pending')
        return [receiptOf(entry)];
    if (session.pull.head !== entry.head)
        throw headMoved(entry.head, session.pull.head);
    requireNoPendingReview(session.pull);
    if (!isAutomatic || entry.mode === 'same')
        return [await sendPending(session, digest)];
    const [review, answers] = splitOffAnswers(entry);
    const tooLong = overLength(review);
    if (tooLong.length > 0) {
        const remedy = session.isUnattended
            ? 'Run the review again.'
            : 'Post it without --auto, and shorten it in the pending review.';
        return [
            receiptOf(entry, { problem: `automatic posting refuses text that is too long. ${remedy}` }),
        ];
    }
    const { reviews, ...rest } = (0,ledger_history/* withEntry */.rM)(session.ledger, review);
    await session.save({ ...rest, reviews: answers ? [...reviews, answers] : reviews });
    const receipt = await sendAutomatically(session, digest);
    if (!answers)
        return [receipt];
    const isClear = (0,ledger_history/* isPublished */.HF)(session.entry(digest)) && session.pull.head === entry.head;
    if (!isClear)
        return [receipt, receiptOf(answers)];
    return [
        receipt,
        await sendPending(session, answers.digest).catch((error) => receiptOf(answers, { problem: (0,words/* messageOf */.bD)(error) })),
    ];
}

// EXTERNAL MODULE: ./build/review/report/report.js
var report = __webpack_require__(696);
// EXTERNAL MODULE: ./build/review/diff/paths.js
var paths = __webpack_require__(2241);
;// CONCATENATED MODULE: ./build/review/rules/preflight.js

const DEPENDENCY_BOT = /^(dependabot(-preview)?|renovate|depfu|pyup-bot|snyk-bot|mend-for-github-com)\[bot\]$|^(renovate-bot|snyk-bot|pyup-bot|scala-steward)$/i;
/** Why the pull request is not reviewed at all, or null. */
function stateStop({ state, isDraft }, includeDraft) {
    if (state !== 'OPEN')
        return `The pull request is ${state.toLowerCase()}.`;
    return isDraft && !includeDraft
        ? 'The pull request is a draft. Mark it ready, or pass --draft.'
        : null;
}
const lockfileStop = (author, files) => DEPENDENCY_BOT.test(author) && files.length > 0 && (0,paths/* touchedPaths */.Pq)(files).every(paths/* isLockfile */.em)
    ? `${author} changed only lockfiles.`
    : null;
function modeOf(last, now, isForced) {
    if (!last || isForced || last.baseBranch !== now.baseBranch)
        return 'full';
    if (last.head === now.head)
        return 'same';
    return now.descends && last.mergeBase === now.mergeBase ? 'incremental' : 'full';
}

// EXTERNAL MODULE: ./build/config/schema.js
var config_schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var config_settings = __webpack_require__(426);
;// CONCATENATED MODULE: ./build/review/evidence/ci.js
const RED = ['failure', 'error', 'cancelled', 'stale', 'timed_out', 'startup_failure'];
const PENDING = ['pending', 'expected', 'action_required'];
const GREEN = ['success', 'skipped', 'neutral'];
/** `results` holds each check's conclusion or each status's state, and `pending` for an unfinished check. */
function ciState(results) {
    if (results.length === 0)
        return 'unobserved';
    if (results.some((result) => RED.includes(result)))
        return 'red';
    if (results.some((result) => PENDING.includes(result)))
        return 'pending';
    return results.every((result) => GREEN.includes(result)) ? 'green' : 'unknown';
}

;// CONCATENATED MODULE: ./build/review/github/checks.js


const PAGE_SIZE = 100;
const CheckRuns = schemas/* object */.Ikc({
    check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        status: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullable(),
        details_url: schemas/* string */.YjP().nullish(),
    })),
})
    .transform(({ check_runs }) => check_runs.map(({ name, status, conclusion, details_url }) => ({
    name,
    url: details_url ?? '',
    result: status === 'completed' ? (conclusion ?? 'unknown') : 'pending',
})));
const Statuses = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })) })
    .transform(({ statuses }) => statuses.map(({ context, state }) => ({ name: context, url: '', result: state })));
async function readCi(github, ref, own) {
    const list = async (path, schema) => {
        const all = [];
        for (let page = 1; all.length === (page - 1) * PAGE_SIZE; page++)
            all.push(...(await github.get(path, { ref, per_page: PAGE_SIZE, page }, schema)));
        return all;
    };
    const checks = await Promise.all([
        list('/commits/{ref}/check-runs', CheckRuns),
        list('/commits/{ref}/status', Statuses),
    ]);
    return ciState(checks
        .flat()
        .filter(({ name, url }) => name !== own.gate && !(own.workflowRun && url.includes(`/runs/${own.workflowRun}/`)))
        .map(({ result }) => result));
}

// EXTERNAL MODULE: ./build/review/pipeline/conclusion.js
var pipeline_conclusion = __webpack_require__(4845);
// EXTERNAL MODULE: ./build/review/pipeline/examine.js + 4 modules
var examine = __webpack_require__(8849);
// EXTERNAL MODULE: ./build/review/pipeline/revisit.js
var revisit = __webpack_require__(8612);
// EXTERNAL MODULE: ./build/review/model/answers.js
var answers = __webpack_require__(9128);
;// CONCATENATED MODULE: ./build/review/pipeline/shorten.js



// Room is left for the label, the list of other places, and escapes.
const piece = (id, text, max_words) => ({
    id,
    text,
    max_words,
    max_characters: 230,
});
async function shorten(agents, findings, remarks) {
    const texts = [
        ...findings
            .filter((finding) => excess(commentBody('pr00000-f000', finding), COMMENT_WORDS))
            .flatMap(({ id, description, suggestion, suggestion_type }) => [
            piece(id, description, 35),
            ...(suggestion_type === 'description' && suggestion
                ? [piece(`${id} fix`, suggestion, 25)]
                : []),
        ]),
        ...remarks
            .filter((remark) => excess(replyBody(remark), REPLY_WORDS))
            .map(({ finding, text }) => piece(finding, text, 40)),
    ];
    const answered = texts.length > 0
        ? await agents.ask({ agent: 'output-composer', data: { texts }, answer: answers/* Shortened */.x$ })
        : null;
    const shorter = (id) => texts.some((text) => text.id === id)
        ? answered?.answer.texts.find((text) => text.id === id)?.text
        : undefined;
    return {
        findings: findings.map((finding) => ({
            ...finding,
            description: shorter(finding.id) ?? finding.description,
            suggestion: shorter(`${finding.id} fix`) ?? finding.suggestion,
        })),
        remarks: remarks.map((remark) => ({ ...remark, text: shorter(remark.finding) ?? remark.text })),
    };
}

// EXTERNAL MODULE: ./build/review/pipeline/subject.js
var subject = __webpack_require__(1312);
;// CONCATENATED MODULE: ./build/review/pull/pin.js
// Ties a run to one head, and works out how much of it is new.







async function requireCommits(repository, pull, isBare) {
    const [head, base] = await Promise.all([
        repository.commit(isBare ? pull.head : 'HEAD'),
        repository.commit(pull.base),
    ]);
    const fetch = `git fetch origin refs/pull/${pull.number}/head`;
    if (head !== pull.head)
        throw new coverage/* Refusal */.P(isBare
            ? `The checkout lacks the head ${(0,words/* shortSha */.Fu)(pull.head)}. Run \`${fetch}\` before the review.`
            : `The checkout is at ${(0,words/* shortSha */.Fu)(head ?? 'nothing')}, but the head of pull request ${pull.number} is ${(0,words/* shortSha */.Fu)(pull.head)}. Push your commits, or run \`${fetch} && git switch --detach FETCH_HEAD\`.`);
    if (!base)
        throw new coverage/* Refusal */.P(`The checkout lacks the base ${(0,words/* shortSha */.Fu)(pull.base)}. Run \`git fetch origin ${pull.base}\`.`);
    if (!isBare)
        await repository.requireClean();
}
/** A second review of one head needs a reason, which is plain where the first proves nothing any more. */
function reasonFor(ledger, pull, stated) {
    const previous = ledger.reviews.findLast((entry) => (0,ledger_history/* isPublished */.HF)(entry) && entry.head === pull.head && entry.mode !== 'same');
    if (stated || !previous)
        return stated ?? null;
    if (previous.coverage === 'lost')
        return 'the earlier review lost coverage';
    if (previous.isVoid)
        return 'the earlier review was dismissed or altered';
    if (previous.baseBranch !== pull.baseBranch)
        return 'the base branch changed';
    if ((0,ledger_history/* lastReviewed */.GU)(ledger) !== previous)
        return 'the head returned to this commit';
    throw new coverage/* Refusal */.P(`${(0,words/* shortSha */.Fu)(pull.head)} has been reviewed. A second review of one head needs a --reason.`);
}
async function pin(repository, { ledger, pull }, { intent, isForced, reason, isBare }) {
    await requireCommits(repository, pull, isBare);
    const whole = await (0,subject/* subjectOf */.e)(repository, pull, intent ?? `${pull.title}\n\n${pull.body}`);
    const last = (0,ledger_history/* lastReviewed */.GU)(ledger);
    const common = last && (await repository.mergeBase(last.head, pull.head));
    const mode = modeOf(last, { ...pull, mergeBase: whole.mergeBase, descends: Boolean(common) && common === last?.head }, isForced);
    if (mode === 'same')
        return { subject: whole, mode, reason: null };
    // On a new merge base even unchanged lines stand on new ground, so none counts as reviewed.
    const isComparable = last &&
        common &&
        !isForced &&
        last.mergeBase === whole.mergeBase &&
        last.baseBranch === pull.baseBranch;
    const sinceReviewed = isComparable ? await repository.diff(last.head, pull.head) : null;
    const changed = new Set(whole.files.map(({ path }) => path));
    const toRead = mode === 'incremental' && sinceReviewed
        ? sinceReviewed.filter(({ path }) => changed.has(path))
        : whole.files;
    return {
        subject: { ...whole, sinceReviewed, toRead },
        mode,
        reason: reasonFor(ledger, pull, reason),
    };
}
function historyOf({ ledger, pull, isUnattended }, mode) {
    const findings = (0,ledger_history/* currentFindings */.Oe)(ledger);
    const own = (0,pushback/* conversations */.NP)(ledger, pull);
    const unresolved = own.filter((one) => one.closing?.kind === 'fix' && (0,pushback/* needsSecondLook */.RY)(one, pull.head));
    const due = [...findings.filter(ledger_history/* isStanding */.Pj), ...unresolved.map(({ finding }) => finding)];
    return {
        findings,
        due: mode === 'same' ? [] : due.map(({ id }) => id),
        publishedText: new Map(own.map(({ finding, thread }) => [
            finding.id,
            thread.comments[0]?.body ?? finding.description,
        ])),
        disputes: (0,pushback/* disputes */.kv)(ledger, pull),
        isUnattended,
        comments: pull.threads.flatMap((thread) => {
            const [first] = thread.comments;
            const isOwn = own.some((one) => one.thread === thread) || (first?.isMine && (0,interlock_format/* readLabel */.V8)(first.body));
            if (!first || first.isPending || isOwn)
                return [];
            const isOpenClaim = !thread.isResolved && !thread.isOutdated && first.author !== pull.author;
            return {
                id: first.id,
                url: first.url,
                path: thread.path,
                line: thread.line,
                body: first.body,
                isOpenClaim,
            };
        }),
    };
}

;// CONCATENATED MODULE: ./build/review/pull/outcomes.js
// The three things that a run can do at a head: review its code, judge replies, or take up a saved draft.













async function requireUnmoved({ session: { github, pull } }) {
    const head = await readHead(github, pull.number);
    if (head !== pull.head)
        throw headMoved(pull.head, head);
}
async function judgeReplies({ session, subject, agents, occasion, options, }) {
    const history = historyOf(session, 'same');
    if (history.disputes.length === 0)
        return { status: 'nothing-new', earlier: history.findings.map(report/* reportTracked */.bO) };
    options.progress('Disputes: judging new replies');
    const judged = await (0,revisit/* revisit */.j)(agents, subject, history);
    const { remarks } = await shorten(agents, [], judged.remarks);
    const lost = (0,examine/* lossesOf */.R)(agents);
    return {
        status: 'judged',
        lost,
        judgements: judged.judgements,
        earlier: judged.findings.map(report/* reportTracked */.bO),
        coverage: lost.length > 0 ? 'lost' : 'none',
        ...(judged.judgements.length > 0 && { entry: draftAnswers(occasion, { ...judged, remarks }) }),
    };
}
async function reviewCode(run, hardware) {
    const { session, subject, agents, occasion, options } = run;
    const { github, pull } = session;
    const history = historyOf(session, occasion.mode);
    const settings = await (0,config_settings/* salvageSettings */.Dy)({}, await (await subject.repository.tree(pull.base)).text(config_schema/* SETTINGS_FILE */.tP));
    const ownChecks = {
        gate: options.checkName ?? settings['check-name'],
        workflowRun: options.workflowRun,
    };
    // Read before the work, so that a missing permission costs no tokens, and again after it, to be current.
    await Promise.all([readCi(github, pull.head, ownChecks), requireUnmoved(run)]);
    const found = await (0,examine/* examine */.s)(agents, subject, history, options);
    options.progress('Output: the review');
    const { findings: shown, remarks } = await shorten(agents, found.selection.shown, found.earlier.remarks);
    const examination = {
        ...found,
        selection: { ...found.selection, shown },
        earlier: { ...found.earlier, remarks },
    };
    session.renewPatience();
    const [ci] = await Promise.all([readCi(github, pull.head, ownChecks), requireUnmoved(run)]);
    const lost = (0,examine/* lossesOf */.R)(agents, examination.split);
    const conclusion = (0,pipeline_conclusion/* conclusionOf */.v)(subject, history, examination, {
        lost,
        ci,
        hardware,
        isDraft: pull.isDraft,
    });
    const entry = draftReview(occasion, {
        examination,
        files: subject.files,
        verdict: conclusion.verdict,
        lost,
        rows: hardware.rows,
    });
    // An incomplete review is kept only to be posted: for what it did find, or to tell the gate that it failed.
    const hasContent = entry.findings.length + entry.replies.length > 0;
    if (lost.length > 0 &&
        options.posting !== 'automatic' &&
        !(options.posting === 'pending' && hasContent))
        return { ...conclusion, status: 'reviewed' };
    const ids = entry.findings.map(({ id }) => id).reverse();
    const renamed = (findings = []) => findings.map((finding) => ({ ...finding, id: ids.pop() ?? finding.id }));
    return {
        ...{ ...conclusion, status: 'reviewed', entry },
        findings: renamed(conclusion.findings),
        alreadyRaised: renamed(conclusion.alreadyRaised),
        cut: renamed(conclusion.cut),
    };
}
function savedOutcome({ ledger }, entry) {
    const { verdict, coverage, judgements, mode, findings } = entry;
    const earlier = new Map([...(0,ledger_history/* currentFindings */.Oe)(ledger), ...entry.updates].map((finding) => [finding.id, finding]));
    return {
        ...{ status: mode === 'same' ? 'judged' : 'saved', verdict, coverage, judgements, mode, entry },
        findings: findings
            .filter(({ placement, raisedIn }) => placement !== 'cut' && !raisedIn)
            .map(report/* reportTracked */.bO),
        alreadyRaised: findings.filter(({ raisedIn }) => raisedIn).map(report/* reportTracked */.bO),
        cut: findings.filter(({ placement }) => placement === 'cut').map(report/* reportTracked */.bO),
        earlier: [...earlier.values()].map(report/* reportTracked */.bO),
    };
}

;// CONCATENATED MODULE: ./build/review/pull/review.js
// A review of a pull request, from syncing the ledger to posting.















/** This machine's directories, unless the change itself names them or they are as common as /app. */
const privatePaths = ({ repository, files }) => [repository.root, (0,external_node_os_.homedir)()]
    .filter((path) => path.split(/[/\\]/).length > 2)
    .filter((path) => !files.flatMap(patch/* linesOf */.Dx).some(({ text }) => text.includes(path)));
/** Equal for two runs that ask for the same review. */
function inputsOf(options, { mergeBase }, reason) {
    const { models, boards, hardware, exclude, isInternal, isForced, intent } = options;
    const choices = [boards, hardware?.text, exclude, isInternal, isForced, intent];
    return (0,digest/* digestOf */.o)([models.strong, models.fast, prompts/* PROMPTS_HASH */.xA, mergeBase, reason, choices]);
}
async function outcomeOf(run) {
    const { session, subject, agents, occasion, options } = run;
    const { pull } = session;
    const stop = occasion.mode !== 'same' && lockfileStop(pull.author, subject.files);
    if (stop)
        return { status: 'stopped', reason: stop };
    if (occasion.mode === 'same' && options.hardware) {
        (0,evidence_hardware/* parseRows */.ti)(options.hardware.text, options.hardware.name, pull.head);
        options.warn('This head has been reviewed, so the hardware rows count only in a second review, with --reason.');
    }
    const hardware = occasion.mode === 'same' ? null : await (0,evidence/* hardwareOf */.is)(agents, subject, options);
    const blocker = hardware && (0,evidence/* blockerStop */.HT)(hardware, subject);
    if (blocker)
        return { status: 'blocked', reason: blocker, hardware };
    const saved = session.ledger.reviews.find(({ state, head }) => state === 'pending' && head === pull.head);
    if (saved?.coverage === 'lost')
        await session.record(saved.digest, { state: 'declined' });
    else if (saved) {
        const isAsked = saved.mode === 'same' ? occasion.mode === 'same' : saved.inputs === occasion.inputs;
        if (!isAsked)
            throw (0,ledger_history/* unsettledDraft */.SL)(session.ledger, pull.head);
        return { ...savedOutcome(session, saved), hardware };
    }
    const outcome = hardware ? await reviewCode(run, hardware) : await judgeReplies(run);
    if (!outcome.entry)
        return outcome;
    const { entry } = outcome;
    // Judgements that need no answer take effect at once, since there is nothing to publish.
    const state = entry.mode === 'same' && entry.replies.length === 0 ? 'posted' : 'pending';
    await session.save((0,ledger_history/* addEntry */.An)(session.ledger, { ...entry, state }, privatePaths(subject)));
    await subject.repository.keep(pull.number, pull.head);
    return outcome;
}
async function reviewPull(repository, session, options) {
    const isPosting = options.posting !== 'off';
    const where = { pr: session.pull.number, head: session.pull.head };
    const stop = stateStop(session.pull, options.includeDraft);
    if (stop)
        return (0,report/* reportOf */.EI)({ ...where, status: 'stopped', reason: stop });
    // Nobody could submit what an interrupted workflow left pending, and nobody has seen it.
    if (session.isUnattended)
        await deleteDrafted(session);
    requireSettled(session);
    if (isPosting)
        requireNoPendingReview(session.pull);
    const { subject, mode, reason } = await pin(repository, session, options);
    const { mergeBase } = subject;
    const occasion = {
        ledger: session.ledger,
        pull: session.pull,
        at: new Date().toISOString(),
        mode,
        reason,
        mergeBase,
        inputs: inputsOf(options, subject, reason),
    };
    const agents = new model_agents/* Agents */.l(options.models, subject.tree);
    const { entry, ...outcome } = await outcomeOf({ session, subject, agents, occasion, options });
    if (entry && isPosting)
        options.progress('Posting');
    const posting = entry &&
        (isPosting
            ? await post(session, entry.digest, options.posting === 'automatic')
            : [receiptOf(session.entry(entry.digest))]);
    if (isPosting && !posting?.some(({ problem, handedOver }) => problem ?? handedOver))
        await resolveFinished(session, options.warn);
    return (0,report/* reportOf */.EI)({
        ...{ ...where, mode, mergeBase, ...outcome },
        posting: posting ?? [],
        overLength: entry ? overLength(entry) : [],
        heldThreads: heldThreads(session),
        tokens: agents.meter.tokens,
    });
}

// EXTERNAL MODULE: ./build/review/report/outline.js
var outline = __webpack_require__(1990);
;// CONCATENATED MODULE: ./build/review/report/feedback.js


const ADVICE = {
    suppress: 'Suppress: say in REVIEW.md that this is not to be reported',
    'lower-severity': 'Lower its severity: say in REVIEW.md how much it matters',
    'propose-rule': 'Propose a rule: write it into the instruction files',
    none: 'Watch: no threshold is reached',
};
const counts = (counted) => Object.entries(counted).flatMap(([name, count]) => (count > 0 ? `${name}: ${count}` : []));
function feedbackOutline({ read, reviewed, comments, signals, clusters, miscalibrations, runs, }) {
    const survival = `${runs.survived} of ${(0,words/* plural */.LS)(runs.generated, 'candidate')} confirmed, ${runs.batched} batched, ${runs.cut} over the budget`;
    return (0,outline/* outlineOf */.W)({
        headline: reviewed > 0
            ? `${(0,words/* plural */.LS)(comments, 'comment')} in ${reviewed} of the last ${(0,words/* plural */.LS)(read, 'pull request')}`
            : `None of the last ${(0,words/* plural */.LS)(read, 'pull request')} has a review by Interlock. If another account posts them, name it with --account.`,
        tone: 'plain',
        sections: {
            Signals: counts(signals).map((text) => ({ text })),
            Patterns: clusters.map((cluster) => ({
                text: `${ADVICE[cluster.advice ?? 'none']} (impact ${cluster.impact.toFixed(2)})`,
                details: [
                    `${cluster.category}: ${cluster.example}`,
                    `${(0,words/* plural */.LS)(cluster.instances, 'comment')} on ${(0,words/* plural */.LS)(cluster.pulls.length, 'pull request')}; ${counts(cluster.signals).join(', ')}`,
                    ...cluster.urls.slice(0, 3),
                ],
            })),
            Verdicts: miscalibrations.map(({ pr, signal, why }) => ({
                text: `#${pr} ${signal}: ${why}`,
            })),
            [`${(0,words/* plural */.LS)(runs.count, 'run')} in this clone`]: runs.count > 0
                ? [
                    {
                        text: survival,
                        details: [counts(runs.categories), counts(runs.guards)]
                            .map((list) => list.join(', '))
                            .filter(Boolean),
                    },
                ]
                : [],
        },
        footer: 'This is advice only. Nothing was changed.',
    });
}

// EXTERNAL MODULE: ./build/review/report/ledger.js
var report_ledger = __webpack_require__(4955);
// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/commands/review/print.js + 1 modules
var print = __webpack_require__(6416);
;// CONCATENATED MODULE: ./build/cli/commands/review/pull.js
// The commands that need GitHub. A review of a local branch never loads this file.













const RECENT_PULLS = 50;
async function inSession(repository, pr, { repo }, work) {
    const { github, number } = await (0,connect/* connectToPull */.h)(pr, { repo, directory: repository.root });
    const name = `${github.connection.owner}/${github.connection.repo}`;
    return (0,store/* withLedger */.CA)(repository.storage, name, number, async (store) => work(await Session.open(github, store)));
}
function reviewPullRequest(repository, pr, flags, options) {
    options.progress('Preflight: syncing the ledger and pinning the head');
    const how = flags.auto ? 'automatic' : 'pending';
    return inSession(repository, pr, flags, (session) => reviewPull(repository, session, {
        ...options,
        posting: flags.post ? how : 'off',
        // A reason is only ever given for a second review.
        isForced: Boolean(flags.full ?? flags.reason),
        reason: flags.reason,
        includeDraft: flags.draft ?? false,
        isBare: false,
    }));
}
async function syncLedger(pr, flags) {
    const session = await (0,print/* showingProgress */.r)(async ({ progress, warn }) => {
        progress('Reading the pull request');
        return inSession(await checkout_repository/* Repository */.L.open(flags.dir ?? '.'), pr, flags, async (synced) => {
            if (flags.post)
                await resolveFinished(synced, warn);
            return synced;
        });
    });
    const { ledger } = session;
    const held = heldThreads(session);
    (0,print/* print */.y)({ ...ledger, findings: (0,ledger_history/* currentFindings */.Oe)(ledger), heldThreads: held }, [(0,report_ledger/* ledgerOutline */.O)(ledger, held)], flags.json);
    const latest = ledger.reviews.at(-1)?.state;
    process.exitCode = latest === 'uncertain' || latest === 'partial' ? exit/* EXIT */.d.hold : exit/* EXIT */.d.ok;
}
async function discardDraft(pr, flags) {
    const discarded = await inSession(await checkout_repository/* Repository */.L.open(flags.dir ?? '.'), pr, flags, async (session) => {
        const count = (await discard(session)) + (flags.post ? await deleteDrafted(session) : 0);
        if (count === 0)
            requireSettled(session);
        return count;
    });
    const headline = `Discarded ${(0,words/* plural */.LS)(discarded, 'draft')}.`;
    (0,print/* print */.y)({ version: 1, discarded }, [{ headline, tone: 'plain', sections: [], footer: '' }], flags.json);
}
async function showFeedback({ dir, repo, json, limit = RECENT_PULLS, account = ['github-actions[bot]'], }) {
    const repository = await (dir ? checkout_repository/* Repository */.L.open(dir) : checkout_repository/* Repository */.L.open('.').catch(() => null));
    const github = await (0,connect/* connect */.N)({ repo, directory: dir, patience: 300_000 });
    const feedback = await (0,print/* showingProgress */.r)(({ progress }) => {
        progress(`Reading up to ${(0,words/* plural */.LS)(limit, 'pull request')}`);
        return gatherFeedback(github, repository, { limit, accounts: account });
    });
    (0,print/* print */.y)(feedback, [feedbackOutline(feedback)], json);
}


/***/ }),

/***/ 5816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  h: () => (/* binding */ connectToPull)
});

// EXTERNAL MODULE: ./build/github/client.js + 1 modules
var client = __webpack_require__(8313);
// EXTERNAL MODULE: ./build/github/hosts.js
var hosts = __webpack_require__(369);
// EXTERNAL MODULE: ./build/github/read/listing.js
var listing = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/system/clock.js
var clock = __webpack_require__(7218);
// EXTERNAL MODULE: ./build/cli/address.js
var address = __webpack_require__(3261);
// EXTERNAL MODULE: ./build/cli/checkout.js
var checkout = __webpack_require__(4849);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/cli/token.js




const TOKENS = ['GH_TOKEN', 'GITHUB_TOKEN'];
const ENTERPRISE_TOKENS = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'];
const GH_DEADLINE = 10_000;
/** The token that `gh auth login` stored for this very host. */
async function storedToken(host, environment) {
    // Asked about any host at all, gh would answer with one of these variables.
    const hidden = [...TOKENS, ...ENTERPRISE_TOKENS];
    const env = Object.fromEntries(Object.entries(environment).filter(([name]) => !hidden.includes(name)));
    return (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', host], {
        env,
        timeout: GH_DEADLINE,
    }).then(({ stdout }) => stdout.trim(), () => '');
}
async function tokenFor({ host, isConfigured }, environment) {
    const names = (0,hosts/* isEnterpriseServer */.v)(host) ? [...ENTERPRISE_TOKENS, ...TOKENS] : TOKENS;
    const name = isConfigured ? names.find((each) => environment[each]?.trim()) : undefined;
    const token = name ? environment[name]?.trim() : await storedToken(host, environment);
    if (!token) {
        throw new exit/* UsageError */.e(isConfigured
            ? `There is no token for ${host}. Set GH_TOKEN or GITHUB_TOKEN, or run \`gh auth login\`.`
            : `There is no token for ${host}. Run \`gh auth login --hostname ${host}\`, or set GH_HOST=${host} to send GH_TOKEN there.`);
    }
    // Node's own complaint about a bad header would quote the token.
    if (!/^[!-~]+$/.test(token))
        throw new exit/* UsageError */.e(`${name ?? '`gh auth token`'} holds characters that no token has.`);
    return token;
}

;// CONCATENATED MODULE: ./build/cli/connect.js
// From what the user typed to a client for one repository.








function named(text, source) {
    const repository = (0,address/* repositoryIn */.ce)(text);
    if (repository)
        return repository;
    throw new exit/* UsageError */.e(`${source} "${text}" is not a repository. Write it as OWNER/NAME.`);
}
async function repositoryFor({ repo, directory = '.' }) {
    const { GH_REPO, GITHUB_REPOSITORY } = process.env;
    if (repo !== undefined)
        return named(repo, '--repo');
    if (GH_REPO)
        return named(GH_REPO, 'GH_REPO');
    const remotes = await (0,checkout/* remotesOf */.xY)(directory);
    const home = (0,address/* serverFor */.xY)(process.env).host;
    const remote = remotes.find(({ host = home }) => (0,address/* isSameHost */.Xf)(host, home)) ?? remotes[0];
    if (remote)
        return remote;
    if (GITHUB_REPOSITORY)
        return named(GITHUB_REPOSITORY, 'GITHUB_REPOSITORY');
    throw new exit/* UsageError */.e('No git remote here names a repository on GitHub. Give --repo OWNER/NAME, or run this in a clone.');
}
async function clientFor({ host, owner, repo }, { signal, patience }) {
    const server = (0,address/* serverFor */.xY)(process.env, host);
    const connection = {
        ...{ owner, repo, apiUrl: server.apiUrl, graphqlUrl: server.graphqlUrl },
        token: await tokenFor(server, process.env),
        isEnterpriseServer: (0,hosts/* isEnterpriseServer */.v)(server.host),
        clock: clock/* systemClock */.m,
        ...(signal && { signal }),
    };
    return new client/* GitHub */.g(connection, patience);
}
/** A client for `--repo`, or else for the clone's remote. It sends no request. */
const connect = async (where = {}) => clientFor(await repositoryFor(where), where);
async function pullOfBranch(github, directory) {
    const branch = await (0,checkout/* currentBranch */.eR)(directory);
    if (!branch)
        throw new exit/* UsageError */.e("No branch is checked out here. Give the pull request's number or URL.");
    const checkedOut = /^refs\/pull\/(\d+)\/head$/.exec(branch.tracks)?.[1];
    if (checkedOut)
        return Number(checkedOut);
    // A branch that tracks the trunk was only started from it.
    const pushedAs = /^refs\/heads\/(?!(?:main|master)$)(.+)$/.exec(branch.tracks)?.[1];
    for (const name of new Set([branch.name, pushedAs ?? branch.name])) {
        const ours = [];
        for (const pull of await (0,listing/* pullsFromBranch */.Vx)(github, name)) {
            // A stranger's fork may have a branch of the same name.
            if (!pull.isFork || branch.owners.includes(await (0,listing/* headOwnerOf */.T8)(github, pull.number)))
                ours.push(pull.number);
        }
        if (ours.length > 1) {
            throw new exit/* UsageError */.e(`The branch ${name} has several open pull requests (#${ours.join(', #')}). Give the number of one.`);
        }
        if (ours[0])
            return ours[0];
    }
    const { owner, repo } = github.connection;
    throw new exit/* UsageError */.e(`${owner}/${repo} has no open pull request for the branch ${branch.name}. Open one, or give a number or URL.`);
}
/** `pull` is a number, a URL or, left out, the current branch's pull request. */
async function connectToPull(pull, where = {}) {
    const { number, repository } = pull === undefined ? {} : (0,address/* pullIn */.Fw)(pull);
    if (repository &&
        where.repo !== undefined &&
        !(0,address/* isSameRepository */.ve)(repository, named(where.repo, '--repo')))
        throw new exit/* UsageError */.e(`${pull ?? ''} is not in ${where.repo}. Leave --repo out.`);
    const github = await (repository ? clientFor(repository, where) : connect(where));
    return { github, number: number ?? (await pullOfBranch(github, where.directory ?? '.')) };
}


/***/ }),

/***/ 9547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ mergedPulls),
/* harmony export */   T8: () => (/* binding */ headOwnerOf),
/* harmony export */   Vx: () => (/* binding */ pullsFromBranch),
/* harmony export */   an: () => (/* binding */ recentPulls)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3857);
// Listing pull requests by time or by branch.



const ListedPull = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    url: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    title: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['OPEN', 'CLOSED', 'MERGED']),
    isDraft: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    author: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .GraphActor */ .S),
    updatedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    mergedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const BY_UPDATE = `query($owner: String!, $repo: String!, $states: [PullRequestState!], $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: $states, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE */ .KL} nodes { number url title state isDraft updatedAt mergedAt author ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} }
    }
  }
}`;
const ByUpdate = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .pageOf */ .ZZ)(ListedPull) }) });
/** GitHub sorts by update alone. No time of a pull request is later than its update, which says when to stop. */
async function latest(github, states, { limit, since = -Infinity }, time) {
    // One that is updated meanwhile shifts the pages, so another may be listed twice.
    const seen = new Map();
    const page = async (after) => (await github.query(BY_UPDATE, { states, after }, ByUpdate)).repository.pullRequests;
    let after = null;
    for (;;) {
        const { nodes, next } = await page(after);
        for (const pull of nodes)
            seen.set(pull.number, pull);
        const best = [...seen.values()]
            .filter((pull) => time(pull) >= since)
            .sort((a, b) => time(b) - time(a) || b.number - a.number)
            .slice(0, limit);
        const [last, weakest] = [nodes.at(-1), best[limit - 1]];
        if (!last || next === null)
            return best;
        if (weakest ? (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(last.updatedAt) <= time(weakest) : (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(last.updatedAt) < since)
            return best;
        after = next;
    }
}
/** The most recently merged first. */
const mergedPulls = (github, window) => latest(github, ['MERGED'], window, ({ mergedAt, updatedAt }) => (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(mergedAt ?? updatedAt));
/** Open, closed or merged, the most recently updated first. */
const recentPulls = (github, window) => latest(github, ['OPEN', 'CLOSED', 'MERGED'], window, ({ updatedAt }) => (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(updatedAt));
/** The open pull requests whose head branch has this name, in any fork. */
async function pullsFromBranch(github, branch) {
    const query = `query($owner: String!, $repo: String!, $branch: String!) { repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, headRefName: $branch, first: 100) { ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE */ .KL} nodes { number isCrossRepository } }
  } }`;
    const pullRequests = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .pageOf */ .ZZ)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), isCrossRepository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }));
    const { repository } = await github.query(query, { branch }, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests }) }));
    return repository.pullRequests.nodes.map(({ number, isCrossRepository }) => ({
        number,
        isFork: isCrossRepository,
    }));
}
/** In lower case, and empty where the fork is gone. */
async function headOwnerOf(github, number) {
    const query = `query($owner: String!, $repo: String!, $number: Int!) { repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { headRepositoryOwner { login } }
  } }`;
    const pullRequest = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        headRepositoryOwner: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    });
    const { repository } = await github.query(query, { number }, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequest }) }));
    return repository.pullRequest.headRepositoryOwner?.login.toLowerCase() ?? '';
}


/***/ }),

/***/ 7628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   HK: () => (/* binding */ Entry),
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   Oc: () => (/* binding */ Ledger)
/* harmony export */ });
/* unused harmony exports Tracked, Reply */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9784);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9192);
/* harmony import */ var _rules_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1388);




const LEDGER_VERSION = 1;
const Sha = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const Place = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A finding as it is carried from run to run. */
const Tracked = Place.extend({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['open', 'upheld', 'disputed', 'fixed', 'na', 'withdrawn', 'dropped']),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6),
    severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC),
    confidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    exposure: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Exposure */ .Q5.nullable(),
    description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    alsoAffects: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Place),
    /** `cut` is over the budget, and not yet shown. */
    placement: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['inline', 'body', 'cut']),
    /** The address of someone else's comment that makes the same point. */
    raisedIn: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    thread: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** The head at which its place and state were last established. */
    checkedAt: Sha,
    recheck: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fixed', 'not_fixed', 'partially_fixed', 'na']).nullable(),
});
const Comment = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    commentId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
});
const Reply = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    thread: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fix', 'concession', 'rebuttal']),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Of the body as it was drafted, to tell whether a person edited it. */
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The pushback that it answers. */
    key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** `sending` is an intent whose result is not known yet. The last five are final. */
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        ...['planned', 'sending', 'drafted'],
        ...['published', 'edited', 'rejected', 'lost', 'skipped'],
    ]),
    commentId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** What became of resolving its thread. */
    resolution: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['unconfirmed', 'resolved', 'reopened']).nullable(),
});
const Entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['pending', 'uncertain', 'drafted', 'posted', 'partial', 'declined']),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head: Sha,
    mergeBase: Sha.nullable(),
    baseBranch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['full', 'incremental', 'same']),
    /** Why a head was reviewed a second time. */
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    prompts: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A digest of the models and options, to tell whether a saved draft answers a later request. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    coverage: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['full', 'lost', 'none']),
    verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_rules_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EVENTS */ .q),
        class: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        reasons: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        calibration: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    })
        .nullable(),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Tracked),
    /** Earlier findings, as this review left them. */
    updates: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Tracked),
    judgements: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['withdrawn', 'upheld', 'disputed']),
    })),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Comment),
    replies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Reply),
    receipt: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), nodeId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
    /** Interlock itself tried to submit it, so no person edited it first. */
    isAutomatic: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** It is published but proves nothing: dismissed, emptied, or edited by someone else. */
    isVoid: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
const Ledger = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(LEDGER_VERSION),
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    reviews: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Entry),
});
const emptyLedger = (repo, pr) => ({
    v: LEDGER_VERSION,
    repo,
    pr,
    reviews: [],
});


/***/ }),

/***/ 9782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ withLedger),
/* harmony export */   DV: () => (/* binding */ readLedgers)
/* harmony export */ });
/* unused harmony export inMemory */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3648);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9784);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2211);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5666);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7263);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7628);








// A lock that a killed run left behind goes stale, and the next run waits just long enough to take it.
const LOCK = {
    realpath: false,
    stale: 5000,
    update: 1000,
    retries: { retries: 28, factor: 1, minTimeout: 250 },
};
const codeOf = (error) => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ code: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).safeParse(error).data?.code;
/** Null if there is no such file. */
async function readLedger(path) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8').catch((error) => {
        if (codeOf(error) === 'ENOENT')
            return null;
        throw error;
    });
    if (text === null)
        return null;
    const json = text.replace(/^\ufeff/, '');
    const ledger = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(json, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .Oc);
    if (ledger)
        return ledger;
    const version = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(json, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ v: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }))?.v ?? 0;
    throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(version > _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .LEDGER_VERSION */ .Bn
        ? `The ledger ${path} has version ${version}, from a newer Interlock. Upgrade to read it.`
        : `The ledger ${path} is damaged. Move it away, and the next run rebuilds it from the pull request.`);
}
/** Every ledger in the clone, or those of one pull request. */
async function readLedgers(storage, pr) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'ledgers');
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory, { recursive: true }).catch(() => []);
    const wanted = new RegExp(`(^|[/\\\\])pr${pr ?? '\\d+'}\\.json$`);
    const ledgers = await Promise.all(names.filter((name) => wanted.test(name)).map((name) => readLedger((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name))));
    return ledgers.filter((ledger) => ledger !== null).sort((a, b) => a.pr - b.pr);
}
/** Holds the lock throughout `work`, so that two runs cannot both review and post. */
async function withLedger(storage, repo, pr, work) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'ledgers', repo.toLowerCase(), `pr${pr}.json`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const lock = { isLost: false };
    const onCompromised = () => (lock.isLost = true);
    const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_2__.lock(path, { ...LOCK, onCompromised }).catch((error) => {
        if (codeOf(error) !== 'ELOCKED')
            throw error;
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`Another review of pull request ${pr} is running in this clone. Wait for it to finish.`);
    });
    try {
        const store = {
            ledger: (await readLedger(path)) ?? (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLedger */ .Hg)(repo, pr),
            async save(ledger) {
                if (lock.isLost)
                    throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`Another run took over the lock on ${path}. Run again.`);
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(path, `${JSON.stringify(ledger, null, 2)}\n`);
                store.ledger = ledger;
            },
        };
        return await work(store);
    }
    finally {
        if (!lock.isLost)
            await release();
    }
}
/** For a run that keeps no disk, and rebuilds the ledger from the pull request. */
function inMemory(repo, pr) {
    const store = {
        ledger: emptyLedger(repo, pr),
        save(ledger) {
            store.ledger = ledger;
            return Promise.resolve();
        },
    };
    return store;
}


/***/ }),

/***/ 4955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ ledgerOutline),
/* harmony export */   r: () => (/* binding */ runsOutline)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5139);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1990);



const LISTED_RUNS = 10;
const findingText = ({ id, state, severity, category, file, line }) => `${id} ${state}: ${severity} ${category} ${file}:${line}`;
function reviewItem(entry) {
    const { at, head, mode, state, verdict, coverage, receipt, reason } = entry;
    const result = [
        verdict && `${verdict.event}, ${verdict.class}`,
        coverage === 'lost' && 'coverage lost',
    ].filter(Boolean);
    return {
        text: [`${at.slice(0, 16).replace('T', ' ')} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head)} ${mode}`, state, ...result].join(', '),
        details: [
            ...(receipt ? [receipt.url] : []),
            ...(reason ? [`Reason: ${reason}`] : []),
            ...((0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnsettled */ .P4)(entry)
                ? entry.findings.map((finding) => `unpublished: ${findingText(finding)}`)
                : []),
            ...entry.replies.map(({ kind, finding, status }) => `${kind} on ${finding}: ${status}`),
        ],
    };
}
function ledgerOutline(ledger, held = []) {
    const findings = (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .currentFindings */ .Oe)(ledger);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)({
        headline: `${ledger.repo}#${ledger.pr}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(ledger.reviews.length, 'review')}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.filter(_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isStanding */ .Pj).length, 'standing finding')}`,
        tone: 'plain',
        sections: {
            Reviews: ledger.reviews.map(reviewItem),
            Findings: findings.map((finding) => ({
                text: findingText(finding),
                details: [finding.description],
            })),
            'Held threads': held.map(({ finding, url }) => ({ text: `${finding}: ${url}` })),
        },
        footer: '',
    });
}
const runsOutline = (runs) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)({
    headline: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs.length, 'run')} recorded in this clone`,
    tone: 'plain',
    sections: {
        Latest: runs
            .slice(-LISTED_RUNS)
            .map(({ at, pr, head, status, coverage, tokens, reason, ...run }) => ({
            text: `${at.slice(0, 16).replace('T', ' ')} ${pr === null ? 'local' : `#${pr}`} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head)} ${coverage === 'lost' ? 'coverage lost' : (run.class ?? status)}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tokens, 'token')}`,
            details: reason ? [reason] : [],
        })),
    },
    footer: '',
});


/***/ })

};
