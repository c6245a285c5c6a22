export const id = 252;
export const ids = [252];
export const modules = {

/***/ 9252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  declaredReviewer: () => (/* binding */ declaredReviewer)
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
// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./build/config/error.js
var error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/reviewers/declared/patterns.js
// A declaration's patterns. RE2 runs in linear time, so none of them can hang a run.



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
function compile(name, declaration, key) {
    const source = declaration[key];
    if (source === undefined)
        return () => [];
    const refuse = (message) => new error/* SettingsError */.G(`\`declared-reviewers.${name}.${key}\`: ${message}`);
    let expression;
    try {
        expression = build/* RE2JS */.L3.compile(source, build/* RE2JS */.L3.CASE_INSENSITIVE | build/* RE2JS */.L3.MULTILINE);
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
        const { root, damage } = (0,parse/* parse */.q)(body);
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
function declaredReviewer(name, declaration) {
    const only = compile(name, declaration, 'only');
    const commitIn = compile(name, declaration, 'commit');
    const clean = compile(name, declaration, 'clean');
    const count = compile(name, declaration, 'count');
    const working = compile(name, declaration, 'working');
    const refusing = compile(name, declaration, 'refusing');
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


/***/ })

};
