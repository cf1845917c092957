// Idea: keep the indices of the values that no later one has matched. The oldest is the maximum.
// Time O(n), space O(k) apart from the answer.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Integer> candidates = new ArrayDeque<>();
        int[] maxima = new int[nums.length - k + 1];
        for (int end = 0; end < nums.length; end++) {
            int value = nums[end];
            while (!candidates.isEmpty() && nums[candidates.peekLast()] <= value) {
                candidates.removeLast();
            }
            candidates.addLast(end);
            if (candidates.peekFirst() == end - k) {
                candidates.removeFirst();
            }
            if (end >= k - 1) {
                maxima[end - k + 1] = nums[candidates.peekFirst()];
            }
        }
        return maxima;
    }
}
