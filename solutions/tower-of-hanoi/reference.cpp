// Idea: move the smaller discs to the spare peg, the largest to the target, and the rest onto it.
// Time O(2^n), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> hanoi(int n) {
        vector<vector<int>> moves;
        moveTower(n, 1, 3, 2, moves);
        return moves;
    }

private:
    static void moveTower(int discs, int source, int target, int spare,
                          vector<vector<int>>& moves) {
        if (discs == 0) {
            return;
        }
        moveTower(discs - 1, source, spare, target, moves);
        moves.push_back({source, target});
        moveTower(discs - 1, spare, target, source, moves);
    }
};
