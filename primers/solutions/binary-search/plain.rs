// Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
// Time O(log cans), space O(1).
impl Solution {
    pub fn fewest_rows(cans: i32) -> i32 {
        let cans = i64::from(cans);
        // The test: no, ..., no, yes, ..., yes.
        let is_enough = |rows: i64| rows * (rows + 1) / 2 >= cans;

        let (mut low, mut high) = (1, cans); // The range: it must hold the answer.
        while low < high {
            let middle = low + (high - low) / 2;
            if is_enough(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low as i32
    }
}
