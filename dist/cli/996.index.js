export const id = 996;
export const ids = [996];
export const modules = {

/***/ 666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ lineBefore),
/* harmony export */   NI: () => (/* binding */ diffText),
/* harmony export */   NV: () => (/* binding */ patchBetween)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6238);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8020);


/** The same output whatever the user's git configuration, and no program of theirs is run. */
const PLAIN = [
    ...['--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '--find-renames'],
    ...['--src-prefix=a/', '--dst-prefix=b/', '--submodule=short', '--inter-hunk-context=0'],
];
/** With more paths than fit on a command line, the whole tree is compared. */
const MOST_PATHS = 200;
function diffText(directory, range, flags, paths = []) {
    const only = paths.length > MOST_PATHS ? [] : paths.map((path) => `:(top,literal)${path}`);
    return (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$)(directory, ['diff', ...PLAIN, ...flags, ...range, '--', ...only]);
}
const pathIn = (name) => name === undefined || name === '/dev/null' ? null : name.slice('a/'.length);
async function patchBetween(directory, from, to, paths) {
    return (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .parsePatch */ .i)(await diffText(directory, [from, to], ['--unified=0'], paths)).map((file) => ({
        oldPath: pathIn(file.oldFileName),
        newPath: pathIn(file.newFileName),
        hunks: file.hunks,
    }));
}
/** Where a line of the newer text stood in the older. A rewritten line maps into what it replaced. */
function lineBefore(hunks, line) {
    const hunk = hunks.findLast(({ newStart }) => newStart <= line);
    if (!hunk)
        return line;
    const offset = line - hunk.newStart;
    return offset < hunk.newLines
        ? hunk.oldStart + Math.min(offset, Math.max(0, hunk.oldLines - 1))
        : hunk.oldStart + hunk.oldLines + offset - hunk.newLines;
}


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

/***/ 3996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hostedReviewer: () => (/* binding */ hostedReviewer)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9784);
/* harmony import */ var _cli_connect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5816);
/* harmony import */ var _terminal_exit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7533);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7096);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6883);
/* harmony import */ var _confirm_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(666);
/* harmony import */ var _mine_message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5256);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4147);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2620);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3626);
// `eval run --from-github`: what a hosted reviewer really said on each case's pull request.










const PULLS_OF_COMMIT = `query($owner: String!, $repo: String!, $sha: GitObjectID!) {
  repository(owner: $owner, name: $repo) { object(oid: $sha) { ... on Commit {
    associatedPullRequests(first: 10) { nodes { number state } }
  } } }
}`;
const Pulls = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), state: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })) });
const PullsOfCommit = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        object: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ associatedPullRequests: Pulls.optional() }).nullable(),
    }),
});
async function pullOf(item, github) {
    if (item.pull !== undefined)
        return item.pull;
    const { repository } = await github.query(PULLS_OF_COMMIT, { sha: item.head }, PullsOfCommit);
    const pulls = repository.object?.associatedPullRequests?.nodes ?? [];
    return ((pulls.find(({ state }) => state === 'MERGED') ?? pulls[0])?.number ??
        (0,_mine_message_js__WEBPACK_IMPORTED_MODULE_8__/* .readMessage */ ._8)(item.intent).pull);
}
/** How the merged change differs from the pull request's head, where the clone has both. */
async function driftBetween(directory, merged, reviewed) {
    const known = await Promise.all([merged, reviewed].map((sha) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .commitNamed */ .vj)(directory, sha)));
    return known.includes(null) ? [] : (0,_confirm_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .patchBetween */ .NV)(directory, merged, reviewed);
}
function findingOf({ finding }, drift, unrated) {
    const moved = drift.find(({ newPath }) => newPath !== null && newPath === finding.path);
    const [first, last] = finding.lines?.map((line) => (0,_confirm_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .lineBefore */ .GO)(moved?.hunks ?? [], line)) ?? [];
    return {
        path: moved?.oldPath ?? finding.path,
        line: last ?? null,
        ...(first !== last && { start_line: first }),
        severity: finding.severity ?? unrated ?? null,
        title: finding.title,
    };
}
async function answerFrom(look, name, item, options) {
    const { pull, commits } = look.snapshot;
    const record = (0,_record_js__WEBPACK_IMPORTED_MODULE_6__/* .recordOf */ .z)(name, look.judgement);
    // A case may be one commit of a pull request. Otherwise it is the merge of the last one.
    const commit = commits.some(({ sha }) => sha === item.head) ? item.head : pull.head;
    if (record.doubt !== undefined)
        return { error: `#${pull.number}: ${record.doubt}` };
    const round = record.reviewed.indexOf(commit);
    if (round < 0) {
        const progress = look.judgement.roster.find((member) => member.name === name)?.progress;
        const cause = progress?.state === 'refused' ? ` (${progress.reason})` : '';
        return {
            error: `#${pull.number}: ${name} did not finish a review of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .shortSha */ .Fu)(commit)}${cause}`,
        };
    }
    const later = record.reviewed.slice(round + 1);
    // Reviewers do not repeat themselves, so an earlier finding stands unless it was fixed.
    const standing = record.remarks.filter(({ raised, answer }) => raised.some((time) => time.commit === commit) ||
        (answer !== 'fixed' && raised.some((time) => !later.includes(time.commit ?? ''))));
    const drift = standing.length > 0 ? await driftBetween(options.dir, item.head, pull.head) : [];
    return {
        findings: standing.map((remark) => findingOf(remark, drift, options.unrated)),
        rounds: (0,_record_js__WEBPACK_IMPORTED_MODULE_6__/* .roundsOf */ .T)(record, look.settings['block-on']).count,
    };
}
async function hostedReviewer(typed, options, signal) {
    const name = typed.trim().toLowerCase();
    if (name === _config_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .MAINTAINER */ .vE || !/^[\w-]+$/.test(name)) {
        throw new _terminal_exit_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e('--from-github takes the name of one AI reviewer, such as coderabbit.');
    }
    const patience = options.timeout * 1000;
    const github = await (0,_cli_connect_js__WEBPACK_IMPORTED_MODULE_0__/* .connect */ .N)({ repo: options.repo, directory: options.dir, signal, patience });
    const read = (0,_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .pullReader */ .P)(github, { reviewers: name }, patience);
    return async (item) => {
        try {
            const number = await pullOf(item, github);
            if (number !== null)
                return await answerFrom(await read(number), name, item, options);
            return {
                error: `GitHub knows no pull request for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .shortSha */ .Fu)(item.head)}; add "pull": NUMBER to the case`,
            };
        }
        catch (error) {
            if ((0,_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .concernsOnePull */ .n)(error))
                return { error: error.message };
            throw error;
        }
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


/***/ })

};
