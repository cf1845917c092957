// Mistake: a course found to be free of cycles is not remembered, so every path is walked.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        on_path.assign(numCourses, false);
        for (const vector<int>& rule : prerequisites) {
            needs[rule[0]].push_back(rule[1]);
        }
        for (int course = 0; course < numCourses; ++course) {
            if (!can_take(course)) {
                return false;
            }
        }
        return true;
    }

private:
    vector<vector<int>> needs;
    vector<bool> on_path;

    bool can_take(int course) {
        if (on_path[course]) {
            return false;
        }
        on_path[course] = true;
        for (const int earlier : needs[course]) {
            if (!can_take(earlier)) {
                return false;
            }
        }
        on_path[course] = false;
        return true;
    }
};
