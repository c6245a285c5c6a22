export const id = 979;
export const ids = [979,230];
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

/***/ 4224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   nm: () => (/* binding */ stackedBar),
/* harmony export */   o1: () => (/* binding */ legend),
/* harmony export */   pf: () => (/* binding */ percentAxis),
/* harmony export */   sv: () => (/* binding */ intervalChart),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4835);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7373);


const at = (fraction) => `${(fraction * 100).toFixed(2)}%`;
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const labelled = (name, figure) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<div class="row">
    <span class="name">${name}</span><span class="figure">${figure}</span>
  </div>`;
/** A dot for the rate on a band for its interval, on a scale from 0 to 100%. */
function intervalChart(rate, [low, high], tone) {
    const label = `${(0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)}, interval ${(0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(low)} to ${(0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(high)}`;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<svg class="${tone}" height="22" role="img" aria-label="${label}">
    <title>${label}</title>
    <line class="track" x1="0" x2="100%" y1="11" y2="11" />
    ${TICKS.map((tick) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<line class="track" x1="${at(tick)}" x2="${at(tick)}" y1="4" y2="18" />`)}
    ${rate !== null &&
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<rect class="band" x="${at(low)}" width="${at(high - low)}" y="4" height="14" rx="7" />
        <circle class="mark" cx="${at(rate)}" cy="11" r="7" />`}
  </svg>`;
}
const percentAxis = (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<svg height="18" aria-hidden="true">
  ${TICKS.map((tick) => {
    const anchor = tick === 0 ? 'start' : tick === 1 ? 'end' : 'middle';
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<text x="${at(tick)}" y="14" text-anchor="${anchor}">${(0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(tick)}</text>`;
})}
</svg>`;
/** One bar, split in proportion to the parts. */
function stackedBar(parts) {
    const total = parts.reduce((sum, { count }) => sum + count, 0);
    let start = 0;
    const segments = parts
        .filter(({ count }) => count > 0)
        .map(({ label, count, tone }) => {
        const [x, width] = [start, count / total];
        start += width;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<g class="${tone}">
        <title>${label}: ${count}</title>
        <rect class="mark" x="${at(x)}" width="${at(width)}" height="24" />
        ${width > 0.06 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<text class="inside" x="${at(x + width / 2)}" y="16.5" text-anchor="middle">${count}</text>`}
      </g>`;
    });
    const label = parts.map(({ label, count }) => `${label}: ${count}`).join(', ');
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<svg height="24" role="img" aria-label="${label}">
    <line class="track" x1="0" x2="100%" y1="12" y2="12" />
    ${segments}
  </svg>`;
}
const legend = (parts) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<div class="legend soft">
    ${parts.map(({ label, tone }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<span class="${tone}"><i></i>${label}</span>`)}
  </div>`;
/** A column for each part, with its count above and its label below. */
function columns(parts) {
    const [floor, tallest] = [84, 64];
    const most = Math.max(1, ...parts.map(({ count }) => count));
    const label = parts.map(({ label, count }) => `${label}: ${count}`).join(', ');
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<svg height="104" role="img" aria-label="${label}">
    <line class="track" x1="0" x2="100%" y1="${floor}" y2="${floor}" />
    ${parts.map(({ label, count, tone }, index) => {
        const height = Math.round((count / most) * tallest);
        const across = (fraction) => at((index + fraction) / parts.length);
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .q) `<g class="${tone}">
        <rect
          class="mark"
          x="${across(0.2)}"
          width="${at(0.6 / parts.length)}"
          y="${floor - height}"
          height="${height}"
          rx="2"
        />
        <text x="${across(0.5)}" y="${floor - height - 5}" text-anchor="middle"
          >${count > 0 && count}</text
        >
        <text x="${across(0.5)}" y="${floor + 16}" text-anchor="middle">${label}</text>
      </g>`;
    })}
  </svg>`;
}


/***/ }),

/***/ 7373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ html)
/* harmony export */ });
/** Markup that is safe to emit. Only the `html` tag makes it, so all other text gets escaped. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
function render(content) {
    if (content instanceof Markup)
        return content.source;
    if (content === false || content === null)
        return '';
    if (typeof content === 'object')
        return content.map(render).join('');
    return String(content)
        .replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
        .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function html(literals, ...values) {
    return new Markup(literals
        .map((literal, index) => literal.replace(/\n\s+/g, '\n') + render(values[index] ?? null))
        .join(''));
}


/***/ }),

/***/ 3433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nr: () => (/* binding */ card),
  MY: () => (/* binding */ page),
  tp: () => (/* binding */ table)
});

// EXTERNAL MODULE: ./build/eval/html/markup.js
var markup = __webpack_require__(7373);
;// CONCATENATED MODULE: ./build/eval/html/style.js

const STYLE = (0,markup/* html */.q) `<style>
  :root {
    color-scheme: light dark;
    --ink: light-dark(#1b1f24, #e6edf3);
    --soft: light-dark(#59636e, #9ba5b0);
    --paper: light-dark(#f6f8fa, #0d1117);
    --card: light-dark(#fff, #161b22);
    --rule: light-dark(#d8dee4, #30363d);
    --good: light-dark(#0b7a5b, #3fc49a);
    --bad: light-dark(#c2410c, #fb8f5a);
    --blue: light-dark(#1f66c7, #6cb0ff);
    --amber: light-dark(#a87100, #e3b341);
    --grey: light-dark(#7d8793, #7d8793);
  }
  * {
    box-sizing: border-box;
  }
  body {
    margin: 0;
    background: var(--paper);
    color: var(--ink);
    font:
      15px/1.5 system-ui,
      sans-serif;
  }
  main {
    max-width: 64rem;
    margin: auto;
    padding: 2.5rem 1.25rem;
  }
  h1 {
    margin: 0;
    font-size: 1.7rem;
    letter-spacing: -0.02em;
  }
  h2 {
    margin: 0;
    font-size: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.15rem 1.25rem;
    align-items: baseline;
    margin: 0.5rem 0 0;
  }
  dd {
    margin: 0;
  }
  p {
    margin: 0.25rem 0;
  }
  dd,
  p,
  td,
  th,
  .name {
    overflow-wrap: anywhere;
  }
  code {
    display: inline-block;
    font:
      0.87em ui-monospace,
      monospace;
  }
  section {
    margin-top: 1.25rem;
    padding: 1.25rem;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--card);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    column-gap: 1.25rem;
  }
  section .pair {
    column-gap: 3rem;
  }
  .soft,
  thead th {
    color: var(--soft);
    font-size: 0.87rem;
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--bad);
  }
  .blue {
    --tone: var(--blue);
  }
  .amber {
    --tone: var(--amber);
  }
  .grey {
    --tone: var(--grey);
  }
  section.good,
  section.bad,
  section.amber {
    border-left: 5px solid var(--tone);
  }
  .scroll {
    overflow-x: auto;
  }
  table {
    table-layout: fixed;
    min-width: 36rem;
    width: 100%;
    margin-top: 0.5rem;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.45rem 0.9rem 0.45rem 0;
    text-align: left;
    vertical-align: top;
  }
  th:first-child {
    width: 44%;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  .tag {
    color: var(--tone);
    font-size: 0.87rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .row {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 1rem;
    margin-top: 0.9rem;
  }
  .figure {
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .figure b {
    font-size: 1.25rem;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  svg text {
    fill: var(--soft);
    font-size: 12px;
  }
  .track {
    stroke: var(--rule);
  }
  .mark {
    fill: var(--tone);
  }
  .band {
    fill: var(--tone);
    opacity: 0.28;
  }
  .inside {
    fill: var(--card);
    font-weight: 600;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    margin-top: 0.9rem;
  }
  .legend i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.4em;
    border-radius: 2px;
    background: var(--tone);
  }
  @media print {
    section {
      break-inside: avoid;
    }
  }
</style>`;

;// CONCATENATED MODULE: ./build/eval/html/page.js


/** A whole page. It has no script, and its policy forbids loading anything. */
function page(title, lead, body) {
    return (0,markup/* html */.q) `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p class="soft">${lead}</p>
          ${body}
        </main>
      </body>
    </html>`.source;
}
const card = (heading, note, body, tone = '') => (0,markup/* html */.q) `<section class="${tone}">
    <h2>${heading}</h2>
    <p class="soft">${note}</p>
    ${body}
  </section>`;
const table = (headings, rows) => (0,markup/* html */.q) `<div class="scroll">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => (0,markup/* html */.q) `<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => (0,markup/* html */.q) `<tr>
              ${row.map((cell) => (0,markup/* html */.q) `<td>${cell}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  </div>`;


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

/***/ 979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportScores: () => (/* binding */ reportScores)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/eval/files/cases.js
var cases = __webpack_require__(2694);
// EXTERNAL MODULE: ./build/eval/files/json.js
var files_json = __webpack_require__(7421);
// EXTERNAL MODULE: ./build/terminal/files.js
var terminal_files = __webpack_require__(4230);
// EXTERNAL MODULE: ./build/eval/files/results.js + 2 modules
var files_results = __webpack_require__(5304);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/eval/mine/message.js
var message = __webpack_require__(5256);
// EXTERNAL MODULE: ./build/gate/severity.js
var severity = __webpack_require__(6735);
// EXTERNAL MODULE: ./build/eval/score/statistics.js
var statistics = __webpack_require__(4835);
;// CONCATENATED MODULE: ./build/eval/score/score.js




const LINE_TOLERANCE = 5;
const BLOCKING = ['high', 'critical', 'p0', 'p1', 'important', 'security'];
const isBlocking = ({ severity }) => BLOCKING.includes(severity?.trim().toLowerCase() ?? '');
/** Lines between a finding and the bug: 0 inside it, Infinity in another file or with no line. */
function distance({ path, line, start_line: start }, bug) {
    if (path !== bug.path || line === null)
        return Infinity;
    return Math.max(0, bug.lines[0] - line, Math.min(line, start ?? line) - bug.lines[1]);
}
const isScored = (outcome) => !['failed', 'missing'].includes(outcome);
function whyMissed(bug, findings) {
    const mild = findings.find((finding) => distance(finding, bug) <= LINE_TOLERANCE);
    if (mild)
        return `found at line ${mild.line ?? 0}, but as ${mild.severity ?? 'no severity'}, which does not block`;
    const blocking = findings.filter(isBlocking);
    const nearest = blocking.reduce((least, one) => Math.min(least, distance(one, bug)), Infinity);
    if (nearest < Infinity)
        return `the nearest blocking finding is ${nearest} lines away`;
    if (blocking.some(({ path }) => path === bug.path))
        return 'a blocking finding names the file but no line';
    if (blocking.length > 0)
        return 'the blocking findings are in other files';
    return findings.length > 0 ? 'no blocking finding' : 'no finding';
}
function outcomeOf(item, findings) {
    const blocking = findings.filter(isBlocking);
    if (item.kind === 'clean')
        return blocking.length > 0 ? 'false_alarm' : 'quiet';
    const isCaught = blocking.some((finding) => distance(finding, item.bug) <= LINE_TOLERANCE);
    return isCaught ? 'caught' : 'missed';
}
function detailsOf(cases, results) {
    const byId = new Map(results.map((result) => [result.id, result]));
    const details = { misses: [], false_alarms: [], failed: [], missing: [], cases: [] };
    for (const item of cases) {
        const about = { id: item.id, title: (0,message/* firstLine */.TM)(item.intent) };
        const note = (outcome, rounds) => {
            details.cases.push({ id: item.id, kind: item.kind, outcome, rounds: rounds ?? null });
        };
        const result = byId.get(item.id);
        if (!result) {
            details.missing.push(about);
            note('missing');
        }
        else if ('error' in result || (0,files_results/* isStale */.QO)(result, item)) {
            const error = 'error' in result ? result.error : 'its result is for other commits';
            details.failed.push({ ...about, error });
            note('failed');
        }
        else {
            const outcome = outcomeOf(item, result.findings);
            note(outcome, result.rounds);
            if (outcome === 'false_alarm') {
                details.false_alarms.push({ ...about, findings: result.findings.filter(isBlocking) });
            }
            else if (outcome === 'missed' && item.kind === 'positive') {
                const reason = whyMissed(item.bug, result.findings);
                details.misses.push({ ...about, bug: item.bug, reason });
            }
        }
    }
    return details;
}
function unknownSeverities(results) {
    const unknown = results
        .flatMap((result) => ('findings' in result ? result.findings : []))
        .filter((finding) => !isBlocking(finding))
        .map(({ severity }) => severity?.trim().toLowerCase() ?? '(none)')
        // The gate reads "major" as high, so someone may expect it to block here too.
        .filter((word) => [null, 'high'].includes((0,severity/* severityNamed */.xT)(word)));
    return [...new Set(unknown)].sort();
}
function score(name, set, results) {
    const details = detailsOf(set.cases, results);
    const count = (outcome) => details.cases.filter((item) => item.outcome === outcome).length;
    const total = (kind) => set.cases.filter((item) => item.kind === kind).length;
    const [caught, alarms] = [count('caught'), count('false_alarm')];
    const positives = { total: total('positive'), scored: caught + count('missed'), caught };
    const clean = { total: total('clean'), scored: alarms + count('quiet'), false_alarms: alarms };
    const known = new Set([...set.cases.map(({ id }) => id), ...set.unconfirmed]);
    return {
        name,
        recall: (0,statistics/* share */.uM)(caught, positives.scored),
        recall_interval: (0,statistics/* wilson */.rF)(caught, positives.scored),
        clean_false_alarm_rate: (0,statistics/* share */.uM)(alarms, clean.scored),
        clean_false_alarm_interval: (0,statistics/* wilson */.rF)(alarms, clean.scored),
        worst_case: {
            recall: (0,statistics/* share */.uM)(caught, positives.total),
            clean_false_alarm_rate: (0,statistics/* share */.uM)(clean.total - count('quiet'), clean.total),
        },
        positives,
        clean,
        ...details,
        unconfirmed: set.unconfirmed,
        unmatched_results: results.map(({ id }) => id).filter((id) => !known.has(id)),
        unknown_severities: unknownSeverities(results),
    };
}

// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
;// CONCATENATED MODULE: ./build/eval/score/text.js




const safe = (text) => (0,words/* clip */.$Q)((0,text_escape/* logText */.kc)(text), 160);
const span = ([low, high]) => `${(0,statistics/* percent */.KN)(low)} to ${(0,statistics/* percent */.KN)(high)}`;
const whereFound = ({ path, line }) => path === null ? 'no file' : line === null ? path : `${path}:${line}`;
const section = (heading, items) => items.length === 0
    ? []
    : [
        '',
        `${heading} (${items.length})`,
        ...items.flatMap(([first = '', ...rest]) => [
            `  ${safe(first)}`,
            ...rest.map((line) => `      ${safe(line)}`),
        ]),
    ];
/** What a reader must know before trusting the two rates. */
function caveatsOf(score) {
    const unscored = score.failed.length + score.missing.length;
    const { recall, clean_false_alarm_rate: alarms } = score.worst_case;
    return [
        unscored > 0 &&
            `${(0,words/* plural */.LS)(unscored, 'case')} not scored. At worst, recall is ${(0,statistics/* percent */.KN)(recall)} and false alarms are ${(0,statistics/* percent */.KN)(alarms)}.`,
        score.unconfirmed.length > 0 && `Left out as unconfirmed: ${score.unconfirmed.join(', ')}.`,
        score.unmatched_results.length > 0 &&
            `Results that match no case: ${score.unmatched_results.join(', ')}.`,
        score.unknown_severities.length > 0 &&
            `Severities that were read as not blocking: ${score.unknown_severities.join(', ')}.`,
    ].filter((caveat) => caveat !== false);
}
function rate(label, value, counts, interval) {
    const detail = value === null ? 'no such case was scored' : `${counts}; 95% interval ${span(interval)}`;
    return `  ${label.padEnd(14)}${(0,statistics/* percent */.KN)(value).padStart(6)}  (${detail})`;
}
function scoreText(score) {
    const { positives, clean } = score;
    const caught = `${positives.caught} of ${(0,words/* plural */.LS)(positives.scored, 'bug')} caught`;
    const alarms = `${clean.false_alarms} of ${(0,words/* plural */.LS)(clean.scored, 'clean case')}`;
    return [
        safe(score.name),
        rate('Recall', score.recall, caught, score.recall_interval),
        rate('False alarms', score.clean_false_alarm_rate, alarms, score.clean_false_alarm_interval),
        ...caveatsOf(score).map((caveat) => `  ${(0,text_escape/* logText */.kc)(caveat)}`),
        ...section('Misses', score.misses.map(({ id, title, bug, reason }) => [
            `${id}  ${title}`,
            `${(0,cases/* placeOf */.$t)(bug)} ${bug.description}`,
            reason,
        ])),
        ...section('False alarms', score.false_alarms.map(({ id, title, findings }) => [
            `${id}  ${title}`,
            ...findings.map((one) => `${whereFound(one)} ${one.severity ?? ''} ${one.title ?? ''}`),
        ])),
        ...section('Failed', score.failed.map(({ id, title, error }) => [`${id}  ${title}`, error])),
        ...section('No result', score.missing.map(({ id, title }) => [`${id}  ${title}`])),
    ].join('\n');
}
const conclusionOf = ({ improved, reasons }) => improved
    ? 'Better than the baseline: recall rose, with no more false alarms or rounds.'
    : `Not better than the baseline: ${(0,words/* listed */.KE)(reasons)}.`;
/** The differences between two runs, as label and value. */
function differencesOf(comparison) {
    const ids = (list) => list.join(', ') || 'none';
    const { rounds, p_value: p, no_longer_scored: unscored } = comparison;
    const chance = p < 0.05 ? 'unlikely to be chance' : 'could be chance';
    const rows = [
        ['Newly caught', ids(comparison.newly_caught)],
        ['Newly missed', ids(comparison.newly_missed)],
        ['New false alarms', ids(comparison.new_false_alarms)],
        ['Cleared false alarms', ids(comparison.cleared_false_alarms)],
        [
            'Rounds',
            rounds
                ? `${rounds.before} before, ${rounds.after} now, over ${(0,words/* plural */.LS)(rounds.cases, 'case')}`
                : 'not recorded in both runs',
        ],
        ['Change in recall', `${chance} (p = ${p.toPrecision(2)})`],
    ];
    return unscored.length > 0 ? [...rows, ['No longer scored', ids(unscored)]] : rows;
}
function comparisonText(baseline, comparison) {
    return [
        `Against ${safe(baseline.name)} (recall ${(0,statistics/* percent */.KN)(baseline.recall)}, false alarms ${(0,statistics/* percent */.KN)(baseline.clean_false_alarm_rate)}), on the ${(0,words/* plural */.LS)(comparison.compared, 'case')} that both scored`,
        ...differencesOf(comparison).map(([label, value]) => `  ${label.padEnd(22)}${value}`),
        '',
        conclusionOf(comparison),
    ].join('\n');
}

// EXTERNAL MODULE: ./build/eval/html/charts.js
var charts = __webpack_require__(4224);
// EXTERNAL MODULE: ./build/eval/html/markup.js
var markup = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/eval/html/page.js + 1 modules
var page = __webpack_require__(3433);
;// CONCATENATED MODULE: ./build/eval/html/score.js









const OUTCOMES = {
    caught: ['✓ caught', 'good'],
    quiet: ['✓ quiet', 'good'],
    missed: ['✗ missed', 'bad'],
    false_alarm: ['✗ false alarm', 'bad'],
    failed: ['! failed', 'amber'],
    missing: ['– no result', 'grey'],
};
const figure = (rate, part, total) => (0,markup/* html */.q) `<span class="soft">${part} of ${total}</span> &nbsp;<b>${(0,statistics/* percent */.KN)(rate)}</b>`;
function score_charts(scores) {
    const recall = scores.map(({ name, recall: rate, recall_interval: interval, positives }) => [
        (0,charts/* labelled */.wW)(name, figure(rate, positives.caught, positives.scored)),
        (0,charts/* intervalChart */.sv)(rate, interval, 'good'),
    ]);
    const alarms = scores.map((score) => [
        (0,charts/* labelled */.wW)(score.name, figure(score.clean_false_alarm_rate, score.clean.false_alarms, score.clean.scored)),
        (0,charts/* intervalChart */.sv)(score.clean_false_alarm_rate, score.clean_false_alarm_interval, 'bad'),
    ]);
    return (0,markup/* html */.q) `<div class="pair">
    ${(0,page/* card */.Nr)('Recall', `Bugs with a blocking finding within ${LINE_TOLERANCE} lines. Higher is better.`, [recall, charts/* percentAxis */.pf])}
    ${(0,page/* card */.Nr)('False alarms', 'Clean cases with a blocking finding. Lower is better.', [alarms, charts/* percentAxis */.pf])}
  </div>`;
}
const caseCell = (item) => (0,markup/* html */.q) `${(0,message/* firstLine */.TM)(item.intent)}
    <code class="soft">${item.id}</code>
    ${item.kind === 'positive' && (0,markup/* html */.q) `<div class="soft">${item.bug.description} <code>${(0,cases/* placeOf */.$t)(item.bug)}</code></div>`}`;
/** What one reviewer made of one case, and why. */
function outcomeCell(score, id) {
    const isIt = (item) => item.id === id;
    const [label, tone] = OUTCOMES[score.cases.find(isIt)?.outcome ?? 'missing'];
    const cause = score.misses.find(isIt)?.reason ?? score.failed.find(isIt)?.error;
    const alarms = (score.false_alarms.find(isIt)?.findings ?? []).map((finding) => (0,markup/* html */.q) `<div class="soft">
        ${finding.severity} <code>${whereFound(finding)}</code> ${finding.title ?? null}
      </div>`);
    return (0,markup/* html */.q) `<span class="tag ${tone}">${label}</span>
    ${cause !== undefined && (0,markup/* html */.q) `<div class="soft">${cause}</div>`} ${alarms}`;
}
/** A row for each case and a column for each reviewer. */
function sideBySide(cases, scores) {
    if (cases.length === 0)
        return (0,markup/* html */.q) `<p>None.</p>`;
    const rows = cases.map((item) => [
        caseCell(item),
        ...scores.map((score) => outcomeCell(score, item.id)),
    ]);
    return (0,page/* table */.tp)(['Change', ...scores.map(({ name }) => name)], rows);
}
function comparisonCard(comparison) {
    return (0,page/* card */.Nr)(conclusionOf(comparison), `On the ${(0,words/* plural */.LS)(comparison.compared, 'case')} that both runs scored.`, (0,markup/* html */.q) `<dl>
      ${differencesOf(comparison).map(([label, value]) => (0,markup/* html */.q) `<dt class="soft">${label}</dt>
            <dd>${value}</dd>`)}
    </dl>`, comparison.improved ? 'good' : 'bad');
}
function scorePage(cases, scores, comparison) {
    const bugs = cases.filter(({ kind }) => kind === 'positive').length;
    const caveats = scores.flatMap((score) => caveatsOf(score).map((caveat) => (0,markup/* html */.q) `<p><b>${score.name}</b>: ${caveat}</p>`));
    const withAny = (outcome) => cases.filter((_, index) => scores.some((score) => score.cases[index]?.outcome === outcome));
    const [missed, alarmed] = [withAny('missed'), withAny('false_alarm')];
    const others = cases.filter((item) => !missed.includes(item) && !alarmed.includes(item));
    return (0,page/* page */.MY)('Reviewer scorecard', `${(0,words/* plural */.LS)(bugs, 'confirmed bug')} and ${(0,words/* plural */.LS)(cases.length - bugs, 'clean change')}. A dot is the measured rate, and its band the 95% confidence interval.`, [
        comparison && comparisonCard(comparison),
        score_charts(scores),
        caveats.length > 0 && (0,page/* card */.Nr)('Read with care', null, caveats, 'amber'),
        (0,page/* card */.Nr)('Misses', 'Confirmed bugs that drew no blocking finding.', sideBySide(missed, scores)),
        (0,page/* card */.Nr)('False alarms', 'Clean changes that drew a blocking finding. Check each: it may be a bug that nobody has met yet.', sideBySide(alarmed, scores)),
        (0,page/* card */.Nr)('The other cases', 'A case that failed or has no result counts neither way.', sideBySide(others, scores)),
    ]);
}

;// CONCATENATED MODULE: ./build/eval/score/compare.js



function compare(baseline, current) {
    const before = new Map(baseline.cases.map((item) => [item.id, item]));
    const pairs = current.cases.flatMap((now) => {
        const then = before.get(now.id);
        return then && isScored(then.outcome) ? [{ then, now }] : [];
    });
    const both = pairs.filter(({ now }) => isScored(now.outcome));
    const turned = (outcome) => both
        .filter(({ then, now }) => now.outcome === outcome && then.outcome !== outcome)
        .map(({ now }) => now.id);
    const [gained, lost] = [turned('caught'), turned('missed')];
    const cleared = turned('quiet');
    // Also where the baseline has no result: nothing shows that this alarm is an old one.
    const raised = current.false_alarms
        .map(({ id }) => id)
        .filter((id) => before.get(id)?.outcome !== 'false_alarm');
    const unscored = pairs.filter(({ now }) => !isScored(now.outcome)).map(({ now }) => now.id);
    const timed = both.filter(({ then, now }) => then.rounds !== null && now.rounds !== null);
    const sum = (side) => timed.reduce((total, pair) => total + (pair[side].rounds ?? 0), 0);
    const rounds = { cases: timed.length, before: sum('then'), after: sum('now') };
    const reasons = [
        gained.length < lost.length && 'recall fell',
        gained.length === lost.length && 'recall did not rise',
        raised.length > cleared.length && (0,words/* plural */.LS)(raised.length - cleared.length, 'more false alarm'),
        rounds.after > rounds.before && (0,words/* plural */.LS)(rounds.after - rounds.before, 'more round'),
        unscored.length > 0 &&
            `no result for ${(0,words/* plural */.LS)(unscored.length, 'case')} that the baseline scored`,
    ].filter((reason) => reason !== false);
    return {
        improved: reasons.length === 0,
        reasons,
        compared: both.length,
        newly_caught: gained,
        newly_missed: lost,
        new_false_alarms: raised,
        cleared_false_alarms: cleared,
        rounds: timed.length > 0 ? rounds : null,
        p_value: (0,statistics/* mcnemar */.op)(gained.length, lost.length),
        no_longer_scored: unscored,
    };
}

;// CONCATENATED MODULE: ./build/eval/score/index.js










/** Prints the scores and returns the exit code. */
async function reportScores(options) {
    if (options.baseline !== undefined && options.results.length > 1) {
        throw new exit/* UsageError */.e('--baseline compares two runs, so give --results once.');
    }
    const files = [...options.results, options.baseline ?? []].flat();
    (0,terminal_files/* checkOutput */.yr)(options.html, [options.cases, ...files]);
    const set = await (0,cases/* readCases */.k0)(options.cases);
    const names = files.map((file) => (0,external_node_path_.basename)(file, '.jsonl'));
    const isDistinct = new Set(names).size === names.length;
    const all = [];
    for (const [index, file] of files.entries()) {
        all.push(score((isDistinct ? names[index] : null) ?? file, set, await (0,files_results/* readResults */.x8)(file)));
    }
    const runs = all.slice(0, options.results.length);
    const [first, ...others] = runs;
    const baseline = all[runs.length];
    const comparison = baseline && first ? compare(baseline, first) : null;
    if (options.html !== undefined)
        await (0,terminal_files.writeOutput)(options.html, scorePage(set.cases, all, comparison));
    const json = {
        version: files_json/* EVAL_VERSION */.G2,
        ...first,
        ...(others.length > 0 && { others }),
        ...(comparison && { baseline, comparison }),
    };
    const text = [
        ...runs.map(scoreText),
        baseline && comparison ? comparisonText(baseline, comparison) : [],
    ];
    process.stdout.write(`${options.json ? JSON.stringify(json, null, 2) : text.flat().join('\n\n')}\n`);
    return comparison?.improved === false ? exit/* EXIT */.d.hold : exit/* EXIT */.d.ok;
}


/***/ }),

/***/ 4835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   op: () => (/* binding */ mcnemar),
/* harmony export */   rF: () => (/* binding */ wilson),
/* harmony export */   uM: () => (/* binding */ share)
/* harmony export */ });
const Z_95 = 1.959964;
/** The 95% Wilson score interval, which stays honest for few cases and for rates near 0 or 1. */
function wilson(hits, total) {
    if (total === 0)
        return [0, 1];
    const squared = Z_95 ** 2;
    const centre = (hits + squared / 2) / (total + squared);
    const margin = (Z_95 * Math.sqrt((hits * (total - hits)) / total + squared / 4)) / (total + squared);
    return [hits === 0 ? 0 : centre - margin, hits === total ? 1 : centre + margin];
}
/** The exact two-sided McNemar test: how often chance alone splits the changed cases so unevenly. */
function mcnemar(gained, lost) {
    const changed = gained + lost;
    let logTerm = -changed * Math.LN2;
    let tail = 0;
    for (let k = 0; k <= Math.min(gained, lost); k++) {
        tail += Math.exp(logTerm);
        logTerm += Math.log((changed - k) / (k + 1));
    }
    return Math.min(1, 2 * tail);
}
/** Null where there is nothing to take a share of: no cases is not a rate of zero. */
const share = (part, total) => total === 0 ? null : part / total;
const percent = (fraction) => fraction === null ? 'not known' : `${Number((fraction * 100).toFixed(1))}%`;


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
