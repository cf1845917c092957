// Idea: map each value to its latest index, so that one look-up replaces a search backwards.
// Time O(n) on average, space O(n).
function stepsBack(nums: number[]): number[] {
    const seen = new Map<number, number>();
    const answers: number[] = [];
    for (let i = 0; i < nums.length; i++) {
        const key = nums[i]; // What makes two items the same?
        const latest = seen.get(key); // Look up the past first.
        answers.push(latest === undefined ? 0 : i - latest);
        seen.set(key, i); // What will a later item need to know?
    }
    return answers;
}
