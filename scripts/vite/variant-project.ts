import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Answer } from '#pages/studio/dev/protocol.ts';
import type { GameData } from '#variants/fit.ts';
import type { Variant } from '#variants/format.ts';
import type * as Games from '../tuning/game-parts.ts';
import type * as VariantText from '../tuning/variant-text.ts';
import { importTool } from './import-source.ts';
import type { TuningProject } from './tuning-project.ts';

let variantText: Promise<typeof VariantText> | undefined;

export function variantTools(): Promise<typeof VariantText> {
  return (variantText ??= importTool('variant-text.ts'));
}

/** The files in each game's `variants` folder. */
export class VariantProject {
  private games?: Promise<typeof Games>;

  constructor(private readonly project: TuningProject) {}

  /** Call it when a game's code has changed. */
  forgetGames(): void {
    this.games = undefined;
  }

  /** Checks a file's shape alone. */
  async read(id: string, file: string): Promise<Variant> {
    const { parseVariantText } = await variantTools();
    return parseVariantText(file, readFileSync(path.join(this.folderOf(id), file), 'utf8'));
  }

  /** Checks a variant against its game and its neighbours, and returns the picture for its card. */
  async check(id: string, file: string, variant: Variant): Promise<string> {
    const { fitVariant, slugOfFile } = await variantTools();
    const [{ entry, drawCard }, data] = await this.partsOf(id);
    const opened = fitVariant(entry, data, variant);
    const twin = (await this.filesOf(id, slugOfFile(file))).find(
      (other) => other.file !== file && other.variant?.mode === variant.mode,
    );
    if (twin) throw new Error(`${twin.file} has the same address and mode. Rename one of them.`);
    return drawCard(opened);
  }

  /** Throws, and writes nothing, if the variant is at fault. */
  async publish(id: string, json: unknown, warn: boolean): Promise<Answer> {
    const { fileSlugOf, publishedText, readVariant, slugOf } = await variantTools();
    const [{ entry }, data] = await this.partsOf(id);
    const variant = readVariant(json);
    const slug = fileSlugOf(variant.name);
    if (!slugOf(slug))
      throw new Error('Give the variant a name first, with a letter or a digit in it.');

    const sameSlug = await this.filesOf(id, slugOf(slug));
    const old = sameSlug.find((one) => (one.variant?.mode ?? variant.mode) === variant.mode);
    const file =
      old?.file ?? (sameSlug.length > 0 ? `${slug}.${variant.mode}.json` : `${slug}.json`);
    const shown = `scenes/${id}/variants/${file}`;
    const text = publishedText(entry, data, { ...variant, remix: old?.variant?.remix });
    const location = path.join(this.folderOf(id), file);
    const replaces = old && readFileSync(location, 'utf8') !== text;
    if (replaces && warn)
      return { warning: `${shown} exists. Replace it, or choose another name.` };

    mkdirSync(this.folderOf(id), { recursive: true });
    writeFileSync(location, text);
    return { published: { path: shown, slug } };
  }

  /** Throws if a shipped variant that fits the game now would not with these files. */
  async checkAgainst(id: string, tuningFile: unknown, levelsFile: unknown): Promise<void> {
    const { fitVariant } = await variantTools();
    const [{ entry }, now] = await this.partsOf(id);
    const levels = now.levels && { ...now.levels, file: levelsFile ?? now.levels.file };
    const faultOn = (data: GameData, variant: Variant): string | undefined => {
      try {
        fitVariant(entry, data, variant);
        return undefined;
      } catch (error) {
        return (error as Error).message;
      }
    };
    const broken = (await this.filesOf(id)).flatMap(({ file, variant }) => {
      if (!variant || faultOn(now, variant)) return [];
      const fault = faultOn({ ...now, tuningFile, levels }, variant);
      return fault ? [`This would break scenes/${id}/variants/${file}: ${fault}`] : [];
    });
    if (broken.length > 0) throw new Error(broken.join('\n'));
  }

  private folderOf(id: string): string {
    return path.join(this.project.root, 'scenes', id, 'variants');
  }

  /** The files, or those of one slug. One with a fault has no `variant`. */
  private async filesOf(id: string, slug?: string): Promise<{ file: string; variant?: Variant }[]> {
    const { slugOfFile } = await variantTools();
    const files = existsSync(this.folderOf(id)) ? readdirSync(this.folderOf(id)) : [];
    return Promise.all(
      files
        .filter((file) => file.endsWith('.json') && (!slug || slugOfFile(file) === slug))
        .map(async (file) => ({ file, variant: await this.read(id, file).catch(() => undefined) })),
    );
  }

  private async partsOf(id: string): Promise<[Games.GameParts, GameData]> {
    this.games ??= importTool('game-parts.ts', this.project.root);
    const tuningFile = await this.project.tuningFile(id).lastGood();
    const file = await this.project.levelsFile(id)?.lastGood();
    const parts = (await this.games).partsOf(id);
    const { schema, levels, feats } = parts;
    return [parts, { schema, tuningFile, feats, levels: levels && { ...levels, file } }];
  }
}
