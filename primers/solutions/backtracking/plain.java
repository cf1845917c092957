// Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
// Time O(n) for each call, space O(k) besides the answer.
class Solution {
    private final List<List<Integer>> answers = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> seatsApart(int n, int k) {
        search(0, n, k);
        return answers;
    }

    private void search(int start, int n, int k) {
        if (path.size() == k) { // Is it complete? Record a copy.
            answers.add(new ArrayList<>(path));
            return;
        }
        if (start + 2 * (k - path.size()) - 1 > n) { // Is it hopeless? Prune.
            return;
        }
        for (int seat = start; seat < n; seat++) { // What may come next?
            path.add(seat); // Choose.
            search(seat + 2, n, k); // Explore.
            path.remove(path.size() - 1); // Undo.
        }
    }
}
