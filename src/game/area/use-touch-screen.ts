import { useMediaQuery } from '#ui/use-media-query.ts';

/** Whether fingers are this device's main way of pointing. */
export function useTouchScreen(): boolean {
  return useMediaQuery('(pointer: coarse)');
}
