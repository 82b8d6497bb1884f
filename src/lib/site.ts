// The site as specified. A build puts the choices of site.json in place of these.

export const SITE_NAME: string = 'GameBAR';

/** The name in the names of downloads. Storage keys and format ids never follow it. */
export const SITE_SLUG: string = 'gamebar';
