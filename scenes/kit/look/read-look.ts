import { imageDimensionsFromData } from 'image-dimensions';
import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import {
  LENGTHS,
  MAX_DRAWING_SIDE,
  MAX_IMAGE_SIDE,
  MAX_PICTURES,
  PALETTE,
  PITCHES,
  SOUND_PRESETS,
  TAKES,
  type Look,
  type OwnSound,
  type Picture,
} from './look';

const PARTS = ['pictures', 'sounds', 'leftOut'];
const ID = /^[a-z\d][\w-]{0,59}$/i;
/** The longest emoji, a kiss in two skin tones, has 15 code units. */
const MAX_LETTER_LENGTH = 16;

function fault(name: string, value: unknown, allowed: string): Error {
  return new Error(`${name} is ${showValue(value)}, but it must be ${allowed}.`);
}

function idOf(name: string, value: unknown): string {
  if (typeof value === 'string' && ID.test(value)) return value;
  throw fault(name, value, 'a name of letters, digits and hyphens');
}

function wholeOf(name: string, value: unknown, { min, max }: { min: number; max: number }): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw fault(name, value, `a whole number from ${min} to ${max}`);
}

function letterOf(name: string, value: unknown): string {
  const isShort = typeof value === 'string' && value.length <= MAX_LETTER_LENGTH;
  // Controls, halves of a pair and non-characters cannot be written into a picture.
  if (isShort && /^[^\p{Cc}\p{Cs}\p{Z}\ufffe\uffff]+$/u.test(value)) return value;
  throw fault(name, value, 'one letter or emoji');
}

function rowsOf(name: string, value: unknown): string[] {
  const size = `1 to ${MAX_DRAWING_SIDE}`;
  if (!Array.isArray(value) || value.length < 1 || value.length > MAX_DRAWING_SIDE) {
    throw fault(name, value, `a list of ${size} rows`);
  }
  return value.map((row: unknown, index) => {
    const fits = typeof row === 'string' && row.length <= MAX_DRAWING_SIDE;
    if (fits && /^[.\da-f]+$/i.test(row) && row.length === String(value[0]).length) {
      return row.toLowerCase();
    }
    const pixels = `as long as the first row, with ${size} of the marks . 0-9 a-f`;
    throw fault(`${name}, row ${index + 1},`, row, pixels);
  });
}

function headerOf(base64: string): ReturnType<typeof imageDimensionsFromData> {
  if (!/^[a-z\d+/]+={0,2}$/i.test(base64) || base64.length % 4 !== 0) return undefined;
  const text = atob(base64);
  return imageDimensionsFromData(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

function imageOf(name: string, value: unknown): string {
  const header = typeof value === 'string' ? headerOf(value) : undefined;
  if (header?.type !== 'png' && header?.type !== 'jpeg') {
    throw fault(name, value, 'a PNG or JPEG file in base64');
  }
  const { width, height } = header;
  if (Math.min(width, height) > 0 && Math.max(width, height) <= MAX_IMAGE_SIDE) {
    return String(value);
  }
  const most = `${MAX_IMAGE_SIDE}×${MAX_IMAGE_SIDE}`;
  throw new Error(`${name} is ${width}×${height} pixels, but it can be at most ${most}.`);
}

function pictureOf(name: string, json: unknown): Picture {
  if (!isSection(json)) throw fault(name, json, 'a picture');
  const { kind } = json;
  switch (kind) {
    case 'character':
      return {
        kind,
        game: idOf(`${name}.game`, json.game),
        member: idOf(`${name}.member`, json.member),
      };
    case 'letter':
      return {
        kind,
        text: letterOf(`${name}.text`, json.text),
        color: wholeOf(`${name}.color`, json.color ?? 1, { min: 0, max: PALETTE.length - 1 }),
      };
    case 'drawing':
      return { kind, rows: rowsOf(`${name}.rows`, json.rows) };
    case 'image':
      return { kind, data: imageOf(`${name}.data`, json.data) };
    default:
      throw fault(`${name}.kind`, kind, '"character", "letter", "drawing" or "image"');
  }
}

function soundOf(name: string, json: unknown): OwnSound | 'silent' {
  if (json === 'silent') return json;
  if (!isSection(json)) throw fault(name, json, 'a sound, or "silent"');
  const preset = SOUND_PRESETS.find((one) => one === json.preset);
  if (!preset) throw fault(`${name}.preset`, json.preset, `one of ${SOUND_PRESETS.join(', ')}`);
  return {
    preset,
    pitch: wholeOf(`${name}.pitch`, json.pitch ?? 0, PITCHES),
    length: wholeOf(`${name}.length`, json.length ?? 100, LENGTHS),
    take: wholeOf(`${name}.take`, json.take ?? 0, TAKES),
  };
}

function tableOf<Entry>(
  name: string,
  json: unknown,
  read: (name: string, json: unknown) => Entry,
): Record<string, Entry> | undefined {
  if (json === undefined) return undefined;
  if (!isSection(json)) throw fault(name, json, 'an object');
  const ids = Object.keys(json);
  if (ids.length > MAX_PICTURES) {
    throw new Error(`${name} has ${ids.length} entries, but it can have at most ${MAX_PICTURES}.`);
  }
  const entries = ids.map((id) => [idOf(`A key of ${name}`, id), read(`${name}.${id}`, json[id])]);
  return ids.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Checking an imported picture decodes its base64, which is too slow to do for each edit. */
const checked = new WeakSet<object>();

/** The one check of a look from a file, a link or storage. An empty look gives nothing. */
export function readLook(json: unknown): Look | undefined {
  if (json === undefined || json === null) return undefined;
  if (!isSection(json)) throw fault('look', json, 'an object');
  const stray = Object.keys(json).find((part) => !PARTS.includes(part));
  if (stray !== undefined) {
    throw new Error(`a look has no part ${showValue(stray)}. It has: pictures, sounds.`);
  }
  const pictures = tableOf('look.pictures', json.pictures, (name, picture) => {
    if (isSection(picture) && checked.has(picture)) return picture as unknown as Picture;
    const read = pictureOf(name, picture);
    checked.add(read);
    return read;
  });
  const sounds = tableOf('look.sounds', json.sounds, soundOf);
  const leftOut = tableOf('look.leftOut', json.leftOut, idOf);
  const parts = Object.entries({ pictures, sounds, leftOut }).filter(([, part]) => part);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}
