// Small pieces of the page that scripts make.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

export const randomName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function notice(error) {
  return Object.assign(element("p", "notice error", error.message), { role: "alert" });
}

export function download(blob, name) {
  Object.assign(element("a", ""), { href: URL.createObjectURL(blob), download: name }).click();
}

const newest = new WeakMap();

/** Puts markup or its error in place, unless a later call has asked for something else. */
export async function fill(target, pending) {
  newest.set(target, pending);
  const outcome = await pending.catch((error) => error);
  if (newest.get(target) !== pending) return;
  keepingFocus(target, () => {
    if (outcome instanceof Error) target.replaceChildren(notice(outcome));
    else target.innerHTML = outcome;
  });
}

/** A keyboard user must not be thrown to the top of the page when a control is replaced. */
export function keepingFocus(target, change) {
  const before = document.activeElement;
  const inside = target !== before && target.contains(before);
  const place = [...target.querySelectorAll("[aria-pressed]")].indexOf(before);
  change();
  if (!inside || before.isConnected) return;
  const heir =
    target.querySelectorAll("[aria-pressed]")[place] ??
    target.querySelector(before.matches(".board") ? ".board" : "[data-reveal]");
  (heir ?? target.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** Handles events from matching descendants, also those that are added later. */
export function on(parent, type, selector, handle) {
  parent.addEventListener(type, (event) => {
    const source = event.target.closest(selector);
    if (source) handle(source, event);
  });
}
