import { useStore } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGame } from '../use-game';
import { showNotice } from '#lib/notices.ts';
import type { RunRecord } from '#runs/record/record.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { hasReached } from './has-reached';
import { useLevelAddress } from './use-levels';

/**
 * Leaves a level that the run's owner has not reached for the whole game, and says why. A run that
 * has begun goes on, and so does a link's seed or race, which earns no stars.
 */
export function LevelLock({ record }: { record: RunRecord }): null {
  const { atoms } = useGame();
  const store = useStore();
  const navigate = useNavigate();
  const addressOf = useLevelAddress();

  const check = useEffectEvent((): void => {
    const { level, owner } = record;
    if (!level || !reachesLevels(record) || store.get(atoms.tick) > 0) return;
    if (hasReached(record, level, owner)) return;
    showNotice({
      id: 'level-locked',
      text: `Level ${level} opens once you have cleared level ${level - 1}. This is the whole game.`,
    });
    void navigate(addressOf(), { replace: true });
  });
  useEffect(() => check(), [record.id]);
  return null;
}
