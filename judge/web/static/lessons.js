// Turns a lesson's listings of one method into tabs, one for each language.

import { element } from "./dom.js";

/** Shows the code in `language`, where the lesson has it. A tab switches every listing. */
export function startLesson(lesson, language) {
  const groups = [...lesson.querySelectorAll(".listing:not(.listing + .listing)")].map(asTabs);
  const show = (wanted) => {
    for (const tabs of groups) {
      const chosen =
        tabs.find((tab) => tab.value === wanted) ??
        tabs.find((tab) => tab.ariaPressed === "true") ??
        tabs[0];
      for (const tab of tabs) {
        tab.ariaPressed = tab === chosen;
        tab.listing.hidden = tab !== chosen;
      }
    }
  };
  for (const tab of groups.flat()) {
    tab.onclick = () => {
      // Listings above change their height too, which must not move this one.
      const before = tab.getBoundingClientRect().top;
      show(tab.value);
      const scroller = tab.closest("[role=tabpanel]") ?? window;
      scroller.scrollBy(0, tab.getBoundingClientRect().top - before);
    };
  }
  show(language);
}

function asTabs(first) {
  const bar = element("div", "languages");
  for (let listing = first; listing?.matches(".listing"); listing = listing.nextElementSibling) {
    const caption = listing.querySelector("figcaption");
    const tab = element("button", "quiet", caption.textContent);
    bar.append(Object.assign(tab, { value: listing.dataset.language, listing }));
    caption.hidden = true;
    // The keyboard must be able to scroll long lines too.
    listing.querySelector("pre").tabIndex = 0;
  }
  first.before(bar);
  return [...bar.children];
}
