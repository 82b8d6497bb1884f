// The site as specified. scripts/site-file/plugin.ts puts the choices of site.json in place of
// these. Each is a constant of its own, so that the bundler drops what a site does not use.

export const SITE_NAME: string = 'GameBAR';

/** The name in the names of downloads. Storage keys and format ids never follow it. */
export const SITE_SLUG: string = 'gamebar';

/** The name in two parts, of which the second has the accent colour. */
export const WORDMARK: readonly [string, string] = ['Game', 'BAR'];

/** Follows the name in Home's title. */
export const TAGLINE: string = 'Free browser games';

/** The words of Home and the footer. */
export const SLOGANS = {
  sign: 'Open all night',
  headline: 'Pull up a stool.',
  headlineAccent: 'The games\nare on us.',
  lead: 'Arcade classics, puzzles and brain games, free in your browser. No download and no wait, by keyboard or by touch.',
  closingTitle: 'One more round?',
  closingText: 'There is no last call here. Pick a machine and set a score worth coming back for.',
  footer: 'Free to play, nothing to download, open all night.',
};

/** The name or the headline is not the one that its place was measured for. */
export const IS_REWORDED: boolean = false;

export const SAMPLE_FIGURES: boolean = true;
export const SAMPLE_PLAYERS: boolean = true;

/** The ids of the games that the project has and this site does not, if there are any. */
export const LEFT_OUT: readonly string[] | null = null;

/** Some released game can be played in a party. */
export const HAS_PARTY: boolean = true;
