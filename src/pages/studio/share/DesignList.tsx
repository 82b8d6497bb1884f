import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { titleOf } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { DesignMenu } from '#variants/DesignMenu.tsx';
import { ExportAll } from '#variants/ExportAll.tsx';
import { useDesigns } from '#variants/use-designs.ts';
import { Button } from '#ui/Button.tsx';
import { newDesignId } from '../editor/pick-design';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';

/** The designs of this game and mode. */
export function DesignList({ editor: { subject, designId } }: Studio): ReactNode {
  const { game } = useGame();
  const [, setDesign] = useParam('design');
  const all = useDesigns() ?? [];
  const designs = all.filter((one) => one.game === game.id && one.mode === subject.mode);

  function open(id: string): void {
    setDesign(id);
    // The button goes with the design that was open.
    focusGame();
  }

  return (
    <section className={panel.stack}>
      <h2>My variants</h2>
      <p className={panel.note}>
        Each is saved in this browser as you change it. A browser can erase its data, so export what
        you want to keep.
      </p>
      {!designStore.isWhole && (
        <p className={panel.warning}>
          The browser would not let its stored variants be read, so some may be missing here.
        </p>
      )}
      {designs.map((design) => (
        <div key={design.id} className={panel.line}>
          <Button
            icon={design.id === designId ? Check : undefined}
            aria-label={`Open ${titleOf(design)}`}
            aria-current={design.id === designId}
            className={panel.name}
            onClick={() => open(design.id)}
          >
            {titleOf(design)}
          </Button>
          <DesignMenu game={game} design={design} />
        </div>
      ))}
      <div className={panel.wrap}>
        <Button icon={Plus} className={panel.grow} onClick={() => open(newDesignId())}>
          New variant
        </Button>
        {all.length > 0 && <ExportAll />}
      </div>
    </section>
  );
}
