import '#ui/base.css';
import { createStore, Provider } from 'jotai';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { hasMusicAtom } from '#device/silence.ts';
import { neverWarnUnsaved } from '#device/storage.ts';
import type { GameEntry } from '#kit/contract/entry.ts';
import { GameProvider } from '#game/GameProvider.tsx';
import { surviveTranslation } from '#lib/survive-translation.ts';
import { MotionPreference } from '#settings/MotionPreference.tsx';
import { NoticeList } from '#ui/NoticeList.tsx';
import { containScrolling } from './contain-scrolling';
import type { OpenVariant } from './player-keeper';
import { PlayerScreen } from './PlayerScreen';

export interface PlayerOptions {
  readonly game: GameEntry;
  /** The play page's `mode`, `level` and `seed`, as in `?mode=deluxe&level=2`. */
  readonly search?: string;
  /** Opens the variant to play, once the game has loaded. */
  readonly variant?: OpenVariant;
  /** One more control on the start panel. */
  readonly about?: ReactNode;
}

/**
 * Fills the window with one game. It needs no router, account, storage or particular address, so it
 * also runs from a file and in a sandboxed frame. Returns the function that takes it down.
 */
export function mountPlayer(element: HTMLElement, { game, ...asked }: PlayerOptions): () => void {
  neverWarnUnsaved();
  surviveTranslation(element);
  const listening = new AbortController();
  containScrolling(element, listening.signal);
  const store = createStore();
  store.set(hasMusicAtom, false);
  const root = createRoot(element);
  root.render(
    <StrictMode>
      <Provider store={store}>
        <MotionPreference />
        <GameProvider game={game}>
          <PlayerScreen {...asked} />
        </GameProvider>
        <NoticeList />
      </Provider>
    </StrictMode>,
  );
  return () => {
    listening.abort();
    root.unmount();
  };
}
