import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useGame } from '../use-game';
import { BOT_NAMES, BOT_SKILLS } from '#runs/ranking/bot-names.ts';
import { canRaceBot } from '#runs/ranking/race.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { Select } from '#ui/Select.tsx';
import { loadBot } from '../run/rival';
import { warnOfNoBot } from '../run/use-bot';

const CHOICES = [
  { value: '', label: 'No bot' },
  ...BOT_SKILLS.map((value) => ({ value, label: BOT_NAMES[value] })),
];

export function BotChoice({ terms }: { terms: RunTerms }): ReactNode {
  const { game } = useGame();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  if (!canRaceBot(terms)) return null;

  async function choose(skill: string): Promise<void> {
    const params = new URLSearchParams(search);
    if (skill) params.set('bot', skill);
    else params.delete('bot');
    // Loaded first, or the menu would close while the page waited for it.
    if (skill) await loadBot(game);
    await navigate({ search: params.toString(), hash }, { replace: true });
  }

  return (
    <Select
      label="Race a bot"
      value={terms.bot ?? ''}
      options={CHOICES}
      onChange={(skill) => void choose(skill).catch(warnOfNoBot)}
    />
  );
}
