// Idea: in order of start, an interval either extends the last merged one or begins a new one.
// Time O(n log n), space O(n).
class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Deque<int[]> merged = new ArrayDeque<>();
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (merged.isEmpty() || merged.getLast()[1] < start) {
                merged.add(new int[] {start, end});
            } else {
                merged.getLast()[1] = Math.max(merged.getLast()[1], end);
            }
        }
        return merged.toArray(new int[0][]);
    }
}
