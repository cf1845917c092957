// Idea: in merge sort, a value taken from the right half passes all that still wait in the left.
// Time O(n log n), space O(n).
class Solution {
public:
    long long countInversions(vector<int>& nums) {
        return sortAndCount(nums, 0, static_cast<int>(nums.size()));
    }

private:
    // Sorts nums[low..high), and returns the number of inversions that it had.
    static long long sortAndCount(vector<int>& nums, int low, int high) {
        if (high - low < 2) {
            return 0;
        }
        const int middle = (low + high) / 2;
        long long inversions = sortAndCount(nums, low, middle) + sortAndCount(nums, middle, high);
        vector<int> merged;
        merged.reserve(high - low);
        int left = low;
        int right = middle;
        while (left < middle || right < high) {
            if (right == high || (left < middle && nums[left] <= nums[right])) {
                merged.push_back(nums[left++]);
            } else {
                inversions += middle - left;
                merged.push_back(nums[right++]);
            }
        }
        ranges::copy(merged, nums.begin() + low);
        return inversions;
    }
};
