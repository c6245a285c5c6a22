export const id = 585;
export const ids = [585];
export const modules = {

/***/ 1585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSettingsFile: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6883);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3713);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7096);




const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function withFoldedKeys(mapping) {
    const entries = new Map();
    for (const [typed, value] of Object.entries(mapping)) {
        const key = typed.trim().toLowerCase();
        if (entries.has(key))
            throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP} gives \`${key}\` twice. Remove one.`);
        entries.set(key, isMapping(value) ? withFoldedKeys(value) : value);
    }
    return Object.fromEntries(entries);
}
/** The file's keys, in lower case, and their values, not yet validated. */
function readSettingsFile(text) {
    if (text.includes('\0'))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP} is not UTF-8 text. Save it as UTF-8.`);
    // Text pasted from a web page or a chat carries no-break spaces, which YAML takes for letters.
    const clean = text
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/\u00a0/g, ' ');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(clean, { lineCounter, prettyErrors: false });
    const fault = (offset, what) => new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}, line ${lineCounter.linePos(offset).line}: ${what}.`);
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias(_, alias) {
            if (!alias.resolve(document))
                throw fault(alias.range?.[0] ?? 0, 'put quotes around a value that starts with *');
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
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}.`);
    }
    if (!isMapping(content))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .SettingsError */ .G(`${_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}, line 1: write each setting as \`key: value\`.`);
    return withFoldedKeys(content);
}


/***/ })

};
