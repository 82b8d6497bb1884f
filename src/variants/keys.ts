// Apart from their stores, so that the library can look for variants without loading those.

export const VARIANTS_KEY = 'gamebar_variants';
/** The first release kept named values here as presets, beside the studio's edits. */
export const PRESETS_KEY = 'gamebar_tuning';
