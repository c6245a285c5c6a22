export const id = 32;
export const ids = [32];
export const modules = {

/***/ 6619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ Declaration)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3017);


/** A reviewer described in the settings file. Its patterns are RE2 expressions that ignore case. */
const Declaration = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    writes: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .described */ .WY)((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['review', 'comment', 'check-run', 'status']), 'Where it states its result.'),
    'account-id': (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD, "The numeric id of the bot's account."),
    'app-id': (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD, 'The id of the app that makes its check run.'),
    name: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'The name of its check run, or the context of its status.'),
    only: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Matches the posts that are reviews. Its other posts are passed over.'),
    commit: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Captures the sha that a post is about, in one group.'),
    clean: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Matches when it has finished and found nothing.'),
    count: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Matches when it has finished, and captures the number of findings in one group.'),
    working: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Matches while it works.'),
    refusing: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'Matches when it declines to review.'),
    request: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 'The comment that asks it for a review.'),
})
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .superRefine */ .zni((declared, context) => {
    const need = (key, why) => {
        if (declared[key] === undefined)
            context.addIssue({ code: 'custom', path: [key], message: `It is missing. ${why}` });
    };
    need(declared.writes === 'check-run' ? 'app-id' : 'account-id', 'A name alone proves nothing.');
    if (declared.writes === 'check-run' || declared.writes === 'status')
        need('name', 'Say which check or status is the review.');
    if (declared.writes === 'comment')
        need('commit', 'Nothing else binds a comment to the head.');
    if (declared.count === undefined)
        need('clean', 'Give `clean` or `count`: a pass needs a positive statement.');
}));


/***/ }),

/***/ 3713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ SettingsError)
/* harmony export */ });
/** A bad setting. The message names the key and the fix. */
class SettingsError extends Error {
}


/***/ }),

/***/ 1585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6883);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3713);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7096);



const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function withFoldedKeys(mapping) {
    const entries = new Map();
    for (const [typed, value] of Object.entries(mapping)) {
        const key = typed.trim().toLowerCase();
        if (entries.has(key))
            throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP} gives \`${key}\` twice. Remove one.`);
        entries.set(key, isMapping(value) ? withFoldedKeys(value) : value);
    }
    return Object.fromEntries(entries);
}
/** The file's keys, in lower case, and their values, not yet validated. */
async function readSettingsFile(text) {
    if (text === null)
        return {};
    if (text.includes('\0'))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP} is not UTF-8 text. Save it as UTF-8.`);
    // Text pasted from a web page or a chat carries no-break spaces, which YAML takes for letters.
    const clean = text
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/\u00a0/g, ' ');
    // Most repositories have no settings file.
    const { LineCounter, parseDocument, visit } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const lineCounter = new LineCounter();
    const document = parseDocument(clean, { lineCounter, prettyErrors: false });
    const fault = (offset, what) => new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP}, line ${lineCounter.linePos(offset).line}: ${what}.`);
    visit(document, {
        Alias(_, alias, ancestors) {
            const [offset, target] = [alias.range?.[0] ?? 0, alias.resolve(document)];
            if (!target)
                throw fault(offset, 'put quotes around a value that starts with *');
            if (ancestors.includes(target))
                throw fault(offset, `*${alias.source} is inside the value that it stands for`);
        },
    });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem)
        throw fault(problem.pos[0], problem.message);
    let content;
    try {
        content = document.toJS() ?? {};
    }
    catch (error) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`);
    }
    if (!isMapping(content))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILE */ .tP}, line 1: write each setting as \`key: value\`.`);
    return withFoldedKeys(content);
}


/***/ }),

/***/ 7096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ INPUT_ONLY),
/* harmony export */   G0: () => (/* binding */ Inputs),
/* harmony export */   JL: () => (/* binding */ Values),
/* harmony export */   SG: () => (/* binding */ SHARED),
/* harmony export */   cS: () => (/* binding */ DEFAULT_TIMEOUT),
/* harmony export */   cW: () => (/* binding */ SECRETS),
/* harmony export */   gw: () => (/* binding */ SettingsFile),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   vE: () => (/* binding */ MAINTAINER)
/* harmony export */ });
/* unused harmony exports DEFAULT_CHECK_NAME, jsonSchema */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4343);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6105);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6619);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3017);





const SETTINGS_FILE = '.github/interlock.yml';
const MAINTAINER = 'maintainer';
const DEFAULT_TIMEOUT = 900;
const DEFAULT_CHECK_NAME = 'Interlock';
const DEFAULT_REVIEW_ACCOUNT = 'github-actions[bot]';
const REVIEWERS = [
    ...(0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInReviewers */ .a)({ reviewAccount: DEFAULT_REVIEW_ACCOUNT }).map(({ name }) => name),
    MAINTAINER,
];
const deciders = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsOf */ .Qm)(['writers', 'admins']).check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .superRefine */ .zni((names, context) => {
    const singular = names.find((name) => name === 'writer' || name === 'admin');
    if (singular)
        context.addIssue(`Did you mean "${singular}s"? For an account of that name, write "@${singular}".`);
    if (!names.length)
        context.addIssue('Name at least one, or no finding could ever be cleared.');
}));
/** Settings that an input, a flag and the settings file can all give. */
const SHARED = {
    reviewers: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(REVIEWERS), [], 'The reviewers that must finish the head commit.'),
    'check-name': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, DEFAULT_CHECK_NAME, 'The name to mark as required.'),
    timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0, DEFAULT_TIMEOUT, 'How long the reviewer gets. With 0 no run waits, and the reviewer gets the default time.'),
    interval: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .positiveDuration */ .Cz, 10, 'The pause between polls.'),
    settle: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0, 10, 'How long evidence must stand unchanged before a run ends on it.'),
    'fail-job': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false, 'Also fail the job unless the verdict is CLEAN.'),
    'block-on': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC, _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT), 'nit', 'The lowest severity that holds: nit, low, medium, high or critical.'),
    require: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['all', 'any']), 'all', 'Whether all or any of the reviewers must finish.'),
    fallback: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(REVIEWERS), [], 'Stand-ins, in order, for a reviewer that refuses or times out.'),
    'request-review': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false, 'Ask the reviewer for a review, once per head.'),
    deciders: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(deciders, ['writers'], 'Who may clear a finding: writers, admins, or logins.'),
    'ignore-bots': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsOf */ .Qm)([]), [], 'Logins of other bots whose output never holds.'),
    'harmless-sections': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)([]), [], 'Headings, without their count, whose content is listed and never holds.'),
    'exempt-authors': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsOf */ .Qm)(['dependabot[bot]', 'renovate[bot]']), [], 'Authors whose own signed commits need no review.'),
    'exempt-paths': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(['docs/**']), [], 'Globs of paths that need no review.'),
    'carry-over': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false, 'Keep reviews and decisions across a rebase or base merge that leaves the patch identical.'),
    'review-account': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, DEFAULT_REVIEW_ACCOUNT, 'The login whose reviews count for the reviewer named interlock.'),
    classifier: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['off', 'shadow', 'veto']), 'off', 'A second opinion on the sections that were let through: off, shadow or veto.'),
};
/** Credentials, and where they are sent, never come from a file in the repository. */
const INPUT_ONLY = {
    'github-token': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'The token that reads the pull request and publishes the check.'),
    'request-token': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, "A user's token for review requests, where the vendor ignores the workflow's."),
    'pull-request': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD, 'The number of the pull request, for manual runs.'),
    'classifier-url': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl, "The classifier's address."),
    'classifier-key': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, "The classifier's key."),
    mode: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['gate', 'review']), 'gate', 'What the step does: gate, or review with a model and post the review.'),
    'model-url': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl, 'For a review, the address of an OpenAI-compatible API. There is no default.'),
    model: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'For a review, the model that reviews and verifies.'),
    'fast-model': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'For a review, the model that gathers context. By default the same.'),
    'model-key': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, "For a review, the API's key. By default INTERLOCK_MODEL_KEY."),
    'token-budget': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD, 'For a review, the tokens at which it stops as lost coverage.'),
    'agent-timeout': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .positiveDuration */ .Cz, "For a review, a time limit that replaces each agent's own."),
    'review-exclude': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(['dist/**']), 'For a review, globs of files that are named and not read.'),
    boards: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(['none']), 'For a review, the boards that were chosen: a list, all or none.'),
    hardware: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'For a review, the JSON file of hardware results.'),
};
const SECRETS = [
    'github-token',
    'request-token',
    'classifier-key',
    'model-key',
];
const FILE_ONLY = {
    'declared-reviewers': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .Declaration */ .D), {}, 'Reviewers that Interlock does not know, by name.'),
};
const Inputs = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ ...SHARED, ...INPUT_ONLY });
const SettingsFile = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ ...SHARED, ...FILE_ONLY });
const Values = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ ...SHARED, ...INPUT_ONLY, ...FILE_ONLY });
/** What editors use to complete the settings file. */
const jsonSchema = () => ({
    title: SETTINGS_FILE,
    ...z.toJSONSchema(SettingsFile, { io: 'input' }),
});


/***/ }),

/***/ 426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sw: () => (/* binding */ checkInputs),
  M5: () => (/* binding */ loadSettings),
  Dy: () => (/* binding */ salvageSettings),
  cT: () => (/* binding */ withoutSecrets)
});

// EXTERNAL MODULE: ./build/gate/severity.js
var gate_severity = __webpack_require__(6735);
// EXTERNAL MODULE: ./build/markup/parse.js + 3 modules
var parse = __webpack_require__(4092);
// EXTERNAL MODULE: ./build/markup/walk.js
var walk = __webpack_require__(9516);
// EXTERNAL MODULE: ./build/reviewers/toolkit/notes.js
var notes = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/reviewers/toolkit/sections.js
var sections = __webpack_require__(7520);
// EXTERNAL MODULE: ./build/reviewers/toolkit/signals.js
var signals = __webpack_require__(6947);
// EXTERNAL MODULE: ./build/reviewers/toolkit/work.js
var work = __webpack_require__(285);
// EXTERNAL MODULE: ./build/config/error.js
var config_error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/reviewers/declared/patterns.js


// Texts that say nothing. A pattern that matches one would match whatever the reviewer wrote.
const SILENCES = [
    '',
    ' ',
    '\n',
    'x',
    '0',
    'qzj vkw 0',
    'The quick brown fox jumps over 13 lazy dogs.',
];
// Time also grows with the size of a pattern, and with the number of matches that are sought.
const MAX_PROGRAM_SIZE = 500;
const MAX_MATCHES = 20;
function faultIn(expression, key) {
    if (expression.programSize() > MAX_PROGRAM_SIZE)
        return 'It is too large. Use `+` or `*` in place of a long counted repeat.';
    if ((key === 'count' || key === 'commit') && expression.groupCount() !== 1)
        return 'It needs exactly one capturing group.';
    if (key === 'only' || key === 'commit')
        return undefined;
    if (!SILENCES.some((silence) => expression.matcher(silence).find()))
        return undefined;
    const outcome = key === 'clean' || key === 'count' ? 'pass on silence' : 'hold for ever';
    return `It matches text that says nothing, so it could ${outcome}. Match the words that the reviewer writes.`;
}
function compile(name, declaration, key, engine) {
    const source = declaration[key];
    if (source === undefined)
        return () => [];
    const refuse = (message) => new config_error/* SettingsError */.G(`\`declared-reviewers.${name}.${key}\`: ${message}`);
    let expression;
    try {
        expression = engine.compile(source, engine.CASE_INSENSITIVE | engine.MULTILINE);
    }
    catch (error) {
        throw refuse(`${(0,words/* messageOf */.bD)(error)}. Patterns are RE2, which has no look-around or back-references.`);
    }
    const fault = faultIn(expression, key);
    if (fault)
        throw refuse(fault);
    const captures = key === 'count' || key === 'commit';
    return (text) => {
        const matcher = expression.matcher(text);
        const found = [];
        while (found.length < (captures ? MAX_MATCHES : 1) && matcher.find())
            found.push(matcher.group(captures ? 1 : 0) ?? '');
        return found;
    };
}

;// CONCATENATED MODULE: ./build/reviewers/declared/index.js








/** The gate passes on only the checks and statuses that the declaration names. */
function postsIn({ head, reviews, comments, checks, statuses }) {
    const onHead = (source, body, isRunning) => {
        const { root, damage } = (0,parse/* parse */.qg)(body);
        return { source, body, root, commit: head, isRunning, isDamaged: damage !== null };
    };
    return [
        ...reviews,
        ...comments.map((comment) => ({ ...comment, commit: null })),
        ...checks.map(({ source, title, summary, text, isCompleted }) => onHead(source, [title, summary, text].join('\n\n'), !isCompleted)),
        ...statuses.map(({ source, description, state }) => onHead(source, description, state === 'pending')),
    ];
}
/** What the patterns are matched against. Fenced code is never part of it. */
function textsOf(root) {
    const markers = (0,walk/* markersIn */.vU)(root, walk/* everywhere */.fC);
    const lines = (0,walk/* linesIn */.hl)(root).filter((line) => line.role !== 'code');
    const shown = [
        ...(0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai),
        ...(0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai).map(({ title }) => title),
    ];
    return {
        prose: [...lines.map((line) => line.prose), ...markers].join('\n'),
        // Inside a fold, the clean words may be a finding's quotation.
        unfolded: [...shown.map((line) => line.prose), ...(0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai)].join('\n'),
        // A sha is usually written as code or as a link.
        withCode: [...lines.map((line) => line.text), ...(0,walk/* linksIn */.Lf)(lines), ...markers].join('\n'),
    };
}
function declaredReviewer(name, declaration, engine) {
    const only = compile(name, declaration, 'only', engine);
    const commitIn = compile(name, declaration, 'commit', engine);
    const clean = compile(name, declaration, 'clean', engine);
    const count = compile(name, declaration, 'count', engine);
    const working = compile(name, declaration, 'working', engine);
    const refusing = compile(name, declaration, 'refusing', engine);
    const { writes, request } = declaration;
    const layout = {
        rules: [],
        unknown: (section, outer) => {
            const isResult = [clean, count].some((result) => result(section.title.prose).length);
            return (!isResult && (0,work/* titleLooksLikeWork */.J)(section) ? sections/* unknownSection */.MR : sections/* harmless */.Is)(section, outer);
        },
    };
    function readPost({ source, body, root, ...post }) {
        const texts = textsOf(root);
        const { prose } = texts;
        const [named, other] = new Set(commitIn(texts.withCode).map((sha) => sha.toLowerCase()));
        // A post that names two commits is bound only by where it was posted.
        const commit = (other === undefined ? named : undefined) ?? post.commit;
        const said = (signal) => ({ source, commit, signal });
        if (post.isRunning || working(prose).length)
            return said(signals/* WORKING */.mQ);
        const [refusal] = refusing(prose);
        if (refusal !== undefined)
            return said((0,signals/* refused */.J5)((0,walk/* linesIn */.hl)(root)[0]?.text ?? refusal));
        const isElsewhere = !writes.startsWith(source.surface);
        if (isElsewhere || !body.trim() || (declaration.only !== undefined && !only(prose).length))
            return said(signals/* NO_VERDICT */.YP);
        const counts = count(prose);
        const isStated = counts.length
            ? counts.length < MAX_MATCHES && counts.every((digits) => /^\d+$/.test(digits))
            : clean(texts.unfolded).length > 0;
        if (!isStated || post.isDamaged)
            return said((0,signals/* unreadable */.O$)('layout', body));
        return {
            ...said(signals/* FINISHED */.BL),
            claim: { count: Math.max(0, ...counts.map(Number)) },
            notes: (0,sections/* accountFor */.NR)(root, layout),
        };
    }
    const { 'account-id': accountId, 'app-id': appId, name: checkName = '' } = declaration;
    return {
        name,
        title: name,
        account: accountId === undefined ? null : { id: accountId, login: null },
        ...(writes === 'check-run' &&
            appId !== undefined && { check: { appId, appSlug: null, name: checkName } }),
        ...(writes === 'status' && { statusContext: checkName }),
        ...(request !== undefined && {
            request: {
                by: 'comment',
                command: request,
                recognise: new RegExp(`(?:^|\\s)${request.replace(/\W/g, '\\$&')}(?!\\w)`, 'i'),
            },
        }),
        read: (output) => postsIn(output).map(readPost),
        readThread: (first) => {
            const { title, severity } = (0,notes/* readPlainThread */.XM)(first);
            return { title, severity: severity ?? (0,gate_severity/* severityNamed */.xT)(/^\[?(\w+)[:\]]/.exec(title)?.[1]) };
        },
    };
}

// EXTERNAL MODULE: ./build/reviewers/table.js + 25 modules
var table = __webpack_require__(6105);
// EXTERNAL MODULE: ./build/text/similarity.js
var similarity = __webpack_require__(5155);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
// EXTERNAL MODULE: ./build/config/declaration.js
var declaration = __webpack_require__(6619);
;// CONCATENATED MODULE: ./build/config/exempt-paths.js


// To picomatch, "!a" matches everything else. Here it only takes paths out.
const isExclusion = (glob) => glob.startsWith('!');
async function compileExemptPaths(globs) {
    if (!globs.length)
        return () => false;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 19));
    const matcher = (patterns) => picomatch(patterns
        .map((glob) => glob.replace(/^!?(?:\.?\/)?/, '').replace(/\/$/, '/**'))
        .filter(Boolean), { dot: true, nonegate: true });
    try {
        const isIncluded = matcher(globs.filter((glob) => !isExclusion(glob)));
        const isExcluded = matcher(globs.filter(isExclusion));
        return (path) => isIncluded(path) && !isExcluded(path);
    }
    catch (error) {
        throw new config_error/* SettingsError */.G(`\`exempt-paths\`: a glob cannot be read. ${(0,words/* messageOf */.bD)(error)}.`);
    }
}

// EXTERNAL MODULE: ./build/config/file.js
var config_file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
;// CONCATENATED MODULE: ./build/config/settings.js









function explain(issue, keys, place) {
    const path = issue.path.map(String);
    if (issue.code !== 'unrecognized_keys')
        return `\`${path.join('.')}\`${place}: ${issue.message}`;
    const [key = ''] = issue.keys;
    if (place && !path.length && key in schema/* INPUT_ONLY */.C5)
        return `\`${key}\`${place}: give it as an input of the workflow step instead.`;
    return `\`${[...path, key].join('.')}\`${place} is not a setting. ${(0,similarity/* suggestion */.h)(key, path.length ? Object.keys(declaration/* Declaration */.D.shape) : keys)}`;
}
function validate(schema, values, place = '') {
    const result = (0,validation/* examine */.s)(schema, values);
    if (result.success)
        return result.data;
    throw new config_error/* SettingsError */.G(result.error.issues.map((issue) => explain(issue, Object.keys(schema.shape), place)).join(' '));
}
const checkInputs = (given) => validate(schema/* Inputs */.G0, given);
const withoutSecrets = (given) => Object.fromEntries(Object.entries(given).filter(([key]) => !schema/* SECRETS */.cW.includes(key)));
async function declaredIn(values, taken) {
    const entries = Object.entries(values['declared-reviewers']);
    if (!entries.length)
        return [];
    // A large library, which few repositories need.
    const { RE2JS } = await __webpack_require__.e(/* import() */ 856).then(__webpack_require__.bind(__webpack_require__, 2856));
    return entries.map(([name, declaration]) => {
        if (taken.includes(name) || !/^[a-z][\w-]{0,29}$/.test(name)) {
            throw new config_error/* SettingsError */.G(`\`declared-reviewers.${name}\`: choose a name of up to 30 letters, digits and dashes that no built-in reviewer has.`);
        }
        return declaredReviewer(name, declaration, RE2JS);
    });
}
/** Inputs win over the file, and the file over the defaults. A bad value anywhere is a SettingsError. */
async function loadSettings(given, fileText) {
    checkInputs(given);
    const file = await (0,config_file/* readSettingsFile */.u)(fileText);
    validate(schema/* SettingsFile */.gw, file, ` in ${schema/* SETTINGS_FILE */.tP}`);
    const values = validate(schema/* Values */.JL, { ...file, ...given });
    const builtIn = (0,table/* builtInReviewers */.a)({ reviewAccount: values['review-account'] });
    const declared = await declaredIn(values, [...builtIn.map(({ name }) => name), schema/* MAINTAINER */.vE]);
    const readers = [...declared, ...builtIn];
    const names = [...readers.map(({ name }) => name), schema/* MAINTAINER */.vE];
    if (!values.reviewers.length) {
        throw new config_error/* SettingsError */.G(`\`reviewers\` is required, as an input or in ${schema/* SETTINGS_FILE */.tP}. Choose from ${names.join(', ')}.`);
    }
    for (const key of ['reviewers', 'fallback']) {
        const unknown = values[key].find((name) => !names.includes(name));
        if (unknown)
            throw new config_error/* SettingsError */.G(`\`${key}\`: "${unknown}" is not a reviewer. ${(0,similarity/* suggestion */.h)(unknown, names)}`);
    }
    return {
        ...values,
        readers,
        matchesExemptPaths: await compileExemptPaths(values['exempt-paths']),
    };
}
/** What it takes to report that the settings are bad or unreadable. No verdict rests on these values. */
async function salvageSettings(given, fileText) {
    const values = {
        ...(await (0,config_file/* readSettingsFile */.u)(fileText).catch(() => ({}))),
        ...given,
    };
    const best = (schema, value) => schema.safeParse(value).data ?? schema.parse(undefined);
    return {
        'check-name': best(schema/* SHARED */.SG['check-name'], values['check-name']),
        timeout: best(schema/* SHARED */.SG.timeout, values.timeout),
        interval: best(schema/* SHARED */.SG.interval, values.interval),
        'fail-job': best(schema/* SHARED */.SG['fail-job'], values['fail-job']),
    };
}


/***/ }),

/***/ 3017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ positiveDuration),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   Qm: () => (/* binding */ loginsOf),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   hl: () => (/* binding */ address),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3759);
/* harmony import */ var _text_similarity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5155);
/* harmony import */ var _text_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7123);
// The kinds of value that settings take, as people type them in a workflow, a flag or a YAML file.



const UNITS = [
    [/^ms$/, 0.001],
    [/^(?:|s|secs?|seconds?)$/, 1],
    [/^(?:m|mins?|minutes?)$/, 60],
    [/^(?:h|hrs?|hours?)$/, 3600],
];
const LONGEST_DURATION = 24 * 3600;
const BOOLEANS = new Map([
    ...['true', 'yes', 'on'].map((word) => [word, true]),
    ...['false', 'no', 'off'].map((word) => [word, false]),
]);
const shown = (value) => JSON.stringify(value ?? '');
const folded = (value) => typeof value === 'string' ? value.trim().toLowerCase() : value;
/** Forgives a spelling before `schema` sees it. */
const after = (tidy, schema) => zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi(tidy), schema);
/** Descriptions become action.yml, the command's help and the settings file's JSON Schema. */
function described(schema, description) {
    zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .globalRegistry */ .fd.add(schema, { description });
    return schema;
}
const setting = (schema, preset, description) => described(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._default */ .Rvf(schema, preset), description);
const optional = (schema, description) => described(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(schema), description);
const text = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP({ error: 'It takes text.' })
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._trim */ .WN(), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._minLength */ .m9(1, 'It cannot be empty.'));
const address = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .url */ .OZ5({ protocol: /^https?$/, error: 'It takes an http or https address.' });
/** `meaning` knows other words for the values, to suggest the right one. */
function oneOf(values, meaning = () => null) {
    const error = ({ input }) => {
        const word = typeof input === 'string' ? input : '';
        return `${shown(input)} is not valid. ${(0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(meaning(word) ?? word, values)}`;
    };
    return after(folded, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(values, { error }));
}
const flag = after((value) => typeof value === 'string' ? (BOOLEANS.get(value.trim().toLowerCase()) ?? value) : value, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY({
    error: ({ input }) => `${shown(input)} is not valid. ${(0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(String(folded(input)), ['true', 'false'])}`,
}));
const wholeNumber = after((value) => typeof value === 'string' && /^#?\d+$/.test(value.trim())
    ? Number(value.trim().replace('#', ''))
    : value, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr({ error: ({ input }) => `${shown(input)} is not a whole number.` })
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._positive */ .NC('It must be 1 or more.')));
const DURATION_HELP = 'Give seconds (900) or a number with a unit (30s, 15m, 1h), up to 24h.';
/** NaN unless the whole text is amounts with units, such as "1m30s", or one bare number. */
function secondsIn(typed) {
    if (typed.length > 40 || !/^(?:[\d.]+|(?:[\d.]+ ?[a-z]+ ?)+)$/.test(typed))
        return NaN;
    return [...typed.matchAll(/([\d.]+) ?([a-z]*)/g)].reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN), 0);
}
/** In seconds. */
const duration = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()], { error: DURATION_HELP }), (value, { issues }) => {
    const seconds = secondsIn(String(value).trim().toLowerCase());
    if (!(seconds <= LONGEST_DURATION))
        issues.push({
            code: 'custom',
            input: value,
            message: `${shown(value)} is not a duration. ${DURATION_HELP}`,
        });
    return seconds;
});
const positiveDuration = duration.check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .refine */ .YPB((seconds) => seconds !== 0, 'It must be more than 0.'));
/** An input is always text, so a YAML sequence arrives with its brackets or dashes. */
function splitList(value) {
    const bare = value.trim().replace(/^\[((?:[^[\]]|\[bot\])*)\]$/, '$1');
    // Commas inside braces belong to a glob, as in `*.{md,txt}`.
    const entries = bare.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? [];
    return entries.map((entry) => entry
        .trim()
        .replace(/^- +/, '')
        .replace(/^(['"])(.*)\1$/, '$2'));
}
function listOf(examples, spell = (entry) => entry) {
    const item = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().register(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .globalRegistry */ .fd, { examples });
    const list = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([item, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["null"] */ .chJ()], {
        error: 'It takes a list of texts, separated by commas or line breaks.',
    });
    return (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(list, (value) => {
        const entries = Array.isArray(value) ? value : splitList(value ?? '');
        return [...new Set(entries.map((entry) => spell(entry.trim())).filter(Boolean))];
    });
}
const namesOf = (examples) => listOf(examples, (name) => name.toLowerCase());
const areLogins = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .superRefine */ .zni((logins, context) => {
    const bad = logins.find((login) => !/^@?[\w.-]+(?:\[bot\])?$/.test(login));
    if (bad)
        context.addIssue(`${shown(bad)} is not a login. Separate logins with commas; teams are not supported.`);
});
const loginsOf = (examples) => namesOf(examples).check(areLogins);


/***/ }),

/***/ 8313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 16 modules
var github = __webpack_require__(5075);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
// EXTERNAL MODULE: ./build/github/failure.js
var github_failure = __webpack_require__(220);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/proxy.js
var lib_proxy = __webpack_require__(9783);
;// CONCATENATED MODULE: ./build/github/transport.js
// Octokit's `fetch`, over Node's own HTTP client. Starting undici takes longer than all the rest of a clean run.




const MOST_REDIRECTS = 3;
const DIRECT = {
    http: new external_node_http_.Agent({ keepAlive: true }),
    https: new external_node_https_.Agent({ keepAlive: true }),
};
/** The proxy that the runner's settings name for this address, if any. */
async function proxyFor(url, signal) {
    const proxy = (0,lib_proxy/* getProxyUrl */.s)(url);
    if (!proxy?.hostname)
        return undefined;
    const { HttpsProxyAgent } = await __webpack_require__.e(/* import() */ 659).then(__webpack_require__.bind(__webpack_require__, 7659));
    // The request's own signal does not reach a tunnel that is still opening.
    return new HttpsProxyAgent(proxy.href, { signal });
}
async function send(url, { method, headers, body, signal }) {
    const [client, direct] = url.protocol === 'https:' ? [external_node_https_, DIRECT.https] : [external_node_http_, DIRECT.http];
    const agent = (await proxyFor(url, signal)) ?? direct;
    return new Promise((resolve, reject) => {
        const request = client.request(url, { method, headers, signal, agent }, resolve);
        // The agent would hand on the proxy's refusal as if it were GitHub's.
        request.on('proxyConnect', ({ statusCode }) => {
            if (statusCode !== 200)
                request.destroy(new Error(`the proxy answered ${statusCode}`));
        });
        request.on('error', reject).end(body);
    });
}
async function transport(address, options, redirects = 0) {
    const url = new URL(address);
    const response = await send(url, options);
    // Read here, where a connection that drops halfway is an error. Octokit would take it for an empty body.
    const chunks = [];
    await (0,promises_.finished)(response.on('data', (chunk) => chunks.push(chunk)));
    const body = Buffer.concat(chunks);
    const { statusCode: status = 0, headers } = response;
    if (headers.location !== undefined && [301, 302, 307, 308].includes(status)) {
        // A renamed repository redirects within the same host. The token goes nowhere else.
        const next = new URL(headers.location, url);
        if (next.origin !== url.origin || redirects >= MOST_REDIRECTS)
            throw new Error(`it redirected to ${next.origin}`);
        return transport(next.href, options, redirects + 1);
    }
    return {
        url: address,
        status,
        headers: new Map(Object.entries(headers).map(([name, value]) => [name, String(value)])),
        text: () => Promise.resolve(body.toString()),
        arrayBuffer: () => Promise.resolve(body),
    };
}

;// CONCATENATED MODULE: ./build/github/client.js





const REQUEST_DEADLINE = 15_000;
const BACKOFF = [250, 500, 1000, 2000, 4000, 8000];
// A run whose time is up must still get its last read and write past a passing hiccup.
const GRACE = 2500;
const READ_PERMISSIONS = '`contents: read`, `pull-requests: read`, `checks: read` and `statuses: read`';
function validated(schema, data) {
    const result = (0,validation/* examine */.s)(schema, data);
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    const detail = `${issue?.path.join('.') || 'the answer'}: ${issue?.message ?? 'invalid'}`;
    throw new github_failure/* GitHubFailure */.iK('transient', `GitHub's answer was incomplete (${detail}).`);
}
const dataOf = (schema, answer) => validated(schema, validated(schemas/* object */.Ikc({ data: schemas/* unknown */.L5J() }), answer).data);
/** One repository on GitHub. Every answer is validated, and every failure is a GitHubFailure. */
class GitHub {
    connection;
    /** No retry sleeps past this time. */
    deadline;
    /** What is left of the hourly quota that the latest request drew on. */
    remainingQuota;
    #octokit;
    /** Spaces writes out. Its queue slows every request, so it takes over only once GitHub has asked for that. */
    #paced;
    constructor(connection, patience = 60_000) {
        this.connection = connection;
        this.deadline = connection.clock.now() + patience;
        this.#octokit = (0,github/* getOctokit */.Q)(connection.token, this.#options);
    }
    /** A GraphQL query, which may use `$owner` and `$repo`. Partial data is a failure. */
    query(document, variables, schema) {
        return this.#retrying(async () => dataOf(schema, await this.#graphql(document, variables, READ_PERMISSIONS)));
    }
    /** A REST read of a path below the repository, such as `/pulls/{number}`. */
    get(path, parameters, schema) {
        return this.#retrying(async () => validated(schema, (await this.#rest(`GET ${path}`, parameters, READ_PERMISSIONS)).data));
    }
    /** A conditional read, which costs no quota and gives undefined while `etag` is current. */
    getIfChanged(path, parameters, schema, etag) {
        const headers = etag ? { 'if-none-match': etag } : {};
        return this.#retrying(async () => {
            const answer = await this.#rest(`GET ${path}`, { ...parameters, headers }, READ_PERMISSIONS);
            return answer.status === 304
                ? undefined
                : { data: validated(schema, answer.data), etag: answer.headers.etag };
        });
    }
    /** A REST write, such as `POST /statuses/{sha}`. */
    write(route, parameters, schema, options) {
        return this.#once(options, async () => validated(schema, (await this.#rest(route, parameters, options.permission)).data));
    }
    mutate(document, variables, schema, options) {
        return this.#once(options, async () => dataOf(schema, await this.#graphql(document, variables, options.permission)));
    }
    get #options() {
        return { baseUrl: this.connection.apiUrl, request: { fetch: transport } };
    }
    async #slowDown() {
        const { throttling } = await __webpack_require__.e(/* import() */ 475).then(__webpack_require__.bind(__webpack_require__, 6856));
        // The plugin overlooks several kinds of limit, so #retrying waits for them all.
        const throttle = { onRateLimit: () => false, onSecondaryRateLimit: () => false };
        this.#paced ??= (0,github/* getOctokit */.Q)(this.connection.token, { ...this.#options, throttle }, throttling);
    }
    async #graphql(query, variables, permission) {
        const { graphqlUrl, owner, repo, clock } = this.connection;
        const parameters = { query, variables: { owner, repo, ...variables } };
        const answer = await this.#send(`POST ${graphqlUrl}`, parameters, permission);
        const failure = (0,github_failure/* failureInside */.Xl)(answer, { now: clock.now(), permission });
        if (failure)
            throw failure;
        return answer.data;
    }
    #rest(route, parameters, permission) {
        const { owner, repo } = this.connection;
        return this.#send(route.replace(' ', ' /repos/{owner}/{repo}'), { owner, repo, ...parameters }, permission);
    }
    async #send(route, parameters, permission) {
        const { clock, signal: cancelled } = this.connection;
        cancelled?.throwIfAborted();
        const abandon = new AbortController();
        const stop = () => {
            abandon.abort();
        };
        const timer = setTimeout(stop, REQUEST_DEADLINE);
        cancelled?.addEventListener('abort', stop);
        try {
            const octokit = (/^(?!GET )\w+ \//.test(route) && this.#paced) || this.#octokit;
            const answer = await octokit.request(route, {
                ...parameters,
                request: { signal: abandon.signal },
            });
            const remaining = answer.headers['x-ratelimit-remaining'];
            if (remaining !== undefined)
                this.remainingQuota = Number(remaining);
            return answer;
        }
        catch (error) {
            cancelled?.throwIfAborted();
            if (schemas/* object */.Ikc({ status: schemas/* literal */.euz(304) }).safeParse(error).success)
                return { status: 304, headers: {}, data: undefined };
            if (abandon.signal.aborted)
                throw new github_failure/* GitHubFailure */.iK('transient', `GitHub did not answer within ${REQUEST_DEADLINE / 1000} seconds.`);
            throw (0,github_failure/* failureOf */.g5)(error, { now: clock.now(), permission });
        }
        finally {
            clearTimeout(timer);
            cancelled?.removeEventListener('abort', stop);
        }
    }
    /** Sends a write until it is known to have landed, and never twice without looking. */
    #once({ readBack }, send) {
        return this.#retrying(async (previous) => (previous?.kind === 'transient' ? await readBack?.() : undefined) ?? send(), (failure) => failure.kind === 'rate-limit' || readBack !== undefined);
    }
    async #retrying(attempt, isSafe = () => true) {
        const { clock, signal } = this.connection;
        const graceEnds = clock.now() + GRACE;
        let previous;
        for (let tries = 0;; tries++) {
            try {
                return await attempt(previous);
            }
            catch (error) {
                const backoff = BACKOFF[tries];
                if (!(error instanceof github_failure/* GitHubFailure */.iK && error.mayPass && isSafe(error)) || !backoff)
                    throw error;
                const pause = Math.max(backoff, error.retryAfter ?? 0);
                if (clock.now() + pause > Math.max(this.deadline, graceEnds))
                    throw error;
                // Once an outcome is unknown it stays so, whatever later attempts say.
                if (previous?.kind !== 'transient')
                    previous = error;
                if (error.kind === 'rate-limit')
                    await this.#slowDown();
                await clock.sleep(pause, signal);
            }
        }
    }
}


/***/ }),

/***/ 220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xl: () => (/* binding */ failureInside),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   iK: () => (/* binding */ GitHubFailure)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4343);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);


class GitHubFailure extends Error {
    kind;
    /** How long GitHub asked us to stay away, in milliseconds. */
    retryAfter;
    constructor(kind, message, retryAfter) {
        super(message);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }
    get mayPass() {
        return this.kind === 'transient' || this.kind === 'rate-limit';
    }
}
const failed = (error, kind) => error instanceof GitHubFailure && error.kind === kind;
const Answer = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    headers: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()),
    data: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()),
});
const GraphQLErrors = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    errors: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        type: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        message: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        path: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J())),
    }))),
});
// GitHub's advice for a secondary limit that comes without Retry-After.
const SECONDARY_LIMIT_PAUSE = 60_000;
function pauseAskedFor({ headers }, now) {
    const retryAfter = headers['retry-after'];
    if (typeof retryAfter === 'string') {
        const pause = /^[\d.]+$/.test(retryAfter)
            ? Number(retryAfter) * 1000
            : Date.parse(retryAfter) - now;
        if (!Number.isNaN(pause))
            return Math.max(0, pause);
    }
    const reset = Number(headers['x-ratelimit-reset']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0' && reset)
        return Math.max(0, reset - now) + 1000;
    return undefined;
}
function classify(answer, types, message, context) {
    const { status } = answer;
    const pause = pauseAskedFor(answer, context.now);
    const refused = status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES');
    const limited = status === 429 ||
        types.some((type) => type.startsWith('RATE_LIMIT')) ||
        /rate limit|abuse detection/i.test(message) ||
        (status === 403 && pause !== undefined);
    if (limited) {
        const secondary = /secondary|abuse/i.test(message) && status !== 200;
        const wait = pause ?? (secondary ? SECONDARY_LIMIT_PAUSE : undefined);
        return new GitHubFailure('rate-limit', `GitHub's rate limit was reached: ${message}`, wait);
    }
    if (status === 401) {
        return new GitHubFailure('token', `GitHub rejected the token (${message}). Supply one that is valid and has not expired.`);
    }
    if (refused) {
        return new GitHubFailure('permission', `The token needs the permission ${context.permission} (${message}).`);
    }
    if (status === 404 || status === 410 || types.includes('NOT_FOUND')) {
        return new GitHubFailure('not-found', `GitHub found nothing there, or the token cannot see it: ${message}`);
    }
    if (status >= 400 && status < 500 && status !== 408) {
        return new GitHubFailure('rejected', `GitHub refused the request (${status}): ${message}`);
    }
    return new GitHubFailure('transient', `GitHub failed to answer (${status}): ${message}`, pause);
}
/** GraphQL reports rate limits and partial data inside an HTTP 200. */
function failureInside(answer, context) {
    const errors = GraphQLErrors.safeParse(answer.data).data?.errors?.filter(
    // A workflow's token may not see teams. Their absence hides no reviewer, since none is a team.
    ({ type, path }) => !(type === 'FORBIDDEN' && path?.at(-1) === 'requestedReviewer'));
    if (!errors?.length)
        return undefined;
    const message = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)([...new Set(errors.map((error) => error.message))].join('; '), 300);
    return classify(answer, errors.map((error) => error.type ?? ''), message, context);
}
/** Names whatever a request threw. */
function failureOf(error, context) {
    if (error instanceof GitHubFailure)
        return error;
    const message = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 300);
    const answer = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ response: Answer }).safeParse(error).data?.response;
    if (!answer)
        return new GitHubFailure('transient', `GitHub could not be reached: ${message}`);
    return failureInside(answer, context) ?? classify(answer, [], message, context);
}


/***/ }),

/***/ 3857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ Revision),
/* harmony export */   DL: () => (/* binding */ OPEN_PULL),
/* harmony export */   E7: () => (/* binding */ CheckRun),
/* harmony export */   Fb: () => (/* binding */ REPLY),
/* harmony export */   GL: () => (/* binding */ REACTION),
/* harmony export */   HH: () => (/* binding */ CHECK_RUN),
/* harmony export */   Jh: () => (/* binding */ Event),
/* harmony export */   KL: () => (/* binding */ PAGE),
/* harmony export */   Mw: () => (/* binding */ Comment),
/* harmony export */   PW: () => (/* binding */ FILE),
/* harmony export */   Ru: () => (/* binding */ EVENT_TYPES),
/* harmony export */   S: () => (/* binding */ GraphActor),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   XQ: () => (/* binding */ STATUS),
/* harmony export */   YK: () => (/* binding */ COMMENT),
/* harmony export */   ZH: () => (/* binding */ File),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   bm: () => (/* binding */ Oid),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   cJ: () => (/* binding */ COMMIT),
/* harmony export */   gn: () => (/* binding */ Commit),
/* harmony export */   jV: () => (/* binding */ Thread),
/* harmony export */   ll: () => (/* binding */ EVENT),
/* harmony export */   nW: () => (/* binding */ Status),
/* harmony export */   nb: () => (/* binding */ REVIEW),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   qT: () => (/* binding */ Reaction),
/* harmony export */   rZ: () => (/* binding */ THREAD),
/* harmony export */   sP: () => (/* binding */ REVISION),
/* harmony export */   sY: () => (/* binding */ OpenPull),
/* harmony export */   vG: () => (/* binding */ Reply)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2299);
/* harmony import */ var _text_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7123);
// GitHub's objects: for each, the fields that we ask for and the schema that turns the answer into ours.



const Id = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]), String);
const orEmpty = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), (text) => text ?? '');
const Oid = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R })), (commit) => commit?.oid ?? null);
const PAGE = 'pageInfo { hasNextPage endCursor }';
const PageInfo = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(false) }),
    zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true), endCursor: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
]);
function pageOf(node) {
    return (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node), pageInfo: PageInfo }), ({ nodes, pageInfo }) => ({
        nodes,
        next: pageInfo.hasNextPage ? pageInfo.endCursor : null,
    }));
}
/** Follows a connection to its end. */
async function allOf(first, after) {
    const nodes = [...first.nodes];
    for (let page = first; page.next !== null; nodes.push(...page.nodes))
        page = await after(page.next);
    return nodes;
}
const ACTOR = '{ __typename login ... on Bot { databaseId } ... on User { databaseId } }';
const USER = '{ __typename login databaseId }';
/** Some fields are typed User even for a bot, and then keep the `[bot]` of its login. */
const GraphActor = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    __typename: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'User'),
    login: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ''),
    databaseId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
}), ({ __typename, login, databaseId }) => ({
    type: __typename === 'Bot' || login.endsWith('[bot]')
        ? 'Bot'
        : __typename === 'User'
            ? 'User'
            : 'Other',
    id: databaseId ?? null,
    login: login.replace(/\[bot\]$/, ''),
}));
const MaybeActor = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(GraphActor);
const POST = `id fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;
const RawPost = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    fullDatabaseId: Id,
    url: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    createdAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    lastEditedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX),
    author: MaybeActor,
    editor: MaybeActor,
});
const postOf = (raw) => ({
    id: raw.fullDatabaseId,
    nodeId: raw.id,
    url: raw.url,
    author: raw.author,
    body: raw.body,
    at: raw.createdAt,
    lastEdit: raw.lastEditedAt === null ? null : { editor: raw.editor, at: raw.lastEditedAt },
});
const COMMENT = POST;
const Comment = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(RawPost, postOf);
const REVIEW = `${POST} state submittedAt authorCanPushToRepository commit { oid }`;
const Review = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .extend */ .X$i(RawPost, {
    state: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewState */ .Cp,
    submittedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX),
    authorCanPushToRepository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    commit: Oid,
}), (raw) => ({
    ...postOf(raw),
    at: raw.submittedAt ?? raw.createdAt,
    state: raw.state,
    commit: raw.commit,
    authorCanPush: raw.authorCanPushToRepository,
}));
const REPLY = `${POST} state originalCommit { oid } pullRequestReview { fullDatabaseId }`;
const Reply = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .extend */ .X$i(RawPost, {
    state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    originalCommit: Oid,
    pullRequestReview: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ fullDatabaseId: Id })),
}), (raw) => ({
    ...postOf(raw),
    commit: raw.originalCommit,
    reviewId: raw.pullRequestReview?.fullDatabaseId ?? null,
    isPending: raw.state === 'PENDING',
}));
const THREAD = `id path line startLine originalLine originalStartLine isResolved resolvedBy ${USER} comments(first: 100) { ${PAGE} nodes { ${REPLY} } }`;
const Line = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig());
const Thread = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    startLine: Line,
    line: Line,
    isResolved: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    originalLine: Line,
    originalStartLine: Line,
    resolvedBy: MaybeActor,
    comments: pageOf(Reply),
}), ({ originalLine, originalStartLine, ...thread }) => thread.line === null ? { ...thread, line: originalLine, startLine: originalStartLine } : thread);
const COMMIT = `commit { oid committedDate author { user ${USER} } committer { user ${USER} } signature { isValid wasSignedByGitHub signer ${USER} } }`;
const GitActor = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ user: MaybeActor })), (actor) => actor?.user ?? null);
const Signature = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ isValid: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), wasSignedByGitHub: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), signer: MaybeActor }));
const Commit = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        oid: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R,
        committedDate: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
        author: GitActor,
        committer: GitActor,
        signature: Signature,
    }),
}), ({ commit: { oid, committedDate, author, committer, signature } }) => ({
    sha: oid,
    committedAt: committedDate,
    author,
    committer,
    signature: signature?.isValid
        ? { byGitHub: signature.wasSignedByGitHub, signer: signature.signer }
        : null,
}));
const FILE = 'path changeType';
const File = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), changeType: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }), ({ path, changeType }) => ({
    path,
    isRenamed: changeType === 'RENAMED',
    previousPath: null,
}));
const REACTION = `content createdAt user ${USER}`;
const Reaction = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ content: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), createdAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX, user: MaybeActor }), ({ createdAt, ...rest }) => ({ ...rest, at: createdAt }));
const EVENTS = {
    HeadRefForcePushedEvent: ['force-push', 'beforeCommit { oid }'],
    BaseRefChangedEvent: ['base-change', ''],
    ReadyForReviewEvent: ['ready', ''],
    ReopenedEvent: ['reopened', ''],
    ReviewRequestedEvent: [
        'review-request',
        'requestedReviewer { __typename ... on Bot { login databaseId } }',
    ],
    CommentDeletedEvent: ['comment-deleted', `deletedCommentAuthor ${ACTOR}`],
};
const EVENT_TYPES = Object.keys(EVENTS)
    .map((name) => name.replace(/\B[A-Z]/g, '_$&').toUpperCase())
    .join(', ');
const EVENT = `__typename ${Object.entries(EVENTS)
    .map(([name, [, fields]]) => `... on ${name} { createdAt actor ${ACTOR} ${fields} }`)
    .join(' ')}`;
const Event = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    __typename: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL((0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), (name) => EVENTS[name]?.[0]), _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .EventType */ .Bx),
    createdAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    actor: MaybeActor,
    beforeCommit: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(Oid),
    requestedReviewer: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(MaybeActor),
    deletedCommentAuthor: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(MaybeActor),
}), (raw) => ({
    type: raw.__typename,
    at: raw.createdAt,
    actor: raw.actor,
    subject: raw.requestedReviewer ?? raw.deletedCommentAuthor ?? null,
    before: raw.beforeCommit ?? null,
}));
const CHECK_RUN = 'databaseId url name status conclusion title summary text externalId startedAt completedAt';
const CheckRun = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    databaseId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    url: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    conclusion: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    title: orEmpty,
    summary: orEmpty,
    text: orEmpty,
    externalId: orEmpty,
    startedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX),
    completedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX),
});
const STATUS = `context state description createdAt creator ${ACTOR}`;
const Status = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    context: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    description: orEmpty,
    createdAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    creator: MaybeActor,
}), ({ createdAt, state, ...rest }) => ({
    ...rest,
    state: state.toLowerCase(),
    at: createdAt,
}));
const REVISION = `editedAt deletedAt diff editor ${ACTOR}`;
const Revision = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    editedAt: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    deletedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX),
    diff: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    editor: MaybeActor,
}), ({ editedAt, deletedAt, diff, editor }) => ({
    editor,
    at: editedAt,
    body: deletedAt === null ? diff : null,
}));
const OPEN_PULL = 'number headRefOid isDraft';
const OpenPull = (0,_text_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .mapped */ .C)(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), headRefOid: _snapshot_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, isDraft: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }), ({ headRefOid, ...rest }) => ({ ...rest, head: headRefOid }));


/***/ }),

/***/ 6783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nu: () => (/* binding */ readHeading),
/* harmony export */   m$: () => (/* binding */ splitCount),
/* harmony export */   uZ: () => (/* binding */ withoutIcon)
/* harmony export */ });
const ICON = /^(?::\w+:|[^\p{L}\p{N}]|ℹ)+/u;
const COUNT_FORMS = [
    / \((\d+)(?: [a-z, \d]{1,40})?\)$/,
    /: (\d+)(?: [a-z, \d]{1,40})?$/,
    /^(\d+) (?=\p{L})/u,
];
const withoutIcon = (text) => text.replace(ICON, '');
/** Splits "🧹 Nitpick comments (3)", "Nitpick comments: 3" or "3 open issues" into words and count. */
function splitCount(title) {
    for (const form of COUNT_FORMS) {
        const match = form.exec(title);
        if (match)
            return { words: title.replace(form, ''), count: Number(match[1]) };
    }
    return { words: title, count: null };
}
function readHeading(title) {
    const { words, count } = splitCount(withoutIcon(title).trim().replace(/:$/, ''));
    return { name: words.toLowerCase().trim(), count };
}


/***/ }),

/***/ 5680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isBold),
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   cK: () => (/* binding */ wordSpans),
/* harmony export */   tC: () => (/* binding */ labelledText),
/* harmony export */   tr: () => (/* binding */ MAX_BODY_LENGTH),
/* harmony export */   uy: () => (/* binding */ boldLead)
/* harmony export */ });
const MAX_BODY_LENGTH = 262_144;
const MAX_NESTING = 100;
const CODE_BLANK = '\ufffc';
const squeezed = (text) => text
    .replace(/\u200b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const textOf = (spans) => squeezed(spans.map((span) => (span.image ? '' : span.text)).join(''));
/** The text with each image's alternative text in its place, for badges that carry the meaning. */
const labelledText = (spans) => squeezed(spans.map((span) => (span.image ? ` ${span.text} ` : span.text)).join(''));
function lineOf(spans, { role, opens, quoted }) {
    const text = role === 'code'
        ? spans
            .map((span) => span.text)
            .join('')
            .trimEnd()
        : textOf(spans);
    const prose = textOf(spans.map((span) => (span.code ? { ...span, text: CODE_BLANK } : span)));
    return { kind: 'line', role, opens, quoted, spans, text, prose };
}
/** The spans that show a word, as opposed to icons and spaces. */
const wordSpans = (line) => line.spans.filter((span) => !span.image && span.text.trim() !== '');
/** The text in one column of a table row. */
const cellText = (row, column) => labelledText(row.spans.filter((span) => span.cell === column));
const isBold = (line) => line.text !== '' && wordSpans(line).every((span) => span.bold);
/** The bold words that a line opens with. */
function boldLead(line) {
    const end = line.spans.findIndex((span) => !span.bold && !span.image && span.text.trim() !== '');
    return textOf(end < 0 ? line.spans : line.spans.slice(0, end));
}


/***/ }),

/***/ 4092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lM: () => (/* binding */ documentOf),
  qg: () => (/* binding */ parse),
  xr: () => (/* binding */ reuseDocuments)
});

// EXTERNAL MODULE: ./build/markup/heading.js
var heading = __webpack_require__(6783);
// EXTERNAL MODULE: ./build/markup/nodes.js
var nodes = __webpack_require__(5680);
;// CONCATENATED MODULE: ./build/markup/regions.js
const START = /^([\w -]{1,80}?)[_: ](?:start|begin)$/i;
/** The ways in which bots bracket part of a body with two comments. */
const BRACKETS = [
    { start: START, end: /^([\w -]{1,80}?)[_: ]end$/i },
    {
        start: /^This is an auto-generated comment: (.{1,80}) by \S+$/,
        end: /^end of auto-generated comment: (.{1,80}) by \S+$/,
    },
    { start: /^(\w{1,80})$/, end: /^\/(\w{1,80})$/ },
];
function nameIn(piece, edge) {
    if (piece.kind !== 'marker' || piece.inline)
        return undefined;
    return BRACKETS.map((bracket) => bracket[edge].exec(piece.text)?.[1]).find(Boolean);
}
/** The regions by their opening marker. One that is never closed opens nothing, so it can hide nothing. */
function findRegions(pieces) {
    const regions = new Map();
    const started = new Map();
    for (const piece of pieces) {
        const ending = nameIn(piece, 'end');
        const name = ending ?? nameIn(piece, 'start');
        if (name === undefined)
            continue;
        const start = started.get(name);
        if (ending === undefined)
            started.set(name, start ?? piece);
        else if (start) {
            regions.set(start, { name, end: piece });
            started.delete(name);
        }
    }
    return regions;
}
/** Whether the body ends inside a region: a marker says "start", and no marker after it ends anything. */
function endsInRegion(pieces) {
    const markers = pieces.filter((piece) => piece.kind === 'marker');
    return (markers.findLastIndex(({ text, inline }) => !inline && START.test(text)) >
        markers.findLastIndex(({ text }) => BRACKETS.some(({ end }) => end.test(text))));
}

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 6 modules
var markdown_it = __webpack_require__(584);
;// CONCATENATED MODULE: ./build/markup/render.js


const markdown = new markdown_it/* default */.A({ html: true, maxNesting: nodes/* MAX_NESTING */.M1 });
// GitHub shows these tags as text. An HTML parser would let them swallow what follows.
const RAW_TEXT_TAG = /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b|[?]|!(?!--))/gi;
/** A last line of HTML that stops inside a tag. Depending on the tag, it would vanish or pass for prose. */
function endsInTag(body) {
    const text = body.trimEnd();
    const line = text.slice(text.lastIndexOf('\n') + 1);
    return /^[>\s]*</.test(line) && line.lastIndexOf('<') > line.lastIndexOf('>');
}
/** Markdown as HTML, with a warning where text may have been lost on the way. */
function render(body) {
    const tokens = markdown.parse(body, {});
    const html = markdown.renderer.render(tokens, markdown.options, {}).replace(RAW_TEXT_TAG, '&lt;');
    // markdown-it drops whatever is nested past its limit, without a word.
    if (tokens.some((token) => token.level >= nodes/* MAX_NESTING */.M1 - 1))
        return { html, damage: 'too-deep' };
    // A closed fence spans its content and two more lines; an open one has taken in the rest of the body.
    const hasOpenFence = tokens.some(({ type, map, content }) => type === 'fence' &&
        map !== null &&
        map[1] - map[0] < content.replace(/\n$/, '').split('\n').length + (content ? 2 : 1));
    return { html, damage: hasOpenFence || endsInTag(body) ? 'cut-short' : null };
}

// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Parser.js + 1 modules
var Parser = __webpack_require__(2664);
;// CONCATENATED MODULE: ./build/markup/scan.js


const BLOCKS = new Set('p div li tr dd dt dl ul ol table hr pre summary details blockquote h1 h2 h3 h4 h5 h6'.split(' '));
// One level of nesting takes up to five tags: details, blockquote, dl, dd and a list.
const MAX_OPEN_TAGS = nodes/* MAX_NESTING */.M1 * 5;
const OUTSIDE = {
    name: '',
    id: 0,
    style: { code: false, bold: false, italic: false, href: null },
    role: 'paragraph',
    level: 0,
    quoted: false,
};
function roleInside(name, outer) {
    if (name === 'pre' || outer === 'code')
        return 'code';
    if (name === 'details')
        return 'paragraph';
    if (name === 'summary' || outer === 'summary')
        return 'summary';
    if (/^h[1-6]$/.test(name))
        return 'heading';
    if (name === 'tr')
        return 'row';
    return name === 'li' ? 'item' : outer;
}
function inside(outer, name, id, href) {
    const { code, bold, italic } = outer.style;
    return {
        name,
        id,
        role: roleInside(name, outer.role),
        level: /^h[1-6]$/.test(name) ? Number(name[1]) : outer.level,
        quoted: outer.quoted || name === 'blockquote',
        style: {
            code: code || name === 'code' || name === 'pre',
            bold: bold || name === 'strong' || name === 'b',
            italic: italic || name === 'em' || name === 'i',
            href: href ?? outer.style.href,
        },
    };
}
class Scanner {
    pieces = [];
    damage = null;
    #open = [];
    #spans = [];
    #hasText = false;
    #opens = true;
    #cell = 0;
    #tags = 0;
    #ended = false;
    #parser = new Parser/* Parser */.i(this);
    constructor(html) {
        this.#parser.write(html);
        this.#ended = true;
        this.#parser.end();
        this.#endLine();
    }
    get #current() {
        return this.#open.at(-1) ?? OUTSIDE;
    }
    /** Titles and table rows stay whole, however they are wrapped. */
    get #isUnbroken() {
        return this.#current.role === 'summary' || this.#current.role === 'row';
    }
    onopentag(name, attributes) {
        if (name === 'details' || (BLOCKS.has(name) && !this.#isUnbroken))
            this.#endLine();
        if (name === 'li' || (BLOCKS.has(name) && this.#current.role !== 'item'))
            this.#opens = true;
        if (name === 'br')
            this.ontext('\n');
        if (name === 'img')
            this.#add(attributes.alt ?? '', true);
        if (name === 'tr')
            this.#cell = 0;
        const tag = inside(this.#current, name, ++this.#tags, attributes.href);
        if (this.#open.push(tag) > MAX_OPEN_TAGS) {
            this.damage = 'too-deep';
            this.#parser.pause();
        }
        if (name === 'details' || name === 'blockquote')
            this.pieces.push({ kind: 'open', tag: name, id: tag.id });
    }
    onclosetag(name) {
        const { id } = this.#current;
        if (name === 'td' || name === 'th') {
            this.#add(' ');
            this.#cell++;
        }
        if (name === 'summary' || name === 'tr' || (BLOCKS.has(name) && !this.#isUnbroken))
            this.#endLine();
        this.#open.pop();
        // The parser closes at the end whatever the body left open, and that is how truncation shows.
        if (!this.#ended && (name === 'details' || name === 'blockquote'))
            this.pieces.push({ kind: 'close', tag: name, id });
        if (this.#ended && (name === 'pre' || name === 'code'))
            this.damage ??= 'cut-short';
    }
    ontext(text) {
        const isWhole = this.#isUnbroken || this.#current.role === 'code';
        (isWhole ? [text] : text.split('\n')).forEach((part, index) => {
            if (index > 0)
                this.#endLine();
            if (part)
                this.#add(part);
        });
    }
    oncomment(text) {
        if (this.#ended)
            this.damage ??= 'cut-short';
        else if (!this.#current.style.code)
            this.pieces.push({ kind: 'marker', text: text.trim(), inline: this.#hasText });
    }
    #add(text, image = false) {
        this.#spans.push({ ...this.#current.style, text, image, cell: this.#cell });
        this.#hasText ||= text.trim() !== '';
    }
    #endLine() {
        const spans = this.#spans.splice(0);
        if (!this.#hasText)
            return;
        this.#hasText = false;
        const { role, quoted, level } = this.#current;
        this.pieces.push({
            ...(0,nodes/* lineOf */.cA)(spans, { role, quoted, opens: this.#opens }),
            ...(role === 'heading' && { level }),
        });
        this.#opens = false;
    }
}
function scan(html) {
    const { pieces, damage } = new Scanner(html);
    return { pieces, damage };
}

;// CONCATENATED MODULE: ./build/markup/parse.js





const UNTITLED = (0,nodes/* lineOf */.cA)([], { role: 'summary', opens: true, quoted: false });
// A bold line with a count, such as "**Outside diff range comments (4)**", is a heading below h6.
const LABEL_LEVEL = 7;
function sectionOf(form, title) {
    return { kind: 'section', form, title, ...(0,heading/* readHeading */.Nu)(title.text), children: [] };
}
const isLabel = (line) => line.role === 'paragraph' && (0,nodes/* isBold */.GZ)(line) && / \(\d+\):?$/.test(line.prose);
function nest(pieces) {
    const root = sectionOf('root', UNTITLED);
    const regions = findRegions(pieces);
    const frames = [];
    const current = () => frames.at(-1)?.section ?? root;
    const open = (frame) => {
        current().children.push(frame.section);
        frames.push(frame);
    };
    const close = (by) => {
        const index = frames.findLastIndex((frame) => frame.closedBy === by);
        if (index >= 0)
            frames.length = index;
        return index >= 0;
    };
    const closeHeadings = (level) => {
        while ((frames.at(-1)?.level ?? 0) >= level)
            frames.pop();
    };
    for (const piece of pieces) {
        const region = regions.get(piece);
        if (region) {
            closeHeadings(1);
            open({
                section: { ...sectionOf('region', UNTITLED), name: region.name },
                closedBy: region.end,
            });
        }
        else if (piece.kind === 'marker') {
            if (!close(piece))
                current().children.push(piece);
        }
        else if (piece.kind !== 'line') {
            if (piece.kind === 'close')
                close(piece.id);
            else if (piece.tag === 'details')
                open({ section: sectionOf('details', UNTITLED), closedBy: piece.id });
            else
                frames.push({ section: current(), closedBy: piece.id });
        }
        else if (piece.role === 'summary' &&
            current().form === 'details' &&
            current().title === UNTITLED) {
            Object.assign(current(), { title: piece, ...(0,heading/* readHeading */.Nu)(piece.text) });
        }
        else if (piece.role === 'heading' || isLabel(piece)) {
            const level = piece.level ?? LABEL_LEVEL;
            closeHeadings(level);
            open({ section: sectionOf('heading', piece), level });
        }
        else
            current().children.push(piece);
        if (frames.length > nodes/* MAX_NESTING */.M1)
            return { root, damage: 'too-deep' };
    }
    const isOpen = frames.some(({ section }) => section.form === 'details') || endsInRegion(pieces);
    return { root, damage: isOpen ? 'cut-short' : null };
}
/** A bot's Markdown and HTML as a tree of sections, at most MAX_NESTING deep, so walks may recurse. */
function parse(body) {
    if (body.length > nodes/* MAX_BODY_LENGTH */.tr)
        return { root: sectionOf('root', UNTITLED), damage: 'too-long' };
    const rendered = render(body.replace(/^\ufeff/, ''));
    const scanned = scan(rendered.html);
    const { root, damage } = nest(scanned.pieces);
    const damages = [rendered.damage, scanned.damage, damage];
    return {
        root,
        damage: damages.includes('too-deep') ? 'too-deep' : (damages.find(Boolean) ?? null),
    };
}
const parsed = new WeakMap();
/** Parses a post once, however many decisions look at it. */
function documentOf(post) {
    const document = parsed.get(post) ?? parse(post.body ?? '');
    parsed.set(post, document);
    return document;
}
/** Spares a new read of a pull request from parsing the bodies that an earlier one has parsed. */
function reuseDocuments(earlier, later) {
    const known = new Map(earlier.map((post) => [post.url, post]));
    for (const post of later) {
        const twin = known.get(post.url);
        const document = twin?.body === post.body && parsed.get(twin);
        if (document)
            parsed.set(post, document);
    }
}


/***/ }),

/***/ 9516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ linksIn),
/* harmony export */   Un: () => (/* binding */ itemsIn),
/* harmony export */   ai: () => (/* binding */ unfolded),
/* harmony export */   cW: () => (/* binding */ sectionsIn),
/* harmony export */   fC: () => (/* binding */ everywhere),
/* harmony export */   hl: () => (/* binding */ linesIn),
/* harmony export */   jx: () => (/* binding */ nowhere),
/* harmony export */   ky: () => (/* binding */ runsOf),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   tU: () => (/* binding */ opensItem),
/* harmony export */   vU: () => (/* binding */ markersIn)
/* harmony export */ });
/* unused harmony export nodesIn */
const everywhere = () => true;
const nowhere = () => false;
/** What shows without opening anything. */
const unfolded = (section) => section.form !== 'details';
/** The nodes below `section` in reading order, looking inside the sections that `enter` admits. */
function nodesIn(section, enter) {
    const found = [];
    const visit = (node) => {
        found.push(node);
        if (node.kind === 'section' && enter(node))
            node.children.forEach(visit);
    };
    section.children.forEach(visit);
    return found;
}
/** Includes the titles of the sections that are entered. */
function linesIn(section, enter = everywhere) {
    return nodesIn(section, enter).flatMap((node) => {
        if (node.kind === 'section')
            return enter(node) && node.title.text ? [node.title] : [];
        return node.kind === 'line' ? [node] : [];
    });
}
const markersIn = (section, enter) => nodesIn(section, enter).flatMap((node) => (node.kind === 'marker' ? [node.text] : []));
const sectionsIn = (section, enter = nowhere) => nodesIn(section, enter).filter((node) => node.kind === 'section');
const textIn = (lines) => lines.map((line) => line.text).join('\n');
const linksIn = (lines) => lines.flatMap((line) => line.spans.flatMap((span) => span.href ?? []));
/** Cuts `lines` into runs that each begin with a line that `opens`. What precedes the first is left out. */
function runsOf(lines, opens) {
    const runs = [];
    for (const line of lines) {
        if (opens(line))
            runs.push([line]);
        else
            runs.at(-1)?.push(line);
    }
    return runs;
}
const opensItem = (line) => line.role === 'item' && line.opens;
/** Each list item with the lines that follow it. */
const itemsIn = (section, enter = everywhere) => runsOf(linesIn(section, enter), opensItem);
/** The groups of the first text that matches. */
function firstMatch(texts, pattern) {
    for (const text of texts) {
        const match = pattern.exec(text);
        if (match)
            return match;
    }
    return undefined;
}


/***/ }),

/***/ 6105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ builtInReviewers)
});

// EXTERNAL MODULE: ./build/gate/severity.js
var gate_severity = __webpack_require__(6735);
// EXTERNAL MODULE: ./build/markup/parse.js + 3 modules
var parse = __webpack_require__(4092);
// EXTERNAL MODULE: ./build/markup/walk.js
var walk = __webpack_require__(9516);
// EXTERNAL MODULE: ./build/reviewers/toolkit/notes.js
var toolkit_notes = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/reviewers/toolkit/sections.js
var toolkit_sections = __webpack_require__(7520);
// EXTERNAL MODULE: ./build/reviewers/toolkit/signals.js
var signals = __webpack_require__(6947);
;// CONCATENATED MODULE: ./build/reviewers/bugbot.js






const COUNT = /\b(?:no (?:new )?(?:issues|bugs)(?: found|!)|found (\d+) potential (?:issue|bug))/;
const RESULT = /^\W*(?:Cursor )?Bugbot (?:has )?reviewed your changes/;
const REFUSAL = /^\W{0,4}(?:Bugbot (?:couldn['’]t run|is paused|failed to run|run cancelled)|This PR is too large|Skipping Bugbot)/i;
const BOILERPLATE = /^(?:There (?:are|is) \d+ total unresolved|Reviewed by Cursor Bugbot|Comment \W+ or \W+ to trigger|\W*Bugbot Autofix is|Stale Bugbot comment|$)/;
const LAYOUT = { rules: [], unknown: toolkit_sections/* unknownSection */.MR };
const NEEDS_CHECK = (0,signals/* nothing */.s6)('only its check run proves that Bugbot finished');
function readCheck({ source, isCompleted, title, summary }, commit) {
    if (!isCompleted)
        return { source, commit, signal: signals/* WORKING */.mQ };
    const texts = (0,walk/* linesIn */.hl)((0,parse/* parse */.qg)(summary).root).map((line) => line.prose);
    const result = (0,walk/* firstMatch */.o4)(texts, /^(?:Final )?Result: (.*)/)?.[1] ?? '';
    const count = result.startsWith('Bugbot completed review') ? COUNT.exec(result) : null;
    if (count)
        return { source, commit, signal: signals/* FINISHED */.BL, claim: { count: Number(count[1] ?? 0) } };
    const refusal = [result, title, ...texts].find((text) => REFUSAL.test(text) || /^(?:Bugbot )?(?:run )?cancelled/i.test(text));
    return {
        source,
        commit,
        signal: refusal ? (0,signals/* refused */.J5)(refusal) : (0,signals/* unreadable */.O$)('check', `${title}\n${summary}`),
    };
}
function readReview(review) {
    const { source, root } = review;
    const markers = (0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx);
    // Other Cursor agents approve under the same account.
    if (review.state === 'APPROVED' && !markers.includes('BUGBOT_REVIEW'))
        return { source, commit: review.commit, signal: signals/* NO_VERDICT */.YP };
    const lines = (0,walk/* linesIn */.hl)(root, (section) => section.form === 'region');
    const texts = lines.map((line) => line.prose);
    const commit = (0,walk/* firstMatch */.o4)(texts, /^Reviewed by Cursor Bugbot for commit ([0-9a-f]{7,64})/)?.[1] ??
        review.commit;
    const count = (0,walk/* firstMatch */.o4)(texts.filter((text) => RESULT.test(text)), COUNT);
    const notes = [
        ...(0,toolkit_sections/* accountFor */.NR)(root, LAYOUT),
        ...(0,toolkit_sections/* unknownText */.qL)(lines.filter(({ prose }) => prose !== count?.input && !BOILERPLATE.test(prose))),
    ];
    const refusal = (0,signals/* openingRefusal */.pU)(review, REFUSAL);
    if (refusal)
        return { source, commit, signal: refusal };
    const isKnown = count !== undefined || markers.includes('BUGBOT_REVIEW_STALE');
    const claim = isKnown ? { claim: { count: Number(count?.[1] ?? 0) } } : {};
    return { source, commit, signal: NEEDS_CHECK, notes, ...claim };
}
const bugbot = {
    name: 'bugbot',
    title: 'Bugbot',
    account: { id: 206951365, login: 'cursor' },
    check: { appId: 1210556, appSlug: 'cursor', name: 'Cursor Bugbot' },
    isIncremental: true,
    request: {
        by: 'comment',
        command: 'bugbot run',
        recognise: /(?:^|\s)(?:bugbot run|@?cursor review)\b/i,
    },
    read: ({ checks, reviews, comments, head }) => [
        ...checks.map((check) => readCheck(check, head)),
        ...reviews.map(readReview),
        ...comments.map((comment) => ({
            source: comment.source,
            commit: null,
            signal: (0,signals/* openingRefusal */.pU)(comment, REFUSAL) ?? signals/* NO_VERDICT */.YP,
        })),
    ],
    readThread: (first) => ({
        title: (0,toolkit_notes/* readPlainThread */.XM)(first).title,
        severity: (0,gate_severity/* severityNamed */.xT)((0,walk/* firstMatch */.o4)((0,toolkit_notes/* openLines */.es)(first)
            .slice(0, 2)
            .map((line) => line.prose), /^(\w+) Severity$/)?.[1]),
    }),
};

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./build/markup/heading.js
var heading = __webpack_require__(6783);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(5666);
;// CONCATENATED MODULE: ./build/reviewers/claude.js







const Tally = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* int */.Whr().check(api/* _nonnegative */.UI()))
    .check(schemas/* refine */.YPB((tally) => 'normal' in tally));
const MARKS = { '🔴': 'high', '🟡': 'nit' };
const ADDITIONAL = /^\W*additional findings\b/i;
const BROKE_OFF = /\b(?:failed|timed out|encountered an error)\b/i;
const DECLINED = /\b(?:declined|skipped|not repeated|not run|cancelled)\b/i;
function describe(line) {
    const text = line?.text ?? '';
    return { title: (0,toolkit_notes/* firstSentence */.qi)((0,heading/* withoutIcon */.uZ)(text)), severity: MARKS[text.slice(0, 2)] ?? null };
}
const findingsAmong = (lines) => (0,walk/* runsOf */.ky)(lines, walk/* opensItem */.tU).map((item) => {
    const { title, severity } = describe(item[0]);
    const place = item[0].spans.map((span) => (0,toolkit_notes/* placeNamed */.d0)(span.text)).find(Boolean);
    return (0,toolkit_notes/* note */.N4)('finding', title, { severity, quote: (0,walk/* textIn */.r7)(item), isClaimed: true, ...place });
});
/** "Additional findings" may also be a line of prose above its list. */
function listedInProse(root) {
    const blocks = (0,walk/* runsOf */.ky)((0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx), (line) => line.role === 'paragraph');
    return blocks
        .filter(([label]) => ADDITIONAL.test(label.prose))
        .flatMap((block) => (0,toolkit_notes/* upTo */.jB)(1, findingsAmong(block), 'finding', block[0].text, (0,walk/* textIn */.r7)(block)));
}
const claude_LAYOUT = {
    rules: [
        [ADDITIONAL, (0,toolkit_sections/* findings */.Pg)((section) => findingsAmong((0,walk/* linesIn */.hl)(section)))],
        [/^extended reasoning/, toolkit_sections/* opaque */.OZ],
        [/^(?:still open from earlier reviews|claude code review)$/, toolkit_sections/* harmless */.Is],
    ],
    unknown: toolkit_sections/* unknownSection */.MR,
};
function claude_readCheck({ source, isCompleted, title, summary, text }, commit) {
    if (!isCompleted || /\b(?:queued|in progress)\b/i.test(title))
        return { source, commit, signal: signals/* WORKING */.mQ };
    // Only the last line is Claude's own. Above it, findings quote the pull request.
    const tally = (0,json/* jsonIn */.Y)(/^<!-- bughunter-severity: (.*) -->$/.exec(text.trim().split('\n').at(-1) ?? '')?.[1], Tally);
    if (BROKE_OFF.test(title) || DECLINED.test(title))
        return { source, commit, signal: (0,signals/* refused */.J5)(title) };
    if (!tally)
        return { source, commit, signal: (0,signals/* unreadable */.O$)('check', `${title}\n${summary}\n${text}`) };
    const count = Object.values(tally).reduce((sum, part) => sum + part, 0);
    return { source, commit, signal: signals/* FINISHED */.BL, claim: { count, carried: count } };
}
function readPost(post, commit, isHeadClean) {
    const { source, root } = post;
    const refusal = (0,signals/* openingRefusal */.pU)(post, /^\W*Code review (?:skipped|failed)/);
    if (refusal)
        return { source, commit, signal: refusal };
    // claude-code-action comments under the same account, in free prose.
    if (source.surface !== 'review')
        return { source, commit, signal: signals/* NO_VERDICT */.YP };
    const texts = (0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai).map((line) => line.prose);
    const withheld = (0,walk/* firstMatch */.o4)(texts, /(?:\b(\d{1,6}) [^.]{0,120})?\bfound and not posted\b/);
    const notes = [...(0,toolkit_sections/* accountFor */.NR)(root, claude_LAYOUT), ...listedInProse(root)];
    if (withheld) {
        const severity = /optional/.test(withheld[0]) ? 'nit' : null;
        notes.push((0,toolkit_notes/* note */.N4)('finding', withheld[0], {
            count: Number(withheld[1]) || 1,
            severity,
            quote: withheld.input,
            key: source.id,
            isClaimed: true,
        }));
    }
    const isOwn = (0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai).some((marker) => marker.startsWith('bhrv:'));
    return {
        source,
        commit,
        signal: (0,signals/* nothing */.s6)('only its check run proves that Claude finished'),
        notes,
        ...(isOwn && isHeadClean && { claim: { count: 0 } }),
    };
}
const claude = {
    name: 'claude',
    title: 'Claude',
    account: { id: 209825114, login: 'claude' },
    check: { appId: 1236702, appSlug: 'claude', name: 'Claude Code Review' },
    request: { by: 'comment', command: '@claude review', recognise: /(?:^|\s)@claude review\b/i },
    read: ({ checks, reviews, comments, head }) => {
        const results = checks.map((check) => claude_readCheck(check, head));
        const isHeadClean = results.at(-1)?.claim?.count === 0;
        return [
            ...results,
            ...reviews.map((review) => readPost(review, review.commit, isHeadClean)),
            ...comments.map((comment) => readPost(comment, null, false)),
        ];
    },
    readThread: (first) => describe((0,toolkit_notes/* openLines */.es)(first)[0]),
};

// EXTERNAL MODULE: ./build/markup/nodes.js
var nodes = __webpack_require__(5680);
;// CONCATENATED MODULE: ./build/reviewers/coderabbit/concerns.js
// The architecture block. Its concerns are findings, and the rest of it is commentary.



const isLabel = (line) => line.role !== 'item' && (line.role !== 'paragraph' || (0,nodes/* boldLead */.uy)(line) !== '');
/** A concern opens with its fields, as in "**Low · reliability · inferred:**". */
const levelOf = (line) => (0,toolkit_notes/* fieldSeverity */.q8)((0,nodes/* boldLead */.uy)(line).replace(/:$/, ''));
function concern(item) {
    const [line] = item;
    const text = line.text.slice((0,nodes/* boldLead */.uy)(line).length).trim() || line.text;
    const place = line.spans.map((span) => span.code && (0,toolkit_notes/* placeNamed */.d0)(span.text)).find(Boolean);
    return (0,toolkit_notes/* note */.N4)('finding', (0,toolkit_notes/* firstSentence */.qi)(text), {
        severity: levelOf(line),
        quote: (0,walk/* textIn */.r7)(item),
        ...place,
    });
}
/** The bullets under "Retained concerns", and those that state a severity under whatever label. */
function concernsIn(block) {
    const labelled = (0,walk/* runsOf */.ky)((0,walk/* linesIn */.hl)(block), isLabel)
        .filter(([label]) => /^(?:retained|architecture) concerns\b/i.test(label.prose))
        .flatMap((run) => (0,walk/* runsOf */.ky)(run, walk/* opensItem */.tU));
    const known = new Set(labelled.map(([line]) => line));
    const rated = (0,walk/* itemsIn */.Un)(block, walk/* unfolded */.ai).filter(([line]) => !known.has(line) && levelOf(line));
    return [...labelled, ...rated].map(concern);
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/findings.js





const RANGE = /^(?:Line range hint )?(\d+)(?:-(\d+))?:(?: |$)/;
/** "`12-14`: …" opens a finding. Without the backticks, so does a tool's output, which has no styling. */
const opensFinding = (line) => line.role === 'paragraph' &&
    RANGE.test(line.text) &&
    line.spans.some((span) => span.code || span.bold || span.italic);
/** The line of fields above a title: all in italics, or with the severity among its dots. */
function isHeader(line) {
    const words = (0,nodes/* wordSpans */.cK)(line).filter((span) => /\p{L}/u.test(span.text));
    return (words.every((span) => span.italic) ||
        (words.every((span) => span.bold) && (0,toolkit_notes/* fieldSeverity */.q8)(line.text) !== null));
}
function findings_describe(lines) {
    const [first, ...rest] = lines;
    const header = first && isHeader(first) ? first : undefined;
    const [heading, ...explanation] = header ? rest : lines;
    const title = (0,toolkit_notes/* titleOf */.Gg)(heading ?? header);
    const severity = (0,toolkit_notes/* fieldSeverity */.q8)(header?.text ?? '') ?? (0,gate_severity/* severityNamed */.xT)(/^(\w+):/.exec(title)?.[1]);
    return {
        title,
        severity,
        quote: (0,walk/* textIn */.r7)(heading && heading.text !== title ? [heading, ...explanation] : explanation),
    };
}
/** What an opening line says after its range. */
function afterRange(line) {
    const start = line.spans.findIndex((span) => !span.code && (span.bold || span.italic));
    const spans = line.spans.slice(start);
    if (start >= 0)
        return [{ ...line, spans, text: (0,nodes/* textOf */.b6)(spans) }];
    const text = line.text.replace(RANGE, '');
    return text ? [{ ...line, text }] : [];
}
function rangedFinding([opening, ...rest], file) {
    const [, first, last] = RANGE.exec(opening.text) ?? [];
    const { title, ...details } = findings_describe([...afterRange(opening), ...rest]);
    const path = file?.replace(`-${first ?? ''}-${last ?? ''}`, '') ?? (0,toolkit_notes/* permalinkIn */.D1)(rest)?.path ?? null;
    return (0,toolkit_notes/* note */.N4)('finding', title, { ...details, path, lines: (0,toolkit_notes/* range */.y1)(first, last) });
}
/** A finding folded on its own, which opens with its `path:line`. */
function foldedFinding(section, lines) {
    const place = (0,toolkit_notes/* placeNamed */.d0)(lines[0]?.text ?? '');
    const { title, ...details } = findings_describe(place ? lines.slice(1) : [section.title, ...lines]);
    return (0,toolkit_notes/* note */.N4)('finding', title, { ...details, ...(place ?? toolkit_notes/* NOWHERE */.JW) });
}
/** The findings of a bucket such as "Nitpick comments", which may be folded by file or one by one. */
function findingsIn(section, file = null) {
    const lines = (0,walk/* linesIn */.hl)(section, walk/* unfolded */.ai);
    const ranged = (0,walk/* runsOf */.ky)(lines, opensFinding).map((run) => rangedFinding(run, file ?? (0,toolkit_notes/* placeNamed */.d0)(lines[0]?.text ?? '')?.path ?? null));
    const folds = (0,walk/* sectionsIn */.cW)(section, walk/* unfolded */.ai).filter((child) => child.form === 'details');
    return [
        ...ranged,
        ...folds.flatMap((fold) => {
            const { words, count } = (0,heading/* splitCount */.m$)(fold.title.text);
            // A file's count follows its name. A number in front belongs to a finding's title.
            if (count !== null && fold.title.text.startsWith(words))
                return findingsIn(fold, words);
            // Below a finding, any other fold is its suggested fix.
            if (ranged.length)
                return [];
            const inner = (0,walk/* linesIn */.hl)(fold, walk/* unfolded */.ai);
            return inner.some(opensFinding) ? findingsIn(fold, file) : [foldedFinding(fold, inner)];
        }),
    ];
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/premerge.js




const FAILED_LABEL = /^failed checks/i;
/** Sums a tally such as "✅ 4 | ❌ 1" or "(2 passed, 1 warning)". Whatever is not marked as passed has failed. */
function failuresTallied(line) {
    const failures = (0,nodes/* labelledText */.tC)(line.spans)
        .split(/[|·,]/)
        .flatMap((field) => {
        const hasPassed = /✅|passed/i.test(field) && !/❌|failed/i.test(field);
        return (field.match(/\d+/g) ?? []).map((digits) => (hasPassed ? 0 : Number(digits)));
    });
    return failures.length ? [failures.reduce((sum, count) => sum + count)] : [];
}
const hasFailed = (line) => line.role === 'row' && /warning|inconclusive|error|fail|❌|⚠|❓/i.test((0,nodes/* cellText */.Ie)(line, 1));
function failedCheck(row) {
    const result = (0,heading/* withoutIcon */.uZ)((0,nodes/* cellText */.Ie)(row, 1)).toLowerCase();
    return (0,toolkit_notes/* note */.N4)('premerge', `${(0,nodes/* cellText */.Ie)(row, 0)}: ${result || 'failed'}`, {
        quote: `${(0,nodes/* cellText */.Ie)(row, 2)}\n${(0,nodes/* cellText */.Ie)(row, 3)}`.trim(),
    });
}
/** A title or a bold label. The explanation of a check is prose about the pull request. */
const premerge_isLabel = (line) => (line.role === 'summary' || line.role === 'heading' || (0,nodes/* boldLead */.uy)(line) !== '') &&
    /^(?:pre-merge|failed) checks/i.test((0,heading/* withoutIcon */.uZ)(line.prose));
/** The tally decides how many failed, and the table names them. */
function failedChecksIn(section) {
    const lines = [section.title, ...(0,walk/* linesIn */.hl)(section)];
    const rows = lines.filter(hasFailed).map(failedCheck);
    const labels = lines.filter(premerge_isLabel);
    const failed = labels.filter((line) => FAILED_LABEL.test((0,heading/* withoutIcon */.uZ)(line.prose)));
    const tallies = labels.flatMap(failuresTallied);
    const count = tallies.length ? Math.max(...tallies) : Math.max(rows.length, failed.length);
    return (0,toolkit_notes/* upTo */.jB)(count, rows.slice(0, count), 'premerge', 'Pre-merge checks', (0,walk/* textIn */.r7)(failed)).map((found) => ({ ...found, headings: ['pre-merge checks', 'failed checks'] }));
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/layout.js
// The sections that CodeRabbit writes, in reviews and in its summary.







const REVIEW_INFO = /^(?:recent )?review (?:info|details)$/;
const PREMERGE = /^(?:pre-merge checks|failed checks|pre_merge_checks_walkthrough$)/;
const FILES_READ = /^files selected for processing$/;
const bucket = (0,toolkit_sections/* findings */.Pg)((section) => {
    const level = (0,gate_severity/* severityNamed */.xT)(section.name.replace(/^recent /, '').split(' ')[0]);
    return findingsIn(section).map((found) => ({ ...found, severity: found.severity ?? level }));
});
const meantAsThreads = (section, layout) => bucket(section, layout).map((found) => ({ ...found, isClaimed: true }));
/** Here, and only here, "Additional comments" are remarks such as LGTM. */
const reviewInfo = (section, layout) => (0,toolkit_sections/* harmless */.Is)(section, {
    ...layout,
    rules: [[/^additional comments(?: not posted)?$/, toolkit_sections/* opaque */.OZ], ...layout.rules],
});
const premerge = (section, layout) => [
    ...failedChecksIn(section),
    ...(0,toolkit_sections/* accountFor */.NR)(section, { ...layout, rules: [[PREMERGE, toolkit_sections/* harmless */.Is], ...layout.rules] }),
];
const filtered = (section) => (0,toolkit_sections/* filesListedIn */.Yc)(section).map((path) => (0,toolkit_notes/* note */.N4)('filtered', "Excluded by the reviewer's path filters", { path }));
const RULES = [
    [
        /^(?:recent )?(?:nitpick|outside diff range|duplicate|trivial|minor|major|critical|other|follow-up|additional) comments$/,
        bucket,
    ],
    [/^comments failed to post$/, meantAsThreads],
    [PREMERGE, premerge],
    [/^(?:security )?architecture (?:risk|review|summary)|^architecture_review$/, concernsIn],
    [/^files ignored due to (?:path )?filters$/, filtered],
    [FILES_READ, toolkit_sections/* harmless */.Is],
    [/^files with no reviewable changes$/, toolkit_sections/* harmless */.Is],
    [/^files? (?:skipped|not |that |too |ignored|with )/, toolkit_sections/* unreadFiles */.jH],
    [REVIEW_INFO, reviewInfo],
    [
        /^(?:run configuration|commits|linked repositories identified|coderabbit configuration)$/,
        toolkit_sections/* harmless */.Is,
    ],
    [/^(?:passed checks|context from checks skipped|autofix(?: \(beta\))?$)/, toolkit_sections/* harmless */.Is],
    [
        /^(?:additional context used|context used|tools|learnings)$|^(?:full details:|prompt for|prompt to fix|fix all issues with) /,
        toolkit_sections/* opaque */.OZ,
    ],
    [/^(?:finishing touches|generate (?:unit tests|docstrings)|coding plan$|share$|tips$)/, toolkit_sections/* opaque */.OZ],
];
const reviewInfoIn = (sections) => sections.filter((section) => REVIEW_INFO.test(section.name)).flatMap((info) => (0,walk/* sectionsIn */.cW)(info));
function rangeEndIn(sections) {
    const lines = sections
        .filter((section) => section.name === 'commits')
        .flatMap((section) => (0,walk/* linesIn */.hl)(section));
    return (0,walk/* firstMatch */.o4)(lines.map((line) => line.prose), /^Reviewing files .*between [0-9a-f]{7,64} and ([0-9a-f]{7,64})\b/)?.[1];
}
/** What the review info among `sections` says was read. */
function scopeOf(sections) {
    const parts = reviewInfoIn(sections);
    return {
        rangeEnd: rangeEndIn(parts),
        filesRead: parts.filter((part) => FILES_READ.test(part.name)).flatMap(toolkit_sections/* filesListedIn */.Yc),
    };
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/banners.js



const BANNER = /^(?:review in progress|rate limited|review paused|skip review|failure)$/;
const REASONS = {
    'rate limited': 'quota',
    'review paused': 'paused',
    'skip review': 'skipped',
};
const DRAFT_SKIP = (0,signals/* nothing */.s6)('it skipped a draft, and that lapses once the pull request is ready');
const isDraftSkip = (text) => /\bdraft (?:PR|detected|pull request)/i.test(text);
function readBanner(banner) {
    const lines = (0,walk/* linesIn */.hl)(banner, walk/* unfolded */.ai).filter((line) => line.role !== 'code' && !line.text.startsWith('['));
    const texts = lines.map((line) => line.text);
    const commit = (0,walk/* firstMatch */.o4)(texts, /head commit changed during the review from ([0-9a-f]{7,64})/)?.[1] ??
        (0,walk/* firstMatch */.o4)(texts, /^Latest commit, not reviewed\W+([0-9a-f]{7,64})/)?.[1] ??
        rangeEndIn((0,walk/* sectionsIn */.cW)(banner, walk/* everywhere */.fC)) ??
        null;
    if (banner.name === 'review in progress')
        return { commit, signal: signals/* WORKING */.mQ };
    const detail = texts.slice(0, 2).join(': ') || banner.name;
    if (banner.name === 'skip review' && isDraftSkip(detail))
        return { commit, signal: DRAFT_SKIP };
    const reason = (0,signals/* reasonIn */.YY)(detail) === 'too-large' ? 'too-large' : (REASONS[banner.name] ?? 'failed');
    return { commit, signal: (0,signals/* refused */.J5)(detail, reason) };
}
function readBanners({ source, root }) {
    const unclosed = (0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx).map((marker) => ({
        ...root,
        name: /^This is an auto-generated comment: (.+) by coderabbit\.ai$/.exec(marker)?.[1] ?? '',
    }));
    const closed = (0,walk/* sectionsIn */.cW)(root, (section) => BANNER.test(section.name)).filter((section) => section.form === 'region');
    return [...closed, ...unclosed]
        .filter(({ name }) => BANNER.test(name))
        .map((banner) => ({ source, ...readBanner(banner) }));
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/replies.js
// CodeRabbit's other comments: answers to commands, and the report of a Verify run.




const NO_RULES = { rules: [], unknown: toolkit_sections/* unknownSection */.MR };
function readVerification({ source, root }) {
    const texts = (0,walk/* linesIn */.hl)(root).map(({ text }) => text);
    const commit = (0,walk/* firstMatch */.o4)(texts, /^Tested commit ([0-9a-f]{7,64})/)?.[1] ?? null;
    const tally = texts.find((text) => text.includes(' complete · ') && /\b[1-9]\d* failed\b/.test(text));
    const notes = tally ? [(0,toolkit_notes/* note */.N4)('risk', 'A Verify scenario failed', { quote: tally })] : [];
    return { source, commit, signal: signals/* NO_VERDICT */.YP, notes: [...notes, ...(0,toolkit_sections/* foldedWork */.iV)(root, NO_RULES)] };
}
function readReply(comment) {
    const { source, root } = comment;
    if ((0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx).includes('coderabbit-qa-agent'))
        return readVerification(comment);
    const failure = (0,walk/* sectionsIn */.cW)(root).find(({ name }) => /^actions? (?:not completed|failed)$/.test(name));
    if (!failure)
        return { source, commit: null, signal: signals/* NO_VERDICT */.YP };
    const text = (0,walk/* textIn */.r7)([failure.title, ...(0,walk/* linesIn */.hl)(failure)]);
    const signal = /\bhead commit changed\b/i.test(text)
        ? (0,signals/* nothing */.s6)('it gave up an earlier commit')
        : (0,signals/* refused */.J5)(text);
    return { source, commit: null, signal };
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/review.js




const review_LAYOUT = { rules: RULES, unknown: toolkit_sections/* unknownSection */.MR };
const review_COUNT = /^Actionable comments posted: (\d+)$/;
/** Each of these says that findings follow in the body. */
const ANNOUNCEMENTS = [
    /^Some comments are outside the diff\b/,
    /^Due to the large number of review comments\b/,
    /^Quiet mode is enabled\b/,
    /^Inline review comments failed to post\b/,
];
const review_BOILERPLATE = [
    review_COUNT,
    /^\[!\w+\]$/,
    /^Review continued from previous batch\b/,
    /^Included review availability:/,
    /^\[[ x]\] .*\b(?:fix|autofix)\b/i,
];
function review_readReview(review, { commits }) {
    const { source, root } = review;
    const lines = (0,walk/* linesIn */.hl)(root, (section) => section.form === 'region');
    const count = (0,walk/* firstMatch */.o4)(lines.map((line) => line.prose), review_COUNT)?.[1];
    const sections = (0,toolkit_sections/* accountFor */.NR)(root, review_LAYOUT);
    const hasFindings = sections.some(({ kind }) => kind === 'finding');
    const known = hasFindings ? [...review_BOILERPLATE, ...ANNOUNCEMENTS] : review_BOILERPLATE;
    const loose = lines.filter((line) => !known.some((pattern) => pattern.test(line.prose)));
    // An alert's tag with nothing after it is where the body broke off.
    const broken = (0,walk/* linesIn */.hl)(root)
        .slice(-1)
        .filter((line) => line.text.startsWith('[!'));
    const notes = [...sections, ...(0,toolkit_sections/* unknownText */.qL)([...new Set([...loose, ...broken])])];
    const { rangeEnd, filesRead } = scopeOf((0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai));
    // A review that is posted late lands on whatever is the head by then. Its range says what it read.
    const commit = rangeEnd && commits.some((sha) => sha.startsWith(rangeEnd)) ? rangeEnd : review.commit;
    if (count === undefined && review.state !== 'APPROVED' && !hasFindings)
        return { source, commit, signal: (0,signals/* unknownReview */.RM)(review), notes };
    const claim = count === undefined ? {} : { claim: { count: Number(count) } };
    return { source, commit, signal: signals/* FINISHED */.BL, notes, filesRead, ...claim };
}

// EXTERNAL MODULE: ./build/reviewers/toolkit/work.js
var work = __webpack_require__(285);
;// CONCATENATED MODULE: ./build/reviewers/coderabbit/risk.js
// Merge Risk, which a summary states in a fold's title, in a bold line or in a marker.





const RISK = /^(?:merge risk\b|final_review_risk$)/;
const RISK_LABEL = /^Merge Risk\b:?([^·]*)(?:· up to ([0-9a-f]+))?/i;
/** The assessment, unless every label says Minimal. */
function riskIn(root) {
    // A heading of that name inside the walkthrough is prose about the change.
    const blocks = [
        ...(0,walk/* sectionsIn */.cW)(root).filter(({ form }) => form === 'heading'),
        ...(0,walk/* sectionsIn */.cW)(root, walk/* everywhere */.fC).filter(({ form }) => form !== 'heading'),
    ].filter(({ name }) => RISK.test(name));
    const lines = blocks.flatMap((block) => (0,walk/* linesIn */.hl)(block, walk/* nowhere */.jx));
    const labels = [
        ...[...blocks.map(({ title }) => title), ...(0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx), ...lines].map(({ text }) => text),
        ...blocks
            .flatMap((block) => (0,walk/* markersIn */.vU)(block, walk/* nowhere */.jx))
            .map((marker) => marker.replace(/^final_review_risk_label|[*_`]/g, '')),
    ].flatMap((text) => {
        const match = RISK_LABEL.exec((0,heading/* withoutIcon */.uZ)(text));
        return match ? [{ level: (0,heading/* withoutIcon */.uZ)(match[1] ?? '').trim(), upTo: match[2] }] : [];
    });
    const label = labels.length
        ? labels.find(({ level }) => level.toLowerCase() !== 'minimal')
        : lines.find(work/* looksLikeWork */.$) && { level: 'not stated', upTo: undefined };
    if (!label)
        return undefined;
    const details = { severity: (0,gate_severity/* severityNamed */.xT)(label.level), quote: (0,walk/* textIn */.r7)(lines) };
    return { note: (0,toolkit_notes/* note */.N4)('risk', `Merge Risk: ${label.level}`, details), upTo: label.upTo };
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/summary-layout.js






const OVERVIEW = /^overview_findings$/;
const DECORATION = /^(?:tips|finishing_touch_checkbox|autopilot|internal state|announcements|review_stack_entry|change_assessment|verify_invitation|pr_review_plan_action|configuration_strict_warnings|other_code_reviewer_warning|release notes|poem_footer)$/;
const isListed = (line) => (0,walk/* opensItem */.tU)(line) || (0,work/* looksLikeWork */.$)(line) || line.spans.some((span) => span.image || span.href);
const overviewItems = (section) => (0,walk/* linesIn */.hl)(section, walk/* unfolded */.ai)
    .filter((line) => line.role !== 'heading' && line.text && isListed(line))
    .map((line) => [line]);
const overview = (section, layout) => [
    ...(0,toolkit_sections/* unlinkedAmong */.JG)(overviewItems(section)),
    ...(0,toolkit_sections/* accountFor */.NR)(section, { ...layout, rules: [[/^findings$/, toolkit_sections/* harmless */.Is], ...layout.rules] }),
];
const summary_layout_LAYOUT = {
    rules: [
        [/^(?:walkthrough|summary)$/, toolkit_sections/* foldedWork */.iV],
        [OVERVIEW, overview],
        [RISK, toolkit_sections/* harmless */.Is],
        [BANNER, toolkit_sections/* opaque */.OZ],
        [DECORATION, (0,toolkit_sections/* foldsOnly */.Ro)(() => [])],
        ...RULES,
    ],
    unknown: toolkit_sections/* unknownInSummary */.o_,
};
const isUnclassified = (section) => section.form === 'region' && !summary_layout_LAYOUT.rules.some(([pattern]) => pattern.test(section.name));
const notesInSummary = (root) => [
    ...(0,toolkit_sections/* accountFor */.NR)(root, summary_layout_LAYOUT),
    ...(0,toolkit_sections/* unknownText */.qL)((0,walk/* linesIn */.hl)(root, isUnclassified).filter((line) => (0,work/* looksLikeWork */.$)(line) && !RISK_LABEL.test(line.text))),
];
const threadsInSummary = (root) => (0,toolkit_sections/* threadsAmong */.Em)((0,walk/* sectionsIn */.cW)(root)
    .filter(({ name }) => OVERVIEW.test(name))
    .flatMap(overviewItems));

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/summary.js
// What the summary comment proves, and about which commit.







const SUMMARY = 'This is an auto-generated comment: summarize by coderabbit.ai';
const REPLY = 'This is an auto-generated reply by CodeRabbit';
const CLEAN_SENTENCE = 'No actionable comments were generated in the recent review.';
const UNPROVEN = (0,signals/* nothing */.s6)('a summary without the clean sentence needs a review or the finished check run beside it');
const FREE_PLAN = (0,signals/* refused */.J5)('The free plan writes a summary and does not review.', 'skipped');
const Coverage = schemas/* object */.Ikc({ coveredCommitId: schemas/* string */.YjP(), kind: schemas/* string */.YjP() });
const isRecentReview = ({ form, name }) => form === 'region' && /^(?:recent_review|recent_review_status|review_details)$/.test(name);
/** Where CodeRabbit speaks for itself, as opposed to describing the change. */
const isOwnVoice = (section) => RISK.test(section.name) || isRecentReview(section);
/** A chat reply says what it is asked to say, so it is no summary whatever it contains. */
function isSummary({ root }) {
    const markers = (0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx);
    const hasWalkthrough = (0,walk/* sectionsIn */.cW)(root).some(({ name }) => name === 'walkthrough');
    return !markers.includes(REPLY) && (markers.includes(SUMMARY) || hasWalkthrough);
}
const isFreePlan = (root) => (0,walk/* sectionsIn */.cW)(root, walk/* everywhere */.fC).some(({ form, name }) => form === 'details' && name === 'summarized by coderabbit free');
/** The check run also finishes when posting the review failed, or the head was passed over. */
const contradicts = ({ signal, commit }, head) => signal.is === 'refused' && signal.reason !== 'paused' && head.startsWith(commit ?? '');
function proofIn({ source, root, createdAt }, commit, hasCleanSentence, { finishedAt, head, banners }) {
    if (isFreePlan(root))
        return { signal: banners.length ? UNPROVEN : FREE_PLAN };
    if (commit === null || !(0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx).includes(SUMMARY))
        return { signal: UNPROVEN };
    const hasRun = head.startsWith(commit) && !banners.some((banner) => contradicts(banner, head));
    const times = [
        // Adding a banner rewrites the comment, and must not make an old completion look new.
        ...(hasCleanSentence ? [banners.length ? createdAt : source.at] : []),
        ...(hasRun && finishedAt !== undefined ? [finishedAt] : []),
    ];
    return times.length ? { signal: signals/* FINISHED */.BL, at: Math.max(...times) } : { signal: UNPROVEN };
}
function readSummary(summary, beside) {
    const { source, root } = summary;
    const isHead = (sha) => sha !== undefined && beside.head.startsWith(sha);
    const coverage = (0,json/* jsonIn */.Y)((0,walk/* firstMatch */.o4)((0,walk/* markersIn */.vU)(root, isOwnVoice), /^final_review_risk_coverage:(.*)/s)?.[1], Coverage);
    const { rangeEnd, filesRead } = scopeOf((0,walk/* sectionsIn */.cW)(root, isRecentReview));
    const covered = coverage?.kind === 'reviewed' ? coverage.coveredCommitId : undefined;
    const commit = [covered, rangeEnd].find(isHead) ?? covered ?? rangeEnd ?? null;
    // The sentence speaks of the recent review's range, and outlives it.
    const hasCleanSentence = (rangeEnd ?? commit) === commit &&
        (0,walk/* linesIn */.hl)(root, isRecentReview).some((line) => !line.quoted && line.prose.startsWith(CLEAN_SENTENCE));
    const threads = threadsInSummary(root);
    const said = {
        source,
        commit,
        ...proofIn(summary, commit, hasCleanSentence, beside),
        notes: notesInSummary(root),
        filesRead,
        claim: { count: threads.length, carried: threads.length, threads },
    };
    const risk = riskIn(root);
    if (!risk)
        return [said];
    const assessed = coverage?.coveredCommitId ?? (isHead(risk.upTo) ? beside.head : commit);
    const signal = (0,signals/* nothing */.s6)('it assesses the risk');
    return [said, { source, commit: assessed, signal, notes: [risk.note] }];
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/index.js








const RAN = (0,signals/* nothing */.s6)('it says that the review ran, and not what it found');
/** The check run and the status are green while rate limited, so only their words count. */
function readProgress(words, state) {
    if (state === 'pending')
        return signals/* WORKING */.mQ;
    if (state === 'success' && /\bReview completed\b/.test(words))
        return RAN;
    if (isDraftSkip(words))
        return DRAFT_SKIP;
    const reason = (0,signals/* reasonIn */.YY)(words, state === 'skipped' ? 'skipped' : 'failed');
    if (state !== 'success' || reason !== 'failed')
        return (0,signals/* refused */.J5)(words, reason);
    return /^Finished\b/.test(words) ? RAN : signals/* NO_VERDICT */.YP;
}
function read(output) {
    const { head } = output;
    const progress = [
        ...output.checks.map(({ source, title, summary, isCompleted, conclusion }) => ({
            source,
            signal: readProgress(`${title} ${summary.split('\n', 1).join('')}`, isCompleted ? conclusion : 'pending'),
        })),
        ...output.statuses.map(({ source, description, state }) => ({
            source,
            signal: readProgress(description, state),
        })),
    ];
    const finishedAt = progress.findLast(({ signal }) => signal === RAN)?.source.at;
    const comments = output.comments.flatMap((comment) => {
        const banners = readBanners(comment);
        const rest = isSummary(comment)
            ? readSummary(comment, { finishedAt, head, banners })
            : [readReply(comment)];
        return [...banners, ...rest];
    });
    return [
        ...progress.map((statement) => ({ ...statement, commit: head })),
        ...comments,
        ...output.reviews.map((review) => review_readReview(review, output)),
    ];
}
const coderabbit = {
    name: 'coderabbit',
    title: 'CodeRabbit',
    account: { id: 136622811, login: 'coderabbitai' },
    check: { appId: 347564, appSlug: 'coderabbitai', name: 'CodeRabbit' },
    statusContext: 'CodeRabbit',
    rewritesSummary: true,
    isIncremental: true,
    configuration: /^\.?coderabbit\.(?:ya?ml|config\.[cm]?[jt]s)$/,
    request: {
        by: 'comment',
        command: '@coderabbitai review',
        fullCommand: '@coderabbitai full review',
        recognise: /(?:^|\s)@coderabbitai (?:full review|review|resume)\b/i,
    },
    read,
    readThread: (first) => findings_describe((0,toolkit_notes/* openLines */.es)(first)),
    settles: ({ root }) => (0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai).some((marker) => /^<review_comment_(?:withdrawn|addressed)>$/.test(marker)) ||
        (0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx).some((line) => !line.quoted &&
            /^✅ (?:Addressed in commits? [0-9a-f]{7}|Confirmed as addressed\b)/.test(line.prose)),
};

;// CONCATENATED MODULE: ./build/reviewers/codex/results.js




const CLEAN = /^Codex Review: Didn['’]t find any major issues\./;
const SECURITY_CLEAN = /^(?:Security review completed\. )?No security issues were found\b/;
const results_BOILERPLATE = /^(?:Reviewed commit:|Here are some automated review suggestions\b)/;
const results_REFUSAL = /^\W{0,4}(?:To use Codex here|You have reached your Codex usage limits|Codex usage limits have been reached|The account paying for this|Provided git ref .* does not exist|Failed\b|(?:Codex Review: )?Something went wrong|Codex (?:couldn['’]t|could not|encountered an error))/;
const SECURITY_ONLY = (0,signals/* nothing */.s6)('a security review is not the code review');
const results_RULES = [
    [/^about codex\b/, toolkit_sections/* opaque */.OZ],
    [/^codex (?:review$|security review\b)/, toolkit_sections/* harmless */.Is],
];
const results_LAYOUT = { rules: results_RULES, unknown: toolkit_sections/* unknownSection */.MR };
const results_opensFinding = (line) => line.role === 'paragraph' && (0,toolkit_notes/* hasBadge */.so)(line);
const isPermalink = (line) => /^https?:\S+$/.test(line.text) && (0,toolkit_notes/* permalinkIn */.D1)([line]) !== undefined;
/** A finding in a body is a badge and a title, usually below a permalink. `loose` belongs to none. */
function results_findingsAmong(lines) {
    const above = new Map(lines.map((line, index) => [line, lines[index - 1]]));
    const text = lines.filter((line) => !isPermalink(line) && !results_BOILERPLATE.test(line.prose));
    const runs = (0,walk/* runsOf */.ky)(text, results_opensFinding);
    const findings = runs.map((run) => {
        const previous = above.get(run[0]);
        const link = previous && isPermalink(previous) ? (0,toolkit_notes/* permalinkIn */.D1)([previous]) : undefined;
        return (0,toolkit_notes/* findingIn */.jl)(run, {
            quote: (0,walk/* textIn */.r7)(run.slice(1)),
            path: link?.path ?? null,
            lines: link?.lines ?? null,
            isClaimed: true,
        });
    });
    const used = new Set(runs.flat());
    return { findings, loose: text.filter((line) => !used.has(line) && line.role !== 'heading') };
}
/** With no signal, the post is in no known layout. `postedOn` is a review's commit. */
function readResult({ root }, postedOn) {
    const lines = (0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai).filter((line) => !line.quoted);
    const named = (0,walk/* firstMatch */.o4)(lines.filter((line) => line.role === 'paragraph').map((line) => line.text), /(?:^|\s)Reviewed commit: ([0-9a-f]{7,64})\b/)?.[1];
    const commit = named ?? (0,toolkit_notes/* permalinkIn */.D1)(lines.filter(isPermalink))?.commit ?? postedOn;
    const { findings, loose } = results_findingsAmong((0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai));
    const sections = [...findings, ...(0,toolkit_sections/* accountFor */.NR)(root, results_LAYOUT)];
    const unexplained = loose.filter((line) => !CLEAN.test(line.prose));
    const notes = [...sections, ...(0,toolkit_sections/* unknownText */.qL)(unexplained)];
    const [opening] = lines;
    if (!opening)
        return { commit, notes: findings };
    if (CLEAN.test(opening.prose))
        return { commit, signal: signals/* FINISHED */.BL, claim: { count: 0 }, notes };
    if (opening.role === 'heading' && /^\W*Codex Review$/i.test(opening.prose))
        return { commit, signal: signals/* FINISHED */.BL, claim: { count: 1 }, notes };
    if (/^\W*(?:Codex )?Security review\b/i.test(opening.prose)) {
        const isClean = lines.some((line) => SECURITY_CLEAN.test(line.prose));
        return { commit, signal: SECURITY_ONLY, claim: { count: isClean ? 0 : 1 }, notes: sections };
    }
    return results_REFUSAL.test(opening.prose)
        ? { commit: postedOn, signal: (0,signals/* refused */.J5)(opening.text), notes: findings }
        : { commit, notes: findings };
}

;// CONCATENATED MODULE: ./build/reviewers/codex/summary.js
// The summary comment, which Codex edits in place: its state line or, before there was one, its table.








/** A security review's findings are listed here too, each with a link to its thread. */
const listed = (section, layout) => {
    const items = (0,walk/* itemsIn */.Un)(section, walk/* nowhere */.jx);
    const count = (section.count ?? 0) - (0,toolkit_sections/* threadsAmong */.Em)(items).length;
    return [
        ...(0,toolkit_notes/* upTo */.jB)(count, (0,toolkit_sections/* unlinkedAmong */.JG)(items), 'finding', section.title.text, (0,walk/* textIn */.r7)((0,walk/* linesIn */.hl)(section))),
        ...(0,toolkit_sections/* accountFor */.NR)(section, layout),
    ];
};
const summary_SUMMARY = {
    rules: [
        [/^codex review summary\b/, toolkit_sections/* harmless */.Is],
        [/^(?:security|advisory|blocking) findings$/, listed],
        ...results_RULES,
    ],
    unknown: toolkit_sections/* unknownInSummary */.o_,
};
const Part = schemas/* object */.Ikc({
    commit_sha: schemas/* nullable */.mee(schemas/* string */.YjP()),
    status: schemas/* nullable */.mee(schemas/* enum */.k5n(['running', 'completed', 'failed'])),
    has_any_findings: schemas/* nullable */.mee(schemas/* boolean */.zMY()),
    has_unresolved_findings: schemas/* nullable */.mee(schemas/* boolean */.zMY()),
});
const State = schemas/* object */.Ikc({ code_review: Part, security_review: schemas/* nullish */.cl6(Part) });
function readPart({ source }, part, isCodeReview) {
    const commit = part.commit_sha;
    if (part.status === 'running')
        return { source, commit, signal: signals/* WORKING */.mQ };
    // A failed run sets both flags, so the status is read first.
    if (part.status !== 'completed') {
        return {
            source,
            commit,
            signal: isCodeReview && part.status
                ? (0,signals/* refused */.J5)('Codex could not complete the review.', 'failed')
                : signals/* NO_VERDICT */.YP,
        };
    }
    const count = Number(part.has_any_findings === true || part.has_unresolved_findings === true);
    return { source, commit, signal: isCodeReview ? signals/* FINISHED */.BL : SECURITY_ONLY, claim: { count } };
}
/** The table says "Completed" with or without findings. Only a thumbs-up beside it means clean. */
function readRow({ source }, row, { reactions, headAt }) {
    const [kind = '', status = '', sha = ''] = [0, 1, 2].map((column) => (0,nodes/* cellText */.Ie)(row, column));
    const commit = /^[0-9a-f]{7,64}$/.test(sha) ? sha : null;
    const approval = reactions.findLast(({ content, source: { at } }) => content === 'THUMBS_UP' && at >= headAt);
    let signal = (0,signals/* nothing */.s6)('"Completed" needs the thumbs-up, a clean comment or a review beside it');
    if (/^\W*(?:Running|Queued)/.test(status))
        signal = signals/* WORKING */.mQ;
    else if (!kind.endsWith('Code Review'))
        signal = SECURITY_ONLY;
    else if (/^\W*Failed/.test(status))
        signal = (0,signals/* refused */.J5)(status, 'failed');
    else if (/^\W*Completed/.test(status) && approval)
        return { source, commit, signal: signals/* FINISHED */.BL, at: approval.source.at };
    return { source, commit, signal };
}
function summary_readSummary(summary, output) {
    const { source, root, body } = summary;
    const marker = (0,walk/* firstMatch */.o4)((0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx), /^codex-review-state:(\S*)(.*)/s);
    const state = marker?.[1] === 'v1' ? (0,json/* jsonIn */.Y)(marker[2], State) : undefined;
    if (marker && !state)
        return [
            {
                source,
                commit: /"commit_sha":"(\w+)"/.exec(marker.input)?.[1] ?? null,
                signal: (0,signals/* unreadable */.O$)('state', body),
            },
        ];
    const rows = (0,walk/* linesIn */.hl)(root).filter((line) => line.role === 'row' && !line.text.startsWith('Review '));
    const statements = state
        ? [
            readPart(summary, state.code_review, true),
            ...(state.security_review?.status ? [readPart(summary, state.security_review, false)] : []),
        ]
        : rows.map((row) => readRow(summary, row, output));
    const [first = { source, commit: null, signal: signals/* NO_VERDICT */.YP }, ...rest] = statements;
    return [{ ...first, notes: (0,toolkit_sections/* accountFor */.NR)(root, summary_SUMMARY) }, ...rest];
}

;// CONCATENATED MODULE: ./build/reviewers/codex/index.js





function readComment(comment, output) {
    const { source, root, body } = comment;
    const markers = (0,walk/* markersIn */.vU)(root, walk/* nowhere */.jx);
    const lines = (0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai);
    // Replies to tasks come from the same account, and say whatever the task asked for.
    const isTaskReply = lines.at(-1)?.text.startsWith('View task');
    if (markers.includes('codex-pull-request-review-summary') && !isTaskReply)
        return summary_readSummary(comment, output);
    const isResult = markers.some((marker) => marker.startsWith('codex-review-receipt:')) ||
        lines[0]?.prose.startsWith('Codex Review:');
    const signal = isResult ? (0,signals/* unreadable */.O$)('layout', body) : signals/* NO_VERDICT */.YP;
    return [{ source, signal, ...readResult(comment, null) }];
}
const codex_readReview = (review) => ({
    source: review.source,
    signal: (0,signals/* unknownReview */.RM)(review),
    ...readResult(review, review.commit),
});
const codex = {
    name: 'codex',
    title: 'Codex',
    account: { id: 199175422, login: 'chatgpt-codex-connector' },
    reacts: true,
    request: { by: 'comment', command: '@codex review', recognise: /(?:^|\s)@codex review\b/i },
    read: (output) => [
        ...output.reviews.map(codex_readReview),
        ...output.comments.flatMap((comment) => readComment(comment, output)),
        ...output.reactions.map(({ source, content }) => ({
            source,
            commit: null,
            signal: content === 'EYES' ? signals/* WORKING */.mQ : (0,signals/* nothing */.s6)('a reaction names no commit'),
        })),
    ],
    // A security finding has a heading above its badge.
    readThread: (first) => {
        const line = (0,walk/* linesIn */.hl)(first.root, walk/* unfolded */.ai).find((candidate) => candidate.text && (0,toolkit_notes/* hasBadge */.so)(candidate));
        return line ? { title: (0,toolkit_notes/* titleOf */.Gg)(line), severity: (0,toolkit_notes/* badgeSeverity */.rc)(line) } : (0,toolkit_notes/* readPlainThread */.XM)(first);
    },
};

;// CONCATENATED MODULE: ./build/reviewers/copilot/findings.js




const DETAIL = /^(?:Files reviewed|Comments generated|Review effort level):/;
const LEVEL = 'critical|high|moderate|medium|minor|low|nit';
const OPENS_WITH_SEVERITY = /^(critical|moderate|minor|nit)(?: issues?)?: */i;
const VOTES = new RegExp(`\\((${LEVEL})[,;] \\d+ votes?\\)|\\b(${LEVEL})(?: issue)? \\(\\d+ votes?\\):?`, 'i');
const isPlace = (line) => (0,nodes/* isBold */.GZ)(line) && (0,toolkit_notes/* placeNamed */.d0)(line.text) !== undefined;
/** Findings that are each a bold `path:line` over its text. */
const placedAmong = (lines) => (0,walk/* runsOf */.ky)(lines.filter((line) => !DETAIL.test(line.prose)), isPlace).map(([place, ...rest]) => (0,toolkit_notes/* note */.N4)('finding', (0,toolkit_notes/* firstSentence */.qi)(rest[0]?.text ?? place.text), {
    ...(0,toolkit_notes/* placeNamed */.d0)(place.text),
    quote: (0,walk/* textIn */.r7)(rest),
}));
/** Suppressed and previously missed findings, which may each have a fold of their own. */
function withheldIn(section) {
    const folds = (0,walk/* sectionsIn */.cW)(section, walk/* unfolded */.ai).filter((inner) => inner.form === 'details');
    return [
        ...placedAmong((0,walk/* linesIn */.hl)(section, walk/* unfolded */.ai)),
        ...folds.flatMap((fold) => /previously missed/.test(fold.name) ? withheldIn(fold) : [findings_foldedFinding(fold)]),
    ];
}
function findings_foldedFinding(fold) {
    const lines = (0,walk/* linesIn */.hl)(fold);
    const place = (0,toolkit_notes/* placeNamed */.d0)(lines[0]?.text ?? '');
    return (0,toolkit_notes/* note */.N4)('finding', fold.title.text, {
        severity: (0,toolkit_notes/* badgeSeverity */.rc)(fold.title),
        quote: (0,walk/* textIn */.r7)(lines.slice(place ? 1 : 0)),
        ...(place ?? toolkit_notes/* NOWHERE */.JW),
    });
}
/** The findings that Copilot leaves among the bullets and table cells that describe the change. */
function findingsInDescription(lines) {
    return lines.flatMap((line) => {
        const votes = line.role === 'item' || line.role === 'row' ? VOTES.exec(line.prose) : null;
        const opening = (0,walk/* opensItem */.tU)(line) ? OPENS_WITH_SEVERITY.exec(line.prose) : null;
        if (!votes && !opening)
            return [];
        const isRow = line.role === 'row';
        const path = isRow ? (0,nodes/* cellText */.Ie)(line, 0) : null;
        const text = line.text
            .slice(path?.length)
            .replace(OPENS_WITH_SEVERITY, '')
            .replace(VOTES, '')
            .trim();
        const severity = (0,gate_severity/* severityNamed */.xT)(opening?.[1] ?? votes?.[1] ?? votes?.[2]);
        return [
            (0,toolkit_notes/* note */.N4)('finding', isRow ? text : (0,toolkit_notes/* firstSentence */.qi)(text), { severity, path, quote: line.text }),
        ];
    });
}
const FINDINGS_COLUMN = /^(?:review )?(?:findings?|issues?)$/i;
const EMPTY_CELL = /^\W*(?:(?:none|n\/a|0|no (?:\w+ )?(?:findings?|issues?)(?: \w+)?)\W*)?$/i;
/** A table's "Findings" column does not describe the change. Rows that carry votes are read as such. */
function findingsInTables(lines) {
    const isHeader = (line) => line.role !== 'row' || /^files?$/i.test((0,nodes/* cellText */.Ie)(line, 0));
    return (0,walk/* runsOf */.ky)(lines, isHeader).flatMap(([header, ...rows]) => {
        const column = header.spans.find(({ cell }) => cell > 0 && FINDINGS_COLUMN.test((0,nodes/* cellText */.Ie)(header, cell)))?.cell;
        if (column === undefined)
            return [];
        return rows
            .filter((row) => !EMPTY_CELL.test((0,nodes/* cellText */.Ie)(row, column)) && !VOTES.test(row.prose))
            .map((row) => (0,toolkit_notes/* note */.N4)('finding', (0,nodes/* cellText */.Ie)(row, column), { path: (0,nodes/* cellText */.Ie)(row, 0), quote: row.text }));
    });
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/layout.js



const OPEN = /^open(?: (?:issue|finding)s?)?$/;
const RESOLVED = /^resolved since last review$/;
const UNREAD = /^files not reviewed$/;
const VERDICT = /^(?:approval recommended|approved|ready to approve|changes recommended|needs a closer look|not ready to approve)$/;
const DESCRIPTION = /^(?:pull request overview|reviewed changes|what changed in this pr|file summaries|show a summary per file|(?:key )?changes(?: made)?)$/;
const isVerdict = ({ form, count, name, title }) => form === 'heading' && count === null && (VERDICT.test(name) || /^[🟢🟡🟠🔵🔴]/u.test(title.text));
/** What Copilot says in its own voice: all that shows unfolded, and "Review details". */
const ownLines = (root) => (0,walk/* linesIn */.hl)(root, ({ form, name }) => form !== 'details' || name === 'review details');
function findingsInProse(section) {
    const lines = (0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx);
    return [...findingsInDescription(lines), ...findingsInTables(lines), ...placedAmong(lines)];
}
/** Harmless, but for the findings that Copilot leaves among its bullets. */
const prose = (section, layout) => [
    ...findingsInProse(section),
    ...(0,toolkit_sections/* harmless */.Is)(section, layout),
];
/** Inside the folded description, a heading is part of the prose. */
const inDescription = (section, layout) => (section.form === 'heading' && !section.count ? prose : toolkit_sections/* unknownSection */.MR)(section, layout);
const description = (section, layout) => prose(section, section.form === 'details' ? { ...layout, unknown: inDescription } : layout);
const layout_LAYOUT = {
    rules: [
        [
            /^(?:comments suppressed due to low confidence|suppressed comments?|previously missed(?: (?:issue|finding)s?)?)$/,
            (0,toolkit_sections/* findings */.Pg)(withheldIn),
        ],
        [OPEN, (section) => (0,toolkit_sections/* unlinkedAmong */.JG)((0,walk/* itemsIn */.Un)(section))],
        [RESOLVED, toolkit_sections/* harmless */.Is],
        [UNREAD, toolkit_sections/* unreadFiles */.jH],
        [DESCRIPTION, description],
        [/^(?:copilot review overview|review details)$/, prose],
    ],
    unknown: (section, layout) => (isVerdict(section) ? prose : toolkit_sections/* unknownSection */.MR)(section, layout),
};
/** "Previously missed" inside "Suppressed comments" is part of it, and counts once. */
function withoutInnerLabels(section) {
    const isSuppressed = /suppressed/.test(section.name);
    const children = section.children.flatMap((child) => {
        if (child.kind !== 'section')
            return [child];
        return isSuppressed && child.form === 'heading' && /^previously missed/.test(child.name)
            ? child.children
            : [withoutInnerLabels(child)];
    });
    return { ...section, children };
}
const notesIn = (root) => [
    ...(0,toolkit_sections/* accountFor */.NR)(withoutInnerLabels(root), layout_LAYOUT),
    ...findingsInProse(root),
];

;// CONCATENATED MODULE: ./build/reviewers/copilot/assessments.js




const INABILITY = /^Copilot\b.{0,80}?(?:\bunable\b|n['’]t\b|\bnot\b|\bcannot\b|\berror\b|\brate.limit|\bquota\b)/;
const isAlertTag = (line) => line.quoted && /^\[!\w+\]$/.test(line.text);
const isGreen = ({ title, name }) => title.text.startsWith('🟢') ||
    (title.text.toLowerCase() === name && /^(?:approv|ready)/.test(name));
/** Alerts other than tips, wherever they stand, and any quote or admission above the first heading. */
function noticesIn(root) {
    const preamble = new Set((0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx));
    const lines = ownLines(root);
    const continuing = new Set(lines.filter((line, index) => line.quoted && lines[index - 1]?.quoted));
    const isNotice = (first) => isAlertTag(first)
        ? first.text !== '[!TIP]'
        : preamble.has(first) && (first.quoted || INABILITY.test(first.prose));
    return (0,walk/* runsOf */.ky)(lines, (line) => isAlertTag(line) || !continuing.has(line))
        .filter(([first]) => isNotice(first))
        .map((run) => run.filter((line) => run.length === 1 || !isAlertTag(line)));
}
function readNotice(lines) {
    return lines.some((line) => INABILITY.test(line.prose))
        ? [(0,toolkit_notes/* note */.N4)('risk', 'The review ran degraded', { quote: (0,walk/* textIn */.r7)(lines) })]
        : (0,toolkit_sections/* unknownText */.qL)(lines);
}
const assessmentsIn = (root) => [
    ...noticesIn(root).flatMap(readNotice),
    ...(0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai)
        .filter((section) => isVerdict(section) && !isGreen(section))
        .map((section) => (0,toolkit_notes/* note */.N4)('risk', section.title.text, { quote: (0,walk/* textIn */.r7)((0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx).slice(0, 1)) })),
];
/** A refusal is one sentence about the review, followed at most by the files that it passed over. */
function refusalIn(root) {
    const opening = (0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx).find((line) => !isAlertTag(line));
    const isRefusal = opening !== undefined &&
        INABILITY.test(opening.prose) &&
        /\breview|\brate.limit|\bquota\b/.test(opening.prose) &&
        (0,walk/* sectionsIn */.cW)(root).every(({ name }) => UNREAD.test(name));
    return isRefusal ? opening.text : undefined;
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/reviewers/copilot/figures.js
// The numbers that Copilot states: how many findings, and how many files it read.






const COUNTS = [
    /^Copilot reviewed \d+ out of \d+ changed files? in this pull request and generated (no|\d+) (?:new )?comments?\b/,
    /^Comments generated: (\d+)(?: new)?$/,
];
// "Findings: 2 [high] · 1 [medium]" counts by severity.
const V2_COUNTS = [/^Findings: (None|\d[\d ·]*)$/, /^(No|\d+) open (?:issue|finding)s?\W*$/];
/** A figure has a bold label or a paragraph of its own. Anywhere else, the words are the pull request's. */
const figuresIn = (root) => ownLines(root)
    .filter((line) => !line.quoted &&
    ((0,nodes/* boldLead */.uy)(line) !== '' ||
        (line.role === 'paragraph' && line.prose.startsWith('Copilot reviewed'))))
    .map((line) => line.prose);
const sumOf = (figure) => figure.split(/\D/).reduce((sum, digits) => sum + Number(digits), 0);
const countsIn = (root, patterns) => figuresIn(root)
    .flatMap((figure) => patterns.flatMap((pattern) => pattern.exec(figure)?.[1] ?? []))
    .map(sumOf);
/** Undefined where the layout is unknown or states no count. A missing count is not zero. */
function claimIn(root) {
    const markers = (0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai).filter((marker) => marker.startsWith('ccr-overview-'));
    if (markers.some((marker) => marker !== 'ccr-overview-v2'))
        return undefined;
    if (!markers.length) {
        const counts = countsIn(root, COUNTS);
        return counts.length ? { count: Math.max(...counts) } : undefined;
    }
    const open = (0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai).filter(({ name }) => OPEN.test(name));
    const counts = [
        ...countsIn(root, [...V2_COUNTS, ...COUNTS]),
        ...open.flatMap(({ count }) => count ?? []),
    ];
    if (!counts.length)
        return undefined;
    const items = open.flatMap((section) => (0,walk/* itemsIn */.Un)(section));
    const threads = (0,toolkit_sections/* threadsAmong */.Em)(items);
    const count = Math.max(...counts, threads.length);
    const fresh = items.filter(([line]) => line.prose.endsWith('· New'));
    return { count, carried: Math.max(0, count - fresh.length), threads };
}
/** The files that its tally leaves out, beyond the `named` ones. */
function unnamedUnreadFiles(root, named) {
    const match = (0,walk/* firstMatch */.o4)(figuresIn(root), /^(?:Copilot reviewed|Files reviewed:) (\d+)(?: out of |\/)(\d+) changed file/);
    if (!match)
        return [];
    const count = Number(match[2]) - Number(match[1]) - named;
    const title = `Copilot did not read ${(0,words/* plural */.LS)(count, 'changed file')}`;
    return count > 0 ? [(0,toolkit_notes/* note */.N4)('unread-file', title, { count, quote: match.input })] : [];
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/index.js







function copilot_readReview(review) {
    const { source, commit, root } = review;
    const claim = claimIn(root);
    const notes = notesIn(root);
    if (!claim) {
        const refusal = refusalIn(root);
        const signal = refusal === undefined ? (0,signals/* unknownReview */.RM)(review) : (0,signals/* refused */.J5)(refusal);
        return { source, commit, signal, notes: notes.filter(({ kind }) => kind === 'finding') };
    }
    const named = notes
        .filter(({ kind }) => kind === 'unread-file')
        .reduce((sum, { count }) => sum + count, 0);
    const resolved = (0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai)
        .filter(({ form, name }) => form === 'details' && RESOLVED.test(name))
        .flatMap((section) => (0,walk/* itemsIn */.Un)(section));
    return {
        source,
        commit,
        signal: signals/* FINISHED */.BL,
        claim,
        notes: [...notes, ...unnamedUnreadFiles(root, named), ...assessmentsIn(root)],
        settledThreads: (0,toolkit_sections/* threadsAmong */.Em)(resolved),
    };
}
const copilot = {
    name: 'copilot',
    title: 'Copilot',
    account: { id: 175728472, login: 'copilot-pull-request-reviewer' },
    check: { appId: 15368, appSlug: 'github-actions', name: 'copilot-pull-request-reviewer' },
    request: { by: 'reviewer', login: 'copilot-pull-request-reviewer[bot]' },
    read: ({ reviews, checks, head }) => [
        ...reviews.map(copilot_readReview),
        // Any workflow can make this check run, so it may hold and nothing more.
        ...checks.map(({ source, isCompleted }) => ({
            source,
            commit: head,
            signal: isCompleted ? signals/* NO_VERDICT */.YP : signals/* WORKING */.mQ,
        })),
    ],
    readThread: toolkit_notes/* readPlainThread */.XM,
};

;// CONCATENATED MODULE: ./build/reviewers/greptile/layout.js
// The sections that Greptile writes, in its summary, its reviews and its list of findings outside the diff.





/** A hidden finding opens with its path in code: as a numbered item, or alone in bold. */
const opensWithPath = (line) => line.role !== 'code' &&
    (0,nodes/* wordSpans */.cK)(line)[0]?.code === true &&
    ((0,walk/* opensItem */.tU)(line) || ((0,nodes/* isBold */.GZ)(line) && (0,nodes/* wordSpans */.cK)(line).length === 1));
function placedFinding([place, ...rest]) {
    const [, first, last] = /, lines? (\d+)(?:-(\d+))?/.exec(place.text) ?? [];
    return (0,toolkit_notes/* note */.N4)('finding', (0,toolkit_notes/* titleOf */.Gg)(rest[0] ?? place), {
        path: (0,nodes/* wordSpans */.cK)(place)[0]?.text ?? null,
        lines: (0,toolkit_notes/* range */.y1)(first, last),
        severity: (0,gate_severity/* strongest */.yX)([place, ...rest.slice(0, 1)].map(toolkit_notes/* badgeSeverity */.rc)),
        quote: (0,walk/* textIn */.r7)(rest),
    });
}
function linkedFinding(run) {
    const { path, lines } = (0,toolkit_notes/* permalinkIn */.D1)(run) ?? toolkit_notes/* NOWHERE */.JW;
    return (0,toolkit_notes/* findingIn */.jl)(run, { path, lines });
}
function hiddenIn(section) {
    const lines = (0,walk/* linesIn */.hl)(section, walk/* unfolded */.ai);
    const placed = (0,walk/* runsOf */.ky)(lines, opensWithPath).map(placedFinding);
    return placed.length ? placed : (0,walk/* runsOf */.ky)(lines, toolkit_notes/* hasBadge */.so).map(linkedFinding);
}
/** The count in its check run includes these. */
const layout_hidden = (section, layout) => (0,toolkit_sections/* findings */.Pg)(hiddenIn)(section, layout).map((found) => ({ ...found, isClaimed: true }));
const listedIn = (section) => (0,walk/* runsOf */.ky)((0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx), (line) => (0,walk/* opensItem */.tU)(line) || (line.role !== 'item' && (0,toolkit_notes/* hasBadge */.so)(line)));
const layout_listed = (section, layout) => [
    ...(0,toolkit_sections/* unlinkedAmong */.JG)(listedIn(section)),
    ...(0,toolkit_sections/* accountFor */.NR)(section, layout),
];
/** Harmless, unless a line carries a finding's badge. */
const layout_prose = (section, layout) => [
    ...(0,toolkit_sections/* unlinkedAmong */.JG)((0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx)
        .filter(toolkit_notes/* hasBadge */.so)
        .map((line) => [line])),
    ...(0,toolkit_sections/* harmless */.Is)(section, layout),
];
const layout_RULES = [
    [/^(?:additional comments|comments outside (?:the )?diff)$/, layout_hidden],
    [
        /^greptile_failed_comments$/,
        (section, layout) => ((0,walk/* sectionsIn */.cW)(section).length ? toolkit_sections/* accountFor */.NR : layout_hidden)(section, layout),
    ],
    [/^findings$/, layout_listed],
    [/^(?:greptile )?(?:summary|overview)$|^confidence score\b/, layout_prose],
    [
        /^(?:important files changed|flowchart|(?:sequence |class )?diagram|fix with agent prompt|context used)$|^prompt to fix/,
        toolkit_sections/* opaque */.OZ,
    ],
];
const threadsListedIn = (root) => (0,toolkit_sections/* threadsAmong */.Em)((0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai)
    .filter(({ name }) => name === 'findings')
    .flatMap(listedIn));

;// CONCATENATED MODULE: ./build/reviewers/greptile/index.js






const TALLY = /^\d+ files? reviewed, (no|\d+) comments?(?: added)?\.?$/;
const FOOTER = /^(?:Reviews \(\d+\)|Last reviewed commit|Edit Code Review Agent Settings)/;
const SCORE = /^greptile_confidence_score:(\d+)$/;
const greptile_NEEDS_CHECK = (0,signals/* nothing */.s6)('only its check run proves that Greptile finished');
const REVIEW = { rules: layout_RULES, unknown: toolkit_sections/* unknownSection */.MR };
const greptile_SUMMARY = { rules: layout_RULES, unknown: toolkit_sections/* unknownInSummary */.o_ };
function greptile_readCheck({ source, isCompleted, conclusion, title, summary }, commit) {
    if (!isCompleted)
        return { source, commit, signal: signals/* WORKING */.mQ };
    const count = (0,walk/* firstMatch */.o4)((0,walk/* linesIn */.hl)((0,parse/* parse */.qg)(summary).root).map((line) => line.prose.replace(/^Greptile has reviewed the Pull Request\. ?/, '')), TALLY)?.[1];
    const text = `${title}\n${summary}`;
    if (count === undefined)
        return {
            source,
            commit,
            signal: conclusion === 'success' || conclusion === 'failure'
                ? (0,signals/* unreadable */.O$)('check', text)
                : (0,signals/* refused */.J5)(text),
        };
    const notes = conclusion === 'failure'
        ? [(0,toolkit_notes/* note */.N4)('risk', 'The confidence score is below the configured minimum')]
        : [];
    return { source, commit, signal: signals/* FINISHED */.BL, claim: { count: Number(count) || 0 }, notes };
}
function scoreIn(root) {
    const section = (0,walk/* sectionsIn */.cW)(root, walk/* unfolded */.ai).find(({ name }) => name.startsWith('confidence score'));
    const marked = (0,walk/* firstMatch */.o4)((0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai), SCORE)?.[1];
    const score = Math.min(...[marked, /\b(\d+)\/5/.exec(section?.name ?? '')?.[1]].map((value) => Number(value ?? 5)));
    return score < 5
        ? [
            (0,toolkit_notes/* note */.N4)('risk', `Confidence Score: ${score}/5`, {
                quote: section ? (0,walk/* textIn */.r7)((0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx)) : '',
            }),
        ]
        : [];
}
/** Greptile edits this comment in place, and takes a finding out once its file changes. */
function readOutsideDiff({ source, root }) {
    const lines = (0,walk/* linesIn */.hl)(root).filter(({ role }) => role !== 'heading');
    const isEmptied = lines.length === 1 && lines[0]?.prose.startsWith('No findings outside the diff');
    const [commit = null, other] = new Set(lines.flatMap((line) => (0,toolkit_notes/* permalinkIn */.D1)([line])?.commit ?? []));
    const notes = isEmptied ? [] : layout_hidden({ ...root, name: 'comments outside diff' }, greptile_SUMMARY);
    return { source, commit: other ? null : commit, signal: greptile_NEEDS_CHECK, notes };
}
function greptile_readPost(post, postedOn) {
    const { source, root } = post;
    const markers = (0,walk/* markersIn */.vU)(root, walk/* unfolded */.ai);
    if (markers.includes('greptile_outside_diff'))
        return readOutsideDiff(post);
    const lines = (0,walk/* linesIn */.hl)(root, walk/* unfolded */.ai);
    const footerLinks = (0,walk/* linksIn */.Lf)(lines.filter((line) => FOOTER.test(line.prose)));
    const commit = (0,walk/* firstMatch */.o4)(footerLinks, /\/commit\/([0-9a-f]{7,64})$/)?.[1] ?? postedOn;
    const isReview = source.surface === 'review';
    const notes = [...(0,toolkit_sections/* accountFor */.NR)(root, isReview ? REVIEW : greptile_SUMMARY), ...scoreIn(root)];
    const opening = lines[0]?.text ?? '';
    const notice = markers.find((marker) => /^greptile-(?:status$|credit-pause:)/.test(marker));
    if (notice !== undefined || opening.startsWith('Your trial has ended')) {
        const reason = (0,signals/* reasonIn */.YY)([notice, opening].join(' '), 'skipped');
        return { source, commit, signal: (0,signals/* refused */.J5)(opening, reason), notes };
    }
    // A summary ends with its score and its footer. Without either, it may have lost anything.
    const isEndless = markers.includes('greptile_summary') && !markers.some((marker) => SCORE.test(marker));
    if (commit === null && (isEndless || post.damage))
        return { source, commit, signal: (0,signals/* unreadable */.O$)('layout', post.body), notes };
    const loose = (0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx).filter((line) => isReview && !TALLY.test(line.prose) && !FOOTER.test(line.prose));
    const threads = threadsListedIn(root);
    return {
        source,
        commit,
        signal: greptile_NEEDS_CHECK,
        notes: [...notes, ...(0,toolkit_sections/* unknownText */.qL)(loose)],
        ...(threads.length > 0 && {
            claim: { count: threads.length, carried: threads.length, threads },
        }),
    };
}
const greptile = {
    name: 'greptile',
    title: 'Greptile',
    account: { id: 165735046, login: 'greptile-apps' },
    check: { appId: 867647, appSlug: 'greptile-apps', name: 'Greptile Review' },
    rewritesSummary: true,
    request: {
        by: 'comment',
        command: '@greptileai',
        recognise: /(?:^|\s)@greptile(?:ai|-apps)?\b/i,
    },
    read: ({ checks, reviews, comments, head }) => [
        ...checks.map((check) => greptile_readCheck(check, head)),
        ...reviews.map((review) => greptile_readPost(review, review.commit)),
        ...comments.map((comment) => greptile_readPost(comment, null)),
    ],
    readThread: toolkit_notes/* readPlainThread */.XM,
};

// EXTERNAL MODULE: ./build/reviewers/interlock-format.js
var interlock_format = __webpack_require__(5684);
;// CONCATENATED MODULE: ./build/reviewers/interlock.js
// Interlock's own reviewer. Its proof is the marker that names the head, with full coverage.



/** The lines below one of the body's headings. Model text never starts a line, so it cannot end the section. */
function linesUnder(heading, body) {
    const [, rest = ''] = body.replaceAll('\r\n', '\n').split(`\n### ${heading}\n`);
    return (rest.split(/\n(?:### |<!-- )/)[0] ?? '').split('\n').filter((line) => line.trim());
}
const plain = (markdown) => (0,interlock_format/* fromMarkdown */.Yl)(markdown).replaceAll('`', '').trim();
function listedFindings(body) {
    const items = linesUnder(interlock_format/* HEADINGS */.Ac.listed, body).join('\n').split(/^- /m).filter(Boolean);
    return items.map((item) => {
        const label = (0,interlock_format/* readLabel */.V8)(item);
        const [first = '', second = first] = item.trim().split('\n').map(plain);
        const title = second.startsWith('Confirmed:')
            ? "Interlock confirmed another reviewer's comment"
            : second.replace(/^Problem: /, '');
        const details = {
            severity: label?.severity ?? null,
            quote: plain(item),
            headings: [interlock_format/* HEADINGS */.Ac.listed.toLowerCase()],
        };
        return (0,toolkit_notes/* note */.N4)('finding', title, {
            ...details,
            ...(0,toolkit_notes/* placeNamed */.d0)(plain(label?.rest ?? '')),
            ...(label && { key: label.id }),
        });
    });
}
function interlock_readReview({ source, commit, state, body }) {
    const marker = (0,interlock_format/* readMarker */.t7)(body);
    // Other workflows post from the same account.
    if (!marker)
        return { source, commit, signal: (0,signals/* nothing */.s6)('it has no marker of `interlock review`') };
    if ('unreadable' in marker)
        return { source, commit, signal: (0,signals/* unreadable */.O$)('marker', body) };
    // Only an approval's commit can move, and the marker still says where it was given.
    if (commit !== null && commit !== marker.head && state !== 'APPROVED')
        return { source, commit, signal: (0,signals/* nothing */.s6)('its marker names another commit') };
    if (marker.coverage === 'none')
        return { source, commit, signal: (0,signals/* nothing */.s6)('it only answers replies') };
    const notes = (0,toolkit_notes/* upTo */.jB)(marker.counts?.listed ?? 0, listedFindings(body), 'finding', interlock_format/* HEADINGS */.Ac.listed, body);
    const lost = linesUnder(interlock_format/* HEADINGS */.Ac.lost, body).map((line) => plain(line.replace(/^\s*- /, '')));
    return {
        source,
        commit: marker.head,
        signal: marker.coverage === 'full'
            ? signals/* FINISHED */.BL
            : (0,signals/* refused */.J5)(`Coverage lost: ${lost.join('; ')}`, 'failed'),
        notes,
        claim: { count: marker.counts?.inline ?? 0 },
    };
}
/** `account` is a login, with `[bot]` if it is one. */
const interlock = (account) => ({
    name: 'interlock',
    title: 'Interlock',
    account: {
        id: null,
        login: account.replace(/^@|\[bot\]$/gi, ''),
        ...(!/\[bot\]$/i.test(account) && { type: 'User' }),
    },
    isIncremental: true,
    neverApproves: true,
    read: ({ reviews }) => reviews.map(interlock_readReview),
    readThread: (first) => {
        const label = (0,interlock_format/* readLabel */.V8)((0,toolkit_notes/* openLines */.es)(first)[0]?.text ?? '');
        return label
            ? { title: label.rest, severity: label.severity }
            : { ...(0,toolkit_notes/* readPlainThread */.XM)(first), severity: null };
    },
    settles: (comment) => [interlock_format/* REPLY_OPENINGS */.PF.fix, interlock_format/* REPLY_OPENINGS */.PF.concession].some((opening) => (0,toolkit_notes/* openLines */.es)(comment)[0]?.text.startsWith(opening)),
});

;// CONCATENATED MODULE: ./build/reviewers/sourcery.js






const GREETING = /^Hey\b.{0,60}?- I['’]ve (?:reviewed your changes and they look great!$|found (\d+) (?:\w+ )?issues?\b(?:.{0,80}?\b(\d+) other issue)?|left some high level feedback)/;
const sourcery_FOOTER = /^(?:Your trial expires|Help me be more useful|Sourcery is free for open source|(?:Security issues|General comments|Blocking issues):?$)/;
const assessment = (section, layout) => {
    const [verdict, ...rest] = (0,walk/* linesIn */.hl)(section, walk/* nowhere */.jx);
    const isApproved = verdict !== undefined && (0,nodes/* boldLead */.uy)(verdict) === 'Approved.';
    const risk = (0,toolkit_notes/* note */.N4)('risk', verdict ? (0,nodes/* boldLead */.uy)(verdict) || verdict.text : section.title.text, {
        quote: verdict?.text ?? '',
    });
    const doubts = isApproved ? (0,toolkit_sections/* unknownText */.qL)(rest.filter(work/* looksLikeWork */.$)) : [risk];
    return [...doubts, ...(0,toolkit_sections/* accountFor */.NR)(section, layout)];
};
const sourcery_LAYOUT = {
    rules: [
        [/^sourcery assessment$/, assessment],
        [/^(?:prompt for ai agents|sourcery is free for open source.*)$/, toolkit_sections/* opaque */.OZ],
    ],
    unknown: toolkit_sections/* unknownSection */.MR,
};
const sourcery_refusalIn = (post) => (0,signals/* openingRefusal */.pU)(post, /^Sorry\b/);
function sourcery_readReview(review) {
    const { source, commit, root } = review;
    const [opening, ...rest] = (0,walk/* linesIn */.hl)(root, walk/* nowhere */.jx);
    const greeting = GREETING.exec(opening?.prose ?? '');
    const sections = (0,toolkit_sections/* accountFor */.NR)(root, sourcery_LAYOUT);
    if (!greeting) {
        const isQuickCheck = !opening && review.body.trim() !== '' && sections.every(({ kind }) => kind !== 'section');
        const signal = sourcery_refusalIn(review) ??
            (isQuickCheck ? (0,signals/* nothing */.s6)('a bare assessment is not a full review') : (0,signals/* unknownReview */.RM)(review));
        return {
            source,
            commit,
            signal,
            ...(isQuickCheck && { notes: sections, claim: { count: 0 } }),
        };
    }
    const items = (0,walk/* runsOf */.ky)(rest.filter(({ role }) => role === 'item' || role === 'code'), walk/* opensItem */.tU);
    const listed = new Set(items.flat());
    const bullets = items.map((item) => (0,toolkit_notes/* findingIn */.jl)(item));
    const promised = Number(greeting.input.includes('high level feedback'));
    const notes = [
        ...(0,toolkit_notes/* upTo */.jB)(promised, bullets, 'finding', 'high level feedback', (0,walk/* textIn */.r7)(rest)),
        ...sections,
        ...(0,toolkit_sections/* unknownText */.qL)(rest.filter((line) => !listed.has(line) && !sourcery_FOOTER.test(line.prose))),
    ];
    return {
        source,
        commit,
        signal: signals/* FINISHED */.BL,
        claim: { count: Number(greeting[1] ?? 0) + Number(greeting[2] ?? 0) },
        notes,
    };
}
const sourcery = {
    name: 'sourcery',
    title: 'Sourcery',
    account: { id: 58596630, login: 'sourcery-ai' },
    check: { appId: null, appSlug: 'sourcery-ai', name: 'Sourcery review' },
    request: {
        by: 'comment',
        command: '@sourcery-ai review',
        recognise: /(?:^|\s)@sourcery-ai review\b/i,
    },
    read: ({ reviews, comments, checks, head }) => [
        ...reviews.map(sourcery_readReview),
        ...comments.map((comment) => ({
            source: comment.source,
            commit: null,
            signal: sourcery_refusalIn(comment) ?? signals/* NO_VERDICT */.YP,
        })),
        ...checks.map(({ source, isCompleted, conclusion, title, summary }) => {
            const text = `${title} ${summary}`;
            if (!isCompleted)
                return { source, commit: head, signal: signals/* WORKING */.mQ };
            if (conclusion === 'skipped')
                return { source, commit: head, signal: (0,signals/* refused */.J5)(text, (0,signals/* reasonIn */.YY)(text, 'skipped')) };
            const notes = conclusion === 'failure'
                ? [(0,toolkit_notes/* note */.N4)('risk', 'Its check run reports blocking findings', { quote: text })]
                : [];
            return { source, commit: head, signal: signals/* NO_VERDICT */.YP, notes };
        }),
    ],
    readThread: (first) => {
        const { title } = (0,toolkit_notes/* readPlainThread */.XM)(first);
        const [mark = '', ...words] = title.split(' · ');
        if (words.length)
            return { title: words.join(' · '), severity: (0,toolkit_notes/* fieldSeverity */.q8)(mark) };
        // The older form opens with a label, as in "**nitpick (typo):** …".
        return {
            title: (0,toolkit_notes/* openLines */.es)(first)[0]?.text ?? title,
            severity: title.startsWith('nitpick') ? 'nit' : null,
        };
    },
};

;// CONCATENATED MODULE: ./build/reviewers/table.js








/** Every reviewer that Interlock can read without being told how. */
const builtInReviewers = ({ reviewAccount }) => [
    coderabbit,
    copilot,
    codex,
    bugbot,
    greptile,
    claude,
    sourcery,
    interlock(reviewAccount),
];


/***/ }),

/***/ 9811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ permalinkIn),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   Jj: () => (/* binding */ threadLinkedIn),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   XM: () => (/* binding */ readPlainThread),
/* harmony export */   d0: () => (/* binding */ placeNamed),
/* harmony export */   es: () => (/* binding */ openLines),
/* harmony export */   jB: () => (/* binding */ upTo),
/* harmony export */   jl: () => (/* binding */ findingIn),
/* harmony export */   q8: () => (/* binding */ fieldSeverity),
/* harmony export */   qi: () => (/* binding */ firstSentence),
/* harmony export */   rc: () => (/* binding */ badgeSeverity),
/* harmony export */   so: () => (/* binding */ hasBadge),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _markup_heading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6783);
/* harmony import */ var _markup_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5680);
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9516);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6883);





const NOWHERE = { path: null, lines: null };
function note(kind, title, details = {}) {
    return { kind, title, severity: null, ...NOWHERE, quote: '', headings: [], count: 1, ...details };
}
const firstSentence = (text) => /^.{12,}?[.!?。](?=\s|$)/u.exec(text.slice(0, 400))?.[0] ?? text;
function range(first, last) {
    return first === undefined
        ? null
        : [Number(first), Math.max(Number(first), Number(last ?? first))];
}
/** Reads a text that is wholly `path:12` or `path:12-14`. */
function placeNamed(text) {
    const match = /^([^\s:][^:]{0,400}):(\d+)(?:[-–](\d+))?$/.exec(text.trim());
    return match?.[1] ? { path: match[1], lines: range(match[2], match[3]) } : undefined;
}
/** Reads a link to lines of a file at a commit. */
function permalinkIn(lines) {
    const candidates = [...(0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .linksIn */ .Lf)(lines), ...lines.map((line) => line.prose)];
    const match = (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .firstMatch */ .o4)(candidates, /^https?:\/\/\S{1,300}?\/blob\/([0-9a-f]{7,64})\/([^#?\s]+)(?:\?[^#\s]*)?(?:#L(\d+)(?:-L(\d+))?)?$/);
    if (!match?.[1] || !match[2])
        return undefined;
    return { commit: match[1], path: decoded(match[2]), lines: range(match[3], match[4]) };
}
function decoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
const threadLinkedIn = (lines) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .firstMatch */ .o4)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .linksIn */ .Lf)(lines), /#(?:discussion_)?r(\d+)$/)?.[1];
/** The severity on a badge, whose alternative text is "P1", "P1 Badge" or "High severity". */
function badgeSeverity(line) {
    return (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .strongest */ .yX)(line.spans.filter((span) => span.image).map((span) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)(span.text.split(' ')[0])));
}
/** The severity among fields such as "🎯 Correctness | 🟡 Minor" or "High · Title". */
function fieldSeverity(text) {
    return (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .strongest */ .yX)(text.split(/[|·]/).map((field) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)((0,_markup_heading_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutIcon */ .uZ)(field))));
}
const hasBadge = (line) => badgeSeverity(line) !== null;
const titleOf = (line) => line ? (0,_markup_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .boldLead */ .uy)(line) || firstSentence(line.text) : 'A comment with no text';
const openLines = ({ root }) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)(root, _markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .unfolded */ .ai).filter((line) => line.text);
/** For a comment whose first line is its title, perhaps beside a badge. */
function readPlainThread(first) {
    const [opening] = (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)(first.root, _markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .unfolded */ .ai);
    return { title: titleOf(openLines(first)[0]), severity: opening ? badgeSeverity(opening) : null };
}
/** A finding whose first line is its title. */
function findingIn(lines, details = {}) {
    return note('finding', titleOf(lines[0]), {
        severity: badgeSeverity(lines[0]),
        quote: (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .textIn */ .r7)(lines),
        ...details,
    });
}
/** Adds one note for whatever a section counts and `found` lacks, so that a failed parse loses nothing. */
function upTo(count, found, kind, where, quote) {
    const missing = count - found.length;
    if (missing <= 0)
        return found;
    return [
        ...found,
        note(kind, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(missing, 'unnamed item')} in "${where}"`, {
            count: missing,
            quote,
            key: quote,
        }),
    ];
}


/***/ }),

/***/ 7520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ threadsAmong),
/* harmony export */   Is: () => (/* binding */ harmless),
/* harmony export */   JG: () => (/* binding */ unlinkedAmong),
/* harmony export */   MR: () => (/* binding */ unknownSection),
/* harmony export */   NR: () => (/* binding */ accountFor),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Pg: () => (/* binding */ findings),
/* harmony export */   Ro: () => (/* binding */ foldsOnly),
/* harmony export */   Yc: () => (/* binding */ filesListedIn),
/* harmony export */   iV: () => (/* binding */ foldedWork),
/* harmony export */   jH: () => (/* binding */ unreadFiles),
/* harmony export */   o_: () => (/* binding */ unknownInSummary),
/* harmony export */   qL: () => (/* binding */ unknownText)
/* harmony export */ });
/* harmony import */ var _markup_heading_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6783);
/* harmony import */ var _markup_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5680);
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6883);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9811);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(285);
// Accounting for sections: each is known to be harmless, known to hold work, or unknown.






const ruleFor = (section, layout) => layout.rules.find(([pattern]) => pattern.test(section.name))?.[1];
function account(section, layout) {
    const read = ruleFor(section, layout) ?? (section.form === 'region' ? accountFor : layout.unknown);
    // A heading has no end, so it takes in the sections that follow it. Those we know speak for themselves.
    const known = section.form === 'heading' ? (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsIn */ .cW)(section).filter((child) => ruleFor(child, layout)) : [];
    const apart = new Set(known);
    const own = { ...section, children: section.children.filter((child) => !apart.has(child)) };
    const named = (found) => ({ ...found, headings: [section.name, ...found.headings] });
    return [...read(own, layout).map(named), ...known.flatMap((child) => account(child, layout))];
}
/** The notes of every section directly below `section`. */
const accountFor = (section, layout) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsIn */ .cW)(section).flatMap((child) => account(child, layout));
/**
 * For prose, whose headings are free text: only folds and regions are held against the rules.
 * `unknown` reads a fold that no rule knows.
 */
const foldsOnly = (unknown) => (section, layout) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsIn */ .cW)(section).flatMap((child) => {
    if (child.form !== 'heading' && ruleFor(child, layout))
        return account(child, layout);
    const notes = child.form === 'details' ? unknown(child) : [];
    return notes.length ? notes : foldsOnly(unknown)(child, layout);
});
/** Prose, in which only a fold whose title announces work can hold. */
const foldedWork = foldsOnly((fold) => (0,_work_js__WEBPACK_IMPORTED_MODULE_1__/* .titleLooksLikeWork */ .J)(fold) ? unknownSection(fold) : []);
const passed = (kind, section) => section.form === 'region'
    ? []
    : [(0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)(kind, section.title.text, { quote: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section, _markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .nowhere */ .jx)), 400) })];
/** Harmless itself; the sections inside it are accounted for. */
const harmless = (section, layout) => [
    ...passed('harmless', section),
    ...accountFor(section, layout),
];
/** Harmless with all that it holds, because its inner titles are free text. */
const opaque = (section, layout) => section.form === 'heading' ? harmless(section, layout) : passed('harmless', section);
const unknownSection = (section) => [
    (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('section', section.title.text || 'A section with no title', {
        quote: (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section)),
        key: (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section)),
    }),
];
function unknownText(lines) {
    const quote = lines.map((line) => (0,_markup_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .labelledText */ .tC)(line.spans)).join('\n');
    return lines.length
        ? [
            (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('section', 'Text outside any section', {
                quote,
                key: quote,
                headings: ['text outside any section'],
            }),
        ]
        : [];
}
/** In a standing summary, which is mostly decoration, an unknown section holds only if it looks like work. */
const unknownInSummary = (section, layout) => (0,_work_js__WEBPACK_IMPORTED_MODULE_1__/* .titleLooksLikeWork */ .J)(section) || (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section, _markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .nowhere */ .jx).some(_work_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeWork */ .$)
    ? unknownSection(section)
    : [...passed('drift', section), ...accountFor(section, layout)];
/** A section that holds findings. What it counts, or else one, holds even if `read` finds none. */
const findings = (read) => (section) => {
    const lines = (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section);
    // A region may stand ready and empty. A title promises something, unless it counts none.
    const isEmpty = !lines.length && (section.count === 0 || section.form === 'region');
    return (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .upTo */ .jB)(section.count || Number(!isEmpty), read(section), 'finding', section.title.text || section.name, (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(lines));
};
/** In a list of findings that should each link a thread, one that does not exists only here. */
const unlinkedAmong = (items) => items.filter((item) => !(0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .threadLinkedIn */ .Jj)(item)).map((item) => (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .findingIn */ .jl)(item, { isClaimed: true }));
const threadsAmong = (items) => items.flatMap((item) => (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .threadLinkedIn */ .Jj)(item) ?? []);
const filesListedIn = (section) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section)
    .filter(_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .opensItem */ .tU)
    .map((line) => {
    const lead = line.spans.find((span) => span.text.trim());
    return (lead?.code ? lead.text : line.text.replace(/(?: \(\d+ hunks?\)| is excluded by |: ).*/, ''))
        .replace(/\u200b/g, '')
        .trim();
});
const unreadFiles = (section) => {
    const reason = (0,_markup_heading_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutIcon */ .uZ)(section.title.text);
    const named = filesListedIn(section).map((path) => (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('unread-file', 'The reviewer did not read this file', { path, quote: reason }));
    return (0,_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .upTo */ .jB)(section.count ?? 1, named, 'unread-file', reason, (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)((0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(section)));
};


/***/ }),

/***/ 6947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ FINISHED),
/* harmony export */   J5: () => (/* binding */ refused),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   RM: () => (/* binding */ unknownReview),
/* harmony export */   YP: () => (/* binding */ NO_VERDICT),
/* harmony export */   YY: () => (/* binding */ reasonIn),
/* harmony export */   mQ: () => (/* binding */ WORKING),
/* harmony export */   pU: () => (/* binding */ openingRefusal),
/* harmony export */   s6: () => (/* binding */ nothing)
/* harmony export */ });
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9516);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);


const FINISHED = { is: 'finished' };
const WORKING = { is: 'working' };
const nothing = (why) => ({ is: 'nothing', why });
const NO_VERDICT = nothing('it gives no verdict');
const unreadable = (format, body) => ({
    is: 'unreadable',
    format,
    body,
});
/** A review with text in no known layout is unreadable. GitHub wraps each thread reply in an empty one. */
const unknownReview = ({ body }) => body.trim() ? unreadable('layout', body) : nothing('it is empty');
const REASONS = [
    [
        'too-large',
        /too (?:many (?:files|lines)|large|big)|exceeds? (?:the )?(?:max|\d|diff)|larger than|maximum number/i,
    ],
    ['quota', /rate.limit|quota|\blimits?\b|budget|credit|billing|\bbill\b|trial|subscription/i],
    ['paused', /paused/i],
    ['skipped', /skip|excluded|disable|declined|any files|not (?:run|repeated)|to use codex here/i],
];
function reasonIn(text, otherwise = 'failed') {
    return REASONS.find(([, pattern]) => pattern.test(text))?.[0] ?? otherwise;
}
/** The refusal that a post opens with, if its first line matches. */
function openingRefusal({ root }, pattern) {
    const [opening] = (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .linesIn */ .hl)(root, _markup_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .unfolded */ .ai);
    return opening && pattern.test(opening.prose) ? refused(opening.text) : undefined;
}
function refused(detail, reason = reasonIn(detail)) {
    return { is: 'refused', reason, detail: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(detail.replace(/\s+/g, ' ').trim(), 300) };
}


/***/ }),

/***/ 285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ looksLikeWork),
/* harmony export */   J: () => (/* binding */ titleLooksLikeWork)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _markup_heading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6783);
/* harmony import */ var _markup_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5680);
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9516);
// Whether text that no rule knows looks like work: a count, a severity, a failure mark or a place.




const WORK_SIGNS = [
    /[❌✗✘⛔🚫🛑🚨⚠🔴🟠🟡]/u,
    /^\d+-\d+:(?: |$)/,
    /\w\.[a-z]\w{0,9}:\d/i,
    /\b[1-9]\d* (?:\w+ )?(?:issue|finding|problem|comment|warning|error|concern|bug|suggestion|failure|fail)(?:s|ed)?\b/i,
    /\bP[0-3]\b|\b(?:critical|major|high|medium|moderate|minor|low)[ -](?:severity|risk|priority|issue)|\bseverity: /i,
    /^\W{0,4}(?:critical|major|high|medium|moderate|minor|low|nit|nitpick|trivial|failed) ?[:·|–—]/i,
];
function looksLikeWork(line) {
    if (line.role === 'code')
        return false;
    const labels = line.spans
        .filter((span) => span.image || span.bold || span.italic)
        .map((span) => (0,_markup_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutIcon */ .uZ)(span.text).trim().replace(/:$/, ''));
    const text = (0,_markup_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .labelledText */ .tC)(line.spans);
    return (labels.some((label) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)(label) !== null || /^failed$/i.test(label)) ||
        WORK_SIGNS.some((sign) => sign.test(text)) ||
        (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .linksIn */ .Lf)([line]).some((link) => /#(?:discussion_r|L)\d/.test(link)));
}
const titleLooksLikeWork = ({ count, name, title }) => Boolean(count) ||
    looksLikeWork(title) ||
    /\b(?:critical|major|high|medium|moderate|minor|low|nit(?:pick)?s?|failed|failing)\b(?!-)/.test(name);


/***/ }),

/***/ 374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ latest),
/* harmony export */   OW: () => (/* binding */ headArrival),
/* harmony export */   Rf: () => (/* binding */ lastEvent),
/* harmony export */   ak: () => (/* binding */ forcePushes),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   fU: () => (/* binding */ postsIn),
/* harmony export */   mD: () => (/* binding */ knownCommits),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   nt: () => (/* binding */ writtenAt)
/* harmony export */ });
/* unused harmony export NEVER */
const NEVER = -Infinity;
const timeOf = (iso) => Date.parse(iso);
/** When its text was last changed, by anyone. */
const writtenAt = (post) => timeOf((post.lastEdit ?? post).at);
const latest = (times) => times.reduce((a, b) => Math.max(a, b), NEVER);
const lastEvent = ({ events }, ...types) => latest(events.filter((event) => types.includes(event.type)).map((event) => timeOf(event.at)));
/** Oldest first. */
const forcePushes = ({ events }) => events.filter(({ type }) => type === 'force-push').sort((a, b) => timeOf(a.at) - timeOf(b.at));
/** When the head arrived. Its author sets a commit's date, so that is only the last resort. */
function headArrival(snapshot) {
    const { headSeenAt, head, createdAt } = snapshot.pull;
    const seenAt = headSeenAt ?? snapshot.commits.find(({ sha }) => sha === head)?.committedAt ?? createdAt;
    return Math.max(Math.min(timeOf(seenAt), timeOf(snapshot.takenAt)), lastEvent(snapshot, 'force-push'));
}
function knownCommits({ pull, commits, events, reviews }) {
    const shas = [
        pull.head,
        ...commits.map(({ sha }) => sha),
        ...events.map(({ before }) => before),
        ...reviews.map(({ commit }) => commit),
    ];
    return [...new Set(shas)].filter((sha) => sha !== null);
}
/** Oldest first. Times are whole seconds, so ids break ties. */
const inOrder = (posts) => posts.toSorted((a, b) => timeOf(a.at) - timeOf(b.at) || Number(a.id) - Number(b.id));
const postsIn = ({ reviews, comments, threads }) => [
    ...reviews,
    ...comments,
    ...threads.flatMap((thread) => thread.comments),
];


/***/ }),

/***/ 2299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ Sha),
/* harmony export */   Bx: () => (/* binding */ EventType),
/* harmony export */   CJ: () => (/* binding */ SNAPSHOT_VERSION),
/* harmony export */   Cp: () => (/* binding */ ReviewState),
/* harmony export */   gX: () => (/* binding */ Time),
/* harmony export */   lT: () => (/* binding */ PullState)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3102);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3759);
// What a snapshot shares with GitHub's answers. A live run needs no more of the snapshot's schema than this.

const SNAPSHOT_VERSION = 1;
const Time = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .datetime */ .w$({ offset: true });
const Sha = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^[0-9a-f]{40,64}$/));
const PullState = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['OPEN', 'CLOSED', 'MERGED']);
const ReviewState = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    'PENDING',
    'COMMENTED',
    'APPROVED',
    'CHANGES_REQUESTED',
    'DISMISSED',
]);
const EventType = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    'force-push',
    'base-change',
    'ready',
    'reopened',
    'review-request',
    'comment-deleted',
]);


/***/ }),

/***/ 1110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QS: () => (/* binding */ JSONParse),
/* harmony export */   Qq: () => (/* binding */ HttpClient),
/* harmony export */   _y: () => (/* binding */ restEndpointMethods),
/* harmony export */   c$: () => (/* binding */ LinkifyIt),
/* harmony export */   hd: () => (/* binding */ fetch),
/* harmony export */   iq: () => (/* binding */ JSONStringify),
/* harmony export */   ud: () => (/* binding */ paginateRest)
/* harmony export */ });
/* unused harmony export getExecOutput */
// In the bundles, this stands in for packages that our dependencies load at start-up and that no run needs.
// .ci/bundle.js lists them.
const absent = (name) => () => {
    throw new Error(`${name} is left out of this bundle.`);
};
// `transport` takes the place of these two. @actions/github asks for agents at start-up, and hands them only to `fetch`.
const fetch = absent('undici');
class HttpClient {
    getAgent = () => undefined;
    getAgentDispatcher = () => undefined;
}
const getExecOutput = absent('@actions/exec');
// The client names its routes and follows its pages itself.
const restEndpointMethods = () => ({});
const paginateRest = () => ({});
// markdown-it makes one, and uses it only with the `linkify` option.
const LinkifyIt = Object;
// GitHub's ids fit in a number.
const { parse: JSONParse, stringify: JSONStringify } = JSON;


/***/ }),

/***/ 7123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ mapped),
/* harmony export */   s: () => (/* binding */ examine)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var zod_v4_locales_en_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(252);
// What zod/mini lacks. The gate uses it since the full zod would add a tenth to a clean run.


/** The full zod's `schema.transform(change)`. */
const mapped = (schema, change) => zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(schema, zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi(change));
const { localeError } = (0,zod_v4_locales_en_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)();
/** `safeParse` with messages fit to show. By itself, zod/mini only ever says "Invalid input". */
const examine = (schema, value) => zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, value, { error: localeError });


/***/ })

};
