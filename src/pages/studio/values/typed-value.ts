import type { ColorField, NumberField, TuningValue } from '#kit/tuning/schema.ts';

const MAX_TYPED_LENGTH = 40;

/** Chinese and Japanese keyboards type full-width forms. Normalising all of it would make 52 of 5². */
export function halfWidth(text: string): string {
  return text
    .replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize('NFKC'))
    .replace(/。/g, '.')
    .replace(/^ー/, '-');
}

export function readNumber(
  typed: string,
  { step, unit }: Pick<NumberField, 'step' | 'unit'>,
): number | undefined {
  const text = halfWidth(typed);
  const bare = (unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text)
    .trim()
    .replace(/^[−–-]\s*/, '-');
  // Where only whole numbers are allowed, 1,200 and 1.200 can only mean twelve hundred.
  const isGrouped = Number.isInteger(step) && /^[+-]?[1-9]\d{0,2}([.,'\s]\d{3})+$/.test(bare);
  const plain = isGrouped ? bare.replace(/[.,'\s]/g, '') : bare.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

function readColor(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(halfWidth(text).toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** What a person meant by a text. One that means nothing is kept, for the check to refuse. */
export function readTyped(typed: string, field: NumberField | ColorField): TuningValue {
  const text = typed.normalize('NFC').trim().slice(0, MAX_TYPED_LENGTH);
  return (field.kind === 'color' ? readColor(text) : readNumber(text, field)) ?? text;
}
