// Idea: the first difference of two neighbouring words orders two letters; sort topologically.
// Time O(C) for C letters in all, space O(n) for n words.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, int> waiting;
        for (const string& word : words) {
            for (const char letter : word) {
                waiting[letter] = 0;
            }
        }
        map<char, string> followers;
        for (int i = 1; i < ssize(words); ++i) {
            const auto [first, second] = ranges::mismatch(words[i - 1], words[i]);
            if (first == words[i - 1].end()) {
                continue;
            }
            if (second == words[i].end()) {
                return "";
            }
            followers[*first] += *second;
            ++waiting[*second];
        }
        string order;
        for (const auto& [letter, count] : waiting) {
            if (count == 0) {
                order += letter;
            }
        }
        // The result doubles as the queue.
        for (int done = 0; done < ssize(order); ++done) {
            for (const char next : followers[order[done]]) {
                if (--waiting[next] == 0) {
                    order += next;
                }
            }
        }
        return order.size() == waiting.size() ? order : "";
    }
};
