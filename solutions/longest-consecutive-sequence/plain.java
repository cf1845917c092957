// Idea: with the values in a hash set, count upwards only from those that start a run.
// Time O(n), since each value is counted in one run; space O(n).
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int value : nums) {
            present.add(value);
        }
        int longest = 0;
        for (int start : present) {
            if (present.contains(start - 1)) {
                continue;
            }
            int length = 1;
            while (present.contains(start + length)) {
                length++;
            }
            longest = Math.max(longest, length);
        }
        return longest;
    }
}
