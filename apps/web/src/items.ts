// The box of items. A browser takes seconds to lay out a long paste, so long text is held outside
// the box until somebody wants to edit it.
import { byId } from "./dom";

const mostShown = 20_000;

const box = byId("items") as HTMLTextAreaElement;
const reveal = byId("reveal");
let held: string | undefined;

function hold(text: string | undefined): void {
  held = text;
  reveal.hidden = text === undefined;
  box.placeholder = text
    ? `${text.length.toLocaleString("en")} characters. Type to replace them.`
    : "";
}

export function getItems(): string {
  return held ?? box.value;
}

export function setItems(given: string): void {
  const text = given.replace(/\r\n?/g, "\n"); // As the box itself would.
  hold(text.length > mostShown ? text : undefined);
  box.value = held ? "" : text;
}

/** Shows all the text, with a part of it selected. */
export function selectItems(from: number, to: number): void {
  box.value = getItems();
  hold(undefined);
  box.setSelectionRange(from, to);
  box.focus();
}

box.oninput = () => hold(undefined);
box.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= mostShown) return;
  event.preventDefault();
  setItems(box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd));
  box.form?.dispatchEvent(new Event("input"));
};
reveal.onclick = () => selectItems(0, 0);
