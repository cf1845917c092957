// Mistake: it gives tickets back at a dead end, and so tries every order of the round trips there.
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        map<string, map<string, int>> unused;
        for (const vector<string>& ticket : tickets) {
            ++unused[ticket[0]][ticket[1]];
        }
        vector<string> route = {"JFK"};
        can_finish(unused, route, tickets.size());
        return route;
    }

private:
    static bool can_finish(map<string, map<string, int>>& unused, vector<string>& route, int left) {
        if (left == 0) {
            return true;
        }
        for (auto& [next, count] : unused[route.back()]) {
            if (count > 0) {
                --count;
                route.push_back(next);
                if (can_finish(unused, route, left - 1)) {
                    return true;
                }
                route.pop_back();
                ++count;
            }
        }
        return false;
    }
};
