import { ArrowLeft, ArrowRight, Copy, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { plainText } from '#kit/levels/plain-text.ts';
import { MAX_LEVEL_NAME, MAX_LEVELS, type Level } from '#kit/levels/spec.ts';
import { IconButton } from '#ui/Button.tsx';
import { TextField } from '../TextField';
import { freeName, moved, spliced } from './level-list';
import styles from './Levels.module.css';

interface LevelActionsProps {
  levels: readonly Level[];
  level: Level;
  index: number;
  /** Takes the new list, and the place in it of the level to edit. */
  onChange: (levels: readonly Level[], index: number) => void;
}

/** Renames, moves, copies and deletes the level being edited. */
export function LevelActions({ levels, level, index, onChange }: LevelActionsProps): ReactNode {
  const others = spliced(levels, index, 1);
  const move = (to: number): void => onChange(moved(levels, index, to), to);
  const copy = { ...level, name: freeName(levels, level.name) };
  const actions = [
    { icon: ArrowLeft, label: 'Move earlier', can: index > 0, act: () => move(index - 1) },
    {
      icon: ArrowRight,
      label: 'Move later',
      can: index < others.length,
      act: () => move(index + 1),
    },
    {
      icon: Copy,
      label: 'Copy level',
      can: levels.length < MAX_LEVELS,
      act: () => onChange(spliced(levels, index + 1, 0, copy), index + 1),
    },
    {
      icon: Trash2,
      label: 'Delete level',
      can: others.length > 0,
      act: () => onChange(others, index),
    },
  ];
  function rename(typed: string): void {
    const name = plainText(typed).slice(0, MAX_LEVEL_NAME).trim() || level.name;
    onChange(spliced(levels, index, 1, { ...level, name }), index);
  }

  return (
    <div className={styles.actions}>
      <TextField
        aria-label="Level name"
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
