// Exports the history as a file, and merges one.

import { byId, download, element, notice } from "./dom.js";
import { ask, markup, words } from "./server.js";

const MOST_UPLOAD_BYTES = 16 << 20;

export function startTransfer() {
  const [picker, outcome] = ["merge-file", "merged"].map(byId);
  const reporting = (action) => () =>
    action().catch((error) => outcome.replaceChildren(notice(error)));

  byId("export").onclick = reporting(async () => {
    const name = `judge-history-${new Date().toISOString().slice(0, 10)}.json`;
    download(await (await ask("/ui/history/export")).blob(), name);
  });
  byId("merge").onclick = () => picker.click();
  picker.onchange = reporting(async () => {
    const [file] = picker.files;
    picker.value = "";
    const deflated = file.stream().pipeThrough(new CompressionStream("deflate"));
    const body = await new Response(deflated).blob();
    if (body.size >= MOST_UPLOAD_BYTES) throw new Error(words.tooLarge);
    const query = new URLSearchParams({ name: file.name });
    const said = await (await ask(`/ui/history/merge?${query}`, body)).json();
    const view = new DOMParser().parseFromString(await markup("/ui/history"), "text/html");
    byId("past").replaceWith(view.getElementById("past"));
    outcome.replaceChildren(element("p", "notice", said));
  });
}
