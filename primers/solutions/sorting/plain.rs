// Idea: sort the indices by position; the closest two houses are then neighbours.
// Time O(n log n), space O(n).
impl Solution {
    pub fn closest_houses(positions: Vec<i32>) -> Vec<i32> {
        let mut order: Vec<usize> = (0..positions.len()).collect();
        order.sort_by_key(|&i| positions[i]); // Which key brings the right items together?

        let mut best = [order[0], order[1]];
        for pair in order.windows(2) {
            let (previous, current) = (pair[0], pair[1]);
            let gap = positions[current] - positions[previous]; // What do two neighbours tell you?
            if gap < positions[best[1]] - positions[best[0]] {
                best = [previous, current];
            }
        }
        vec![best[0] as i32, best[1] as i32]
    }
}
