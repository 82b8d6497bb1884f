import { Faker } from '@faker-js/faker';
import { avatarUrl } from '#account/avatar/avatar-url.ts';
import type { User } from '#account/user.ts';

export interface LeaderboardEntry {
  readonly rank: number;
  readonly username: string;
  readonly score: number;
  readonly avatar: string;
  readonly level: number;
  readonly isCurrentUser: boolean;
}

/** The made-up part of the leaderboard, drawn before it is known who is signed in. */
export interface Sample {
  readonly players: readonly Omit<LeaderboardEntry, 'rank'>[];
  readonly userScore: number;
  /** Where the user is put in the list before it is sorted. */
  readonly userPosition: number;
}

const PLAYERS = 50;

// Faker's English locale would be four times the size of everything else on this page.
const words = (text: string): string[] => text.split(' ');
const LOCALE = {
  word: {
    adjective: words(
      'Turbo Pixel Neon Cosmic Lucky Sneaky Mighty Retro Fuzzy Atomic Salty Swift Sleepy Rogue ' +
        'Golden Frosty Jolly Electric Midnight Dizzy Brave Tiny Velvet Spicy Quantum Rusty',
    ),
    noun: words(
      'Otter Falcon Noodle Wizard Comet Badger Pickle Ninja Walrus Rocket Gecko Mango Phantom ' +
        'Panda Bandit Waffle Koala Pilot Yeti Cactus Raven Goblin Biscuit Lynx Robot Pretzel',
    ),
  },
};

export function drawSample(seed?: number): Sample {
  const faker = new Faker({ locale: LOCALE, seed });
  const between = (min: number, max: number): number => faker.number.int({ min, max });
  const makeName = (): string => {
    const number = faker.helpers.maybe(() => between(2, 99)) ?? '';
    return `${faker.word.adjective()}${faker.word.noun()}${number}`;
  };
  return {
    players: faker.helpers.uniqueArray(makeName, PLAYERS).map((username) => ({
      username,
      score: between(500, 100_000),
      avatar: avatarUrl(username),
      level: between(1, 50),
      isCurrentUser: false,
    })),
    userScore: between(1000, 50_000),
    userPosition: between(5, 50),
  };
}

export function rankSample(sample: Sample, user: User | null): LeaderboardEntry[] {
  const players = [...sample.players];
  if (user) {
    const { username, avatar, level } = user;
    const entry = { username, score: sample.userScore, avatar, level, isCurrentUser: true };
    players.splice(sample.userPosition - 1, 0, entry);
  }
  return players
    .sort((a, b) => b.score - a.score)
    .map((player, index) => ({ rank: index + 1, ...player }));
}
