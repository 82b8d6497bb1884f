import { ArrowLeft, ArrowRight, Copy, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { plainText } from '#kit/levels/plain-text.ts';
import { MAX_LEVEL_NAME, MAX_LEVELS } from '#kit/levels/spec.ts';
import { IconButton } from '#ui/Button.tsx';
import { TextField } from '../TextField';
import { freeName, spliced } from './level-list';
import styles from './Levels.module.css';
import type { LevelList } from './use-level-list';

interface LevelActionsProps {
  list: LevelList;
  /** The last level may be deleted too. */
  canEmpty: boolean;
}

/** Renames, moves, copies and deletes the level being edited. */
export function LevelActions({ list, canEmpty }: LevelActionsProps): ReactNode {
  const { levels, level, id, index } = list;
  const move = (to: number): void => list.move(id, to);
  const copy = { ...level, name: freeName(levels, level.name) };
  const actions = [
    { icon: ArrowLeft, label: 'Move earlier', can: index > 0, act: () => move(index - 1) },
    {
      icon: ArrowRight,
      label: 'Move later',
      can: index < levels.length - 1,
      act: () => move(index + 1),
    },
    {
      icon: Copy,
      label: 'Copy level',
      can: levels.length < MAX_LEVELS,
      act: () => list.replace(spliced(levels, index + 1, 0, copy), index + 1),
    },
    {
      icon: Trash2,
      label: 'Delete level',
      can: canEmpty || levels.length > 1,
      act: () => list.replace(spliced(levels, index, 1), index),
    },
  ];
  function rename(typed: string): void {
    const name = plainText(typed).slice(0, MAX_LEVEL_NAME).trim();
    if (name) list.edit(id, (named) => ({ ...named, name }));
  }

  return (
    <div className={styles.actions}>
      <TextField
        key={id}
        aria-label="Level name"
        commitsOnRemoval
        value={level.name}
        maxLength={MAX_LEVEL_NAME}
        onCommit={rename}
      />
      <div>
        {actions.map(({ icon, label, can, act }) => (
          <IconButton
            key={label}
            icon={icon}
            label={label}
            aria-disabled={!can}
            onClick={() => can && act()}
          />
        ))}
      </div>
    </div>
  );
}
