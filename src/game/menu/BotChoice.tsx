import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { BOT_NAMES, BOT_SKILLS } from '#runs/ranking/bot-names.ts';
import { canRaceBot } from '#runs/ranking/race.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { Select } from '#ui/Select.tsx';

const CHOICES = [
  { value: '', label: 'No bot' },
  ...BOT_SKILLS.map((value) => ({ value, label: BOT_NAMES[value] })),
];

export function BotChoice({ terms }: { terms: RunTerms }): ReactNode {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  if (!canRaceBot(terms)) return null;

  function choose(skill: string): void {
    const params = new URLSearchParams(search);
    if (skill) params.set('bot', skill);
    else params.delete('bot');
    void navigate({ search: params.toString(), hash }, { replace: true });
  }

  return <Select label="Race a bot" value={terms.bot ?? ''} options={CHOICES} onChange={choose} />;
}
