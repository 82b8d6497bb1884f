import { defineBot } from '../kit/contract/bot';
import type { MemoryScene } from './scene';

/** It knows only the cards that it has seen face up, and forgets some after each move. */
export default defineBot<MemoryScene>(({ scene, hands, skill, random }) => {
  const { table, cursor } = scene;
  const seen = new Set<number>();
  const keyTicks = 8 + skill.reactionTicks / 3;
  const thinkTicks = 14 + skill.reactionTicks * 1.5;
  let target: number | undefined;
  let wait = thinkTicks;

  const choose = (): number => {
    for (const card of seen) {
      if (table.owners.has(card) || random.chance(skill.error / 2)) seen.delete(card);
    }
    for (const card of table.open) seen.add(card);
    const first = table.open.length === 1 ? table.open[0] : undefined;
    const partnerOf = (card: number): number | undefined =>
      [...seen].find((other) => table.matches(card, other));
    const known =
      first === undefined
        ? [...seen].find((card) => partnerOf(card) !== undefined)
        : partnerOf(first);
    if (known !== undefined) return known;
    const fresh = [...table.cards.keys()].filter(
      (card) => !table.isFaceUp(card) && !seen.has(card),
    );
    // Working on from the cursor keeps the walk short, as a person would.
    const ahead = [...fresh.filter((card) => card > cursor.cell), ...fresh];
    return random.pick(ahead.slice(0, 2));
  };

  return () => {
    if (--wait > 0) return;
    target ??= choose();
    const action = cursor.actionToward(target);
    wait = keyTicks;
    if (action === 'pick' && scene.ticksToHide > 0) return;
    hands.tap(action);
    if (action !== 'pick') return;
    wait = thinkTicks;
    target = undefined;
  };
});
