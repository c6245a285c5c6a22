export const id = 895;
export const ids = [895,108,230];
export const modules = {

/***/ 1895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/any-reviewer.js
var any_reviewer = __webpack_require__(8701);
// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/config/settings.js + 3 modules
var config_settings = __webpack_require__(426);
// EXTERNAL MODULE: ./build/terminal/files.js
var terminal_files = __webpack_require__(4230);
// EXTERNAL MODULE: ./build/github/read/installation.js
var installation = __webpack_require__(1779);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./build/system/package.js
var system_package = __webpack_require__(9108);
// EXTERNAL MODULE: ./build/install/workflows.js
var workflows = __webpack_require__(5026);
;// CONCATENATED MODULE: ./build/install/recipes.js
// The shipped recipes, filled in for one repository.




const SPARE_MINUTES = 5;
const RECIPE_INPUTS = /^( +)reviewers: .*\n +fallback: .*\n/m;
/** Every reviewer that was seen. Where they do not all come to every pull request, waiting for all would freeze it. */
function reviewersSeen(pulls) {
    const all = pulls.map(({ reviewers }) => reviewers);
    const working = all.map((reviewers) => reviewers.filter(({ onlyRefused }) => !onlyRefused));
    const teams = (working.some(({ length }) => length) ? working : all).filter(({ length }) => length);
    const names = [...new Set(teams.flat().map(({ name }) => name))];
    if (!names.length)
        return undefined;
    return {
        reviewers: names.join(', '),
        ...(teams.some(({ length }) => length < names.length) && { require: 'any' }),
    };
}
function filledIn(recipe, inputs, settings) {
    if (!RECIPE_INPUTS.test(recipe))
        throw new Error('The recipe has no place for the settings.');
    const lines = Object.entries(inputs).map(([key, value]) => `${key}: ${/^(?:[\d.]+|true|false)$/.test(value) ? value : (0,dist/* stringify */.As)(value, { lineWidth: 0, blockQuote: false }).trim()}`);
    const tried = 1 + settings.fallback.length;
    const minutes = Math.ceil((tried * (settings.timeout || schema/* DEFAULT_TIMEOUT */.cS)) / 60) + SPARE_MINUTES;
    return recipe
        .replace(RECIPE_INPUTS, (_, margin) => lines.map((line) => `${margin}${line}\n`).join(''))
        .replace(/(?<=timeout-minutes: )\d+/, (preset) => String(Math.max(Number(preset), minutes)))
        .replace(/(?<=pull-requests: )read/, settings['request-review'] ? 'write' : 'read');
}
async function filesFor(recipe, inputs, settings) {
    // The opening comment says how to choose and copy the recipe, which is now done.
    const read = async (name) => (await (0,system_package.readPackaged)(`docs/recipes/${name}.yml`))
        .replaceAll('\r\n', '\n')
        .replace(/^(?:#.*\n)+/, '');
    return [
        { path: `${workflows/* WORKFLOWS */.v1}/interlock.yml`, text: filledIn(await read(recipe), inputs, settings) },
        ...(recipe === 'default'
            ? []
            : [{ path: `${workflows/* WORKFLOWS */.v1}/interlock-relay.yml`, text: await read(`${recipe}-relay`) }]),
    ];
}
function remainingSteps(recipe, checkName, branch) {
    const isApp = recipe === 'app-token';
    return [
        ...(isApp
            ? [
                'Create a GitHub App that can read contents and pull requests and write checks and statuses, and install it here.',
                `Create the environment review-gate, limited to ${branch}, with the variable INTERLOCK_APP_ID and the secret INTERLOCK_APP_KEY.`,
            ]
            : []),
        `Commit ${workflows/* WORKFLOWS */.v1}, and merge it into ${branch}.`,
        `Open another pull request, and wait for "${checkName}" to appear among its checks.`,
        `Only then, in the ruleset or protection rule for ${branch}, require the status check "${checkName}"${isApp ? ' with the App as its source' : ''}.`,
        'Run `interlock doctor` to check the result.',
    ].map((step, index) => `${index + 1}. ${step}`);
}

// EXTERNAL MODULE: ./build/install/survey.js
var survey = __webpack_require__(5932);
// EXTERNAL MODULE: ./build/report/paint.js
var paint = __webpack_require__(8495);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
// EXTERNAL MODULE: ./build/cli/checkout.js
var checkout = __webpack_require__(4849);
// EXTERNAL MODULE: ./build/cli/connect.js + 1 modules
var connect = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/terminal/exit.js
var exit = __webpack_require__(7533);
// EXTERNAL MODULE: ./build/cli/output.js + 2 modules
var output = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/terminal/progress.js
var terminal_progress = __webpack_require__(4054);
// EXTERNAL MODULE: ./build/cli/settings.js + 1 modules
var cli_settings = __webpack_require__(7163);
;// CONCATENATED MODULE: ./build/cli/handlers/init.js



















async function detectReviewers(github, fileText) {
    const progress = new terminal_progress/* Progress */.k();
    const settings = await (0,any_reviewer/* anyReviewer */._)(fileText);
    const pulls = await (0,survey/* survey */.F)(github, settings, progress.update.bind(progress)).finally(() => {
        progress.stop();
    });
    const seen = reviewersSeen(pulls);
    if (seen)
        return seen;
    throw new exit/* UsageError */.e(`No AI reviewer was found on the latest ${(0,words/* plural */.LS)(pulls.length, 'pull request')}. Name yours with --reviewers: ${(0,words/* listed */.KE)(settings.reviewers, 'or')}.`);
}
/** Refuses before anything is written, so that a recipe is never left half installed. */
async function checkNothingIsLost(root, planned) {
    for (const { path, text } of planned) {
        const present = await (0,terminal_files/* readIfPresent */.Zu)((0,external_node_path_.join)(root, path));
        if (present !== null && present.replaceAll('\r\n', '\n') !== text)
            throw new exit/* UsageError */.e(`${path} already exists, so nothing was written. Add --force to replace it, or --dry-run to see the new one.`);
    }
    const names = await (0,promises_.readdir)((0,external_node_path_.join)(root, workflows/* WORKFLOWS */.v1)).catch(() => []);
    const others = names
        .map((name) => `${workflows/* WORKFLOWS */.v1}/${name}`)
        .filter((path) => /\.ya?ml$/.test(path) && !planned.some((file) => file.path === path));
    const files = await Promise.all(others.map(async (path) => ({ path, text: await (0,terminal_files/* readIfPresent */.Zu)((0,external_node_path_.join)(root, path)) })));
    const [gate] = (0,workflows/* gatesIn */.W)((0,workflows/* parseWorkflows */.w_)(files).workflows);
    if (gate)
        throw new exit/* UsageError */.e(`${gate.workflow.path} already runs Interlock, so nothing was written. Remove it first, or add --force to write a second workflow.`);
}
async function init(typed, { repo, recipe: chosen, force, dryRun }) {
    (0,config_settings/* checkInputs */.sw)(typed);
    const root = (await (0,checkout/* askGit */.gG)('.', 'rev-parse', '--show-toplevel')) || '.';
    const fileText = await (0,terminal_files/* readIfPresent */.Zu)((0,external_node_path_.join)(root, schema/* SETTINGS_FILE */.tP));
    const isNamed = await (0,cli_settings/* namesReviewers */.V0)(typed, fileText);
    const github = chosen && isNamed ? undefined : await (0,connect/* connect */.N)({ repo });
    const repository = github && (await (0,installation/* readRepository */.Nu)(github));
    const seen = github && !isNamed ? await detectReviewers(github, fileText) : {};
    // An input would override the settings file, so a preset is left out where the file has the key.
    const inFile = await (0,file/* readSettingsFile */.u)(fileText);
    const presets = Object.entries({ ...seen, fallback: schema/* MAINTAINER */.vE }).filter(([key]) => !(key in inFile));
    const inputs = {
        ...(typed.reviewers && { reviewers: typed.reviewers }),
        ...Object.fromEntries(presets),
        ...typed,
    };
    const settings = await (0,config_settings/* loadSettings */.M5)(inputs, fileText);
    const recipe = chosen ?? (repository?.isPublic ? 'forks' : 'default');
    const planned = await filesFor(recipe, inputs, settings);
    if (dryRun) {
        (0,output/* print */.yy)(planned.map(({ path, text }) => `---\n# ${path}\n${text.trimEnd()}`));
        return;
    }
    if (!force)
        await checkNothingIsLost(root, planned);
    for (const { path, text } of planned)
        await (0,terminal_files/* save */.UN)((0,external_node_path_.join)(root, path), text);
    const why = repository?.isPublic ? 'public, so forks can open pull requests' : 'private';
    (0,output/* print */.yy)([
        `Reviewers: ${settings.reviewers.join(', ')}${isNamed ? '' : ', as seen on the latest pull requests'}.`,
        ...(seen.require && settings.require === 'any'
            ? ['They do not all review every pull request, so one of them is enough (require: any).']
            : []),
        `Recipe: ${recipe}${chosen ? '' : `, since the repository is ${why}`}.`,
        ...planned.map(({ path }) => `Wrote ${path}`),
        '',
        'Next:',
        ...(0,paint/* indent */.pZ)(remainingSteps(recipe, settings['check-name'], repository?.defaultBranch ?? 'the default branch')),
    ]);
}


/***/ }),

/***/ 7163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wr: () => (/* binding */ credentialsIn),
  V0: () => (/* binding */ namesReviewers),
  rx: () => (/* binding */ withWorkflowInputs)
});

// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/github/client.js + 1 modules
var client = __webpack_require__(8313);
// EXTERNAL MODULE: ./build/github/read/installation.js
var installation = __webpack_require__(1779);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/text/validation.js
var validation = __webpack_require__(7123);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
;// CONCATENATED MODULE: ./build/github/read/rest-fallback.js
// Last resorts, for finding where to withdraw a pass when GraphQL fails. They give undefined if they fail too.




function unlessGitHubFails(error) {
    if (!(error instanceof failure/* GitHubFailure */.iK))
        throw error;
}
const Pull = (0,validation/* mapped */.C)(schemas/* object */.Ikc({ head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }), merged_at: schemas/* nullish */.cl6(schemas/* string */.YjP()) }), ({ head, merged_at }) => ({ head: head.sha, mergedAt: merged_at ?? null }));
const pullOverRest = (github, number) => github.get('/pulls/{number}', { number }, Pull).catch(unlessGitHubFails);
const settingsFileOverRest = (github) => github
    .get(`/contents/${SETTINGS_FILE}`, {}, z.object({ content: z.string() }))
    .then(({ content }) => Buffer.from(content, 'base64').toString(), unlessGitHubFails);

// EXTERNAL MODULE: ./build/install/workflows.js
var workflows = __webpack_require__(5026);
;// CONCATENATED MODULE: ./build/cli/settings.js
// Where a command's settings come from, besides its flags.






/** Credentials are never flags, which other users of a machine can read. */
function credentialsIn(environment) {
    const variables = {
        'request-token': environment.INTERLOCK_REQUEST_TOKEN,
        'classifier-key': environment.INTERLOCK_CLASSIFIER_KEY,
    };
    return Object.fromEntries(Object.entries(variables).flatMap(([key, secret]) => (secret?.trim() ? [[key, secret]] : [])));
}
async function namesReviewers(given, fileText) {
    if ('reviewers' in given)
        return true;
    try {
        return 'reviewers' in (await (0,file/* readSettingsFile */.u)(fileText));
    }
    catch {
        // A broken file is reported when the settings load. Nothing may stand in for it.
        return true;
    }
}
/** The recipes give their settings as inputs. Where nothing else names a reviewer, those are the repository's settings. */
async function withWorkflowInputs(github, given, note) {
    if ('reviewers' in given || (await namesReviewers(given, await (0,installation/* readSettingsText */.Bl)(github))))
        return given;
    const files = await (0,installation/* readWorkflows */.L9)(new client/* GitHub */.g(github.connection, 0)).catch(unlessGitHubFails);
    const [gate] = (0,workflows/* gatesIn */.W)((0,workflows/* parseWorkflows */.w_)(files ?? []).workflows);
    if (!gate)
        return given;
    note(`Using the settings of ${gate.workflow.path}.`);
    const shared = Object.entries((0,workflows/* plainInputs */.Ov)(gate)).filter(([key]) => key in schema/* SHARED */.SG);
    return { ...Object.fromEntries(shared), ...given };
}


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

/***/ 9108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPackaged: () => (/* binding */ readPackaged)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);



/** A file that the package ships. The bundle, like this source file, is two folders below its root. */
const readPackaged = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', '..', path), 'utf8');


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


/***/ })

};
