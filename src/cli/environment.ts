// @actions/github reads these variables as it loads. It prints to stdout when the event's file is
// missing, and throws when that is not JSON or an address is malformed, before any command can say
// what is wrong. The command uses nothing that the library makes of them, so they are hidden until then.
const READ_ON_IMPORT = ['GITHUB_EVENT_PATH', 'GITHUB_API_URL', 'https_proxy', 'HTTPS_PROXY'];

const original = { ...process.env };
for (const name of READ_ON_IMPORT) Reflect.deleteProperty(process.env, name);

/** Call it once every module has loaded. */
export function restoreEnvironment(): void {
  Object.assign(process.env, original);
}
