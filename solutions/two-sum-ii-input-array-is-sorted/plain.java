// Idea: add the two ends. A sum too small rules out the left end, and one too large the right end.
// Time O(n), space O(1).
class Solution {
    public int[] twoSum(int[] numbers, int target) {
        int left = 0;
        int right = numbers.length - 1;
        while (left < right) {
            int total = numbers[left] + numbers[right];
            if (total == target) {
                break;
            }
            if (total < target) {
                left++;
            } else {
                right--;
            }
        }
        return new int[] {left + 1, right + 1};
    }
}
