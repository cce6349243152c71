/** Whether a key belongs to a field, a dialog or the browser, and so is no shortcut of the page's. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const target = event.composedPath()[0];
  return (
    target instanceof Element &&
    !!target.closest("input:not([type=range]), textarea, select, dialog, [role=dialog], [contenteditable]")
  );
}
