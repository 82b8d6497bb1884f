// Tabs do random things to designs. The model says what each design must hold afterwards.
import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { levelsFileText } from '#kit/levels/file.ts';
import { findGame } from '#lib/games.ts';
import { currentNotices } from '#lib/notices.ts';
import { newDesignId, pickDesign } from '#pages/studio/editor/pick-design.ts';
import { useEditor } from '#pages/studio/editor/use-editor.ts';
import { readImport } from '#pages/studio/share/read-import.ts';
import { addDesigns } from '#variants/designs-file.ts';
import { completeVariant } from '#variants/fit.ts';
import { makeVariant } from '#variants/format.ts';
import { contentsOf, deleteDesign, duplicateDesign, renameDesign } from '#variants/my-variants.ts';
import fc from 'fast-check';
import { closeTab, fillableStores, openTab } from '../../variants/tabs';

const STEPS = 80;
const PLACES = ['snake', 'pacman'].flatMap((id) =>
  ['classic', 'deluxe'].map((mode) => `${id}/${mode}`),
);
const games = {};
for (const id of ['snake', 'pacman']) games[id] = (await findGame(id).load()).default;

/** The model follows a name, one value and the first level's name. */
const stockOf = (place) => {
  const [id, mode] = place.split('/');
  const { tuningFile, levels } = games[id];
  const level = levels.modes.includes(mode) ? levels.released[0].name : undefined;
  return { place, name: '', delay: tuningFile[mode].endDelay, level };
};
const ofDesign = ({ game, mode, details, values, levels }) => {
  const stock = stockOf(`${game}/${mode}`);
  return {
    ...stock,
    name: details.name,
    delay: values.endDelay,
    level: levels?.[0].name ?? stock.level,
  };
};
const ofEditor = ({ subject, details, draft, draftLevels }) => ({
  place: `${subject.gameId}/${subject.mode}`,
  name: details.name,
  delay: draft.endDelay,
  level: draftLevels[0]?.name,
});
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

test.each([1, 2, 3, 4, 5, 6])(
  'only an action aimed at a design changes it: seed %i',
  async (seed) => {
    const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS * 10 });
    const pick = (list) => list[numbers.pop() % list.length];
    const isFull = fillableStores();
    const model = new Map();
    const tabs = [{ store: await openTab() }, { store: await openTab() }];
    const held = (tab) => model.get(tab.id) ?? stockOf(tab.place);
    const dispatch = (tab, action) => void act(() => tab.view.result.current.dispatch(action));

    function open(tab, place, wanted) {
      const [id, mode] = place.split('/');
      tab.view?.unmount();
      Object.assign(tab, { place, id: pickDesign(tab.store, id, mode, [wanted]), past: [] });
      tab.isFollowing = false;
      const designId = tab.id;
      tab.view = renderHook(() => useEditor(findGame(id), mode, games[id], designId, tab.store));
    }
    /** Each tab on the design gains a step to undo, and changes from elsewhere share one. */
    function change(id, next, author, isUndo) {
      const before = model.get(id) ?? stockOf(next.place);
      if (isSame(before, next)) return;
      for (const tab of tabs.filter((one) => one.id === id)) {
        if (tab === author ? !isUndo : !tab.isFollowing) tab.past.push(before);
        tab.isFollowing = tab !== author;
      }
      model.set(id, next);
    }
    const edit = (tab, action, parts) => {
      dispatch(tab, { type: 'change', ...action });
      change(tab.id, { ...held(tab), ...parts }, tab);
    };
    const anyId = () => pick([...model.keys()]);
    const fileFor = (tab, text) => {
      const [id, mode] = tab.place.split('/');
      return readImport(findGame(id), games[id], mode, new File([text], 'file.json'));
    };

    const actions = {
      value: (tab, n) => edit(tab, { values: { endDelay: 101 + n } }, { delay: 101 + n }),
      name: (tab, n) => edit(tab, { details: { name: `N${n}` } }, { name: `N${n}` }),
      async importLevels(tab, n) {
        const [first] = tab.view.result.current.draftLevels ?? [];
        if (!first) return;
        const { change: levels } = await fileFor(
          tab,
          levelsFileText([{ ...first, name: `L${n}` }]),
        );
        edit(tab, levels, { level: `L${n}` });
      },
      async importValues(tab, n) {
        edit(tab, (await fileFor(tab, `{"endDelay": ${101 + n}}`)).change, { delay: 101 + n });
      },
      reset(tab) {
        dispatch(tab, { type: 'load', details: { name: '' } });
        change(tab.id, stockOf(tab.place), tab);
      },
      undo(tab) {
        dispatch(tab, { type: 'undo' });
        if (tab.past.length > 0) change(tab.id, tab.past.pop(), tab, true);
      },
      changeGameOrMode: (tab) => open(tab, pick(PLACES), tab.id),
      startNew: (tab) => open(tab, tab.place, newDesignId()),
      joinOtherTab(tab) {
        const { place, id } = tabs.find((other) => other !== tab);
        if (model.has(id)) open(tab, place, id);
      },
      remix(tab, n) {
        const place = pick(PLACES);
        const [id, mode] = place.split('/');
        const variant = makeVariant(findGame(id), mode, { name: `R${n}` });
        const design = tab.store.edit(
          contentsOf(completeVariant(findGame(id), games[id], variant)),
        );
        model.set(design.id, { ...stockOf(place), name: `R${n}` });
        open(tab, place, design.id);
      },
      async importChangedCopy({ store }, n) {
        const id = anyId();
        if (!id) return;
        const design = store.known.get(id);
        const copy = { ...design, details: { ...design.details, name: `I${n}` } };
        await act(() => addDesigns([copy], store));
        const added = store.list.find((one) => !model.has(one.id));
        model.set(added.id, { ...model.get(id), name: `I${n}` });
      },
      rename({ store }, n) {
        const id = anyId();
        if (!id) return;
        renameDesign(id, `M${n}`, store);
        change(id, { ...model.get(id), name: `M${n}` });
      },
      duplicate({ store }) {
        const id = anyId();
        if (!id) return;
        const name = `${model.get(id).name || 'Untitled'} copy`;
        model.set(duplicateDesign(store.known.get(id), store).id, { ...model.get(id), name });
      },
      async delete({ store }) {
        const id = anyId();
        if (!id) return;
        deleteDesign(id, store);
        if (pick([true, false])) return currentNotices().at(-1).action.run();
        model.delete(id);
        await act(() => store.save());
        for (const tab of tabs.filter((one) => one.id === id)) open(tab, tab.place, id);
      },
      async editAndReload(tab, n) {
        if (isFull.local) return;
        actions.value(tab, n);
        closeTab(tab.store);
        await act(async () => void (tab.store = await openTab()));
        open(tab, tab.place, tab.id);
      },
      fillOrFree: () =>
        Object.assign(isFull, { database: pick([true, false]), local: pick([true, false, false]) }),
    };

    for (const tab of tabs) open(tab, PLACES[1]);
    const done = [];
    for (let step = 0; step < STEPS; step++) {
      const [tab, name] = [pick(tabs), pick([...Object.keys(actions), 'value', 'undo'])];
      done.push(`${name} in tab ${tabs.indexOf(tab)}`);
      await actions[name](tab, step);
      const saved = await act(() => Promise.all(tabs.map(({ store }) => store.save())));
      if (saved.includes(false)) expect(isFull).toEqual({ database: true, local: true });
      for (const one of tabs) {
        const listed = new Map(one.store.list.map((design) => [design.id, ofDesign(design)]));
        expect(listed, done.join(', ')).toEqual(model);
        expect(ofEditor(one.view.result.current), done.join(', ')).toEqual(held(one));
      }
    }

    isFull.local = false;
    for (const { store } of tabs) closeTab(store);
    const { list } = await openTab();
    expect(new Map(list.map((design) => [design.id, ofDesign(design)]))).toEqual(model);
    expect(model.size).toBeGreaterThan(3);
  },
);
