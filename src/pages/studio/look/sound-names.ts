const NAMES = import.meta.glob<Readonly<Record<string, string>>>(
  '../../../../scenes/*/sound-names.json',
  { eager: true, import: 'default' },
);

/** From the game's sound-names.json, or else the id in words: `nearMiss` is “Near miss”. */
export function soundName(gameId: string, id: string): string {
  const words = id.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  const named = NAMES[`../../../../scenes/${gameId}/sound-names.json`]?.[id];
  return named ?? words.charAt(0).toUpperCase() + words.slice(1);
}
