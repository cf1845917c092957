// Idea: put each string's length and a # before it, so the decoder never looks inside a string.
// Time O(n) and space O(n), for an encoding of n characters.
class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) {
            encoded += to_string(text.size()) + '#' + text;
        }
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t start = 0;
        while (start < s.size()) {
            const size_t mark = s.find('#', start);
            const size_t length = stoul(s.substr(start, mark - start));
            strs.push_back(s.substr(mark + 1, length));
            start = mark + 1 + length;
        }
        return strs;
    }
};
