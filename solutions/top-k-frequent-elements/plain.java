// Idea: a count is at most n, so put each value in the bucket of its count, and read from the top.
// Time O(n), space O(n).
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> countOf = new HashMap<>();
        for (int value : nums) {
            countOf.merge(value, 1, Integer::sum);
        }
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) {
            withCount.add(new ArrayList<>());
        }
        for (int value : countOf.keySet()) {
            withCount.get(countOf.get(value)).add(value);
        }
        List<Integer> top = new ArrayList<>();
        // No tie crosses the k-th place, so whole buckets add up to exactly k values.
        for (int count = nums.length; top.size() < k; count--) {
            top.addAll(withCount.get(count));
        }
        return top.stream().mapToInt(Integer::intValue).toArray();
    }
}
