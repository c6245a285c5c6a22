import type { ChangedName } from './patch.js';

const LOCKFILE =
  /(^|\/)([^/]+\.lock(b|file)?|(package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go(\.work)?\.sum|Package\.resolved|\.terraform\.lock\.hcl)$/;

const TOOLING = [
  /^\.(github|circleci|husky|cargo|devcontainer)\//,
  /(^|\/)(tools|scripts?|test\/hil)\//,
  /(^|\/)((GNU)?makefile|CMakeLists\.txt|CMakePresets\.json|meson\.build|BUILD|WORKSPACE|SConstruct|SConscript|Kconfig|justfile|Rakefile|Jenkinsfile|configure|gradlew|mvnw)$/i,
  /(^|\/)(Dockerfile[^/]*|(docker-)?compose\.ya?ml|\.gitlab-ci\.yml|\.gitmodules|\.npmrc|\.pre-commit-config\.yaml)$/,
  /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.(py|cfg)|conftest\.py|noxfile\.py|tox\.ini|requirements[^/]*\.txt|Pipfile|Gemfile|Cargo\.toml|build\.(rs|zig)|go\.mod|pom\.xml|platformio\.ini|west\.yml)$/,
  /\.(mk|cmake|bazel|bzl|gradle|gradle\.kts|gemspec|csproj|gyp|ac|am|sh|bash|zsh|ps1|bat|cmd|config\.[cm]?[jt]s)$/,
];

const SOURCE =
  /\.([cm]?[jt]sx?|py|rb|php|pl|lua|go|rs|java|kt|swift|cs|[ch](c|pp|xx)?|sh|ps1|sql|html?|ya?ml|json|toml)$/i;

export const isLockfile = (path: string): boolean => LOCKFILE.test(path);

/** Code that runs during a build or a test. */
export const isTooling = (path: string): boolean => TOOLING.some((pattern) => pattern.test(path));

export const isSource = (path: string): boolean => SOURCE.test(path);

/** The directory of a path, cut to `depth` levels. The root is ''. */
export function getDirectory(path: string, depth = Infinity): string {
  return path.split('/').slice(0, -1).slice(0, depth).join('/');
}

/** Both names of every changed file. */
export function listTouchedPaths(files: readonly ChangedName[]): string[] {
  const paths = [];
  for (const { path, previousPath } of files) {
    if (previousPath) paths.push(previousPath);
    paths.push(path);
  }
  return paths;
}
