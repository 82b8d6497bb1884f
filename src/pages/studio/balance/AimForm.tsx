import { useId, type ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import panel from '../panel.module.css';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import styles from './Balance.module.css';
import type { Figure, Measure } from './aim';
import { figureText, MEASURE_CHOICES, MEASURES } from './wording';

interface AimFormProps {
  skill: SkillId;
  measure: Measure;
  /** As typed. */
  target: string;
  isInvalid: boolean;
  present: Figure | undefined;
  onSkill: (skill: SkillId) => void;
  onMeasure: (measure: Measure) => void;
  onTarget: (text: string) => void;
  onEnter: () => void;
}

export function AimForm(props: AimFormProps): ReactNode {
  const { skill, measure, target, isInvalid, present } = props;
  const id = useId();
  return (
    <form
      className={panel.stack}
      onSubmit={(event) => {
        event.preventDefault();
        props.onEnter();
      }}
    >
      <SegmentedControl
        label="Bot"
        value={skill}
        options={SKILL_CHOICES}
        onChange={props.onSkill}
      />
      <SegmentedControl
        label="Measure"
        className={styles.measures}
        value={measure}
        options={MEASURE_CHOICES}
        onChange={props.onMeasure}
      />
      <div className={styles.aim}>
        <label htmlFor={id}>Goal</label>
        <input
          id={id}
          type="text"
          inputMode="decimal"
          autoComplete="off"
          maxLength={20}
          aria-invalid={isInvalid}
          aria-describedby={`${id}-unit`}
          className={panel.input}
          value={target}
          onChange={(event) => props.onTarget(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
        <span id={`${id}-unit`}>{MEASURES[measure].unit}</span>
        {present && <span className={styles.now}>Now: {figureText(measure, present)}</span>}
      </div>
    </form>
  );
}
