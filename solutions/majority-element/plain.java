// Idea: cancel pairs of different values. The majority outnumbers the rest, so it is what remains.
// Time O(n), space O(1).
class Solution {
    public int majorityElement(int[] nums) {
        int candidate = nums[0];
        int lead = 0;
        for (int value : nums) {
            if (lead == 0) {
                candidate = value;
            }
            lead += value == candidate ? 1 : -1;
        }
        return candidate;
    }
}
