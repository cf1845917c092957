// Idea: the most frequent letters force a frame of slots. If the rest overflow it, none is idle.
// Time O(m) for m tasks, space O(1).
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (const char letter : tasks) {
            ++counts[letter - 'A'];
        }
        const int most = ranges::max(counts);
        const int tied = ranges::count(counts, most);
        const int frame = ((most - 1) * (n + 1)) + tied;
        return max<int>(frame, ssize(tasks));
    }
};
