import { showNotice } from '#lib/notices.ts';
import { isSetAside } from './aside-keys';

interface Expendable {
  readonly prefix: string;
  /** The newest version of its format. A later release's data is left alone. */
  readonly version: number;
  /** The keys whose writes it gives way to. */
  readonly yieldsTo: RegExp;
  readonly notice: string;
}

// Listed here, and not by each store, so that the order does not depend on which chunks have loaded.
const EXPENDABLE: readonly Expendable[] = [
  {
    prefix: 'gamebar_replay:',
    version: 1,
    yieldsTo: /./,
    notice: 'Storage is full, so old replays were removed. Their scores are kept.',
  },
  {
    prefix: 'gamebar_run:',
    version: 2,
    yieldsTo: /^gamebar_(user|progress:.*:store)$/,
    notice: 'Storage is full, so an unfinished run was removed to make room for progress.',
  },
];

const numberIn = (text: string, field: string): number =>
  Number(new RegExp(`"${field}":\\s*(\\d+)`).exec(text)?.[1] ?? 0);

/** A date in the future came from a wrong clock, and counts as the oldest. */
function savedAt(text: string): number {
  const at = numberIn(text, 'at');
  return at > Date.now() ? 0 : at;
}

/** Removes what matters least, oldest first, until the write to `key` succeeds. Says whether it did. */
export function freeSpace(storage: Storage, key: string, write: () => boolean): boolean {
  for (const { prefix, version, yieldsTo, notice } of EXPENDABLE) {
    if (!yieldsTo.test(key)) continue;
    const oldestFirst = Object.keys(storage)
      .filter((other) => other.startsWith(prefix) && other !== key && !isSetAside(other))
      .map((other) => ({ other, text: storage.getItem(other) ?? '' }))
      .filter(({ text }) => numberIn(text, 'version') <= version)
      .sort((a, b) => savedAt(a.text) - savedAt(b.text));
    for (const { other } of oldestFirst) {
      const parts = Object.keys(storage).filter((part) => part.endsWith(`:${other}`));
      for (const each of [other, ...parts]) storage.removeItem(each);
      showNotice({ id: prefix, text: notice, sticky: true });
      if (write()) return true;
    }
  }
  return false;
}
