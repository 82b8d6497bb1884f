import { useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { BotFactory, SkillId } from '#kit/contract/bot.ts';
import type { Options } from '#kit/contract/entry.ts';
import { modeOf, pickOptions } from '#kit/contract/modes.ts';
import { showNotice } from '#lib/notices.ts';
import { useGame } from '#game/use-game.ts';
import type { Editor } from '../editor/use-editor';

export const MAX_SEED_LENGTH = 100;
export const SKILL_CHOICES: readonly { value: SkillId; label: string }[] = [
  { value: 'novice', label: 'Novice' },
  { value: 'regular', label: 'Regular' },
  { value: 'expert', label: 'Expert' },
];

interface Chosen {
  readonly botPlays: boolean;
  readonly skill: SkillId;
  readonly speed: number;
  readonly showHitBoxes: boolean;
  readonly showGuides: boolean;
}

/** How the designer wants the game run and shown, apart from its values. */
export interface StudioChoices extends Chosen {
  /** The game's options are part of the variant, so they are remembered. */
  readonly options: Options;
  readonly setOptions: (options: Options) => void;
  readonly choose: (changes: Partial<Chosen>) => void;
  /** The address's `seed`. Without one, each new run has its own. */
  readonly fixedSeed: string | undefined;
  readonly fixSeed: (seed: string | undefined) => void;
  /** Absent until it has loaded. */
  readonly createBot: BotFactory | undefined;
}

/** One parameter of the address, changed without a new entry in the browser's history. */
export function useParam(name: string): [string | undefined, (value: string | undefined) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string | undefined): void => {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  return [params.get(name)?.trim() || undefined, set];
}

export function useStudioChoices({ subject: { mode }, details, dispatch }: Editor): StudioChoices {
  const { game } = useGame();
  const [seed, fixSeed] = useParam('seed');
  const [loaded, setLoaded] = useState<{ default: BotFactory }>();
  const [chosen, setChosen] = useState<Chosen>({
    botPlays: false,
    skill: 'regular',
    speed: 1,
    showHitBoxes: false,
    showGuides: true,
  });
  const stored = details.options;
  const options = useMemo(() => pickOptions(modeOf(game, mode), stored), [game, mode, stored]);
  const setOptions = (picked: Options): void =>
    dispatch({ type: 'change', details: { options: picked } });

  useEffect(() => {
    game.loadBot().then(setLoaded, () =>
      showNotice({
        id: 'bot-missing',
        text: 'The bot did not load, so it cannot play or playtest.',
        action: { label: 'Reload', run: () => location.reload() },
      }),
    );
  }, [game]);

  const choose = (changes: Partial<Chosen>): void =>
    setChosen((before) => ({ ...before, ...changes }));
  const fixedSeed = seed?.slice(0, MAX_SEED_LENGTH);
  return { ...chosen, choose, options, setOptions, fixedSeed, fixSeed, createBot: loaded?.default };
}
