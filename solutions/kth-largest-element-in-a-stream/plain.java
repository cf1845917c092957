// Idea: keep only the k largest numbers, in a min-heap, whose top is then the k-th largest.
// Time O(log k) for each number, space O(k).
class KthLargest {
    private final int k;
    private final PriorityQueue<Integer> largest = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int num : nums) {
            add(num);
        }
    }

    public int add(int val) {
        largest.add(val);
        if (largest.size() > k) {
            largest.poll();
        }
        return largest.peek();
    }
}
