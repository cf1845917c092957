// Idea: quickselect. Split around a random pivot, and go on only in the part that holds place k.
// Time O(n) on average, space O(1).
class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        mt19937 picker(0);
        const int target = k - 1;
        int low = 0;
        int high = ssize(nums) - 1;
        while (true) {
            const int pivot = nums[uniform_int_distribution(low, high)(picker)];
            const auto [first, last] = partition(nums, low, high, pivot);
            if (target < first) {
                high = first - 1;
            } else if (target > last) {
                low = last + 1;
            } else {
                return pivot;
            }
        }
    }

private:
    // Orders the range as larger, equal, smaller, and returns the ends of the equal part.
    static pair<int, int> partition(vector<int>& nums, int low, int high, int pivot) {
        int first = low;
        int last = high;
        int i = low;
        while (i <= last) {
            if (nums[i] > pivot) {
                swap(nums[i++], nums[first++]);
            } else if (nums[i] < pivot) {
                swap(nums[i], nums[last--]);
            } else {
                ++i;
            }
        }
        return {first, last};
    }
};
