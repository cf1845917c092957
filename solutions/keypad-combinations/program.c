// Idea: try each letter of a key in its place, and fill the later places by recursion.
// Time O(n * 4^n), space O(n).
#include <stdio.h>
#include <string.h>

static const char* const LETTERS[] = {
    "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
};

static void spell(const char* digits, char* word, int place) {
    if (digits[place] == '\0') {
        puts(word);
        return;
    }
    for (const char* letter = LETTERS[digits[place] - '0']; *letter != '\0'; ++letter) {
        word[place] = *letter;
        spell(digits, word, place + 1);
    }
}

int main(void) {
    char digits[5], word[5] = "";
    scanf("%4s", digits);
    size_t words = 1;
    for (const char* digit = digits; *digit != '\0'; ++digit) {
        words *= strlen(LETTERS[*digit - '0']);
    }
    printf("%zu\n", words);
    spell(digits, word, 0);
    return 0;
}
