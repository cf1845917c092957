// Idea: each term, take every course whose prerequisites are done. n terms are enough.
// Time O(n (n + p)) for n courses and p pairs, space O(n).
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<bool> done(numCourses);
        for (int term = 0; term < numCourses; ++term) {
            vector<bool> allowed(numCourses, true);
            for (const vector<int>& rule : prerequisites) {
                if (!done[rule[1]]) {
                    allowed[rule[0]] = false;
                }
            }
            done = allowed;
        }
        return count(done.begin(), done.end(), true) == numCourses;
    }
};
