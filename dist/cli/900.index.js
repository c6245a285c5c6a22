export const id = 900;
export const ids = [900];
export const modules = {

/***/ 2900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectRules: () => (/* binding */ projectRules)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9784);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _text_similarity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5155);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6883);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7263);
/* harmony import */ var _instructions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9936);
// The settings that a project keeps in its instruction files.






const Stance = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((word) => typeof word === 'string' ? word.toLowerCase().replace(/^block$/, 'request_changes') : word, zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['comment', 'request_changes']));
const Names = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? value.split(',') : value), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1)));
const Policy = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    convention_violations: Stance.optional(),
    security_findings: Stance.optional(),
    auto_approve: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const Hardware = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ selector: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), blockers: Names.optional() });
const indentOf = (line) => line.search(/\S/);
/** The lines of `key: …`, wherever it stands: in front matter, in a code block or bare. */
function underKey(lines, key) {
    const start = lines.findIndex((line) => line.trimStart().startsWith(`${key}:`));
    const [first, ...rest] = start < 0 ? [] : lines.slice(start);
    if (first === undefined)
        return undefined;
    const end = rest.findIndex((line) => line.trim() && indentOf(line) <= indentOf(first) && !/^\s*- /.test(line));
    const block = [first, ...rest.slice(0, end < 0 ? undefined : end)].join('\n');
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(block))[key] ?? undefined;
}
/** The lines below a heading such as "Review policy", without their list marks. */
function underHeading(lines, key) {
    const heading = new RegExp(`^#+\\s*${key.replace('_', '[ _]')}:?\\s*$`, 'i');
    const start = lines.findIndex((line) => heading.test(line));
    const rest = start < 0 ? [] : lines.slice(start + 1);
    const end = rest.findIndex((line) => /^#+\s/.test(line));
    return rest.slice(0, end < 0 ? undefined : end).map((line) => line.replaceAll('`', '').trim());
}
function valueOf(lines, key, schema) {
    const direct = underKey(lines, key);
    const section = underHeading(lines, key);
    if (direct !== undefined || section.length === 0)
        return direct;
    const item = (line) => line.replace(/^([-*+]|\d+\.)\s+/, '');
    if (!(schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH))
        return section.filter((line) => item(line) !== line).map(item);
    // Such a section may also hold prose, so only lines that look like settings are read.
    const settings = section
        .map(item)
        .filter((line) => /^[a-z]+(_[a-z]+)+:\s/.test(line) || (line.split(':')[0] ?? '') in schema.shape);
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(settings.join('\n')) ?? undefined;
}
function setting(file, key, schema) {
    try {
        const lines = file.text
            .replace(/^\ufeff/, '')
            .replaceAll('\t', '  ')
            .split(/\r\n?|\n/);
        return schema.optional().parse(valueOf(lines, key, schema));
    }
    catch (error) {
        const issue = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? error.issues[0] : undefined;
        const hint = issue?.code === 'unrecognized_keys' && schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH
            ? ` ${(0,_text_similarity_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(issue.keys[0] ?? '', Object.keys(schema.shape))}`
            : '';
        const where = [key, ...(issue?.path ?? [])].join('.');
        const problem = issue?.message ?? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split('\n')[0] ?? '';
        throw new _coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(`${file.path} on the base branch has a bad ${where}: ${problem}.${hint}`);
    }
}
/** Settings come from the project-wide files only. REVIEW.md wins over the others. */
function projectRules(files) {
    return (0,_instructions_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsFilesAmong */ .JU)(files).reduce((rules, file) => ({
        policy: { ...rules.policy, ...setting(file, 'review_policy', Policy) },
        dimensions: setting(file, 'review_dimensions', Names) ?? rules.dimensions,
        hardware: { ...rules.hardware, ...setting(file, 'review_hardware', Hardware) },
    }), { policy: {}, dimensions: [], hardware: {} });
}


/***/ })

};
