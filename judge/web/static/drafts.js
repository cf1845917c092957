// The code in the editor: one draft for each language and style.
//
// Whatever replaces the text begins a new writer, and the judge then keeps the text that it had.

import { byId, fill, notice, on, randomName } from "./dom.js";
import { startOutbox } from "./outbox.js";
import { ask, markup, prefer, role, words } from "./server.js";

export async function startDrafts({ problem, owner }) {
  const bundled = "editor" in document.documentElement.dataset;
  const { createEditor } = await import(bundled ? "./editor.bundle.js" : "./textarea.js");
  const nonce = document.querySelector("script[nonce]").nonce;
  const editor = createEditor(byId("editor"), { label: words.code, nonce, edited });
  const [languages, styles, status] = ["language", "style", "saved"].map(byId);
  const address = `/ui/problems/${problem}`;
  const tell = startNotice();
  const outbox = startOutbox(`draft ${owner}${problem} `, {
    sent(wasStale, isLast) {
      if (isLast) Object.assign(status, { textContent: words.saved, title: "" });
      if (wasStale) tell(words.stale, words.versions, showVersions);
    },
    failed: (error) => Object.assign(status, { textContent: words.unsaved, title: error.message }),
  });
  // The draft in the editor, and the last write to it, or the one that it was opened from.
  let open, last;
  let isCatchingUp = false;
  let turn = Promise.resolve();

  const where = () => ({ language: open.language, style: open.style });
  const isOpen = (place) => place.language === open.language && place.style === open.style;
  const draft = () => ({ problem, ...where(), source: editor.text().toWellFormed() });
  const revisionOf = (write) => (write.number ? `${write.writer}:${write.number}` : write.base);

  function newWriter(base) {
    last = { writer: randomName(), number: 0, base };
  }

  /** One at a time, so that a slow answer never lands on a later choice. */
  const inTurn = (action) => (turn = turn.catch(() => {}).then(action));

  async function fetchCode(wish, body) {
    await outbox.send();
    return (await ask(`${address}/code?${new URLSearchParams(wish)}`, body)).json();
  }

  function edited() {
    if (isCatchingUp) return;
    const write = draft();
    const fits = new Blob([write.source]).size <= words.mostBytes;
    status.textContent = fits ? "" : words.tooLong;
    if (!fits) return;
    last = { ...last, number: last.number + 1 };
    outbox.put({ ...write, ...last });
  }

  async function show(wish) {
    try {
      const fetched = await fetchCode(wish, {});
      // What has been typed into it while the answer was on its way is newer.
      if (open && isOpen(fetched)) return;
      open = fetched;
      const unsent = outbox.waiting(open);
      newWriter(unsent?.writer ? revisionOf(unsent) : open.revision);
      editor.open((unsent ?? open).source, open.language, open.style);
      if (open.replaced) tell(open.why, words.undo, undoing(open.replaced));
      // The cases are made while the user reads. If that fails, Submit will say why.
      if (!role) ask(`${address}/prepare`, open.language).catch(() => {});
    } finally {
      if (open) {
        [languages.value, styles.value] = [open.language, open.style];
        for (const option of styles.options) option.disabled = !open.styles.includes(option.value);
        if (byId("format")) byId("format").hidden = open.style !== "program";
      }
    }
  }

  /** Takes up what another tab has written, unless there are edits here that it would hide. */
  async function catchUp() {
    const before = last;
    const stored = await fetchCode(where()).catch(() => null);
    const isUntouched = last === before && !outbox.waiting(open);
    // A draft with no revision was never written here, or its history has been deleted.
    if (!stored?.revision || !isUntouched || stored.revision === revisionOf(last)) return;
    newWriter(stored.revision);
    if (stored.source === editor.text()) return;
    tell(words.caughtUp, words.undo, undoing(editor.text()));
    isCatchingUp = true;
    editor.replace(stored.source);
    isCatchingUp = false;
  }

  function replace(source) {
    newWriter(revisionOf(last));
    editor.replace(source);
    editor.focus();
  }

  /** What puts a text back into the open draft, even after a switch to another. */
  function undoing(source, returnTo = where()) {
    const place = where();
    return () =>
      reporting(async () => {
        await showUnlessOpen(place);
        replace(source);
        await showUnlessOpen(returnTo);
      });
  }

  async function showUnlessOpen(place) {
    if (!isOpen(place)) await show(place);
  }

  const reporting = (action) =>
    inTurn(action).catch((error) => byId("result").replaceChildren(notice(error)));

  function replaceTelling(source, returnTo) {
    if (source === editor.text()) return;
    tell(words.replaced, words.undo, undoing(editor.text(), returnTo));
    replace(source);
  }

  const restore = ({ language, style, source }) =>
    reporting(async () => {
      const before = where();
      await showUnlessOpen({ language, style });
      replaceTelling(source, before);
    });

  function showVersions() {
    byId("version-list").replaceChildren();
    byId("versions").showModal();
    const listed = outbox.send().then(() => markup(`${address}/versions`));
    fill(byId("version-list"), listed);
  }

  function choose() {
    const wish = { language: languages.value, style: styles.value };
    reporting(() => show(wish));
  }

  languages.onchange = () => {
    prefer("language", languages.value);
    choose();
  };
  styles.onchange = choose;
  byId("reset").onclick = () => reporting(() => replaceTelling(open.starter));
  byId("show-versions").onclick = showVersions;
  on(byId("versions"), "click", "[data-version]", async (button) => {
    try {
      const earlier = await (await ask(`${address}/versions/${button.dataset.version}`)).json();
      byId("versions").close();
      restore(earlier);
    } catch (error) {
      button.after(notice(error));
    }
  });
  await inTurn(() => show({}));
  addEventListener("focus", () => inTurn(catchUp));

  return {
    editor,
    restore,
    current: () => inTurn(draft),
    /** After a change of template. An editor that has only the old starter gets the new one. */
    renewStarter: () =>
      reporting(async () => {
        const old = open.starter;
        open.starter = (await fetchCode(where())).starter;
        if (editor.text() === old) replace(open.starter);
      }),
  };
}

/** The line above the editor that says what happened to the code, and offers a way back. */
function startNotice() {
  const bar = byId("draft-notice");
  const [text, button, close] = bar.children;
  close.onclick = () => (bar.hidden = true);
  return (said, label, action) => {
    [text.textContent, button.textContent, bar.hidden] = [said, label, false];
    button.onclick = () => {
      bar.hidden = true;
      action();
    };
  };
}
