import { MODE_NAMES } from '#kit/contract/entry.ts';
import { formatDay } from '#lib/days.ts';
import { BOT_NAMES } from '../ranking/bot-names';
import type { Counted } from './counting';
import type { RunSource, RunTerms } from './record';

/** Keeps a name in a right-to-left script from reordering the words round it. */
const isolated = (text: string): string => (/^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`);

function sourceName(source: RunSource): string | undefined {
  switch (source.kind) {
    case 'ordinary':
      return undefined;
    case 'daily':
      return `daily challenge for ${formatDay(source.day)}`;
    case 'seed':
      return `run on seed “${isolated(source.seed)}”`;
    case 'race': {
      const name = isolated(source.rival.name ?? 'a rival');
      return source.takeover ? `takeover from ${name}` : `race against ${name}`;
    }
  }
}

/** Completes "Unfinished …", such as "race against Grace" or "run in “Moon Hop”". */
export function runName({ source, variant, level, bot, twoPlayer }: RunTerms): string {
  const kind = sourceName(source) ?? (twoPlayer ? 'match' : 'run');
  const sort = bot ? `${kind} against the ${BOT_NAMES[bot]}` : kind;
  const name = level ? `${sort} on level ${level}` : sort;
  return variant ? `${name} in “${isolated(variant.name)}”` : name;
}

/** Shown during play and with the result, such as "Deluxe · Race against Grace · Assisted". */
export function runLabel(run: Counted): string {
  const { mode, source, variant, level, bot, twoPlayer, assisted } = run;
  const parts = [
    variant && isolated(variant.name),
    MODE_NAMES[mode],
    level && `Level ${level}`,
    sourceName(source)?.replace(/^./, (letter) => letter.toUpperCase()),
    bot && `Against the ${BOT_NAMES[bot]}`,
    twoPlayer && 'Two players',
    assisted && 'Assisted',
  ];
  return parts.filter(Boolean).join(' · ');
}
