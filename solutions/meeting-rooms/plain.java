// Idea: in order of start, if any two meetings clash then two neighbours do.
// Time O(n log n), space O(n) for the sort.
class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        for (int i = 1; i < intervals.length; i++) {
            int[] earlier = intervals[i - 1], later = intervals[i];
            if (later[0] < earlier[1]) {
                return false;
            }
        }
        return true;
    }
}
