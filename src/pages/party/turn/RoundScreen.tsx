import { useAtomValue } from 'jotai';
import { Pause, Trophy } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { siteKeeper } from '#game/run/site-keeper.ts';
import { useRunController } from '#game/run/use-run.ts';
import { MuteButton } from '#settings/MuteButton.tsx';
import { GameArea } from '#game/area/GameArea.tsx';
import { Readout, Scoreboard } from '#game/area/Scoreboard.tsx';
import { PlayLayout } from '#game/layout/PlayLayout.tsx';
import { HowToPlay } from '#game/panels/HowToPlay.tsx';
import { useGame } from '#game/use-game.ts';
import { IconButton } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import type { Turn } from '../party';
import type { Party } from '../party-store';
import { PlayerAvatar } from '../PlayerAvatar';
import { StandingsTable } from '../results/StandingsTable';
import { leadersOf, scoreToBeat } from '../standings';
import { EndPartyButton } from './EndPartyButton';
import styles from './RoundScreen.module.css';
import { TimeBar, TimeLeft } from './TimeLeft';
import { TurnPanels } from './TurnPanels';

export function RoundScreen({ party, turn }: { party: Party; turn: Turn }): ReactNode {
  const { game, bus, atoms } = useGame();
  const { player, round, roundIndex } = turn;
  const status = useAtomValue(atoms.status);
  const controller = useRunController(party.speed ?? 100, siteKeeper);
  const [leader] = leadersOf(party, roundIndex);

  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  return (
    <PlayLayout
      game={game}
      status={status}
      heading={
        <div className={styles.heading}>
          <PlayerAvatar name={player.name} seat={party.players.indexOf(player)} size={36} />
          <h1>
            <small>
              Round {roundIndex + 1} of {party.rounds.length}
              {turn.easy && ' · Easy'}
            </small>{' '}
            <bdi>{player.name}</bdi>
          </h1>
        </div>
      }
      toolbar={
        <>
          <Scoreboard>
            {leader && <Readout label="To beat" value={scoreToBeat(round, leader, turn.easy)} />}
            <TimeLeft seconds={round.seconds} />
          </Scoreboard>
          <IconButton
            variant="secondary"
            icon={Pause}
            label="Pause"
            disabled={status !== 'playing'}
            onClick={() => bus.emit('pause')}
          />
        </>
      }
      tools={
        <div data-run-buttons className={styles.tools}>
          <EndPartyButton />
          <MuteButton />
        </div>
      }
      info={
        <Panel title="Standings" icon={Trophy}>
          <StandingsTable party={party} roundIndexes={[roundIndex]} />
        </Panel>
      }
      sidebar={<HowToPlay hasRetry={false} />}
    >
      <GameArea key={round.seed}>
        {status === 'playing' && <TimeBar seconds={round.seconds} />}
        <TurnPanels key={turn.id} controller={controller} party={party} turn={turn} />
      </GameArea>
    </PlayLayout>
  );
}
