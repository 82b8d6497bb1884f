import { useId, useState, type ReactNode } from 'react';
import { MAX_TARGET, partsOfGoal, starGoalsOf, type Feats, type Goal } from '#kit/levels/goal.ts';
import { playsInTurn, type AnyLevel } from '#kit/levels/spec.ts';
import { StarGoals } from '#game/levels/StarGoals.tsx';
import { formatNumber } from '#lib/format-number.ts';
import { Select } from '#ui/Select.tsx';
import { Switch } from '#ui/Switch.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { TextField } from '../TextField';
import { usualGoal } from './level-list';
import styles from './Levels.module.css';
import { useCounts } from './use-counts';
import type { LevelList } from './use-level-list';

/** Each count's name in the list, and the unit of its number. */
const WORDS: Readonly<Record<string, readonly [choice: string, unit: string]>> = {
  score: ['Reach a score', 'Points'],
  seconds: ['Last a time', 'Seconds'],
  within: ['Clear it in time', 'Seconds'],
  livesLost: ['Lose few lives', 'At most'],
};

interface GoalFieldProps {
  label: string;
  goal: Goal | undefined;
  counts: readonly string[];
  feats: Feats | undefined;
  /** The name of the choice of no goal, if that is one. */
  none?: string;
  onChange: (goal: Goal | undefined) => void;
}

function GoalField({ label, goal, counts, feats, none, onChange }: GoalFieldProps): ReactNode {
  const id = useId();
  const [isRefused, setRefused] = useState(false);
  const [count, target] = goal ? partsOfGoal(goal) : ['', 0];
  const least = count === 'livesLost' ? 0 : 1;
  const unit = WORDS[count]?.[1] ?? 'How many';
  const choices = [...new Set([...counts, count])].filter(Boolean).map((value) => ({
    value,
    label: WORDS[value]?.[0] ?? feats?.[value]?.many?.replace('#', '…') ?? value,
  }));

  function choose(chosen: string): void {
    setRefused(false);
    onChange(chosen ? usualGoal(chosen, feats) : undefined);
  }
  function setTarget(typed: string): void {
    const text = typed.normalize('NFKC').trim();
    const clock = unit === 'Seconds' && /^(\d+):([0-5]\d)$/.exec(text);
    const plain = /^\d+([, ]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
    const number = clock ? Number(clock[1]) * 60 + Number(clock[2]) : plain;
    const isGood = number >= least && number <= MAX_TARGET;
    setRefused(!isGood);
    if (isGood) onChange({ [count]: number });
  }

  return (
    <>
      <div className={panel.line}>
        <Select
          label={label}
          value={count}
          options={none ? [...choices, { value: '', label: none }] : choices}
          className={styles.count}
          onChange={choose}
        />
        {goal && (
          <div className={`${panel.labelled} ${styles.target}`}>
            <label htmlFor={id}>{unit}</label>
            <TextField
              id={id}
              aria-label={`${label}: ${unit}`}
              aria-invalid={isRefused}
              inputMode="numeric"
              commitsOnRemoval
              value={String(target)}
              onCommit={setTarget}
            />
          </div>
        )}
      </div>
      {isRefused && (
        <p role="alert" className={panel.problem}>
          Type a whole number from {least} to {formatNumber(MAX_TARGET)}.
        </p>
      )}
    </>
  );
}

/** What clears the level on show, and what earns its stars. */
export function LevelGoal({ studio, list }: { studio: Studio; list: LevelList }): ReactNode {
  const { playable, editor } = studio;
  const { feats } = playable;
  const { subject } = editor;
  const { level, id } = list;
  const { goal, stars } = level;
  const counts = useCounts(studio);
  const change = (parts: Pick<AnyLevel, 'goal' | 'stars'>): void =>
    list.edit(id, (aimed) => ({ ...aimed, ...parts }));
  /** The stars that a new level comes with suit only its first goal. */
  function chooseGoal(chosen: Goal | undefined): void {
    const isOther = !chosen || !goal || partsOfGoal(chosen)[0] !== partsOfGoal(goal)[0];
    const isGiven = JSON.stringify(stars) === JSON.stringify(subject.levelSpec.starter?.stars);
    change({ goal: chosen, stars: chosen && !(isOther && isGiven) ? stars : undefined });
  }
  // Only a game that names its feats is known to keep its lives where a star can count them.
  const hasLives = feats && Number(level.values?.lives ?? editor.running.lives) > 1;
  const starCounts = [...counts, 'within', ...(hasLives ? ['livesLost'] : [])];

  return (
    <div className={panel.stack}>
      <GoalField
        label="Goal"
        {...{ goal, counts, feats }}
        none={playsInTurn(subject.levelSpec) ? 'Clear it' : 'Win the game'}
        onChange={chooseGoal}
      />
      {goal && (
        <>
          <StarGoals level={level} />
          <Switch
            label="Choose the stars"
            checked={stars !== undefined}
            onChange={(isOn) => change({ stars: isOn ? starGoalsOf(goal) : undefined })}
          />
          {stars?.map((star, place) => (
            <GoalField
              key={place}
              label={place === 0 ? 'Second star' : 'Third star'}
              goal={star}
              counts={starCounts}
              feats={feats}
              onChange={(chosen) => chosen && change({ stars: stars.with(place, chosen) })}
            />
          ))}
        </>
      )}
    </div>
  );
}
