import { useLayoutEffect, useRef } from 'react';
import type { Work } from '#game/bots/time-slices.ts';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { Editor } from '../editor/use-editor';
import type { BotSetup } from '../playtest/use-bot-setup';
import { botPlay } from './bot-play';
import type { Aim } from './aim';
import type { StageProgress } from './runner';
import { findValues, type Answer, type Question } from './search';

export interface Finding extends Answer, Question {
  /** Of the game that was searched from, and of that game with the changes. */
  readonly designKeys: readonly string[];
}

export interface Search extends Omit<Job<Finding, StageProgress>, 'start'> {
  readonly find: (aim: Aim, keys: readonly string[]) => void;
}

/** Runs a search, and applies an answer that meets its aim. */
export function useSearch(editor: Editor, { design, designKey, load }: BotSetup): Search {
  const { start, ...job } = useJob<Finding, StageProgress>(designKey);
  const latestKey = useRef(designKey);
  useLayoutEffect(() => {
    latestKey.current = designKey;
  });

  async function find(aim: Aim, keys: readonly string[]): Promise<void> {
    const question = { rules: editor.subject, start: editor.running, keys, aim };
    const finding = await start(async () => {
      const { play } = await load(design);
      return (function* (): Work<Finding, StageProgress> {
        const answer = yield* findValues(question, botPlay(play, aim));
        const changed = { ...design, tuning: { ...question.start, ...answer.changes } };
        return { ...question, ...answer, designKeys: [designKey, JSON.stringify(changed)] };
      })();
    });
    // An answer holds only for the game that it was found on, which may have been edited meanwhile.
    if (finding?.conclusion === 'met' && latestKey.current === designKey) {
      editor.dispatch({ type: 'change', values: finding.changes });
    }
  }

  return { ...job, find: (aim, keys) => void find(aim, keys) };
}
