// Idea: each key's history is sorted by time, so search it for the first entry that is too late.
// Time O(1) for set and O(log n) for get, space O(n).
class TimeMap {
public:
    void set(const string& key, const string& value, int timestamp) {
        history_of[key].push_back({timestamp, value});
    }

    string get(const string& key, int timestamp) {
        const auto& history = history_of[key];
        int low = 0;
        int high = ssize(history);
        while (low < high) {
            const int middle = (low + high) / 2;
            if (history[middle].time > timestamp) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low > 0 ? history[low - 1].value : "";
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> history_of;
};
