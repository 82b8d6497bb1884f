import { linkUnder } from './root-markup';
import { SITE_ROOT } from './site-root';

/** Every link that leaves the app is made here, from an address such as `/games/snake?seed=a`. */
export const publicLink = (address: string): string =>
  linkUnder(location.origin + SITE_ROOT, address);
