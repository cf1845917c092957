// Idea: fill the positions from the left, and flag the values that are in use.
// Time O(n * n!), space O(n) besides the answer.
class Solution {
    private final List<List<Integer>> orders = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();
    private boolean[] used;

    public List<List<Integer>> permute(int[] nums) {
        used = new boolean[nums.length];
        extend(nums);
        return orders;
    }

    private void extend(int[] nums) {
        if (order.size() == nums.length) {
            orders.add(new ArrayList<>(order));
            return;
        }
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) {
                continue;
            }
            used[i] = true;
            order.add(nums[i]);
            extend(nums);
            order.remove(order.size() - 1);
            used[i] = false;
        }
    }
}
