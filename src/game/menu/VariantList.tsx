import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { MODE_NAMES, type GameEntry, type ModeId } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import { Difficulty } from '#catalogue/Difficulty.tsx';
import { useGame } from '../use-game';
import { findShippedVariant, variantsOf } from '#variants/shipped.ts';
import { playPath } from '#runs/record/links.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { variantOf } from '#variants/my-variants.ts';
import { useDesigns } from '#variants/use-designs.ts';
import { variantFragment } from '#variants/link.ts';
import styles from './Ways.module.css';

/** These parameters of the address outlast a change of variant. */
const KEPT_PARAMETERS = ['seed', 'bot'];

interface Choice {
  readonly name: string;
  readonly description: string;
  readonly difficulty?: GameEntry['difficulty'];
  readonly mode: ModeId;
  readonly picture?: string;
  readonly to: string;
  readonly isCurrent: boolean;
}

function useChoices({ mode, variant: current }: RunTerms): [title: string, choices: Choice[]][] {
  const { game } = useGame();
  const [params] = useSearchParams();
  const kept = Object.fromEntries([...params].filter(([name]) => KEPT_PARAMETERS.includes(name)));

  const standard: Choice = {
    name: 'Standard',
    description: modeOf(game, mode).summary ?? '',
    mode,
    to: playPath(game, { ...kept, mode }),
    isCurrent: !current,
  };
  // Where both modes have a slug, only this mode's is listed.
  const shipped = variantsOf(game.id)
    .filter((one) => one === findShippedVariant(game.id, one.slug, mode))
    .map((one) => ({
      ...one,
      to: playPath(game, { ...kept, variant: one.slug, mode: one.mode }),
      isCurrent: current?.shipped === true && current.id === one.slug,
    }));
  const mine = (useDesigns() ?? [])
    .filter((one) => one.game === game.id)
    .map((one) => variantOf(game, one))
    .map((one) => ({
      ...one,
      to: playPath(game, { ...kept, mode: one.mode }) + variantFragment(game, one),
      isCurrent: `#variant=${current?.code}` === variantFragment(game, one),
    }));

  const hasOthers = shipped.length + mine.length > 0 || current !== undefined;
  return [
    ['Rules', hasOthers ? [standard, ...shipped.filter(({ remix }) => !remix)] : []],
    ['Remixes', shipped.filter(({ remix }) => remix)],
    ['My variants', mine],
  ];
}

export function VariantList({ terms, onPick }: { terms: RunTerms; onPick: () => void }): ReactNode {
  const groups = useChoices(terms).filter(([, choices]) => choices.length > 0);
  return groups.map(([title, choices]) => (
    <section key={title} className={styles.group}>
      <h3>{title}</h3>
      <ul className={styles.choices}>
        {choices.map(({ name, description, difficulty, mode, picture, to, isCurrent }, index) => (
          <li key={index}>
            <Link
              to={to}
              replace
              aria-current={isCurrent}
              data-autofocus={isCurrent || undefined}
              className={styles.choice}
              onClick={onPick}
            >
              {picture && <img src={picture} alt="" width={88} height={55} />}
              <div>
                <p>
                  <b>{name}</b> {mode !== terms.mode && <span>{MODE_NAMES[mode]}</span>}{' '}
                  {difficulty && difficulty !== name && <Difficulty level={difficulty} />}
                </p>
                {description}
              </div>
              {isCurrent && <Check size={20} />}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  ));
}
