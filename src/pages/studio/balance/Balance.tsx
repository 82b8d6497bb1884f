import { Sparkles, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import { useBotSetup } from '../playtest/use-bot-setup';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import styles from './Balance.module.css';
import { ChartPanel } from './ChartPanel';
import { suggestedKeys } from './effects';
import { FindingCard } from './FindingCard';
import type { Measure } from './aim';
import { AimForm } from './AimForm';
import { JobStatusLine } from './JobStatusLine';
import { useChart } from './use-chart';
import { useEffects } from './use-effects';
import { useSearch } from './use-search';
import { numberFields } from './value-steps';
import { ValueTicks } from './ValueTicks';
import { readTarget } from './wording';

const FIRST_TARGETS: Readonly<Record<Measure, string>> = { time: '30', score: '', wins: '75' };

/** An aim for one bot, the values that may move, and a search for values that meet it. */
export function Balance(studio: Studio): ReactNode {
  const { editor } = studio;
  const isShown = useParam('tab')[0] === 'balance';
  const [skill, setSkill] = useState<SkillId>('novice');
  const [measure, setMeasure] = useState<Measure>('time');
  const [targets, setTargets] = useState(FIRST_TARGETS);
  const [ticked, setTicked] = useState<readonly string[]>();
  const [isAsked, setAsked] = useState(false);

  const botSetup = useBotSetup(studio);
  const measured = useEffects(editor.subject, botSetup, { skill, measure }, isShown);
  const search = useSearch(editor, botSetup);
  const chart = useChart(editor.subject, botSetup, measure);
  // The work goes on behind other tabs, with nothing to draw.
  if (!isShown) return null;

  const { effects } = measured;
  const entries = numberFields(editor.subject);
  const keys = ticked ?? (effects ? suggestedKeys(effects) : []);
  const target = readTarget(measure, targets[measure]);
  const isRunning = search.status.state === 'running';
  const isWaiting = !ticked && measured.status.state === 'running';
  const noKeys = keys.length === 0 && !isWaiting && 'Tick at least one value that may move.';
  const fault = typeof target === 'string' ? target : noKeys;

  function find(): void {
    setAsked(Boolean(fault));
    if (typeof target === 'number' && keys.length > 0)
      search.find({ skill, measure, target }, keys);
  }

  return (
    <div className={styles.columns}>
      <section className={panel.stack}>
        <h2>Ask for a difficulty</h2>
        <p className={panel.note}>
          These are bot figures: they show which way a change goes, not how people will do.
        </p>
        <AimForm
          skill={skill}
          measure={measure}
          target={targets[measure]}
          isInvalid={isAsked && typeof target === 'string'}
          present={measured.isStale ? undefined : effects?.present}
          onSkill={setSkill}
          onMeasure={setMeasure}
          onTarget={(text) => setTargets({ ...targets, [measure]: text })}
          onEnter={find}
        />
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
          {search.status.state === 'done' && (
            <FindingCard
              finding={search.status.result}
              designKey={botSetup.designKey}
              editor={editor}
            />
          )}
        </div>
      </section>
      <ValueTicks
        entries={entries}
        measure={measure}
        measured={measured}
        keys={keys}
        onChange={setTicked}
      />
      <ChartPanel chart={chart} entries={entries} suggested={keys[0]} />
    </div>
  );
}
