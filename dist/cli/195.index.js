export const id = 195;
export const ids = [195];
export const modules = {

/***/ 3261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ pullIn),
/* harmony export */   Xf: () => (/* binding */ isSameHost),
/* harmony export */   ce: () => (/* binding */ repositoryIn),
/* harmony export */   ve: () => (/* binding */ isSameRepository),
/* harmony export */   xY: () => (/* binding */ serverFor)
/* harmony export */ });
/* harmony import */ var _github_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(369);
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7533);
// Which repository the user means, and where its API is. Nothing here does I/O.


const GITHUB = 'github.com';
const NAME = /^(?!\.+$)[\w.-]+$/;
const LARGEST_NUMBER = 2 ** 31 - 1;
const canonical = (host) => host.toLowerCase().replace(/^(?:www\.|ssh\.|api\.)?github\.com(?:-[\w-]+)?$/, GITHUB);
const withoutPort = (host) => host.replace(/:\d+$/, '');
const isSameHost = (a, b) => withoutPort(a) === withoutPort(b);
const isSameRepository = (a, b) => `${a.owner}/${a.repo}`.toLowerCase() === `${b.owner}/${b.repo}`.toLowerCase();
function hostAndPath(text) {
    if (/^(https?|ssh|git|git\+ssh):\/\//i.test(text) && URL.canParse(text)) {
        const { protocol, host, hostname, pathname } = new URL(text);
        return { host: protocol.startsWith('http') ? host : hostname, path: pathname.slice(1) };
    }
    const [, sshHost, sshPath] = /^(?:[\w.-]+@)?([\w.-]+):(?!\d+\/.+\/)\/?(.+)$/.exec(text) ?? [];
    // A name without a dot is an alias from the user's SSH configuration.
    if (sshHost && sshPath)
        return { host: sshHost.includes('.') ? sshHost : undefined, path: sshPath };
    const [, host, path] = /^([^/]+[.:][^/]+)\/([^/]+\/.+)$/.exec(text) ?? [];
    return { host, path: path ?? text };
}
function located(text) {
    const { host, path } = hostAndPath(text.trim());
    const [owner = '', file = '', ...rest] = path.replace(/\/+$/, '').split('/');
    const repo = file.replace(/\.git$/, '');
    if (!NAME.test(owner) || !NAME.test(repo) || (rest.length && !host))
        return undefined;
    return { name: { host: host && canonical(host), owner, repo }, rest };
}
/** Reads OWNER/NAME, HOST/OWNER/NAME, or any address that git can clone. */
const repositoryIn = (text) => located(text)?.name;
/** Reads 12, #12, OWNER/NAME#12 or the address of any tab of a pull request. */
function pullIn(typed) {
    const text = typed.trim();
    const [, prefix = '', digits] = /^(?:([^#]*)#)?(\d+)$/.exec(text) ?? [];
    const place = located(digits ? prefix : text.replace(/[?#].*/, ''));
    const [tab = '', inPath = ''] = place?.rest ?? [];
    const isInPath = /^pulls?$/.test(tab) && /^\d+$/.test(inPath);
    const number = Number(isInPath ? inPath : digits);
    if (!(number >= 1 && number <= LARGEST_NUMBER) || (prefix && !place)) {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`"${typed}" is not a pull request. Give its number or its URL, or leave it out for the current branch's.`);
    }
    return { number, ...(place && { repository: place.name }) };
}
function urlIn(environment, name, scheme = '') {
    const value = environment[name]?.trim();
    if (!value)
        return undefined;
    const text = value.includes('://') ? value : `${scheme}${value}`;
    if (/^https?:\/\//i.test(text) && URL.canParse(text))
        return new URL(text);
    throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${name} must be ${scheme ? 'a host name or ' : ''}an http or https address.`);
}
const plain = ({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, '');
function apiOf(host, protocol = 'https:') {
    return host === GITHUB || host.endsWith('.ghe.com')
        ? `https://api.${host}`
        : `${protocol}//${host}/api/v3`;
}
/** An API address of no known form is taken for a proxy of github.com, where reviewers must have their public ids. */
function hostBehind({ host, pathname }) {
    if (host.endsWith('.ghe.com'))
        return host.replace(/^api\./, '');
    return /^\/api\/(v3|graphql)\/?$/.test(pathname) ? host : GITHUB;
}
/** The server for a repository on `named`, or the environment's own if no host was named. */
function serverFor(environment, named) {
    const api = urlIn(environment, 'GITHUB_API_URL');
    const graphql = urlIn(environment, 'GITHUB_GRAPHQL_URL');
    const explicit = api ?? graphql;
    const site = urlIn(environment, 'GH_HOST', 'https://') ??
        urlIn(environment, 'GITHUB_SERVER_URL', 'https://');
    const host = canonical(site?.host ?? (explicit ? hostBehind(explicit) : GITHUB));
    // An address that was spelt out may be a proxy for any host, so it stands whatever is named.
    const isPinned = explicit !== undefined && explicit.host !== `api.${GITHUB}`;
    if (named && !isSameHost(named, host) && !isPinned) {
        const apiUrl = apiOf(named);
        return { host: named, apiUrl, graphqlUrl: (0,_github_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .graphqlUrlFor */ .U)(apiUrl), isConfigured: false };
    }
    const besideGraphql = graphql && plain(graphql).replace(/(\/api)?\/graphql$/, (_, below) => (below ? '/api/v3' : ''));
    const apiUrl = api ? plain(api) : (besideGraphql ?? apiOf(host, site?.protocol));
    const graphqlUrl = graphql ? plain(graphql) : (0,_github_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .graphqlUrlFor */ .U)(apiUrl);
    return { host, apiUrl, graphqlUrl, isConfigured: true };
}


/***/ }),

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

/***/ 369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ graphqlUrlFor),
/* harmony export */   v: () => (/* binding */ isEnterpriseServer)
/* harmony export */ });
/** Reviewers have their public account and app ids on github.com alone. */
function isEnterpriseServer(serverUrl) {
    const host = URL.canParse(serverUrl) ? new URL(serverUrl).hostname : serverUrl;
    return host !== 'github.com';
}
/** The GraphQL address that goes with a REST one. */
const graphqlUrlFor = (apiUrl) => `${apiUrl.replace(/\/+$/, '').replace(/\/api\/v3$/, '/api')}/graphql`;


/***/ }),

/***/ 5285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ FactFinder)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
// EXTERNAL MODULE: ./build/text/digest.js
var digest = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/checks.js
var checks = __webpack_require__(3494);
// EXTERNAL MODULE: ./build/snapshot/patch.js
var patch = __webpack_require__(7499);
;// CONCATENATED MODULE: ./build/github/read/patches.js




// GitHub cuts a comparison's list of files at this length, without saying so.
const MOST_FILES_COMPARED = 300;
const ChangedFile = schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    previous_filename: schemas/* optional */.lqM(schemas/* string */.YjP()),
    status: schemas/* string */.YjP(),
    sha: schemas/* nullish */.cl6(schemas/* string */.YjP()),
    patch: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
/** The pull request's own change as it stood at `sha`, or null if GitHub no longer has that commit. */
async function compare(github, base, sha) {
    try {
        return (await github.get('/compare/{range}', { range: `${base}...${sha}`, per_page: 1 }, schemas/* object */.Ikc({ files: schemas/* array */.YOg(ChangedFile) }))).files;
    }
    catch (error) {
        if ((0,failure/* failed */.gz)(error, 'not-found') || (0,failure/* failed */.gz)(error, 'rejected'))
            return null;
        throw error;
    }
}
function patchOf(files, paths) {
    const isWhole = files.length < MOST_FILES_COMPARED;
    // Hunk headers hold line numbers, which move with the base while the patch stays the same.
    const contents = files.map(({ filename, previous_filename, status, sha, patch }) => JSON.stringify([filename, previous_filename, status, patch?.replace(/^@@.*$/gm, '@@') ?? sha]));
    const changesTo = (path) => {
        const file = files.find(({ filename, previous_filename }) => filename === path || previous_filename === path);
        if (!file)
            return isWhole ? [] : null;
        return file.patch === undefined ? null : (0,patch/* changedLinesIn */.J)(file.patch);
    };
    return {
        digest: isWhole ? (0,digest/* digest */.b)(contents.sort(), 32) : null,
        files: Object.fromEntries(paths.map((path) => [path, changesTo(path)])),
    };
}
/** GraphQL says that a file was renamed, and only REST says from what. */
async function previousPaths(github, number, fileCount) {
    const paths = new Map();
    for (let page = 1; page <= Math.ceil(fileCount / 100); page++) {
        for (const file of await github.get('/pulls/{number}/files', { number, page, per_page: 100 }, schemas/* array */.YOg(ChangedFile))) {
            if (file.previous_filename !== undefined)
                paths.set(file.filename, file.previous_filename);
        }
    }
    return paths;
}

// EXTERNAL MODULE: ./build/github/read/shapes.js
var shapes = __webpack_require__(3857);
;// CONCATENATED MODULE: ./build/github/read/facts.js
// Fetches what a judgement found missing. Answers are kept for the run, so later looks get them free.








const HISTORIES_AT_ONCE = 20;
const HISTORIES = `query($ids: [ID!]!, $after: String) { nodes(ids: $ids) { ... on Comment { userContentEdits(first: 100, after: $after) { ${shapes/* PAGE */.KL} nodes { ${shapes/* REVISION */.sP} } } } } }`;
const Histories = schemas/* object */.Ikc({
    nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ userContentEdits: (0,shapes/* pageOf */.ZZ)(shapes/* Revision */.AT) })),
});
async function remembered(cache, key, fetch) {
    const value = cache.has(key) ? cache.get(key) : await fetch();
    cache.set(key, value);
    return value;
}
const editKey = ({ url, lastEdit, body }) => (0,digest/* digest */.b)([url, lastEdit, body]);
class FactFinder {
    #github;
    #permissions = new Map();
    #histories = new Map();
    #comparisons = new Map();
    #checkRuns = new Map();
    #renames = new Map();
    constructor(github) {
        this.#github = github;
    }
    async supply(snapshot, missing) {
        const github = this.#github;
        const { pull } = snapshot;
        const [permissions, patches, earlierCheckRuns] = [
            { ...snapshot.permissions },
            { ...snapshot.patches },
            { ...snapshot.earlierCheckRuns },
        ];
        for (const login of missing.permissions)
            permissions[login] = await remembered(this.#permissions, login, () => this.#permissionOf(login));
        for (const [sha, paths] of Object.entries(missing.patches)) {
            const files = await remembered(this.#comparisons, `${pull.base} ${sha}`, () => compare(github, pull.base, sha));
            patches[sha] =
                files &&
                    patchOf(files, [...new Set([...Object.keys(patches[sha]?.files ?? {}), ...paths])]);
        }
        for (const sha of missing.checkRuns)
            earlierCheckRuns[sha] = await remembered(this.#checkRuns, sha, async () => (await (0,checks/* readChecks */.wf)(github, sha)).checkRuns);
        const renames = missing.renames
            ? await remembered(this.#renames, `${pull.number} ${pull.head}`, () => previousPaths(github, pull.number, snapshot.files.length))
            : undefined;
        const files = snapshot.files.map((file) => ({
            ...file,
            previousPath: renames?.get(file.path) ?? file.previousPath,
        }));
        return this.#withHistories({ ...snapshot, permissions, patches, earlierCheckRuns, files }, new Set(missing.histories));
    }
    async #permissionOf(login) {
        try {
            const { permission } = await this.#github.get('/collaborators/{login}/permission', { login }, schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }));
            return permission === 'admin'
                ? 'admin'
                : permission === 'write' || permission === 'maintain'
                    ? 'write'
                    : 'none';
        }
        catch (error) {
            if ((0,failure/* failed */.gz)(error, 'not-found'))
                return 'none';
            throw error;
        }
    }
    async #withHistories(snapshot, urls) {
        if (!urls.size)
            return snapshot;
        const { reviews, comments, threads } = snapshot;
        const unread = (0,timeline/* postsIn */.fU)(snapshot).filter((post) => urls.has(post.url) && !this.#histories.has(editKey(post)));
        while (unread.length)
            await this.#readHistories(unread.splice(0, HISTORIES_AT_ONCE));
        const completed = (post) => urls.has(post.url) ? { ...post, history: this.#histories.get(editKey(post)) } : post;
        return {
            ...snapshot,
            reviews: reviews.map(completed),
            comments: comments.map(completed),
            threads: threads.map((thread) => ({ ...thread, comments: thread.comments.map(completed) })),
        };
    }
    async #readHistories(posts) {
        const read = async (ids, after) => {
            const { nodes } = await this.#github.query(HISTORIES, { ids, after }, Histories.check(schemas/* refine */.YPB((answer) => answer.nodes.length === ids.length)));
            return nodes.map((node) => node.userContentEdits);
        };
        const none = { nodes: [], next: null };
        const pages = await read(posts.map(({ nodeId }) => nodeId), null);
        for (const [index, post] of posts.entries()) {
            const revisions = await (0,shapes/* allOf */.bn)(pages[index] ?? none, async (after) => (await read([post.nodeId], after))[0] ?? none);
            this.#histories.set(editKey(post), revisions.sort((a, b) => (0,timeline/* timeOf */.nR)(b.at) - (0,timeline/* timeOf */.nR)(a.at)));
        }
    }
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

/***/ 3428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ requestReview),
/* harmony export */   n: () => (/* binding */ viewerOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var _gate_requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6914);
/* harmony import */ var _read_shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3857);



const permission = '`pull-requests: write`';
const CONFIRMATION_PAUSES = [0, 500, 1500];
const REQUESTS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { timelineItems(last: 100, itemTypes: [REVIEW_REQUESTED_EVENT]) { nodes { ${_read_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .EVENT */ .ll} } } } }
}`;
const Requests = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        pullRequest: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ timelineItems: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_read_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .Event */ .Jh) }) }),
    }),
});
async function viewerOf(github) {
    return (await github.query('query { viewer { login } }', {}, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: _read_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .GraphActor */ .S })))
        .viewer;
}
async function comment(github, { pull, comments, takenAt }, command) {
    const { number } = pull;
    const body = (0,_gate_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .requestComment */ .Z3)(command, pull.head);
    const Comment = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), body: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
    const readBack = async () => {
        const since = new Date(Date.parse(takenAt) - 60_000).toISOString();
        const recent = await github.get('/issues/{number}/comments', { number, since, per_page: 100 }, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Comment));
        return recent.find((found) => found.body === body && !comments.some(({ id }) => id === String(found.id)));
    };
    await github.write('POST /issues/{number}/comments', { number, body }, Comment, {
        permission,
        readBack,
    });
}
/** GitHub answers 200 to some requests that it then drops, so only the timeline says that one registered. */
async function addReviewer(github, { pull: { number }, events }, login) {
    const { clock, signal } = github.connection;
    const naming = (list) => list.filter(({ type, subject }) => type === 'review-request' && `${subject?.login ?? ''}[bot]` === login).length;
    const isRegistered = async () => naming((await github.query(REQUESTS, { number }, Requests)).repository.pullRequest.timelineItems
        .nodes) > naming(events);
    const readBack = async () => ((await isRegistered()) ? {} : undefined);
    await github.write('POST /pulls/{number}/requested_reviewers', { number, reviewers: [login] }, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}), { permission, readBack });
    for (const pause of CONFIRMATION_PAUSES) {
        await clock.sleep(pause, signal);
        if (await isRegistered())
            return true;
    }
    return false;
}
/** Returns whether the request registered. */
async function requestReview(github, snapshot, request, isFull) {
    if (request.by === 'reviewer')
        return addReviewer(github, snapshot, request.login);
    await comment(github, snapshot, (isFull && request.fullCommand) || request.command);
    return true;
}


/***/ }),

/***/ 2818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Observer)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(426);
/* harmony import */ var _gate_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6033);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7728);
/* harmony import */ var _gate_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6914);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8313);
/* harmony import */ var _github_read_facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5285);
/* harmony import */ var _github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5720);
/* harmony import */ var _github_request_review_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3428);
/* harmony import */ var _markup_parse_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4092);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(374);
// One look: read a pull request, fetch what the judgement lacks, and judge.










// Each round can uncover more: a history holds a finding, which needs a patch. What is never found counts against a pass.
const MOST_ROUNDS = 30;
class Observer {
    github;
    given;
    log;
    /** As of the latest read, which may have failed later on. Undefined before the first. */
    settingsFile;
    /** The latest snapshot that was read whole. */
    latest;
    /** As of the latest `see`. */
    openPulls = [];
    #facts;
    #loaded;
    #requester;
    #classifier;
    constructor(github, given, log = () => undefined) {
        this.github = github;
        this.given = given;
        this.log = log;
        this.#facts = new _github_read_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .FactFinder */ .V(github);
    }
    /** The client that asks for reviews. */
    get requests() {
        const token = this.given['request-token']?.trim();
        return token ? new _github_client_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHub */ .g({ ...this.github.connection, token }, 0) : this.github;
    }
    /** One pull request by itself. */
    async look(number, timing = 'look') {
        return this.judge((await this.#read(number, false)).snapshot, timing);
    }
    /** Results attach to commits, so the open pull requests that share this one's head get the worst of their verdicts. */
    async see(number, timing, listed) {
        const { snapshot, others } = await this.#read(number, !listed);
        this.openPulls = listed ?? others;
        const own = await this.judge(snapshot, timing);
        const looks = [own];
        for (const other of this.openPulls) {
            if (other.number !== number && other.head === snapshot.pull.head && !other.isDraft)
                looks.push(await this.look(other.number, timing));
        }
        this.latest = snapshot;
        const live = looks.filter(({ snapshot: { pull } }) => pull.state === 'OPEN' && !pull.isDraft && pull.head === snapshot.pull.head);
        const [worst = own] = live.sort((a, b) => (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(a.judgement, b.judgement));
        const isShared = live.length > 1 || worst !== own;
        return {
            own,
            worst: isShared ? { ...worst, judgement: { ...worst.judgement, shared: 'head' } } : worst,
        };
    }
    /** Judges a snapshot under this observer's settings, completing it on the way. */
    async judge(read, timing = 'look') {
        if (this.#loaded?.file !== read.settingsFile) {
            this.#loaded = {
                file: read.settingsFile,
                settings: await (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .loadSettings */ .M5)(this.given, read.settingsFile),
            };
        }
        const { settings } = this.#loaded;
        let snapshot = await this.#withRequester(read);
        let judgement = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(snapshot, settings, timing);
        for (let round = 0; round < MOST_ROUNDS && !(0,_gate_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .isComplete */ .h)(judgement.missing); round++) {
            snapshot = await this.#facts.supply(snapshot, judgement.missing);
            judgement = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(snapshot, settings, timing);
        }
        if (!judgement.mayAskClassifier)
            return { snapshot, settings, judgement };
        this.#classifier ??= new (await __webpack_require__.e(/* import() */ 546).then(__webpack_require__.bind(__webpack_require__, 546))).Classifier(settings, this.log, this.github.connection.signal);
        snapshot = { ...snapshot, opinion: await this.#classifier.opinionOn(judgement.passedSections) };
        return { snapshot, settings, judgement: (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(snapshot, settings, timing) };
    }
    async #read(number, withOthers) {
        const onSettings = (text) => (this.settingsFile = text);
        const read = await (0,_github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .readSnapshot */ .RA)(this.github, number, {
            inputs: (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutSecrets */ .cT)(this.given),
            withOthers,
            onSettings,
        });
        if (this.latest)
            (0,_markup_parse_js__WEBPACK_IMPORTED_MODULE_8__/* .reuseDocuments */ .xr)((0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_9__/* .postsIn */ .fU)(this.latest), (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_9__/* .postsIn */ .fU)(read.snapshot));
        this.latest = read.snapshot;
        return read;
    }
    /** A request made with `request-token` is Interlock's own, whatever that account's rights. */
    async #withRequester(snapshot) {
        if (!this.given['request-token'] || !snapshot.comments.some(_gate_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isRequestComment */ .b6))
            return snapshot;
        this.#requester ??= await (0,_github_request_review_js__WEBPACK_IMPORTED_MODULE_7__/* .viewerOf */ .n)(this.requests);
        return { ...snapshot, self: [...snapshot.self, this.#requester] };
    }
}


/***/ }),

/***/ 7218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);

const systemClock = {
    now: () => Date.now(),
    sleep: (milliseconds, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, milliseconds), undefined, { signal }),
};


/***/ })

};
