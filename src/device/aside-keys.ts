// The keys under which copies of damaged text are kept.

export const asideKey = (key: string, copy: number): string => `${key}_damaged_${copy}`;

/** The key that a copy was made of. Any other key comes back as it is. */
export const originalKey = (key: string): string => key.replace(/_damaged_\d+$/, '');

export const isSetAside = (key: string): boolean => originalKey(key) !== key;
