// The table's links ride in its history entry, so that it outlasts Watch, Back and a reload.
import * as v from 'valibot';
import { formatNumber } from '#lib/format-number.ts';
import { readText } from '#lib/read-text.ts';
import { findLinks, MAX_CHARACTERS, MAX_LINKS, type FoundLink } from './find-links';

const text = v.optional(v.string());
const State = v.object({
  links: v.pipe(
    v.array(v.object({ source: v.string(), code: text, problem: text })),
    v.minLength(1),
    v.maxLength(MAX_LINKS),
  ),
});

export function linksIn(state: unknown): readonly FoundLink[] | undefined {
  const read = v.safeParse(State, state);
  return read.success ? read.output.links : undefined;
}

const TOO_MANY = `A table holds ${formatNumber(MAX_LINKS)} links at most, so none of these was added.`;
const TOO_LARGE = `A table reads ${MAX_CHARACTERS / 1e6} MB of text at most, so none of this was added.`;

/** Throws a message for the player past a limit. */
export async function readLinks(source: string | readonly File[]): Promise<FoundLink[]> {
  if (typeof source === 'string') {
    if (source.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
    return findLinks(source);
  }
  if (source.length > MAX_LINKS) throw new Error(TOO_MANY);
  if (source.reduce((sum, { size }) => sum + size, 0) > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  const read = source.map((file) =>
    readText(file).then(
      (contents) => findLinks(contents, file.name),
      () => [{ source: file.name, problem: 'The browser could not read this file' }],
    ),
  );
  return (await Promise.all(read)).flat();
}

/** A link that is there already is not added again. Throws a message for the player past a limit. */
export function withLinks(held: readonly FoundLink[], more: readonly FoundLink[]): FoundLink[] {
  const links = new Map<string, FoundLink>();
  for (const link of [...held, ...more]) {
    const key = link.code ?? `${link.source} ${link.problem}`;
    if (!links.has(key)) links.set(key, link);
  }
  if (more.length > MAX_LINKS || links.size > MAX_LINKS) throw new Error(TOO_MANY);
  if ([...links.keys()].join('').length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  return [...links.values()];
}
