// Edits on their way to the judge.
//
// An edit goes to the browser's storage at once, and leaves it once the judge has stored it. So
// neither a closed tab nor a stopped judge loses it. Each writer has an entry of its own, and any
// tab may send any entry: the judge passes over one that it has had.

import { ask, role } from "./server.js";

// An exam's server has a whole class typing.
const PAUSE_MS = role ? 2000 : 400;
const RETRY_MS = 2000;

/** `prefix` begins its keys. `sent` is told whether a write was stale, and `failed` of an error. */
export function startOutbox(prefix, { sent, failed }) {
  // What the browser's storage had no room for.
  const held = new Map();
  const read = (key) => held.get(key) ?? localStorage.getItem(key);
  let timer;
  let sending = Promise.resolve();

  /** Oldest first. */
  function entries() {
    const keys = new Set([...Object.keys(localStorage), ...held.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(prefix))
      .map((key) => {
        const text = read(key);
        const { edited = 0, ...write } = JSON.parse(text);
        return { key, text, edited, write };
      })
      .sort((first, second) => first.edited - second.edited);
  }

  async function sendAll() {
    for (const { key, text, write } of entries()) {
      const answer = await (await ask("/ui/draft", write)).json();
      if (read(key) === text) {
        held.delete(key);
        localStorage.removeItem(key);
      }
      sent(answer.was_stale, entries().length === 0);
    }
  }

  function sendAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(send, delay);
  }

  function send() {
    clearTimeout(timer);
    sending = sending.then(sendAll).catch((error) => {
      failed(error);
      sendAfter(RETRY_MS);
    });
    return sending;
  }

  document.addEventListener("visibilitychange", () => document.hidden && send());
  addEventListener("signingout", (event) => event.detail.push(send()));
  addEventListener("beforeunload", (event) => held.size && event.preventDefault());

  return {
    send,
    put(write) {
      const key = `${prefix}${write.writer}`;
      const edited = Math.max(Date.now(), (entries().at(-1)?.edited ?? 0) + 1);
      const text = JSON.stringify({ ...write, edited });
      try {
        localStorage.setItem(key, text);
        held.delete(key);
      } catch {
        held.set(key, text);
      }
      sendAfter(PAUSE_MS);
    },
    /** The newest write to a draft that the judge has not stored. */
    waiting: ({ language, style }) =>
      entries().findLast(({ write }) => write.language === language && write.style === style)
        ?.write,
  };
}
