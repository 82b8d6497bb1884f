import type { Location } from 'react-router-dom';

/** How far down a page should open. A link asks for that with `state={{ scrollY }}`. */
export const linkedScroll = ({ state }: Location): number =>
  Number((state as { scrollY?: unknown } | null)?.scrollY) || 0;
