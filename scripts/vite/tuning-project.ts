import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runnerImport } from 'vite';
import type { TuningSchema } from '../../scenes/kit/tuning/schema.ts';
import type * as FileText from '../tuning/file-text.ts';

/** Game code is written for Vite, so Vite loads it: afresh each time, since a schema may change. */
export async function importSource<Module>(file: string): Promise<Module> {
  return (await runnerImport<Module>(file, { logLevel: 'error' })).module;
}

let fileText: Promise<typeof FileText> | undefined;

/** The tuning.json files under one project root. */
export class TuningProject {
  private readonly scenes: string;

  constructor(root: string) {
    this.scenes = path.join(root, 'scenes');
  }

  gameIds(): string[] {
    return readdirSync(this.scenes).filter((id) => existsSync(this.fileOf(id)));
  }

  /** The game whose tuning.json this path is, if any. */
  gameOf(file: string): string | undefined {
    if (!file.endsWith('tuning.json')) return undefined;
    const id = path.basename(path.dirname(file));
    return path.resolve(file) === this.fileOf(id) ? id : undefined;
  }

  read(id: string): string {
    return readFileSync(this.fileOf(id), 'utf8');
  }

  /** Checks the file as it is once the schema has loaded, or else the given text. */
  async check(id: string, text?: string): Promise<FileText.Reading> {
    const [{ checkTuningText }, schema] = await this.toolsFor(id);
    return checkTuningText(id, schema, text ?? this.read(id));
  }

  /** Returns the file's new contents. Throws, and writes nothing, if any value is at fault. */
  async save(id: string, request: unknown): Promise<unknown> {
    const [{ checkTuningText, withValues }, schema] = await this.toolsFor(id);
    const before = this.read(id);
    const after = withValues(id, schema, before, request);
    const { file, problem } = checkTuningText(id, schema, after);
    if (problem) throw new Error(problem);
    if (after !== before) writeFileSync(this.fileOf(id), after);
    return file;
  }

  private fileOf(id: string): string {
    return path.join(this.scenes, id, 'tuning.json');
  }

  private async toolsFor(id: string): Promise<[typeof FileText, TuningSchema]> {
    fileText ??= importSource(path.resolve(import.meta.dirname, '../tuning/file-text.ts'));
    const schema = importSource<{ default: TuningSchema }>(path.join(this.scenes, id, 'tuning.ts'));
    return Promise.all([fileText, schema.then((module) => module.default)]);
  }
}
