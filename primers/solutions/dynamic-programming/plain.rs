// Idea: solve each prefix of the books once, by trying every size of its last shelf.
// Time O(n k), space O(n).
impl Solution {
    pub fn lowest_bookcase(heights: Vec<i32>, k: i32) -> i32 {
        let (n, k) = (heights.len(), k as usize);
        // State: best[i] is the answer for the first i books.
        let mut best = vec![i32::MAX; n + 1];
        best[0] = 0; // Base case.

        // Order: smaller states first.
        for i in 1..=n {
            let mut cost = 0;
            // Every last choice.
            for last in 1..=k.min(i) {
                cost = cost.max(heights[i - last]);
                best[i] = best[i].min(best[i - last] + cost); // Recurrence.
            }
        }
        best[n] // Answer.
    }
}
