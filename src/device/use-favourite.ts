import { useAtom } from 'jotai';
import { favouritesAtom } from './device-store';

export function useFavourite(gameId: string): [favourite: boolean, toggle: () => void] {
  const [favourites, setFavourites] = useAtom(favouritesAtom);
  const favourite = favourites.includes(gameId);
  const toggle = (): void =>
    setFavourites((ids) => [...ids.filter((id) => id !== gameId), ...(favourite ? [] : [gameId])]);
  return [favourite, toggle];
}
