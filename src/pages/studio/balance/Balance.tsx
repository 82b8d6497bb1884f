import { Sparkles, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { Button } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import panel from '../panel.module.css';
import type { Measure } from '../playtest/figure';
import { Playtest } from '../playtest/Playtest';
import { usePlaytest } from '../playtest/use-playtest';
import { useBotSetup } from '../playtest/use-bot-setup';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import styles from './Balance.module.css';
import { ChartPanel } from './ChartPanel';
import { suggestedKeys } from './effects';
import { FindingCard } from './FindingCard';
import { JobStatusLine } from './JobStatusLine';
import { useChart } from './use-chart';
import { useEffects } from './use-effects';
import { useSearch } from './use-search';
import { numberFields } from './value-steps';
import { ValueTicks } from './ValueTicks';
import { figureText, MEASURE_CHOICES, MEASURES, readTarget } from './wording';

const FIRST_TARGETS: Readonly<Record<Measure, string>> = { time: '30', score: '', wins: '75' };

/** Every job of the bots, for one bot and one measure: a playtest, a search and a chart. */
export function Balance({ studio, isShown }: { studio: Studio; isShown: boolean }): ReactNode {
  const { editor } = studio;
  const [skill, setSkill] = useState<SkillId>('novice');
  const [measure, setMeasure] = useState<Measure>('time');
  const [targets, setTargets] = useState(FIRST_TARGETS);
  const [ticked, setTicked] = useState<readonly string[]>();
  const [isAsked, setAsked] = useState(false);
  const id = useId();

  const botSetup = useBotSetup(studio);
  const measured = useEffects(editor.subject, botSetup, { skill, measure }, isShown);
  const playtest = usePlaytest(studio, botSetup);
  const search = useSearch(editor, botSetup);
  const chart = useChart(editor.subject, botSetup, measure);
  // The work goes on behind other tabs, with nothing to draw.
  if (!isShown) return null;

  const { effects } = measured;
  const present = measured.isStale ? undefined : effects?.present;
  const entries = numberFields(editor.subject);
  const keys = ticked ?? (effects ? suggestedKeys(effects) : []);
  const target = readTarget(measure, targets[measure]);
  const isRunning = search.status.state === 'running';
  const isWaiting = !ticked && measured.status.state === 'running';
  const noKeys = keys.length === 0 && !isWaiting && 'Tick at least one value that may move.';
  const fault = typeof target === 'string' ? target : noKeys;

  const finding = search.status.state === 'done' ? search.status.result : undefined;
  const checked = finding?.designKeys[1] === botSetup.designKey ? finding : undefined;

  function find(): void {
    setAsked(Boolean(fault));
    if (typeof target === 'number' && keys.length > 0)
      search.find({ skill, measure, target }, keys);
  }

  return (
    <div className={styles.columns}>
      <SegmentedControl label="Bot" value={skill} options={SKILL_CHOICES} onChange={setSkill} />
      <SegmentedControl
        label="Measure"
        className={styles.measures}
        value={measure}
        options={MEASURE_CHOICES}
        onChange={setMeasure}
      />
      <p className={classNames(panel.note, styles.across)}>
        Bot figures show which way a change goes, not how people will do. Brackets hold a figure’s
        margin: where it may truly lie.
      </p>
      <Playtest
        job={playtest}
        skill={skill}
        measure={measure}
        watch={studio.run.watch}
        onStart={() => playtest.start(measure, checked)}
      />
      <section className={panel.stack}>
        <h2>Ask for a difficulty</h2>
        <form
          className={styles.aim}
          onSubmit={(event) => {
            event.preventDefault();
            find();
          }}
        >
          <label htmlFor={id}>Goal</label>
          <input
            id={id}
            type="text"
            inputMode="decimal"
            autoComplete="off"
            maxLength={20}
            aria-invalid={isAsked && typeof target === 'string'}
            aria-describedby={`${id}-unit`}
            className={panel.input}
            value={targets[measure]}
            onChange={(event) => setTargets({ ...targets, [measure]: event.target.value })}
            onFocus={(event) => event.target.select()}
          />
          <span id={`${id}-unit`}>{MEASURES[measure].unit}</span>
          {present && <span className={styles.now}>Now: {figureText(measure, present)}</span>}
        </form>
        <Button
          variant={isRunning ? 'secondary' : 'primary'}
          icon={isRunning ? X : Sparkles}
          disabled={isWaiting && !isRunning}
          onClick={isRunning ? search.cancel : find}
        >
          {isRunning ? 'Cancel' : 'Find Values'}
        </Button>
        {isAsked && fault && (
          <p role="alert" className={panel.problem}>
            {fault}
          </p>
        )}
        <JobStatusLine label="Search" status={search.status} />
        <div role="status">
          {finding && (
            <FindingCard finding={finding} designKey={botSetup.designKey} editor={editor} />
          )}
        </div>
        <ValueTicks
          entries={entries}
          measure={measure}
          measured={measured}
          keys={keys}
          onChange={setTicked}
        />
      </section>
      <ChartPanel chart={chart} entries={entries} suggested={keys[0]} />
    </div>
  );
}
