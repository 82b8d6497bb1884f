import type { GameEntry } from '#kit/contract/entry.ts';
import { isSection } from '#kit/tuning/file.ts';
import { showNotice } from '#lib/notices.ts';
import { fitVariant, withLegacy, type GameData } from './fit';
import { ReplayError } from '#runs/replay/faults.ts';
import { playPath } from '#runs/record/links.ts';
import { SITE_NAME } from '#lib/site.ts';
import type { OpenedVariant } from './variant';
import { MAX_VARIANT_BYTES, readVariant, type Variant } from './format';
import { fitLook } from './left-out';
import { packVariant, unpackVariant } from './link-code';

/** The most characters of imported pictures that a run takes with it into local storage. */
const STORED_PICTURE_ROOM = 20_000;
const LINK_FAULTS: Readonly<Record<string, string>> = {
  newer: `it was made by a newer ${SITE_NAME}. Reload the page and try again.`,
  'too-large': `it holds more than ${MAX_VARIANT_BYTES / 1e6} MB, the most that a variant can.`,
};

/** Give it every value, not just the changed ones, so that new defaults do not alter the link. */
export function variantFragment(game: GameEntry, variant: Variant): string {
  return `#variant=${packVariant(variant, game.rulesVersion)}`;
}

export function variantPath(game: GameEntry, variant: Variant, seed?: string): string {
  return (
    playPath(game, { mode: variant.mode, ...(seed && { seed }) }) + variantFragment(game, variant)
  );
}

function unpack(code: string): unknown {
  try {
    return unpackVariant(code);
  } catch (cause) {
    if (!(cause instanceof ReplayError)) throw cause;
    const known = LINK_FAULTS[cause.fault];
    throw new Error(known ?? 'it is damaged or was cut short. Ask for the whole link.', { cause });
  }
}

function decode(code: string): [variant: Variant, rules?: unknown] {
  try {
    const json = unpack(code);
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
  const variant = readVariantLink(game, code);
  const look = fitLook(variant.look, STORED_PICTURE_ROOM);
  return {
    ...fitVariant(game, playable, withLegacy(playable, variant)),
    code: look === variant.look ? code : packVariant({ ...variant, look }, game.rulesVersion),
  };
}
