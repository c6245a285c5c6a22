export const id = 162;
export const ids = [162,230];
export const modules = {

/***/ 1071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  snapshot: () => (/* binding */ snapshot_snapshot)
});

// EXTERNAL MODULE: ./build/config/error.js
var config_error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var config_settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
// EXTERNAL MODULE: ./build/gate/judge.js + 17 modules
var judge = __webpack_require__(7728);
// EXTERNAL MODULE: ./build/github/read/snapshot.js + 1 modules
var snapshot = __webpack_require__(5720);
// EXTERNAL MODULE: ./build/report/result.js
var result = __webpack_require__(9934);
// EXTERNAL MODULE: ./build/config/any-reviewer.js
var any_reviewer = __webpack_require__(8701);
// EXTERNAL MODULE: ./build/gate/facts.js
var facts = __webpack_require__(6033);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/facts.js + 1 modules
var read_facts = __webpack_require__(5285);
;// CONCATENATED MODULE: ./build/run/gather.js
// A run fetches only the facts that its own settings need. A saved snapshot must serve any.






const MOST_ROUNDS = 30;
/** Between them, these ask for every fact that any settings could. */
const VARIANTS = [
    { deciders: ['writers'], 'carry-over': false },
    { deciders: ['writers'], 'carry-over': true },
    // A review says whether its author can push, but not whether they are an admin.
    { deciders: ['admins'], 'carry-over': true },
    { deciders: ['admins'], 'carry-over': false },
];
async function gatherFacts(github, read, warn) {
    const finder = new read_facts/* FactFinder */.V(github);
    const widest = await (0,any_reviewer/* anyReviewer */._)(read.settingsFile, {
        fallback: schema/* MAINTAINER */.vE,
        ...(read.inputs['review-account'] && { 'review-account': read.inputs['review-account'] }),
    });
    const renames = read.files.some(({ isRenamed }) => isRenamed);
    let snapshot = await finder.supply(read, {
        permissions: [],
        histories: [],
        patches: {},
        checkRuns: [],
        renames,
    });
    let maySeePermissions = true;
    for (const variant of VARIANTS) {
        for (let round = 0; round < MOST_ROUNDS; round++) {
            const { missing } = (0,judge/* judge */.S4)(snapshot, { ...widest, ...variant });
            const wanted = maySeePermissions ? missing : { ...missing, permissions: [] };
            if ((0,facts/* isComplete */.h)(wanted))
                break;
            try {
                snapshot = await finder.supply(snapshot, wanted);
            }
            catch (error) {
                if (!(0,failure/* failed */.gz)(error, 'permission') || !wanted.permissions.length)
                    throw error;
                maySeePermissions = false;
                warn("warning: this token may not look up people's permissions, so a replay may hold where the gate does not.");
            }
        }
    }
    return snapshot;
}

// EXTERNAL MODULE: ./build/run/observer.js
var observer = __webpack_require__(2818);
;// CONCATENATED MODULE: ./build/text/redact.js
// Finds what looks like a credential. Each pattern matches the secret alone, so the text around it reads as before.
const SHORTEST_SECRET = 6;
const VALUE = String.raw `[\w.~+/=%!@$^-]`;
const NAME = String.raw `(?:password|passwd|secret|token|(?:api|access|private|secret)[_-]?key)`;
const CREDENTIALS = [
    /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^`]){16,8000}(?=-----END )/g,
    /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,9})[A-Za-z0-9+/=]{16,}(?:\s+[A-Za-z0-9+/=]{16,})*/g,
    /(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_(?:live|test)_|AIza)[\w-]{16,}/g,
    /\b(?:npm|hf)_[A-Za-z0-9]{30,}/g,
    /\bsk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}/g,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
    /(?<=hooks\.slack\.com\/services\/)[\w/]+/g,
    // The password in an address, and the signature of a link.
    /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
    /(?<=[?&;][\w-]{0,30}(?:token|jwt|sig|signature|credential|secret|password|key)=)[\w.~+/=%-]+/gi,
    /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/g,
    // An assignment: a quoted value, or a bare one with a digit in it.
    new RegExp(String.raw `(?<=${NAME}["']? ?[:=] ?["'])${VALUE}{8,}(?=["'])`, 'gi'),
    new RegExp(String.raw `(?<=${NAME} ?[:=] ?)(?=${VALUE}{0,60}\d)${VALUE}{8,}`, 'gi'),
];
/** `known` are secrets of any shape. One secret always gets the same placeholder, and two never do. */
function redactor(known) {
    const placeholders = new Map();
    const hide = (secret) => {
        if (/^REDACTED\d+$/.test(secret))
            return secret;
        const placeholder = placeholders.get(secret) ?? `REDACTED${placeholders.size + 1}`;
        placeholders.set(secret, placeholder);
        return placeholder;
    };
    const patterns = [...known.filter(({ length }) => length >= SHORTEST_SECRET), ...CREDENTIALS];
    return (text) => patterns.reduce((rest, pattern) => rest.replaceAll(pattern, hide), text);
}

// EXTERNAL MODULE: ./build/snapshot/timeline.js
var timeline = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/snapshot/scrub.js
// Makes a snapshot fit to be handed on: no credential, no text that a verdict cannot depend on, and the same verdict.






const ID = /\bf-[0-9a-f]{8}\b/gi;
const secretsIn = (given) => schema/* SECRETS */.cW.flatMap((key) => given[key]?.trim() ?? []);
const mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
function withBodies(snapshot, rewrite) {
    const post = (original, isDraft = false) => ({
        ...original,
        // Nobody but its author has seen a pending review.
        body: isDraft ? '' : rewrite(original.body),
        ...(original.history && {
            history: original.history.map((revision) => ({
                ...revision,
                body: revision.body && rewrite(revision.body),
            })),
        }),
    });
    return {
        ...snapshot,
        reviews: snapshot.reviews.map((review) => post(review, review.state === 'PENDING')),
        comments: snapshot.comments.map((comment) => post(comment)),
        threads: snapshot.threads.map((thread) => ({
            ...thread,
            comments: thread.comments.map((comment) => post(comment, comment.isPending)),
        })),
    };
}
function redacted(snapshot, { readers }, redact) {
    // Other check runs quote build logs, where a secret can have any shape.
    const checkRun = (run) => {
        const keep = readers.some(({ check }) => check?.name === run.name) ? redact : () => '';
        const isStamp = run.externalId === '' || run.externalId.startsWith('interlock:');
        return {
            ...run,
            ...{
                url: redact(run.url),
                title: keep(run.title),
                summary: keep(run.summary),
                text: keep(run.text),
            },
            externalId: isStamp ? run.externalId : 'other',
        };
    };
    return {
        ...withBodies(snapshot, redact),
        inputs: mapValues((0,config_settings/* withoutSecrets */.cT)(snapshot.inputs), redact),
        settingsFile: snapshot.settingsFile && redact(snapshot.settingsFile),
        pull: { ...snapshot.pull, title: redact(snapshot.pull.title) },
        checkRuns: snapshot.checkRuns.map(checkRun),
        earlierCheckRuns: mapValues(snapshot.earlierCheckRuns, (runs) => runs.map(checkRun)),
        statuses: snapshot.statuses.map((status) => ({
            ...status,
            description: redact(status.description),
        })),
        opinion: snapshot.opinion && { ...snapshot.opinion, detail: redact(snapshot.opinion.detail) },
    };
}
/** An id is a digest of the finding's text, so redacting can change it. Pairs the old ids with the new. */
function changedIds(before, after, settings, redact) {
    const [was, is] = [(0,judge/* judge */.S4)(before, settings).findings, (0,judge/* judge */.S4)(after, settings).findings];
    const without = (findings, others) => {
        const ids = new Set(others.map(({ id }) => id));
        return findings.filter(({ id }) => !ids.has(id));
    };
    const placeOf = ({ kind, url, path, lines }) => JSON.stringify([kind, url, path, lines]);
    const fresh = without(is, was);
    return without(was, is).flatMap((old) => {
        const alike = fresh.filter((found) => placeOf(found) === placeOf(old));
        const twin = alike.length > 1 ? alike.find(({ title }) => title === redact(old.title)) : alike[0];
        return twin ? [[old.id, twin.id]] : [];
    });
}
/** `secrets` are the run's own tokens and keys. */
async function scrubbed(snapshot, secrets) {
    const redact = redactor(secrets);
    const widest = await (0,any_reviewer/* anyReviewer */._)(snapshot.settingsFile);
    const safe = redacted(snapshot, widest, redact);
    if (!(0,timeline/* postsIn */.fU)(snapshot).some(({ body }) => body.search(ID) >= 0))
        return safe;
    const settings = await (0,config_settings/* loadSettings */.M5)(snapshot.inputs, snapshot.settingsFile).catch(() => widest);
    const ids = new Map(changedIds(snapshot, safe, settings, redact));
    return withBodies(safe, (body) => body.replace(ID, (id) => ids.get(id.toLowerCase()) ?? id));
}

// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/cli/output.js + 2 modules
var output = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/cli/settings.js + 1 modules
var cli_settings = __webpack_require__(7163);
;// CONCATENATED MODULE: ./build/cli/handlers/snapshot.js













/** A broken settings file may be the very thing to report, so only a mistyped flag stops the snapshot. */
async function settingsIfAny(given, fileText) {
    try {
        await (0,config_settings/* loadSettings */.M5)({ reviewers: schema/* MAINTAINER */.vE }, fileText);
    }
    catch (error) {
        if (!(error instanceof config_error/* SettingsError */.G))
            throw error;
        (0,output/* say */.cv)(`warning: ${error.message}`);
        return undefined;
    }
    if (await (0,cli_settings/* namesReviewers */.V0)(given, fileText))
        return (0,config_settings/* loadSettings */.M5)(given, fileText);
    (0,output/* say */.cv)('No setting names a reviewer, so a replay will need --reviewers.');
    return undefined;
}
async function snapshot_snapshot(pull, typed, { repo, out }) {
    (0,config_settings/* checkInputs */.sw)(typed);
    const { github, number } = await (0,connect/* connectToPull */.h)(pull, { repo });
    const given = {
        ...(await (0,cli_settings/* withWorkflowInputs */.rx)(github, typed, output/* say */.cv)),
        ...(0,cli_settings/* credentialsIn */.Wr)(process.env),
    };
    const read = await (0,snapshot/* readSnapshot */.RA)(github, number, {
        inputs: (0,config_settings/* withoutSecrets */.cT)(given),
        withOthers: false,
    });
    const settings = await settingsIfAny(given, read.snapshot.settingsFile);
    let whole = await gatherFacts(github, read.snapshot, output/* say */.cv);
    if (settings && (settings.classifier !== 'off' || settings['request-token']))
        whole = (await new observer/* Observer */.n(github, given, output/* say */.cv).judge(whole)).snapshot;
    const safe = await scrubbed(whole, [github.connection.token, ...secretsIn(given)]);
    if (settings && (0,result/* resultLine */.o)((0,judge/* judge */.S4)(safe, settings)) !== (0,result/* resultLine */.o)((0,judge/* judge */.S4)(whole, settings)))
        (0,output/* say */.cv)('warning: redacting a credential changed the verdict that this snapshot replays to.');
    const text = JSON.stringify(safe, null, 2);
    if (out === undefined || out === '-')
        (0,output/* print */.yy)([text]);
    else
        await (0,files.writeOutput)(out, `${text}\n`);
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


/***/ })

};
