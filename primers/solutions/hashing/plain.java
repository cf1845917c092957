// Idea: map each value to its latest index, so that one look-up replaces a search backwards.
// Time O(n) on average, space O(n).
class Solution {
    public int[] stepsBack(int[] nums) {
        Map<Integer, Integer> seen = new HashMap<>();
        int[] answers = new int[nums.length];
        for (int i = 0; i < nums.length; i++) {
            int key = nums[i]; // What makes two items the same?
            if (seen.containsKey(key)) { // Look up the past first.
                answers[i] = i - seen.get(key);
            } else {
                answers[i] = 0;
            }
            seen.put(key, i); // What will a later item need to know?
        }
        return answers;
    }
}
