// Idea: sort, and let each loop try a value only once, so that no combination is built twice.
// Time O(n) for each combination whose sum is at most target, space O(n) besides the answer.
class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(
            int[] candidates, int first, int remaining, List<Integer> terms,
            List<List<Integer>> found) {
        if (remaining == 0) {
            found.add(new ArrayList<>(terms));
            return;
        }
        for (int i = first; i < candidates.length && candidates[i] <= remaining; i++) {
            if (i > first && candidates[i] == candidates[i - 1]) {
                continue;
            }
            terms.add(candidates[i]);
            extend(candidates, i + 1, remaining - candidates[i], terms, found);
            terms.remove(terms.size() - 1);
        }
    }
}
