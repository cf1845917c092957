// Mistake: no result is remembered, so each dead end is explored once for every path to it.
class Solution {
public:
    bool isInterleave(string_view s1, string_view s2, string_view s3) {
        if (s1.size() + s2.size() != s3.size()) {
            return false;
        }
        return s3.empty() ||
               (s1.starts_with(s3[0]) && isInterleave(s1.substr(1), s2, s3.substr(1))) ||
               (s2.starts_with(s3[0]) && isInterleave(s1, s2.substr(1), s3.substr(1)));
    }
};
