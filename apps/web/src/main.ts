// Joins the form, the link, the engine and the tabs. All knowledge of the game is in the engine.
import { byId, redraw, type Child } from "./dom";
import { Engine } from "./engine";
import { getItems, setItems } from "./items";
import { mostCharacters, readLink, writeLink, type State } from "./link";
import { showProgress, showPrompt, showRefusal, showResult, showWaiting } from "./result";
import { markTab, onTab } from "./tabs";
import type { View } from "./view";
import { fusionView } from "./views/fusion";
import { lineView } from "./views/line";
import { playView } from "./views/play";
import { tableView } from "./views/table";
import { treeView } from "./views/tree";

const views: Record<State["view"], View> = {
  line: lineView,
  play: playView,
  table: tableView,
  tree: treeView,
  fusion: fusionView,
};

const form = byId("game");
const controls = [...form.querySelectorAll<HTMLSelectElement>("select[name]")];
const examples = byId("examples") as HTMLSelectElement;
const panel = byId("panel");
const engine = new Engine();

let state = readLink("").state;
let solved = false;
/** Each tab that has been drawn for this game, so that a match survives a look at the table. */
let drawn = new Map<State["view"], ReturnType<View>>();
let linkTimer: number | undefined;

function remember(change: Partial<State>): void {
  state = { ...state, ...change };
  byId("link").textContent =
    state.items.length > mostCharacters ? "These items are too long to go in the link." : "";
  // Browsers limit how often the address may change.
  clearTimeout(linkTimer);
  linkTimer = window.setTimeout(() => history.replaceState(null, "", writeLink(state)), 250);
}

function fillPanel(...content: Child[]): void {
  redraw(panel, ...content);
  panel.ariaBusy = "false";
}

async function showView(): Promise<void> {
  const game = state;
  markTab(game.view);
  if (!solved) return;
  panel.ariaBusy = "true";
  const drawing =
    drawn.get(game.view) ??
    views[game.view]({ state, ask: (query) => engine.ask(game, query), remember });
  drawn.set(game.view, drawing);
  const content = await drawing;
  if (drawing === drawn.get(state.view)) fillPanel(...content);
}

async function solve(): Promise<void> {
  engine.drop();
  solved = false;
  drawn = new Map();
  markTab(state.view);
  byId("layout").hidden = !state.items.trim().includes("\n") && !state.layout;
  if (!state.items.trim()) {
    fillPanel();
    return showPrompt();
  }
  showWaiting();
  panel.ariaBusy = "true";
  const reply = await engine.ask(state, { kind: "result" }, (fraction) => {
    fillPanel();
    showProgress(fraction);
  });
  if ("refusal" in reply) {
    fillPanel();
    return showRefusal(reply);
  }
  solved = true;
  showResult(reply.answer);
  await showView();
}

function load(next: State): void {
  state = next;
  setItems(state.items);
  for (const control of controls) control.value = state[control.name as keyof State];
  void solve();
}

function followLink(): void {
  clearTimeout(linkTimer);
  const link = readLink(location.hash || "items=1,5,233,7");
  examples.value = "";
  load(link.state);
  byId("link").textContent = link.ignored.length
    ? `This part of the link was not understood, and is ignored: ${link.ignored.join(", ")}`
    : "";
}

form.oninput = ({ target }) => {
  if (target === examples) {
    if (!examples.value) return;
    remember({ ...readLink(examples.value).state, view: state.view });
    return load(state);
  }
  examples.value = "";
  const fields = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
  remember({ ...fields, items: getItems(), "up-to-length": "" });
  void solve();
};
onTab((view) => {
  remember({ view });
  void showView();
});
window.onhashchange = followLink;
followLink();
