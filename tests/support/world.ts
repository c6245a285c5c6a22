import { afterEach, beforeEach } from '@jest/globals';
import { SimulatedClock } from './clock.js';
import {
  startGitHub,
  type LoopbackGitHub,
  type PullRequest,
  type Repository,
} from './github/index.js';

export interface World {
  clock: SimulatedClock;
  github: LoopbackGitHub;
  repo: Repository;
  /** Open, and not yet reviewed. */
  pull: PullRequest;
}

export async function createWorld(clock = new SimulatedClock()): Promise<World> {
  const github = await startGitHub({ clock });
  return { clock, github, repo: github.repo, pull: github.repo.openPull() };
}

/** Hands each test of the file a fresh world, and closes its server afterwards. */
export function eachWorld(receive: (world: World) => void) {
  let world: World;
  beforeEach(async () => {
    receive((world = await createWorld()));
  });
  afterEach(() => world.github.close());
}
