import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath } from 'vite';
import type { Feats } from '#kit/levels/goal.ts';
import type { LevelSpec } from '#kit/levels/spec.ts';
import type { TuningSchema } from '#kit/tuning/schema.ts';
import type { Answer } from '#pages/studio/dev/protocol.ts';
import type * as FileText from '../tuning/file-text.ts';
import { DataFile } from './data-file.ts';
import { importSource, importTool } from './import-source.ts';
import { hasMedalTargets, staleMedalsNote } from './medal-table.ts';
import type { VariantProject } from './variant-project.ts';

export const TUNING = 'tuning.json';
const LEVELS = ['levels.json', 'words.json', 'deck.json'];

let fileText: Promise<typeof FileText> | undefined;
const tools = (): Promise<typeof FileText> => (fileText ??= importTool('file-text.ts'));

/** Each game's tuning.json and its file of levels, words or pairs, under one project root. */
export class TuningProject {
  private readonly files = new Map<string, DataFile>();

  constructor(readonly root: string) {
    // Now, so that each file's text is known from before any edit.
    for (const id of this.gameIds()) for (const name of [TUNING, ...LEVELS]) this.file(id, name);
  }

  gameIds(): string[] {
    const folders = readdirSync(path.join(this.root, 'scenes'));
    return folders.filter((id) => existsSync(this.pathOf(id, TUNING)));
  }

  /** The data file at this path, if it is one. */
  fileAt(location: string): DataFile | undefined {
    const [id, name] = [path.basename(path.dirname(location)), path.basename(location)];
    const isData = [TUNING, ...LEVELS].includes(name);
    return isData && normalizePath(location) === normalizePath(this.pathOf(id, name))
      ? this.file(id, name)
      : undefined;
  }

  tuningFile(id: string): DataFile {
    const file = this.file(id, TUNING);
    if (!file) throw new Error(`scenes/${id} has no ${TUNING}, so it is not a game.`);
    return file;
  }

  levelsFile(id: string): DataFile | undefined {
    return LEVELS.map((name) => this.file(id, name)).find(Boolean);
  }

  /** Throws, and writes nothing, if any value or level is at fault, or would break a variant. */
  async save(
    id: string,
    request: Readonly<Record<string, unknown>>,
    variants: VariantProject,
  ): Promise<Answer> {
    const { checkLevelsFile, checkTuningText, savedLevelsText, specifiedWarning, withValues } =
      await tools();
    const schema = await this.load<TuningSchema>(id, 'tuning.ts');
    const tuning = this.tuningFile(id);
    const text = withValues(id, schema, tuning.read(), request);
    const { file, problem } = checkTuningText(id, schema, text);
    if (problem) throw new Error(problem);

    const levels = this.levelsFile(id);
    let levelsText: string | undefined;
    const game = levels && (await this.levelledGame(id));
    if (request.levels !== undefined) {
      const isFiled = game?.levels.modes.some((mode) => mode === request.mode);
      const hasWords = game && !Array.isArray(game.levels.released);
      if (!levels || !game || !isFiled || (hasWords && 'levels' in Object(request.levels)))
        throw new Error(
          `${id} has no file for these levels. Publish them as a variant, under Share.`,
        );
      levelsText = savedLevelsText(id, game, levels.read(), request.levels);
    }

    const levelsFile = levelsText && (JSON.parse(levelsText) as unknown);
    // The new values must go with each level's own.
    if (game)
      checkLevelsFile(id, { ...game, tuningFile: file }, levelsFile ?? (await levels.lastGood()));
    await variants.checkAgainst(id, file, levelsFile);

    const warning = request.warn === true && specifiedWarning(id, this.specified(id), request);
    if (warning) return { warning };
    const hadMedals = hasMedalTargets(id, this.root);
    tuning.write(text);
    if (levelsText) levels?.write(levelsText);
    const note = hadMedals && !hasMedalTargets(id, this.root) ? staleMedalsNote(id) : undefined;
    return { file, levelsFile, note };
  }

  private file(id: string, name: string): DataFile | undefined {
    const location = this.pathOf(id, name);
    if (!existsSync(location)) return undefined;
    const file =
      this.files.get(location) ?? new DataFile(this.root, id, name, () => this.checkOf(id, name));
    this.files.set(location, file);
    return file;
  }

  private async checkOf(id: string, name: string): Promise<(text: string) => FileText.Reading> {
    const { checkLevelsText, checkTuningText } = await tools();
    if (name === TUNING) {
      const schema = await this.load<TuningSchema>(id, 'tuning.ts');
      return (text) => checkTuningText(id, schema, text);
    }
    const game = await this.levelledGame(id);
    return (text) => checkLevelsText(id, game, text);
  }

  private async levelledGame(id: string): Promise<FileText.LevelledGame> {
    const hasFeats = existsSync(this.pathOf(id, 'feats.ts'));
    return {
      levels: await this.load<LevelSpec>(id, 'levels.ts'),
      schema: await this.load<TuningSchema>(id, 'tuning.ts'),
      feats: hasFeats ? await this.load<Feats>(id, 'feats.ts') : undefined,
      tuningFile: await this.tuningFile(id).lastGood(),
    };
  }

  /** The Classic values that a test pins. */
  private specified(id: string): Readonly<Record<string, unknown>> {
    const file = path.join(this.root, 'tests/games', id, 'specified.json');
    return existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>)
      : {};
  }

  private pathOf(id: string, name: string): string {
    return path.join(this.root, 'scenes', id, name);
  }

  private async load<Value>(id: string, module: string): Promise<Value> {
    return (await importSource<{ default: Value }>(this.pathOf(id, module))).default;
  }
}
