// Mistake: every permutation of s1 is searched for, and there are up to m! of them.
class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        sort(s1.begin(), s1.end());
        do {
            if (s2.find(s1) != string::npos) {
                return true;
            }
        } while (next_permutation(s1.begin(), s1.end()));
        return false;
    }
};
