// Idea: take the queries in rising order, with the started intervals in a min-heap by size.
// Time O(n log n + q log q) for n intervals and q queries, space O(n + q).
class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, Comparator.comparingInt(index -> queries[index]));

        int[] answers = new int[queries.length];
        // Each entry is an interval's size and its right end.
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        int started = 0;
        for (int index : order) {
            int query = queries[index];
            while (started < intervals.length && intervals[started][0] <= query) {
                int left = intervals[started][0], right = intervals[started][1];
                heap.add(new int[] {right - left + 1, right});
                started++;
            }
            while (!heap.isEmpty() && heap.peek()[1] < query) {
                heap.poll();
            }
            answers[index] = heap.isEmpty() ? -1 : heap.peek()[0];
        }
        return answers;
    }
}
