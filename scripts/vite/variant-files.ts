import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import type * as VariantText from '../tuning/variant-text.ts';
import { importSource } from './tuning-project.ts';

const VARIANT_FILE = /\/scenes\/([^/]+)\/variants\/([^/]+\.json)(\?summary)?$/;

/** Serves each shipped variant, and with `?summary` the little that a menu or a card needs. */
export function variantFiles(): Plugin {
  let tools: Promise<typeof VariantText> | undefined;
  return {
    name: 'variant-files',
    enforce: 'pre',
    load: {
      filter: { id: VARIANT_FILE },
      async handler(id) {
        const [, gameId = '', file = '', query] = VARIANT_FILE.exec(id) ?? [];
        tools ??= importSource(path.resolve(import.meta.dirname, '../tuning/variant-text.ts'));
        const { parseVariantText, summaryOf } = await tools;
        const variant = parseVariantText(readFileSync(id.replace(/\?summary$/, ''), 'utf8'));
        if (!query) return JSON.stringify(variant);
        const summary = JSON.stringify(summaryOf(gameId, file, variant));
        return { code: `export default ${summary};`, moduleType: 'js' };
      },
    },
  };
}
