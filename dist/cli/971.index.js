export const id = 971;
export const ids = [971,230];
export const modules = {

/***/ 7421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ EVAL_VERSION),
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   lS: () => (/* binding */ writeRows),
/* harmony export */   ps: () => (/* binding */ checkVersion),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   ti: () => (/* binding */ parseRows),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7533);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6883);
/* harmony import */ var _terminal_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4230);




/** The version of every file that `eval` writes. A record that names none has this one. */
const EVAL_VERSION = 1;
function parseJson(text, where) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${where} is not valid JSON: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)), 200)}`);
    }
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Validates `value`. The error says where it stands and which field is wrong. */
function validate(schema, value, where) {
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const faults = parsed.error.issues
        .slice(0, 3)
        .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
    throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${where}: ${faults.join('; ')}`);
}
function checkVersion(value, where) {
    const version = (isRecord(value) ? value.version : null) ?? EVAL_VERSION;
    if (version === EVAL_VERSION)
        return;
    throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(typeof version === 'number' && version > EVAL_VERSION
        ? `${where} has version ${version}, and this Interlock reads version ${EVAL_VERSION}. Upgrade Interlock.`
        : `${where}: version must be the number ${EVAL_VERSION}, not ${JSON.stringify(version)}`);
}
const rowOf = (value) => ({
    value,
    text: JSON.stringify({ ...value, version: EVAL_VERSION }),
});
/** Reads JSON Lines in which every record has an id of its own. */
function parseRows(text, file, read) {
    const firstLine = new Map();
    return text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
        // trim() also takes the byte-order marks that joining two files leaves in the middle.
        const line = raw.trim();
        if (line === '')
            return [];
        const where = `${file} line ${index + 1}`;
        if (!line.startsWith('{') || line === '{') {
            throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${where}: each line must be one JSON object, whole (JSON Lines)`);
        }
        const json = parseJson(line, where);
        checkVersion(json, where);
        const value = read(json, where);
        const earlier = firstLine.get(value.id);
        if (earlier)
            throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${where}: the id ${value.id} is also on line ${earlier}`);
        firstLine.set(value.id, index + 1);
        return [{ value, text: line }];
    });
}
const writeRows = (path, rows) => (0,_terminal_files_js__WEBPACK_IMPORTED_MODULE_1__/* .save */ .UN)(path, rows.map((row) => `${row.text}\n`).join(''));


/***/ }),

/***/ 1971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ idFor),
  mine: () => (/* binding */ mine)
});

// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/eval/files/json.js
var json = __webpack_require__(7421);
// EXTERNAL MODULE: ./build/eval/repository.js
var repository = __webpack_require__(4147);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./build/eval/mine/log.js


/**
 * Streams `git log` and hands over one commit at a time, so that a long history is never in
 * memory as text. `revisions` travel on standard input, where there is no limit to their number.
 */
function eachLogged(directory, request, take) {
    // Git would otherwise keep up to 96 MB of unpacked objects and map whole packs.
    const frugal = [
        'core.deltaBaseCacheLimit=8m',
        'core.packedGitWindowSize=8m',
        'core.packedGitLimit=32m',
    ];
    const args = [
        ...['-C', directory, ...frugal.flatMap((setting) => ['-c', setting])],
        ...['log', '-z', '--no-show-signature', '--encoding=UTF-8', `--format=${request.format}`],
        ...(request.walk ? [] : ['--no-walk']),
        '--stdin',
    ];
    return new Promise((resolve, reject) => {
        const child = (0,external_node_child_process_.spawn)('git', args, { env: { ...process.env, GIT_FLUSH: '0' } });
        let partial = '';
        let complaint = '';
        child.stdout.setEncoding('utf8').on('data', (chunk) => {
            const records = (partial + chunk).split('\0');
            partial = records.pop() ?? '';
            for (const record of records)
                take(record);
        });
        child.stderr.setEncoding('utf8').on('data', (chunk) => (complaint += chunk));
        child.on('error', reject);
        child.on('close', (code) => {
            if (code === 0)
                resolve();
            else
                reject(new git/* GitError */.X(`git log: ${complaint.trim()}`));
        });
        // When git gives up early, its exit code tells why; the broken pipe adds nothing.
        child.stdin.on('error', () => undefined).end(`${request.revisions.join('\n')}\n`);
    });
}

// EXTERNAL MODULE: ./build/eval/mine/message.js
var message = __webpack_require__(5256);
;// CONCATENATED MODULE: ./build/eval/mine/history.js


/** Every commit behind `tip`, oldest first. */
async function readHistory(directory, tip) {
    const bySha = new Map();
    const request = { format: '%ct %H %P%n%B', revisions: [tip], walk: true };
    await eachLogged(directory, request, (record) => {
        const end = record.indexOf('\n');
        const [time, sha = '', ...parents] = detached(record.slice(0, end).trim()).split(' ');
        const { title, pull, role, references } = (0,message/* readMessage */._8)(record.slice(end + 1));
        bySha.set(sha, {
            sha,
            parents,
            time: Number(time),
            position: UNSEEN,
            mergedBy: null,
            title: detached(title),
            pull,
            role,
            references: references.length > 0 ? structuredClone(references) : NONE,
        });
    });
    const history = inLandingOrder(bySha, tip);
    markMergedReverts(history);
    return history;
}
/** A merge that brings nothing but reverts is a revert, whatever its title. */
function markMergedReverts(history) {
    const onlyReverts = new Map();
    for (const commit of history) {
        if (onlyReverts.get(commit))
            commit.role = 'revert';
        if (commit.mergedBy && onlyReverts.get(commit.mergedBy) !== false) {
            onlyReverts.set(commit.mergedBy, commit.role === 'revert');
        }
    }
}
const UNSEEN = -1;
const NONE = [];
/** A slice of a string keeps the whole of it alive, which here would be the whole log. */
const detached = (slice) => Buffer.from(slice).toString();
/** Depth first, first parent first, so a commit belongs to the earliest merge that reaches it. */
function inLandingOrder(bySha, tip) {
    const ordered = [];
    const start = bySha.get(tip);
    const stack = start ? [start] : [];
    for (let commit = stack.at(-1); commit; commit = stack.at(-1)) {
        const index = commit.parents.findIndex((sha) => bySha.get(sha)?.position === UNSEEN);
        const parent = bySha.get(commit.parents[index] ?? '');
        if (parent) {
            parent.mergedBy = index === 0 ? commit.mergedBy : commit;
            stack.push(parent);
        }
        else {
            commit.position = ordered.push(commit) - 1;
            stack.pop();
        }
    }
    return ordered;
}
/** The commit, then each merge that carried it towards the branch. */
function* carriers(commit) {
    for (let step = commit; step; step = step.mergedBy)
        yield step;
}
/** What a reviewer was shown: the pull request that a commit came in, or else the commit itself. */
function changeOf(commit) {
    for (const step of carriers(commit))
        if (step.pull !== null)
            return step;
    return commit;
}

;// CONCATENATED MODULE: ./build/eval/mine/links.js


const SHORTEST_SHA = 7;
function keyOf(name) {
    if ('sha' in name)
        return name.sha.slice(0, SHORTEST_SHA);
    return 'pull' in name ? `#${name.pull}` : `"${name.title}`;
}
/** The commits seen so far, under those of their names that some message uses. */
class Register {
    byKey;
    constructor(wanted) {
        this.byKey = new Map(wanted.map((name) => [keyOf(name), []]));
    }
    add(commit) {
        const { sha, title, pull } = commit;
        const names = [{ sha }, { title }, { title: (0,message/* withoutPullNumber */.tg)(title) }];
        if (pull !== null)
            names.push({ pull });
        for (const name of names)
            this.byKey.get(keyOf(name))?.push(commit);
    }
    /** The latest commit with that title or number; for a sha, the only one that it can mean. */
    find(name) {
        const commits = this.byKey.get(keyOf(name)) ?? [];
        if (!('sha' in name))
            return commits.at(-1);
        const matches = commits.filter(({ sha }) => sha.startsWith(name.sha));
        return matches.length === 1 ? matches[0] : undefined;
    }
}
/**
 * Resolves what the messages name. `repositories` are the names that this clone goes by, so that
 * another project's "#12" is not taken for ours; with none known, every name is taken for ours.
 */
function pointersIn(history, repositories) {
    const isOurs = (name) => !('repository' in name) || repositories.length === 0 || repositories.includes(name.repository);
    const register = new Register(history.flatMap(({ references }) => references.map(({ name }) => name)));
    const pointers = [];
    for (const from of history) {
        let isRevertFound = false;
        for (const { relation, name } of from.references) {
            // Titles repeat, so one serves only where the sha was rebased away or never written.
            if (!isOurs(name) || ('title' in name && isRevertFound))
                continue;
            const to = register.find(name);
            if (!to || ('title' in name && changeOf(to) === from))
                continue;
            isRevertFound ||= relation === 'revert';
            pointers.push({ relation, from, to });
        }
        register.add(from);
    }
    return pointers;
}

;// CONCATENATED MODULE: ./build/eval/mine/select.js

/** A slip that was mended on its own branch never reached the main one. */
function stayedOnBranch({ from, to }) {
    if (changeOf(from) === changeOf(to))
        return true;
    return to.pull === null && to.mergedBy !== null && [from, from.mergedBy].includes(to.mergedBy);
}
/** Drops the reverts that were themselves reverted. The newest has the last word. */
function standing(pointers) {
    const undone = new Set();
    // A merge's own message may repeat the revert that it carries, and falls with it.
    const echoes = new Set();
    const kept = pointers.toReversed().filter(({ relation, from, to }) => {
        if (relation !== 'revert')
            return true;
        if (echoes.has(from) || [...carriers(from)].some((step) => undone.has(step)))
            return false;
        undone.add(to);
        if (to.role === 'revert')
            echoes.add(changeOf(to));
        return true;
    });
    return kept.reverse();
}
/** Changes that a standing revert or a fix names, newest first. */
function positivesIn(pointers, window) {
    const reverters = new Set(pointers.filter(({ relation }) => relation === 'revert').map(({ from }) => from));
    const suspects = new Map();
    for (const pointer of standing(pointers)) {
        const { relation, from, to } = pointer;
        if (relation === 'mention' || stayedOnBranch(pointer))
            continue;
        // Reverting a revert restores a change; it reports no bug in the revert.
        if (relation === 'revert' && (to.role === 'revert' || reverters.has(to)))
            continue;
        const change = changeOf(to);
        if (change.parents.length === 0 || change.time < window.since)
            continue;
        const suspect = suspects.get(change) ?? { change, accusers: [] };
        suspects.set(change, suspect);
        if (suspect.accusers.every((accuser) => changeOf(accuser.from) !== changeOf(from))) {
            suspect.accusers.push({ relation, from, to });
        }
    }
    return [...suspects.values()].sort((a, b) => b.change.position - a.change.position);
}
/** A sample of the settled changes that nothing points at, newest first. */
function cleanIn(history, pointers, window) {
    const excluded = new Set();
    const exclude = (commit) => {
        for (let step = commit; step && !excluded.has(step); step = step.mergedBy)
            excluded.add(step);
    };
    const reverted = new Set();
    for (const { relation, from, to } of pointers) {
        exclude(to);
        if (relation !== 'mention')
            exclude(from);
        if (relation === 'revert')
            reverted.add(to);
    }
    for (const commit of history) {
        if (commit.role !== null)
            exclude(commit);
        // A merge of several pull requests, such as a release, would count each of them twice.
        if (commit.pull !== null)
            exclude(commit.mergedBy);
    }
    return (history
        .filter((commit) => (commit.mergedBy === null || commit.pull !== null) &&
        commit.parents.length > 0 &&
        commit.time >= window.since &&
        commit.time <= window.settledBy &&
        !excluded.has(commit) &&
        ![...carriers(commit)].some((step) => reverted.has(step)))
        // Shas are as good as random and never change, so the sample repeats, and mostly
        // survives new commits.
        .sort((a, b) => (a.sha < b.sha ? -1 : 1))
        .slice(0, window.cleanCount)
        .sort((a, b) => b.position - a.position));
}

;// CONCATENATED MODULE: ./build/eval/mine/index.js









const SECONDS_A_DAY = 86_400;
const idFor = (head) => head.slice(0, 12);
async function mine(options) {
    const { dir, warn } = options;
    await (0,repository/* checkRepository */.n_)(dir);
    const tip = await tipOf(options);
    if ((await (0,git/* git */.$)(dir, ['rev-parse', '--is-shallow-repository'])).trim() === 'true') {
        warn('This is a shallow clone, so older changes and the links to them are missing. Run `git fetch --unshallow` and mine again.');
    }
    const history = await readHistory(dir, tip);
    const pointers = pointersIn(history, await repositoryNames(dir));
    const window = {
        since: options.since / 1000,
        settledBy: options.now / 1000 - options.settleDays * SECONDS_A_DAY,
        cleanCount: options.clean,
    };
    const positives = positivesIn(pointers, window);
    const clean = cleanIn(history, pointers, window).map((change) => ({ change, accusers: [] }));
    const intents = await readIntents(dir, [...positives, ...clean].map(({ change }) => change));
    const describe = (suspect) => candidateOf(suspect, intents.get(suspect.change.sha) ?? '');
    return { version: json/* EVAL_VERSION */.G2, positives: positives.map(describe), clean: clean.map(describe) };
}
async function tipOf({ dir, ref, warn }) {
    if (ref !== undefined)
        return (0,repository/* requireCommit */.Fo)(dir, ref);
    for (const name of ['main', 'origin/HEAD', 'origin/main', 'master', 'HEAD']) {
        const sha = await (0,repository/* commitNamed */.vj)(dir, name);
        if (sha === null)
            continue;
        if (name !== 'main')
            warn(`There is no branch main, so ${name} was mined. Choose with --ref.`);
        return sha;
    }
    throw new exit/* UsageError */.e(`${dir} has no commits to mine.`);
}
/** "owner/name" of each hosted remote. */
async function repositoryNames(directory) {
    const remotes = await (0,git/* git */.$)(directory, ['remote', '--verbose']);
    const hosted = /\t(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/\s]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/? /g;
    return Array.from(remotes.toLowerCase().matchAll(hosted), (match) => match[1] ?? '');
}
async function readIntents(directory, changes) {
    const intents = new Map();
    if (changes.length === 0)
        return intents;
    const request = { format: '%H%B', revisions: changes.map(({ sha }) => sha), walk: false };
    await eachLogged(directory, request, (record) => {
        intents.set(record.slice(0, 40), (0,message/* intentOf */.oQ)(record.slice(40)));
    });
    return intents;
}
function candidateOf({ change, accusers }, intent) {
    const causes = accusers.map(({ relation, from }) => `${relation === 'revert' ? 'reverted' : 'fixed'} by ${from.sha}`);
    return {
        id: idFor(change.sha),
        kind: accusers.length > 0 ? 'positive' : 'clean',
        base: change.parents[0] ?? '',
        head: change.sha,
        intent,
        source: causes.join(', ') || 'not linked to any later revert or fix',
        ...(change.pull ? { pull: change.pull } : {}),
        date: new Date(change.time * 1000).toISOString(),
        links: accusers.map(({ relation, from }) => ({
            relation,
            commit: from.sha,
            title: from.title,
        })),
    };
}


/***/ }),

/***/ 5256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   _8: () => (/* binding */ readMessage),
/* harmony export */   oQ: () => (/* binding */ intentOf),
/* harmony export */   tg: () => (/* binding */ withoutPullNumber)
/* harmony export */ });
// What a commit message says about other changes.
const SHA = /(?<![\w#@-])[0-9a-f]{7,40}(?![\w-])|(?<=\w\/[\w.-]+@)[0-9a-f]{7,40}\b/gi;
const REVERTED_SHAS = /\brevert(?:s|ed|ing)?(?: of)?:?\s+(?:commits?:?\s+)?((?:`?[0-9a-f]{7,40}\b`?(?:,?\s+and\s+|,\s*|\s+)?)+)/gi;
const REVERTED_PULL = /^[ \t]*(?:this )?reverts?:? (?:PR |pull request )?(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/pull\/)(\d+)/gim;
const REVERT_TITLE = /^(?:revert|reapply)(?:\([^)]*\))?!?(?::|\s+(?:"|#\d|(?:commit )?[0-9a-f]{7}))/i;
const QUOTED_TITLE = /^revert:? "(.*)"(?: \(#\d+\))?$|^revert: (.*?)(?: \(#\d+\))?$/i;
const BLAMED_PULL = /\b(?:introduced|caused|broken|regress\w+)\s+(?:in|by|from)\s+(?:PR )?#(\d+)/gi;
const FIX_TRAILER = /^[ \t]*(?:fixes|fixed|regressed-by|caused-by|introduced-by):(.*)$/gim;
const FIX_WORDS = /\b(?:(?:hot|bug)?fix(?:e[sd]|ing|up)?|bugs?|regress(?:ion|ions|ed)|broken?|breakage|repair(?:s|ed)?|correct(?:s|ed)?|resolve[sd]?|crash(?:es|ed)?|caused by)\b/i;
/** Shas that git itself writes into a message, and that accuse nobody. */
const BOOKKEEPING = /cherry[- ]picked from (?:commit )?\w+|\breversing\s+changes made to \w+|^(?:commit \w+ upstream|\[ upstream commit \w+|merge commit '\w+'|(?:change-id|gitorigin-revid|former-commit-id): \w+)/gim;
/** The merge subjects of GitHub, Bitbucket, Azure DevOps and Gitea, and GitLab's footer. */
const MERGED_PULL = /^Merged? (?:pull request #|PR #?|in .* \(pull request #|pull request '.*' \(#)(\d+)/;
const MERGE_REQUEST = /^See merge request \S*!(\d+)/m;
const SQUASHED_PULL = /\s\(#(\d+)\)$/;
/** What the author said the change was for: the message without a merge's boilerplate. */
function intentOf(text) {
    const whole = text.replaceAll('\r\n', '\n').trim();
    if (!/^Merge (?:pull request #|branch ')/.test(whole))
        return whole;
    const body = whole.replace(/^.*/, '').replace(MERGE_REQUEST, '').trim();
    return body === '' || /^#? ?Conflicts:/.test(body) ? whole : body;
}
const firstLine = (text) => (text.split('\n', 1)[0] ?? '').trim();
const withoutPullNumber = (title) => title.replace(SQUASHED_PULL, '');
const shasIn = (text) => (text.match(SHA) ?? []).map((sha) => sha.toLowerCase());
const captured = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
function revertedBy(text, subject) {
    const names = captured(text, REVERTED_SHAS)
        .flatMap(shasIn)
        .map((sha) => ({ sha }));
    for (const [, short, linked, number] of text.matchAll(REVERTED_PULL)) {
        const repository = (short ?? linked)?.toLowerCase();
        names.push({ pull: Number(number), ...(repository && { repository }) });
    }
    const branch = /^Merge pull request #\d+ from \S+\/revert-(\d+)-/.exec(subject);
    return branch ? [...names, { pull: Number(branch[1]) }] : names;
}
function readMessage(raw) {
    const subject = firstLine(raw.trimStart());
    const title = firstLine(intentOf(raw));
    const landed = MERGED_PULL.exec(subject) ?? SQUASHED_PULL.exec(subject) ?? MERGE_REQUEST.exec(raw);
    const text = raw.replace(BOOKKEEPING, '');
    const reverted = revertedBy(text, subject);
    const quoted = QUOTED_TITLE.exec(title);
    if (quoted)
        reverted.push({ title: quoted[1] ?? quoted[2] ?? '' });
    const isRevert = REVERT_TITLE.test(title);
    // A trailer is the author's exact word; with one present, other shas are only background.
    const shas = shasIn(text);
    const trailed = captured(text, FIX_TRAILER).flatMap(shasIn);
    const isFix = shas.length > 0 && !isRevert && reverted.length === 0 && FIX_WORDS.test(text);
    const fixed = trailed.length > 0 ? trailed : isFix ? shas : [];
    const mentioned = [
        ...shas.map((sha) => ({ sha })),
        ...captured(text, BLAMED_PULL).map((pull) => ({ pull: Number(pull) })),
    ];
    return {
        title,
        pull: landed ? Number(landed[1]) : null,
        role: isRevert ? 'revert' : trailed.length > 0 ? 'fix' : null,
        references: [
            ...reverted.map((name) => ({ relation: 'revert', name })),
            ...fixed.map((sha) => ({ relation: 'fix', name: { sha } })),
            ...mentioned.map((name) => ({ relation: 'mention', name })),
        ],
    };
}


/***/ }),

/***/ 4147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ requireCommit),
/* harmony export */   e9: () => (/* binding */ requireCommits),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   n_: () => (/* binding */ checkRepository),
/* harmony export */   vj: () => (/* binding */ commitNamed)
/* harmony export */ });
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7533);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8020);


/** What git printed, trimmed, or null where git answers "no" by failing. */
async function ask(directory, args) {
    try {
        return (await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(directory, args)).trim();
    }
    catch (error) {
        if (error instanceof _system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .X)
            return null;
        throw error;
    }
}
/** Fails, in git's own words, unless `directory` is in a repository that cases can describe. */
async function checkRepository(directory) {
    const format = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(directory, ['rev-parse', '--show-object-format']).catch((error) => {
        if (!(error instanceof _system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .X))
            throw error;
        const cause = error.message.replace(/^git rev-parse \S+: (fatal: )?/, '');
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`Cannot use ${directory} as the git repository (--dir): ${cause}`);
    });
    if (format.trim() === 'sha256') {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${directory} uses SHA-256 object names; cases need 40-digit shas.`);
    }
}
/** The full sha of the commit that `name` stands for, or null if this clone has none. */
const commitNamed = (directory, name) => ask(directory, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
async function requireCommit(directory, name) {
    const sha = await commitNamed(directory, name);
    if (sha === null)
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${directory} has no commit ${name}. Check the name, or fetch it.`);
    return sha;
}
async function requireCommits(directory, { base, head }) {
    await requireCommit(directory, base);
    await requireCommit(directory, head);
}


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


/***/ })

};
