// Idea: keep the k closest points so far in a max-heap, whose top is the one to drop.
// Time O(n log k), space O(k).
class Solution {
    public int[][] kClosest(int[][] points, int k) {
        PriorityQueue<int[]> heap =
                new PriorityQueue<>((a, b) -> Integer.compare(squared(b), squared(a)));
        for (int[] point : points) {
            heap.add(point);
            if (heap.size() > k) {
                heap.poll();
            }
        }
        return heap.toArray(new int[0][]);
    }

    private static int squared(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
