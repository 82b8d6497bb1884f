import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { SkillId } from '#kit/contract/bot.ts';
import { useGame } from '../use-game';
import { showNotice } from '#lib/notices.ts';
import { BOT_SKILLS } from '#runs/ranking/bot-names.ts';
import { isBotLoaded, loadBot } from './rival';

export function warnOfNoBot(): void {
  showNotice({ id: 'no-bot', text: 'The bot did not load. Check your connection.' });
}

/** The bot that the address asks to race, once its code is here. */
export function useBot(): SkillId | 'pending' | undefined {
  const { game } = useGame();
  const [params] = useSearchParams();
  const skill = BOT_SKILLS.find((id) => id === params.get('bot'));
  const [hasTried, setHasTried] = useState(false);

  useEffect(() => {
    if (!skill) return;
    void loadBot(game)
      .catch(warnOfNoBot)
      .then(() => setHasTried(true));
  }, [game, skill]);

  if (!skill || isBotLoaded(game)) return skill;
  return hasTried ? undefined : 'pending';
}
