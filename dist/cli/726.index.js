export const id = 726;
export const ids = [726];
export const modules = {

/***/ 6421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  T$: () => (/* binding */ concludeFailed),
  rF: () => (/* binding */ jsonLine),
  ev: () => (/* binding */ paintFor),
  yy: () => (/* binding */ print),
  cv: () => (/* binding */ say)
});

// UNUSED EXPORTS: exitCodeOf

// EXTERNAL MODULE: ./build/gate/judge.js + 17 modules
var judge = __webpack_require__(7728);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/next.js
var next = __webpack_require__(134);
// EXTERNAL MODULE: ./build/report/result.js
var result = __webpack_require__(9934);
;// CONCATENATED MODULE: ./build/report/json.js



const REPORT_VERSION = 1;
/** The report for programs. Unlike the summary, it is never cut. */
function jsonReport(outcome) {
    const { verdict, head, pull, findings, roster, rejected, opinion } = outcome;
    return {
        version: REPORT_VERSION,
        verdict: verdict.word,
        result: (0,result/* resultLine */.o)(outcome),
        head,
        pullRequest: pull?.number ?? null,
        headline: (0,headline/* headline */.Pl)(outcome),
        ...(verdict.word === 'ERROR' && { error: verdict.message }),
        next: (0,next/* nextActionLine */.Ar)((0,next/* nextAction */.Gj)(outcome)),
        findings: findings.map(({ id, reviewer, kind, hold, severity, path, lines, title, quote, url, count, disposition, }) => ({
            ...{ id, reviewer, kind, severity, path },
            line: lines?.[0] ?? null,
            endLine: lines?.[1] ?? null,
            ...{ title, url },
            ...disposition,
            ...{ hold, count, quote },
        })),
        reviewers: roster.map(({ name, role, progress, isTimedOut }) => ({
            name,
            role,
            ...progress,
            timedOut: isTimedOut,
        })),
        proofs: verdict.word === 'CLEAN' ? verdict.proofs : [],
        rejectedCommands: rejected,
        classifier: opinion,
    };
}

// EXTERNAL MODULE: ./build/report/paint.js
var paint = __webpack_require__(8495);
// EXTERNAL MODULE: ./build/config/error.js
var config_error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/github/read/snapshot.js + 1 modules
var snapshot = __webpack_require__(5720);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/run/failure.js





/** Whatever stopped a look is an ERROR, a fault of our own included. */
function outcomeOfFailure(error, about = {}) {
    const message = (0,words/* messageOf */.bD)(error);
    if (error instanceof config_error/* SettingsError */.G)
        return (0,judge/* errorOutcome */.zY)('config', message, about);
    if (error instanceof snapshot/* PastLimit */.IJ)
        return (0,judge/* errorOutcome */.zY)('limit', message, { ...about, head: error.head });
    if (!(error instanceof failure/* GitHubFailure */.iK))
        return (0,judge/* errorOutcome */.zY)('api', `Interlock failed: ${message}`, about);
    if (error.kind === 'rate-limit')
        return (0,judge/* errorOutcome */.zY)('rate-limit', message, about);
    const isMisdirected = error.kind === 'not-found' && /resolve to a (?:PullRequest|Repository)/.test(message);
    const needsPerson = isMisdirected || error.kind === 'token' || error.kind === 'permission';
    return (0,judge/* errorOutcome */.zY)(needsPerson ? 'config' : 'api', message, about);
}

// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
;// CONCATENATED MODULE: ./build/cli/output.js








const AFTER_FAILURE = {
    config: 'Correct that, and run the command again.',
    api: 'Run the command again once GitHub answers.',
    'rate-limit': 'Run the command again once the limit has reset, which takes at most an hour.',
};
function paintFor({ isTTY } = process.stdout, { NO_COLOR, TERM } = process.env) {
    return isTTY && !NO_COLOR && TERM !== 'dumb' ? paint/* COLOURED */.uS : paint/* PLAIN */.tZ;
}
const print = (lines) => void process.stdout.write(`${lines.join('\n')}\n`);
const say = (line) => void process.stderr.write(`${(0,text_escape/* logText */.kc)(line)}\n`);
function exitCodeOf({ verdict: { word } }) {
    if (word === 'CLEAN')
        return exit/* EXIT */.d.ok;
    if (word === 'ERROR')
        return exit/* EXIT */.d.error;
    return word === 'PENDING' || word === 'TIMEOUT' ? exit/* EXIT */.d.pending : exit/* EXIT */.d.hold;
}
/** Prints the report and then the RESULT line, and gives the exit code. */
function conclude(outcome, report) {
    print([...report, (0,result/* resultLine */.o)(outcome)]);
    return exitCodeOf(outcome);
}
const jsonLine = (outcome, additions = {}) => JSON.stringify({ ...jsonReport(outcome), ...additions });
/** The same, for a run that reached no judgement. */
function concludeFailed(error, isJson, about = {}) {
    const outcome = error instanceof exit/* UsageError */.e
        ? (0,judge/* errorOutcome */.zY)('config', error.message)
        : outcomeOfFailure(error, about);
    const { verdict } = outcome;
    if (verdict.word !== 'ERROR')
        return conclude(outcome, []);
    const next = (0,failure/* failed */.gz)(error, 'not-found')
        ? 'Check the repository, the number, and that the token can read them.'
        : (AFTER_FAILURE[verdict.reason] ?? jsonReport(outcome).next);
    say(`error: ${verdict.message}`);
    if (next !== AFTER_FAILURE.config)
        say(`Next: ${next}`);
    return conclude(outcome, isJson ? [jsonLine(outcome, { next })] : []);
}


/***/ }),

/***/ 1779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ readSettingsText),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Nu: () => (/* binding */ readRepository),
/* harmony export */   mR: () => (/* binding */ readProtection),
/* harmony export */   x4: () => (/* binding */ readWorkflowState)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4343);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7096);
/* harmony import */ var _install_workflows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5026);
/* harmony import */ var _text_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7123);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(220);
// How a repository is set up: its workflows, its settings file and the rules of its default branch.





const BLOB = '... on Blob { text isTruncated }';
const Text = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ text: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), isTruncated: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()) }), ({ text, isTruncated }) => (isTruncated ? null : (text ?? null)));
async function onDefaultBranch(github, path, fields, object) {
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { object(expression: "HEAD:${path}") { ${fields} } } }`;
    return (await github.query(query, {}, zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ object: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(object) }) }))).repository.object;
}
/** Null where there is no such file. One that is not text must not read as absent. */
const readSettingsText = (github) => onDefaultBranch(github, _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP, BLOB, (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .mapped */ .C)(Text, (text) => text ?? '\0'));
async function readWorkflows(github) {
    const Tree = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        entries: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), object: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(Text) }))),
    });
    const tree = await onDefaultBranch(github, _install_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS */ .v1, `... on Tree { entries { name object { ${BLOB} } } }`, Tree);
    return (tree?.entries ?? [])
        .filter(({ name }) => /\.ya?ml$/.test(name))
        .map(({ name, object }) => ({ path: `${_install_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS */ .v1}/${name}`, text: object }));
}
async function readRepository(github) {
    const Repository = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        private: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        default_branch: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        html_url: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    });
    const repository = await github.get('', {}, Repository);
    return {
        isPublic: !repository.private,
        defaultBranch: repository.default_branch,
        url: repository.html_url,
    };
}
/** Such as `active`, `disabled_manually` or `disabled_inactivity`. */
async function readWorkflowState(github, path) {
    const file = path.slice(_install_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS */ .v1.length + 1);
    return (await github.get('/actions/workflows/{file}', { file }, zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ state: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })))
        .state;
}
const AppId = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()), (id) => (id && id > 0 ? id : null));
const Rules = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    parameters: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        required_status_checks: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ context: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), integration_id: AppId }))),
    })),
}));
async function readRules(github, branch) {
    const rules = [];
    for (let page = 1; rules.length === (page - 1) * 100; page++)
        rules.push(...(await github.get('/rules/branches/{branch}', { branch, page, per_page: 100 }, Rules)));
    return rules;
}
const StatusChecks = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    enforcement_level: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    contexts: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), []),
    checks: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ context: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), app_id: AppId }))),
}), ({ enforcement_level, contexts, checks }) => enforcement_level === 'off'
    ? []
    : (checks?.map(({ context, app_id }) => ({ name: context, appId: app_id })) ??
        contexts.map((name) => ({ name, appId: null }))));
const Classic = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    enabled: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
    required_status_checks: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(StatusChecks),
});
/** The branch itself shows its required checks to any reader. Its full protection takes an admin. */
async function readClassicChecks(github, branch) {
    const Branch = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ protected: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), protection: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(Classic) });
    const { protected: isProtected, protection } = await github.get('/branches/{branch}', { branch }, Branch);
    if (!isProtected || protection?.enabled === false)
        return [];
    return (protection?.required_status_checks ??
        (await github.get('/branches/{branch}/protection', { branch }, Classic))
            .required_status_checks ??
        []);
}
/** Rulesets and classic protection together. One of them may be readable where the other is not. */
async function readProtection(github, branch) {
    const unread = [];
    const noting = (what) => (error) => {
        if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHubFailure */ .iK))
            throw error;
        unread.push(`${what} (${error.kind === 'permission' ? 'the token may not' : error.message})`);
        return [];
    };
    const rules = await readRules(github, branch).catch(noting('its rulesets'));
    const classic = await readClassicChecks(github, branch).catch(noting('its branch protection'));
    const ruled = rules
        .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
        .map(({ context, integration_id }) => ({ name: context, appId: integration_id }));
    return {
        branch,
        checks: [...ruled, ...classic],
        hasMergeQueue: rules.some(({ type }) => type === 'merge_queue'),
        unread,
    };
}


/***/ }),

/***/ 5026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   Gt: () => (/* binding */ callersOf),
/* harmony export */   Ov: () => (/* binding */ plainInputs),
/* harmony export */   W: () => (/* binding */ gatesIn),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS),
/* harmony export */   w_: () => (/* binding */ parseWorkflows)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9784);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6883);
// Reads workflow files far enough to find the gate in them.



const WORKFLOWS = '.github/workflows';
const Scalar = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String);
const Names = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([Scalar.transform((name) => [name]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Scalar)]);
const Permissions = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]).nullish();
const Filters = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    types: Names.optional(),
    workflows: Names.optional(),
    branches: Names.optional(),
    'branches-ignore': Names.optional(),
    paths: Names.optional(),
    'paths-ignore': Names.optional(),
});
const Triggers = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    Names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), Filters.catch({})),
]);
const Step = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: Scalar.optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    with: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), Scalar.nullable())
        .nullish()
        // As the runner passes them on: names ignore case, and an empty input is one that was not given.
        .transform((inputs) => Object.fromEntries(Object.entries(inputs ?? {}).flatMap(([key, value]) => value?.trim() ? [[key.toLowerCase(), value]] : []))),
});
const Job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: Scalar.nullish(),
    uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    permissions: Permissions,
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Step).default([]),
});
const Definition = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: Scalar.nullish(),
    on: Triggers,
    permissions: Permissions,
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), Job),
});
function parseWorkflows(files) {
    const workflows = [];
    const unreadable = [];
    for (const { path, text } of files) {
        try {
            if (text === null)
                throw new Error('it is not UTF-8 text, or is too large');
            const { data, error } = Definition.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { logLevel: 'error' }));
            if (!data)
                throw new Error(`\`${error.issues[0]?.path.join('.') || 'jobs'}\` is missing or malformed`);
            workflows.push({ ...data, path });
        }
        catch (error) {
            unreadable.push({ path, text, why: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/:?\n.*/s, '') });
        }
    }
    return { workflows, unreadable };
}
const isGate = ({ uses = '', with: inputs }) => inputs.mode?.trim().toLowerCase() !== 'review' &&
    (/interlock/i.test(uses.replace(/@.*/, '')) || (uses.startsWith('./') && 'reviewers' in inputs));
const gatesIn = (workflows) => workflows.flatMap((workflow) => Object.entries(workflow.jobs).flatMap(([jobId, job]) => job.steps.filter(isGate).map((step) => ({ workflow, jobId, job, inputs: step.with }))));
const isExpression = (value) => value?.includes('${{') ?? false;
/** The inputs whose values are known before a run. */
const plainInputs = ({ inputs }) => Object.fromEntries(Object.entries(inputs).filter(([, value]) => !isExpression(value)));
/** The jobs that run the gate's workflow as a reusable one. */
const callersOf = ({ workflow: { path } }, workflows) => workflows.flatMap((workflow) => Object.values(workflow.jobs)
    .filter(({ uses }) => uses === `./${path}`)
    .map((job) => ({ workflow, job })));


/***/ }),

/***/ 2251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   a6: () => (/* binding */ REFUSALS)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6883);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9934);


const ERRORS = {
    config: 'Interlock is not set up correctly',
    draft: 'The pull request is a draft',
    api: 'GitHub could not be read',
    'rate-limit': "GitHub's rate limit was reached",
    limit: 'The pull request is too large to read safely',
};
const REFUSALS = {
    quota: 'its quota is spent',
    skipped: 'it skipped the commit',
    paused: 'its reviews are paused',
    failed: 'its review failed',
    'too-large': 'the change is too large for it',
};
const nameOf = (reviewer, roster) => roster.find(({ name }) => name === reviewer)?.title ?? reviewer;
const are = (count, one, many) => `${count} ${count === 1 ? one : many}`;
function cleanHeadline(proofs, roster, commit) {
    if (proofs[0].by === 'exemption')
        return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(commit)} is exempt from review, and nothing is open`;
    const readers = proofs.flatMap((proof) => proof.by === 'reviewer'
        ? nameOf(proof.reviewer, roster)
        : proof.by === 'exemption'
            ? []
            : 'a maintainer');
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...new Set(readers)])} reviewed ${commit}, and nothing is open`);
}
function hiddenHeadline(findings) {
    const [hidden, unread] = [
        (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .p)(findings.filter(({ kind }) => kind === 'body')),
        (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .p)(findings.filter(({ kind }) => kind !== 'body')),
    ];
    const parts = [
        hidden > 0 && `${are(hidden, 'finding is', 'findings are')} hidden in a review's text`,
        unread > 0 && `${are(unread, 'file was', 'files were')} not reviewed`,
    ];
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(parts.filter((part) => part !== false));
}
function verdictHeadline({ verdict, head, roster }) {
    const commit = head ? `commit ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(head)}` : 'this commit';
    const titles = (members) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(members.map(({ title }) => title));
    switch (verdict.word) {
        case 'CLEAN':
            return cleanHeadline(verdict.proofs, roster, commit);
        case 'ERROR':
            return ERRORS[verdict.reason];
        case 'NOT_REVIEWED':
            return `${verdict.reviewer.title} did not review ${commit}: ${REFUSALS[verdict.reason]}`;
        case 'PENDING':
            return `Waiting for ${titles(verdict.reviewers)} to review ${commit}`;
        case 'TIMEOUT':
            return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(`${titles(verdict.reviewers)} did not review ${commit} in time`);
    }
    const { findings } = verdict;
    const count = (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .p)(findings);
    const who = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...new Set(findings.map(({ reviewer }) => nameOf(reviewer, roster)))].slice(0, 3));
    switch (verdict.word) {
        case 'SUGGESTIONS':
            return count
                ? `${are(count, 'review thread is', 'review threads are')} still open`
                : `${who} requests changes`;
        case 'MISCOUNT':
            return findings[0].title;
        case 'NITPICKS':
            return hiddenHeadline(findings);
        case 'PREMERGE':
            return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'pre-merge check')} of ${who} did not pass`;
        case 'RISK':
            return `${who} did not give this change its cleanest assessment`;
        case 'UNREAD':
            return `${who} wrote something that a person needs to read`;
        case 'UNREPLIED':
            return `${are(count, 'thread was', 'threads were')} resolved without an answer`;
        case 'OTHERBOT':
            return `Another bot has something open: ${who}`;
    }
}
function headline(outcome) {
    const { shared, pull, verdict } = outcome;
    return `${shared && pull && verdict.word !== 'CLEAN' ? `#${pull.number}: ` : ''}${verdictHeadline(outcome)}`;
}


/***/ }),

/***/ 134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ nextActionLine),
/* harmony export */   Gj: () => (/* binding */ nextAction)
/* harmony export */ });
/* unused harmony export dismissal */
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7096);
/* harmony import */ var _gate_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6043);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6883);
// The one action that clears a hold.



// A comment that long is still easy to paste, and the next look offers the rest.
const MOST_IDS = 50;
const RECHECK = '`/interlock recheck`';
const ANSWER_RESOLVED = 'Have a maintainer reply in each thread with what was fixed or why it is declined.';
const ERRORS = {
    config: `Correct the workflow step, or \`${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP}\` on the default branch, then comment ${RECHECK}.`,
    draft: 'Mark the pull request ready for review.',
    api: `Comment ${RECHECK}, or re-run the workflow, once GitHub answers again.`,
    'rate-limit': `Comment ${RECHECK} once the limit has reset, which takes at most an hour.`,
    limit: 'Split the change into smaller pull requests.',
};
const BEFORE_ASKING = {
    quota: 'Once its quota allows, ',
    'too-large': 'Make the change smaller, then ',
    skipped: '',
    paused: '',
    failed: '',
};
function howToAsk({ request, title, name }, isFull) {
    if (name === 'interlock')
        return 'run `interlock review --post`';
    if (!request)
        return `have ${title} review this commit`;
    if (request.by === 'reviewer')
        return `request a review from ${title} under Reviewers`;
    return `comment \`${(isFull && request.fullCommand) || request.command}\``;
}
const sentence = (text) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalised */ .Iu)(text)}.`;
function getReview(member, fallbacks, head, before = '') {
    const command = `/interlock reviewed ${head} REASON`;
    const byMaintainer = 'a maintainer who is not the author approves this commit, or any maintainer comments:';
    if (member.name === _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .MAINTAINER */ .vE)
        return { text: `This clears when ${byMaintainer}`, command };
    const bot = fallbacks.find(({ name }) => name !== _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .MAINTAINER */ .vE);
    const text = [
        sentence(before + howToAsk(member, member.needsFullReview)),
        ...(member.needsFullReview
            ? ['The base branch changed, so earlier reviews no longer count.']
            : []),
        ...(bot ? [`Or let ${bot.title} stand in: ${howToAsk(bot, bot.needsFullReview)}.`] : []),
    ].join(' ');
    return fallbacks.some(({ name }) => name === _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .MAINTAINER */ .vE)
        ? { text: `${text} To go ahead without it, ${byMaintainer}`, command }
        : { text };
}
function dismissal(findings) {
    return `/interlock dismiss ${findings
        .slice(0, MOST_IDS)
        .map(({ id }) => id)
        .join(',')} REASON`;
}
function hiddenAction(findings, roster) {
    const unread = findings.filter(({ kind }) => kind === 'unread-file');
    const reviewer = roster.find(({ name }) => name === unread[0]?.reviewer);
    // An incremental reviewer's later review lists what it read, which says nothing of files that were never named.
    const isIncremental = reviewer?.request?.by === 'comment' && reviewer.request.fullCommand !== undefined;
    const mayAsk = reviewer && (!isIncremental || unread.every(({ path }) => path !== null));
    const advice = [
        mayAsk && `For a full review of the unread files, ${howToAsk(reviewer, true)}.`,
        unread.some(({ quote }) => /similar|trivial/.test(quote)) &&
            'To accept such skips for good, add their heading to `harmless-sections`.',
    ].filter((line) => line !== false && line !== undefined);
    if (unread.length === findings.length)
        return [
            ...advice,
            `${advice.length ? 'Or read' : 'Read'} the files yourself and comment:`,
        ].join(' ');
    const own = findings.every(({ lines }) => lines)
        ? 'Fix the lines below and push, or decline by commenting:'
        : 'Read each item below. Once it is fixed or declined, comment:';
    return [...advice, own].join(' ');
}
/** A stand-in that has answered unreadably needs reading, not asking again. */
function readStandIn({ verdict, findings }) {
    if (verdict.word !== 'NOT_REVIEWED' && verdict.word !== 'TIMEOUT')
        return undefined;
    const standIn = verdict.fallbacks.find(({ progress }) => progress.state === 'unreadable');
    const unread = findings.filter((found) => (0,_gate_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(found) && found.kind === 'unknown-layout' && found.reviewer === standIn?.name);
    return (standIn && {
        text: `Read what ${standIn.title} wrote in its place, below. If it asks for nothing more, comment:`,
        command: dismissal(unread),
    });
}
function clearFindings({ word, findings }, roster) {
    const command = dismissal(findings);
    const threads = findings.filter(({ kind }) => kind === 'thread');
    switch (word) {
        case 'SUGGESTIONS':
            if (!threads.length)
                return {
                    text: 'No thread is open, and its request for changes still stands. To lift it, comment:',
                    command,
                };
            return {
                text: `Reply in each thread with what you fixed or why you decline, then resolve it. If the check has not changed a minute later, comment ${RECHECK}.`,
            };
        case 'UNREPLIED':
            return { text: ANSWER_RESOLVED };
        case 'MISCOUNT':
            return {
                text: 'Open the review and look for what is missing; a comment may have been deleted. Once it is accounted for, comment:',
                command,
            };
        case 'NITPICKS':
            return { text: hiddenAction(findings, roster), command };
        case 'PREMERGE':
            return {
                text: 'Fix what the checks below name and have the reviewer run again, or accept them by commenting:',
                command,
            };
        case 'RISK':
            // The only findings that rank below their assessment are threads resolved without an answer.
            if (findings.every(({ clearsWithFindings }) => clearsWithFindings))
                return { text: ANSWER_RESOLVED };
            return { text: 'Read the assessment below. To accept it, comment:', command };
        case 'UNREAD':
            return { text: 'Read the text below. If it asks for nothing more, comment:', command };
        case 'OTHERBOT':
            return {
                text: 'Read what it wrote. If that bot should never hold, add it to `ignore-bots`. To clear it this once, comment:',
                command,
            };
    }
}
function nextAction(outcome) {
    const { verdict, head, roster, findings } = outcome;
    const reading = readStandIn(outcome);
    if (reading)
        return reading;
    const sha = head?.slice(0, 12) ?? 'SHA';
    switch (verdict.word) {
        case 'CLEAN':
            return { text: 'Nothing. This check does not hold the merge.' };
        case 'ERROR': {
            const unread = findings.filter((found) => (0,_gate_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(found) && found.hold === 'ERROR');
            return verdict.reason === 'limit' && unread.length
                ? {
                    text: 'Read it on GitHub. If it asks for nothing more, comment:',
                    command: dismissal(unread),
                }
                : { text: ERRORS[verdict.reason] };
        }
        case 'NOT_REVIEWED':
            return getReview(verdict.reviewer, verdict.fallbacks, sha, BEFORE_ASKING[verdict.reason]);
        case 'PENDING':
        case 'TIMEOUT': {
            const [member] = verdict.reviewers;
            if (!member)
                return { text: `Comment ${RECHECK}.` };
            if (verdict.word === 'TIMEOUT')
                return getReview(member, verdict.fallbacks, sha);
            if (member.progress.state === 'working')
                return { text: 'Wait. The review is running, and this check will update by itself.' };
            return getReview(member, [], sha, member.needsFullReview
                ? ''
                : 'Wait; this check will update by itself. If no review starts, ');
        }
        default:
            return clearFindings(verdict, roster);
    }
}
const nextActionLine = ({ text, command }) => command ? `${text} ${command}` : text;


/***/ }),

/***/ 8495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   pZ: () => (/* binding */ indent),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   uS: () => (/* binding */ COLOURED)
/* harmony export */ });
// Colours and columns for a terminal.
const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
const PLAIN = (_style, text) => text;
const COLOURED = (style, text) => `\u001b[${CODES[style][0]}m${text}\u001b[${CODES[style][1]}m`;
/** Lines up the cells, which must not be painted yet. */
function columns(rows) {
    const widths = (rows[0] ?? []).map((_, index) => rows.reduce((widest, row) => Math.max(widest, row[index]?.length ?? 0), 0));
    return rows.map((row) => row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd());
}
const indent = (lines) => lines.map((line) => `  ${line}`);
/** Each part that has any lines, with a blank line after it. */
const paragraphs = (...parts) => parts.flatMap((lines) => (lines.length ? [...lines, ''] : []));


/***/ }),

/***/ 9934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ resultLine),
/* harmony export */   p: () => (/* binding */ countOf)
/* harmony export */ });
const countOf = (findings) => findings.reduce((sum, { count }) => sum + count, 0);
function pairsOf(verdict) {
    switch (verdict.word) {
        case 'CLEAN':
            return { by: verdict.standIn ?? verdict.proofs.find(({ by }) => by !== 'reviewer')?.by };
        case 'ERROR':
            return { reason: verdict.reason };
        case 'NOT_REVIEWED':
            return { reason: verdict.reason, fallback: verdict.fallbacks[0]?.name };
        case 'TIMEOUT':
            return { fallback: verdict.fallbacks[0]?.name };
        case 'SUGGESTIONS':
            return {
                count: countOf(verdict.findings),
                changes: verdict.findings.some(({ kind }) => kind === 'changes-requested')
                    ? 'requested'
                    : undefined,
            };
        case 'NITPICKS':
        case 'PREMERGE':
        case 'UNREPLIED':
            return { count: countOf(verdict.findings) };
        case 'MISCOUNT':
        case 'UNREAD':
            return verdict.findings[0].pairs ?? {};
        default:
            return {};
    }
}
/** The line that programs read, such as `RESULT=SUGGESTIONS count=2`. */
function resultLine({ verdict, shared, pull }) {
    const pairs = {
        ...pairsOf(verdict),
        pr: shared && verdict.word !== 'CLEAN' ? pull?.number : undefined,
    };
    return [
        `RESULT=${verdict.word}`,
        ...Object.entries(pairs).flatMap(([key, value]) => value === undefined ? [] : `${key}=${value}`),
    ].join(' ');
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


/***/ })

};
