import { z } from 'zod';
import { found, Refusal } from './access.js';
import { keepLatest, type CheckRun, type CheckRunOptions } from './checks.js';
import type { RestCall, Routes } from './rest.js';
import * as shapes from './shapes.js';

const bytes = (limit: number) =>
  z.string().refine((text) => Buffer.byteLength(text) <= limit, `Only ${limit} bytes are allowed`);

const Annotation = z
  .object({
    path: z.string().min(1),
    start_line: z.int().positive(),
    end_line: z.int().positive(),
    annotation_level: z.enum(['notice', 'warning', 'failure']),
    message: bytes(65_536).min(1),
    title: z.string().max(255).optional(),
  })
  .refine((note) => note.start_line <= note.end_line, 'end_line is before start_line');

const RunBody = z
  .object({
    name: z.string().min(1),
    external_id: z.string(),
    details_url: z.url(),
    status: z.enum(['queued', 'in_progress', 'completed']),
    conclusion: z.enum(
      'action_required cancelled failure neutral success skipped timed_out'.split(' '),
    ),
    started_at: z.iso.datetime(),
    completed_at: z.iso.datetime(),
    output: z.object({
      title: z.string(),
      summary: bytes(65_535),
      text: bytes(65_535).optional(),
      annotations: z.array(Annotation).max(50).optional(),
    }),
  })
  .partial()
  .refine((run) => run.status !== 'completed' || run.conclusion, 'conclusion is missing');

const StatusBody = z.object({
  state: z.enum(['error', 'failure', 'pending', 'success']),
  context: z.string().default('default'),
  target_url: z.url().nullish(),
  description: z
    .string()
    .max(140)
    .refine((text) => !/[\u{10000}-\u{10ffff}]/u.test(text), "doesn't accept 4-byte Unicode")
    .nullish(),
});

function validateBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success)
    throw new Refusal(422, `Validation Failed: ${z.prettifyError(result.error)}`);
  return result.data;
}

function readRunChanges({ body, need, viewer }: RestCall): CheckRunOptions {
  need('checks', 'write');
  if (!viewer.app) throw new Refusal(403, 'You must authenticate via a GitHub App.');
  const { output, external_id, details_url, started_at, completed_at, ...rest } = validateBody(
    RunBody,
    body,
  );
  return {
    ...rest,
    ...output,
    externalId: external_id,
    detailsUrl: details_url,
    startedAt: started_at?.replace(/\.\d+/, ''),
    completedAt: completed_at?.replace(/\.\d+/, ''),
  };
}

function resolveSha({ repo }: RestCall, ref: string): string {
  const commit = repo.resolve(ref);
  if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return commit.sha;
}

function findCheckRun({ repo, params, need }: RestCall): CheckRun {
  need('checks');
  const run = repo.find(Number(params.id)) as CheckRun | undefined;
  return found(run?.__typename === 'CheckRun' ? run : undefined);
}

export const CHECK_ROUTES: Routes = {
  'GET /commits/{ref}/check-runs': (call) => {
    const { repo, params } = call;
    call.need('checks');
    const all = repo.checks
      .runs(resolveSha(call, params.ref), params.check_name)
      .filter((run) => !params.app_id || run.suite.app.id === Number(params.app_id));
    const runs =
      params.filter === 'all' ? all : keepLatest(all, (run) => `${run.suite.id} ${run.name}`);
    const check_runs = call.page(runs.reverse()).map((run) => shapes.checkRun(run, repo));
    return { total_count: runs.length, check_runs };
  },
  'GET /check-runs/{id}': (call) => shapes.checkRun(findCheckRun(call), call.repo),
  'GET /check-runs/{id}/annotations': (call) => call.page(findCheckRun(call).annotations),
  'POST /check-runs': (call) => {
    const { repo, viewer, body } = call;
    const changes = readRunChanges(call);
    if (!changes.name) throw new Refusal(422, 'Validation Failed: name is missing');
    const run = repo.checks.addRun(resolveSha(call, String(body.head_sha)), viewer, {
      ...changes,
      status: changes.status ?? 'queued',
    });
    return shapes.checkRun(run, repo);
  },
  'PATCH /check-runs/{id}': (call) => {
    const changes = readRunChanges(call);
    const run = findCheckRun(call);
    if (run.suite.app.id !== call.viewer.app?.id)
      throw new Refusal(403, 'Invalid app_id: only the app that made a check run can change it.');
    // GitHub answers 200 to an attempt to reopen a run, and leaves it completed.
    if (run.status === 'completed') delete changes.status;
    return shapes.checkRun(call.repo.checks.updateRun(run, changes), call.repo);
  },
  'GET /commits/{ref}/statuses': (call) => {
    call.need('statuses');
    const statuses = call.repo.checks.statuses(resolveSha(call, call.params.ref));
    return call.page(statuses.reverse()).map(shapes.status);
  },
  'GET /commits/{ref}/status': (call) => {
    call.need('statuses');
    const sha = resolveSha(call, call.params.ref);
    const latest = call.repo.checks.latestStatuses(sha);
    const has = (...states: string[]) => latest.some(({ state }) => states.includes(state));
    const unfailed = latest.length === 0 || has('pending') ? 'pending' : 'success';
    return {
      sha,
      state: has('error', 'failure') ? 'failure' : unfailed,
      total_count: latest.length,
      // The combined status names no creators.
      statuses: call
        .page(latest)
        .map((status) => ({ ...shapes.status(status), creator: undefined })),
    };
  },
  'POST /statuses/{sha}': (call) => {
    const { checks } = call.repo;
    call.need('statuses', 'write');
    const sha = resolveSha(call, call.params.sha);
    const { target_url, description = null, ...rest } = validateBody(StatusBody, call.body);
    if (checks.statuses(sha, rest.context).length >= 1000)
      throw new Refusal(422, 'This SHA and context has reached the maximum number of statuses.');
    const fields = { ...rest, description, targetUrl: target_url, creator: call.viewer };
    return shapes.status(checks.addStatus(sha, fields));
  },
};
