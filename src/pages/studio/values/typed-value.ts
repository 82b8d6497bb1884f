import type { ColorField, NumberField, TuningValue } from '#kit/tuning/schema.ts';

const MAX_TYPED_LENGTH = 40;

export function readNumber(
  text: string,
  { step, unit }: Pick<NumberField, 'step' | 'unit'>,
): number | undefined {
  const bare = (unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text)
    .trim()
    .replace(/^[−–-]\s*/, '-');
  // Where only whole numbers are allowed, 1,200 and 1.200 can only mean twelve hundred.
  const isGrouped = Number.isInteger(step) && /^[+-]?[1-9]\d{0,2}([.,'\s]\d{3})+$/.test(bare);
  const plain = isGrouped ? bare.replace(/[.,'\s]/g, '') : bare.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

function readColor(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** What a person meant by a text. One that means nothing is kept, for the check to refuse. */
export function readTyped(typed: string, field: NumberField | ColorField): TuningValue {
  const text = typed.normalize('NFC').trim().slice(0, MAX_TYPED_LENGTH);
  return (field.kind === 'color' ? readColor(text) : readNumber(text, field)) ?? text;
}
