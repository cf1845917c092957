// Mistake: the count is kept in a 32-bit integer, but it can be nearly five billion.
class Solution {
    public long countInversions(int[] nums) {
        return sortAndCount(nums, 0, nums.length);
    }

    private int sortAndCount(int[] nums, int low, int high) {
        if (high - low < 2) {
            return 0;
        }
        int middle = (low + high) / 2;
        int inversions = sortAndCount(nums, low, middle) + sortAndCount(nums, middle, high);
        int[] merged = new int[high - low];
        int left = low;
        int right = middle;
        for (int next = 0; next < merged.length; next++) {
            if (right == high || (left < middle && nums[left] <= nums[right])) {
                merged[next] = nums[left++];
            } else {
                inversions += middle - left;
                merged[next] = nums[right++];
            }
        }
        System.arraycopy(merged, 0, nums, low, merged.length);
        return inversions;
    }
}
