import { hashText } from '#kit/run/random.ts';
import type { RunSource, RunTerms } from './record';

function sourceKey(source: RunSource): string {
  if (source.kind === 'daily') return `+daily:${source.day}`;
  if (source.kind === 'seed') return `+seed:${hashText(source.seed).toString(36)}`;
  // A code ends in its checksum.
  if (source.kind === 'race') return `+race:${source.rival.code.slice(-8)}`;
  return '';
}

/** Such as `+variant:easy+level:3`, and empty for the standard game. It is part of stored keys. */
export function variantKey({ variant, level }: Pick<RunTerms, 'variant' | 'level'>): string {
  const named = variant ? `+${variant.shipped ? 'variant' : 'link'}:${variant.id}` : '';
  return level ? `${named}+level:${level}` : named;
}

/** Equal for runs that one address asks for. */
export function courseOf(terms: RunTerms): string {
  const bot = terms.bot ? `+bot:${terms.bot}` : '';
  return `${terms.gameId}/${terms.mode}${sourceKey(terms.source)}${variantKey(terms)}${bot}`;
}

/** Where a run is saved. An owner has one save in each slot, and nothing changes a run's slot. */
export function slotOf(terms: RunTerms): string {
  const { source, twoPlayer } = terms;
  const marks = [
    source.kind === 'daily' && source.late && '+late',
    source.kind === 'race' && source.takeover && '+takeover',
    twoPlayer && '+match',
  ];
  return courseOf(terms) + marks.filter(Boolean).join('');
}
