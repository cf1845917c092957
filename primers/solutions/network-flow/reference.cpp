// Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
// Time O(n (m + e)) for n workers with e skills in all, space O(m).
class Solution {
public:
    int mostJobs(int m, vector<vector<int>>& skills) {
        vector<int> owner(m, -1);
        vector<bool> seen;

        function<bool(int)> augment = [&](int worker) {
            for (const int job : skills[worker]) {  // Which pairs are allowed? Only this changes.
                if (seen[job]) {
                    continue;
                }
                seen[job] = true;
                if (owner[job] == -1 || augment(owner[job])) {  // It is free, or its owner moves.
                    owner[job] = worker;
                    return true;
                }
            }
            return false;
        };
        int matched = 0;
        for (int worker = 0; worker < ssize(skills); ++worker) {
            seen.assign(m, false);
            if (augment(worker)) {
                ++matched;
            }
        }
        return matched;
    }
};
