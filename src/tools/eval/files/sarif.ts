import { z } from 'zod';
import { clip } from '../../../lib/text/words.js';
import { Finding, type Answer } from './findings.js';

const Properties = z.record(z.string(), z.unknown()).default({});
const Level = z.enum(['none', 'note', 'warning', 'error']);
const Artifact = z.object({
  uri: z.string().optional(),
  uriBaseId: z.string().optional(),
  index: z.int().optional(),
});

const Rule = z.object({
  id: z.string(),
  defaultConfiguration: z.object({ level: Level.optional() }).optional(),
  properties: Properties,
});

const Location = z.object({
  physicalLocation: z
    .object({
      artifactLocation: Artifact.optional(),
      region: z.object({ startLine: z.int().optional() }).optional(),
    })
    .optional(),
});

const Result = z.object({
  ruleId: z.string().optional(),
  ruleIndex: z.int().optional(),
  kind: z.string().default('fail'),
  level: Level.optional(),
  baselineState: z.string().optional(),
  message: z.object({ text: z.string().optional() }).optional(),
  locations: z.array(Location).default([]),
  suppressions: z.array(z.object({ status: z.string().default('accepted') })).nullish(),
  properties: Properties,
});

const Component = z.object({ rules: z.array(Rule).default([]) });

const Run = z.object({
  tool: z
    .object({ driver: Component.optional(), extensions: z.array(Component).default([]) })
    .optional(),
  invocations: z.array(z.object({ executionSuccessful: z.boolean().optional() })).default([]),
  originalUriBaseIds: z.record(z.string(), Artifact).default({}),
  artifacts: z.array(z.object({ location: Artifact.optional() })).default([]),
  results: z.array(Result).nullish(),
});

export const Sarif = z.object({ runs: z.array(Run).nullable() });

type Run = z.infer<typeof Run>;
type Result = z.infer<typeof Result>;

const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'nit' } as const;

function ruleOf(result: Result, { tool }: Run): z.infer<typeof Rule> | undefined {
  const own = tool?.driver?.rules ?? [];
  const all = [...own, ...(tool?.extensions.flatMap(({ rules }) => rules) ?? [])];
  return all.find(({ id }) => id === result.ruleId) ?? own[result.ruleIndex ?? -1];
}

function severityOf(result: Result, run: Run): string {
  const rule = ruleOf(result, run);
  const properties = { ...rule?.properties, ...result.properties };
  if (typeof properties.severity === 'string') {
    const level = Level.safeParse(properties.severity.toLowerCase());
    return level.success ? BY_LEVEL[level.data] : properties.severity;
  }
  // The bands are those of GitHub's code scanning.
  const score = Number(properties['security-severity']);
  if (score > 0)
    return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
  return BY_LEVEL[result.level ?? rule?.defaultConfiguration?.level ?? 'warning'];
}

function pathOf(artifact: z.infer<typeof Artifact> | undefined, run: Run): string | undefined {
  const { uri, uriBaseId } =
    (artifact?.uri ? artifact : run.artifacts[artifact?.index ?? -1]?.location) ?? {};
  if (uri === undefined) return undefined;
  const base = run.originalUriBaseIds[uriBaseId ?? '']?.uri ?? '';
  const path = (/^(file:|\/)/.test(uri) ? uri : base + uri).replace(/^file:(\/\/[^/]*)?/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // The tool wrote a bare "%" instead of a URI.
  }
}

const stands = (result: Result): boolean =>
  !['pass', 'notApplicable', 'informational'].includes(result.kind) &&
  result.baselineState !== 'absent' &&
  !result.suppressions?.some(({ status }) => status === 'accepted');

function findingOf(result: Result, run: Run): Finding {
  const place = result.locations[0]?.physicalLocation;
  const title = result.message?.text ?? result.ruleId;
  return Finding.parse({
    path: pathOf(place?.artifactLocation, run),
    line: Math.max(0, place?.region?.startLine ?? 0),
    severity: severityOf(result, run),
    title: title && clip(title, 200),
  });
}

/** SARIF 2.1. It tells "nothing found" (an empty list of results) from "did not run" (no list). */
export function answerOfSarif({ runs }: z.infer<typeof Sarif>): Answer {
  if (!runs?.length) return { error: 'the SARIF log holds no run' };
  if (runs.some((run) => run.invocations.some((call) => call.executionSuccessful === false))) {
    return { error: 'the SARIF log says that the tool failed' };
  }
  if (runs.some((run) => !run.results)) return { error: 'a SARIF run has no list of results' };
  return {
    findings: runs.flatMap((run) =>
      (run.results ?? []).filter(stands).map((result) => findingOf(result, run)),
    ),
  };
}
