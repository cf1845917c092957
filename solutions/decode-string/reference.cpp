// Idea: at [, put the text so far and the count on a stack, and take them up again at the ].
// Time O(n + g m) for g groups and a result of m letters, space O(n + m).
class Solution {
public:
    string decodeString(string s) {
        vector<pair<string, int>> outer;
        string text;
        int count = 0;
        for (const char character : s) {
            if (isdigit(character)) {
                count = (10 * count) + (character - '0');
            } else if (character == '[') {
                outer.emplace_back(text, count);
                text.clear();
                count = 0;
            } else if (character == ']') {
                auto [before, times] = outer.back();
                outer.pop_back();
                for (int copy = 0; copy < times; ++copy) {
                    before += text;
                }
                text = before;
            } else {
                text += character;
            }
        }
        return text;
    }
};
