// Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
// Time O(n), space O(n).
function shortenRoute(route: string): string {
    const opposite: Record<string, string> = { N: "S", S: "N", E: "W", W: "E" };
    const pending: string[] = []; // What is still waiting? The top is at the end.
    for (const item of route) {
        // Does this item settle the top one?
        if (pending.length > 0 && pending[pending.length - 1] === opposite[item]) {
            pending.pop();
        } else {
            pending.push(item);
        }
    }
    return pending.join(""); // What do the items that are left mean?
}
