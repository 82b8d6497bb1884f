import { Gamepad2, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { counted } from '#lib/format-number.ts';
import { randomToken } from '#lib/random-token.ts';
import { Button } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { fillRounds } from '../party';
import { ROUND_COUNTS, type Choices } from '../party-store';
import { hasEasy, PARTY_GAMES, type RoundRules } from '../round-rules';
import styles from './PartySetup.module.css';

interface GamePickerProps {
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}

function describePicks(picked: number, wanted: number): string {
  if (PARTY_GAMES.length < wanted) return `A game may come up more than once in ${wanted} rounds.`;
  if (picked === 0) return `Pick ${wanted} games, or just start and get a random set.`;
  if (picked < wanted)
    return `Pick ${counted(wanted - picked, 'more game')}, or start and leave that to chance.`;
  return `${wanted} games picked. Another pick replaces the last.`;
}

function describeEasy(rules: RoundRules): string {
  if (!hasEasy(rules)) return ' · no Easy';
  return rules.easyPercent ? ` · Easy counts ${rules.easyPercent}%` : '';
}

export function GamePicker({ choices, onChange }: GamePickerProps): ReactNode {
  const { roundCount, players } = choices;
  const picked = choices.games
    .filter((id) => PARTY_GAMES.some(({ game }) => game.id === id))
    .slice(0, roundCount);
  const wantsEasy = players.some(({ easy }) => easy);

  function toggle(id: string): void {
    const others = picked.filter((other) => other !== id);
    onChange({ games: picked.includes(id) ? others : [...others.slice(0, roundCount - 1), id] });
  }

  function pickAtRandom(): void {
    const rounds = fillRounds({ ...choices, games: [] }, randomToken(8));
    onChange({ games: [...new Set(rounds.map(({ game }) => game))] });
  }

  return (
    <Panel title="Games" icon={Gamepad2} className={styles.games}>
      <div className={styles.tools}>
        <SegmentedControl
          label="Number of games"
          hideLabel
          value={String(roundCount)}
          options={ROUND_COUNTS.map((count) => ({ value: String(count), label: `${count} games` }))}
          onChange={(value) =>
            onChange({ roundCount: ROUND_COUNTS.find((count) => String(count) === value) })
          }
        />
        <Button icon={Shuffle} onClick={pickAtRandom}>
          Random Set
        </Button>
      </div>
      <ul className={styles.tiles}>
        {PARTY_GAMES.map(({ game, rules }) => {
          const order = picked.indexOf(game.id) + 1;
          return (
            <li key={game.id}>
              <button type="button" aria-pressed={order > 0} onClick={() => toggle(game.id)}>
                <Thumbnail game={game} mode={rules.mode} loading="eager" />
                <strong>{game.title}</strong>{' '}
                <small>
                  {rules.seconds} s{wantsEasy && describeEasy(rules)}
                </small>{' '}
                {order > 0 && (
                  <b>
                    <span className="visually-hidden">Round </span>
                    {order}
                  </b>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      <p role="status" className={styles.hint}>
        {describePicks(picked.length, roundCount)}
      </p>
    </Panel>
  );
}
