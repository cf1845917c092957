// Idea: look at the two ends; one of them can be settled with all its partners, and dropped.
// Time O(n), space O(1).
function countPairs(prices: number[], budget: number): number {
    let answer = 0;
    let left = 0;
    let right = prices.length - 1;
    while (left < right) {
        // Which end can be settled?
        if (prices[left] + prices[right] <= budget) {
            answer += right - left; // What does it add to the answer?
            left++;
        } else {
            right--;
        }
    }
    return answer;
}
