// Idea: copy the intervals before the new one, absorb those that overlap it, and copy the rest.
// Time O(n), space O(n) for the result.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        List<int[]> result = new ArrayList<>();
        int start = newInterval[0], end = newInterval[1];
        int i = 0;
        for (; i < intervals.length && intervals[i][1] < start; i++) {
            result.add(intervals[i]);
        }
        for (; i < intervals.length && intervals[i][0] <= end; i++) {
            start = Math.min(start, intervals[i][0]);
            end = Math.max(end, intervals[i][1]);
        }
        result.add(new int[] {start, end});
        for (; i < intervals.length; i++) {
            result.add(intervals[i]);
        }
        return result.toArray(new int[0][]);
    }
}
