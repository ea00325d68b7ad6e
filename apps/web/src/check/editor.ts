// A text box with line numbers, in which Enter and Tab indent.
import { html, redraw, typeText } from "../dom";

const indent = "    ";

export class Editor {
  readonly box = html("textarea", {
    id: "code",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-label": "Your code. Tab indents: press Escape first to leave.",
  });
  private readonly numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  readonly element = html("div", { class: "editor" }, this.numbers, this.box);
  private leaving = false;

  constructor(changed: () => void) {
    this.box.oninput = () => {
      this.mark();
      changed();
    };
    this.box.onkeydown = (event) => this.press(event);
    this.box.onscroll = () => (this.numbers.scrollTop = this.box.scrollTop);
  }

  set(code: string): void {
    this.box.value = code;
    this.mark();
  }

  /** Numbers the lines, with some of them marked. */
  mark(lines: number[] = []): void {
    const count = this.box.value.split("\n").length;
    this.box.rows = Math.min(Math.max(count + 1, 8), 24);
    redraw(
      this.numbers,
      ...Array.from({ length: count }, (_, k) =>
        html(lines.includes(k + 1) ? "mark" : "span", {}, String(k + 1)),
      ),
    );
  }

  goTo(line: number): void {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = ((line - 4) * this.box.scrollHeight) / lines.length;
  }

  private press(event: KeyboardEvent): void {
    const { value, selectionStart: from, selectionEnd: to } = this.box;
    const lineStart = value.slice(0, from).lastIndexOf("\n") + 1;
    const before = value.slice(lineStart, from);
    const leaving = this.leaving;
    this.leaving = event.key === "Escape" || (leaving && event.key === "Shift");
    if (event.key === "Enter" && !event.isComposing) {
      typeText(
        event,
        `\n${/^\s*/.exec(before)?.[0] ?? ""}${/[:{]\s*$/.test(before) ? indent : ""}`,
      );
    } else if (event.key === "Tab" && !leaving) {
      if (from === to && !event.shiftKey) return typeText(event, indent);
      const lineEnd = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
      const lines = value.slice(lineStart, lineEnd);
      const moved = event.shiftKey
        ? lines.replace(/^( {1,4}|\t)/gm, "")
        : lines.replace(/^/gm, indent);
      this.box.setSelectionRange(lineStart, lineEnd);
      typeText(event, moved);
      if (from < to) this.box.setSelectionRange(lineStart, lineStart + moved.length);
    }
  }
}
