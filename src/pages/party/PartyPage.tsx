import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { GameProvider } from '#game/GameProvider.tsx';
import { findGame } from '#lib/games.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { HAS_PARTY } from '#lib/site.ts';
import { NoParty } from './NoParty';
import { currentTurn } from './party';
import { partyStore } from './party-store';
import { FinalResults } from './results/FinalResults';
import { PartySetup } from './setup/PartySetup';
import { RoundScreen } from './turn/RoundScreen';

export function PartyPage(): ReactNode {
  usePageTitle('Party');
  const { choices, party } = useAtomValue(partyStore.atom);
  if (!party) return HAS_PARTY ? <PartySetup /> : <NoParty />;
  const turn = currentTurn(party);
  const game = findGame(turn?.round.game);
  if (!turn) return <FinalResults party={party} choices={choices} />;
  if (!game) return <NoParty isWaiting />;
  return (
    <GameProvider game={game}>
      <RoundScreen party={party} turn={turn} />
    </GameProvider>
  );
}
