// Idea: take values only in the order of their indices, so that each call is a new subset.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int first, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int i = first; i < nums.length; i++) {
            chosen.add(nums[i]);
            extend(nums, i + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
