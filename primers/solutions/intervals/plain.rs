// Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
// Time O(n log n), space O(log n) for the sort.
use std::cmp::Reverse;

impl Solution {
    pub fn count_covered(mut shifts: Vec<Vec<i32>>) -> i32 {
        // Which order? By start, and the longer first at a tie.
        shifts.sort_unstable_by_key(|s| (s[0], Reverse(s[1])));
        let mut reach = -1; // What must be remembered of the earlier intervals?
        let mut covered = 0;
        for shift in shifts {
            let end = shift[1];
            // What does this interval add to the answer?
            if end <= reach {
                covered += 1;
            }
            reach = reach.max(end);
        }
        covered
    }
}
