// The box of items. A browser takes seconds to lay out a long paste, so long text is held outside
// the box, which shows only its start until somebody wants to edit it.
import { byId, typeText } from "./dom";

const mostShown = 20_000;
const previewLength = 200;

const box = byId("items") as HTMLTextAreaElement;
let held: string | undefined;
/** The last text that was held, in case Undo brings back its start. */
let lastHeld = "";
let isSample = false;

export function getItems(): string {
  return held ?? box.value;
}

/** A paste replaces a sample that the user has not touched. */
export function setItems(given: string, sample = false): void {
  const text = given.replace(/\r\n?/g, "\n"); // As the box itself would.
  hold(text.length > mostShown ? text : undefined);
  box.value = held ? previewOf(text) : text;
  box.scrollTop = 0;
  isSample = sample;
}

function previewOf(text: string): string {
  return `${text.slice(0, previewLength)} …`;
}

function hold(text: string | undefined): void {
  held = text;
  lastHeld = text ?? lastHeld;
  byId("held").hidden = text === undefined;
  showCount();
}

export function showCount(items?: number): void {
  const size =
    items === undefined
      ? `${held?.length.toLocaleString("en") ?? 0} characters`
      : `${items.toLocaleString("en")} items`;
  byId("held-size").textContent = size;
}

/** Shows all the text, with a part of it selected and in sight. */
export function selectItems(from: number, to: number): void {
  const text = getItems();
  hold(undefined);
  box.value = text.slice(0, to);
  const bottom = box.scrollHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(from, to);
  box.scrollTop = bottom - box.clientHeight;
}

function isAllSelected(): boolean {
  return box.selectionEnd - box.selectionStart === box.value.length;
}

/** What keeps a pasted number from joining the one beside it. */
function gapBetween(left: string, right: string): string {
  if (!/[\d.]$/.test(left) || !/^[\d.]/.test(right)) return "";
  return /, ?/.exec(left + right)?.[0] ?? " ";
}

/** `changed` is told whether the text is a new input, and not an edit of the last. */
export function onItems(changed: (isNew: boolean) => void): void {
  let replacing = false;
  box.onbeforeinput = (event) => {
    replacing = isAllSelected() || event.inputType === "insertFromPaste";
    if (held === undefined) return;
    if (isAllSelected()) return hold(undefined);
    event.preventDefault();
    byId("held").animate({ opacity: [0, 1] }, 400);
  };
  box.oninput = () => {
    isSample = false;
    if (held === undefined && lastHeld && box.value === previewOf(lastHeld)) {
      setItems(lastHeld);
      return changed(true);
    }
    // A phone's keyboard may type even though it was told not to.
    if (held === undefined) changed(replacing);
    else setItems(held);
    replacing = false;
  };
  box.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (held !== undefined || (isSample && box.selectionStart === box.selectionEnd)) box.select();
    const [before, after] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    const text = gapBetween(before, pasted) + pasted + gapBetween(pasted, after);
    if (text === pasted && pasted.length <= mostShown) return;
    if (pasted.length <= mostShown) return typeText(event, text);
    event.preventDefault();
    setItems(before + text + after);
    changed(true);
  };
  box.oncopy = box.oncut = (event) => {
    if (held === undefined || !isAllSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text", held);
    if (event.type !== "cut") return;
    setItems("");
    changed(true);
  };
  byId("reveal").onclick = () => selectItems(0, 0);
}
