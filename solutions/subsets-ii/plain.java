// Idea: sort, and let each loop try a value only once, so that each call is a new subset.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int first, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int i = first; i < nums.length; i++) {
            if (i > first && nums[i] == nums[i - 1]) {
                continue;
            }
            chosen.add(nums[i]);
            extend(nums, i + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
