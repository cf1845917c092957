// Steps through a tree of calls. A step is the moment when a call begins, or when it returns.

import { on } from "./dom.js";

const KEYS = {
  Home: "first",
  ArrowUp: "backOver",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowDown: "over",
  End: "last",
};

export function startTrace(trace) {
  const parts = [".calls", ".lines", ".now", "input", "figure"];
  const [tree, code, now, slider, figure] = parts.map((part) => trace.querySelector(part));
  const steps = stepsOf(tree);
  if (!steps.length) return;
  const draw = figure && startDrawing(figure);
  let at;

  function go(wanted) {
    at = Math.max(0, Math.min(wanted, steps.length - 1));
    const { call, kind, picture } = steps[at];
    const row = call.firstElementChild;
    for (let above = callerOf(call); above; above = callerOf(above)) unfold(above, true);
    for (const marked of trace.querySelectorAll("[data-mark]")) delete marked.dataset.mark;
    mark(tree, row, kind);
    mark(code, code.children[call.dataset.caller - 1], "caller");
    mark(code, code.children[call.dataset[kind] - 1], kind);
    const [name, ending] = [...row.querySelectorAll("span")].map((part) => part.textContent);
    const said = `${name} ${now.dataset[kind]} ${kind === "returns" ? ending : ""}`;
    now.textContent = now.title = `${at + 1} / ${steps.length} · ${said}`;
    slider.value = at;
    draw?.(picture);
  }

  const beginOf = (call) => steps.findIndex((step) => step.call === call);
  const endOf = (call) => steps.findLastIndex((step) => call.contains(step.call));
  const moves = {
    first: () => 0,
    backOver: () => Math.min(at - 1, beginOf(steps[at].call)),
    back: () => at - 1,
    forward: () => at + 1,
    over: () => Math.max(at + 1, endOf(steps[at].call)),
    last: () => steps.length - 1,
  };

  slider.max = steps.length - 1;
  slider.oninput = () => go(slider.valueAsNumber);
  on(trace, "click", "[data-move]", (button) => go(moves[button.dataset.move]()));
  on(tree, "click", "li > div", (row, event) => {
    if (event.target.matches("button")) unfold(row.parentElement);
    else go(beginOf(row.parentElement));
  });
  trace.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in KEYS) go(moves[KEYS[event.key]]());
    else if (event.key === " " && tree.contains(event.target)) unfold(steps[at].call);
    else return;
    event.preventDefault();
  };
  go(0);
  // The keys then work at once. Someone who has gone back to typing is left there.
  if (document.activeElement.id === "trace") tree.focus({ preventScroll: true });
}

const callerOf = (call) => call.parentElement.closest("li");

/** A helper shows its caller's picture. Outside every call that has one, the last picture stays. */
function stepsOf(tree) {
  const steps = [];
  const add = (call, kind, picture) =>
    steps.push({ call, kind, picture: picture || steps.at(-1)?.picture || 0 });
  const visit = (list, inherited) => {
    for (const call of list.querySelectorAll(":scope > [data-begins]")) {
      const [own, atEnd] = call.dataset.pictures.split(" ");
      const picture = own || inherited;
      add(call, "begins", picture);
      if (call.children[1]) visit(call.children[1], picture);
      if (call.dataset.returns) add(call, "returns", atEnd || picture);
    }
  };
  visit(tree);
  return steps;
}

/** Without `shown`, it changes from one to the other. */
function unfold(call, shown = call.children[1]?.hidden) {
  const [row, inside] = call.children;
  if (!inside) return;
  inside.hidden = !shown;
  row.firstElementChild.ariaExpanded = shown;
}

/** It scrolls only the pane, so that the buttons stay under the pointer. */
function mark(pane, row, kind) {
  if (!row) return;
  row.dataset.mark = kind;
  const [outer, inner] = [pane, row].map((each) => each.getBoundingClientRect());
  if (kind === "caller") return;
  if (inner.top < outer.top || inner.bottom > outer.top + pane.clientHeight) {
    pane.scrollTop += inner.top - outer.top - pane.clientHeight / 2;
  }
  pane.scrollLeft = Math.max(0, pane.scrollLeft + inner.left - outer.left - pane.clientWidth / 3);
}

function startDrawing(figure) {
  const { shapes, pictures } = JSON.parse(figure.querySelector("script").textContent);
  const svg = figure.querySelector("svg");
  // One size for all, so that nothing jumps.
  const [width, height] = [0, 1].map((side) => Math.max(...pictures.map((each) => each[side])));
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return (number) => {
    const [, , caption, parts] = pictures[number];
    svg.innerHTML = parts.map((part) => shapes[part]).join("");
    figure.querySelector("figcaption").textContent = caption;
  };
}
