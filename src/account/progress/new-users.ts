import * as v from 'valibot';
import { avatarUrl } from '../avatar/avatar-url';
import { localDay } from '#lib/days.ts';
import type { User } from '../user';
import { progressSchema, type Progress } from './schema';

const WELCOME = 'Welcome!';
const MOCK_JOIN_DATE = '2024-01-15';

export function registeredUser(username: string, email: string, now: number): User {
  return {
    id: String(now),
    username,
    email,
    coins: 500,
    level: 1,
    achievements: [WELCOME],
    avatar: avatarUrl(username),
    joinDate: localDay(now),
    gamesPlayed: 0,
    highestScore: 0,
  };
}

/** What signing in gives an email that this device does not know. */
export function mockUser(email: string, now: number): User {
  return {
    ...registeredUser(email.split('@')[0] || email, email, now),
    coins: 2500,
    level: 15,
    achievements: ['First Win', 'Speed Demon', 'Puzzle Master'],
    joinDate: MOCK_JOIN_DATE,
    gamesPlayed: 247,
    highestScore: 15420,
  };
}

/** Told by two marks that play never changes, since a user record has no field that says so. */
export function isMockProfile({ joinDate, achievements }: User): boolean {
  return joinDate === MOCK_JOIN_DATE && !achievements.includes(WELCOME);
}

/** Progress from which exactly this user record is derived. */
export function startProgress(user: User, now: number): Progress {
  return {
    ...v.parse(v.omit(progressSchema, ['origin']), {}),
    origin: { ...user, createdAt: now },
  };
}
