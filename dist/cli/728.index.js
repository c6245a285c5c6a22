export const id = 728;
export const ids = [728];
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

/***/ 6416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ print),
  r: () => (/* binding */ showingProgress)
});

// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
;// CONCATENATED MODULE: ./build/review/report/render.js

const COLOURS = { good: '1;32', bad: '1;31', plain: '1' };
function asTerminal({ headline, tone, sections, footer }, hasColour) {
    const paint = (code, text) => hasColour ? `\u001b[${code}m${(0,text_escape/* logText */.kc)(text)}\u001b[0m` : (0,text_escape/* logText */.kc)(text);
    const blocks = sections.map(({ title, items }) => [
        paint('1', title),
        ...items.flatMap(({ text, details = [] }) => [
            `  ${(0,text_escape/* logText */.kc)(text)}`,
            ...details.map((line) => `    ${(0,text_escape/* logText */.kc)(line)}`),
        ]),
    ].join('\n'));
    return `${[paint(COLOURS[tone], headline), ...blocks, ...(footer ? [paint('2', footer)] : [])].join('\n\n')}\n`;
}
function asMarkdown({ headline, sections, footer }) {
    const blocks = sections.flatMap(({ title, items }) => [
        `### ${markdownText(title)}`,
        items
            .flatMap(({ text, details = [] }) => [
            `- ${markdownText(text)}`,
            ...details.map((line) => `  - ${markdownText(line)}`),
        ])
            .join('\n'),
    ]);
    return `${[`## ${markdownText(headline)}`, ...blocks, markdownText(footer)].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./build/terminal/progress.js
var progress = __webpack_require__(4054);
;// CONCATENATED MODULE: ./build/cli/commands/review/print.js


function print(json, outlines, asJson) {
    const hasColour = process.stdout.isTTY && !process.env.NO_COLOR;
    process.stdout.write(asJson
        ? `${JSON.stringify(json, null, 2)}\n`
        : outlines.map((outline) => asTerminal(outline, hasColour)).join('\n'));
}
async function showingProgress(work) {
    const line = new progress/* Progress */.k();
    try {
        return await work({ progress: line.update.bind(line), warn: line.note.bind(line) });
    }
    finally {
        line.stop();
    }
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

/***/ 1053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/review/coverage.js
var coverage = __webpack_require__(7263);
// EXTERNAL MODULE: ./build/review/diff/patch.js
var patch = __webpack_require__(231);
// EXTERNAL MODULE: ./build/review/diff/paths.js
var paths = __webpack_require__(2241);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./build/review/rules/instructions.js
var instructions = __webpack_require__(9936);
;// CONCATENATED MODULE: ./build/review/checkout/tree.js




const fewAtOnce = (0,p_limit/* default */.A)(8);
/** The files of one commit. A path that is not in it cannot be read, so nothing leads outside. */
class Tree {
    commit;
    #root;
    #entries;
    #texts = new Map();
    constructor(root, commit, entries) {
        this.#root = root;
        this.commit = commit;
        this.#entries = entries;
    }
    static async read(root, commit) {
        const listing = await (0,git/* git */.$)(root, ['ls-tree', '-r', '-l', '-z', commit]);
        const entries = new Map();
        for (const row of listing.split('\0')) {
            const [, mode, blob, size, path] = /^(\d+) blob (\w+) +(\d+)\t(.+)$/s.exec(row) ?? [];
            if (blob && path)
                entries.set(path, { blob, size: Number(size), isLink: mode === '120000' });
        }
        return new Tree(root, commit, entries);
    }
    get paths() {
        return [...this.#entries.keys()];
    }
    has(path) {
        return this.#entries.has(path);
    }
    sizeOf(path) {
        return this.#entries.get(path)?.size ?? 0;
    }
    /** Null if the commit has no such file. A link reads as the name of its target. */
    async text(path) {
        const blob = this.#entries.get(path)?.blob;
        if (!blob)
            return null;
        const text = this.#texts.get(blob) ?? fewAtOnce(() => (0,git/* git */.$)(this.#root, ['cat-file', 'blob', blob]));
        this.#texts.set(blob, text);
        return text;
    }
    async lines(path) {
        return (await this.text(path))?.replace(/\r?\n$/, '').split(/\r?\n/) ?? null;
    }
    /** Lines that hold `text`, as `path:line:code`. */
    async search(text, directory, signal) {
        const options = [
            '--no-color',
            '--no-column',
            '--no-textconv',
            '--no-recurse-submodules',
            '-InF',
        ];
        const within = directory ? [`:(top,literal)${directory}`] : [];
        const args = [
            '-c',
            'core.quotePath=false',
            'grep',
            ...options,
            '-e',
            text,
            this.commit,
            '--',
            ...within,
        ];
        const output = await (0,git/* git */.$)(this.#root, args, signal).catch((error) => {
            // With no match, git fails and says nothing.
            if (error instanceof git/* GitError */.X && error.message.includes(': Command failed:'))
                return '';
            throw error;
        });
        return output.split('\n').flatMap((row) => row.slice(this.commit.length + 1) || []);
    }
    /** The written rules that govern the changed paths. A link is followed only inside the commit. */
    instructions(changed) {
        return Promise.all((0,instructions/* instructionPaths */.rd)(this.#entries.keys(), changed).map(async (path) => {
            const text = (await this.text(path)) ?? '';
            if (!this.#entries.get(path)?.isLink)
                return { path, text };
            return { path, text: (await this.text(external_node_path_.posix.join(external_node_path_.posix.dirname(path), text))) ?? '' };
        }));
    }
}

;// CONCATENATED MODULE: ./build/review/checkout/repository.js







const LARGEST_FILE = 8 * 1024 * 1024;
// Neither the user's configuration nor the pull request's attributes may reshape the diff or run a program.
const DIFF = [
    ...['-c', 'diff.suppressBlankEmpty=false', 'diff', '--no-color', '--no-ext-diff'],
    ...['--no-textconv', '--find-renames', '--submodule=short', '--ignore-submodules=none'],
];
const PATCH = ['--text', '--unified=3', '--inter-hunk-context=0', '--diff-algorithm=myers'];
/** A git checkout, read through its objects and never through its working files. */
class Repository {
    root;
    /** Where Interlock keeps its files. All worktrees of a clone share it. */
    storage;
    #trees = new Map();
    constructor(root, storage) {
        this.root = root;
        this.storage = storage;
    }
    static async open(directory) {
        try {
            const output = await (0,git/* git */.$)(directory, ['rev-parse', '--show-toplevel', '--git-common-dir']);
            const [root = '', common = ''] = output.split('\n');
            return new Repository(root, (0,external_node_path_.resolve)(directory, common, 'interlock'));
        }
        catch (error) {
            if (!(error instanceof git/* GitError */.X) || error.message.includes('PATH'))
                throw error;
            throw new coverage/* Refusal */.P(`${directory} is not a git checkout (${error.message}).`);
        }
    }
    async #line(...args) {
        return (await (0,git/* git */.$)(this.root, args)).trim();
    }
    /** The commit that a name stands for, or null if this checkout does not have it. */
    commit(name) {
        return this.#line('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`).catch(() => null);
    }
    /** Null when the checkout knows of no common ancestor. */
    mergeBase(a, b) {
        return this.#line('merge-base', a, b).catch(() => null);
    }
    async requireMergeBase(base, head) {
        const found = await this.mergeBase(base, head);
        if (found)
            return found;
        throw new coverage/* Refusal */.P(`${(0,words/* shortSha */.Fu)(base)} and ${(0,words/* shortSha */.Fu)(head)} have no common ancestor in this checkout. If it is shallow, run \`git fetch --unshallow\`.`);
    }
    /** Refuses uncommitted changes, and returns the untracked paths, which no review reads. */
    async requireClean() {
        const args = ['--no-optional-locks', 'status', '--porcelain', '-z', '--no-renames', '-unormal'];
        const entries = (await (0,git/* git */.$)(this.root, args)).split('\0').filter(Boolean);
        const dirty = entries.find((entry) => !entry.startsWith('??'));
        if (dirty)
            throw new coverage/* Refusal */.P(`The worktree is dirty: ${dirty.slice(3)} has uncommitted changes. A review is pinned to one commit, so commit or stash them.`);
        return entries.map((entry) => entry.slice(3));
    }
    tree(commit) {
        const tree = this.#trees.get(commit) ?? Tree.read(this.root, commit);
        this.#trees.set(commit, tree);
        return tree;
    }
    async diff(from, to) {
        const [names, tree] = await Promise.all([
            (0,git/* git */.$)(this.root, [...DIFF, '--name-status', '-z', from, to]).then(patch/* parseNames */.Gw),
            this.tree(to),
        ]);
        const huge = names.filter(({ path }) => tree.sizeOf(path) > LARGEST_FILE);
        const without = (0,paths/* touchedPaths */.Pq)(huge).map((path) => `:(top,literal,exclude)${path}`);
        const patches = (0,patch/* parsePatch */.iz)(await (0,git/* git */.$)(this.root, [...DIFF, ...PATCH, from, to, '--', ...without]));
        if (patches.length !== names.length - huge.length)
            throw new git/* GitError */.X(`git listed ${names.length} changed files but gave ${patches.length} patches.`);
        patches.reverse();
        return names.map((file) => ({
            ...file,
            hunks: huge.includes(file) ? null : (patches.pop() ?? null),
        }));
    }
    /** The messages of the commits after `from`, oldest first. */
    messages(from, to) {
        return this.#line('log', '--reverse', '--no-show-signature', '--format=%B', '-n50', `${from}..${to}`);
    }
    /** Keeps a reviewed head from being collected after a force-push. */
    async keep(pull, head) {
        await (0,git/* git */.$)(this.root, ['update-ref', `refs/interlock/pr${pull}/${head}`, head]);
    }
}


/***/ }),

/***/ 7263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal),
/* harmony export */   Y: () => (/* binding */ HeadMoved)
/* harmony export */ });
/** The review declines to go on, and nothing was sent. The message says what to do about it. */
class Refusal extends Error {
}
class HeadMoved extends Refusal {
}


/***/ }),

/***/ 231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Gw: () => (/* binding */ parseNames),
/* harmony export */   c$: () => (/* binding */ canAnchor),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   iz: () => (/* binding */ parsePatch),
/* harmony export */   kg: () => (/* binding */ addsWithin),
/* harmony export */   nT: () => (/* binding */ changesWithin)
/* harmony export */ });
const STATUSES = { A: 'added', D: 'deleted', R: 'renamed' };
/** Reads `git diff --name-status -z`. */
function parseNames(output) {
    const fields = output.split('\0').slice(0, -1).reverse();
    const files = [];
    for (let code = fields.pop(); code; code = fields.pop()) {
        const status = STATUSES[code.charAt(0)] ?? 'modified';
        const previousPath = status === 'renamed' ? (fields.pop() ?? null) : null;
        files.push({ status, previousPath, path: fields.pop() ?? '' });
    }
    return files;
}
/** The hunks of each file in a patch, in order. Names come from `parseNames`, which needs no unquoting. */
function parsePatch(patch) {
    const files = [];
    let header;
    let hunk;
    let line = 0;
    for (const row of patch.split('\n')) {
        const kind = row.charAt(0);
        if (row.startsWith('diff --git ')) {
            // A file that becomes a link is printed twice under one header.
            if (row !== header)
                files.push([]);
            header = row;
            hunk = undefined;
        }
        else if (kind === '@') {
            line = Number(/ \+(\d+)/.exec(row)?.[1]);
            hunk = [];
            files.at(-1)?.push(hunk);
        }
        else if (hunk && (kind === '+' || kind === '-' || kind === ' ')) {
            hunk.push({ kind, line, text: row.slice(1).replace(/\r$/, '') });
            if (kind !== '-')
                line++;
        }
    }
    return files;
}
const linesOf = (file) => file?.hunks?.flat() ?? [];
const addsWithin = (file, from, to) => linesOf(file).some(({ kind, line }) => kind === '+' && line >= from && line <= to);
/** Also true beside a removal, which changes what the lines around it do. */
const changesWithin = (file, from, to) => addsWithin(file, from, to) ||
    linesOf(file).some(({ kind, line }) => kind === '-' && line > from - 3 && line <= to + 3);
/** GitHub takes a comment on an added line, or on one of the three context lines around a change. */
const canAnchor = (file, at) => linesOf(file).some(({ kind, line }) => kind !== '-' && line === at);
/** Where a line of the old file is in the new one, or where it stood if it was removed. */
function follow(file, oldLine) {
    let shift = 0;
    for (const { kind, line } of linesOf(file)) {
        const old = line - shift;
        if (old > oldLine)
            break;
        if (old === oldLine && kind !== '+')
            return Math.max(1, line);
        if (kind !== ' ')
            shift += kind === '+' ? 1 : -1;
    }
    return Math.max(1, oldLine + shift);
}


/***/ }),

/***/ 2241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ touchedPaths),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   po: () => (/* binding */ isTooling)
/* harmony export */ });
const LOCKFILE = /(^|\/)([^/]+\.lock(b|file)?|(package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go(\.work)?\.sum|Package\.resolved|\.terraform\.lock\.hcl)$/;
const TOOLING = [
    /^\.(github|circleci|husky|cargo|devcontainer)\//,
    /(^|\/)(tools|scripts?|test\/hil)\//,
    /(^|\/)((GNU)?makefile|CMakeLists\.txt|CMakePresets\.json|meson\.build|BUILD|WORKSPACE|SConstruct|SConscript|Kconfig|justfile|Rakefile|Jenkinsfile|configure|gradlew|mvnw)$/i,
    /(^|\/)(Dockerfile[^/]*|(docker-)?compose\.ya?ml|\.gitlab-ci\.yml|\.gitmodules|\.npmrc|\.pre-commit-config\.yaml)$/,
    /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.(py|cfg)|conftest\.py|noxfile\.py|tox\.ini|requirements[^/]*\.txt|Pipfile|Gemfile|Cargo\.toml|build\.(rs|zig)|go\.mod|pom\.xml|platformio\.ini|west\.yml)$/,
    /\.(mk|cmake|bazel|bzl|gradle|gradle\.kts|gemspec|csproj|gyp|ac|am|sh|bash|zsh|ps1|bat|cmd|config\.[cm]?[jt]s)$/,
];
const SOURCE = /\.([cm]?[jt]sx?|py|rb|php|pl|lua|go|rs|java|kt|swift|cs|[ch](c|pp|xx)?|sh|ps1|sql|html?|ya?ml|json|toml)$/i;
const isLockfile = (path) => LOCKFILE.test(path);
/** Code that runs during a build or a test. */
const isTooling = (path) => TOOLING.some((pattern) => pattern.test(path));
const isSource = (path) => SOURCE.test(path);
/** The directory of a path, cut to `depth` levels. The root is ''. */
const directoryOf = (path, depth = Infinity) => path.split('/').slice(0, -1).slice(0, depth).join('/');
/** Both names of every changed file. */
const touchedPaths = (files) => files.flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : [path]));


/***/ }),

/***/ 4315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   KN: () => (/* binding */ notPassed),
/* harmony export */   MR: () => (/* binding */ isRelevant),
/* harmony export */   ej: () => (/* binding */ chosenBoards),
/* harmony export */   ep: () => (/* binding */ parseOffer),
/* harmony export */   iK: () => (/* binding */ hardwareGaps),
/* harmony export */   ti: () => (/* binding */ parseRows)
/* harmony export */ });
/* unused harmony export NO_HARDWARE */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9784);
/* harmony import */ var _text_similarity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5155);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6883);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7263);




const Word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().toLowerCase();
const Row = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    board: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1),
    verdict: Word.pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run'])),
    regression: Word.pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'none', 'unknown'])).default('unknown'),
    testedHead: Word,
    report: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().default(null),
})
    .refine((row) => row.regression !== 'verified' || row.verdict === 'fail', {
    path: ['regression'],
    error: 'only a board that failed can have a verified regression',
});
const NO_HARDWARE = { isRelevant: false, chosen: [], rows: [] };
const Envelope = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().default(1), rows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) });
/** Reads a list of rows, or `{version, rows}`, and refuses a row that tested another commit. */
function parseRows(text, name, head) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${name} is not JSON: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    const file = Envelope.safeParse(Array.isArray(json) ? { rows: json } : json).data;
    if (!file)
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${name} must hold a list of hardware rows.`);
    if (file.version !== 1)
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${name} has version ${JSON.stringify(file.version)}; only version 1 can be read.`);
    return file.rows.map((value, index) => {
        const { data: row, error } = Row.safeParse(value);
        const where = `${name}, row ${index + 1}`;
        if (!row) {
            const [issue] = error.issues;
            throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${[where, ...(issue?.path ?? [])].join(', ')}: ${issue?.message ?? ''}.`);
        }
        if (row.testedHead !== head)
            throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${where}: ${row.board} was tested on commit ${row.testedHead}, but the review is pinned to ${head}. Test that commit, and give its full id as testedHead.`);
        return row;
    });
}
const Selected = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).transform((boards) => ({ boards, wholeMatrix: false })),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ boards: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(), full: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() })
        .refine(({ boards, full }) => boards !== undefined || full !== undefined)
        .transform(({ boards = [], full = false }) => ({ boards, wholeMatrix: full })),
]);
/** A selector prints a board on each line (`all` for the whole matrix), or JSON. */
function parseOffer(output) {
    const text = output.trim();
    if (/^[[{]/.test(text))
        return Selected.parse(JSON.parse(text));
    const names = text.split(/\s*\n\s*/).filter(Boolean);
    return { boards: names.filter((name) => name !== 'all'), wholeMatrix: names.includes('all') };
}
const isRelevant = (offer) => offer !== null && (offer.wholeMatrix || offer.boards.length > 0);
const isAmong = (boards, board) => boards.some((other) => other.toLowerCase() === board.toLowerCase());
/** The boards that `--boards` names: a list, `all` that were offered, or `none`. */
function chosenBoards(choice, offer) {
    const [keyword] = choice.filter((name) => name === 'none' || name === 'all');
    if (keyword && choice.length > 1)
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`"${keyword}" cannot be listed with other boards.`);
    if (keyword === 'none')
        return [];
    if (keyword === 'all') {
        if (!offer || (offer.wholeMatrix && offer.boards.length === 0))
            throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('No selector listed the boards, so "all" names none. Name each board.');
        return offer.boards;
    }
    // A selector that lists the whole matrix knows every board, so another name is a slip.
    const known = offer?.wholeMatrix ? offer.boards : [];
    const unknown = choice.find((name) => known.length > 0 && !isAmong(known, name));
    if (unknown)
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`There is no board "${unknown}". ${(0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(unknown, known)}`);
    return [...new Set(choice)];
}
/** The boards that were chosen or tested and have not passed. */
function notPassed({ chosen, rows }) {
    const failed = rows.filter(({ verdict }) => verdict === 'fail').map(({ board }) => board);
    const passed = (name) => rows.some((row) => isAmong([name], row.board) && row.verdict === 'pass');
    return [...new Set([...chosen.filter((name) => !passed(name)), ...failed])];
}
function hardwareGaps(hardware) {
    const boards = notPassed(hardware);
    if (boards.length > 0)
        return [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(boards)} did not pass`];
    return hardware.isRelevant && hardware.rows.every(({ verdict }) => verdict === 'not-run')
        ? ['a hardware-relevant change ran on no board']
        : [];
}


/***/ }),

/***/ 5047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ recordRun),
/* harmony export */   x: () => (/* binding */ readRuns)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9784);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2211);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5666);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7263);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9414);
// One small file for each run, so that runs in several worktrees need no lock.








const RUN_VERSION = 1;
const Run = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(RUN_VERSION),
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    pr: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
    head: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    coverage: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    class: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    model: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    prompts: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    statistics: _statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .Statistics */ .K$.nullable(),
});
async function recordRun(storage, report, model) {
    const { pr, head, status, reason, coverage, prompts, statistics } = report;
    const at = new Date().toISOString();
    const run = {
        v: RUN_VERSION,
        ...{ at, pr, head, status, reason, coverage, model, prompts, statistics },
        class: report.verdict?.class ?? null,
        tokens: report.tokens.total,
    };
    const name = `${at.replaceAll(':', '')}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}.json`;
    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(storage, 'runs', name), `${JSON.stringify(run)}\n`);
}
/** Oldest first. */
async function readRuns(storage) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(storage, 'runs');
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(directory).catch(() => []);
    const runs = [];
    for (const name of names.filter((file) => file.endsWith('.json')).sort()) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name);
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, 'utf8');
        const run = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(text, Run);
        const isNewer = ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(text, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ v: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }))?.v ?? 0) > RUN_VERSION;
        if (!run)
            throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`${path} is ${isNewer ? 'from a newer Interlock. Upgrade to read it' : 'damaged. Delete it'}.`);
        runs.push(run);
    }
    return runs;
}


/***/ }),

/***/ 9414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ Statistics),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   jm: () => (/* binding */ statisticsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9784);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9192);


const Counts = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig());
const Statistics = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    generated: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    survived: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    batched: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    cut: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    categories: Counts,
    /** How often each guard fired. */
    guards: Counts,
});
function statisticsOf({ counts, findings, selection, rejected }, verdict) {
    const batches = [...selection.shown, ...selection.cut].filter(({ batched }) => batched);
    const otherwise = {
        G3: selection.alreadyRaised.length,
        G4: batches.length,
        G7: counts.regraded,
        G8: selection.cut.length,
        G10: verdict.calibration.length,
    };
    const fired = (guard) => rejected.filter(({ by }) => by === guard).length + (otherwise[guard] ?? 0);
    return {
        generated: counts.generated,
        survived: counts.survived,
        batched: batches.reduce((sum, { also_affects }) => sum + also_affects.length + 1, 0),
        cut: selection.cut.length,
        categories: Object.fromEntries(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.map((name) => [name, findings.filter(({ category }) => category === name).length])),
        guards: Object.fromEntries(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARDS */ .Vz.map((guard) => [guard, fired(guard)])),
    };
}
function total(runs) {
    const sum = (read) => runs.reduce((all, run) => all + (read(run) ?? 0), 0);
    return {
        generated: sum((run) => run.generated),
        survived: sum((run) => run.survived),
        batched: sum((run) => run.batched),
        cut: sum((run) => run.cut),
        categories: Object.fromEntries(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.map((name) => [name, sum((run) => run.categories[name])])),
        guards: Object.fromEntries(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .GUARDS */ .Vz.map((guard) => [guard, sum((run) => run.guards[guard])])),
    };
}


/***/ }),

/***/ 9192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ Claim),
/* harmony export */   JJ: () => (/* binding */ worse),
/* harmony export */   Mz: () => (/* binding */ Grade),
/* harmony export */   Q5: () => (/* binding */ Exposure),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   Vz: () => (/* binding */ GUARDS),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   ZW: () => (/* binding */ Confidence),
/* harmony export */   fM: () => (/* binding */ lastLine),
/* harmony export */   h9: () => (/* binding */ ClaimType),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9784);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7744);



const CATEGORIES = ['BUG', 'SEC', 'PERF', 'CONV', 'ARCH', 'TEST'];
/** A field that a model may leave out. Its schema still asks for it, as strict mode demands. */
const orNull = (schema) => schema.nullable().default(null);
const Grade = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((word) => (typeof word === 'string' ? ((0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)(word) ?? word) : word), zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC));
// Whole numbers only: 0.9 meant as 90% must be repaired, not read as almost no confidence.
const Confidence = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0).max(100);
const ClaimType = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
    'code_logic',
    'claude_md',
    'external_fact',
    'deprecation',
    'package_version',
]);
const Exposure = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['public', 'internal']);
const Reason = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1);
/** A defect as a reviewing agent reports it. Nothing in it has been checked. */
const Claim = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
    end_line: orNull(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1)),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CATEGORIES),
    severity: Grade,
    severityReason: Reason,
    impact: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        consequence: Reason,
        path: Reason,
        variants: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        recovery: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    }),
    confidence: Confidence,
    claim_type: ClaimType,
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    suggestion: orNull(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    suggestion_type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['code', 'description', 'none']),
    claude_md_ref: orNull(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    claude_md_path: orNull(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    exposure: orNull(Exposure),
});
const GUARDS = [
    ...['G1', 'G2', 'G3', 'G4', 'G5', 'G6'],
    ...['G7', 'G8', 'G9', 'G10', 'G11'],
];
/** Gives each claim its category and a hash of its place, numbered where two would share that. */
function identify(claims) {
    const seen = new Map();
    return claims.map((claim) => {
        const id = `${claim.category}-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)([`${claim.file}:${claim.line}`], 4)}`;
        const count = (seen.get(id) ?? 0) + 1;
        seen.set(id, count);
        return { id: count === 1 ? id : `${id}-${count}`, ...claim };
    });
}
const worse = (a, b) => ((0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(a) >= (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(b) ? a : b);
const lastLine = ({ line, end_line }) => Math.max(line, end_line ?? line);


/***/ }),

/***/ 5139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ addEntry),
/* harmony export */   GU: () => (/* binding */ lastReviewed),
/* harmony export */   Gi: () => (/* binding */ entryIn),
/* harmony export */   HF: () => (/* binding */ isPublished),
/* harmony export */   Oe: () => (/* binding */ currentFindings),
/* harmony export */   P4: () => (/* binding */ isUnsettled),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   SL: () => (/* binding */ unsettledDraft),
/* harmony export */   gr: () => (/* binding */ repliesIn),
/* harmony export */   iK: () => (/* binding */ nextFindingNumber),
/* harmony export */   rM: () => (/* binding */ withEntry)
/* harmony export */ });
/* harmony import */ var _reviewers_interlock_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5684);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6883);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7263);
// Questions that are put to a ledger, and the one way of adding to it.



const isPublished = ({ state }) => state === 'posted' || state === 'partial';
const isUnsettled = (entry) => !isPublished(entry) && entry.state !== 'declined';
const isStanding = ({ state }) => state === 'open' || state === 'upheld' || state === 'disputed';
/** Every finding as the latest published review left it. No other review carries any forward. */
function currentFindings({ reviews }) {
    const records = reviews
        .filter(isPublished)
        .flatMap((entry) => [...entry.findings, ...entry.updates]);
    return [...new Map(records.map((finding) => [finding.id, finding])).values()];
}
/** A review that lost coverage does not count, or the next would skip what it never read. */
const lastReviewed = ({ reviews }) => reviews.findLast((entry) => isPublished(entry) && entry.coverage === 'full' && !entry.isVoid);
const repliesIn = ({ reviews }, thread) => reviews.flatMap((entry) => entry.replies).filter((reply) => reply.thread === thread);
/** Ids are never reused, not even those of a declined review or of one that only the threads recall. */
function nextFindingNumber({ reviews }, pull) {
    const ids = [
        ...reviews.flatMap((entry) => [...entry.findings, ...entry.updates]).map(({ id }) => id),
        ...pull.threads.flatMap(({ comments: [first] }) => (first?.isMine && (0,_reviewers_interlock_format_js__WEBPACK_IMPORTED_MODULE_0__/* .readLabel */ .V8)(first.body)?.id) || []),
    ];
    return ids.reduce((most, id) => Math.max(most, Number(id.split('-f')[1])), 0) + 1;
}
const withEntry = (ledger, entry) => ({
    ...ledger,
    reviews: ledger.reviews.map((other) => (other.digest === entry.digest ? entry : other)),
});
function entryIn(ledger, digest) {
    const entry = ledger.reviews.find((other) => other.digest === digest);
    if (!entry)
        throw new Error(`The ledger has no review ${digest}.`);
    return entry;
}
const unsettledDraft = ({ pr }, head) => new _coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`A draft for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(head)} is saved and unsettled. Send it by repeating its command with --post, or drop it with \`interlock review discard ${pr}\`.`);
/** `privatePaths` are this machine's directories, which must not reach a pull request. */
function addEntry(ledger, entry, privatePaths) {
    const ofHead = ledger.reviews.filter(({ head }) => head === entry.head);
    if (ofHead.some(isUnsettled))
        throw unsettledDraft(ledger, entry.head);
    if (entry.mode !== 'same' && !entry.reason && ofHead.some(isPublished))
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`A second review of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(entry.head)} needs a --reason.`);
    const text = JSON.stringify(entry);
    const absolute = privatePaths.find((path) => text.includes(`${path}/`)) ??
        entry.findings.find(({ file }) => file.startsWith('/'))?.file;
    if (absolute)
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`The review holds the absolute path ${absolute}, so it was not saved. Run it again from another directory.`);
    // An unsent draft of an earlier head can never be posted.
    const earlier = ledger.reviews.map((other) => other.state === 'pending' ? { ...other, state: 'declined' } : other);
    return { ...ledger, reviews: [...earlier, entry] };
}


/***/ }),

/***/ 1990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
// What a command has to say, as plain text. The terminal and the job summary each escape and decorate it.
/** Leaves out the sections that are empty. */
const outlineOf = (parts) => ({
    ...parts,
    sections: Object.entries(parts.sections).flatMap(([title, items]) => items.length > 0 ? { title, items } : []),
});


/***/ }),

/***/ 5051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ saySame),
/* harmony export */   IN: () => (/* binding */ byWeight),
/* harmony export */   Kh: () => (/* binding */ sameDefect),
/* harmony export */   Vc: () => (/* binding */ mergeRepeats),
/* harmony export */   bu: () => (/* binding */ deduplicate),
/* harmony export */   eE: () => (/* binding */ absorb),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   gK: () => (/* binding */ gist)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _text_similarity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5155);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9192);



const NEARBY_LINES = 5;
/** A description without the paths, line numbers and quoted code that differ between instances. */
function gist(description) {
    const words = description
        .replace(/`[^`]*`|"[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)/g, ' ')
        .split(/\s+/)
        .filter((word) => !/\w\/\w|\w\.[a-z]{1,5}(:\d+(-\d+)?)?\W*$/i.test(word));
    return (0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_1__/* .wording */ .z4)(words.join(' '));
}
const saySame = (a, b) => (0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_1__/* .similarity */ .k8)(gist(a), gist(b)) > 0.8;
const exact = (a, b) => nearby(a, b) && a.line === b.line && a.description.slice(0, 50) === b.description.slice(0, 50);
const nearby = (a, b) => a.file === b.file && a.category === b.category && Math.abs(a.line - b.line) <= NEARBY_LINES;
const similar = (a, b) => a.category === b.category && saySame(a.description, b.description);
/** Whether two reports are of one defect in one file. */
const sameDefect = (a, b) => nearby(a, b) || (a.file === b.file && similar(a, b));
const byConfidence = (a, b) => b.adjusted_confidence - a.adjusted_confidence;
const byWeight = (a, b) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(b.severity) - (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(a.severity) || byConfidence(a, b);
const placesOf = ({ file, line, also_affects }) => [
    { file, line },
    ...also_affects,
];
/** One finding for two. It is as severe, and as exposed, as the worse of them. */
function absorb(kept, other, places) {
    const severity = (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .worse */ .JJ)(kept.severity, other.severity);
    const { severityReason, impact } = severity === kept.severity ? kept : other;
    return {
        ...kept,
        severity,
        severityReason,
        impact,
        exposure: kept.exposure === 'internal' ? other.exposure : kept.exposure,
        follows_earlier_advice: kept.follows_earlier_advice && other.follows_earlier_advice,
        also_affects: [...kept.also_affects, ...places],
    };
}
const LAYERS = [
    { layer: 1, matches: exact, order: byConfidence },
    { layer: 2, matches: nearby, order: byWeight },
    { layer: 3, matches: similar, order: byWeight },
];
/** The three layers, in order. The result is sorted, worst first. */
function deduplicate(findings) {
    let remaining = findings;
    for (const { layer, matches, order } of LAYERS) {
        const kept = [];
        for (const finding of remaining.toSorted(order)) {
            const index = kept.findIndex((other) => matches(other, finding));
            const winner = kept[index];
            const places = layer === 3 ? placesOf(finding) : finding.also_affects;
            if (winner)
                kept[index] = { ...absorb(winner, finding, places), dedup_layer_applied: layer };
            else
                kept.push(finding);
        }
        remaining = kept;
    }
    return remaining.toSorted(byWeight);
}
/** Merges the repeats that the verifier saw. Its word cannot merge across files, or lose both. */
function mergeRepeats(findings, repeats) {
    const kept = new Map(findings.map((finding) => [finding.id, finding]));
    for (const [id, originalId] of repeats) {
        const [repeat, original] = [kept.get(id), kept.get(originalId)];
        if (!repeat || !original || repeat === original || repeat.file !== original.file)
            continue;
        // The security rules of the verdict must still see a security finding.
        const [winner, loser] = repeat.category === 'SEC' ? [repeat, original] : [original, repeat];
        kept.set(winner.id, absorb(winner, loser, [])).delete(loser.id);
    }
    return [...kept.values()];
}


/***/ }),

/***/ 9936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ settingsFilesAmong),
/* harmony export */   VL: () => (/* binding */ governs),
/* harmony export */   rd: () => (/* binding */ instructionPaths)
/* harmony export */ });
/* harmony import */ var _diff_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2241);

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'REVIEW.md'];
const PROJECT_WIDE = ['.github/copilot-instructions.md', '.claude/CLAUDE.md'];
function governs(instructionPath, path) {
    const scope = PROJECT_WIDE.includes(instructionPath) ? '' : (0,_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt)(instructionPath);
    return scope === '' || path.startsWith(`${scope}/`);
}
/** The instruction files among `paths` that govern at least one of the `changed` paths. */
function instructionPaths(paths, changed) {
    return [...paths]
        .filter((path) => PROJECT_WIDE.includes(path) || NAMES.includes(path.split('/').at(-1) ?? ''))
        .filter((path) => changed.some((file) => governs(path, file)));
}
/** The files that may hold settings, from the weakest to the strongest. */
const settingsFilesAmong = (files) => [...PROJECT_WIDE, ...NAMES]
    .flatMap((path) => files.filter((file) => file.path === path))
    .filter(({ text }) => /review[ _](policy|dimensions|hardware)/i.test(text));


/***/ }),

/***/ 1388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   q: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6883);
/* harmony import */ var _evidence_hardware_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4315);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9192);
/* harmony import */ var _duplicates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5051);





const EVENTS = ['REQUEST_CHANGES', 'COMMENT', 'APPROVE'];
const CLASSES = {
    BUG: 'bugs',
    SEC: 'security',
    PERF: 'performance',
    CONV: 'conventions',
    ARCH: 'architecture',
    TEST: 'tests',
};
/** Reports of one defect in one file count once, at their strongest grade. */
function distinct(defects) {
    const exposed = (defect) => Number(defect.exposure !== 'internal');
    const kept = [];
    for (const defect of defects.toSorted((a, b) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(b.severity) - (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(a.severity) || exposed(b) - exposed(a)))
        if (!kept.some((other) => (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_3__/* .sameDefect */ .Kh)(other, defect)))
            kept.push(defect);
    return kept;
}
const applying = (rows) => rows.filter((row) => typeof row === 'string');
/** The rows that request changes, with every calibration guard but `without`. */
function blockers(facts, without) {
    const policy = without === 'VC3' ? {} : facts.policy;
    const isInternal = without !== 'VC4' && facts.isInternal;
    const fresh = facts.fresh.filter((defect) => without === 'VC6' || !defect.follows_earlier_advice);
    const defects = distinct([...fresh, ...facts.unfixed]).filter(({ severity, category }) => (without === 'VC1' || severity !== 'nit') &&
        !(category === 'CONV' && policy.convention_violations === 'comment'));
    const count = (test) => defects.filter(test).length;
    const medium = (category) => (defect) => !isInternal && defect.category === category && defect.severity === 'medium';
    const severe = count(({ severity }) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(severity, 'high'));
    const regressed = facts.hardware.rows.filter(({ regression }) => regression === 'verified');
    const exposed = count((defect) => medium('SEC')(defect) && defect.exposure !== 'internal');
    const bugs = count(medium('BUG'));
    const stances = { CONV: policy.convention_violations, SEC: policy.security_findings };
    const byPolicy = count(({ category }) => (category === 'CONV' || category === 'SEC') && stances[category] === 'request_changes');
    return applying([
        severe && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(severe, 'critical or high finding'),
        regressed.length > 0 &&
            `a verified hardware regression on ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(regressed.map(({ board }) => board))}`,
        stances.SEC !== 'comment' &&
            exposed &&
            `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(exposed, 'medium security finding')} in public-facing code`,
        bugs >= 3 && `${bugs} medium bugs`,
        byPolicy && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(byPolicy, 'finding')} that the project's review_policy blocks on`,
    ]);
}
function classOf(facts, defects) {
    const critical = (wanted) => defects.some(({ category, severity }) => category === wanted && severity === 'critical');
    const most = _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6.find((wanted) => defects.filter(({ category }) => category === wanted).length > defects.length / 2);
    if (facts.unfixed.length > 0)
        return 'fix-incomplete';
    if (facts.fixed > 0 && !facts.coverageLost)
        return 'fix-verified';
    if (defects.length === 0 && !facts.coverageLost && facts.disputed === 0)
        return 'clean';
    if (critical('SEC'))
        return CLASSES.SEC;
    if (critical('BUG'))
        return CLASSES.BUG;
    return most ? CLASSES[most] : 'mixed';
}
/** The verdict is computed from the findings. No model has a say in it. */
function decide(facts) {
    const defects = distinct([...facts.fresh, ...facts.unfixed]);
    const blocking = blockers(facts);
    const remarks = applying([
        blocking.length === 0 && defects.length && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(defects.length, 'finding'),
        facts.disputed && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(facts.disputed, 'disputed finding'),
        facts.coverageLost && 'coverage lost',
        facts.ci !== 'green' && `CI is ${facts.ci}`,
        ...(0,_evidence_hardware_js__WEBPACK_IMPORTED_MODULE_1__/* .hardwareGaps */ .iK)(facts.hardware),
    ]);
    const blocks = blocking.length > 0;
    const withheld = !blocks && remarks.length === 0 && facts.policy.auto_approve === false;
    const changedBy = (guard) => blockers(facts, guard).length > 0 !== blocks && guard;
    const capped = facts.isDraft && (blocks || remarks.length === 0);
    const reasons = applying([
        ...blocking,
        ...remarks,
        withheld && "the project's review_policy turns approval off",
        capped && 'the pull request is a draft',
    ]);
    return {
        event: reasons.length === 0 ? 'APPROVE' : blocks && !capped ? 'REQUEST_CHANGES' : 'COMMENT',
        class: classOf(facts, defects),
        reasons: reasons.length > 0 ? reasons : ['no findings, full coverage and green CI'],
        calibration: applying([
            changedBy('VC1'),
            !blocks && defects.length > 0 && 'VC2',
            withheld ? 'VC3' : changedBy('VC3'),
            changedBy('VC4'),
            capped && 'VC5',
            changedBy('VC6'),
        ]),
    };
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


/***/ }),

/***/ 7744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

/** The first `length` hex digits of the SHA-256 of `parts`. */
function digest(parts, length = 16) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, length);
}


/***/ }),

/***/ 3699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   VP: () => (/* binding */ defuse),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   p7: () => (/* binding */ markdownText)
/* harmony export */ });
// Text written by a reviewer, a model or a contributor passes through here on its way out.
// eslint-disable-next-line no-control-regex -- control characters are what it removes
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const ZERO_WIDTH_SPACE = '\u200b';
/** Breaks up mentions and commands, which some bots obey even inside code. */
function defuse(text) {
    return text
        .replace(CONTROLS, '')
        .replace(/@(?=\w)|\/(?=interlock\b|agentic_|gemini\b)|\bbugbot(?= run\b)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
/** One line of Markdown that renders as exactly this text, also in a table cell or a link. */
function markdownText(text) {
    return defuse(oneLine(text))
        .replace(/[\\`*_[\]|~$#!]/g, '\\$&')
        .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
        .replace(/:(?=\/\/|:)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function fenceFor(text, shortest) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(shortest, longest + 1));
}
function markdownCode(text) {
    const line = defuse(oneLine(text));
    const fence = fenceFor(line, 1);
    return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function markdownBlock(text) {
    const fence = fenceFor(text, 3);
    return `${fence}text\n${defuse(text)}\n${fence}`;
}
/** One line for a terminal or a runner's log: no escape sequence and no workflow command. */
function logText(text) {
    return oneLine(text).replace(CONTROLS, '').replaceAll('##[', '## [').replace(/^::/, ': :');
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
