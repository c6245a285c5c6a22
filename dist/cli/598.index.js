export const id = 598;
export const ids = [598];
export const modules = {

/***/ 5598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./build/config/any-reviewer.js
var any_reviewer = __webpack_require__(8701);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var config_settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/read/installation.js
var installation = __webpack_require__(1779);
// EXTERNAL MODULE: ./build/config/error.js
var config_error = __webpack_require__(3713);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/install/checkup.js
/** The three things that can be said about one check. */
const about = (check) => ({
    fine: (detail) => ({ check, state: 'fine', detail }),
    wrong: (detail, fix) => ({ check, state: 'wrong', detail, fix }),
    unchecked: (detail) => ({ check, state: 'unchecked', detail }),
});

// EXTERNAL MODULE: ./build/install/workflows.js
var install_workflows = __webpack_require__(5026);
;// CONCATENATED MODULE: ./build/install/permissions.js



const { fine, wrong, unchecked } = about('permissions');
const LEVELS = ['none', 'read', 'write'];
const WORKFLOW_TOKEN = /^\$\{\{\s*(?:github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;
const usesWorkflowToken = ({ inputs: { 'github-token': token } }) => token === undefined || WORKFLOW_TOKEN.test(token.trim());
/** What the step that makes an App's token asks for, if it narrows the App's permissions at all. */
function askedOfApp({ inputs, job }) {
    const id = /\bsteps\.([\w-]+)\.outputs\.token\b/.exec(inputs['github-token'] ?? '')?.[1];
    const asked = Object.entries(job.steps.find((step) => id && step.id === id)?.with ?? {})
        .filter(([key]) => key.startsWith('permission-'))
        .map(([key, level]) => [key.slice('permission-'.length), level]);
    return asked.length ? Object.fromEntries(asked) : undefined;
}
function checkPermissions(gate, workflows, requestsReviews) {
    const { workflow, job, jobId, inputs } = gate;
    const isOwn = usesWorkflowToken(gate);
    const needed = Object.entries({
        contents: 'read',
        'pull-requests': requestsReviews && !inputs['request-token'] ? 'write' : 'read',
        checks: 'write',
        statuses: 'write',
    });
    const spelt = (scopes, prefix = '') => (0,words/* listed */.KE)(scopes.map(([scope, level]) => `\`${prefix}${scope}: ${level}\``));
    const [caller] = (0,install_workflows/* callersOf */.Gt)(gate, workflows);
    // A job's own list replaces the workflow's; they are never merged.
    const granted = isOwn
        ? (job.permissions ??
            workflow.permissions ??
            caller?.job.permissions ??
            caller?.workflow.permissions)
        : askedOfApp(gate);
    if (!granted) {
        return isOwn
            ? wrong(`The job \`${jobId}\` states no permissions, and GitHub's default for new repositories cannot publish a check.`, `Add ${spelt(needed)} under the job's \`permissions\` in ${workflow.path}.`)
            : unchecked(`The step brings its own \`github-token\`, which needs ${spelt(needed)}.`);
    }
    const levelOf = (scope) => typeof granted === 'string' ? granted.replace(/-all$/, '') : (granted[scope] ?? 'none');
    const lacking = needed.filter(([scope, level]) => LEVELS.indexOf(levelOf(scope)) < LEVELS.indexOf(level));
    if (!lacking.length)
        return fine(`The job \`${jobId}\` has ${spelt(needed)}.`);
    return wrong(`The job \`${jobId}\` lacks ${spelt(lacking)}.`, isOwn
        ? `Set ${spelt(lacking)} under the job's \`permissions\` in ${workflow.path}.`
        : `Set ${spelt(lacking, 'permission-')} on the step that makes the token in ${workflow.path}, and grant the App the same.`);
}

;// CONCATENATED MODULE: ./build/install/required.js
// Whether the branch requires the check, and accepts it from the account that publishes it.



/** On github.com. */
const ACTIONS_APP = 15368;
function checkRequired({ branch, checks, unread }, checkName, gates) {
    const { fine, wrong, unchecked } = about('required');
    const names = checks.map(({ name }) => name);
    if (names.includes(checkName))
        return fine(`${branch} requires \`${checkName}\`.`);
    if (unread.length)
        return unchecked(`Of the rules for ${branch}, ${(0,words/* listed */.KE)(unread)} could not be read.`);
    const jobs = gates.map(({ job, jobId }) => job.name ?? jobId);
    const job = names.find((name) => jobs.some((each) => name === each || name.endsWith(` / ${each}`)));
    const near = names.find((name) => name.toLowerCase().includes(checkName.toLowerCase()) || /interlock/i.test(name));
    const mistaken = job ?? near;
    const instead = job
        ? `It requires the job \`${job}\`, which succeeds whatever the verdict.`
        : near && `It requires \`${near}\`.`;
    return wrong([`${branch} does not require \`${checkName}\`.`, instead].filter(Boolean).join(' '), `In the branch's ruleset or protection rule, require the status check \`${checkName}\`${mistaken ? ` in place of \`${mistaken}\`` : ''}.`);
}
function checkSource({ checks }, checkName, { gate, isEnterpriseServer, seenAppId }) {
    const { fine, wrong, unchecked } = about('source');
    const rules = checks.filter(({ name }) => name === checkName);
    if (!rules.length)
        return unchecked('No rule that requires the check was found.');
    if (!gate)
        return unchecked('Without the workflow, nothing says who publishes the check.');
    const pinned = rules.flatMap(({ appId }) => appId ?? []);
    const isOwn = usesWorkflowToken(gate);
    const publisher = isOwn ? 'GitHub Actions' : 'your App';
    const fix = `Set the source of the required check \`${checkName}\` to ${publisher}.`;
    if (!pinned.length)
        return isOwn
            ? fine('The rule accepts the check from any source.')
            : wrong('The rule accepts the check from any source, so the App protects nothing.', fix);
    if (!isOwn && !isEnterpriseServer && pinned.includes(ACTIONS_APP))
        return wrong('The rule accepts only GitHub Actions, and the workflow publishes with another token.', fix);
    const expected = isOwn && !isEnterpriseServer ? ACTIONS_APP : seenAppId;
    if (expected === undefined)
        return unchecked(`The rule accepts only app ${pinned.join(', ')}, and no recent pull request shows who publishes the check.`);
    const other = pinned.find((id) => id !== expected);
    return other === undefined
        ? fine(`The rule accepts the check from ${publisher}, which publishes it.`)
        : wrong(`The rule accepts only app ${other}, and the check comes from ${publisher} (app ${expected}).`, fix);
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
;// CONCATENATED MODULE: ./build/install/triggers.js
// Whether every event that can change a verdict starts a run.




const { fine: triggers_fine, wrong: triggers_wrong } = about('triggers');
const PULL_REQUEST = {
    events: ['pull_request', 'pull_request_target'],
    types: ['opened', 'synchronize', 'reopened', 'ready_for_review'],
    orElse: 'some commits get no verdict',
};
const ALWAYS = [
    PULL_REQUEST,
    { events: ['pull_request_review'], types: ['submitted'], orElse: 'a late review goes unseen' },
    {
        events: ['pull_request_review_comment'],
        types: ['created'],
        orElse: 'a reply in a thread clears nothing',
    },
    {
        events: ['issue_comment'],
        types: ['created', 'edited'],
        orElse: "commands and the reviewer's summary go unseen",
    },
];
const CHECKS = {
    events: ['check_suite', 'check_run'],
    types: ['completed'],
    orElse: "the reviewer's check run goes unseen",
};
const QUEUE = {
    events: ['merge_group'],
    types: [],
    orElse: 'the merge queue waits for ever',
};
// Other events run on all their types unless some are named.
const DEFAULT_PULL_TYPES = ['opened', 'synchronize', 'reopened'];
/** As in a workflow, the last pattern that matches decides. */
function runsFor(branch, { branches = ['**'], 'branches-ignore': ignored = [] }) {
    const last = [...branches, ...ignored.map((pattern) => `!${pattern}`)].findLast((pattern) => /[^!]/.test(pattern) && picomatch.isMatch(branch, pattern.replace(/^!/, '')));
    return last !== undefined && !last.startsWith('!');
}
function faultIn(need, branch, workflows, home) {
    const { events, types, orElse } = need;
    const found = workflows.flatMap(({ path, on }) => events.flatMap((event) => (on[event] ? [{ path, event, filters: on[event] }] : [])));
    const [first] = found;
    if (!first) {
        const trigger = types.length
            ? `${events[0]}: { types: [${types.join(', ')}] }`
            : `${events[0]}:`;
        return [
            triggers_wrong(`Nothing runs on \`${events[0]}\`, so ${orElse}.`, `Add \`${trigger}\` under \`on\` in ${home}.`),
        ];
    }
    const { path, event } = first;
    if (!found.some(({ filters }) => runsFor(branch, filters))) {
        return [
            triggers_wrong(`\`${event}\` leaves out ${branch}, so ${orElse}.`, `Remove its branch filter from ${path}.`),
        ];
    }
    const unfiltered = found.filter(({ filters }) => !filters.paths && !filters['paths-ignore']);
    if (!unfiltered.length) {
        return [
            triggers_wrong(`\`${event}\` is filtered by path, so ${orElse}.`, `Remove the filter from ${path}, and use the setting \`exempt-paths\`.`),
        ];
    }
    const typesOf = (filters) => filters.types ?? (need === PULL_REQUEST ? DEFAULT_PULL_TYPES : types);
    const covered = unfiltered.flatMap(({ filters }) => typesOf(filters));
    const lacking = types.filter((type) => !covered.includes(type));
    if (!lacking.length)
        return [];
    const all = [...new Set([...covered, ...lacking])].join(', ');
    return [
        triggers_wrong(`\`${event}\` lacks ${(0,words/* listed */.KE)(lacking)}, so ${orElse}.`, `Give it \`types: [${all}]\` in ${path}.`),
    ];
}
function checkTriggers(gates, workflows, needs) {
    const direct = gates.flatMap((gate) => [
        gate.workflow,
        ...(0,install_workflows/* callersOf */.Gt)(gate, workflows).map(({ workflow }) => workflow),
    ]);
    const relayNames = direct.flatMap(({ on }) => on.workflow_run?.workflows ?? []);
    const nameOf = ({ name, path }) => name ?? path;
    const relays = workflows.filter((workflow) => relayNames.includes(nameOf(workflow)));
    const home = gates[0].workflow.path;
    const lost = relayNames.filter((name) => !relays.some((relay) => nameOf(relay) === name));
    if (lost.length) {
        return lost.map((name) => triggers_wrong(`${home} waits for the workflow "${name}", and none has that name.`, "Add the recipe's relay workflow, or make its `name` match."));
    }
    const faults = [
        ...ALWAYS,
        ...(needs.checks ? [CHECKS] : []),
        ...(needs.queue ? [QUEUE] : []),
    ].flatMap((need) => faultIn(need, needs.branch, [...direct, ...relays], need.events[0].startsWith('pull_request') ? (relays[0]?.path ?? home) : home));
    return faults.length
        ? faults
        : [
            triggers_fine(`Pushes, reviews, replies and comments all start a run${relays[0] ? `, some through ${relays[0].path}` : ''}.`),
        ];
}

;// CONCATENATED MODULE: ./build/install/diagnose.js
// Every line of `interlock doctor`, from what was read.









/** A read that failed, which is never taken for an empty one. */
class Unread {
    why;
    constructor(why) {
        this.why = why;
    }
}
// Only their check run says that they have finished.
const ENDING_ON_A_CHECK = ['bugbot', 'greptile', 'claude'];
function checkWorkflow({ files, states, protection: { branch } }, { unreadable }, gates) {
    const { fine, wrong, unchecked } = about('workflow');
    if (files instanceof Unread)
        return unchecked(files.why);
    const paths = [...new Set(gates.map(({ workflow }) => workflow.path))];
    const disabled = Object.keys(states).find((path) => states[path]?.startsWith('disabled'));
    if (disabled)
        return wrong(`${disabled} is disabled.`, 'Enable it in the Actions tab.');
    if (paths.length)
        return fine(`${(0,words/* listed */.KE)(paths)} ${paths.length > 1 ? 'are' : 'is'} on ${branch}.`);
    const broken = unreadable.find(({ path, text }) => /interlock/i.test(`${path} ${text ?? ''}`));
    return broken
        ? wrong(`${broken.path} is not a valid workflow: ${broken.why}.`, 'Correct it, or replace it with `interlock init --force`.')
        : wrong(`No workflow on ${branch} runs Interlock.`, `Run \`interlock init\`, and merge what it writes into ${branch}.`);
}
function checkJobNames({ files }, { workflows, unreadable }, checkName) {
    const { fine, wrong, unchecked } = about('job names');
    if (files instanceof Unread)
        return [unchecked('The workflows could not be read.')];
    const clashes = workflows.flatMap(({ path, jobs }) => Object.entries(jobs)
        .filter(([id, { name }]) => (name ?? id).trim().toLowerCase() === checkName.toLowerCase())
        .map(([id]) => wrong(`The job \`${id}\` in ${path} shares the name \`${checkName}\`, and would satisfy the rule even when skipped.`, 'Give the job another `name`.')));
    if (clashes.length)
        return clashes;
    const [broken] = unreadable;
    return [
        broken
            ? unchecked(`${broken.path} could not be read: ${broken.why}.`)
            : fine(`No job is named \`${checkName}\`.`),
    ];
}
async function checkSettings(given, { files, settingsFile }, gate) {
    const { fine, wrong, unchecked } = about('settings');
    if (settingsFile instanceof Unread)
        return { line: unchecked(settingsFile.why) };
    if (!gate && settingsFile === null && !given.reviewers)
        return { line: unchecked('There is neither a workflow nor a settings file to check.') };
    const isHidden = !given.reviewers && ((0,install_workflows/* isExpression */.BH)(gate?.inputs.reviewers) || files instanceof Unread);
    try {
        const settings = await (0,config_settings/* loadSettings */.M5)(isHidden ? { ...given, reviewers: schema/* MAINTAINER */.vE } : given, settingsFile);
        return isHidden
            ? { line: unchecked('The reviewers are not known before a run. Name them with --reviewers.') }
            : { settings, line: fine(`They are valid, and name ${(0,words/* listed */.KE)(settings.reviewers)}.`) };
    }
    catch (error) {
        if (!(error instanceof config_error/* SettingsError */.G))
            throw error;
        return {
            line: wrong(error.message, `Correct ${gate ? `the step in ${gate.workflow.path}, or ` : ''}${schema/* SETTINGS_FILE */.tP}.`),
        };
    }
}
function checkReviewers(names, pulls) {
    const { fine, wrong, unchecked } = about('reviewer');
    if (!names)
        return [unchecked('It takes valid settings to know which reviewer to look for.')];
    if (pulls instanceof Unread)
        return [unchecked(pulls.why)];
    if (!pulls.length)
        return [unchecked('There is no pull request yet.')];
    const sample = `the latest ${(0,words/* plural */.LS)(pulls.length, 'pull request')}`;
    const seen = pulls.flatMap(({ reviewers }) => reviewers);
    return names.map((name) => {
        if (name === schema/* MAINTAINER */.vE)
            return fine('A maintainer reviews, which needs no bot.');
        const own = seen.filter((activity) => activity.name === name);
        const reviewed = own.filter(({ onlyRefused }) => !onlyRefused).length;
        if (reviewed)
            return fine(`${name} was active on ${reviewed} of ${sample}.`);
        if (own.length)
            return wrong(`${name} has only declined to review in ${sample}.`, 'Check its quota and its own settings.');
        const others = [...new Set(seen.map((activity) => activity.name))].filter((other) => !names.includes(other));
        return wrong(`${name} has not been active on ${sample}.`, `Install or enable it for this repository, or change \`reviewers\`${others.length ? ` to ${(0,words/* listed */.KE)(others, 'or')}` : ''}.`);
    });
}
/** The step's inputs. A flag fills in one that the workflow leaves to an expression, or stands in for a missing workflow. */
function inputsOf(gate, typed) {
    if (!gate)
        return typed;
    const filled = Object.entries(typed).filter(([key]) => (0,install_workflows/* isExpression */.BH)(gate.inputs[key]));
    return { ...(0,install_workflows/* plainInputs */.Ov)(gate), ...Object.fromEntries(filled) };
}
async function diagnose(installation, typed) {
    const { files, settingsFile, protection, pulls, isEnterpriseServer } = installation;
    const parsed = (0,install_workflows/* parseWorkflows */.w_)(files instanceof Unread ? [] : files);
    const gates = (0,install_workflows/* gatesIn */.W)(parsed.workflows);
    const [gate, ...others] = gates;
    const given = inputsOf(gate, typed);
    const { line, settings } = await checkSettings(given, installation, gate);
    const otherSettings = await Promise.all(others.map((other) => checkSettings(inputsOf(other, typed), installation, other)));
    const { 'check-name': checkName } = await (0,config_settings/* salvageSettings */.Dy)({ ...given, ...typed }, settingsFile instanceof Unread ? null : settingsFile);
    const reviewers = typed.reviewers?.toLowerCase().split(/\s*,\s*/) ?? settings?.reviewers;
    const needs = {
        branch: protection.branch,
        checks: reviewers?.some((name) => ENDING_ON_A_CHECK.includes(name)) ?? false,
        queue: protection.hasMergeQueue,
    };
    const running = gate
        ? [
            ...checkTriggers([gate, ...others], parsed.workflows, needs),
            ...gates.map((each) => checkPermissions(each, parsed.workflows, settings?.['request-review'] ?? false)),
        ]
        : ['triggers', 'permissions'].map((check) => about(check).unchecked('There is no workflow to check.'));
    const seenAppId = pulls instanceof Unread ? undefined : pulls.find(({ publisher }) => publisher)?.publisher;
    const naming = (0,install_workflows/* isExpression */.BH)(gate?.inputs['check-name']) && !typed['check-name']
        ? ['required', 'source', 'job names'].map((check) => about(check).unchecked('`check-name` is not known before a run. Give it with --check-name.'))
        : [
            checkRequired(protection, checkName, gates),
            checkSource(protection, checkName, { gate, isEnterpriseServer, seenAppId }),
            ...checkJobNames(installation, parsed, checkName),
        ];
    return [
        checkWorkflow(installation, parsed, gates),
        ...running,
        ...naming,
        line,
        ...otherSettings.map((other) => other.line).filter(({ state }) => state === 'wrong'),
        ...checkReviewers(reviewers, pulls),
    ];
}

// EXTERNAL MODULE: ./build/install/survey.js
var survey = __webpack_require__(5932);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(3699);
// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/output.js + 2 modules
var output = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/terminal/progress.js
var terminal_progress = __webpack_require__(4054);
;// CONCATENATED MODULE: ./build/cli/handlers/doctor.js












const DOCTOR_VERSION = 1;
const LABELS = {
    fine: ['green', '✓ fine'],
    wrong: ['red', '✗ wrong'],
    unchecked: ['yellow', '? could not be checked'],
};
function unread(error) {
    if (error instanceof failure/* GitHubFailure */.iK)
        return new Unread(error.message);
    throw error;
}
async function readInstallation(github, typed, progress) {
    const { defaultBranch } = await (0,installation/* readRepository */.Nu)(github);
    const files = await (0,installation/* readWorkflows */.L9)(github).catch(unread);
    const settingsFile = await (0,installation/* readSettingsText */.Bl)(github).catch(unread);
    const protection = await (0,installation/* readProtection */.mR)(github, defaultBranch);
    const gates = (0,install_workflows/* gatesIn */.W)((0,install_workflows/* parseWorkflows */.w_)(files instanceof Unread ? [] : files).workflows);
    const states = {};
    for (const { workflow } of gates) {
        const state = await (0,installation/* readWorkflowState */.x4)(github, workflow.path).catch(unread);
        if (typeof state === 'string')
            states[workflow.path] = state;
    }
    const fileText = settingsFile instanceof Unread ? null : settingsFile;
    const given = { ...inputsOf(gates[0], typed), ...typed };
    const settings = await (0,config_settings/* loadSettings */.M5)(given, fileText).catch(async () => ({
        ...(await (0,any_reviewer/* anyReviewer */._)(fileText)),
        ...(await (0,config_settings/* salvageSettings */.Dy)(given, fileText)),
    }));
    const pulls = await (0,survey/* survey */.F)(github, settings, progress.update.bind(progress)).catch(unread);
    const isEnterpriseServer = github.connection.isEnterpriseServer ?? false;
    return { files, states, settingsFile, protection, pulls, isEnterpriseServer };
}
function linesOf(checkups, paint) {
    const width = Math.max(...checkups.map(({ state }) => LABELS[state][1].length));
    const nameWidth = Math.max(...checkups.map(({ check }) => check.length));
    return checkups.flatMap((checkup) => {
        const [style, label] = LABELS[checkup.state];
        return [
            `${paint(style, label.padEnd(width))}  ${checkup.check.padEnd(nameWidth)}  ${(0,text_escape/* logText */.kc)(checkup.detail)}`,
            ...(checkup.state === 'wrong'
                ? [`${' '.repeat(width + nameWidth + 4)}${paint('bold', 'Fix:')} ${(0,text_escape/* logText */.kc)(checkup.fix)}`]
                : []),
        ];
    });
}
async function doctor(typed, { repo, json }) {
    const github = await (0,connect/* connect */.N)({ repo });
    const progress = new terminal_progress/* Progress */.k();
    const installation = await readInstallation(github, typed, progress).finally(() => {
        progress.stop();
    });
    const checks = await diagnose(installation, typed);
    const repository = `${github.connection.owner}/${github.connection.repo}`;
    (0,output/* print */.yy)(json
        ? [JSON.stringify({ version: DOCTOR_VERSION, repository, checks }, null, 2)]
        : linesOf(checks, (0,output/* paintFor */.ev)()));
    const has = (state) => checks.some((checkup) => checkup.state === state);
    if (has('wrong'))
        return exit/* EXIT */.d.hold;
    return has('unchecked') ? exit/* EXIT */.d.pending : exit/* EXIT */.d.ok;
}


/***/ })

};
