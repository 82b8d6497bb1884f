import { RotateCcw, Users } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useMenuGamepads } from '#game/gamepad/use-menu-gamepads.ts';
import { useInputGuard } from '#game/panels/use-input-guard.ts';
import { randomToken } from '#lib/random-token.ts';
import { Button } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { Panel } from '#ui/Panel.tsx';
import { HAS_PARTY } from '#lib/site.ts';
import { newParty } from '../party';
import { setParty, type Choices, type Party } from '../party-store';
import { describeLastTurn, describeWinners } from '../sentences';
import { standingsOf } from '../standings';
import styles from './FinalResults.module.css';
import { Podium } from './Podium';
import { StandingsTable } from './StandingsTable';

/** Both buttons clear the results, so they wait until the podium has risen. */
const GUARD_MS = 2000;

export function FinalResults({ party, choices }: { party: Party; choices: Choices }): ReactNode {
  const page = useRef<HTMLDivElement>(null);
  const title = useRef<HTMLHeadingElement>(null);
  const guard = useInputGuard(GUARD_MS);
  const { rounds, first } = party;
  const winners = standingsOf(party).filter(({ place }) => place === 1);
  useMenuGamepads(page);
  useLayoutEffect(() => title.current?.focus(), []);

  return (
    <div ref={page} className={classNames('page-width', styles.page)}>
      <div>
        <p>Last round: {describeLastTurn(party, rounds.length - 1)}</p>
        <h1 ref={title} tabIndex={-1}>
          {describeWinners(party, winners, 'the party')}
        </h1>
      </div>
      <Podium party={party} />
      <div {...guard} className={styles.buttons}>
        <Button
          variant="primary"
          size="large"
          icon={RotateCcw}
          // The order goes on rotating from where it stopped.
          onClick={() => setParty(newParty(choices, randomToken(8), first + rounds.length))}
          disabled={!HAS_PARTY}
        >
          Play Again
        </Button>
        <Button size="large" icon={Users} onClick={() => setParty(null)}>
          New Party
        </Button>
      </div>
      <Panel title="Final standings">
        <div tabIndex={0} className={styles.standings}>
          <StandingsTable party={party} roundIndexes={[...rounds.keys()]} />
        </div>
      </Panel>
    </div>
  );
}
