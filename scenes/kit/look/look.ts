// A variant's own pictures and sounds, as files, links and storage hold them. Rules never read it.

/** A member of some game's cast, in that game's own colours. */
export interface CharacterPicture {
  readonly kind: 'character';
  readonly game: string;
  readonly member: string;
}

/** One letter or emoji. */
export interface LetterPicture {
  readonly kind: 'letter';
  readonly text: string;
  /** A place in `PALETTE`. An emoji keeps its own colours. */
  readonly color: number;
}

export interface Drawing {
  readonly kind: 'drawing';
  /** One character for each pixel: `CLEAR`, or a place in `PALETTE` as a hexadecimal digit. */
  readonly rows: readonly string[];
}

/** The pixels of an imported file. */
export interface ImportedPicture {
  readonly kind: 'image';
  /** A PNG or JPEG file in base64. */
  readonly data: string;
}

export type Picture = CharacterPicture | LetterPicture | Drawing | ImportedPicture;

export const SOUND_PRESETS = [
  'blip',
  'coin',
  'jump',
  'laser',
  'pop',
  'thud',
  'boom',
  'boing',
  'chime',
  'warble',
  'fanfare',
  'sigh',
] as const;
export type SoundPreset = (typeof SOUND_PRESETS)[number];

export interface OwnSound {
  readonly preset: SoundPreset;
  /** Semitones above the preset's own pitch. */
  readonly pitch: number;
  /** As a percentage of the preset's own length. */
  readonly length: number;
  /** Which variation of the preset. */
  readonly take: number;
}

export interface Look {
  /** By the id of a member of the cast. */
  readonly pictures?: Readonly<Record<string, Picture>>;
  /** By the name of one of the game's sounds. */
  readonly sounds?: Readonly<Record<string, OwnSound | 'silent'>>;
  /** Imported pictures that a link had no room for: a hash of each, by its member's id. */
  readonly leftOut?: Readonly<Record<string, string>>;
}

export const CLEAR = '.';
/** Links hold places in this list, so it must never change. */
export const PALETTE = [
  '#1b1530',
  '#ffffff',
  '#a9b0c6',
  '#5b5f7d',
  '#e5383b',
  '#ff8a2a',
  '#ffd83d',
  '#8fdc4a',
  '#23954f',
  '#4fdde0',
  '#3a8dff',
  '#2742a8',
  '#9457e0',
  '#ff8fc0',
  '#f6c9a0',
  '#8a5431',
] as const;

export const MAX_DRAWING_SIDE = 32;
/** Of an imported picture once it is scaled down. */
export const MAX_IMAGE_SIDE = 512;
export const MAX_PICTURES = 100;
export const PITCHES = { min: -12, max: 12 } as const;
export const LENGTHS = { min: 50, max: 200 } as const;
export const TAKES = { min: 0, max: 999 } as const;
