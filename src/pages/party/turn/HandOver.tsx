import { Check, Play } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { modeOf } from '#kit/contract/modes.ts';
import { Overlay } from '#game/area/Overlay.tsx';
import { ControlsLine } from '#game/panels/ControlsLine.tsx';
import { useGame } from '#game/use-game.ts';
import { Button } from '#ui/Button.tsx';
import { GuardedButton } from '../GuardedButton';
import { hasGhost, type Turn } from '../party';
import type { Party } from '../party-store';
import { PlayerAvatar } from '../PlayerAvatar';
import { describeLastTurn, describeTarget } from '../sentences';
import styles from './Cards.module.css';

/** Long enough that a double tap or a held key cannot answer both questions. */
const START_GUARD_MS = 400;

interface HandOverProps {
  party: Party;
  turn: Turn;
  /** The next player has said that the device is theirs. */
  isReady: boolean;
  onReady: () => void;
  onStart: () => void;
}

/** It takes two presses, on two buttons, so that no stray tap starts someone's only turn. */
export function HandOver({ party, turn, isReady, onReady, onStart }: HandOverProps): ReactNode {
  const { game } = useGame();
  const { player, round, roundIndex, easy } = turn;
  const id = useId();
  const name = <bdi>{player.name}</bdi>;
  const lastTurn = describeLastTurn(party, roundIndex);

  const claim = <span>I’m {name}</span>;
  const buttons = (
    <div className={styles.buttons}>
      {isReady ? (
        <Button size="large" icon={Check} disabled>
          {claim}
        </Button>
      ) : (
        <GuardedButton
          aria-describedby={lastTurn ? `${id}last ${id}terms` : `${id}terms`}
          onClick={onReady}
        >
          {claim}
        </GuardedButton>
      )}
      {isReady ? (
        <GuardedButton guardMs={START_GUARD_MS} icon={Play} onClick={onStart}>
          Start
        </GuardedButton>
      ) : (
        <Button size="large" icon={Play} disabled>
          Start
        </Button>
      )}
    </div>
  );

  return (
    <Overlay role="group" aria-labelledby={`${id}title`} className={styles.card} actions={buttons}>
      {lastTurn && (
        <p id={`${id}last`} className={styles.lastTurn}>
          {lastTurn}
        </p>
      )}
      <div className={styles.who}>
        <PlayerAvatar name={player.name} seat={party.players.indexOf(player)} size={72} />
        <h2 id={`${id}title`}>
          <small>Pass the device to</small> {name}
        </h2>
      </div>
      <div id={`${id}terms`} className={styles.terms}>
        <strong>
          {game.title} · {round.seconds} seconds{easy && ' · Easy'}
          {easy && round.easyPercent && `, counts ${round.easyPercent}%`}
          {(party.speed ?? 100) < 100 && ` · Speed ${party.speed}%`}
        </strong>
        {player.easy && !easy && (
          <p>{game.title} has no Easy, so this round is the same for all.</p>
        )}
        {!lastTurn && <p>{modeOf(game, round.mode).objective}</p>}
        <p>{describeTarget(party, turn, hasGhost(party, turn))}</p>
        <ControlsLine />
      </div>
    </Overlay>
  );
}
