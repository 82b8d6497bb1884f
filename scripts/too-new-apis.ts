import { createRequire } from 'node:module';
import path from 'node:path';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import {
  isBindingElement,
  isIdentifier,
  isTypeNode,
  type Identifier as Name,
  type Node,
} from 'typescript/ast';
import { API } from 'typescript/sync';
import { OLDEST_BROWSERS } from '#lib/oldest-browsers.ts';

/** The code tests for each of these before it uses it, or only sets it, as a hint. */
const TESTED_FIRST = new Set([
  'CanvasRenderingContext2D/imageSmoothingQuality',
  'Navigator/share',
  'Navigator/wakeLock',
  'WakeLock/request',
  'WakeLockSentinel/release',
  'Window/requestIdleCallback',
]);

const BROWSERS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };
const MDN_PAGE = /developer\.mozilla\.org\/docs\/Web\/API\/([\w/]+)\)\s*$/;

const { api: WEB_APIS } = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** The supported browsers that lack a feature, such as "safari 16.4". */
function lackedBy(feature: Identifier): string[] {
  return Object.entries(BROWSERS).flatMap(([browser, oldest]) => {
    const versions = [feature.__compat?.support[browser as keyof typeof BROWSERS] ?? []].flat();
    const isThere = versions.some(({ version_added: added, version_removed: removed, ...how }) => {
      const isPlain = !how.flags && !how.prefix && !how.alternative_name;
      const number = (version: unknown): number => Number(String(version).replace('≤', ''));
      return isPlain && number(added) <= oldest && !(number(removed) <= oldest);
    });
    return isThere ? [] : `${browser} ${oldest}`;
  });
}

/** For each API that is too new, by the end of its address at MDN, the browsers that lack it. */
function tooNewApis(): Map<string, { name: string; browsers: string[] }> {
  const apis = new Map<string, { name: string; browsers: string[] }>();
  for (const [owner, members] of Object.entries(WEB_APIS) as [string, Identifier][]) {
    for (const [key, feature] of [[owner, members], ...Object.entries(members)] as [
      string,
      Identifier,
    ][]) {
      const page = feature.__compat?.mdn_url?.split('/Web/API/')[1];
      const browsers = page ? lackedBy(feature) : [];
      // A member that several interfaces share has one page, which goes by the interface it is under.
      if (!page?.startsWith(`${owner}/`) && page !== owner) continue;
      if (browsers.length === 0 || TESTED_FIRST.has(page)) continue;
      const name = key.replace(/_static$/, '').replace(/(.+)_event$/, 'on$1');
      apis.set(page, { name, browsers });
    }
  }
  return apis;
}

/**
 * Each use of a too new API in the project's files that match. The types tell `params.size` from
 * `set.size`, and TypeScript's own description of each API ends with its address at MDN.
 */
export function findTooNew(tsconfig: string, files: RegExp): string[] {
  const apis = tooNewApis();
  const names = new Set([...apis.values()].map(({ name }) => name));
  const config = path.resolve(tsconfig);
  const compiler = new API({ cwd: path.dirname(config) });
  try {
    const [project] = compiler.createSnapshot({ openProjects: [config] }).getProjects();
    if (!project) throw new Error(`${tsconfig} could not be opened.`);
    const { program, checker } = project;
    return program.getSourceFileNames().flatMap((fileName) => {
      const shown = path.relative(path.dirname(config), fileName).replaceAll('\\', '/');
      const file = files.test(shown) && program.getSourceFile(fileName);
      if (!file) return [];
      const suspects: Name[] = [];
      const visit = (node: Node): void => {
        if (isIdentifier(node) && names.has(node.text)) suspects.push(node);
        if (!isTypeNode(node)) node.forEachChild(visit);
      };
      visit(file);
      return suspects.flatMap((node) => {
        const symbol = isBindingElement(node.parent)
          ? checker.getTypeAtLocation(node.parent.parent)?.getProperty(node.text)
          : checker.getSymbolAtLocation(node);
        const page = MDN_PAGE.exec(symbol?.getDocumentationComment(checker) ?? '')?.[1] ?? '';
        const browsers = apis.get(page)?.browsers.join(', ');
        const line = file.text.slice(0, node.end).split('\n').length;
        return browsers ? `${shown}:${line}: ${page} is missing from ${browsers}.` : [];
      });
    });
  } finally {
    compiler.close();
  }
}
