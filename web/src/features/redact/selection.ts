/** Follows what is selected in the result or, which also works by keyboard, in the original. */
import { useEventListener } from "@vueuse/core";
import { shallowRef } from "vue";
import { codePoints, type Stretch } from "./marks";

/** A text area gives every line end as one character, where `text` may have two. */
function selectedInBox({ value, selectionStart, selectionEnd }: HTMLTextAreaElement, text: string): Stretch {
  const lineEnds = text.match(/\r\n?|\n/g) ?? [];
  function offset(position: number) {
    const before = value.slice(0, position);
    const passed = lineEnds.slice(0, before.split("\n").length - 1);
    return codePoints(before) + passed.join("").length - passed.length;
  }
  return { start: offset(selectionStart), end: offset(selectionEnd) };
}

/** A selection has several ranges in Firefox, where Ctrl adds one. */
function selectedIn(element: Element): Stretch[] {
  const selection = getSelection();
  if (!selection) return [];
  // A triple click ends its selection outside the element.
  function offset(node: Node, position: number) {
    const before = new Range();
    before.selectNodeContents(element);
    const side = before.comparePoint(node, position);
    if (side === 0) before.setEnd(node, position);
    return side < 0 ? 0 : codePoints(before.toString());
  }
  return Array.from({ length: selection.rangeCount }, (_, index) => {
    const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(index);
    return { start: offset(startContainer, startOffset), end: offset(endContainer, endOffset) };
  });
}

const hasText = ({ start, end }: Stretch) => start < end;

export function useSelection(box: () => HTMLTextAreaElement | null, result: () => Element | null, text: () => string) {
  const selected = shallowRef<Stretch[]>([]);
  function read() {
    const [original, shown] = [box(), result()];
    if (!original || !shown) return void (selected.value = []);
    const inResult = selectedIn(shown).filter(hasText);
    selected.value = inResult.length ? inResult : [selectedInBox(original, text())].filter(hasText);
  }
  // A text area keeps its selection unseen after it has lost the focus.
  function clearBox() {
    const original = box();
    original?.setSelectionRange(original.selectionEnd, original.selectionEnd);
  }
  function clear() {
    clearBox();
    getSelection()?.removeAllRanges();
    selected.value = [];
  }
  useEventListener(document, ["selectionchange", "select"], read, { capture: true });
  useEventListener(result, "pointerdown", clearBox);
  return { selected, clear };
}
