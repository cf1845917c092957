// Idea: a whole program that extends every word so far by every letter of the next key.
// Time O(n * 4^n), space O(n * 4^n).
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    const vector<string> keys{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
    string digits;
    cin >> digits;

    vector<string> words{""};
    for (const char digit : digits) {
        vector<string> longer;
        for (const string& word : words) {
            for (const char letter : keys[digit - '2']) {
                longer.push_back(word + letter);
            }
        }
        words = longer;
    }

    cout << words.size() << '\n';
    for (const string& word : words) {
        cout << word << '\n';
    }
}
