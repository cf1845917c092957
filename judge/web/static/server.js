// Talks to the judge, with the token from the link that opened the page.

// Only an exam's page has a role, which is "student" or "instructor".
export const { locale, role } = document.documentElement.dataset;
export const TOKEN = role ? `${role} token` : "token";
// On a shared computer, a tab must never send one student's work under the next one's code.
const pinned = role === "student" ? (localStorage.getItem(TOKEN) ?? "") : null;
export const words = JSON.parse(document.getElementById("words").textContent);

export async function signIn() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("token") && !given.has("ticket")) return;
  history.replaceState(null, "", location.pathname + location.search);
  const token = given.get("token") ?? (await (await ask("/ui/ticket", given.get("ticket"))).json());
  localStorage.setItem(TOKEN, token);
}

/** A POST if there is a body. `options` are those of fetch(). Throws an Error that can be shown. */
export async function ask(path, body, options) {
  // Read each time, so that after a restart one new tab unlocks the old ones too.
  const token = pinned ?? localStorage.getItem(TOKEN);
  const request = {
    ...options,
    headers: { Authorization: `Bearer ${token}`, ...options?.headers },
  };
  if (body !== undefined) {
    request.method = "POST";
    request.body = body instanceof Blob ? body : JSON.stringify(body);
  }
  const response = await fetch(path, request).catch(unreachable);
  if (response.ok) return response;
  const { status } = response;
  // A proxy answers for a judge that is down.
  if (status === 502 || status === 504) unreachable();
  const refusal = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(status === 401 ? words.locked : refusal.error), { status });
}

/** The server has escaped all that it did not write itself. */
export async function markup(path, body) {
  return (await ask(path, body)).text().catch(unreachable);
}

/** The values of a response that has one on each line, as they arrive. */
export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const chunk = await reader.read().catch(unreachable);
    if (chunk.done) return;
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop();
    yield* parts.map((part) => JSON.parse(part));
  }
}

/** The same, but a last line may say where and when to ask for more. That outlasts a restart. */
export async function* followed(first) {
  let [response, later] = [first, null];
  for (;;) {
    try {
      for await (const line of lines(response ?? (await ask(later.address)))) {
        later = line.later;
        if (!later) yield line;
      }
      if (!later) return;
    } catch (error) {
      if (!later || [400, 401, 403, 404].includes(error.status)) throw error;
      yield { progress: { step: error.message } };
    }
    response = null;
    await new Promise((resolve) => setTimeout(resolve, later.ms));
  }
}

/** A cookie, so that the server sees it and it outlives a change of port. */
export function prefer(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: browsers of 2024 do not all have cookieStore.
  document.cookie = `judge-${name}=${value}; path=/; max-age=31536000; samesite=strict`;
}

function unreachable() {
  throw new Error(words.unreachable);
}
