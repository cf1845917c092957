// Run and Submit, with cases ticking in as they finish.

import { byId, element, keepingFocus, notice, on } from "./dom.js";
import { startPictures } from "./pictures.js";
import { ask, lines, markup, words } from "./server.js";

const MOST_TICKS = 200;

export function startJudging(drafts, submitted) {
  const [result, own, input] = ["result", "own", "input"].map(byId);
  const buttons = ["run", "submit"].map(byId);
  // The run whose verdict is awaited, and the one that may write to the panel.
  let awaited, current;

  function wait(run) {
    awaited = run;
    for (const button of buttons) button.ariaDisabled = Boolean(run);
  }

  /** `quietly` leaves the last result in place until there is a new one. */
  async function judge(verb, quietly = false) {
    // Pressing twice does nothing. With other code, the new run takes the panel over.
    const run = { asked: JSON.stringify([verb, drafts.text(), own.checked && input.value]) };
    if (awaited?.asked === run.asked) return;
    current = run;
    wait(run);
    unfold(true);
    const step = element("p", "faint busy", words.starting);
    const ticks = element("div", "ticks");
    if (!quietly) keepingFocus(result, () => result.replaceChildren(step, ticks));
    try {
      const order = await drafts.order();
      // The default leaves the style to the judge, so that a pasted program works too.
      if (order.style === "function") delete order.style;
      if (verb === "run" && own.checked) order.input = input.value;
      for await (const message of lines(await ask(`/ui/${verb}`, order))) {
        if (message.error) throw new Error(message.error);
        if (current !== run) continue;
        if (message.progress) {
          if (awaited) tick(step, ticks, message.progress);
          continue;
        }
        // The first report of a run has only its verdict, and would blank the picture.
        if (quietly && awaited && message.verdict !== "CE" && message.verdict !== "JE") {
          wait(null);
          continue;
        }
        keepingFocus(result, () => (result.innerHTML = message.html));
        if (drafts.text() !== order.source) result.prepend(element("p", "notice", words.changed));
        result.append(Object.assign(step, { textContent: words.explaining }));
        if (!awaited) continue;
        wait(null);
        byId("announcer").textContent = result.querySelector(".headline").innerText;
        result.scrollIntoView({ block: "nearest" });
        if (verb === "submit") submitted(message.verdict);
      }
      if (verb === "submit" && result.querySelector(".headline .AC")) {
        const next = await markup("/ui/next").catch(() => "");
        if (current === run) result.insertAdjacentHTML("beforeend", next);
      }
    } catch (error) {
      if (current === run) result.replaceChildren(...result.querySelectorAll(".result"), notice(error));
    }
    step.remove();
    if (awaited === run) wait(null);
  }

  function unfold(shown) {
    result.hidden = !shown;
    byId("fold").ariaExpanded = shown;
  }

  function useInput(text) {
    [own.checked, input.hidden, input.value] = [true, false, text];
  }

  const inputKey = `input ${location.pathname}`;
  if (sessionStorage.getItem(inputKey)) useInput(sessionStorage.getItem(inputKey));
  addEventListener("pagehide", () => sessionStorage.setItem(inputKey, own.checked ? input.value : ""));

  for (const button of buttons) button.onclick = () => judge(button.id);
  byId("fold").onclick = () => unfold(result.hidden);
  own.onchange = () => (input.hidden = !own.checked);
  on(result, "click", "[data-line]", (button) => drafts.goTo(Number(button.dataset.line)));
  on(result, "click", "[data-input]", (button) => {
    useInput(button.dataset.input);
    input.focus();
  });
  startPictures(result, (text) => {
    if (awaited) return;
    useInput(text);
    judge("run", true);
  });
  const shortcut = (event) => {
    const verb = { Enter: "submit", "'": "run", s: "" }[event.key];
    if (verb === undefined || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (verb) judge(verb);
  };
  addEventListener("keydown", shortcut, { capture: true });
}

function tick(step, ticks, progress) {
  step.textContent = progress.step + (progress.total ? ` ${progress.done} / ${progress.total}` : "");
  if (!progress.verdict || progress.total > MOST_TICKS) return;
  while (ticks.children.length < progress.total) ticks.append(element("i", ""));
  ticks.children[progress.done - 1].dataset.verdict = progress.verdict;
}
