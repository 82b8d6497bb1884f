import { useAtomValue, useStore } from 'jotai';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { SKILLS, type SkillId } from '#kit/contract/bot.ts';
import type { RunResult, RunSetup } from '#kit/contract/run.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { Status } from '#kit/host/bus.ts';
import type { Pilot } from '#kit/run/pilots.ts';
import { clockText } from '#kit/run/time.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { randomToken } from '#lib/random-token.ts';
import type { Mounted } from '#game/game-session.ts';
import { useGame } from '#game/use-game.ts';
import { changesFrom } from '../editor/draft';
import type { Editor } from '../editor/use-editor';
import { useSkin } from './use-skin';
import type { StudioChoices } from './use-studio-choices';

/** How long news may cover part of a run in progress. */
const NEWS_MS = 6000;

interface LevelAlone {
  readonly levels: Levels;
  /** Its number, from 1. */
  readonly level: number;
}

export interface StudioRun {
  /** The latest thing worth saying about the run. */
  readonly news: string;
  /** Starts a fresh run at once. */
  readonly again: () => void;
  /** Starts one of some checked levels at once, or with none the whole run again. */
  readonly playLevel: (alone?: LevelAlone) => void;
  /** Makes a level that is played alone the run on show, through every edit, or with none the whole run. */
  readonly showLevel: (level?: number) => void;
  /** Shows a run of a playtest, which the same bot plays in the same way. */
  readonly watch: (setup: RunSetup, skill: SkillId, caption: string) => void;
}

interface CurrentRun {
  readonly mounted: Mounted;
  readonly setup: RunSetup;
  readonly defaults: TuningValues;
  /** The editor's running levels when the run was built. */
  readonly levels?: Levels;
  readonly isWatched?: boolean;
}

/** Keeps the game on screen in step with the editor. Nothing that it plays is ever recorded. */
export function useStudioRun(editor: Editor, choices: StudioChoices): StudioRun {
  const { subject, running, defaults, runningLevels: levels } = editor;
  const { game, bus, atoms } = useGame();
  const { options, fixedSeed, botPlays, skill, createBot, speed, showHitBoxes, showGuides } =
    choices;
  const store = useStore();
  const mounted = useAtomValue(atoms.mounted);
  const skin = useSkin(editor.details.look);
  const shown = useRef<CurrentRun>(undefined);
  const [news, setNews] = useState('');

  const bot = (level: SkillId): Pilot | undefined =>
    createBot && mounted?.runtime.botPilot(createBot, SKILLS[level]);
  const ownPilot = (): Pilot | undefined => (botPlays ? bot(skill) : undefined);

  /** The level being played alone, until the levels change. */
  const alone = useRef<LevelAlone>(undefined);
  const levelOnShow = useRef<number>(undefined);

  function build(status: Status, seed = fixedSeed ?? randomToken(8)): void {
    if (!mounted) return;
    const { runtime, playable } = mounted;
    const { mode } = subject;
    const setup = runtime.setupFor(game, playable, {
      seed,
      mode,
      options,
      tuning: running,
      levels,
      level: levelOnShow.current,
      ...alone.current,
    });
    if (shown.current?.isWatched) setNews('');
    shown.current = { mounted, setup, defaults, levels };
    bus.emit('restart', { setup, skin, pilot: ownPilot(), autoStart: status !== 'menu' });
    if (status === 'paused') bus.emit('pause');
  }

  const follow = useEffectEvent((): void => {
    const last = shown.current;
    if (!last || last.mounted !== mounted) return build(botPlays ? 'playing' : 'menu');
    const status = store.get(atoms.status);
    const { seed, tuning } = last.setup;
    if (levels !== last.levels) {
      alone.current = undefined;
      return build(botPlays ? 'playing' : 'menu', seed);
    }
    const sameOptions = JSON.stringify(options) === JSON.stringify(last.setup.options);
    if (last.isWatched || !sameOptions || (fixedSeed ?? seed) !== seed) {
      return build(status, fixedSeed ?? seed);
    }
    const changes = changesFrom(tuning, running);
    const fields = Object.keys(changes).map((key) => subject.schema.fields[key]);
    const shaping = fields.find((field) => field?.restarts);
    shown.current = { mounted, defaults, levels, setup: { ...last.setup, tuning: running } };
    if (fields.length === 0) return;
    if (!shaping && defaults === last.defaults) return bus.emit('retune', changes);
    build(status, seed);
    const cause = shaping ? `${shaping.label} alters the layout` : 'tuning.json has changed';
    setNews(`Restarted on the same seed: ${cause}.`);
  });
  useLayoutEffect(() => follow(), [mounted, running, defaults, levels, options, fixedSeed]);

  const changePilot = useEffectEvent((): void => {
    const status = store.get(atoms.status);
    if (shown.current?.isWatched || (botPlays && status === 'finished')) return build('playing');
    bus.emit('handOver', { pilot: ownPilot() });
    if (botPlays) bus.emit('start');
  });
  useEffect(() => changePilot(), [botPlays, skill, createBot]);

  useLayoutEffect(() => {
    if (!mounted) return;
    bus.emit('configure', { speed, showHitBoxes, showGuides, pauseOnBlur: false, countIn: false });
  }, [bus, mounted, speed, showHitBoxes, showGuides]);

  const onGameOver = useEffectEvent(({ score, ticks, reason }: RunResult): void => {
    if (botPlays && !shown.current?.isWatched) build('playing');
    setNews(`Last run: score ${score} in ${clockText(ticks)}. ${reason}.`);
  });
  useEffect(() => bus.on('gameOver', ({ result }) => onGameOver(result)), [bus]);

  const isPlaying = useAtomValue(atoms.status) === 'playing';
  useEffect(() => {
    if (!news || !isPlaying || shown.current?.isWatched) return undefined;
    const timer = setTimeout(() => setNews(''), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news, isPlaying]);

  return {
    news,
    again: () => build('playing'),
    playLevel(chosen) {
      alone.current = chosen;
      build('playing');
    },
    showLevel(level) {
      if (level === levelOnShow.current) return;
      levelOnShow.current = level;
      alone.current = undefined;
      build(botPlays ? 'playing' : 'menu', shown.current?.setup.seed);
    },
    watch(setup, level, caption) {
      if (!mounted) return;
      shown.current = { mounted, setup, defaults, levels, isWatched: true };
      bus.emit('restart', { setup, skin, pilot: bot(level), autoStart: true });
      setNews(caption);
    },
  };
}
