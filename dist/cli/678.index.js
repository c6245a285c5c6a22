export const id = 678;
export const ids = [678];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 2376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showLedger: () => (/* binding */ showLedger)
/* harmony export */ });
/* harmony import */ var _review_checkout_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1053);
/* harmony import */ var _review_feedback_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5047);
/* harmony import */ var _review_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5139);
/* harmony import */ var _review_ledger_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9782);
/* harmony import */ var _review_report_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4955);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3261);
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7533);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6416);








/** Reads only the clone, so it needs no token. */
async function showLedger(pr, flags) {
    const { storage } = await _review_checkout_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .Repository */ .L.open(flags.dir ?? '.');
    const { number, repository = (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryIn */ .ce)(flags.repo ?? '') } = pr === undefined ? {} : (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .pullIn */ .Fw)(pr);
    const wanted = repository && `${repository.owner}/${repository.repo}`.toLowerCase();
    const ledgers = (await (0,_review_ledger_store_js__WEBPACK_IMPORTED_MODULE_3__/* .readLedgers */ .DV)(storage, number))
        .filter(({ repo }) => !wanted || repo.toLowerCase() === wanted)
        .map((ledger) => ({ ...ledger, findings: (0,_review_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .currentFindings */ .Oe)(ledger) }));
    if (number === undefined) {
        const runs = await (0,_review_feedback_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .readRuns */ .x)(storage);
        (0,_print_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .y)({ version: 1, ledgers, runs }, [...ledgers.map((ledger) => (0,_review_report_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOutline */ .O)(ledger)), (0,_review_report_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .runsOutline */ .r)(runs)], flags.json);
        return;
    }
    const [ledger, other] = ledgers;
    if (!ledger)
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .e(`This clone has no ledger for pull request ${number}. \`interlock review sync ${number}\` builds one from GitHub.`);
    if (other)
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .e(`Both ${ledger.repo} and ${other.repo} have a ledger for that number. Choose with --repo.`);
    (0,_print_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .y)(ledger, [(0,_review_report_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOutline */ .O)(ledger)], flags.json);
}


/***/ }),

/***/ 7628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   HK: () => (/* binding */ Entry),
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   Oc: () => (/* binding */ Ledger)
/* harmony export */ });
/* unused harmony exports Tracked, Reply */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9784);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6735);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9192);
/* harmony import */ var _rules_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1388);




const LEDGER_VERSION = 1;
const Sha = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const Place = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A finding as it is carried from run to run. */
const Tracked = Place.extend({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['open', 'upheld', 'disputed', 'fixed', 'na', 'withdrawn', 'dropped']),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6),
    severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC),
    confidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    exposure: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Exposure */ .Q5.nullable(),
    description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    alsoAffects: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Place),
    /** `cut` is over the budget, and not yet shown. */
    placement: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['inline', 'body', 'cut']),
    /** The address of someone else's comment that makes the same point. */
    raisedIn: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    thread: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** The head at which its place and state were last established. */
    checkedAt: Sha,
    recheck: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fixed', 'not_fixed', 'partially_fixed', 'na']).nullable(),
});
const Comment = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    commentId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
});
const Reply = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    thread: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fix', 'concession', 'rebuttal']),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Of the body as it was drafted, to tell whether a person edited it. */
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The pushback that it answers. */
    key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** `sending` is an intent whose result is not known yet. The last five are final. */
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        ...['planned', 'sending', 'drafted'],
        ...['published', 'edited', 'rejected', 'lost', 'skipped'],
    ]),
    commentId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    /** What became of resolving its thread. */
    resolution: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['unconfirmed', 'resolved', 'reopened']).nullable(),
});
const Entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['pending', 'uncertain', 'drafted', 'posted', 'partial', 'declined']),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head: Sha,
    mergeBase: Sha.nullable(),
    baseBranch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['full', 'incremental', 'same']),
    /** Why a head was reviewed a second time. */
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    prompts: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A digest of the models and options, to tell whether a saved draft answers a later request. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    coverage: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['full', 'lost', 'none']),
    verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_rules_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EVENTS */ .q),
        class: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        reasons: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        calibration: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    })
        .nullable(),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Tracked),
    /** Earlier findings, as this review left them. */
    updates: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Tracked),
    judgements: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['withdrawn', 'upheld', 'disputed']),
    })),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Comment),
    replies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Reply),
    receipt: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), nodeId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
    /** Interlock itself tried to submit it, so no person edited it first. */
    isAutomatic: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** It is published but proves nothing: dismissed, emptied, or edited by someone else. */
    isVoid: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
const Ledger = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(LEDGER_VERSION),
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    reviews: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Entry),
});
const emptyLedger = (repo, pr) => ({
    v: LEDGER_VERSION,
    repo,
    pr,
    reviews: [],
});


/***/ }),

/***/ 9782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ withLedger),
/* harmony export */   DV: () => (/* binding */ readLedgers)
/* harmony export */ });
/* unused harmony export inMemory */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3648);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9784);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2211);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5666);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7263);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7628);








// A lock that a killed run left behind goes stale, and the next run waits just long enough to take it.
const LOCK = {
    realpath: false,
    stale: 5000,
    update: 1000,
    retries: { retries: 28, factor: 1, minTimeout: 250 },
};
const codeOf = (error) => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ code: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).safeParse(error).data?.code;
/** Null if there is no such file. */
async function readLedger(path) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8').catch((error) => {
        if (codeOf(error) === 'ENOENT')
            return null;
        throw error;
    });
    if (text === null)
        return null;
    const json = text.replace(/^\ufeff/, '');
    const ledger = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(json, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .Oc);
    if (ledger)
        return ledger;
    const version = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonIn */ .Y)(json, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ v: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }))?.v ?? 0;
    throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(version > _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .LEDGER_VERSION */ .Bn
        ? `The ledger ${path} has version ${version}, from a newer Interlock. Upgrade to read it.`
        : `The ledger ${path} is damaged. Move it away, and the next run rebuilds it from the pull request.`);
}
/** Every ledger in the clone, or those of one pull request. */
async function readLedgers(storage, pr) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'ledgers');
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory, { recursive: true }).catch(() => []);
    const wanted = new RegExp(`(^|[/\\\\])pr${pr ?? '\\d+'}\\.json$`);
    const ledgers = await Promise.all(names.filter((name) => wanted.test(name)).map((name) => readLedger((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name))));
    return ledgers.filter((ledger) => ledger !== null).sort((a, b) => a.pr - b.pr);
}
/** Holds the lock throughout `work`, so that two runs cannot both review and post. */
async function withLedger(storage, repo, pr, work) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'ledgers', repo.toLowerCase(), `pr${pr}.json`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const lock = { isLost: false };
    const onCompromised = () => (lock.isLost = true);
    const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_2__.lock(path, { ...LOCK, onCompromised }).catch((error) => {
        if (codeOf(error) !== 'ELOCKED')
            throw error;
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`Another review of pull request ${pr} is running in this clone. Wait for it to finish.`);
    });
    try {
        const store = {
            ledger: (await readLedger(path)) ?? (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLedger */ .Hg)(repo, pr),
            async save(ledger) {
                if (lock.isLost)
                    throw new _coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`Another run took over the lock on ${path}. Run again.`);
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(path, `${JSON.stringify(ledger, null, 2)}\n`);
                store.ledger = ledger;
            },
        };
        return await work(store);
    }
    finally {
        if (!lock.isLost)
            await release();
    }
}
/** For a run that keeps no disk, and rebuilds the ledger from the pull request. */
function inMemory(repo, pr) {
    const store = {
        ledger: emptyLedger(repo, pr),
        save(ledger) {
            store.ledger = ledger;
            return Promise.resolve();
        },
    };
    return store;
}


/***/ }),

/***/ 4955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ ledgerOutline),
/* harmony export */   r: () => (/* binding */ runsOutline)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6883);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5139);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1990);



const LISTED_RUNS = 10;
const findingText = ({ id, state, severity, category, file, line }) => `${id} ${state}: ${severity} ${category} ${file}:${line}`;
function reviewItem(entry) {
    const { at, head, mode, state, verdict, coverage, receipt, reason } = entry;
    const result = [
        verdict && `${verdict.event}, ${verdict.class}`,
        coverage === 'lost' && 'coverage lost',
    ].filter(Boolean);
    return {
        text: [`${at.slice(0, 16).replace('T', ' ')} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head)} ${mode}`, state, ...result].join(', '),
        details: [
            ...(receipt ? [receipt.url] : []),
            ...(reason ? [`Reason: ${reason}`] : []),
            ...((0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnsettled */ .P4)(entry)
                ? entry.findings.map((finding) => `unpublished: ${findingText(finding)}`)
                : []),
            ...entry.replies.map(({ kind, finding, status }) => `${kind} on ${finding}: ${status}`),
        ],
    };
}
function ledgerOutline(ledger, held = []) {
    const findings = (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .currentFindings */ .Oe)(ledger);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)({
        headline: `${ledger.repo}#${ledger.pr}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(ledger.reviews.length, 'review')}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.filter(_ledger_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isStanding */ .Pj).length, 'standing finding')}`,
        tone: 'plain',
        sections: {
            Reviews: ledger.reviews.map(reviewItem),
            Findings: findings.map((finding) => ({
                text: findingText(finding),
                details: [finding.description],
            })),
            'Held threads': held.map(({ finding, url }) => ({ text: `${finding}: ${url}` })),
        },
        footer: '',
    });
}
const runsOutline = (runs) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)({
    headline: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs.length, 'run')} recorded in this clone`,
    tone: 'plain',
    sections: {
        Latest: runs
            .slice(-LISTED_RUNS)
            .map(({ at, pr, head, status, coverage, tokens, reason, ...run }) => ({
            text: `${at.slice(0, 16).replace('T', ' ')} ${pr === null ? 'local' : `#${pr}`} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head)} ${coverage === 'lost' ? 'coverage lost' : (run.class ?? status)}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tokens, 'token')}`,
            details: reason ? [reason] : [],
        })),
    },
    footer: '',
});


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
