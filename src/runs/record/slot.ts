import { hashText } from '#kit/run/random.ts';
import type { RunSource, RunTerms } from './record';

function sourceKey(source: RunSource): string {
  if (source.kind === 'daily') return `+daily:${source.day}`;
  if (source.kind === 'seed') return `+seed:${hashText(source.seed).toString(36)}`;
  // A code ends in its checksum.
  if (source.kind === 'race') return `+race:${source.rival.code.slice(-8)}`;
  return source.kind === 'party' ? `+party:${source.turn}` : '';
}

/** Such as `+variant:easy+level:3`, and empty for the standard game. It is part of stored keys. */
export function variantKey(terms: Pick<RunTerms, 'variant' | 'level' | 'levelId'>): string {
  const { variant, level, levelId = level } = terms;
  const named = variant ? `+${variant.shipped ? 'variant' : 'link'}:${variant.id}` : '';
  return levelId ? `${named}+level:${levelId}` : named;
}

function addressKey(terms: RunTerms): string {
  const bot = terms.bot ? `+bot:${terms.bot}` : '';
  return `${terms.gameId}/${terms.mode}${sourceKey(terms.source)}${variantKey(terms)}${bot}`;
}

/** Whether one address asks for both. It names a level by number, and a race by its rival alone. */
export function haveSameAddress(one: RunTerms | undefined, other: RunTerms): boolean {
  // Links that differ only in name or look share a slot, but not an address.
  const keyOf = ({ variant, ...terms }: RunTerms): string =>
    addressKey({ ...terms, levelId: undefined, ...(terms.source.kind !== 'race' && { variant }) }) +
    (variant?.code ?? '');
  return one !== undefined && keyOf(one) === keyOf(other);
}

/** Where a run is saved. An owner has one save in each slot, and nothing changes a run's slot. */
export function slotOf(terms: RunTerms): string {
  const { source, twoPlayer } = terms;
  const marks = [
    source.kind === 'daily' && source.late && '+late',
    source.kind === 'race' && source.takeover && '+takeover',
    twoPlayer && '+match',
  ];
  return addressKey(terms) + marks.filter(Boolean).join('');
}
