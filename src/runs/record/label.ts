import { MODE_NAMES } from '#kit/contract/entry.ts';
import { formatDay } from '#lib/days.ts';
import { BOT_NAMES } from '../ranking/bot-names';
import type { Counted } from './counting';
import type { RunSource } from './record';

/** Keeps a name in a right-to-left script from reordering the words round it. */
const isolated = (text: string): string => (/^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`);

function sourceName(source: RunSource): string | undefined {
  switch (source.kind) {
    case 'ordinary':
    case 'party':
      return undefined;
    case 'daily':
      return `Daily challenge for ${formatDay(source.day)}`;
    case 'seed':
      return `Run on seed “${isolated(source.seed)}”`;
    case 'race': {
      const name = isolated(source.rival.name ?? 'a rival');
      return source.takeover ? `Takeover from ${name}` : `Race against ${name}`;
    }
  }
}

/** Shown during play and with the result, such as "Deluxe · Race against Grace · Assisted". */
export function runLabel(run: Counted): string {
  const { mode, source, variant, level, bot, twoPlayer, assisted } = run;
  const parts = [
    variant && isolated(variant.name),
    MODE_NAMES[mode],
    level && `Level ${level}`,
    sourceName(source),
    bot && `Against the ${BOT_NAMES[bot]}`,
    twoPlayer && 'Two players',
    assisted && 'Assisted',
  ];
  return parts.filter(Boolean).join(' · ');
}
