import { useEffect, useState, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import type { Role } from '#kit/look/cast.ts';
import { allCharacters, type Character } from '#kit/look/characters.ts';
import type { CharacterPicture } from '#kit/look/look.ts';
import { findGame } from '#lib/games.ts';
import { late, warnUnloaded } from '#lib/late.ts';
import styles from './Picker.module.css';

const ROLES: readonly Role[] = ['player', 'enemy', 'pickup', 'other', 'background'];

const characters = late(async () =>
  (await allCharacters()).map((one) => ({ ...one, url: pictureUrl(one.sprite) })),
);

/** A game that the site leaves out still lends its characters, but is not named. */
const labelOf = (name: string, title?: string): string => (title ? `${name}, from ${title}` : name);

interface CharacterPaneProps {
  value: CharacterPicture | undefined;
  /** Backgrounds come first, and otherwise last. */
  isBackground: boolean;
  onChange: (picture: CharacterPicture) => void;
}

export function CharacterPane({ value, isBackground, onChange }: CharacterPaneProps): ReactNode {
  const [all = [], setAll] = useState(characters.loaded);
  useEffect(() => void characters.load().then(setAll, warnUnloaded), []);
  const rankOf = ({ role }: Character): number =>
    isBackground && role === 'background' ? -1 : ROLES.indexOf(role);

  return (
    <div role="group" aria-label="Characters" className={styles.characters}>
      {all
        .toSorted((one, other) => rankOf(one) - rankOf(other))
        .map(({ game, member, name, url }) => (
          <button
            key={`${game} ${member}`}
            type="button"
            title={labelOf(name, findGame(game)?.title)}
            aria-label={labelOf(name, findGame(game)?.title)}
            aria-pressed={game === value?.game && member === value.member}
            onClick={() => onChange({ kind: 'character', game, member })}
          >
            <img src={url} alt="" loading="lazy" draggable={false} />
          </button>
        ))}
    </div>
  );
}
