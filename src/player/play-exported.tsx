// The entry of an exported game. scripts/export bundles it, and calls it with the game.
import type { GameEntry } from '#kit/contract/entry.ts';
import { supplyCharacters } from '#kit/look/characters.ts';
import {
  CONTENTS_ID,
  LICENCES_ID,
  ROOT_ID,
  type ExportContents,
} from '#variants/exported/contents.ts';
import { fitVariant, withLegacy } from '#variants/fit.ts';
import { readVariant } from '#variants/format.ts';
import { LicencesButton } from './LicencesButton';
import { mountPlayer } from './mount-player';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`This file has no #${id} element.`);
  return found;
}

export function playExported(game: GameEntry): void {
  const contents = JSON.parse(element(CONTENTS_ID).textContent) as ExportContents;
  const { id, variant, seed, characters } = contents;
  supplyCharacters(characters);
  mountPlayer(element(ROOT_ID), {
    game,
    search: new URLSearchParams({ mode: variant.mode, ...(seed && { seed }) }).toString(),
    variant(playable) {
      const named = readVariant({ ...variant, name: variant.name || game.title });
      const opened = fitVariant(game, playable, withLegacy(playable, named));
      return { ...opened, info: { ...opened.info, id: `${opened.info.id}-${id}` } };
    },
    about: <LicencesButton text={element(LICENCES_ID).textContent} />,
  });
}
