export const id = 712;
export const ids = [712];
export const modules = {

/***/ 712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPublishMode: () => (/* binding */ runPublishMode)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 15 modules
var core = __webpack_require__(8846);
// EXTERNAL MODULE: ./build/core/config/error.js
var error = __webpack_require__(2955);
// EXTERNAL MODULE: ./build/core/config/settings.js + 10 modules
var settings = __webpack_require__(3859);
// EXTERNAL MODULE: ./build/github/client.js + 27 modules
var client = __webpack_require__(6020);
// EXTERNAL MODULE: ./build/github/failure.js + 1 modules
var failure = __webpack_require__(6150);
// EXTERNAL MODULE: ./build/lib/terminal/exit.js
var exit = __webpack_require__(6481);
// EXTERNAL MODULE: ./build/lib/text/escape.js
var text_escape = __webpack_require__(7127);
// EXTERNAL MODULE: ./build/run/failure.js
var run_failure = __webpack_require__(1076);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/lib/text/json.js
var text_json = __webpack_require__(1222);
;// CONCATENATED MODULE: ./build/core/findings-file/finding.js
// One finding, as a program or a model writes it for `eval` and `publish`.



/** One spelling for a path inside the repository, however a person or a tool wrote it. */
function normalizePath(path) {
    return external_node_path_.posix.normalize(path.trim().replaceAll('\\', '/')).normalize('NFC');
}
/** People and tools also write numbers in quotes. */
function unquoteNumber(value) {
    return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}
/** A model that was given no schema may write a list of steps here. */
function toText(value) {
    if (value === undefined || value === null)
        return undefined;
    return typeof value === 'string' ? value : JSON.stringify(value);
}
const Line = schemas/* preprocess */.vkY(unquoteNumber, schemas/* int */.Whr('must be a line number or null').min(0));
/** The built-in reviewer calls the path `file` here. */
const OtherPlace = schemas/* object */.Ikc({
    path: schemas/* string */.YjP().optional(),
    file: schemas/* string */.YjP().optional(),
    line: Line.nullish().catch(null),
})
    .transform(({ path, file = '', line }) => ({
    path: normalizePath(path ?? file),
    line: line === 0 ? null : (line ?? null),
}));
const Fields = schemas/* object */.Ikc({
    path: schemas/* string */.YjP()
        .nullish()
        .transform((path) => (path ? normalizePath(path) : null)),
    line: Line.nullish().transform((line) => line || null),
    /** Where the finding is about a range that ends at `line`. */
    start_line: Line.nullish(),
    severity: schemas/* string */.YjP().nullable().default(null),
    title: schemas/* string */.YjP()
        .nullish()
        .transform((title) => title ?? undefined),
    body: schemas/* preprocess */.vkY(toText, schemas/* string */.YjP().optional()),
    description: schemas/* preprocess */.vkY(toText, schemas/* string */.YjP().optional()),
    /** Where else a merged finding applies. Some other tool's key of this name is no fault. */
    also_affects: schemas/* array */.YOg(OtherPlace).optional().catch(undefined),
});
/** Read as "no place", a file under another key would turn every catch into a miss. */
function misnamesPath(value) {
    if (!(0,text_json/* isRecord */.u4)(value) || 'path' in value)
        return false;
    return Object.keys(value).some((key) => /^(file|location)/i.test(key));
}
/** A finding may name no place. It can then raise a false alarm, but not catch a bug. */
const Finding = schemas/* unknown */.L5J()
    .refine((value) => !misnamesPath(value), 'the file must be given as "path"')
    .pipe(Fields);

// EXTERNAL MODULE: ./build/lib/text/words.js
var words = __webpack_require__(1415);
;// CONCATENATED MODULE: ./build/core/findings-file/sarif.js
// The part of SARIF 2.1 that says what was found, where, and how severe it is.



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
const MAX_TITLE_CHARACTERS = 200;
const SEVERITY_BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'nit' };
const HARMLESS_KINDS = ['pass', 'notApplicable', 'informational'];
function findRule(result, { tool }) {
    const driverRules = tool?.driver?.rules ?? [];
    const extensionRules = tool?.extensions.flatMap(({ rules }) => rules) ?? [];
    const byId = driverRules.concat(extensionRules).find(({ id }) => id === result.ruleId);
    if (byId || result.ruleIndex === undefined)
        return byId;
    return driverRules[result.ruleIndex];
}
/** The bands are those of GitHub's code scanning. */
function gradeSecurityScore(score) {
    if (score >= 9)
        return 'critical';
    if (score >= 7)
        return 'high';
    if (score >= 4)
        return 'medium';
    return 'low';
}
function findSeverity(result, run) {
    const rule = findRule(result, run);
    const properties = { ...rule?.properties, ...result.properties };
    if (typeof properties.severity === 'string') {
        const level = Level.safeParse(properties.severity.toLowerCase());
        return level.success ? SEVERITY_BY_LEVEL[level.data] : properties.severity;
    }
    const score = Number(properties['security-severity']);
    if (score > 0)
        return gradeSecurityScore(score);
    return SEVERITY_BY_LEVEL[result.level ?? rule?.defaultConfiguration?.level ?? 'warning'];
}
function findPath(reference, run) {
    // A result gives its file's address, or the file's place in the run's list.
    const artifact = reference?.uri ? reference : run.artifacts[reference?.index ?? -1]?.location;
    if (artifact?.uri === undefined)
        return undefined;
    let { uri } = artifact;
    if (!/^(file:|\/)/.test(uri)) {
        const base = run.originalUriBaseIds[artifact.uriBaseId ?? '']?.uri ?? '';
        uri = base + uri;
    }
    const path = uri.replace(/^file:(\/\/[^/]*)?/, '');
    try {
        return decodeURIComponent(path);
    }
    catch {
        // The tool wrote a bare "%" instead of a URI.
        return path;
    }
}
function isOpenProblem({ kind, baselineState, suppressions }) {
    if (HARMLESS_KINDS.includes(kind) || baselineState === 'absent')
        return false;
    return !suppressions?.some(({ status }) => status === 'accepted');
}
function convertResult(result, run) {
    const location = result.locations[0]?.physicalLocation;
    const title = result.message?.text ?? result.ruleId;
    return Finding.parse({
        path: findPath(location?.artifactLocation, run),
        line: Math.max(0, location?.region?.startLine ?? 0),
        severity: findSeverity(result, run),
        title: title && (0,words/* clip */.$Q)(title, MAX_TITLE_CHARACTERS),
        body: title && title.length > MAX_TITLE_CHARACTERS ? title : undefined,
    });
}
/** Tells "nothing found" (an empty list of results) from "did not run" (no list). */
function convertSarif({ runs }) {
    if (!runs?.length)
        return { error: 'the SARIF log holds no run' };
    const invocations = runs.flatMap((run) => run.invocations);
    if (invocations.some(({ executionSuccessful }) => executionSuccessful === false)) {
        return { error: 'the SARIF log says that the tool failed' };
    }
    const findings = [];
    for (const run of runs) {
        if (!run.results)
            return { error: 'a SARIF run has no list of results' };
        for (const result of run.results.filter(isOpenProblem)) {
            findings.push(convertResult(result, run));
        }
    }
    return { findings };
}

;// CONCATENATED MODULE: ./build/core/findings-file/parse.js
// A findings file in any of its forms, once it has been parsed as JSON.




const FindingList = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(Finding), rounds: schemas/* number */.aig().min(0).nullish() });
/** Beside such a status, an empty list of findings means that nothing was reviewed. */
const FAILED_STATUS = /^(fail|error|time(d[ _-]?)?out|skip|cancel|stopped|blocked)/i;
function findFailure(record) {
    const { error, status, reason } = record;
    if (error)
        return typeof error === 'string' ? error : JSON.stringify(error);
    if (typeof status === 'string' && FAILED_STATUS.test(status)) {
        if (typeof reason === 'string')
            return `its status is ${status}: ${reason}`;
        return `its status is ${status}`;
    }
    const hasFailed = record.failed === true || record.is_error === true || record.success === false;
    return hasFailed ? 'it is marked as failed' : null;
}
function parseSarif(json) {
    const log = Sarif.safeParse(json);
    return log.success ? convertSarif(log.data) : { faults: (0,text_json/* describeFaults */.ZM)(log.error) };
}
/**
 * Reads `{findings}`, a bare list of findings, or SARIF (also under the key `sarif`).
 * `error` is a review that did not happen, and `faults` one that is written wrongly.
 */
function parseFindings(json) {
    const record = (0,text_json/* isRecord */.u4)(json) ? json : { findings: json };
    const error = findFailure(record);
    if (error !== null)
        return { error };
    if (record.findings === undefined || record.findings === null) {
        if (record.sarif)
            return parseSarif(record.sarif);
        if ('runs' in record)
            return parseSarif(record);
        return { error: 'it has no list of "findings"' };
    }
    const list = FindingList.safeParse(record);
    if (!list.success)
        return { faults: (0,text_json/* describeFaults */.ZM)(list.error) };
    const { findings, rounds } = list.data;
    return typeof rounds === 'number' ? { findings, rounds } : { findings };
}

// EXTERNAL MODULE: ./build/lib/text/decode.js + 14 modules
var decode = __webpack_require__(6848);
;// CONCATENATED MODULE: ./build/tools/publish/file.js
// Reads the findings file. Whatever is not plainly a finished review is refused.





const MAX_FILE_MEBIBYTES = 10;
const MAX_FINDINGS = 200;
const MAX_CAUSE_CHARACTERS = 400;
const CLEAN_REVIEW = 'A review that found nothing is {"findings": []}.';
/** The file is no review. The message names the file and the cause. */
class FindingsError extends Error {
    constructor(file, cause) {
        super(`${file} was not published: ${(0,words/* clip */.$Q)((0,text_escape/* escapeLog */.Ah)(cause), MAX_CAUSE_CHARACTERS)}`);
    }
}
async function readText(file) {
    let stats;
    let bytes;
    try {
        stats = await (0,promises_.stat)(file);
        if (stats.isFile() && stats.size <= MAX_FILE_MEBIBYTES * 1024 * 1024) {
            bytes = await (0,promises_.readFile)(file);
        }
    }
    catch (error) {
        const isMissing = error.code === 'ENOENT';
        throw new FindingsError(file, isMissing ? 'it does not exist.' : (0,words/* errorMessage */.gJ)(error));
    }
    if (!stats.isFile())
        throw new FindingsError(file, 'it is not a regular file.');
    if (!bytes)
        throw new FindingsError(file, `it is larger than ${MAX_FILE_MEBIBYTES} MiB.`);
    return (0,decode/* decode */.D)(bytes);
}
async function readFindingsFile(file) {
    const text = await readText(file);
    if (text.trim() === '')
        throw new FindingsError(file, `it is empty. ${CLEAN_REVIEW}`);
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        throw new FindingsError(file, `it is not JSON (${(0,words/* errorMessage */.gJ)(error)}). ${CLEAN_REVIEW}`);
    }
    const review = parseFindings(json);
    if ('faults' in review)
        throw new FindingsError(file, review.faults);
    if ('error' in review)
        throw new FindingsError(file, `it is no finished review: ${review.error}`);
    if (review.findings.length > MAX_FINDINGS) {
        const count = review.findings.length;
        throw new FindingsError(file, `it has ${count} findings, and the limit is ${MAX_FINDINGS}.`);
    }
    return review.findings;
}

// EXTERNAL MODULE: ./build/core/reviewers/vendors/interlock/published.js
var published = __webpack_require__(4597);
// EXTERNAL MODULE: ./build/lib/text/digest.js
var digest = __webpack_require__(4026);
// EXTERNAL MODULE: ./build/lib/text/redact.js
var text_redact = __webpack_require__(6495);
// EXTERNAL MODULE: ./build/core/snapshot/patch.js + 4 modules
var patch = __webpack_require__(7212);
;// CONCATENATED MODULE: ./build/tools/publish/anchors.js
// Decides which findings become threads.

const MAX_GROUPS = 10;
/** A remark is anchored on the last of its lines that the change adds. */
function findAnchors(remarks, change) {
    const anchors = new Map();
    const changedLines = new Map();
    for (const remark of remarks) {
        const file = change.files.get(remark.path ?? '');
        if (!file?.patch || !remark.lines)
            continue;
        const lines = changedLines.get(file.filename) ?? (0,patch/* parseChangedLines */.VF)(file.patch) ?? [];
        changedLines.set(file.filename, lines);
        const [first, last] = remark.lines;
        const hit = lines.findLast(({ added, line }) => added && line >= first && line <= last);
        if (hit)
            anchors.set(remark, { path: file.filename, line: hit.line });
    }
    return anchors;
}
/**
 * GitHub refuses a whole review for one comment, and does not say which. These are the sets of threads
 * to try in turn: all, all but one (or, of many, all but one group), and none.
 */
function listAttempts(anchors) {
    const entries = [...anchors];
    const attempts = [anchors];
    const groupSize = Math.ceil(entries.length / MAX_GROUPS);
    for (let start = 0; start < entries.length; start += groupSize) {
        attempts.push(new Map(entries.toSpliced(start, groupSize)));
    }
    if (entries.length > 1)
        attempts.push(new Map());
    return attempts;
}

// EXTERNAL MODULE: ./build/core/posting/prose.js
var prose = __webpack_require__(7184);
// EXTERNAL MODULE: ./build/core/report/escape.js
var report_escape = __webpack_require__(378);
// EXTERNAL MODULE: ./build/core/reviewers/vendors/interlock/format.js
var format = __webpack_require__(4216);
;// CONCATENATED MODULE: ./build/tools/publish/draft.js
// Writes the review. A model's words never open a line, so they can start no command, list item or marker.





const MAX_BODY_CHARACTERS = 65_000;
const MAX_TEXT_CHARACTERS = 10_000;
/** The texts in the body are cut to the first of these lengths at which they all fit. */
const LISTED_TEXT_LENGTHS = [MAX_TEXT_CHARACTERS, 4000, 2000, 1000, 500, 250, 100, 0];
const FENCE = /^\s*(`{3,})([^`]*)$/;
/** The model's paragraphs and code blocks keep their shape, and all its other Markdown is shown as text. */
function quoteText(text) {
    const blocks = [];
    let code;
    for (const line of text.split('\n')) {
        const [, fence, language] = FENCE.exec(line) ?? [];
        if (!code) {
            if (fence)
                code = { fence, lines: [] };
            else
                blocks.push((0,prose/* formatProse */.v)(line));
        }
        else if (fence?.startsWith(code.fence) && language?.trim() === '') {
            blocks.push((0,report_escape/* toCodeBlock */.oU)(code.lines.join('\n')));
            code = undefined;
        }
        else {
            code.lines.push(line);
        }
    }
    if (code)
        blocks.push((0,report_escape/* toCodeBlock */.oU)(code.lines.join('\n')));
    return blocks.flatMap((block) => block.split('\n')).map((line) => `> ${line}`.trimEnd());
}
function formatOpening({ severity, title }) {
    return (0,published/* writeOpening */.OQ)(severity, (0,prose/* formatProse */.v)(title));
}
function formatComment(remark) {
    if (remark.text === '')
        return formatOpening(remark);
    const text = quoteText((0,words/* clip */.$Q)(remark.text, MAX_TEXT_CHARACTERS));
    return [formatOpening(remark), '', ...text].join('\n');
}
function formatListItem(remark, textLength) {
    const lines = [`- ${formatOpening(remark)}`];
    if (remark.path)
        lines.push((0,published/* writeLocation */.rW)((0,report_escape/* toCodeSpan */.Ro)(remark.path), remark.lines));
    if (remark.text !== '' && textLength > 0) {
        lines.push(quoteText((0,words/* clip */.$Q)(remark.text, textLength)).join('\n  '));
    }
    return lines.join('\n  ');
}
function formatBody(marker, listed, textLength) {
    const count = marker.threads + marker.listed;
    const result = count === 0 ? 'no findings' : (0,words/* plural */.LS)(count, 'finding');
    const blocks = [`## ${format/* HEADINGS */.Ac.title}`, `Reviewed ${(0,words/* shortSha */.Fu)(marker.head)}: ${result}.`];
    if (listed.length > 0) {
        const items = listed.map((remark) => formatListItem(remark, textLength));
        blocks.push(`### ${format/* HEADINGS */.Ac.listed}`, items.join('\n'));
    }
    return [...blocks, (0,published/* writePublishMarker */.Vm)(marker)].join('\n\n');
}
/** Each remark with an anchor becomes a thread. Undefined if the others do not fit the body even as titles. */
function draftReview({ head, digest }, remarks, anchors) {
    const listed = remarks.filter((remark) => !anchors.has(remark));
    const marker = { head, digest, threads: anchors.size, listed: listed.length };
    const comments = [...anchors].map(([remark, anchor]) => ({
        ...anchor,
        body: formatComment(remark),
    }));
    for (const textLength of LISTED_TEXT_LENGTHS) {
        const body = formatBody(marker, listed, textLength);
        if (body.length <= MAX_BODY_CHARACTERS)
            return { commit: head, body, comments };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/tools/publish/github.js
// What `publish` asks of GitHub, and its one write.



// GitHub cuts these lists at this length, without saying so.
const MAX_LISTED_FILES = 3000;
const MAX_COMPARED_FILES = 300;
const PULL_QUERY = `query($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      baseRefName
      timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) {
        nodes { ... on BaseRefChangedEvent { createdAt } }
      }
    }
  }
}`;
const PullAnswer = schemas/* object */.Ikc({
    viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }),
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({
            headRefOid: schemas/* string */.YjP(),
            baseRefName: schemas/* string */.YjP(),
            timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP() })) }),
        }),
    }),
});
const ChangedFile = schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), patch: schemas/* string */.YjP().nullish() });
const Review = schemas/* object */.Ikc({
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
    state: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullable(),
    html_url: schemas/* string */.YjP(),
    submitted_at: schemas/* string */.YjP().nullish(),
});
async function readPull(github, number) {
    const { viewer, repository } = await github.query(PULL_QUERY, { number }, PullAnswer);
    const { headRefOid, baseRefName, timelineItems } = repository.pullRequest;
    const [baseChange] = timelineItems.nodes;
    return {
        number,
        head: headRefOid,
        baseBranch: baseRefName,
        baseChangedAt: baseChange ? Date.parse(baseChange.createdAt) : 0,
        account: viewer.login,
    };
}
function toChange(files, maxFiles) {
    const byPath = new Map(files.map((file) => [normalizePath(file.filename), file]));
    return { files: byPath, isWhole: files.length < maxFiles };
}
const UNKNOWN_CHANGE = { files: new Map(), isWhole: false };
async function readHeadChange(github, { number }) {
    const parameters = { ...github.repository, pull_number: number, per_page: 100 };
    try {
        const files = await github.readAll((octokit) => octokit.paginate(octokit.rest.pulls.listFiles, parameters), ChangedFile);
        return toChange(files, MAX_LISTED_FILES);
    }
    catch (error) {
        // The diff is too large for GitHub to make.
        if ((0,failure/* isFailure */.N6)(error, 'rejected'))
            return UNKNOWN_CHANGE;
        throw error;
    }
}
/** For a commit that is no longer the head. Undefined if it cannot be one of this pull request's. */
async function readEarlierChange(github, pull, commit) {
    const parameters = {
        ...github.repository,
        basehead: `${pull.baseBranch}...${commit}`,
        per_page: 1,
    };
    try {
        const comparison = await github.read((rest) => rest.repos.compareCommitsWithBasehead(parameters), schemas/* object */.Ikc({ ahead_by: schemas/* number */.aig(), files: schemas/* array */.YOg(ChangedFile) }));
        return comparison.ahead_by === 0 ? undefined : toChange(comparison.files, MAX_COMPARED_FILES);
    }
    catch (error) {
        if ((0,failure/* isFailure */.N6)(error, 'not-found'))
            return undefined;
        if ((0,failure/* isFailure */.N6)(error, 'rejected'))
            return UNKNOWN_CHANGE;
        throw error;
    }
}
async function listOwnReviews(github, pull) {
    const parameters = { ...github.repository, pull_number: pull.number, per_page: 100 };
    const reviews = await github.readAll((octokit) => octokit.paginate(octokit.rest.pulls.listReviews, parameters), Review);
    return reviews.filter(({ user }) => user?.login.toLowerCase() === pull.account.toLowerCase());
}
/** One request makes the whole review or none of it. It is always a comment, since the gate decides. */
function submitReview(github, pull, { commit, body, comments }, readBack) {
    const parameters = {
        ...github.repository,
        pull_number: pull.number,
        commit_id: commit,
        event: 'COMMENT',
        body,
        comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
    };
    return github.write((rest) => rest.pulls.createReview(parameters), Review, {
        permission: '`pull-requests: write`',
        readBack,
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/lib/system/git.js
var git = __webpack_require__(8592);
;// CONCATENATED MODULE: ./build/tools/publish/origin.js
// The author of a pull request must not be able to write its review.






const ADVICE = 'so the author could have written it. Write it outside the checkout, such as under $RUNNER_TEMP.';
/** The nearest folder at or above this one that is the top of a clone. */
function findCloneRoot(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : findCloneRoot((0,external_node_path_.dirname)(folder));
}
/** Where the name stands, and where it leads. They differ for a link, and either may be the author's. */
async function listLocations(file) {
    const path = (0,external_node_path_.resolve)(file);
    return [(0,external_node_path_.join)(await (0,promises_.realpath)((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path)), await (0,promises_.realpath)(path)];
}
async function refuseTrackedFile(file) {
    for (const path of await listLocations(file)) {
        if (!findCloneRoot((0,external_node_path_.dirname)(path)))
            continue;
        let listed;
        try {
            listed = await (0,git/* git */.$Y)((0,external_node_path_.dirname)(path), ['ls-files', '--', `:(literal)${(0,external_node_path_.basename)(path)}`]);
        }
        catch (error) {
            if (!(error instanceof git/* GitError */.XS))
                throw error;
            const cause = error.stderr.split('\n')[0] || error.message;
            throw new FindingsError(file, `git cannot say whether it is tracked (${cause}), ${ADVICE}`);
        }
        if (listed !== '')
            throw new FindingsError(file, `git tracks it, ${ADVICE}`);
    }
}
/** The names that the file would have in the repository. A checkout need not be a clone. */
async function listRepositoryPaths(file, workspace) {
    const paths = [];
    const realWorkspace = await (0,promises_.realpath)(workspace).catch(() => workspace);
    for (const location of await listLocations(file)) {
        for (const root of [realWorkspace, findCloneRoot((0,external_node_path_.dirname)(location)) ?? realWorkspace]) {
            const path = (0,external_node_path_.relative)(root, location);
            if (!path.startsWith(`..${external_node_path_.sep}`) && !(0,external_node_path_.isAbsolute)(path))
                paths.push(normalizePath(path));
        }
    }
    return paths;
}
async function refuseChangedFile(file, workspace, changes) {
    const paths = await listRepositoryPaths(file, workspace);
    if (paths.length === 0)
        return;
    if (changes.some(({ files }) => paths.some((path) => files.has(path)))) {
        throw new FindingsError(file, `the pull request changes it, ${ADVICE}`);
    }
    if (changes.some(({ isWhole }) => !isWhole)) {
        throw new FindingsError(file, `GitHub does not list all the changed files, ${ADVICE}`);
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/core/markup/line.js
var line = __webpack_require__(3057);
// EXTERNAL MODULE: ./build/core/reviewers/severity.js
var severity = __webpack_require__(5702);
// EXTERNAL MODULE: ./build/core/reviewers/toolkit/labels.js
var labels = __webpack_require__(9333);
;// CONCATENATED MODULE: ./build/tools/publish/remarks.js
// Turns the findings of a file into what a review says of each.







const remarks_MAX_TITLE_CHARACTERS = 200;
const MAX_PATH_CHARACTERS = 1000;
// Well past what is ever shown, so that no credential is cut where it could be seen.
const MAX_READ_CHARACTERS = 20_000;
/** A tool may give a path from the top of the disk. `root` is where the repository is checked out. */
function toRepositoryPath(path, root) {
    const prefix = `${normalizePath(root)}/`;
    return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}
function toLines({ line, start_line: start }) {
    const first = start || line;
    const last = line ?? start;
    return first && last ? [Math.min(first, last), Math.max(first, last)] : null;
}
/** What does not fit the title opens the text. */
function splitWords(givenTitle, body) {
    const whole = (0,text_escape/* toOneLine */.GX)(givenTitle) || (0,labels/* takeFirstSentence */.hc)((0,text_escape/* toOneLine */.GX)(body));
    const title = (0,words/* clip */.$Q)(whole, remarks_MAX_TITLE_CHARACTERS) || 'A finding with no text';
    if (title === (0,text_escape/* toOneLine */.GX)(body))
        return { title, text: '' };
    if (title === whole || (0,text_escape/* toOneLine */.GX)(body).startsWith(whole))
        return { title, text: body };
    return { title, text: `${givenTitle}\n\n${body}`.trim() };
}
/** `redact` hides credentials, which a model can be talked into repeating. */
function toRemark(finding, root, redact) {
    function clean(text = '') {
        const plain = (0,external_node_util_.stripVTControlCharacters)((0,words/* clip */.$Q)(text.trim(), MAX_READ_CHARACTERS));
        return redact((0,line/* removeZeroWidthSpaces */.AM)((0,text_escape/* removeControls */.bI)(plain))).trim();
    }
    const path = clean(toRepositoryPath(finding.path ?? '', root));
    return {
        ...splitWords(clean(finding.title), clean(finding.body)),
        severity: (0,severity/* parseSeverity */.lv)(finding.severity ?? undefined),
        path: (0,words/* clip */.$Q)(path, MAX_PATH_CHARACTERS) || null,
        lines: path ? toLines(finding) : null,
    };
}

;// CONCATENATED MODULE: ./build/tools/publish/publish.js
// Submits a findings file as one review of one commit.















const FULL_SHA = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
/** A review that was dismissed, or that a change of base has voided, proves nothing and must be made again. */
function findPublished(reviews, pull, wanted) {
    return reviews.find(({ state, body, submitted_at: submittedAt }) => {
        const marker = (0,published/* readPublishMarker */.Gr)(body ?? '');
        const isSame = marker?.head === wanted.head && marker.digest === wanted.digest;
        return isSame && state === 'COMMENTED' && Date.parse(submittedAt ?? '') > pull.baseChangedAt;
    });
}
/** Undefined if the findings do not fit a review. */
async function submitFindings(github, pull, identity, remarks, change) {
    const readBack = async () => findPublished(await listOwnReviews(github, pull), pull, identity);
    let refusal;
    for (const anchors of listAttempts(findAnchors(remarks, change))) {
        const draft = draftReview(identity, remarks, anchors);
        if (!draft)
            continue;
        try {
            return await submitReview(github, pull, draft, readBack);
        }
        catch (error) {
            if (!(0,failure/* isFailure */.N6)(error, 'rejected'))
                throw error;
            refusal = error;
        }
    }
    if (refusal)
        throw refusal;
    return undefined;
}
function describeResult(review, pull, commit, isNew) {
    const { threads = 0, listed = 0 } = (0,published/* readPublishMarker */.Gr)(review.body ?? '') ?? {};
    const { account, head } = pull;
    return { isNew, commit, isHead: commit === head, threads, listed, url: review.html_url, account };
}
async function publishFindings(github, request) {
    const { number, file } = request;
    const workspace = (0,external_node_path_.resolve)(request.workspace);
    const commit = request.commit.trim().toLowerCase();
    // An author can make another commit with the same first digits.
    if (!FULL_SHA.test(commit)) {
        throw new error/* SettingsError */.G(`\`commit\`: "${(0,text_escape/* escapeLog */.Ah)(request.commit)}" is not a full sha of 40 hex digits.`);
    }
    const findings = await readFindingsFile(file);
    await refuseTrackedFile(file);
    const pull = await readPull(github, number);
    const headChange = await readHeadChange(github, pull);
    const change = commit === pull.head ? headChange : await readEarlierChange(github, pull, commit);
    if (!change) {
        throw new error/* SettingsError */.G(`\`commit\`: ${(0,words/* shortSha */.Fu)(commit)} is not a commit of pull request #${number}, whose head is ${(0,words/* shortSha */.Fu)(pull.head)}. Give the head that was reviewed, which \`github.sha\` is not.`);
    }
    await refuseChangedFile(file, workspace, [headChange, change]);
    const root = findCloneRoot(workspace) ?? workspace;
    const redact = (0,text_redact/* createRedactor */.l)([github.connection.token]);
    const remarks = findings.map((finding) => toRemark(finding, root, redact));
    // The same findings in another order are the same review.
    const identity = {
        head: commit,
        digest: (0,digest/* digest */.b)(remarks.map((remark) => (0,digest/* digest */.b)([remark])).sort()),
    };
    const reviews = await listOwnReviews(github, pull);
    const earlier = findPublished(reviews, pull, identity);
    if (earlier)
        return describeResult(earlier, pull, commit, false);
    const pending = reviews.find(({ state }) => state === 'PENDING');
    if (pending) {
        throw new exit/* UsageError */.e(`${pull.account} has a pending review, and GitHub permits only one. Submit or delete it, then run again: ${pending.html_url}`);
    }
    const review = await submitFindings(github, pull, identity, remarks, change);
    if (!review) {
        throw new FindingsError(file, 'the titles and paths of its findings do not fit in one review.');
    }
    return describeResult(review, pull, commit, true);
}

;// CONCATENATED MODULE: ./build/tools/publish/report.js
// What the Action and the command say when the review stands.

function listReportLines(result) {
    const { isNew, commit, isHead, threads, listed, url, account } = result;
    const findings = `${(0,words/* plural */.LS)(threads, 'thread')} and ${(0,words/* plural */.LS)(listed, 'finding')} in the body`;
    const lines = isNew
        ? [`Published a review of ${(0,words/* shortSha */.Fu)(commit)}, with ${findings}: ${url}`]
        : [`These findings are already published for ${(0,words/* shortSha */.Fu)(commit)}: ${url}`];
    if (!isHead)
        lines.push('That commit is not the head, which needs a review of its own.');
    lines.push(`The gate reads it as the reviewer \`interlock\` if \`review-account\` is ${account}.`);
    return lines;
}
/** The words of the RESULT line. The first is never CLEAN: only the gate may say that. */
function listResultWords({ isNew, threads, listed }) {
    return [isNew ? 'PUBLISHED' : 'NOTHING_NEW', `threads=${threads}`, `listed=${listed}`];
}

// EXTERNAL MODULE: ./build/action/environment.js + 1 modules
var action_environment = __webpack_require__(6654);
// EXTERNAL MODULE: ./build/action/files.js
var files = __webpack_require__(5252);
// EXTERNAL MODULE: ./build/action/step.js
var step = __webpack_require__(4541);
;// CONCATENATED MODULE: ./build/action/publish-mode.js
// `mode: publish`.















async function publishFromInputs(given, environment, clock, signal) {
    const { findings, commit, 'pull-request': pullInput } = (0,settings/* checkInputs */.sw)(given);
    if (!findings || !commit) {
        const missing = findings ? 'commit' : 'findings';
        throw new error/* SettingsError */.G(`\`${missing}\` is required with \`mode: publish\`. There is no default.`);
    }
    const number = (0,step/* findPullNumber */.qE)(pullInput, environment);
    const workspace = environment.GITHUB_WORKSPACE ?? '.';
    const github = new client/* GitHub */.g({ ...(0,action_environment/* readConnection */.dC)(environment, clock), signal });
    return publishFindings(github, { number, file: (0,external_node_path_.resolve)(workspace, findings), commit, workspace });
}
function writeOutputs(result, environment) {
    const lines = listReportLines(result).map(text_escape/* escapeLog */.Ah);
    (0,files/* appendSummary */.f)(`${lines.join('\n\n')}\n`, environment);
    for (const line of lines)
        (0,core/* info */.pq)(line);
    (0,core/* setOutput */.uH)('head-sha', result.commit);
    (0,step/* writeResult */.Zk)(...listResultWords(result));
}
/** Returns the exit code. */
async function runPublishMode(given, environment, clock, signal) {
    try {
        writeOutputs(await publishFromInputs(given, environment, clock, signal), environment);
        return 0;
    }
    catch (error) {
        if (error instanceof FindingsError) {
            (0,core/* error */.z3)((0,text_escape/* escapeLog */.Ah)(error.message));
            (0,step/* writeResult */.Zk)('ERROR', 'reason=findings');
        }
        else {
            (0,step/* writeError */.oG)(signal.aborted ? new run_failure/* Cancelled */.c() : error, [failure/* GitHubFailure */.iK, exit/* UsageError */.e, run_failure/* Cancelled */.c]);
        }
        return 1;
    }
}


/***/ }),

/***/ 7184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ formatProse)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(378);
// A model's words, as they stand in a review. They must follow a label of ours on their line.

const CODE_SPAN = /(`(?!\s+`)[^`\n]+`(?!`))/;
/** Escaping trims the text, and the spaces beside a code span must stay. */
function escapeKeepingEdges(text) {
    const before = /^\s/.test(text) ? ' ' : '';
    if (!text.trim())
        return before;
    const after = /\s$/.test(text) ? ' ' : '';
    return before + (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(text) + after;
}
/** One line of inert Markdown, in which the model's `code spans` are still code. */
function formatProse(text) {
    let line = '';
    // Splitting on a group puts the code spans at the odd places.
    for (const [index, piece] of (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .defuse */ .VP)(text).split(CODE_SPAN).entries()) {
        line += index % 2 === 1 ? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .toCodeSpan */ .Ro)(piece.slice(1, -1)) : escapeKeepingEdges(piece);
    }
    return line.trim();
}


/***/ }),

/***/ 8592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   bH: () => (/* binding */ GitMissingError),
/* harmony export */   fe: () => (/* binding */ findMergeBase),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   se: () => (/* binding */ readGitBytes)
/* harmony export */ });
/* unused harmony exports streamLog, streamGit */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
// The only place that starts the git program. It never goes through a shell.

const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
// Git would otherwise keep up to 96 MB of unpacked objects and map whole packs.
const LOW_MEMORY = [
    'core.deltaBaseCacheLimit=8m',
    'core.packedGitWindowSize=1m',
    'core.packedGitLimit=8m',
].flatMap((setting) => ['-c', setting]);
class GitError extends Error {
    /** Undefined when git did not run to its end. */
    exitCode;
    /** Git's own words. */
    stderr;
    constructor(message, exitCode, stderr = '') {
        super(message);
        this.exitCode = exitCode;
        this.stderr = stderr.trim();
    }
}
class GitMissingError extends GitError {
    constructor() {
        super('The git program is not on the PATH.');
    }
}
/** Runs git in `directory` and returns what it printed, as it is. */
function readGitBytes(directory, args, signal) {
    const options = { maxBuffer: MAX_OUTPUT_BYTES, signal, encoding: 'buffer' };
    return new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-C', directory, ...args], options, (error, stdout, stderrBytes) => {
            if (!error) {
                resolve(stdout);
            }
            else if (error.code === 'ENOENT') {
                reject(new GitMissingError());
            }
            else {
                const stderr = stderrBytes.toString();
                const message = `git ${args.join(' ')}: ${stderr.trim() || error.message}`;
                const exitCode = typeof error.code === 'number' ? error.code : undefined;
                reject(new GitError(message, exitCode, stderr));
            }
        });
    });
}
/** Runs git in `directory` and returns what it printed. */
async function git(directory, args, signal) {
    const output = await readGitBytes(directory, args, signal);
    return output.toString();
}
/** For a question that git answers "no" by failing: what it printed, trimmed, or else null. */
async function askGit(directory, args) {
    try {
        const output = await git(directory, args);
        return output.trim();
    }
    catch (error) {
        if (error instanceof GitError)
            return null;
        throw error;
    }
}
/** The full sha of the commit that `name` stands for, or null if this clone has none. */
function findCommit(directory, name) {
    const commit = `${name}^{commit}`;
    return askGit(directory, ['rev-parse', '--verify', '--quiet', '--end-of-options', commit]);
}
/** Null if this clone knows of no common ancestor. */
function findMergeBase(directory, a, b) {
    return askGit(directory, ['merge-base', a, b]);
}
/** Hands over one commit at a time, so that a long history is never in memory as text. */
function streamLog(directory, { format, revisions, walk }, onCommit) {
    const args = ['log', '-z', '--no-show-signature'];
    args.push('--encoding=UTF-8', `--format=${format}`);
    if (!walk)
        args.push('--no-walk');
    args.push('--stdin');
    return streamGit(directory, { args, input: revisions, separator: '\0' }, onCommit);
}
/** For output that is too long to hold. What `onRecord` throws ends git and rejects the promise. */
async function streamGit(directory, { args, input, separator }, onRecord) {
    const env = { ...process.env, GIT_FLUSH: '0' };
    const child = spawn('git', ['-C', directory, ...LOW_MEMORY, ...args], { env });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (chunk) => {
        stderr += chunk;
    });
    // When git gives up early, its exit code tells why; the broken pipe adds nothing.
    child.stdin.on('error', () => undefined).end(input.map((line) => `${line}\n`).join(''));
    const exit = new Promise((resolve, reject) => {
        child.on('error', (error) => {
            reject(error.code === 'ENOENT' ? new GitMissingError() : error);
        });
        child.on('close', (exitCode) => {
            if (exitCode === 0)
                resolve();
            else
                reject(new GitError(`git: ${stderr.trim()}`, exitCode ?? undefined, stderr));
        });
    });
    async function readRecords() {
        let unfinished = '';
        for await (const chunk of child.stdout.setEncoding('utf8')) {
            const [first = '', ...others] = chunk.split(separator);
            const records = [unfinished + first].concat(others);
            unfinished = records.pop() ?? '';
            for (const record of records)
                onRecord(record);
        }
    }
    await Promise.all([readRecords(), exit]);
}


/***/ }),

/***/ 6481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ EXIT),
/* harmony export */   e: () => (/* binding */ UsageError)
/* harmony export */ });
const EXIT = { ok: 0, hold: 1, error: 2, pending: 8 };
/** A mistake in what the user typed or supplied. Its message is printed as it is, with exit code 2. */
class UsageError extends Error {
}


/***/ })

};
