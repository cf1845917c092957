// Idea: each level of the recursion is one of the nested loops: choose, explore, undo.
// Time O(n * P) for n lists and P selections, space O(n) besides the answer.
class Solution {
    private final List<List<Integer>> selections = new ArrayList<>();
    private final List<Integer> chosen = new ArrayList<>();

    public List<List<Integer>> cartesianProduct(List<List<Integer>> lists) {
        choose(0, lists);
        return selections;
    }

    private void choose(int index, List<List<Integer>> lists) {
        if (index == lists.size()) {
            selections.add(new ArrayList<>(chosen));
            return;
        }
        for (int value : lists.get(index)) {
            chosen.add(value);
            choose(index + 1, lists);
            chosen.remove(chosen.size() - 1);
        }
    }
}
