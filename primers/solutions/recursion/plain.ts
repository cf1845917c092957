// Idea: a pile that is too large ends as the piles of its two halves together.
// Time O(n), space O(log n) for the calls.
// What does a call promise? The number of piles that n books end as.
function countPiles(n: number, limit: number): number {
    // Which inputs need no further call?
    if (n <= limit) {
        return 1;
    }
    const left = countPiles(Math.floor(n / 2), limit); // Which smaller inputs help?
    const right = countPiles(Math.ceil(n / 2), limit);
    return left + right; // How do their answers give this one?
}
