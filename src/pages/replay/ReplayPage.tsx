import { FileWarning, MonitorPlay, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { GameProvider } from '#game/GameProvider.tsx';
import { Button } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { rulesObstacle } from '#runs/replay/fit-to-game.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { textToWatch } from '#runs/record/links.ts';
import { openReplay, type OpenedReplay } from '#runs/replay/open-replay.ts';
import { ownTitleOf } from '#variants/variant.ts';
import { OpenReplay } from './OpenReplay';
import { linksIn } from './table/links-state';
import { Tables } from './table/Tables';
import { Unplayable } from './Unplayable';
import { WatchScreen } from './WatchScreen';

function Opened({ replay }: { replay: OpenedReplay }): ReactNode {
  const { game, recording } = replay;
  const [obstacle, setObstacle] = useState(() => rulesObstacle(game, recording.setup));
  usePageTitle(`${ownTitleOf(replay.variant) ?? game.title} replay`);
  if (obstacle) return <Unplayable replay={replay} obstacle={obstacle} />;
  return (
    <GameProvider game={game}>
      <WatchScreen replay={replay} onObstacle={setObstacle} />
    </GameProvider>
  );
}

function Unopened({ error }: { error?: ReplayError }): ReactNode {
  const title = error?.title ?? 'Replays';
  usePageTitle(title);
  return (
    <EmptyState
      heading="h1"
      icon={error ? FileWarning : MonitorPlay}
      title={title}
      text={
        error?.message ??
        'Every finished run can be sent as a link or a file. Open one to watch it, then try to beat it on the same course. Open or drop many to rank them in a table.'
      }
    >
      {error?.fault === 'newer' && (
        <Button variant="primary" icon={RotateCcw} onClick={() => location.reload()}>
          Reload
        </Button>
      )}
      <OpenReplay />
    </EmptyState>
  );
}

export function ReplayPage(): ReactNode {
  const place = useLocation();
  const text = textToWatch(place);
  const links = useMemo(() => linksIn(place.state), [place.state]);
  const opened = useMemo(() => (text ? attempt(() => openReplay(text)) : undefined), [text]);
  if (links && !text) return <Tables links={links} />;
  if (!opened || opened instanceof ReplayError) return <Unopened key={text} error={opened} />;
  return <Opened key={opened.code} replay={opened} />;
}
