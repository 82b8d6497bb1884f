import { deflateSync, Inflate, strToU8 } from 'fflate';
import { ByteReader, concat, pushVarint } from './bytes';
import { HEADER_WORDS } from './dictionary';
import { ReplayError } from './faults';
import { MAX_UNPACKED_BYTES } from './limits';

// A payload is a row of sections, each its packed length and then raw DEFLATE. They are packed
// apart because each holds one sort of number, and so gets a Huffman table that fits it.

/** DEFLATE expands at most 1,032 times, so one feed overshoots the cap by half a megabyte at most. */
const FEED_BYTES = 512;
/** More than the longest stored block, which is the most input that can rightly yield nothing. */
const MAX_BARREN_BYTES = 70_000;

/** Only the first section, which is JSON, is packed with a dictionary. */
const HEADER_DICTIONARY = strToU8(HEADER_WORDS);

/** Packing is the slow part, and a replay that is written again under another name has the same input. */
const packedSections = new WeakMap<Uint8Array, Uint8Array>();

function pack(section: Uint8Array, dictionary?: Uint8Array): Uint8Array {
  if (section.length === 0) return section;
  const packed = packedSections.get(section) ?? deflateSync(section, { level: 9, dictionary });
  packedSections.set(section, packed);
  return packed;
}

export function packSections(
  sections: readonly Uint8Array[],
  dictionary = HEADER_DICTIONARY,
): Uint8Array {
  const unpacked = sections.reduce((sum, { length }) => sum + length, 0);
  if (unpacked > MAX_UNPACKED_BYTES) throw new ReplayError('too-large');
  return concat(
    sections.flatMap((section, index) => {
      const packed = pack(section, index === 0 ? dictionary : undefined);
      const length: number[] = [];
      pushVarint(length, packed.length);
      return [Uint8Array.from(length), packed];
    }),
  );
}

/** Stops as soon as the output passes `room`. No stated size is believed. */
export function inflateWithin(
  packed: Uint8Array,
  room: number,
  dictionary?: Uint8Array,
): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let barren = 0;
  const stream = new Inflate({ dictionary }, (part) => {
    parts.push(part);
    size += part.length;
    if (part.length > 0) barren = 0;
  });
  for (let at = 0; at < packed.length; at += FEED_BYTES) {
    barren += FEED_BYTES;
    try {
      stream.push(packed.subarray(at, at + FEED_BYTES), at + FEED_BYTES >= packed.length);
    } catch {
      throw new ReplayError('malformed');
    }
    if (size > room) throw new ReplayError('too-large');
    if (barren > MAX_BARREN_BYTES) throw new ReplayError('malformed');
  }
  return concat(parts);
}

/** Unpacks sections as they are asked for, so that a bad header stops the rest. */
export class SectionReader {
  private readonly reader: ByteReader;

  constructor(
    payload: Uint8Array,
    private room = MAX_UNPACKED_BYTES,
    private dictionary: Uint8Array | null = HEADER_DICTIONARY,
  ) {
    this.reader = new ByteReader(payload);
  }

  next(): Uint8Array {
    const packed = this.reader.take(this.reader.varint());
    const section = inflateWithin(packed, this.room, this.dictionary ?? undefined);
    this.dictionary = null;
    this.room -= section.length;
    return section;
  }

  get isDone(): boolean {
    return this.reader.isDone;
  }
}
