// React's production build reports each commit to the hook of its developer tools.
export const commits = { all: 0, unchanged: 0 };

let changes: MutationObserver | undefined;

Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot() {
      commits.all++;
      if (changes?.takeRecords().length === 0) commits.unchanged++;
    },
  },
});

/** Counts from zero, and tells apart the commits that left the document as it was. */
export function watchCommits(): void {
  changes ??= new MutationObserver(() => {});
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  Object.assign(commits, { all: 0, unchanged: 0 });
}
