// Which files are the product's own code.

const OTHER_FOLDER =
  /(^|\/)(\.[^/]+|tests?|__\w+__|testdata|fixtures|specs?|docs?|man|examples?|benchmarks?|dist|vendor|node_modules)\//i;
const OTHER_FILES = [
  /[._-](tests?|spec|test-d)\.\w+$|^test_/i,
  /\.(md|rst|adoc|snap|png|jpe?g|gif|svg)$/i,
  /^(README|LICEN[CS]E|COPYING|AUTHORS|CHANGES|Change[Ll]og|CHANGELOG|NEWS|RELEASE-NOTES|THANKS)(\.txt)?$/,
  /\.(lock|sum)$|-lock\.\w+$|^(package\.json|go\.mod|pyproject\.toml|Cargo\.toml|requirements.*\.txt)$/,
  /^\./,
];

/** Tests, docs, settings and dependency lists change along with a bug but are rarely where it lives. */
export function isProductCode(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return !OTHER_FOLDER.test(path) && !OTHER_FILES.some((pattern) => pattern.test(name));
}
