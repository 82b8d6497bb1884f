import { avatarUrl } from '../avatar/avatar-url';
import { localDay } from '../../lib/days';
import type { User } from '../user';
import type { Progress } from './schema';

export function registeredUser(username: string, email: string, now: number): User {
  return {
    id: String(now),
    username,
    email,
    coins: 500,
    level: 1,
    achievements: ['Welcome!'],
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
    joinDate: '2024-01-15',
    gamesPlayed: 247,
    highestScore: 15420,
  };
}

/** Progress from which exactly this user record is derived. */
export function startProgress(user: User, now: number): Progress {
  return {
    origin: { ...user, createdAt: now },
    edits: { at: 0, fields: {} },
    ledgers: {},
    bests: {},
    challenges: {},
    recent: {},
    lastPlayed: {},
    peaks: {},
    unlocked: {},
    purchases: {},
    daily: {},
  };
}
