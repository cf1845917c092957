// Idea: the interval that ends first leaves the most room, so keep it and drop what overlaps it.
// Time O(n log n), space O(n) for the sort.
class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
        int removed = 0;
        int lastEnd = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start < lastEnd) {
                removed++;
            } else {
                lastEnd = end;
            }
        }
        return removed;
    }
}
