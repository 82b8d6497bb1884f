import { nearestName } from '#kit/tuning/suggest.ts';
import { slugOf } from '#lib/slug.ts';
import { DEFAULT_SITE, type Site, type Slogans } from './site.ts';

const LONGEST_NAME = 30;
const LONGEST_SLOGAN = 200;
/** Their places are left out if they are empty. */
const OPTIONAL_SLOGANS = ['sign', 'headlineAccent', 'lead', 'closingText', 'footer'];

const showValue = (value: unknown): string => JSON.stringify(value).replace(/^(.{60}).+/, '$1…');

function help(typed: string, names: readonly string[]): string {
  const meant = nearestName(typed, names);
  return meant ? `Did you mean ${meant}?` : `Use one of: ${names.join(', ')}.`;
}

/** Reads the parts of site.json, and gathers every fault. A part at fault reads as undefined. */
class Checker {
  readonly faults: string[] = [];

  constructor(private readonly ids: readonly string[]) {}

  refuse(key: string, value: unknown, demand: string): undefined {
    this.faults.push(`${key} is ${showValue(value)}, but ${demand}`);
  }

  entries(key: string, value: unknown, known?: object): [string, unknown][] {
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      return this.refuse(key || 'it', value, 'must be in { braces }.') ?? [];
    }
    return Object.entries(value).filter(([name]) => {
      if (!known || Object.hasOwn(known, name)) return true;
      const path = key ? `${key}.${name}` : name;
      this.faults.push(`${path} is not a key. ${help(name, Object.keys(known))}`);
      return false;
    });
  }

  text(key: string, value: unknown, longest: number, mayBeEmpty = false): string | undefined {
    if (typeof value !== 'string') return this.refuse(key, value, 'must be text in double quotes.');
    const text = value.replace(key.includes('headline') ? /[^\S\n]+/g : /\s+/g, ' ').trim();
    if (!text && !mayBeEmpty) return this.refuse(key, value, 'must not be empty.');
    if (Array.from(text).length <= longest) return text;
    return this.refuse(key, value, `may have ${longest} characters at most.`);
  }

  flag(key: string, value: unknown): boolean | undefined {
    if (typeof value === 'boolean') return value;
    return this.refuse(key, value, 'must be true or false, without quotes.');
  }

  colour(key: string, value: unknown): string | undefined {
    const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(String(value).trim())?.[1]?.toLowerCase();
    if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    return this.refuse(key, value, 'must be a colour such as "#3dd6ff".');
  }

  /** "Space Invaders" is space-invaders, and the number 2048 is an id too. */
  id(key: string, value: unknown): string | undefined {
    const typed = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
    if (this.ids.includes(slugOf(typed))) return slugOf(typed);
    this.faults.push(`${key} has ${showValue(value)}, which is no game. ${help(typed, this.ids)}`);
    return undefined;
  }

  idList(key: string, value: unknown, demand: string): string[] | undefined {
    if (!Array.isArray(value)) return this.refuse(key, value, demand);
    return [...new Set(value.flatMap((item) => this.id(key, item) ?? []))];
  }

  slogans(value: unknown): Slogans {
    const given = this.entries('slogans', value, DEFAULT_SITE.slogans).map(([name, text]) => [
      name,
      this.text(`slogans.${name}`, text, LONGEST_SLOGAN, OPTIONAL_SLOGANS.includes(name)),
    ]);
    return { ...DEFAULT_SITE.slogans, ...Object.fromEntries(given) };
  }

  titles(value: unknown): Site['titles'] {
    const given = this.entries('titles', value).map(([id, title]) => [
      this.id('titles', id),
      this.text(`titles.${id}`, title, LONGEST_NAME),
    ]);
    return Object.fromEntries(given);
  }
}

/** The site that the JSON describes, for a project with these games. Throws each fault on a line. */
export function checkSite(json: unknown, ids: readonly string[]): Site {
  const check = new Checker(ids);
  const readers: { [Key in keyof Site]: (value: unknown) => Site[Key] | undefined } = {
    name: (value) => check.text('name', value, LONGEST_NAME),
    logo: (value) => check.text('logo', value, Infinity)?.replaceAll('\\', '/'),
    accent: (value) => check.colour('accent', value),
    slogans: (value) => check.slogans(value),
    games: (value) =>
      /^all$/i.test(String(value))
        ? 'all'
        : check.idList('games', value, 'must be "all" or a list such as ["snake", "pong"].'),
    titles: (value) => check.titles(value),
    released: (value) => check.idList('released', value, 'must be a list such as ["hangman"].'),
    sampleFigures: (value) => check.flag('sampleFigures', value),
    samplePlayers: (value) => check.flag('samplePlayers', value),
  };
  const given = check
    .entries('', json, readers)
    .map(([key, value]) => [key, readers[key as keyof Site](value)]);
  if (check.faults.length > 0) throw new Error(check.faults.join('\n'));
  return { ...DEFAULT_SITE, ...Object.fromEntries(given) };
}
