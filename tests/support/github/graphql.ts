import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as GraphQL from 'graphql';
import { Refusal, type Caller } from './access.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- each resolver names its own source type */
export type Resolver = (source: any, args: Record<string, any>, caller: Caller) => unknown;
/* eslint-enable @typescript-eslint/no-explicit-any */

/** Resolvers by type and field. One for a connection returns the whole list, which is paged for it. */
export type Fields = Record<string, Record<string, Resolver>>;

const PAGE_LIMIT = 100;
const NODE_LIMIT = 500_000;
const PAGING = ['first', 'last', 'after', 'before'];
const PLAIN_OBJECT = /(Connection|Edge|PageInfo|Payload)$/;
const ERROR_TYPES: Record<number, string> = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' };
const SCHEMA = '../../../node_modules/@octokit/graphql-schema/schema.json';

let loaded: { graphql: typeof GraphQL; schema: GraphQL.GraphQLSchema } | undefined;
const documents = new Map<string, GraphQL.DocumentNode>();

function loadSchema() {
  if (loaded) return loaded;
  const graphql: typeof GraphQL = createRequire(import.meta.url)('graphql');
  // GitHub sends a `databaseId` above 2^31 although the schema calls it an Int.
  graphql.GraphQLInt.serialize = Number;
  const json = JSON.parse(readFileSync(new URL(SCHEMA, import.meta.url), 'utf8'));
  const schema = graphql.buildClientSchema(json.data ?? json, { assumeValid: true });
  return (loaded = { graphql, schema });
}

function parseDocument(query: string): GraphQL.DocumentNode {
  const { graphql, schema } = loadSchema();
  let document = documents.get(query);
  if (!document) {
    document = graphql.parse(query);
    const errors = graphql.validate(schema, document);
    if (errors.length > 0) throw new Error(errors.map((error) => error.message).join(' '));
    documents.set(query, document);
  }
  return document;
}

/** GitHub's formula: the requests that would fill every connection with full pages, over 100. */
function countPoints(document: GraphQL.DocumentNode, variables: Record<string, unknown>): number {
  const { graphql } = loadSchema();
  const operation = graphql.getOperationAST(document)!;
  const values = { ...variables };
  for (const { variable, defaultValue } of operation.variableDefinitions ?? [])
    if (defaultValue) values[variable.name.value] ??= graphql.valueFromASTUntyped(defaultValue);
  const valueOf = (node?: GraphQL.ArgumentNode) =>
    node && graphql.valueFromASTUntyped(node.value, values);
  const isLeftOut = ({ name, arguments: given }: GraphQL.DirectiveNode) =>
    valueOf(given?.[0]) === (name.value === 'skip');
  let requests = 0;
  let nodes = 0;
  const walk = (set: GraphQL.SelectionSetNode | undefined, parents: number) => {
    for (const selection of set?.selections ?? []) {
      if (selection.directives?.some(isLeftOut)) continue;
      if (selection.kind === 'FragmentSpread') {
        for (const fragment of document.definitions)
          if (
            fragment.kind === 'FragmentDefinition' &&
            fragment.name.value === selection.name.value
          )
            walk(fragment.selectionSet, parents);
        continue;
      }
      const given = selection.kind === 'Field' ? (selection.arguments ?? []) : [];
      const argument = (name: string) => valueOf(given.find((node) => node.name.value === name));
      const size = Number(argument('first') ?? argument('last') ?? 0);
      if (size > PAGE_LIMIT)
        throw new Error(`Requesting ${size} records exceeds the limit of ${PAGE_LIMIT} records.`);
      if (size) requests += parents;
      nodes += parents * size;
      const ids = argument('ids');
      if (Array.isArray(ids) && ids.length > PAGE_LIMIT)
        throw new Error(`You may not provide more than ${PAGE_LIMIT} node ids.`);
      walk(selection.selectionSet, parents * (Array.isArray(ids) ? ids.length : size || 1));
    }
  };
  walk(operation.selectionSet, 1);
  if (nodes > NODE_LIMIT) throw new Error(`This query requests up to ${nodes} possible nodes.`);
  return Math.max(1, Math.round(requests / 100));
}

function slicePage(items: unknown[], { first, last, after, before }: Parameters<Resolver>[1]) {
  const cursor = (index: number) => btoa(`cursor:${index}`);
  const indexOf = (text: string) => Number(atob(text).slice('cursor:'.length));
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? indexOf(before) : items.length;
  if (typeof first === 'number') end = Math.min(end, start + first);
  if (typeof last === 'number') start = Math.max(start, end - last);
  return {
    totalCount: items.length,
    filteredCount: items.length,
    get nodes() {
      if (typeof (first ?? last) !== 'number')
        throw new Error('You must provide a `first` or `last` value to paginate a connection.');
      return items.slice(start, end);
    },
    get edges() {
      return this.nodes.map((node, index) => ({ node, cursor: cursor(start + index) }));
    },
    pageInfo: {
      hasNextPage: end < items.length,
      hasPreviousPage: start > 0,
      startCursor: start < end ? cursor(start) : null,
      endCursor: start < end ? cursor(end - 1) : null,
    },
  };
}

function createResolver(
  fields: Fields,
): GraphQL.GraphQLFieldResolver<Record<string, unknown>, Caller> {
  return (source, args, caller, { parentType, fieldName, fieldNodes, returnType }) => {
    const resolve = fields[parentType.name]?.[fieldName];
    if (!resolve) {
      if (PLAIN_OBJECT.test(parentType.name) && fieldName in source) return source[fieldName];
      throw new Error(`${parentType.name}.${fieldName} is not modelled.`);
    }
    const given = fieldNodes[0]?.arguments ?? [];
    if (given.length === 0 && !/Connection!?$/.test(String(returnType)))
      return resolve(source, args, caller);
    // A filter that the resolver never reads would give wrong data without a sign.
    const unread = new Set(given.map(({ name }) => name.value));
    for (const name of PAGING) unread.delete(name);
    const watched = new Proxy(args, {
      get: (target, name: string) => (unread.delete(name), target[name]),
    });
    const value = resolve(source, watched, caller);
    if (unread.size > 0)
      throw new Error(`${parentType.name}.${fieldName}(${[...unread].join()}) is not modelled.`);
    const isPaged = Array.isArray(value) && /Connection!?$/.test(String(returnType));
    return isPaged ? slicePage(value, args) : value;
  };
}

/** Runs a query on GitHub's published schema. Throws on one that is invalid or not modelled. */
export function executeQuery(
  { query, variables = {} }: { query: string; variables?: Record<string, unknown> },
  fields: Fields,
  caller: Caller,
) {
  const { graphql, schema } = loadSchema();
  const document = parseDocument(query);
  const points = countPoints(document, variables);
  const { data, errors } = graphql.executeSync({
    schema,
    document,
    variableValues: variables,
    rootValue: {},
    contextValue: caller,
    fieldResolver: createResolver(fields),
  });
  const refusals = errors?.map(({ originalError, message, path }) => {
    if (!(originalError instanceof Refusal)) throw new Error(message);
    return { type: ERROR_TYPES[originalError.status] ?? 'UNPROCESSABLE', path, message };
  });
  return { points, body: { data, errors: refusals } };
}
