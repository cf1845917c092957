// Idea: keep the values already passed in a hash set; a value that is there already is a repeat.
// Time O(n), space O(n).
class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int value : nums) {
            if (seen.contains(value)) {
                return true;
            }
            seen.add(value);
        }
        return false;
    }
}
