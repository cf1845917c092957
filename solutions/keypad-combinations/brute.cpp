// Idea: number the words, and read each number in a mixed base of 3 or 4 for each key.
// Time O(n * 4^n), space O(n) besides the answer.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        const auto letters_on = [](char key) { return key == '7' || key == '9' ? 4 : 3; };
        int count = 1;
        for (const char key : digits) {
            count *= letters_on(key);
        }
        vector<string> words(count, digits);
        for (int number = 0; number < count; ++number) {
            int rest = number;
            for (char& place : words[number] | views::reverse) {
                const char key = place;
                const int first = 'a' + 3 * (key - '2') + (key > '7' ? 1 : 0);
                place = static_cast<char>(first + rest % letters_on(key));
                rest /= letters_on(key);
            }
        }
        return words;
    }
};
