// What the build, the early script and the app agree on about a prerendered page.
// See "Prerendered pages" in docs/hosting.md.

/** On `<html>` until the app has taken over. Its value is the route that the markup shows. */
export const PRERENDERED = 'data-prerendered';

/** On `<html>` until the app has taken over: the reasons, if any, why the markup may be wrong. */
export const STALE = 'data-stale';

/** On a `<template>` that holds the page at another address. Its value is that address's query. */
export const QUERY = 'data-query';

/** Fired on the document once the app has taken over. */
export const APP_READY = 'appready';

export const announceAppReady = (): void => void document.dispatchEvent(new Event(APP_READY));
