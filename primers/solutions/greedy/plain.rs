// Idea: start a plank at the leftmost open hole, so that it reaches as far right as it can.
// Time O(n log n), space O(1) besides the sort.
impl Solution {
    pub fn fewest_planks(mut holes: Vec<i32>, width: i32) -> i32 {
        holes.sort_unstable(); // Order: which item is decided first?
        let mut planks = 0;
        let mut covered_to = -1; // State: what do the earlier choices leave behind?
        for hole in holes {
            // Test: does this item call for a choice?
            if hole > covered_to {
                planks += 1; // Choose, and never undo it.
                covered_to = hole + width - 1;
            }
        }
        planks
    }
}
