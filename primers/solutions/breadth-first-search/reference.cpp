// Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
// Time O(n + m) for m flights, space O(n + m).
class Solution {
public:
    vector<int> fewestFlights(int n, vector<vector<int>>& flights) {
        vector<vector<int>> neighbours(n);
        for (const vector<int>& flight : flights) {
            neighbours[flight[0]].push_back(flight[1]);
        }
        vector<int> distance(n, -1);
        distance[0] = 0;  // Where does the search start?
        queue<int> waiting;
        waiting.push(0);
        while (!waiting.empty()) {
            const int node = waiting.front();  // With one goal, test for it here.
            waiting.pop();
            for (const int next : neighbours[node]) {  // What is one step away?
                if (distance[next] == -1) {
                    distance[next] = distance[node] + 1;  // Mark it as it enters the queue.
                    waiting.push(next);
                }
            }
        }
        return distance;
    }
};
