// Idea: Hierholzer's algorithm. An airport with no ticket left is the end of what remains to write.
// Time O(n log n) for n tickets, space O(n).
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        Destinations destinations;
        for (const vector<string>& ticket : tickets) {
            destinations[ticket[0]].push_back(ticket[1]);
        }
        for (auto& [airport, onward] : destinations) {
            ranges::sort(onward, greater{});
        }
        vector<string> route;
        visit("JFK", destinations, route);
        ranges::reverse(route);
        return route;
    }

private:
    using Destinations = unordered_map<string, vector<string>>;

    static void visit(const string& airport, Destinations& destinations, vector<string>& route) {
        vector<string>& onward = destinations[airport];
        while (!onward.empty()) {
            const string next = onward.back();
            onward.pop_back();
            visit(next, destinations, route);
        }
        route.push_back(airport);
    }
};
