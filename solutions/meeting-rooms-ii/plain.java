// Idea: in order of start, reuse the room that gets free first, or else open a new one.
// Time O(n log n), space O(n).
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> freeAt = new PriorityQueue<>();
        for (int[] meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            if (!freeAt.isEmpty() && freeAt.peek() <= start) {
                freeAt.poll();
            }
            freeAt.add(end);
        }
        return freeAt.size();
    }
}
