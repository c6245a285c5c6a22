import type { Caller } from './access.js';

export interface RestCall extends Caller {
  /** The route's placeholders and the query string. */
  params: Record<string, string>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- whatever JSON the client sent
  body: any;
  headers: Record<string, string | string[] | undefined>;
  /** The requested page of a list. Also sets the Link header. */
  page<T>(items: T[]): T[];
}

/**
 * Handlers by route, such as `GET /pulls/{number}`. A path is below the repository unless it starts
 * with `~`, as in `GET ~/user`, and `{+name}` matches slashes too. A handler returns the JSON answer,
 * or a string to send as it is, and throws a Refusal to say no.
 */
export type Routes = Record<string, (call: RestCall) => unknown>;

const patterns = new Map<string, RegExp>();

function compileRoute(route: string): RegExp {
  const source = () =>
    route
      .replaceAll('.', '\\.')
      .replace(/\{(\+?)(\w+)\}/g, (_, wide, name) => `(?<${name}>${wide ? '.+' : '[^/]+'})`);
  const pattern = patterns.get(route) ?? new RegExp(`^${source()}$`);
  patterns.set(route, pattern);
  return pattern;
}

/** `label` is a method and a path, written as routes are. */
export function findRoute(routes: Routes, label: string) {
  for (const [route, handler] of Object.entries(routes)) {
    const match = compileRoute(route).exec(label);
    if (!match) continue;
    const values = Object.entries(match.groups ?? {});
    const params = Object.fromEntries(
      values.map(([name, text]) => [name, decodeURIComponent(text)]),
    );
    return { handler, params };
  }
  return undefined;
}

export function sliceRestPage<T>(items: T[], url: URL): { items: T[]; link?: string } {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const last = Math.ceil(items.length / size);
  const linkTo = (number: number, relation: string) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target.href}>; rel="${relation}"`;
  };
  return {
    items: items.slice((page - 1) * size, page * size),
    link: page < last ? `${linkTo(page + 1, 'next')}, ${linkTo(last, 'last')}` : undefined,
  };
}
