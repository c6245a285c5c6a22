export const id = 456;
export const ids = [456];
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

/***/ 5932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _gate_activity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3361);
/* harmony import */ var _github_read_listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9547);
/* harmony import */ var _github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5720);



const SAMPLE = 20;
/** The most recently updated first. */
async function survey(github, settings, show) {
    show('Looking at the latest pull requests');
    const surveyed = [];
    for (const { number } of await (0,_github_read_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .recentPulls */ .an)(github, { limit: SAMPLE })) {
        try {
            const { snapshot } = await (0,_github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readSnapshot */ .RA)(github, number, { inputs: {}, withOthers: false });
            const published = snapshot.checkRuns.findLast(({ name, externalId }) => name === settings['check-name'] && externalId.startsWith('interlock:'));
            surveyed.push({
                number,
                reviewers: (0,_gate_activity_js__WEBPACK_IMPORTED_MODULE_0__/* .activeReviewers */ .h)(snapshot, settings),
                publisher: published?.app?.id ?? undefined,
            });
        }
        catch (error) {
            if (!(error instanceof _github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .PastLimit */ .IJ))
                throw error;
        }
    }
    return surveyed;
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
