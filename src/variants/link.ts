import { deflateSync, strFromU8, strToU8 } from 'fflate';
import type { GameEntry } from '#kit/contract/entry.ts';
import { isSection } from '#kit/tuning/file.ts';
import { parseJsonText } from '#lib/json-text.ts';
import { showNotice } from '#lib/notices.ts';
import { fitVariant, withLegacy, type GameData } from './fit';
import { findCode, seal, unseal } from '#runs/replay/envelope.ts';
import { ReplayError } from '#runs/replay/faults.ts';
import { inflateWithin } from '#runs/replay/sections.ts';
import { playPath } from '#runs/record/links.ts';
import { SITE_NAME } from '#lib/site.ts';
import type { OpenedVariant } from './variant';
import { MAX_VARIANT_BYTES, readVariant, type Variant } from './format';

const LINK_FAULTS: Readonly<Record<string, string>> = {
  newer: `it was made by a newer ${SITE_NAME}. Reload the page and try again.`,
  'too-large': `it holds more than ${MAX_VARIANT_BYTES / 1e6} MB, the most that a variant can.`,
};

/** Give it every value, not just the changed ones, so that new defaults do not alter the link. */
export function variantFragment(game: GameEntry, variant: Variant): string {
  const json = JSON.stringify({ ...variant, rules: game.rulesVersion });
  return `#variant=${seal(deflateSync(strToU8(json), { level: 9 }))}`;
}

export function variantPath(game: GameEntry, variant: Variant, seed?: string): string {
  return (
    playPath(game, { mode: variant.mode, ...(seed && { seed }) }) + variantFragment(game, variant)
  );
}

function unpack(code: string): string {
  try {
    return strFromU8(inflateWithin(unseal(findCode(code)), MAX_VARIANT_BYTES));
  } catch (cause) {
    const known = cause instanceof ReplayError && LINK_FAULTS[cause.fault];
    throw new Error(known || 'it is damaged or was cut short. Ask for the whole link.', { cause });
  }
}

function decode(code: string): [variant: Variant, rules?: unknown] {
  try {
    const json = parseJsonText(unpack(code));
    if (!isSection(json)) return [readVariant(json)];
    const { rules, ...contents } = json;
    return [readVariant(contents), rules];
  } catch (cause) {
    throw new Error((cause as Error).message.replace(/^it /, 'It '), { cause });
  }
}

/** The variant in what follows `#variant=`, not yet checked against the game. */
export function readVariantLink(game: GameEntry, code: string): Variant {
  const [variant, rules] = decode(code);
  if (variant.game === game.id && rules !== game.rulesVersion) {
    const text = 'This variant was made for other rules, so it may play differently.';
    showNotice({ id: 'dated-variant', text });
  }
  return variant;
}

/** Reads what follows `#variant=`. Throws a message for the player. */
export function openVariant(game: GameEntry, playable: GameData, code: string): OpenedVariant {
  return fitVariant(game, playable, withLegacy(playable, readVariantLink(game, code)));
}
