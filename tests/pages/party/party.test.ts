import { describe, expect, test } from 'vitest';
import { modeOf, pickOptions } from '#kit/contract/modes.ts';
import { findGame } from '#lib/games.ts';
import { displayNames } from '#pages/party/names.ts';
import { currentTurn, hasGhost, newParty, withResult } from '#pages/party/party.ts';
import { partyStore } from '#pages/party/party-store.ts';
import { PARTY_GAMES, readRoundRules } from '#pages/party/round-rules.ts';
import { describeLastTurn, describeTarget } from '#pages/party/sentences.ts';
import { placesIn, standingsOf } from '#pages/party/standings.ts';
import sample from '../../fixtures/party-v1.json';

const GAMES = ['flappy-bird', 'pong', 'snake'];
const choices = (more) => ({
  players: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, easy: false })),
  roundCount: 3,
  games: GAMES,
  ...more,
});
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

/** Plays turns in order. Each is a score, or a whole result. */
const played = (party, ...turns) =>
  turns.reduce((sum, turn) => {
    const { id, player } = currentTurn(sum);
    const given = typeof turn === 'number' ? { score: turn } : turn;
    return withResult(sum, id, { outcome: 'loss', tieBreak: 0, ...given }, `${player.name}'s run`);
  }, party);
const fresh = (more) => newParty(choices(more), 'seed');

test.each([
  [
    ['  Ann   Lee ', '', ' \u200b', '\u3164\u200d', '❤️'],
    ['Ann Lee', 'Player 2', 'Player 3', 'Player 4', '❤️'],
  ],
  [
    ['Sam', 'sam', 'Sam 2', 'SAM'],
    ['Sam', 'sam 2', 'Sam 2 2', 'SAM 3'],
  ],
  [
    ['Player 2', ''],
    ['Player 2', 'Player 2 2'],
  ],
  [
    ['Zoe\u0308', 'Zoë'],
    ['Zoë', 'Zoë 2'],
  ],
  [Array(2).fill('Bartholomew J🙂r'), ['Bartholomew J🙂r', 'Bartholomew J 2']],
  [
    ['\u202eAnn', '<b>Bo</b>'],
    ['Ann', '<b>Bo</b>'],
  ],
])('the names %j are shown as %j', (typed, shown) => {
  expect(displayNames(typed)).toEqual(shown);
});

describe('the rounds', () => {
  test('are the picks in order, then random games, none twice', () => {
    const sets = ['a', 'b', 'c', 'd'].map((seed) =>
      newParty(choices({ roundCount: 5, games: ['pong', 'hangman', 'snake'] }), seed).rounds.map(
        ({ game }) => game,
      ),
    );
    for (const set of sets) {
      expect(set.slice(0, 2)).toEqual(['pong', 'snake']);
      expect(new Set(set).size).toBe(5);
    }
    expect(new Set(sets.map(String)).size).toBeGreaterThan(1);
  });

  test('never include a game whose answer can be watched, or one that is not out', () => {
    const ids = PARTY_GAMES.map(({ game }) => game.id);
    for (const id of ['memory-cards', 'hangman', 'tic-tac-toe', '2048'])
      expect(ids).not.toContain(id);
    expect(PARTY_GAMES.filter(({ game }) => game.status !== 'released')).toEqual([]);
  });

  const files = import.meta.glob('../../../scenes/*/party.json', {
    eager: true,
    import: 'default',
  });
  test.each(Object.entries(files))(
    '%s names a mode and options that its game has',
    (path, json) => {
      const { game, mode, easyOptions = {} } = readRoundRules(path.split('/').at(-2), json);
      expect(findGame(game).modes).toHaveProperty(mode);
      expect(pickOptions(modeOf(findGame(game), mode), easyOptions)).toMatchObject(easyOptions);
    },
  );

  test('name the file and the field of a fault', () => {
    expect(() => readRoundRules('snake', { mode: 'classic', seconds: 0 })).toThrow(
      /^scenes\/snake\/party.json: seconds/,
    );
  });

  test('are each opened by the next person, on one seed for all', () => {
    const turns = [];
    for (let party = fresh(); currentTurn(party); party = played(party, 0))
      turns.push(currentTurn(party));
    expect(turns.map(({ player }) => player.name).join(' ')).toBe('Ann Bo Cy Bo Cy Ann Cy Ann Bo');
    expect(turns.map(({ round }) => round.seed.at(-1)).join('')).toBe('111222333');
  });
});

describe('points', () => {
  const pointsIn = (party) => placesIn(party, 0).map(({ points }) => points);

  test('never go to whoever crashed first', () => {
    const crashes = [{ score: 5, tieBreak: 90 }, { score: 5, tieBreak: 200 }, 2];
    expect(pointsIn(played(fresh({ games: ['snake'] }), ...crashes))).toEqual([3, 3, 1]);
    expect(pointsIn(played(fresh({ games: ['flappy-bird'] }), ...crashes))).toEqual([2, 3, 1]);
  });

  test('go to the faster of two wins', () => {
    const win = (tieBreak) => ({ score: 7, outcome: 'win', tieBreak });
    expect(pointsIn(played(fresh({ games: ['pong'] }), win(3000), win(2000), win(3000)))).toEqual([
      2, 3, 2,
    ]);
  });

  test('go by the part of an Easy score that counts, and each is told their own target', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, easy: name !== 'Bo' }));
    const start = fresh({ players });
    const party = { ...start, rounds: [{ ...start.rounds[0], ghost: false, easyPercent: 80 }] };
    const targetAfter = (...turns) => {
      const next = played(party, ...turns);
      return plain(describeTarget(next, currentTurn(next), false));
    };
    expect(plain(describeLastTurn(played(party, 541), 0))).toBe(
      'Ann scored 541 (432.8 after Easy).',
    );
    expect(targetAfter(541)).toBe('Score to beat: 432, to pass Ann on Easy.');
    expect(targetAfter(541, 433)).toBe('Score to beat: 541, to pass Bo.');
    expect(pointsIn(played(party, 541, 433, 542))).toEqual([1, 2, 3]);
  });

  test('go against Easy in a tie, which is said', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, easy: name === 'Ann' }));
    const party = played(fresh({ players }), 40, 40);
    expect(plain(describeLastTurn(party, 0))).toBe(
      'Bo scored 40 and takes the lead! Easy loses a tie.',
    );
    expect(pointsIn(played(party, 40))).toEqual([1, 3, 3]);
  });

  test('count finished rounds only, and equal totals share a place', () => {
    const party = played(fresh(), 9, 5, 1, /* Bo, Cy, Ann */ 9, 1, 5, /* Cy */ 99);
    expect(
      standingsOf(party).map(({ player, place, points }) => [player.name, place, points]),
    ).toEqual([
      ['Ann', 1, 5],
      ['Bo', 1, 5],
      ['Cy', 3, 2],
    ]);
  });

  test.each([
    [[4], 'Ann scored 4.'],
    [[4, { score: 1500, outcome: 'timeout' }], 'Time’s up! Bo scored 1,500 and takes the lead!'],
    [[4, 4, 4], 'Cy scored 4 and ties with Ann and Bo.'],
    [[4, 5, 3], 'Cy scored 3 and is third.'],
  ])('after %j are told as "%s"', (turns, sentence) => {
    expect(plain(describeLastTurn(played(fresh(), ...turns), 0))).toBe(sentence);
  });
});

describe('the ghost', () => {
  test('is the leader, until the round ends', () => {
    expect(played(fresh(), 3, 2).ghost).toBe("Ann's run");
    expect(played(fresh(), 3, 3).ghost).toBe("Ann's run");
    expect(played(fresh(), 3, 4).ghost).toBe("Bo's run");
    expect(played(fresh(), 3, 4, 5).ghost).toBeUndefined();
  });

  test('is not shown across Easy, and the hand-over says why', () => {
    const party = played(fresh(), 3);
    const turn = currentTurn(party);
    expect(hasGhost(party, turn)).toBe(true);
    expect(hasGhost(party, { ...turn, easy: true })).toBe(false);
    expect(plain(describeTarget(party, turn, false))).toBe(
      'Score to beat: 3, by Ann. No ghost, since Easy changes the course.',
    );
  });
});

test('a stale tab cannot finish a turn again', () => {
  const { id } = currentTurn(fresh());
  const finished = played({ ...fresh(), saved: { ticks: 500, score: 0, replay: '' } }, 3);
  expect(finished.saved).toBeUndefined();
  expect(withResult(finished, id, { score: 99 })).toBe(finished);
});

describe('the stored party', () => {
  test('of version 1 opens whole', () => {
    localStorage.setItem('gamebar_party', JSON.stringify(sample));
    expect({ version: 1, ...partyStore.read() }).toEqual(sample);
  });

  test.each([
    ['one player', { players: sample.party.players.slice(0, 1) }],
    ['an unknown game', { rounds: [{ ...sample.party.rounds[0], game: 'chess' }] }],
  ])('with %s is set aside, and the names are kept', (_, damage) => {
    const text = JSON.stringify({ ...sample, party: { ...sample.party, ...damage } });
    localStorage.setItem('gamebar_party', text);
    expect(partyStore.read()).toEqual({ choices: sample.choices, party: null });
    expect(localStorage.getItem('gamebar_party_damaged_1')).toBe(text);
  });
});
