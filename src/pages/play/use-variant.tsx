import { useAtomValue } from 'jotai';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { modeOf, pickOptions } from '../../../scenes/kit/contract/modes';
import { Overlay } from '../../game/area/Overlay';
import type { RunRequest } from './run-request';
import { useGame } from '../../game/use-game';
import { ButtonLink } from '../../ui/Button';
import type { OpenedVariant as Variant } from '../../runs/variant';

interface Opened {
  readonly code: string;
  readonly variant?: Variant;
  readonly problem?: string;
}

function notLoaded(): never {
  throw new Error('Part of the page did not arrive. Check your connection, then reload.');
}

/**
 * The request with the values of a `#variant=` link, if the address has one, and the panel that
 * says why such a link cannot be played. Only such a link fetches the decoder.
 */
export function useVariant(asked: RunRequest): [RunRequest, badLink: ReactNode] {
  const { game, bus, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const { search, hash } = useLocation();
  const code = /^#variant(?:=|%3D)(.*)/i.exec(hash)?.[1];
  const [opened, setOpened] = useState<Opened>();
  const { variant, problem }: Partial<Opened> = (opened?.code === code && opened) || {};

  useEffect(() => {
    if (code === undefined || !mounted) return undefined;
    let isWanted = true;
    bus.emit('pause');
    void import('../../runs/variant-link')
      .then(
        ({ openVariant }) => ({ variant: openVariant(game, mounted.playable, code) }),
        notLoaded,
      )
      .catch(({ message }: Error) => ({ problem: message }))
      .then((result) => isWanted && setOpened({ code, ...result }));
    return () => void (isWanted = false);
  }, [game, bus, mounted, code]);

  const request = useMemo((): RunRequest => {
    if (code === undefined) return asked;
    if (!variant) return { ...asked, pending: true };
    const { mode, tuning } = variant;
    return {
      mode,
      tuning,
      seed: asked.seed,
      options: pickOptions(modeOf(game, mode), asked.options),
    };
  }, [game, asked, code, variant]);

  const badLink = problem !== undefined && (
    <Overlay role="alert">
      <h2>This link cannot be played</h2>
      <p>{problem}</p>
      <ButtonLink to={{ search }} replace variant="primary">
        Play the standard game
      </ButtonLink>
    </Overlay>
  );
  return [request, badLink];
}
