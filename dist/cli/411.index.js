export const id = 411;
export const ids = [411,230];
export const modules = {

/***/ 2694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ Sha),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Bq: () => (/* binding */ parseCases),
/* harmony export */   Qd: () => (/* binding */ changeFields),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   _C: () => (/* binding */ CaseId),
/* harmony export */   it: () => (/* binding */ isConfirmed),
/* harmony export */   k0: () => (/* binding */ readCases),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9784);
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7533);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7421);
/* harmony import */ var _terminal_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4230);





const CaseId = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^[A-Za-z0-9._-]+$/, 'may hold only letters, digits, ".", "_" and "-"')
    .refine((id) => id !== '.' && id !== '..', 'must not be "." or ".."');
const Sha = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^[0-9a-f]{40}$/i, 'must be a full sha of 40 hex digits')
    .toLowerCase();
/** One spelling for a path inside the repository, however a person or a tool wrote it. */
const repositoryPath = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim().replaceAll('\\', '/')).normalize('NFC');
/** People and tools also write numbers in quotes. */
const unquoted = (value) => typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
const LineNumber = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY(unquoted, zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr('must be a line number').min(1, 'lines count from 1'));
const Prose = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .nullish()
    .transform((text) => text ?? '');
const Bug = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).transform(repositoryPath),
    lines: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([LineNumber, LineNumber], 'must be [first, last], such as [40, 52]')
        .refine(([first, last]) => first <= last, 'the first line must not come after the last'),
    description: Prose,
});
const changeFields = {
    id: CaseId,
    base: Sha,
    head: Sha,
    intent: Prose,
    source: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    /** The number of the pull request that made the change. */
    pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1).optional(),
};
const Entry = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        ...changeFields,
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('positive'),
        bug: Bug.nullish(),
        confirmed_by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().nullish(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ...changeFields, kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('clean') }),
], 'must be "positive" or "clean"');
const isConfirmed = (entry) => entry.kind === 'clean' || Boolean(entry.bug && entry.confirmed_by);
const parseCases = (text, file) => (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRows */ .ti)(text, file, (value, where) => (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(Entry, value, where));
async function readCases(file) {
    const text = await (0,_terminal_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(file);
    if (text === null) {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${file} does not exist. \`interlock eval confirm\` writes it.`);
    }
    const entries = parseCases(text, file).map((row) => row.value);
    const cases = entries.filter(isConfirmed);
    if (cases.length === 0) {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${file} holds no confirmed case. A positive needs "bug" and "confirmed_by"; \`interlock eval confirm\` records both.`);
    }
    return { cases, unconfirmed: entries.filter((entry) => !isConfirmed(entry)).map(({ id }) => id) };
}
const placeOf = ({ path, lines: [first, last] }) => `${path}:${first}${last === first ? '' : `-${last}`}`;


/***/ }),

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

/***/ 5304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ut: () => (/* binding */ answerOf),
  QO: () => (/* binding */ isStale),
  c2: () => (/* binding */ parseResults),
  x8: () => (/* binding */ readResults)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(9784);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/eval/files/cases.js
var cases = __webpack_require__(2694);
// EXTERNAL MODULE: ./build/eval/files/json.js
var files_json = __webpack_require__(7421);
;// CONCATENATED MODULE: ./build/eval/files/findings.js



const Line = schemas/* preprocess */.vkY(cases/* unquoted */.qZ, schemas/* int */.Whr('must be a line number or null').min(0));
const Fields = schemas/* object */.Ikc({
    path: schemas/* string */.YjP()
        .nullish()
        .transform((path) => (path ? (0,cases/* repositoryPath */.SH)(path) : null)),
    line: Line.nullish().transform((line) => (line === 0 ? null : (line ?? null))),
    /** Where the finding is about a range that ends at `line`. */
    start_line: Line.nullish(),
    severity: schemas/* string */.YjP().nullable().default(null),
    title: schemas/* string */.YjP()
        .nullish()
        .transform((title) => title ?? undefined),
});
/** Read as "no place", a file under another key would turn every catch into a miss. */
const misnamesPath = (value) => (0,files_json/* isRecord */.u4)(value) &&
    !('path' in value) &&
    Object.keys(value).some((key) => /^(file|location)/i.test(key));
/** A finding may name no place. It can then raise a false alarm, but not catch a bug. */
const Finding = schemas/* unknown */.L5J()
    .refine((value) => !misnamesPath(value), 'the file must be given as "path"')
    .pipe(Fields);

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/eval/files/sarif.js



const Properties = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({});
const Level = schemas/* enum */.k5n(['none', 'note', 'warning', 'error']);
const Artifact = schemas/* object */.Ikc({
    uri: schemas/* string */.YjP().optional(),
    uriBaseId: schemas/* string */.YjP().optional(),
    index: schemas/* int */.Whr().optional(),
});
const Rule = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    defaultConfiguration: schemas/* object */.Ikc({ level: Level.optional() }).optional(),
    properties: Properties,
});
const Location = schemas/* object */.Ikc({
    physicalLocation: schemas/* object */.Ikc({
        artifactLocation: Artifact.optional(),
        region: schemas/* object */.Ikc({ startLine: schemas/* int */.Whr().optional() }).optional(),
    })
        .optional(),
});
const Result = schemas/* object */.Ikc({
    ruleId: schemas/* string */.YjP().optional(),
    ruleIndex: schemas/* int */.Whr().optional(),
    kind: schemas/* string */.YjP().default('fail'),
    level: Level.optional(),
    baselineState: schemas/* string */.YjP().optional(),
    message: schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional() }).optional(),
    locations: schemas/* array */.YOg(Location).default([]),
    suppressions: schemas/* array */.YOg(schemas/* object */.Ikc({ status: schemas/* string */.YjP().default('accepted') })).nullish(),
    properties: Properties,
});
const Component = schemas/* object */.Ikc({ rules: schemas/* array */.YOg(Rule).default([]) });
const Run = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({ driver: Component.optional(), extensions: schemas/* array */.YOg(Component).default([]) })
        .optional(),
    invocations: schemas/* array */.YOg(schemas/* object */.Ikc({ executionSuccessful: schemas/* boolean */.zMY().optional() })).default([]),
    originalUriBaseIds: schemas/* record */.g1P(schemas/* string */.YjP(), Artifact).default({}),
    artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ location: Artifact.optional() })).default([]),
    results: schemas/* array */.YOg(Result).nullish(),
});
const Sarif = schemas/* object */.Ikc({ runs: schemas/* array */.YOg(Run).nullable() });
const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'nit' };
function ruleOf(result, { tool }) {
    const own = tool?.driver?.rules ?? [];
    const all = [...own, ...(tool?.extensions.flatMap(({ rules }) => rules) ?? [])];
    return all.find(({ id }) => id === result.ruleId) ?? own[result.ruleIndex ?? -1];
}
function severityOf(result, run) {
    const rule = ruleOf(result, run);
    const properties = { ...rule?.properties, ...result.properties };
    if (typeof properties.severity === 'string') {
        const level = Level.safeParse(properties.severity.toLowerCase());
        return level.success ? BY_LEVEL[level.data] : properties.severity;
    }
    // The bands are those of GitHub's code scanning.
    const score = Number(properties['security-severity']);
    if (score > 0)
        return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
    return BY_LEVEL[result.level ?? rule?.defaultConfiguration?.level ?? 'warning'];
}
function pathOf(artifact, run) {
    const { uri, uriBaseId } = (artifact?.uri ? artifact : run.artifacts[artifact?.index ?? -1]?.location) ?? {};
    if (uri === undefined)
        return undefined;
    const base = run.originalUriBaseIds[uriBaseId ?? '']?.uri ?? '';
    const path = (/^(file:|\/)/.test(uri) ? uri : base + uri).replace(/^file:(\/\/[^/]*)?/, '');
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path; // The tool wrote a bare "%" instead of a URI.
    }
}
const stands = (result) => !['pass', 'notApplicable', 'informational'].includes(result.kind) &&
    result.baselineState !== 'absent' &&
    !result.suppressions?.some(({ status }) => status === 'accepted');
function findingOf(result, run) {
    const place = result.locations[0]?.physicalLocation;
    const title = result.message?.text ?? result.ruleId;
    return Finding.parse({
        path: pathOf(place?.artifactLocation, run),
        line: Math.max(0, place?.region?.startLine ?? 0),
        severity: severityOf(result, run),
        title: title && (0,words/* clip */.$Q)(title, 200),
    });
}
/** SARIF 2.1. It tells "nothing found" (an empty list of results) from "did not run" (no list). */
function answerOfSarif({ runs }) {
    if (!runs?.length)
        return { error: 'the SARIF log holds no run' };
    if (runs.some((run) => run.invocations.some((call) => call.executionSuccessful === false))) {
        return { error: 'the SARIF log says that the tool failed' };
    }
    if (runs.some((run) => !run.results))
        return { error: 'a SARIF run has no list of results' };
    return {
        findings: runs.flatMap((run) => (run.results ?? []).filter(stands).map((result) => findingOf(result, run))),
    };
}

// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
;// CONCATENATED MODULE: ./build/eval/files/results.js







const Listed = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(Finding), rounds: schemas/* number */.aig().min(0).nullish() });
/** Beside such a status, an empty list of findings means that nothing was reviewed. */
const FAILED_STATUS = /^(fail|error|time(d[ _-]?)?out|skip|cancel|stopped|blocked)/i;
function failureIn({ error, status, reason, failed }) {
    if (error)
        return typeof error === 'string' ? error : JSON.stringify(error);
    if (typeof status === 'string' && FAILED_STATUS.test(status)) {
        return `its status is ${status}${typeof reason === 'string' ? `: ${reason}` : ''}`;
    }
    return failed === true ? 'it is marked as failed' : null;
}
/** Reads `{findings}`, a bare list of findings, or SARIF (also under the key `sarif`). */
function answerOf(json, where) {
    const record = (0,files_json/* isRecord */.u4)(json) ? json : { findings: json };
    const error = failureIn(record);
    if (error !== null)
        return { error };
    if (record.findings === undefined || record.findings === null) {
        if (record.sarif)
            return answerOfSarif((0,files_json/* validate */.tf)(Sarif, record.sarif, where));
        if ('runs' in record)
            return answerOfSarif((0,files_json/* validate */.tf)(Sarif, record, where));
        return { error: 'it has no list of "findings"' };
    }
    const { findings, rounds } = (0,files_json/* validate */.tf)(Listed, record, where);
    return { findings, ...(typeof rounds === 'number' && { rounds }) };
}
const Label = schemas/* object */.Ikc({
    id: cases/* CaseId */._C,
    /** `eval run` records what it reviewed and with what, so that it resumes only its own work. */
    base: cases/* Sha */.$R.optional(),
    head: cases/* Sha */.$R.optional(),
    run: schemas/* string */.YjP().optional(),
});
const parseResults = (text, file) => (0,files_json/* parseRows */.ti)(text, file, (json, where) => ({
    ...(0,files_json/* validate */.tf)(Label, json, where),
    ...answerOf(json, where),
}));
async function readResults(file) {
    const text = await (0,files/* readIfPresent */.Zu)(file);
    if (text === null) {
        throw new exit/* UsageError */.e(`${file} does not exist. \`interlock eval run\` writes it.`);
    }
    return parseResults(text, file).map((row) => row.value);
}
/** Whether the case has been given other commits since this result was made. */
const isStale = (result, { base, head }) => (result.base ?? base) !== base || (result.head ?? head) !== head;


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

/***/ 1411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/terminal/progress.js
var terminal_progress = __webpack_require__(4054);
// EXTERNAL MODULE: ./build/text/digest.js
var digest = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/eval/files/cases.js
var files_cases = __webpack_require__(2694);
// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
// EXTERNAL MODULE: ./build/terminal/interruption.js
var interruption = __webpack_require__(7993);
// EXTERNAL MODULE: ./build/eval/repository.js
var eval_repository = __webpack_require__(4147);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./build/eval/files/json.js
var json = __webpack_require__(7421);
// EXTERNAL MODULE: ./build/eval/files/results.js + 2 modules
var results = __webpack_require__(5304);
;// CONCATENATED MODULE: ./build/eval/run/batch.js







async function earlierResults({ file, keep, fingerprint }) {
    if (keep === 'none')
        return [];
    const rows = (0,results/* parseResults */.c2)((await (0,files/* readIfPresent */.Zu)(file)) ?? '', file);
    const isForeign = ({ value }) => 'findings' in value && (value.run ?? fingerprint) !== fingerprint;
    if (keep === 'own' && rows.some(isForeign)) {
        throw new exit/* UsageError */.e(`${file} holds the results of another reviewer command. Name a new file with --results, ` +
            'discard them with --restart, or add to them with --resume.');
    }
    return rows;
}
/** Reviews every case that has no good result yet, saving each answer as it arrives. */
async function runBatch(batch) {
    const { cases, file, progress } = batch;
    const rows = new Map((await earlierResults(batch)).map((row) => [row.value.id, row]));
    const due = cases.filter((item) => {
        const result = rows.get(item.id)?.value;
        return !result || 'error' in result || (0,results/* isStale */.QO)(result, item);
    });
    const tally = { reviewed: cases.length - due.length, failed: 0, left: due.length };
    const kept = tally.reviewed > 0 ? `; ${tally.reviewed} already in ${file}` : '';
    progress.update(`Reviewing ${(0,words/* plural */.LS)(due.length, 'case')}${kept}`);
    const order = [...new Set([...cases.map(({ id }) => id), ...rows.keys()])];
    const saving = (0,p_limit/* default */.A)(1);
    const save = () => saving(() => (0,json/* writeRows */.lS)(file, order.flatMap((id) => rows.get(id) ?? [])));
    // A file that cannot be written should show before the first review is paid for. Results
    // that are to be discarded stay until the reviewer has proved that it starts.
    if (batch.keep !== 'none')
        await save();
    const broken = new AbortController();
    const signal = AbortSignal.any([batch.signal, broken.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const isStopped = () => signal.aborted;
    const reviewOne = async (item) => {
        if (isStopped())
            return;
        const answer = await batch.reviewer(item, signal);
        if (isStopped() && 'error' in answer)
            return;
        const { id, base, head } = item;
        rows.set(id, (0,json/* rowOf */.OB)({ id, ...answer, base, head, run: batch.fingerprint }));
        await save();
        tally['error' in answer ? 'failed' : 'reviewed']++;
        const outcome = 'error' in answer ? `failed: ${answer.error}` : (0,words/* plural */.LS)(answer.findings.length, 'finding');
        progress.note(`[${cases.length - --tally.left}/${cases.length}] ${id} ${outcome}`);
    };
    // Every job is awaited, even after one has thrown, so that each gets to clean up.
    const limit = (0,p_limit/* default */.A)(batch.jobs);
    await Promise.all(due.map((item) => limit(() => reviewOne(item).catch((error) => {
        if (!isStopped())
            broken.abort(error);
    }))));
    broken.signal.throwIfAborted();
    await save();
    return tally;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./build/eval/run/process.js


const MAX_OUTPUT_MB = 64;
const STDERR_KEPT = 2000;
/** How long the pipes may stay open after the exit, held by a child that left the group. */
const DRAIN_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Runs a program with no shell. Whatever it started ends with it. */
function runProcess(invocation) {
    const { program, args, cwd, env, timeoutSeconds, signal } = invocation;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        const detached = process.platform !== 'win32';
        const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached, stdio: ['ignore', 'pipe', 'pipe'] });
        const chunks = [];
        let [size, stderr] = [0, ''];
        let failure;
        const killGroup = () => {
            try {
                if (child.pid !== undefined)
                    process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
            }
            catch {
                // Nothing of it is left.
            }
        };
        const stop = (reason) => {
            failure ??= reason;
            killGroup();
        };
        let timer = setTimeout(stop, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS), `timed out after ${timeoutSeconds} s`);
        signal.addEventListener('abort', killGroup);
        child.stdout.on('data', (chunk) => {
            size += chunk.length;
            if (size > MAX_OUTPUT_MB * 2 ** 20)
                stop(`printed more than ${MAX_OUTPUT_MB} MB`);
            else
                chunks.push(chunk);
        });
        child.stderr.setEncoding('utf8').on('data', (chunk) => {
            stderr = (stderr + chunk).slice(-STDERR_KEPT);
        });
        child.on('error', ({ code, message }) => {
            const cause = { ENOENT: 'there is no such program', EACCES: 'it is not executable' }[code ?? ''];
            const hint = /\s/.test(program)
                ? ' No shell is involved, so give the program and each argument as separate words.'
                : '';
            reject(new exit/* UsageError */.e(`Cannot start the reviewer ${program}: ${cause ?? message}.${hint}`));
        });
        child.on('exit', () => {
            clearTimeout(timer);
            killGroup();
            timer = setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()), DRAIN_MS);
        });
        child.on('close', (code, killedBy) => {
            clearTimeout(timer);
            signal.removeEventListener('abort', killGroup);
            if (failure === undefined && code !== null)
                resolve({ code, stdout: Buffer.concat(chunks), stderr });
            else
                resolve({ failure: failure ?? `was killed by ${killedBy ?? 'a signal'}`, stderr });
        });
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./build/eval/run/worktrees.js







const OURS = /[/\\]interlock-eval-(\d+)-\w{6}[/\\]checkout$/;
/** The repository's hooks are for its people's checkouts, and would slow or break ours. */
const NO_HOOKS = ['-c', `core.hooksPath=${external_node_os_.devNull}`];
/** Git fails when it lists the worktrees while another process is half way through adding one. */
const oneAtATime = (0,p_limit/* default */.A)(1);
/** Some build tools leave read-only folders, whose files cannot be deleted. */
async function unlock(folder) {
    await (0,promises_.chmod)(folder, 0o700);
    for (const entry of await (0,promises_.readdir)(folder, { withFileTypes: true })) {
        if (entry.isDirectory())
            await unlock((0,external_node_path_.join)(folder, entry.name));
    }
}
async function remove(repository, checkout) {
    const folder = (0,external_node_path_.dirname)(checkout);
    if ((0,external_node_fs_.existsSync)(folder))
        await unlock(folder);
    await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    // Not `worktree prune`, which would also forget the user's own worktrees on an absent drive.
    const forget = () => (0,eval_repository/* ask */.kA)(repository, ['worktree', 'remove', '--force', '--force', checkout]);
    // Ctrl-C reaches git too, and may cut the first attempt short.
    await oneAtATime(async () => (await forget()) ?? forget());
}
/** Runs `work` in a fresh checkout of `head`, and removes the checkout however that ends. */
async function inWorktree(repository, head, work) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(await (0,promises_.realpath)((0,external_node_os_.tmpdir)()), `interlock-eval-${process.pid}-`));
    const checkout = (0,external_node_path_.join)(folder, 'checkout');
    try {
        await (0,promises_.mkdir)(checkout);
        const add = ['worktree', 'add', '--quiet', '--detach', '--no-checkout', checkout, head];
        await oneAtATime(() => (0,git/* git */.$)(repository, [...NO_HOOKS, ...add]));
        await (0,git/* git */.$)(checkout, [...NO_HOOKS, 'reset', '--quiet', '--hard', '--no-recurse-submodules']);
        return await work({ folder, checkout });
    }
    finally {
        await remove(repository, checkout);
    }
}
function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}
/** Removes what a run left behind when it was killed outright and could not clean up. */
async function removeAbandoned(repository) {
    const listing = await (0,git/* git */.$)(repository, ['worktree', 'list', '--porcelain']);
    for (const [, checkout = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
        const owner = OURS.exec(checkout)?.[1];
        if (owner !== undefined && !isAlive(Number(owner)))
            await remove(repository, checkout);
    }
}

;// CONCATENATED MODULE: ./build/eval/run/command.js














const INTERPRETER = /^(node|tsx|bun|python[\d.]*|ruby|perl|php|pwsh|(ba|z|da)?sh)(\.exe)?$/;
/** Set inside git hooks. They would point git in a worktree at the user's own index and files. */
const GIT_LOCATION = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];
/** The reviewer is today's, so its program and script are looked for here, not in the old commit. */
function anchored([program = '', ...args]) {
    const [script = '', ...rest] = args;
    const isScript = INTERPRETER.test((0,external_node_path_.basename)(program)) && script !== '' && (0,external_node_fs_.existsSync)(script);
    const isPath = /[/\\]/.test(program) && !program.startsWith('{');
    return [isPath ? (0,external_node_path_.resolve)(program) : program, ...(isScript ? [(0,external_node_path_.resolve)(script), ...rest] : args)];
}
/** A reviewer that is a program, run once for each case in a checkout of the case's head. */
function commandReviewer(options) {
    for (const name of GIT_LOCATION)
        Reflect.deleteProperty(process.env, name);
    return async (item, signal) => {
        for (const sha of [item.base, item.head]) {
            if ((await (0,eval_repository/* commitNamed */.vj)(options.repository, sha)) === null) {
                return { error: `this clone has no commit ${sha}; fetch it, or check --dir` };
            }
        }
        try {
            return await inWorktree(options.repository, item.head, (workspace) => review(item, workspace, options, signal));
        }
        catch (error) {
            if (error instanceof git/* GitError */.X)
                return { error: error.message };
            throw error;
        }
    };
}
async function review(item, { folder, checkout }, { command, timeoutSeconds, okExits }, signal) {
    const values = {
        id: item.id,
        base: item.base,
        head: item.head,
        dir: checkout,
        intent_file: (0,external_node_path_.join)(folder, 'intent.txt'),
        output_file: (0,external_node_path_.join)(folder, 'output.json'),
        cwd: process.cwd(),
    };
    await (0,promises_.writeFile)(values.intent_file, item.intent);
    const known = new Map(Object.entries(values));
    const [program = '', ...args] = anchored(command).map((word) => word.replace(/\{([a-z_-]+)\}/g, (whole, name) => known.get(name.replace('-', '_')) ?? whole));
    const env = { ...process.env, PWD: checkout };
    for (const [name, value] of known)
        env[`INTERLOCK_${name.toUpperCase()}`] = value;
    const ending = await runProcess({ program, args, cwd: checkout, env, timeoutSeconds, signal });
    const said = (0,text_escape/* logText */.kc)(ending.stderr).slice(-400);
    const failed = (cause) => ({
        error: `the reviewer ${cause}${said && `: ${said}`}`,
    });
    if ('failure' in ending)
        return failed(ending.failure);
    if (!okExits.includes(ending.code))
        return failed(`exited with code ${ending.code}`);
    const output = (await (0,files/* readIfPresent */.Zu)(values.output_file)) ?? (0,files/* decode */.D4)(ending.stdout);
    if (output.trim() === '')
        return failed('printed nothing, where a quiet one prints {"findings": []}');
    return answerIn(output, checkout);
}
function answerIn(output, checkout) {
    const where = "the reviewer's output";
    try {
        const answer = (0,results/* answerOf */.ut)((0,json/* parseJson */.qF)(output, where), where);
        if ('error' in answer)
            return { error: `${where}: ${answer.error}` };
        const root = `${(0,files_cases/* repositoryPath */.SH)(checkout)}/`;
        const findings = answer.findings.map((finding) => finding.path?.startsWith(root)
            ? { ...finding, path: finding.path.slice(root.length) }
            : finding);
        return { ...answer, findings };
    }
    catch (error) {
        if (error instanceof exit/* UsageError */.e)
            return { error: (0,words/* messageOf */.bD)(error) };
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/eval/run/index.js











function checkFlags(command, options) {
    if (Boolean(command[0]) === (options.fromGithub !== undefined)) {
        throw new exit/* UsageError */.e('Name one reviewer: a command after "--", or --from-github REVIEWER.');
    }
    const misplaced = ['repo', 'unrated'].find((flag) => command[0] && options[flag]);
    if (misplaced)
        throw new exit/* UsageError */.e(`--${misplaced} goes with --from-github.`);
    (0,files/* checkOutput */.yr)(options.results, [options.cases]);
}
async function reviewerFor(command, options, signal) {
    if (options.fromGithub !== undefined) {
        const { hostedReviewer } = await Promise.all(/* import() */[__webpack_require__.e(508), __webpack_require__.e(857), __webpack_require__.e(386), __webpack_require__.e(32), __webpack_require__.e(863), __webpack_require__.e(195), __webpack_require__.e(996)]).then(__webpack_require__.bind(__webpack_require__, 3996));
        return hostedReviewer(options.fromGithub, options, signal);
    }
    const reviewer = commandReviewer({
        repository: options.dir,
        command,
        timeoutSeconds: options.timeout,
        okExits: [0, ...(options.okExit ?? [])],
    });
    await (0,eval_repository/* checkRepository */.n_)(options.dir);
    await removeAbandoned(options.dir);
    return reviewer;
}
/** Reviews the cases and returns the exit code. */
async function run(command, options) {
    checkFlags(command, options);
    const { cases, unconfirmed } = await (0,files_cases/* readCases */.k0)(options.cases);
    const progress = new terminal_progress/* Progress */.k();
    if (unconfirmed.length > 0)
        progress.note(`Left out as unconfirmed: ${unconfirmed.join(', ')}.`);
    return (0,interruption/* interruptibly */.I)(async (signal) => {
        const { reviewed, failed, left } = await runBatch({
            cases,
            reviewer: await reviewerFor(command, options, signal),
            fingerprint: (0,digest/* digest */.b)([command, options.fromGithub?.toLowerCase(), options.unrated], 8),
            file: options.results,
            keep: options.restart ? 'none' : options.resume ? 'any' : 'own',
            jobs: options.jobs,
            signal,
            progress,
        }).finally(() => {
            progress.stop();
        });
        progress.note(`${reviewed} of ${(0,words/* plural */.LS)(cases.length, 'case')} reviewed, ${failed} failed. Results are in ${options.results}.`);
        if (failed + left === 0)
            return exit/* EXIT */.d.ok;
        const again = options.restart ? 'without --restart' : 'again';
        progress.note(`Run the same command ${again} to try the other ${failed + left}.`);
        return exit/* EXIT */.d.hold;
    });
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

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
