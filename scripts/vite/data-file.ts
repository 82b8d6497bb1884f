import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Reading } from '../tuning/file-text.ts';

/** Loads what it needs of the game, and gives the check of the file's text. */
export type LoadCheck = () => Promise<(text: string) => Reading>;

/** A JSON file that designers edit, which remembers its last good contents. */
export class DataFile {
  private readonly textAtStart: string;
  private good: unknown;

  constructor(
    private readonly root: string,
    readonly gameId: string,
    readonly name: string,
    private readonly loadCheck: LoadCheck,
  ) {
    this.textAtStart = this.read();
  }

  /** From the project's root. */
  get path(): string {
    return `scenes/${this.gameId}/${this.name}`;
  }

  read(): string {
    return readFileSync(path.join(this.root, this.path), 'utf8');
  }

  write(text: string): void {
    if (text !== this.read()) writeFileSync(path.join(this.root, this.path), text);
  }

  /** Checks the file as it is once the game has loaded. */
  async check(): Promise<Reading> {
    const checkText = await this.loadCheck();
    const reading = checkText(this.read());
    this.good = reading.file ?? this.good ?? checkText(this.textAtStart).file;
    return reading;
  }

  /** Throws if the file has had a fault from the start. */
  async lastGood(): Promise<unknown> {
    const problem = this.good ? undefined : (await this.check()).problem;
    if (!this.good) throw new Error(problem);
    return this.good;
  }
}
