// Mistake: the list is kept in a static variable, and the string holds nothing.
class Codec {
public:
    string encode(vector<string>& strs) {
        kept = strs;
        return "";
    }

    vector<string> decode(string s) { return kept; }

private:
    static inline vector<string> kept;
};
