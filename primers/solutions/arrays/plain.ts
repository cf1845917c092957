// Idea: store the total before each index; a range's total is the difference of two of those.
// Time O(n + q) for q queries, space O(n) besides the answer.
function rangeTotals(nums: number[], queries: number[][]): number[] {
    // What is true of no values at all?
    const prefix: number[] = new Array(nums.length + 1).fill(0);
    for (let i = 0; i < nums.length; i++) {
        prefix[i + 1] = prefix[i] + nums[i]; // How does one more value change it?
    }
    const totals: number[] = [];
    for (const [first, last] of queries) {
        totals.push(prefix[last + 1] - prefix[first]); // How does it give an answer?
    }
    return totals;
}
