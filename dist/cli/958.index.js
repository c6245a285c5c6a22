export const id = 958;
export const ids = [958];
export const modules = {

/***/ 958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  confirm: () => (/* binding */ confirm_confirm)
});

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(9784);
// EXTERNAL MODULE: ./build/eval/files/cases.js
var files_cases = __webpack_require__(2694);
// EXTERNAL MODULE: ./build/eval/files/json.js
var files_json = __webpack_require__(7421);
// EXTERNAL MODULE: ./build/terminal/files.js
var files = __webpack_require__(4230);
;// CONCATENATED MODULE: ./build/eval/files/candidates.js





/** A later commit that reverts or fixes the candidate. */
const Link = schemas/* object */.Ikc({ relation: schemas/* enum */.k5n(['revert', 'fix']), commit: files_cases/* Sha */.$R, title: schemas/* string */.YjP() });
const Candidate = schemas/* object */.Ikc({
    ...files_cases/* changeFields */.Qd,
    source: schemas/* string */.YjP().default(''),
    date: schemas/* string */.YjP().optional(),
    links: schemas/* array */.YOg(Link).default([]),
});
const Candidates = schemas/* object */.Ikc({ positives: schemas/* array */.YOg(Candidate), clean: schemas/* array */.YOg(Candidate) });
/** What `eval mine` printed, positives first. */
async function readCandidates(file) {
    const text = await (0,files/* readIfPresent */.Zu)(file);
    if (text === null) {
        throw new exit/* UsageError */.e(`${file} does not exist. Run \`interlock eval mine --out ${file}\` first.`);
    }
    const json = (0,files_json/* parseJson */.qF)(text, file);
    (0,files_json/* checkVersion */.ps)(json, file);
    const { positives, clean } = (0,files_json/* validate */.tf)(Candidates, json, file);
    return [
        ...positives.map((candidate) => ({ ...candidate, kind: 'positive' })),
        ...clean.map((candidate) => ({ ...candidate, kind: 'clean' })),
    ];
}

// EXTERNAL MODULE: ./build/eval/repository.js
var repository = __webpack_require__(4147);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/eval/mine/index.js + 4 modules
var mine = __webpack_require__(1971);
// EXTERNAL MODULE: ./build/eval/mine/message.js
var mine_message = __webpack_require__(5256);
;// CONCATENATED MODULE: ./build/eval/confirm/ledger.js




const Dropped = schemas/* object */.Ikc({ id: files_cases/* CaseId */._C, kind: schemas/* enum */.k5n(['positive', 'clean']) });
const droppedFileFor = (casesFile) => `${casesFile.replace(/\.jsonl$/, '')}.dropped.jsonl`;
function positiveCase(change, bug, confirmedBy) {
    const { id, base, head, intent, source, pull } = change;
    return { id, kind: 'positive', base, head, intent, bug, confirmed_by: confirmedBy, source, pull };
}
function cleanCase({ id, base, head, intent, pull }) {
    return { id, kind: 'clean', base, head, intent, pull };
}
/** The decisions made so far. Each is on disk before the next question, so stopping loses none. */
class Ledger {
    file;
    cases = [];
    dropped = [];
    constructor(file) {
        this.file = file;
    }
    static async open(file) {
        const ledger = new Ledger(file);
        await ledger.load();
        return ledger;
    }
    /** Also called before each write: a walk is slow, and the files may be edited meanwhile. */
    async load() {
        const droppedFile = droppedFileFor(this.file);
        this.cases = (0,files_cases/* parseCases */.Bq)((await (0,files/* readIfPresent */.Zu)(this.file)) ?? '', this.file);
        this.dropped = (0,files_json/* parseRows */.ti)((await (0,files/* readIfPresent */.Zu)(droppedFile)) ?? '', droppedFile, (json, where) => (0,files_json/* validate */.tf)(Dropped, json, where));
    }
    get entries() {
        return this.cases.map(({ value }) => value);
    }
    /** A change once taken for clean comes up again when a later revert or fix points at it. */
    isDecided({ id, kind, head }) {
        const settles = (other) => other.kind === kind || other.kind === 'positive';
        return (this.entries.some((entry) => (0,files_cases/* isConfirmed */.it)(entry) && entry.head === head && settles(entry)) ||
            this.dropped.some(({ value }) => value.id === id && settles(value)));
    }
    /** Replaces the case with this id and, for a bug, any claim that the same change is clean. */
    async accept(item) {
        await this.load();
        const isReplaced = ({ id, kind, head }) => id === item.id || (kind === 'clean' && head === item.head);
        this.cases = [...this.cases.filter(({ value }) => !isReplaced(value)), (0,files_json/* rowOf */.OB)(item)];
        await (0,files_json/* writeRows */.lS)(this.file, this.cases);
        if (this.dropped.some(({ value }) => value.id === item.id))
            await this.writeDropped(item.id, []);
    }
    /** Also takes back an earlier acceptance. Dropping a suspicion leaves a clean case as it is. */
    async drop({ id, kind }) {
        await this.load();
        await this.writeDropped(id, [(0,files_json/* rowOf */.OB)({ id, kind })]);
        const others = this.cases.filter(({ value }) => value.id !== id || value.kind !== kind);
        if (others.length < this.cases.length)
            await (0,files_json/* writeRows */.lS)(this.file, (this.cases = others));
    }
    async writeDropped(id, rows) {
        this.dropped = [...this.dropped.filter(({ value }) => value.id !== id), ...rows];
        await (0,files_json/* writeRows */.lS)(droppedFileFor(this.file), this.dropped);
    }
}

// EXTERNAL MODULE: ./build/eval/confirm/patch.js
var patch = __webpack_require__(666);
;// CONCATENATED MODULE: ./build/eval/confirm/verify.js



/** Reads "40", "40-52" or "40,52". */
function parseLines(text) {
    const [, first, last = first] = /^\s*(\d+)(?:\s*[-,:–]\s*(\d+))?\s*$/.exec(text) ?? [];
    const lines = [Number(first), Number(last)];
    if (lines[0] >= 1 && lines[0] <= lines[1])
        return lines;
    throw new exit/* UsageError */.e(`"${text}" is not a line or a range of lines, such as 40 or 40-52.`);
}
/** The length of a file at a commit, at least 1. Null if there is no such file. */
async function lineCount(directory, commit, path) {
    try {
        const text = await (0,git/* git */.$)(directory, ['cat-file', 'blob', `${commit}:${path}`]);
        return text.replace(/\n$/, '').split('\n').length;
    }
    catch (error) {
        if (error instanceof git/* GitError */.X)
            return null;
        throw error;
    }
}
/** A mistyped place would make a bug that no reviewer can ever catch. */
async function verifyPlace(directory, { base, head }, { path, lines }) {
    // Deleting a file can be the bug.
    const length = (await lineCount(directory, head, path)) ?? (await lineCount(directory, base, path));
    if (length === null) {
        throw new exit/* UsageError */.e(`There is no file ${path} at ${(0,words/* shortSha */.Fu)(head)}. Give its path from the repository's root.`);
    }
    if (lines[1] > length) {
        throw new exit/* UsageError */.e(`${path} has ${(0,words/* plural */.LS)(length, 'line')} at ${(0,words/* shortSha */.Fu)(head)}, so there is no line ${lines[1]}.`);
    }
}

;// CONCATENATED MODULE: ./build/eval/confirm/propose.js


const MOST_PROPOSALS = 5;
const NEAR = 3;
/** Tests, docs and lock files change along with a bug but are rarely where it lives. */
const INCIDENTAL = /(^|\/)(tests?|__tests__|specs?|docs?|dist|vendor)\/|[._-](test|spec)\.\w+$|(^|\/)test_|\.(md|rst|snap|lock|sum)$|-lock\.\w+$/i;
const linesOf = (start, count) => [
    Math.max(1, start),
    Math.max(1, start + Math.max(0, count - 1)),
];
const size = ({ lines }) => lines[1] - lines[0];
function changedPlaces(change) {
    const why = 'changed here; a revert does not say which part was at fault';
    return change
        .flatMap(({ oldPath, newPath, hunks }) => hunks.map(({ newStart, newLines }) => ({
        path: newPath ?? oldPath ?? '',
        lines: linesOf(newStart, newLines),
        why,
    })))
        .sort((a, b) => size(b) - size(a));
}
/** What a fix replaced, traced back through `drift`: all that changed between the head and the fix. */
function fixedPlaces(fix, drift) {
    return fix.flatMap(({ oldPath, hunks }) => {
        const moved = drift.find(({ newPath }) => newPath === oldPath);
        const path = moved ? moved.oldPath : oldPath;
        if (path === null || oldPath === null)
            return [];
        return hunks.map(({ oldStart, oldLines }) => {
            const [first = 1, last = 1] = linesOf(oldStart, oldLines).map((line) => (0,patch/* lineBefore */.GO)(moved?.hunks ?? [], line));
            return { path, lines: linesOf(first, last - first + 1), why: 'the fix changed these lines' };
        });
    });
}
/** Best first: lines that the change wrote and the fix rewrote, then the fix's, then the change's. */
function rankPlaces(changed, fixed) {
    const touches = (a, b) => a.path === b.path && a.lines[0] <= b.lines[1] + NEAR && b.lines[0] <= a.lines[1] + NEAR;
    const both = fixed
        .filter((place) => changed.some((other) => touches(place, other)))
        .map((place) => ({ ...place, why: 'changed here, and again by the fix' }));
    const inChangedFiles = fixed.filter((place) => changed.some(({ path }) => path === place.path));
    const untouched = fixed.length === 0 ? changed : changed.map((place) => ({ ...place, why: 'changed here' }));
    return [...both, ...inChangedFiles, ...untouched]
        .sort((a, b) => Number(INCIDENTAL.test(a.path)) - Number(INCIDENTAL.test(b.path)))
        .reduce((kept, place) => {
        const isRepeat = kept.some(({ path, lines }) => path === place.path && lines.join() === place.lines.join());
        return kept.length === MOST_PROPOSALS || isRepeat ? kept : [...kept, place];
    }, []);
}
async function propose(directory, candidate) {
    const { base, head, links } = candidate;
    const change = await (0,patch/* patchBetween */.NV)(directory, base, head);
    const fixed = [];
    for (const { commit } of links.filter(({ relation }) => relation === 'fix')) {
        const fix = await (0,patch/* patchBetween */.NV)(directory, `${commit}^`, commit);
        // Months can lie between the two, so only the files that matter are compared.
        const paths = [...change.map(({ newPath }) => newPath), ...fix.map(({ oldPath }) => oldPath)];
        const drift = await (0,patch/* patchBetween */.NV)(directory, head, `${commit}^`, paths.filter((path) => path !== null));
        fixed.push(...fixedPlaces(fix, drift));
    }
    const places = rankPlaces(changedPlaces(change), fixed);
    // What was removed from the end of a file, or added there later, lies past its last line.
    return Promise.all(places.map(async ({ path, lines: [first, last], why }) => {
        const end = (await lineCount(directory, head, path)) ?? Infinity;
        return { path, lines: [Math.min(first, end), Math.min(last, end)], why };
    }));
}

;// CONCATENATED MODULE: ./build/eval/confirm/show.js




const PREVIEW_LINES = 40;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, cyan: 36 };
const painter = (isColoured) => (style, text) => isColoured ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
/** The repository's text must not drive the terminal. Indentation is kept. */
const inert = (line) => line.replace(/\S+/g, text_escape/* logText */.kc).replace(/[^\S\t]/g, ' ');
const show_linesOf = (text) => text.trimEnd().split(/\r?\n/).map(inert);
function paintDiff(line, paint) {
    if (/^(\+\+\+|---) /.test(line))
        return paint('bold', line);
    if (line.startsWith('@@'))
        return paint('cyan', line);
    if (line.startsWith('+'))
        return paint('green', line);
    return line.startsWith('-') ? paint('red', line) : line;
}
async function diffLines(directory, range, view) {
    const lines = show_linesOf(await (0,patch/* diffText */.NI)(directory, range, ['--stat', '--patch']))
        .filter((line) => !/^(diff --git|index) /.test(line))
        .map((line) => paintDiff(line, view.paint));
    if (view.isFull || lines.length <= PREVIEW_LINES)
        return lines;
    const rest = `… ${lines.length - PREVIEW_LINES} more lines; answer "v" to view all`;
    return [...lines.slice(0, PREVIEW_LINES), view.paint('dim', rest)];
}
const quoted = (text) => ['', ...show_linesOf(text).map((line) => `    ${line}`), ''];
/** The change, then each revert or fix that names it. */
async function describe(directory, candidate, view) {
    const { base, head, intent, pull, date, links } = candidate;
    const facts = [`${(0,words/* shortSha */.Fu)(base)}..${(0,words/* shortSha */.Fu)(head)}`, pull && `#${pull}`, date?.slice(0, 10)];
    const lines = [
        view.paint('bold', inert(`The change: ${facts.filter(Boolean).join(', ')}`)),
        ...quoted(intent),
        ...(await diffLines(directory, [base, head], view)),
    ];
    for (const { relation, commit } of links) {
        const message = await (0,git/* git */.$)(directory, [
            'log',
            '-1',
            '--no-show-signature',
            '--format=%B',
            commit,
            '--',
        ]);
        lines.push('', view.paint('bold', `The ${relation}: ${(0,words/* shortSha */.Fu)(commit)}`), ...quoted(message));
        // A revert's diff is the change's own, upside down.
        if (relation === 'fix' || view.isFull) {
            lines.push(...(await diffLines(directory, [`${commit}^`, commit], view)));
        }
    }
    return lines.join('\n');
}

;// CONCATENATED MODULE: ./build/eval/confirm/walk.js








const suggestedDescription = ({ links, source }) => (links.find(({ relation }) => relation === 'fix') ?? links[0])?.title ?? source;
/** Asks about each undecided candidate until none is left or the person stops. */
async function walk(candidates, context) {
    const { ledger, dialogue } = context;
    const due = candidates.filter((candidate) => !ledger.isDecided(candidate));
    for (const [index, candidate] of due.entries()) {
        const kind = candidate.kind === 'positive' ? 'possible bug' : 'possibly clean';
        dialogue.say(dialogue.paint('cyan', `\n── ${index + 1} of ${due.length}: ${candidate.id}, ${kind} ──\n`));
        const decision = await decide(candidate, context);
        if (decision === 'quit')
            return;
        if (decision === 'drop')
            await ledger.drop(candidate);
        else if (decision !== 'skip')
            await ledger.accept(decision);
    }
}
async function decide(candidate, context) {
    const { directory, dialogue } = context;
    const show = async (isFull) => {
        dialogue.say(await describe(directory, candidate, { paint: dialogue.paint, isFull }));
    };
    await (0,repository/* requireCommits */.e9)(directory, candidate);
    await show(false);
    const isPositive = candidate.kind === 'positive';
    const question = isPositive
        ? 'Did this change bring a bug that a reviewer could have seen?'
        : 'Nothing points at this change. Is it free of bugs, as far as you know?';
    for (;;) {
        const answer = await dialogue.ask(`\n${question}\n[y]es, [n]o, [s]kip, [v]iew all, [q]uit: `);
        const word = answer?.trim().toLowerCase() ?? 'quit';
        const is = (choice) => word === choice || word === choice[0];
        if (is('quit'))
            return 'quit';
        if (is('no'))
            return 'drop';
        if (is('skip'))
            return 'skip';
        if (is('yes'))
            return isPositive ? askAboutBug(candidate, context) : cleanCase(candidate);
        if (is('view'))
            await show(true);
    }
}
async function askAboutBug(candidate, context) {
    const place = await askForPlace(candidate, context);
    if (place === null)
        return 'quit';
    const suggestion = suggestedDescription(candidate);
    const answer = await context.dialogue.ask(`What went wrong? [${(0,text_escape/* logText */.kc)(suggestion)}] `);
    if (answer === null)
        return 'quit';
    const bug = { path: place.path, lines: place.lines, description: answer.trim() || suggestion };
    return positiveCase(candidate, bug, context.confirmedBy);
}
async function askForPlace(candidate, { directory, dialogue }) {
    const proposals = await propose(directory, candidate);
    for (const [index, proposal] of proposals.entries()) {
        dialogue.say(`  ${index + 1}) ${(0,text_escape/* logText */.kc)((0,files_cases/* placeOf */.$t)(proposal))}  ${dialogue.paint('dim', proposal.why)}`);
    }
    const choices = proposals.length > 0 ? 'A number, or PATH:FIRST-LAST [1]' : 'PATH:FIRST-LAST';
    for (;;) {
        const answer = await dialogue.ask(`Where is the bug? ${choices} `);
        if (answer === null)
            return null;
        try {
            const place = placeIn(answer.trim(), proposals);
            await verifyPlace(directory, candidate, place);
            return place;
        }
        catch (error) {
            if (!(error instanceof exit/* UsageError */.e))
                throw error;
            dialogue.say((0,text_escape/* logText */.kc)(error.message));
        }
    }
}
function placeIn(answer, proposals) {
    const chosen = /^\d*$/.test(answer) ? proposals[Number(answer || 1) - 1] : undefined;
    if (chosen)
        return chosen;
    const [, path, lines] = /^(.+):([^:]+)$/.exec(answer) ?? [];
    if (path && lines)
        return { path: (0,files_cases/* repositoryPath */.SH)(path), lines: parseLines(lines) };
    throw new exit/* UsageError */.e('Choose from the list, or write a place such as src/cart.ts:40-52.');
}

;// CONCATENATED MODULE: ./build/eval/confirm/direct.js
// Decisions given as flags, for scripts and for incidents that history cannot see.












async function confirmer({ dir, by }) {
    const name = by?.trim() ?? (await (0,repository/* ask */.kA)(dir, ['config', 'user.name']));
    if (!name)
        throw new exit/* UsageError */.e('Say who confirms with --by NAME; git has no user.name here.');
    return name;
}
/** By its id, or by the start of its head. */
function candidateNamed(candidates, name) {
    const found = candidates.find(({ id }) => id === name) ??
        candidates.find(({ head }) => name.length >= 7 && head.startsWith(name.toLowerCase()));
    if (found)
        return found;
    throw new exit/* UsageError */.e(`There is no candidate ${name}. \`interlock eval confirm --list\` shows the undecided ones.`);
}
/** The case that accepting `candidate` makes. What the flags leave out is taken from the proposal. */
async function acceptedCase(candidate, flags) {
    await (0,repository/* requireCommits */.e9)(flags.dir, candidate);
    if (candidate.kind === 'clean' && flags.path === undefined)
        return cleanCase(candidate);
    const named = flags.path === undefined ? undefined : (0,files_cases/* repositoryPath */.SH)(flags.path);
    const proposal = (await propose(flags.dir, candidate)).find(({ path }) => path === (named ?? path));
    const path = named ?? proposal?.path;
    const lines = flags.lines === undefined ? proposal?.lines : parseLines(flags.lines);
    if (path === undefined || lines === undefined) {
        throw new exit/* UsageError */.e(`There is no place to propose for ${candidate.id}. Give --path and --lines.`);
    }
    const bug = { path, lines, description: flags.description ?? suggestedDescription(candidate) };
    await verifyPlace(flags.dir, candidate, bug);
    return positiveCase(candidate, bug, await confirmer(flags));
}
/** Where the change left its base. A branch that has moved on since would add its own commits. */
async function baseOf(head, { dir, base }) {
    const sha = base === undefined
        ? await (0,repository/* commitNamed */.vj)(dir, `${head}^`)
        : await (0,repository/* ask */.kA)(dir, ['merge-base', await (0,repository/* requireCommit */.Fo)(dir, base), head]);
    if (sha !== null && sha !== head)
        return sha;
    throw new exit/* UsageError */.e(base === undefined
        ? `${(0,words/* shortSha */.Fu)(head)} has no parent, so it is no change that could be reviewed.`
        : `--base ${base} must be a commit from before ${(0,words/* shortSha */.Fu)(head)}, in the same history.`);
}
async function incidentCase(revision, flags, ledger) {
    const { dir, path, lines, description } = flags;
    if (path === undefined || lines === undefined || description === undefined) {
        throw new exit/* UsageError */.e('--add needs --path, --lines and --description: where the bug is, and what it is.');
    }
    const head = await (0,repository/* requireCommit */.Fo)(dir, revision);
    const message = await (0,git/* git */.$)(dir, ['log', '-1', '--no-show-signature', '--format=%B', head, '--']);
    const change = {
        id: (0,files_json/* validate */.tf)(files_cases/* CaseId */._C, flags.id ?? (0,mine/* idFor */.z)(head), '--id'),
        base: await baseOf(head, flags),
        head,
        intent: flags.intent ?? (0,mine_message/* intentOf */.oQ)(message),
        source: flags.source ?? 'incident',
        pull: flags.pull ?? (0,mine_message/* readMessage */._8)(message).pull ?? undefined,
    };
    const taken = ledger.entries.find(({ id }) => id === change.id);
    if (taken && (taken.kind === 'positive' || taken.head !== head)) {
        throw new exit/* UsageError */.e(`${ledger.file} already has a case ${change.id}. Choose another --id.`);
    }
    const bug = { path: (0,files_cases/* repositoryPath */.SH)(path), lines: parseLines(lines), description };
    await verifyPlace(dir, change, bug);
    return positiveCase(change, bug, await confirmer(flags));
}

;// CONCATENATED MODULE: ./build/eval/confirm/index.js













const say = (text) => void process.stdout.write(`${text}\n`);
async function confirm_confirm(options) {
    checkFlags(options);
    await (0,repository/* checkRepository */.n_)(options.dir);
    const ledger = await Ledger.open(options.cases);
    if (options.add !== undefined) {
        await record(await incidentCase(options.add, options, ledger), ledger);
        return;
    }
    const candidates = await readCandidates(options.candidates);
    const undecided = () => candidates.filter((candidate) => !ledger.isDecided(candidate));
    if (options.list) {
        await list(undecided(), options.dir);
        return;
    }
    if (options.accept ?? options.drop ?? options.acceptClean)
        await confirm_decide(candidates, options, ledger);
    else
        await converse(candidates, options, ledger);
    const cases = ledger.entries.filter(files_cases/* isConfirmed */.it);
    const bugs = cases.filter(({ kind }) => kind === 'positive').length;
    const left = undecided().length;
    say(`\n${ledger.file} holds ${(0,words/* plural */.LS)(bugs, 'bug')} and ${(0,words/* plural */.LS)(cases.length - bugs, 'clean case')}.`);
    if (left > 0)
        say(`${(0,words/* plural */.LS)(left, 'candidate')} undecided; \`interlock eval confirm\` goes on from here.`);
}
/** A flag that would have no effect is a mistake worth hearing about. */
function checkFlags(options) {
    if (options.add !== undefined)
        return;
    const given = (names) => names.find((name) => options[name] !== undefined);
    const forIncident = given(['base', 'id', 'intent', 'source', 'pull']);
    if (forIncident)
        throw new exit/* UsageError */.e(`--${forIncident} goes with --add.`);
    const forBug = given(['path', 'lines', 'description']);
    if (forBug && options.accept?.length !== 1) {
        throw new exit/* UsageError */.e(`--${forBug} describes one bug, so it goes with --add or with one --accept.`);
    }
}
async function record(item, ledger) {
    await ledger.accept(item);
    say((0,text_escape/* logText */.kc)(`Confirmed ${item.id}: ${item.kind === 'clean' ? 'clean' : `a bug at ${(0,files_cases/* placeOf */.$t)(item.bug)}`}`));
}
async function list(candidates, directory) {
    const undecided = [];
    for (const candidate of candidates) {
        const proposals = candidate.kind === 'positive' ? await propose(directory, candidate) : [];
        undecided.push({ ...candidate, proposals });
    }
    say(JSON.stringify({ version: files_json/* EVAL_VERSION */.G2, undecided }, null, 2));
}
/** Everything is checked before anything is written. */
async function confirm_decide(candidates, options, ledger) {
    const named = (names = []) => names.map((name) => candidateNamed(candidates, name));
    const [accepted, dropped] = [named(options.accept), named(options.drop)];
    const torn = accepted.find((candidate) => dropped.includes(candidate));
    if (torn)
        throw new exit/* UsageError */.e(`${torn.id} cannot be both accepted and dropped.`);
    const cases = [];
    for (const candidate of accepted)
        cases.push(await acceptedCase(candidate, options));
    for (const candidate of options.acceptClean ? candidates : []) {
        const isNamed = accepted.includes(candidate) || dropped.includes(candidate);
        if (candidate.kind !== 'clean' || isNamed || ledger.isDecided(candidate))
            continue;
        cases.push(await acceptedCase(candidate, { dir: options.dir }));
    }
    for (const item of cases)
        await record(item, ledger);
    for (const candidate of dropped) {
        await ledger.drop(candidate);
        say(`Dropped ${candidate.id}`);
    }
}
async function converse(candidates, options, ledger) {
    const confirmedBy = await confirmer(options);
    const terminal = (0,external_node_readline_.createInterface)({ input: process.stdin, output: process.stdout });
    // The iterator keeps answers that are piped in ahead of their questions; question() loses them.
    const answers = terminal[Symbol.asyncIterator]();
    let isClosed = false;
    terminal.on('close', () => (isClosed = true));
    const ask = async (question) => {
        if (isClosed)
            process.stdout.write(question);
        else {
            terminal.setPrompt(question);
            terminal.prompt();
        }
        const answer = await answers.next();
        if (!process.stdin.isTTY)
            say('');
        return answer.done ? null : answer.value;
    };
    const paint = painter(process.stdout.isTTY && !process.env.NO_COLOR);
    try {
        await walk(candidates, {
            directory: options.dir,
            ledger,
            confirmedBy,
            dialogue: { say, ask, paint },
        });
    }
    finally {
        terminal.close();
    }
}


/***/ }),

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


/***/ })

};
