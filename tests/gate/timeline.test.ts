import { expect, test } from '@jest/globals';
import { headArrivalTime, listEvents, sortPosts } from '../../src/core/snapshot/timeline.js';
import { AUTHOR, pullRequest } from '../support/snapshots.js';

test('posts go by their time, and within a second by their id', () => {
  const pr = pullRequest();
  const first = { ...pr.comment(AUTHOR, 'First.'), id: '900' };
  const second = { ...pr.comment(AUTHOR, 'Second.'), id: '99' };
  const third = pr.inTheSameSecond().comment(AUTHOR, 'Third.');
  expect(sortPosts([third, second, first])).toEqual([first, second, third]);
});

test('events go by their time', () => {
  const { state } = pullRequest().event('ready').event('ready');
  expect(listEvents({ events: state.events.toReversed() }, 'ready')).toEqual(state.events);
});

test("where GitHub has not seen the head, its own date is used, and else the pull request's", () => {
  const pr = pullRequest();
  pr.push();
  pr.state.pull.headSeenAt = null;
  const committedAt = Date.parse(pr.now);
  expect(headArrivalTime(pr.wait(60).snapshot())).toBe(committedAt);
  pr.state.commits.pop();
  expect(headArrivalTime(pr.snapshot())).toBe(Date.parse(pr.state.pull.createdAt));
});
