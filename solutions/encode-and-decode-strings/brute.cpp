// Idea: end each string with a semicolon, and escape the semicolons and backslashes inside it.
// Time O(n) and space O(n), for an encoding of n characters.
class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) {
            for (const char letter : text) {
                if (letter == ';' || letter == '\\') {
                    encoded += '\\';
                }
                encoded += letter;
            }
            encoded += ';';
        }
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        string text;
        for (size_t i = 0; i < s.size(); ++i) {
            if (s[i] == ';') {
                strs.push_back(text);
                text.clear();
            } else {
                text += s[i] == '\\' ? s[++i] : s[i];
            }
        }
        return strs;
    }
};
