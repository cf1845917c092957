// Idea: quickselect. Split around a random pivot, and go on only in the part that holds place k.
// Time O(n) on average, space O(1).
class Solution {
    public int findKthLargest(int[] nums, int k) {
        Random picker = new Random(0);
        int target = k - 1;
        int low = 0, high = nums.length - 1;
        while (true) {
            int pivot = nums[low + picker.nextInt(high - low + 1)];
            int[] equal = partition(nums, low, high, pivot);
            int first = equal[0], last = equal[1];
            if (target < first) {
                high = first - 1;
            } else if (target > last) {
                low = last + 1;
            } else {
                return pivot;
            }
        }
    }

    // Orders the range as larger, equal, smaller, and returns the ends of the equal part.
    private static int[] partition(int[] nums, int low, int high, int pivot) {
        int first = low, last = high;
        int i = low;
        while (i <= last) {
            if (nums[i] > pivot) {
                swap(nums, i++, first++);
            } else if (nums[i] < pivot) {
                swap(nums, i, last--);
            } else {
                i++;
            }
        }
        return new int[] {first, last};
    }

    private static void swap(int[] nums, int i, int j) {
        int held = nums[i];
        nums[i] = nums[j];
        nums[j] = held;
    }
}
