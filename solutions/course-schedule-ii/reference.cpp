// Idea: keep taking a course with no unmet prerequisite. Only a cycle can leave courses over.
// Time O(n + p) for n courses and p pairs, space O(n + p).
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needed_by(numCourses);
        vector<int> unmet(numCourses);
        for (const vector<int>& rule : prerequisites) {
            needed_by[rule[1]].push_back(rule[0]);
            ++unmet[rule[0]];
        }
        queue<int> ready;
        for (int course = 0; course < numCourses; ++course) {
            if (unmet[course] == 0) {
                ready.push(course);
            }
        }
        vector<int> order;
        while (!ready.empty()) {
            const int course = ready.front();
            ready.pop();
            order.push_back(course);
            for (const int next : needed_by[course]) {
                if (--unmet[next] == 0) {
                    ready.push(next);
                }
            }
        }
        return ssize(order) == numCourses ? order : vector<int>{};
    }
};
