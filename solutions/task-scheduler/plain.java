// Idea: the most frequent letters force a frame of slots. If the rest overflow it, none is idle.
// Time O(m) for m tasks, space O(1).
class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        int most = 0;
        for (char letter : tasks) {
            counts[letter - 'A']++;
            most = Math.max(most, counts[letter - 'A']);
        }
        int tied = 0;
        for (int count : counts) {
            if (count == most) {
                tied++;
            }
        }
        int frame = (most - 1) * (n + 1) + tied;
        return Math.max(frame, tasks.length);
    }
}
