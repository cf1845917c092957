// Idea: solve each prefix of the books once, by trying every size of its last shelf.
// Time O(n k), space O(n).
function lowestBookcase(heights: number[], k: number): number {
    const n = heights.length;
    // State: best[i] is the answer for the first i books.
    const best: number[] = new Array(n + 1).fill(Infinity);
    best[0] = 0; // Base case.
    // Order: smaller states first.
    for (let i = 1; i <= n; i++) {
        let cost = 0;
        // Every last choice.
        for (let last = 1; last <= Math.min(k, i); last++) {
            cost = Math.max(cost, heights[i - last]);
            best[i] = Math.min(best[i], best[i - last] + cost); // Recurrence.
        }
    }
    return best[n]; // Answer.
}
