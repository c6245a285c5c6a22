// The part of SARIF 2.1 that says what was found, where, and how severe it is.
import { z } from 'zod';
import { clip } from '../../lib/text/words.js';
import { Finding, type ReportedReview } from './finding.js';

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

const MAX_TITLE_CHARACTERS = 200;
const SEVERITY_BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'nit' } as const;
const HARMLESS_KINDS = ['pass', 'notApplicable', 'informational'];

function findRule(result: Result, { tool }: Run): z.infer<typeof Rule> | undefined {
  const driverRules = tool?.driver?.rules ?? [];
  const extensionRules = tool?.extensions.flatMap(({ rules }) => rules) ?? [];
  const byId = driverRules.concat(extensionRules).find(({ id }) => id === result.ruleId);
  if (byId || result.ruleIndex === undefined) return byId;
  return driverRules[result.ruleIndex];
}

/** The bands are those of GitHub's code scanning. */
function gradeSecurityScore(score: number): string {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return 'low';
}

function findSeverity(result: Result, run: Run): string {
  const rule = findRule(result, run);
  const properties = { ...rule?.properties, ...result.properties };
  if (typeof properties.severity === 'string') {
    const level = Level.safeParse(properties.severity.toLowerCase());
    return level.success ? SEVERITY_BY_LEVEL[level.data] : properties.severity;
  }
  const score = Number(properties['security-severity']);
  if (score > 0) return gradeSecurityScore(score);
  return SEVERITY_BY_LEVEL[result.level ?? rule?.defaultConfiguration?.level ?? 'warning'];
}

function findPath(reference: z.infer<typeof Artifact> | undefined, run: Run): string | undefined {
  // A result gives its file's address, or the file's place in the run's list.
  const artifact = reference?.uri ? reference : run.artifacts[reference?.index ?? -1]?.location;
  if (artifact?.uri === undefined) return undefined;
  let { uri } = artifact;
  if (!/^(file:|\/)/.test(uri)) {
    const base = run.originalUriBaseIds[artifact.uriBaseId ?? '']?.uri ?? '';
    uri = base + uri;
  }
  const path = uri.replace(/^file:(\/\/[^/]*)?/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    // The tool wrote a bare "%" instead of a URI.
    return path;
  }
}

function isOpenProblem({ kind, baselineState, suppressions }: Result): boolean {
  if (HARMLESS_KINDS.includes(kind) || baselineState === 'absent') return false;
  return !suppressions?.some(({ status }) => status === 'accepted');
}

function convertResult(result: Result, run: Run): Finding {
  const location = result.locations[0]?.physicalLocation;
  const title = result.message?.text ?? result.ruleId;
  return Finding.parse({
    path: findPath(location?.artifactLocation, run),
    line: Math.max(0, location?.region?.startLine ?? 0),
    severity: findSeverity(result, run),
    title: title && clip(title, MAX_TITLE_CHARACTERS),
    body: title && title.length > MAX_TITLE_CHARACTERS ? title : undefined,
  });
}

/** Tells "nothing found" (an empty list of results) from "did not run" (no list). */
export function convertSarif({ runs }: z.infer<typeof Sarif>): ReportedReview {
  if (!runs?.length) return { error: 'the SARIF log holds no run' };
  const invocations = runs.flatMap((run) => run.invocations);
  if (invocations.some(({ executionSuccessful }) => executionSuccessful === false)) {
    return { error: 'the SARIF log says that the tool failed' };
  }
  const findings: Finding[] = [];
  for (const run of runs) {
    if (!run.results) return { error: 'a SARIF run has no list of results' };
    for (const result of run.results.filter(isOpenProblem)) {
      findings.push(convertResult(result, run));
    }
  }
  return { findings };
}
