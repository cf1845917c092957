// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        const vector<string> keys{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        vector<string> words;
        string word;

        function<void(size_t)> extend = [&](size_t index) {
            if (index == digits.size()) {
                words.push_back(word);
                return;
            }
            for (const char letter : keys[digits[index] - '0']) {
                word.push_back(letter);
                extend(index + 1);
                word.pop_back();
            }
        };
        extend(0);
        return words;
    }
};
