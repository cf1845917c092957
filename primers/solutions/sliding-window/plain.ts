// Idea: move the end on by one, then move the start on until the window is valid again.
// Time O(n), space O(1).
function longestStay(costs: number[], budget: number): number {
    let total = 0; // What must you know about the window?
    let start = 0;
    let longest = 0;
    for (let end = 0; end < costs.length; end++) {
        total += costs[end]; // An item enters.
        // Does the window break the rule?
        while (total > budget) {
            total -= costs[start]; // An item leaves.
            start++;
        }
        longest = Math.max(longest, end - start + 1); // The window is valid: use it.
    }
    return longest;
}
