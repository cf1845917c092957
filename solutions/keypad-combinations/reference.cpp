// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        const vector<string> keys{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        vector<string> words;
        string word;

        function<void()> extend = [&] {
            if (word.size() == digits.size()) {
                words.push_back(word);
                return;
            }
            for (const char letter : keys[digits[word.size()] - '0']) {
                word.push_back(letter);
                extend();
                word.pop_back();
            }
        };
        extend();
        return words;
    }
};
