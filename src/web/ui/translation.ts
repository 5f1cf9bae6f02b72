// A browser that translates the page replaces its text nodes with nodes of its own. Preact goes on writing to
// the nodes that it made, so a score or a clock would seem to stop. Here such a node is put back as soon as its
// text changes, and the browser then translates it again.

/** For each text node that has been taken out of the page, the changes that were made to its parent at the time. */
const replacements = new WeakMap<Node, readonly MutationRecord[]>();

function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  const before = addedNodes[0]?.parentNode === target ? addedNodes[0] : nextSibling;
  for (const node of removedNodes) target.insertBefore(node, before?.parentNode === target ? before : null);
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
}

export function keepTextLiveUnderTranslation(): void {
  const removedTexts = new MutationObserver((changes) => {
    for (const { target } of changes)
      if (!target.parentNode) for (const change of replacements.get(target) ?? []) undo(change);
    // What was just undone must not itself be taken for a translation.
    page.takeRecords();
  });
  const page = new MutationObserver((changes) => {
    for (const { target, removedNodes } of changes) {
      for (const node of removedNodes) {
        if (!(node instanceof Text)) continue;
        replacements.set(node, changes.filter((change) => change.target === target).reverse());
        removedTexts.observe(node, { characterData: true });
      }
    }
  });
  page.observe(document.body, { childList: true, subtree: true });
}
