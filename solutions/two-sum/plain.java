// Idea: a value's partner is known in advance, so look it up among the values already passed.
// Time O(n), space O(n).
class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            int partner = target - nums[i];
            if (indexOf.containsKey(partner)) {
                return new int[] {indexOf.get(partner), i};
            }
            indexOf.put(nums[i], i);
        }
        return new int[0];
    }
}
