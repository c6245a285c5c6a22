export const id = 403;
export const ids = [403];
export const modules = {

/***/ 5403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./build/review/checkout/repository.js + 1 modules
var checkout_repository = __webpack_require__(1053);
// EXTERNAL MODULE: ./build/review/feedback/runs.js
var runs = __webpack_require__(5047);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/review/coverage.js
var coverage = __webpack_require__(7263);
// EXTERNAL MODULE: ./build/review/model/agents.js + 2 modules
var model_agents = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/review/pipeline/conclusion.js
var conclusion = __webpack_require__(4845);
// EXTERNAL MODULE: ./build/review/pipeline/evidence.js + 1 modules
var pipeline_evidence = __webpack_require__(9477);
// EXTERNAL MODULE: ./build/review/pipeline/examine.js + 4 modules
var examine = __webpack_require__(8849);
// EXTERNAL MODULE: ./build/review/pipeline/subject.js
var pipeline_subject = __webpack_require__(1312);
// EXTERNAL MODULE: ./build/review/report/report.js
var report_report = __webpack_require__(696);
;// CONCATENATED MODULE: ./build/review/local.js
// A review of a branch, with no GitHub. It is always a full one, and carries nothing from run to run.








async function reviewBranch(repository, baseName, options) {
    options.progress('Preflight: pinning the head');
    const [head, base, untracked] = await Promise.all([
        repository.commit('HEAD'),
        repository.commit(baseName),
        repository.requireClean(),
    ]);
    if (!head)
        throw new coverage/* Refusal */.P(`${repository.root} has no commit to review.`);
    if (!base)
        throw new coverage/* Refusal */.P(`The base "${baseName}" names no commit in this checkout. Fetch it, or check its spelling.`);
    if (untracked.length > 0)
        options.warn(`${(0,words/* plural */.LS)(untracked.length, 'untracked path')} will not be reviewed, such as ${(0,words/* listed */.KE)(untracked.slice(0, 3))}`);
    const subject = await (0,pipeline_subject/* subjectOf */.e)(repository, { base, head }, options.intent);
    if (subject.files.length === 0)
        return (0,report_report/* reportOf */.EI)({
            status: 'stopped',
            head,
            reason: `The head has no changes against ${baseName}.`,
        });
    const agents = new model_agents/* Agents */.l(options.models, subject.tree);
    const hardware = await (0,pipeline_evidence/* hardwareOf */.is)(agents, subject, options);
    const reason = (0,pipeline_evidence/* blockerStop */.HT)(hardware, subject);
    if (reason)
        return (0,report_report/* reportOf */.EI)({ status: 'blocked', head, reason, hardware });
    const examination = await (0,examine/* examine */.s)(agents, subject, pipeline_subject/* NO_HISTORY */.V, options);
    options.progress('Output: the report');
    const evidence = {
        lost: (0,examine/* lossesOf */.R)(agents, examination.split),
        ci: 'unobserved',
        hardware,
        isDraft: false,
    };
    return (0,report_report/* reportOf */.EI)({
        ...(0,conclusion/* conclusionOf */.v)(subject, pipeline_subject/* NO_HISTORY */.V, examination, evidence),
        ...{ status: 'reviewed', mode: 'full', head, tokens: agents.meter.tokens },
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./build/review/model/endpoint.js
var endpoint = __webpack_require__(7298);
;// CONCATENATED MODULE: ./build/review/options.js
// Turns flags or inputs into a review's options, reading the files that they name.




const PART_SIZE = 60_000;
// Three reviewing agents for each of six groups.
const CONCURRENCY = 18;
/** PowerShell writes UTF-16, and other Windows programs a byte-order mark. */
async function readText(path, what) {
    const bytes = await (0,promises_.readFile)(path).catch((error) => {
        throw new coverage/* Refusal */.P(`The ${what} file ${path} cannot be read: ${(0,words/* messageOf */.bD)(error)}`);
    });
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    return new TextDecoder(encoding ?? 'utf-8').decode(bytes);
}
async function optionsFrom(choices, display) {
    const { intentFile, hardware, signal } = choices;
    return {
        models: {
            endpoint: new endpoint/* Endpoint */.y(choices.modelUrl, choices.key?.trim()),
            strong: choices.model,
            fast: choices.fastModel ?? choices.model,
            tokenBudget: choices.tokenBudget,
            timeLimit: choices.agentTimeout,
            concurrency: choices.concurrency ?? CONCURRENCY,
            ...(signal && { signal }),
        },
        partSize: choices.partSize ?? PART_SIZE,
        exclude: choices.exclude ?? [],
        intent: intentFile && (await readText(intentFile, 'intent')),
        isInternal: choices.internal ?? false,
        selector: choices.selector,
        boards: choices.boards?.length ? choices.boards : undefined,
        hardware: hardware ? { name: hardware, text: await readText(hardware, 'hardware') } : undefined,
        ...display,
    };
}

// EXTERNAL MODULE: ./build/review/report/outline.js
var outline = __webpack_require__(1990);
// EXTERNAL MODULE: ./build/review/report/tooling.js
var tooling = __webpack_require__(6434);
;// CONCATENATED MODULE: ./build/review/report/summary.js



function headlineOf(report) {
    const { verdict, status, lost } = report;
    const at = (0,words/* shortSha */.Fu)(report.head);
    if (lost.length > 0)
        return `Incomplete review of ${at}: coverage lost`;
    if (status === 'nothing-new')
        return `nothing-new: ${at} is reviewed, and no new reply needs an answer`;
    if (status === 'judged')
        return `Judged the replies on ${(0,words/* plural */.LS)(report.judgements.length, 'finding')} at ${at}`;
    if (!verdict)
        return `Not reviewed: ${report.reason ?? ''}`;
    const source = status === 'saved' ? 'saved review' : 'review';
    return `${verdict.class}: ${(0,words/* plural */.LS)(report.findings.length, 'new finding')} in the ${report.mode ?? ''} ${source} of ${at}`;
}
function receiptText({ state, url, event, handedOver, problem }, { pr, verdict }) {
    if (handedOver)
        return `Handed over as a pending review, because ${handedOver}: ${url ?? ''}`;
    const proposed = verdict ? ` The proposed event is ${verdict.event}.` : '';
    const text = {
        pending: problem
            ? 'Saved, and not sent.'
            : 'Saved, and not sent. Repeat the command with --post to send it.',
        uncertain: `Uncertain. Nothing is sent again; \`interlock review sync ${pr ?? ''}\` looks for what landed.`,
        drafted: `Pending, and visible only to you.${proposed} Edit and submit it: ${url ?? ''}`,
        posted: url
            ? `Published${event ? ` as ${event}` : ''}: ${url}`
            : 'Recorded. There was nothing to send.',
        partial: `Published, with replies unconfirmed: ${url ?? ''}`,
        declined: 'Declined.',
    }[state];
    return problem ? `${text} Cause: ${problem}` : text;
}
function summaryOf(report) {
    // The words of a draft that was meant for GitHub are for whoever submits it to publish.
    const withText = !report.posting.some(({ state, problem }, index) => index === 0 &&
        (state === 'drafted' || state === 'uncertain' || (state === 'pending' && problem)));
    const { verdict, hardware, tokens, statistics } = report;
    const name = ({ id, severity, category, path, line, confidence }) => `${severity} ${category} ${path}:${line} (${id}${confidence === null ? '' : `, confidence ${confidence}`})`;
    const finding = (found) => ({
        text: name(found),
        details: [
            ...(withText
                ? [found.description, ...(found.suggestion ? [`Fix: ${found.suggestion}`] : [])]
                : []),
            ...found.also_affects.map(({ file, line }) => `Also at ${file}:${line}`),
        ],
    });
    const lines = (texts) => texts.flatMap((text) => (text ? { text } : []));
    const sections = {
        'Coverage lost': report.lost.map(({ what, why, files }) => ({
            text: `${what} ${why}`,
            details: files.filter((file) => file !== what).map((file) => `not covered: ${file}`),
        })),
        Findings: report.findings.map(finding),
        'Confirmed, and already raised by others': report.alreadyRaised.map(finding),
        'Over the budget of comments': report.cut.map((found) => ({ text: name(found) })),
        'Earlier findings': report.earlier.map((found) => ({
            text: `${found.state}${found.recheck === 'partially_fixed' ? ', partly fixed' : ''}: ${name(found)}`,
        })),
        'Replies judged': lines(report.judgements.map(({ finding: id, outcome }) => `${id}: ${outcome}`)),
        'Discarded candidates': report.rejected.map(({ path, line, by, why, description }) => ({
            text: `${path}:${line} (${by}): ${why}`,
            details: by === 'G5' && withText ? [description] : [],
        })),
        'Not reviewed': lines(report.skipped.map(({ path, why }) => `${path}: ${why}`)),
        Tooling: lines(report.tooling ? (0,tooling/* toolingLines */.i)(report.tooling) : []),
        Evidence: lines([
            report.ci && `CI: ${report.ci}`,
            Boolean(hardware?.isRelevant) && `Boards chosen: ${(0,words/* listed */.KE)(hardware?.chosen ?? []) || 'none'}`,
            ...(hardware?.rows ?? []).map((row) => `${row.board}: ${row.verdict}, regression ${row.regression}${row.report ? ` (${row.report})` : ''}`),
            report.overCap && 'overCap: the change spans too many directories to group',
        ]),
        [`Verdict: ${verdict?.event ?? ''}`]: lines(verdict?.reasons ?? []),
        'Too long to post automatically': lines(report.overLength),
        Posting: report.posting.map((receipt) => ({
            text: receiptText(receipt, report),
            details: receipt.replies.map(({ finding: id, kind, status }) => `${kind} on ${id}: ${status}`),
        })),
        'Held threads, which only a person may resolve': lines(report.heldThreads.map(({ finding: id, url }) => `${id}: ${url}`)),
    };
    const used = `${tokens.estimated ? 'About ' : ''}${tokens.total} tokens (${tokens.prompt} in, ${tokens.completion} out) in ${(0,words/* plural */.LS)(tokens.calls, 'call')}`;
    const survival = statistics
        ? `; ${statistics.survived} of ${(0,words/* plural */.LS)(statistics.generated, 'candidate')} confirmed`
        : '';
    const isBad = report.lost.length > 0 || verdict?.event === 'REQUEST_CHANGES' || report.status === 'blocked';
    return (0,outline/* outlineOf */.W)({
        headline: headlineOf(report),
        tone: isBad
            ? 'bad'
            : ['clean', 'fix-verified'].includes(verdict?.class ?? '')
                ? 'good'
                : 'plain',
        sections,
        footer: `${used}${survival}; prompts ${report.prompts}.`,
    });
}

// EXTERNAL MODULE: ./build/cli/address.js
var address = __webpack_require__(3261);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/commands/review/print.js + 1 modules
var print = __webpack_require__(6416);
;// CONCATENATED MODULE: ./build/cli/commands/review/run.js










const FOR_PULL_REQUESTS = ['post', 'auto', 'reason', 'draft', 'repo'];
function check(pr, flags) {
    const { modelUrl, model, base } = flags;
    // A misspelt subcommand arrives here, and is the first thing to mention.
    if (pr !== undefined)
        (0,address/* pullIn */.Fw)(pr);
    if (!modelUrl)
        throw new exit/* UsageError */.e('--model-url is required: the address of an OpenAI-compatible API, such as http://localhost:8080/v1. There is no default.');
    if (!model)
        throw new exit/* UsageError */.e('--model is required: the name of a model that the API serves.');
    if (base && pr)
        throw new exit/* UsageError */.e('Give a pull request or --base, not both. A pull request has its own base.');
    const misplaced = FOR_PULL_REQUESTS.find((flag) => base && flags[flag]);
    if (misplaced)
        throw new exit/* UsageError */.e(`--${misplaced} needs a pull request, and --base reviews a local branch.`);
    if (flags.auto && !flags.post)
        throw new exit/* UsageError */.e('--auto says how to post, so it needs --post.');
    return { modelUrl, model };
}
async function runReview(pr, flags) {
    const choices = { ...flags, ...check(pr, flags), key: process.env.INTERLOCK_MODEL_KEY };
    const report = await (0,print/* showingProgress */.r)(async (display) => {
        const [repository, options] = await Promise.all([
            checkout_repository/* Repository */.L.open(flags.dir ?? '.'),
            optionsFrom(choices, display),
        ]);
        const result = flags.base
            ? await reviewBranch(repository, flags.base, options)
            : await (await Promise.all(/* import() */[__webpack_require__.e(508), __webpack_require__.e(648), __webpack_require__.e(32), __webpack_require__.e(105)]).then(__webpack_require__.bind(__webpack_require__, 8105))).reviewPullRequest(repository, pr, flags, options);
        await (0,runs/* recordRun */.v)(repository.storage, result, choices.model).catch((error) => {
            display.warn(`The run's statistics were not recorded: ${(0,words/* messageOf */.bD)(error)}`);
        });
        // The JSON goes to a program, and a person must still hear of a loss.
        if (flags.json)
            for (const { what, why } of result.lost)
                display.warn(`coverage lost: ${what} ${why}`);
        return result;
    });
    (0,print/* print */.y)(report, [summaryOf(report)], flags.json);
    process.exitCode = (0,report_report/* exitCodeOf */.FO)(report);
}


/***/ })

};
