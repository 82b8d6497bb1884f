import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';

const balloons = { group: 'Balloons', unit: 'balloons', min: 1, max: 12, step: 1, restarts: true };
const points = { group: 'Score', unit: 'points', min: 0, max: 200, step: 1 };

const fields = {
  easyBalloons: number({
    ...balloons,
    label: 'Easy',
    meaning: 'The wrong letters that lose a word of up to 5 letters.',
  }),
  mediumBalloons: number({
    ...balloons,
    label: 'Medium',
    meaning: 'The wrong letters that lose a word of 6 or 7 letters.',
  }),
  hardBalloons: number({
    ...balloons,
    label: 'Hard',
    meaning: 'The wrong letters that lose a word of 8 letters or more.',
  }),
  wordsToWin: number({
    group: 'Run',
    label: 'Words to win',
    meaning: 'The streak that wins a run that deals a sample. Any other list is played to its end.',
    unit: 'words',
    min: 1,
    max: 30,
    step: 1,
    restarts: true,
  }),
  wordPause: number({
    group: 'Run',
    label: 'Pause between words',
    meaning: 'How long a solved or missed word stays. Letters typed meanwhile are ignored.',
    unit: 'ms',
    min: 300,
    max: 5000,
    step: 50,
  }),
  letterScore: number({
    ...points,
    label: 'Points per letter',
    meaning: 'Added for each blank that is filled.',
  }),
  wordScore: number({ ...points, label: 'Points per word', meaning: 'Added for solving a word.' }),
  balloonScore: number({
    ...points,
    label: 'Points per balloon',
    meaning: 'Added for each balloon left when a word is solved.',
  }),
  streakBonus: number({
    ...points,
    label: 'Streak bonus',
    meaning: 'Added once to the second word, twice to the third, and so on.',
  }),
  endDelay,
  skyColor: color('Sky', 'The top of the sky, and the pond that mirrors it.'),
  hillColor: color('Hills', 'The hills, trees and reeds.'),
  bearColor: color('Bear', 'The fur.'),
  balloonColor: color('Balloons', 'Every fourth balloon, and the scarf.'),
  panelColor: color('Panel', 'The ground behind the word and the keys.'),
  rightColor: color('Right letter', 'The key of a letter that is in the word.'),
};

export type HangmanTuning = TuningOf<typeof fields>;

export default defineSchema(fields);
