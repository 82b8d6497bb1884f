import { afterEach, describe, expect, test } from 'vitest';
import { registeredUser, startProgress } from '#account/progress/new-users.ts';
import { DECLARED } from '#account/progress/achievements.ts';
import { placeOf } from '#account/progress/scores.ts';
import { forgetRun, rememberRun, visitRuns } from '#account/visit.ts';
import { nextStepOf } from '#game/result/next-step.ts';
import { standingOf } from '#game/result/standing.ts';
import { findGame } from '#lib/games.ts';

let made = 0;
function finished(gameId, result = {}, terms = {}, options = {}) {
  const source = { kind: 'ordinary' };
  return {
    record: {
      id: `run${++made}`,
      gameId,
      mode: 'classic',
      source,
      owner: '',
      twoPlayer: false,
      assisted: false,
      ...terms,
    },
    recording: { setup: { options, seed: 'a' } },
    result: {
      outcome: 'loss',
      reason: '',
      score: 0,
      ticks: 60,
      tieBreak: 60,
      feats: {},
      assisted: false,
      ...result,
    },
  };
}

describe('a visitor’s result', () => {
  const tetris = findGame('tetris');
  function play(result, options = {}) {
    const run = finished('tetris', result, {}, options);
    rememberRun({
      ...run,
      replay: '',
      board: placeOf(tetris, run.record, run.recording.setup).key,
    });
    return standingOf(tetris, run);
  }
  afterEach(() => visitRuns().forEach(forgetRun));

  test('is compared with the best of the visit on the same board', () => {
    expect(play({ score: 25 })).toEqual({ line: 'Best this visit' });
    expect(play({ score: 90 }, { level: '5' })).toEqual({ line: 'Best this visit' });
    expect(play({ score: 22 }, { sdf: 'instant' })).toEqual({ line: 'Best this visit: 25' });
    expect(play({ score: 30 })).toEqual({ cheer: 'Best this visit!', line: 'Up from 25' });
  });

  test('is no best if it is unfinished, and the quicker of two wins is', () => {
    const sprint = (tieBreak) => play({ outcome: 'win', score: 40, timed: true, tieBreak });
    expect(play({ score: 39, unfinished: true })).toEqual({});
    expect(sprint(600)).toEqual({ line: 'Best this visit' });
    expect(sprint(660)).toEqual({ line: 'Best this visit: 0:10.00' });
    expect(sprint(540)).toEqual({ cheer: 'Best this visit!', line: 'Down from 0:10.00' });
  });
});

describe('the next step', () => {
  const snake = findGame('snake');
  const after = (run, more = {}) =>
    nextStepOf(snake, run, { levelCount: 3, recent: [run], ...more });

  test('is the next level, while there is one', () => {
    const cleared = (level) =>
      finished('snake', { outcome: 'win', levels: [{ cleared: true }] }, { mode: 'deluxe', level });
    expect(after(cleared(2))).toEqual({ kind: 'level', number: 3 });
    expect(after(cleared(3)).kind).toBe('game');
  });

  test('is the nearest medal, until gold', () => {
    const run = finished('snake', {}, { source: { kind: 'daily', day: '2027-01-04' } });
    const won = (medal) => after({ ...run, judgement: { medal, targets: [[10], [20], [30]] } });
    expect(won(1)).toEqual({ kind: 'medal', place: 1, target: [20] });
    expect(won(3).kind).toBe('game');
  });

  test('is a game of the same sort, and for two after a match', () => {
    expect(after(finished('snake')).game.category).toBe('Arcade & Action');
    expect(after(finished('snake', {}, { twoPlayer: true }))).toMatchObject({
      game: { players: 'Both' },
      forTwo: 'deluxe',
    });
  });

  test('is Deluxe after a Classic win', () => {
    expect(after(finished('snake', { outcome: 'win' }))).toEqual({ kind: 'deluxe' });
  });

  test('is not Easy if one of three losses was long', () => {
    const recent = [60, 6000, 60].map((ticks) => finished('snake', { ticks }));
    expect(after(recent[2], { recent }).kind).toBe('game');
  });

  test('is an achievement once it is near', () => {
    const { id, goal, description } = DECLARED.get('snake').find(
      (each) => each.over === 'best' && !each.mode && each.goal > 5,
    );
    const start = startProgress(registeredUser('Ada', 'ada@example.com', 0), 0);
    const at = (peak) =>
      after(finished('snake'), { progress: { ...start, peaks: { [`snake/${id}`]: peak } } });
    expect(at(goal - 1)).toEqual({ kind: 'achievement', description, goal, reached: goal - 1 });
    expect(at(1).kind).toBe('game');
  });
});
