// Idea: handle a job only when all that it waits for are handled, so that its start is known.
// Time O(n + m) for n jobs and m rules, space O(n + m).
function finishingDays(days: number[], rules: number[][]): number[] {
    const n = days.length;
    const followers: number[][] = Array.from({ length: n }, () => []);
    const unmet: number[] = new Array(n).fill(0);
    // What must come before what?
    for (const [a, b] of rules) {
        followers[a].push(b);
        unmet[b]++;
    }
    const ready = [...unmet.keys()].filter((node) => unmet[node] === 0);
    const finish = [...days];
    let taken = 0; // The queue begins at this index, since shift() can take O(n) time.
    while (taken < ready.length) {
        const node = ready[taken++];
        for (const next of followers[node]) {
            // What does a node pass on to its followers?
            finish[next] = Math.max(finish[next], finish[node] + days[next]);
            unmet[next]--;
            if (unmet[next] === 0) {
                ready.push(next);
            }
        }
    }
    return taken === n ? finish : []; // What if there is a cycle?
}
