// Every game's cast in its stock colours, as data, so that borrowing one loads none of its code.
import type { Sprite } from '../stage/art';
import type { Role } from './cast';
import { CHARACTER_FILES } from './character-files';
import type { CharacterPicture, Look } from './look';

export interface Character {
  readonly game: string;
  readonly member: string;
  readonly name: string;
  readonly role: Role;
  readonly sprite: Sprite;
}

let supplied: readonly Character[] = [];

/** For an exported game, which carries the result of `charactersIn` and fetches nothing. */
export function supplyCharacters(characters: readonly Character[]): void {
  supplied = characters;
}

export async function findCharacter({
  game,
  member,
}: CharacterPicture): Promise<Character | undefined> {
  const isIt = (one: Character): boolean => one.game === game && one.member === member;
  const load = CHARACTER_FILES[`../../${game}/characters.json`];
  return supplied.find(isIt) ?? (await load?.())?.find(isIt);
}

/** The characters that a look borrows, each once. */
export async function charactersIn(look: Look | undefined): Promise<Character[]> {
  const borrowed = Object.values(look?.pictures ?? {}).filter((one) => one.kind === 'character');
  const found = await Promise.all(borrowed.map(findCharacter));
  return [...new Set(found)].filter((one) => one !== undefined);
}

/** For the picker. */
export async function allCharacters(): Promise<Character[]> {
  return (await Promise.all(Object.values(CHARACTER_FILES).map((load) => load()))).flat();
}
