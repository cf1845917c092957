// Idea: sort, fix the smallest value, and close in on the other two from both ends of the rest.
// Time O(n^2), space at most O(n) for the sort, besides the result.
class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> triples = new ArrayList<>();
        for (int first = 0; first < nums.length; first++) {
            if (first > 0 && nums[first] == nums[first - 1]) {
                continue;
            }
            int left = first + 1;
            int right = nums.length - 1;
            while (left < right) {
                int total = nums[first] + nums[left] + nums[right];
                if (total < 0) {
                    left++;
                } else if (total > 0) {
                    right--;
                } else {
                    triples.add(List.of(nums[first], nums[left], nums[right]));
                    int used = nums[left];
                    while (left < right && nums[left] == used) {
                        left++;
                    }
                }
            }
        }
        return triples;
    }
}
