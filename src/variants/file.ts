import { parseJsonText } from '#lib/json-text.ts';
import { readText } from '#lib/read-text.ts';
import { fileSlugOf } from '#lib/slug.ts';
import { downloadText } from '#ui/download-text.ts';
import { MAX_VARIANT_BYTES, variantFileText, type Variant } from './format';

/** Named so that, in `scenes/<id>/variants/`, it plays at the address that Publish would give it. */
export function downloadVariant(variant: Variant): void {
  const slug = fileSlugOf(variant.name) || `${variant.game}-${variant.mode}`;
  downloadText(`${slug}.json`, variantFileText(variant), 'application/json');
}

/** Each line of an error from `read` starts with the file's name. */
export async function namingFile<Result>(file: File, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const lines = (error as Error).message.split('\n').map((line) => `${file.name}: ${line}`);
    throw new Error(lines.join('\n'), { cause: error });
  }
}

/** Passes a file's JSON to `read`. An error, from either, names the file. */
export function readJsonFile<Result>(
  file: File,
  read: (json: unknown) => Result | Promise<Result>,
): Promise<Result> {
  return namingFile(file, async () => {
    if (file.size > MAX_VARIANT_BYTES) {
      throw new Error(`it is over ${MAX_VARIANT_BYTES / 1e6} MB, the most that a variant can be.`);
    }
    return read(parseJsonText(await readText(file)));
  });
}
