// Back, a slider, Next and Run: a way through the steps 0 to `last`.
import { button, html } from "../dom";

const millisecondsAStep = 800;

/** Calls `show` with `start` at once, and then with each step that is chosen. `resume` may name one for Run to start from. */
export function stepper(
  name: string,
  last: number,
  start: number,
  show: (step: number) => void,
  resume?: () => number | undefined,
): HTMLElement {
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": name });
  const back = button({}, () => choose(slider.valueAsNumber - 1), "Back");
  const next = button({}, () => choose(slider.valueAsNumber + 1), "Next");
  const run = button({}, toggle, "Run");
  let timer: number | undefined;

  function go(step: number): void {
    slider.valueAsNumber = step; // The slider keeps it within bounds.
    // Unlike `disabled`, this lets a button keep the keyboard's focus.
    back.ariaDisabled = String(slider.valueAsNumber === 0);
    next.ariaDisabled = String(slider.valueAsNumber === last);
    show(slider.valueAsNumber);
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
    run.textContent = "Run";
  }

  function choose(step: number): void {
    stop();
    go(step);
  }

  function toggle(): void {
    if (timer !== undefined) return stop();
    go(resume?.() ?? (slider.valueAsNumber === last ? 0 : slider.valueAsNumber + 1));
    run.textContent = "Pause";
    timer = window.setInterval(() => {
      if (slider.isConnected) go(slider.valueAsNumber + 1);
      if (!slider.isConnected || slider.valueAsNumber === last) stop();
    }, millisecondsAStep);
  }

  slider.oninput = () => choose(slider.valueAsNumber);
  go(start);
  return html("div", { class: "controls stepper" }, back, slider, next, run);
}
