import { createElement, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { showNotice } from './notices';

const MESSAGE = 'Part of the site did not load. Check your connection.';

export class LoadError extends Error {}

export function failedToLoad(cause: unknown): never {
  throw new LoadError(MESSAGE, { cause });
}

/** Reloading is left to the player, who may be in the middle of a run. Other errors are bugs. */
export function warnUnloaded(error: unknown): void {
  if (!(error instanceof LoadError)) throw error;
  const action = { label: 'Reload', run: () => location.reload() };
  showNotice({ id: 'unloaded', text: MESSAGE, action });
}

/** Code that is not in the first download. */
export interface Late<Module> {
  /** Rejects with a LoadError. */
  readonly load: () => Promise<Module>;
  readonly loaded: () => Module | undefined;
}

export function late<Module>(fetch: () => Promise<Module>): Late<Module> {
  let module: Module | undefined;
  return { load: async () => (module ??= await fetch().catch(failedToLoad)), loaded: () => module };
}

/**
 * A component that fetches its code when it is first shown. React's `lazy` would hold it back for
 * 300 ms at least, however soon the code arrived.
 */
export function lateComponent<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): ((props: Props) => ReactNode) & Late<ComponentType<Props>> {
  const code = late(fetch);
  function LateComponent(props: Props): ReactNode {
    const [component, setComponent] = useState(code.loaded);
    useEffect(() => {
      if (!component) code.load().then(() => setComponent(code.loaded), warnUnloaded);
    }, [component]);
    return component ? createElement(component, props) : placeholder;
  }
  return Object.assign(LateComponent, code);
}
