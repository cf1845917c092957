// Mistake: the count is kept in a 32-bit integer, but it can be nearly five billion.
class Solution {
public:
    long long countInversions(vector<int>& nums) {
        return sortAndCount(nums, 0, static_cast<int>(nums.size()));
    }

private:
    static int sortAndCount(vector<int>& nums, int low, int high) {
        if (high - low < 2) {
            return 0;
        }
        const int middle = (low + high) / 2;
        int inversions = sortAndCount(nums, low, middle) + sortAndCount(nums, middle, high);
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
