// The code in a variant's link. Version 1 is its JSON, deflated. Version 2 makes room for a look:
// the JSON is packed with a dictionary, and the drawings' pixels follow in a section of their own.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { MAX_DRAWING_SIDE } from '#kit/look/look.ts';
import { isSection } from '#kit/tuning/file.ts';
import { parseJsonText } from '#lib/json-text.ts';
import { findCode, seal, unseal } from '#runs/replay/envelope.ts';
import { ReplayError } from '#runs/replay/faults.ts';
import { inflateWithin, packSections, SectionReader } from '#runs/replay/sections.ts';
import { MAX_VARIANT_BYTES, type Variant } from './format';
import { LINK_DICTIONARY } from './link-dictionary';

const DICTIONARY = strToU8(LINK_DICTIONARY);

export function packVariant(variant: Variant, rules: number): string {
  const json = { ...variant, rules };
  if (variant.version === 1) return seal(deflateSync(strToU8(JSON.stringify(json)), { level: 9 }));
  let pixels = '';
  const text = JSON.stringify(json, (_name, value: { kind?: unknown; rows: string[] } | null) => {
    if (value?.kind !== 'drawing') return value;
    pixels += value.rows.join('');
    return { ...value, rows: value.rows.length, columns: value.rows[0]?.length };
  });
  return seal(packSections([strToU8(text), strToU8(pixels)], DICTIONARY), 2);
}

/** Gives each drawing its rows back. What comes of a forged size is left for `readLook` to refuse. */
function fillDrawings(json: unknown, pixels: string): void {
  const pictures = isSection(json) && isSection(json.look) && json.look.pictures;
  let at = 0;
  for (const picture of isSection(pictures) ? Object.values(pictures) : []) {
    if (!isSection(picture) || picture.kind !== 'drawing') continue;
    const length = Math.min(Number(picture.rows), MAX_DRAWING_SIDE + 1);
    const rows = Array.from({ length }, () => pixels.slice(at, (at += Number(picture.columns))));
    Object.assign(picture, { rows });
  }
}

/** The unchecked JSON in a code. Throws a ReplayError if the code is not whole. */
export function unpackVariant(text: string): unknown {
  const code = findCode(text, 2);
  const payload = unseal(code);
  if (code.startsWith('v1.')) {
    return parseJsonText(strFromU8(inflateWithin(payload, MAX_VARIANT_BYTES)));
  }
  const sections = new SectionReader(payload, MAX_VARIANT_BYTES, DICTIONARY);
  const json = parseJsonText(strFromU8(sections.next()));
  fillDrawings(json, strFromU8(sections.next()));
  if (!sections.isDone) throw new ReplayError('malformed');
  return json;
}
