import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { MODE_IDS, type GameEntry, type ModeId } from '../../scenes/kit/contract/entry';
import type { Playable } from '../../scenes/kit/contract/playable';
import { checkTuning } from '../../scenes/kit/tuning/check';
import { readTuningFile } from '../../scenes/kit/tuning/file';
import { withLegacyValues, type TuningValues } from '../../scenes/kit/tuning/schema';
import { showNotice } from '../lib/notices';
import { findCode, seal, unseal } from './format/envelope';
import { ReplayError } from './format/faults';

const MAX_CODE_LENGTH = 4000;
const MOST_MESSAGES = 3;

const Contents = v.object({
  game: v.string(),
  mode: v.picklist(MODE_IDS),
  rules: v.number(),
  values: v.record(v.string(), v.unknown()),
});

export interface Variant {
  readonly mode: ModeId;
  readonly tuning: TuningValues;
}

/** It holds every value, not just the changed ones, so that new defaults do not alter it. */
export function variantFragment(game: GameEntry, mode: ModeId, values: TuningValues): string {
  const json = JSON.stringify({ game: game.id, mode, rules: game.rulesVersion, values });
  return `#variant=${seal(deflateSync(strToU8(json)))}`;
}

function unpack(text: string): v.InferOutput<typeof Contents> {
  try {
    const code = findCode(text);
    if (code.length > MAX_CODE_LENGTH) throw new ReplayError('too-large');
    return v.parse(Contents, JSON.parse(strFromU8(inflateSync(unseal(code)))));
  } catch (cause) {
    const message =
      cause instanceof ReplayError && cause.fault === 'newer'
        ? 'It was made by a newer GameBAR. Reload the page and try again.'
        : 'It is damaged or was cut short. Ask for the whole link.';
    throw new Error(message, { cause });
  }
}

/** Reads what follows `#variant=`. Throws a message for the player. */
export function openVariant(game: GameEntry, playable: Playable, code: string): Variant {
  const { game: gameId, mode, rules, values } = unpack(code);
  if (gameId !== game.id || !game.modes[mode]) {
    throw new Error(`It is for ${gameId.slice(0, 40)} in ${mode} mode, not for this game.`);
  }
  const defaults = readTuningFile(game.id, playable.schema, playable.tuningFile, mode);
  const checked = checkTuning(
    playable.schema,
    mode,
    withLegacyValues(playable.schema, mode, values),
    defaults,
  );
  if (!checked.ok) {
    const messages = checked.problems.map(({ message }) => message);
    throw new Error(messages.slice(0, MOST_MESSAGES).join(' '));
  }
  if (rules !== game.rulesVersion) {
    const text = 'This variant was made for other rules, so it may play differently.';
    showNotice({ id: 'dated-variant', text });
  }
  return { mode, tuning: checked.values };
}
