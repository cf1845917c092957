// Idea: move the smaller discs to the spare peg, the largest to the target, and the rest onto it.
// Time O(2^n), space O(n) besides the answer.
class Solution {
    public List<List<Integer>> hanoi(int n) {
        List<List<Integer>> moves = new ArrayList<>();
        moveTower(n, 1, 3, 2, moves);
        return moves;
    }

    private void moveTower(
            int discs, int source, int target, int spare, List<List<Integer>> moves) {
        if (discs == 0) {
            return;
        }
        moveTower(discs - 1, source, spare, target, moves);
        moves.add(List.of(source, target));
        moveTower(discs - 1, spare, target, source, moves);
    }
}
