// Mistake: a course that is already in the order is searched again, so every path is walked.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        on_path.assign(numCourses, false);
        done.assign(numCourses, false);
        order.clear();
        for (const vector<int>& rule : prerequisites) {
            needs[rule[0]].push_back(rule[1]);
        }
        for (int course = 0; course < numCourses; ++course) {
            if (!take(course)) {
                return {};
            }
        }
        return order;
    }

private:
    vector<vector<int>> needs;
    vector<bool> on_path;
    vector<bool> done;
    vector<int> order;

    bool take(int course) {
        if (on_path[course]) {
            return false;
        }
        on_path[course] = true;
        for (const int earlier : needs[course]) {
            if (!take(earlier)) {
                return false;
            }
        }
        on_path[course] = false;
        if (!done[course]) {
            done[course] = true;
            order.push_back(course);
        }
        return true;
    }
};
