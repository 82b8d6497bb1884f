// What makes the site installable.
import { readSite } from '../site-file/read.ts';
import { icon, token } from './pictures.ts';

export const MANIFEST_FILE = 'manifest.webmanifest';
const APPLE_ICON = 'icons/apple-touch.png';

const ICONS = [
  { src: 'icons/192.png', size: 192, purpose: 'any' },
  { src: 'icons/512.png', size: 512, purpose: 'any' },
  { src: 'icons/maskable.png', size: 512, purpose: 'maskable' },
];

export const APP_TAGS = [
  `<link rel="manifest" href="./${MANIFEST_FILE}">`,
  `<link rel="apple-touch-icon" href="./${APPLE_ICON}">`,
];

/** The icons as SVG, by file name. A launcher may crop a maskable one to a circle of 80%. */
export function icons(): Record<string, string> {
  return Object.fromEntries([
    ...ICONS.map(({ src, size, purpose }) => [
      src,
      icon(size, purpose === 'any' ? undefined : 0.74),
    ]),
    [APPLE_ICON, icon(180, 0.9)],
  ]);
}

export function manifest(): string {
  const { name, slogans } = readSite();
  return JSON.stringify({
    name,
    short_name: name,
    description: slogans.description,
    lang: 'en',
    categories: ['games'],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: token('ink'),
    theme_color: token('ink-deep'),
    icons: ICONS.map(({ src, size, purpose }) => ({
      src,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  });
}
