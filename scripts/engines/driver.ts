import { existsSync } from 'node:fs';
import path from 'node:path';

/** The little that the check asks of a browser. */
export interface Driver {
  readonly version: string;
  goto(url: string): Promise<unknown>;
  /** The value of a JavaScript expression, awaited. */
  evaluate(expression: string): Promise<unknown>;
  press(key: 'Enter' | ' '): Promise<unknown>;
  /** With a finger, at a point of the window. */
  tap(x: number, y: number): Promise<unknown>;
  /** A PNG of the window, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** A browser or its driver is not on this machine. The message says what to install. */
export class NotInstalled extends Error {}

export function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
}
