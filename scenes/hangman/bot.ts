import { defineBot } from '../kit/contract/bot';
import type { WordList } from '../kit/levels/spec';
import { entriesOf, type Puzzle } from './rules';
import type { HangmanScene } from './scene';

/** Roughly the most common first, in each script. */
const BY_FREQUENCY = Array.from(
  'EARTOIİNLSCHUPDMBGKWYFVZJXQ' + 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ' + 'ОАЕИІНТРСВЛКМДПУЯЫЬЗБГЧЙХЖШЮЦ',
);

/** The words that fit all that a player can see: the clue, the blanks and the wrong letters. */
function candidates(list: WordList, { entry, pattern, guessed }: Puzzle): string[] {
  const fits = new RegExp(`^${pattern.replaceAll('_', `[^\\- '${guessed.join('')}]`)}$`);
  return entriesOf(list)
    .filter(({ clue, word }) => clue === entry.clue && fits.test(word))
    .map(({ word }) => word);
}

/** It tries common letters until a word comes to mind, which gets likelier as the blanks fill. */
export default defineBot<HangmanScene>(({ scene, hands, skill, random }) => {
  const thinkTicks = 45 + skill.reactionTicks * 2;
  let wait = thinkTicks;
  const common = BY_FREQUENCY.filter((letter) => scene.letters.includes(letter));
  const letters = [...new Set([...common, ...scene.letters])];

  const choose = (puzzle: Puzzle): string => {
    const { pattern, guessed } = puzzle;
    const untried = letters.filter((letter) => !guessed.includes(letter));
    const shown = pattern.replaceAll('_', '').length / pattern.length;
    if (!random.chance(0.3 + shown - skill.error)) {
      return random.pick(untried.slice(0, 2 + skill.error * 12));
    }
    const word = random.pick(candidates(scene.list, puzzle));
    return random.pick(untried.filter((letter) => word.includes(letter)).slice(0, 2));
  };

  return () => {
    if (scene.ticksToNextWord > 0 || --wait > 0) return;
    hands.tap(choose(scene.puzzle));
    wait = thinkTicks;
  };
});
