import { useAtom, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { SKILLS } from '#kit/contract/bot.ts';
import { optionsFor } from '#kit/contract/modes.ts';
import { TICK_MS } from '#kit/run/time.ts';
import { effectsSwitchAtom } from '#device/silence.ts';
import { ControlsLine } from '#game/panels/ControlsLine.tsx';
import { useControls } from '#game/use-controls.ts';
import { useGame } from '#game/use-game.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { Select } from '#ui/Select.tsx';
import { Switch } from '#ui/Switch.tsx';
import panel from '../panel.module.css';
import { TextField } from '../TextField';
import { MAX_SEED_LENGTH, SKILL_CHOICES, type StudioChoices } from './use-studio-choices';

export function RunSettings({ choices }: { choices: StudioChoices }): ReactNode {
  const { fixedSeed, fixSeed, options, setOptions, skill, showGuides, choose } = choices;
  const { seed = '', levels } = useAtomValue(useGame().atoms.setup) ?? {};
  const [effects, setEffects] = useAtom(effectsSwitchAtom);
  const { mode } = useControls();
  const { reactionTicks, error } = SKILLS[skill];

  return (
    <>
      <section className={panel.stack}>
        <h2>Course</h2>
        <Switch
          label="Fixed seed"
          checked={fixedSeed !== undefined}
          onChange={(fixed) => fixSeed(fixed ? seed : undefined)}
        />
        <TextField
          aria-label="Seed"
          maxLength={MAX_SEED_LENGTH}
          value={fixedSeed ?? seed}
          onCommit={(text) => fixSeed(text.trim())}
        />
        <p className={panel.note}>With a fixed seed, every run meets the same course.</p>
        {optionsFor(mode, levels).map(({ id, label, choices: offered }) => (
          <Select
            key={id}
            label={label}
            value={options[id] ?? ''}
            options={offered}
            onChange={(value) => setOptions({ ...options, [id]: value })}
          />
        ))}
      </section>
      <section className={panel.stack}>
        <h2>Bot</h2>
        <SegmentedControl
          label="Skill of the bot on screen"
          value={skill}
          options={SKILL_CHOICES}
          onChange={(value) => choose({ skill: value })}
        />
        <p className={panel.note}>
          It reacts in {Math.round(reactionTicks * TICK_MS)} ms. Its error is {error}, from 0
          (flawless) to 1.
        </p>
      </section>
      <section className={panel.stack}>
        <h2>Picture and sound</h2>
        <Switch
          label="Guides, such as the jump arc"
          checked={showGuides}
          onChange={(value) => choose({ showGuides: value })}
        />
        <Switch label="Sound effects" checked={effects} onChange={setEffects} />
        <p className={panel.note}>
          With Hit boxes on, a line from each box shows where its velocity takes it in ten ticks.
        </p>
      </section>
      <section className={panel.stack}>
        <h2>Controls</h2>
        <ControlsLine />
        <p className={panel.note}>
          F2 moves the keys between the game and the controls. Ctrl+Z undoes, and Ctrl+Shift+Z
          redoes.
        </p>
      </section>
    </>
  );
}
