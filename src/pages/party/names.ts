import { MAX_NAME_LENGTH } from './party-store';

/** Control characters, and those that are invisible or reorder the text around a name. */
const UNSEEN = /[\p{Cc}\u200b\u202a-\u202e\u2060-\u2069]/gu;

/** Fillers and joiners show nothing by themselves, but are part of an emoji or a word. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]+$/u;

/** Cuts between characters, never inside one. */
function cut(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .trim();
}

/** The names as they will be shown: a blank becomes "Player 2", and a second Sam "Sam 2". */
export function displayNames(typed: readonly string[]): string[] {
  const taken = new Set<string>();
  return typed.map((text, index) => {
    const tidy = text
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(UNSEEN, '')
      .replace(BLANK, '')
      .trim();
    const wanted = cut(tidy, MAX_NAME_LENGTH) || `Player ${index + 1}`;
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) {
      name = `${cut(wanted, MAX_NAME_LENGTH - 2)} ${number}`;
    }
    taken.add(name.toLowerCase());
    return name;
  });
}

export function listNames(players: readonly { readonly name: string }[]): string {
  // Isolated, so that a right-to-left name cannot reorder the sentence.
  return new Intl.ListFormat('en-GB').format(players.map(({ name }) => `\u2068${name}\u2069`));
}
