// An organization whose repositories call one reusable workflow and extend one settings file.
import { readFileSync } from 'node:fs';
import { MAINTAINER, type LoopbackGitHub, type Repository } from './github/index.js';
import { reviewClean } from './scenes.js';

export const readRecipeText = (name: string) => readFileSync(`docs/recipes/${name}.yml`, 'utf8');

/** Serves the branch rules, and adds the `.github` repository. Gives the names that each repository requires. */
export function createOrganization(github: LoopbackGitHub, settings: string) {
  const files = {
    '.github/workflows/interlock-reusable.yml': readRecipeText('reusable'),
    '.github/interlock.yml': settings,
  };
  github.addRepository({ name: '.github', files });
  github.repo.teams.set('payments', [MAINTAINER]);

  const required = new Map<Repository, string>();
  github.extend({
    routes: {
      'GET /rules/branches/main': ({ repo }) => {
        if (!required.has(repo)) return [];
        const required_status_checks = [{ context: required.get(repo) }];
        return [{ type: 'required_status_checks', parameters: { required_status_checks } }];
      },
      'GET /branches/main': () => ({ protected: false }),
      'GET /actions/workflows/{name}': () => ({ state: 'active' }),
    },
  });
  return required;
}

/** Adds the caller, a settings file and a reviewed pull request. */
export function joinOrganization(repo: Repository, ownSettings = ''): Repository {
  repo.push({
    '.github/workflows/interlock.yml': readRecipeText('caller'),
    '.github/interlock.yml': `extends: acme/.github\n${ownSettings}`,
  });
  reviewClean(repo.openPull());
  return repo;
}
