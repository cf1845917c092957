// Idea: list who can be on the boat's bank after exactly 1, 2, 3, ... crossings, with no marks.
// Time O(crossings * monks * monsters * capacity^2), space O(crossings * monks * monsters).
class Solution {
public:
    vector<vector<int>> shortestCrossing(int monks, int monsters, int capacity) {
        // A layer maps each party that can be with the boat to a load that brings it about, or -1.
        using Layer = vector<vector<int>>;
        const Layer blank(monks + 1, vector<int>(monsters + 1, -1));
        vector<Layer> layers{blank};
        layers[0][monks][monsters] = 0;

        while (layers.size() % 2 == 1 || layers.back()[monks][monsters] < 0) {
            Layer next = blank;
            for (int m = 0; m <= monks; ++m) {
                for (int c = 0; c <= monsters; ++c) {
                    if ((m > 0 && m < c) || (m < monks && monks - m < monsters - c)) {
                        continue;
                    }
                    for (int a = 0; a <= min(m, capacity); ++a) {
                        for (int b = a == 0 ? 1 : 0; b <= min(c, capacity - a); ++b) {
                            if (layers.back()[monks - m + a][monsters - c + b] >= 0) {
                                next[m][c] = a * (capacity + 1) + b;
                            }
                        }
                    }
                }
            }
            // A layer depends only on the one before, so from here on they would alternate.
            if (layers.size() >= 2 && next == layers[layers.size() - 2]) {
                return {};
            }
            layers.push_back(next);
        }

        vector<vector<int>> plan(layers.size() - 1);
        int m = monks;
        int c = monsters;
        for (size_t crossing = plan.size(); crossing > 0; --crossing) {
            const auto [a, b] = pair(layers[crossing][m][c] / (capacity + 1),
                                     layers[crossing][m][c] % (capacity + 1));
            plan[crossing - 1] = {a, b};
            m = monks - m + a;
            c = monsters - c + b;
        }
        return plan;
    }
};
