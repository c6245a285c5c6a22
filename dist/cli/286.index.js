export const id = 286;
export const ids = [286,51,230];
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

/***/ 8468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ANSWERS),
/* harmony export */   K: () => (/* binding */ answerIn)
/* harmony export */ });
// How a finding was answered. docs/eval.md states this rule.
const ANSWERS = ['fixed', 'wrong', 'intentional', 'not_important', 'unclear'];
const anyOf = (...phrases) => new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'g');
const PHRASES = [
    [
        'fixed',
        anyOf('fixed|addressed|done|applied|corrected|updated|removed|renamed|added|changed', 'resolved (?:in|by)|(?:good|nice|great) catch'),
    ],
    [
        'wrong',
        anyOf('false (?:positive|alarm)|wrong|incorrect|invalid|mistaken|hallucinat\\w+', 'not (?:true|correct|right|valid|applicable|possible|a bug|an issue|a problem|the case)', 'can ?not happen|does not apply|already (?:handled|checked|covered|validated|guarded)'),
    ],
    [
        'intentional',
        anyOf('intentional(?:ly)?|intended|deliberate(?:ly)?|by design|on purpose|as designed|expected behaviou?r|is expected'),
    ],
    [
        'not_important',
        anyOf('not (?:important|worth|needed|necessary|a priority|a big deal)|unimportant|does not matter', '(?:will not|wont) ?fix|out of scope|low priority|follow[- ]?up|(?:separate|later|another) pr', 'nit(?:pick)?|minor|fine (?:as is|for now)|good enough|pre-?existing'),
    ],
];
/** "Not fixed" and "was not intentional" say the opposite, and "to be done" only makes a promise. */
const DENIED = /\b(?:not|never|nothing|be)\s+(?:(?:yet|been|really|actually)\s+)*$/;
/** Words about the code as often as about the finding: "The check was wrong, fixed." */
const WEAK = /^(?:wrong|incorrect|invalid|minor|nit|nitpick|intended|updated|removed|renamed|added|changed|\w+ catch)$/;
/** The first telling phrase decides. A weak one counts only where there is no other. */
function answerIn(reply) {
    const statements = reply
        .toLowerCase()
        .replace(/won['’]t/g, 'will not')
        .replace(/can['’]t/g, 'cannot')
        .replace(/n['’]t\b/g, ' not')
        .split(/(?<=[.!?])\s|\n/)
        .filter((sentence) => !sentence.trimEnd().endsWith('?'))
        .join('\n');
    const found = PHRASES.flatMap(([kind, pattern]) => Array.from(statements.matchAll(pattern), ({ 0: phrase, index }) => ({ kind, phrase, index })))
        .filter(({ index }) => !DENIED.test(statements.slice(Math.max(0, index - 40), index)))
        .sort((a, b) => a.index - b.index);
    return (found.find(({ phrase }) => !WEAK.test(phrase)) ?? found[0])?.kind ?? 'unclear';
}


/***/ }),

/***/ 2620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ pullReader),
/* harmony export */   n: () => (/* binding */ concernsOnePull)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7096);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(426);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(220);
/* harmony import */ var _github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5720);
/* harmony import */ var _run_observer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2818);





/** Only what a reviewer itself said of each commit is of interest here. */
const AS_SAID = { classifier: 'off', 'carry-over': 'false' };
/** Whether a failure is about one pull request, so that the next may well be readable. */
const concernsOnePull = (error) => error instanceof _github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .PastLimit */ .IJ ||
    (error instanceof _github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubFailure */ .iK &&
        !['token', 'permission', 'rate-limit'].some((kind) => (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error, kind)));
/** Reads pull requests as the gate does. Where `given` names no reviewers, all known ones are read. */
function pullReader(github, given, patience) {
    let observer;
    return async (number) => {
        github.deadline = github.connection.clock.now() + patience;
        const { snapshot } = await (0,_github_read_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .readSnapshot */ .RA)(github, number, { inputs: {}, withOthers: false });
        if (!observer) {
            const { readers } = await (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSettings */ .M5)({ reviewers: _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .MAINTAINER */ .vE }, snapshot.settingsFile);
            const reviewers = readers.map(({ name }) => name).join(',');
            observer = new _run_observer_js__WEBPACK_IMPORTED_MODULE_4__/* .Observer */ .n(github, { reviewers, ...given, ...AS_SAID });
        }
        return observer.judge(snapshot);
    };
}


/***/ }),

/***/ 3626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ roundsOf),
/* harmony export */   z: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var _gate_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5062);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6735);
/* harmony import */ var _markup_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4092);
/* harmony import */ var _markup_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9516);
/* harmony import */ var _snapshot_actors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6723);
/* harmony import */ var _snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(374);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8468);
// One reviewer's part in one pull request, from the gate's own judgement of it.







const UNREADABLE = ['miscount', 'unknown-layout', 'unknown-section'];
const isThread = (finding) => finding.kind === 'thread';
const isBody = (finding) => finding.kind === 'body';
function answerTo(finding) {
    const { disposition } = finding;
    const [first, ...later] = isThread(finding) ? finding.thread.comments : [];
    const replies = later.filter(({ isPending }) => !isPending);
    const words = [
        ...replies
            .filter(({ author }) => !(0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(author, first?.author))
            .map((reply) => (0,_markup_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .textIn */ .r7)((0,_gate_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .ownLines */ .e)((0,_markup_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(reply)))),
        ...(disposition.state === 'dismissed' ? [disposition.decision.reason] : []),
    ];
    const said = words.map(_answers_js__WEBPACK_IMPORTED_MODULE_4__/* .answerIn */ .K).findLast((answer) => answer !== 'unclear');
    if (said)
        return said;
    if (disposition.state === 'addressed') {
        const isWithdrawn = replies.some(({ author, body }) => (0,_snapshot_actors_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(author, first?.author) && /withdraw/i.test(body));
        return isWithdrawn ? 'wrong' : 'fixed';
    }
    return disposition.state === 'lapsed' ? 'fixed' : 'unclear';
}
function timesRaised(finding) {
    if (isBody(finding))
        return finding.raised.all.map(({ evidence: { commit, at } }) => ({ commit, at }));
    if (!isThread(finding))
        return [];
    return [{ commit: finding.thread.first.commit, at: (0,_snapshot_timeline_js__WEBPACK_IMPORTED_MODULE_3__/* .timeOf */ .nR)(finding.thread.first.at) }];
}
function recordOf(name, judgement) {
    const { head, findings, readings, roster } = judgement;
    const own = findings.filter(({ reviewer, hold }) => reviewer === name && hold !== 'OTHERBOT');
    const remarks = own
        .filter((finding) => isThread(finding) || isBody(finding))
        .map((finding) => ({ finding, answer: answerTo(finding), raised: timesRaised(finding) }));
    const reading = readings.find(({ reviewer }) => reviewer.name === name);
    const said = reading?.evidence ?? [];
    const hasOwnAccount = typeof reading?.reviewer.account?.id === 'number';
    const completions = said.filter(({ signal }) => signal.is === 'finished');
    const earlier = [...completions, ...remarks.flatMap(({ raised }) => raised)]
        .sort((a, b) => a.at - b.at)
        .flatMap(({ commit }) => (commit === null || commit === head ? [] : [commit]));
    // Only the gate's own proof shows that the head was finished; a finding on it does not.
    const isFinished = roster.some((member) => member.name === name && member.progress.state === 'finished');
    return {
        remarks,
        reviewed: [...new Set(earlier), ...(isFinished ? [head] : [])],
        isActive: (hasOwnAccount && remarks.length > 0) ||
            said.some(({ signal }) => ['finished', 'unreadable'].includes(signal.is)),
        doubt: own.find(({ kind, disposition }) => UNREADABLE.includes(kind) && disposition.state !== 'allowed')?.title,
    };
}
/** Quiet rounds on the way are not counted, since several vendors leave no trace of them. */
function roundsOf({ remarks, reviewed }, floor) {
    const raised = remarks
        .filter(({ finding: { severity } }) => severity === null || (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, floor))
        .flatMap((remark) => remark.raised);
    const loud = new Set(raised.flatMap(({ commit }) => commit ?? []));
    const last = reviewed.at(-1);
    const isUnfinished = [...loud].some((commit) => !reviewed.includes(commit));
    const hasPassed = last !== undefined && !loud.has(last) && !isUnfinished;
    return { count: loud.size + Number(hasPassed), hasPassed };
}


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

/***/ 8238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportNoise: () => (/* binding */ reportNoise)
});

// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/terminal/progress.js
var terminal_progress = __webpack_require__(4054);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/listing.js
var listing = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/eval/files/json.js
var json = __webpack_require__(7421);
// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
// EXTERNAL MODULE: ./build/eval/hosted/reader.js
var reader = __webpack_require__(2620);
// EXTERNAL MODULE: ./build/eval/hosted/record.js
var hosted_record = __webpack_require__(3626);
// EXTERNAL MODULE: ./build/eval/hosted/answers.js
var hosted_answers = __webpack_require__(8468);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
// EXTERNAL MODULE: ./build/eval/score/statistics.js
var statistics = __webpack_require__(4835);
;// CONCATENATED MODULE: ./build/eval/noise/text.js




const BAR_WIDTH = 24;
const answerLabel = (kind) => kind.replace('_', ' ');
const leadOf = ({ read, repository, block_on: floor }) => `${(0,words/* plural */.LS)(read, 'recent pull request')} of ${repository}. A round passes when it raises no finding of ${floor} or above.`;
/** What was not read, and so is not in the figures. */
const gapsIn = ({ read, unread, stopped, reviewers }) => [
    ...(stopped === null ? [] : [`Stopped early: ${stopped}`]),
    ...unread.map(({ number, error }) => `#${number} could not be read: ${error}`),
    ...(read > 0 && reviewers.length === 0
        ? ['No reviewer that Interlock knows has reviewed any of them.']
        : []),
];
function roundsSentence({ rounds }) {
    const { median, p90, max, still_open: open, unreadable } = rounds;
    return [
        `Passed in round 1: ${(0,statistics/* percent */.KN)(rounds.first_round_share)}. Never passed: ${(0,statistics/* percent */.KN)(rounds.never_share)}.`,
        max !== null &&
            `Rounds to pass: median ${median ?? max}, 90th percentile ${p90 ?? max}, most ${max}.`,
        open + unreadable > 0 && `Left out: ${open} still open, ${unreadable} unreadable.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function bars(rows) {
    const total = rows.reduce((sum, [, count]) => sum + count, 0);
    if (total === 0)
        return ['    none'];
    return rows.map(([label, count]) => {
        const bar = '█'.repeat(Math.ceil((count / total) * BAR_WIDTH));
        return `    ${label.padEnd(14)}${String(count).padStart(4)}${(0,statistics/* percent */.KN)((0,statistics/* share */.uM)(count, total)).padStart(7)}  ${bar}`.trimEnd();
    });
}
const reviewerText = (noise) => [
    '',
    `${noise.reviewer}: ${(0,words/* plural */.LS)(noise.findings, 'finding')} on ${(0,words/* plural */.LS)(noise.reviewed, 'pull request')}`,
    '  Answers',
    ...bars(hosted_answers/* ANSWERS */.I.map((kind) => [answerLabel(kind), noise.answers[kind]])),
    '  Passed in',
    ...bars([
        ...Object.entries(noise.rounds.spread).map(([round, count]) => [
            `round ${round}`,
            count,
        ]),
        ['never', noise.rounds.never_passed],
    ]),
    `  ${roundsSentence(noise)}`,
];
const noiseText = (report) => [leadOf(report), ...gapsIn(report).map(text_escape/* logText */.kc), ...report.reviewers.flatMap(reviewerText)].join('\n');

// EXTERNAL MODULE: ./build/eval/html/charts.js
var charts = __webpack_require__(4224);
// EXTERNAL MODULE: ./build/eval/html/markup.js
var markup = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/eval/html/page.js + 1 modules
var page = __webpack_require__(3433);
;// CONCATENATED MODULE: ./build/eval/html/noise.js







const TONES = {
    fixed: 'good',
    wrong: 'bad',
    intentional: 'blue',
    not_important: 'amber',
    unclear: 'grey',
};
const KEY = hosted_answers/* ANSWERS */.I.map((kind) => ({ kind, label: answerLabel(kind), tone: TONES[kind] }));
const LAST_COLUMN = 5;
const answersChart = ({ reviewer, findings, answers }) => [
    (0,charts/* labelled */.wW)(reviewer, (0,markup/* html */.q) `<span class="soft">${(0,words/* plural */.LS)(findings, 'finding')}</span> &nbsp;
      ${findings > 0 && (0,markup/* html */.q) `<b>${(0,statistics/* percent */.KN)((0,statistics/* share */.uM)(answers.fixed, findings))}</b> fixed`}`),
    (0,charts/* stackedBar */.nm)(KEY.map(({ kind, ...part }) => ({ ...part, count: answers[kind] }))),
];
function roundsChart(noise) {
    const passes = noise.pulls.filter(({ standing }) => standing === 'passed');
    const parts = Array.from({ length: LAST_COLUMN }, (_, index) => {
        const round = index + 1;
        const count = passes.filter(({ rounds }) => Math.min(rounds, LAST_COLUMN) === round).length;
        return { label: round === LAST_COLUMN ? `${round}+` : String(round), count, tone: 'blue' };
    });
    return (0,markup/* html */.q) `<div>
    ${(0,charts/* labelled */.wW)(noise.reviewer, (0,markup/* html */.q) `<span class="soft">${(0,words/* plural */.LS)(noise.reviewed, 'pull request')}</span>`)}
    ${(0,charts/* columns */.YB)([...parts, { label: 'never', count: noise.rounds.never_passed, tone: 'bad' }])}
    <p class="soft">${roundsSentence(noise)}</p>
  </div>`;
}
const wrongFindings = ({ reviewer, pulls }) => pulls.flatMap(({ number, findings }) => findings
    .filter(({ answer }) => answer === 'wrong')
    .map(({ title, severity, url }) => [
    title,
    reviewer,
    severity ?? 'none',
    /^https?:\/\//.test(url) ? (0,markup/* html */.q) `<a href="${url}">#${number}</a>` : `#${number}`,
]));
function noisePage(report) {
    const { reviewers } = report;
    const gaps = gapsIn(report).map((gap) => (0,markup/* html */.q) `<p>${gap}</p>`);
    const wrong = reviewers.flatMap(wrongFindings);
    return (0,page/* page */.MY)('Reviewer noise', leadOf(report), [
        gaps.length > 0 && (0,page/* card */.Nr)('Read with care', null, gaps, 'amber'),
        reviewers.length > 0 && [
            (0,page/* card */.Nr)('How findings were answered', 'From replies, dismissals and what the reviewer marked as addressed.', [reviewers.map(answersChart), (0,charts/* legend */.o1)(KEY)]),
            (0,page/* card */.Nr)('Rounds to pass', 'Pull requests by the round in which they passed.', (0,markup/* html */.q) `<div class="pair">${reviewers.map(roundsChart)}</div>`),
        ],
        wrong.length > 0 &&
            (0,page/* card */.Nr)('Answered as wrong', 'The place to start when tuning a reviewer.', (0,page/* table */.tp)(['Finding', 'Reviewer', 'Severity', 'Pull request'], wrong)),
    ]);
}

// EXTERNAL MODULE: ./build/terminal/interruption.js
var interruption = __webpack_require__(7993);
// EXTERNAL MODULE: ./build/terminal/since.js
var terminal_since = __webpack_require__(6051);
;// CONCATENATED MODULE: ./build/eval/noise/summary.js



function describe({ pull, record }, floor) {
    const { count, hasPassed } = (0,hosted_record/* roundsOf */.T)(record, floor);
    const unpassed = count === 0 ? 'not_reviewed' : pull.isOpen ? 'still_open' : 'never_passed';
    return {
        number: pull.number,
        url: pull.url,
        standing: record.doubt !== undefined ? 'unreadable' : hasPassed ? 'passed' : unpassed,
        rounds: count,
        findings: record.remarks.map(({ finding: { title, severity, url }, answer }) => ({
            title,
            severity,
            url,
            answer,
        })),
    };
}
/** By nearest rank, so that it is always a number of rounds that occurred. */
const quantile = (sorted, fraction) => sorted[Math.ceil(sorted.length * fraction) - 1] ?? null;
function noiseOf(reviewer, observations, floor) {
    const pulls = observations
        .map((observation) => describe(observation, floor))
        .filter(({ standing, findings }) => standing !== 'not_reviewed' || findings.length > 0);
    const having = (standing) => pulls.filter((pull) => pull.standing === standing);
    const answers = pulls.flatMap(({ findings }) => findings.map(({ answer }) => answer));
    const passes = having('passed')
        .map(({ rounds }) => rounds)
        .sort((a, b) => a - b);
    const never = having('never_passed').length;
    const spread = {};
    for (const rounds of passes)
        spread[rounds] = (spread[rounds] ?? 0) + 1;
    return {
        reviewer,
        reviewed: pulls.length,
        findings: answers.length,
        answers: Object.fromEntries(hosted_answers/* ANSWERS */.I.map((kind) => [kind, answers.filter((answer) => answer === kind).length])),
        rounds: {
            passed: passes.length,
            never_passed: never,
            first_round_share: (0,statistics/* share */.uM)(spread[1] ?? 0, passes.length + never),
            never_share: (0,statistics/* share */.uM)(never, passes.length + never),
            median: quantile(passes, 0.5),
            p90: quantile(passes, 0.9),
            max: quantile(passes, 1),
            spread,
            still_open: having('still_open').length,
            unreadable: having('unreadable').length,
        },
        pulls,
    };
}

;// CONCATENATED MODULE: ./build/eval/noise/index.js

















const PATIENCE = 60_000;
async function survey(github, given, window, progress) {
    const { owner, repo, signal } = github.connection;
    const read = (0,reader/* pullReader */.P)(github, given, PATIENCE);
    const seen = new Map();
    const gaps = { unread: [], stopped: null };
    let floor = (0,settings/* checkInputs */.sw)(given)['block-on'];
    let count = 0;
    progress.update(`Listing the pull requests of ${owner}/${repo}`);
    const pulls = await (0,listing/* recentPulls */.an)(github, window);
    for (const [index, { number, url, state }] of pulls.entries()) {
        progress.update(`[${index + 1}/${pulls.length}] Reading #${number}`);
        try {
            const { settings, judgement } = await read(number);
            floor = settings['block-on'];
            count++;
            for (const name of settings.reviewers.filter((each) => each !== schema/* MAINTAINER */.vE)) {
                const observation = {
                    pull: { number, url, isOpen: state === 'OPEN' },
                    record: (0,hosted_record/* recordOf */.z)(name, judgement),
                };
                seen.set(name, [...(seen.get(name) ?? []), observation]);
            }
        }
        catch (error) {
            if (signal?.aborted === true || (0,failure/* failed */.gz)(error, 'rate-limit')) {
                gaps.stopped = (0,words/* messageOf */.bD)(error);
                break;
            }
            if (!(0,reader/* concernsOnePull */.n)(error))
                throw error;
            gaps.unread.push({ number, error: error.message });
        }
    }
    const reviewers = [...seen]
        .filter(([, observations]) => 'reviewers' in given || observations.some(({ record }) => record.isActive))
        .map(([name, observations]) => noiseOf(name, observations, floor));
    return {
        version: json/* EVAL_VERSION */.G2,
        repository: `${owner}/${repo}`,
        read: count,
        ...gaps,
        block_on: floor,
        reviewers,
    };
}
/** Prints the report and returns the exit code. */
function reportNoise(options) {
    const { reviewers, blockOn, limit, since } = options;
    const given = {
        ...(reviewers && { reviewers: reviewers.join(',') }),
        ...(blockOn && { 'block-on': blockOn }),
    };
    const window = { limit, since: since === undefined ? undefined : (0,terminal_since.parseSince)(since, Date.now()) };
    return (0,interruption/* interruptibly */.I)(async (signal) => {
        const github = await (0,connect/* connect */.N)({ repo: options.repo, directory: options.dir, signal });
        const progress = new terminal_progress/* Progress */.k();
        const report = await survey(github, given, window, progress).finally(() => {
            progress.stop();
        });
        process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : noiseText(report)}\n`);
        if (options.html !== undefined)
            await (0,files.writeOutput)(options.html, noisePage(report));
        return report.stopped === null && report.unread.length === 0 ? exit/* EXIT */.d.ok : exit/* EXIT */.d.hold;
    });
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

/***/ 6051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSince: () => (/* binding */ parseSince)
/* harmony export */ });
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7533);

const HOURS = { hour: 1, day: 24, week: 168, month: 730.5, year: 8766 };
const RELATIVE = /^(\d+)[ .]?(h|d|w|y|(?:hour|day|week|month|year)s?)(?:[ .]ago)?$/;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?=$|[T ])/;
/**
 * Reads "365 days ago", "90d" or "2025-01-31" as milliseconds since the epoch. Git's own reader is
 * not used because it takes anything that it does not understand for "now".
 */
function parseSince(text, now) {
    const [, count, unit = '?'] = RELATIVE.exec(text.trim().toLowerCase()) ?? [];
    const hours = Object.entries(HOURS).find(([name]) => name[0] === unit[0])?.[1];
    if (hours !== undefined)
        return now - Number(count) * hours * 3_600_000;
    const day = ISO_DAY.exec(text.trim())?.[0];
    const time = Date.parse(text.trim());
    // Date.parse rolls 31 February over into March.
    if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day))
        return time;
    throw new _exit_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`--since "${text}" is not a time. Write it like "365 days ago", "90d" or "2025-01-31".`);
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
