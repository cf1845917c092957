// Idea: build each combination in ascending order only, so that it is met exactly once.
// Time O(n^(target / m)) at worst for a least candidate m, space O(target / m) besides the answer.
class Solution {
    private final List<List<Integer>> combinations = new ArrayList<>();
    private final List<Integer> terms = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Arrays.sort(candidates);
        extend(0, target, candidates);
        return combinations;
    }

    private void extend(int first, int remaining, int[] candidates) {
        if (remaining == 0) {
            combinations.add(new ArrayList<>(terms));
            return;
        }
        for (int i = first; i < candidates.length && candidates[i] <= remaining; i++) {
            terms.add(candidates[i]);
            extend(i, remaining - candidates[i], candidates);
            terms.remove(terms.size() - 1);
        }
    }
}
