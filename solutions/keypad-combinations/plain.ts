// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
function letterCombinations(digits: string): string[] {
    const keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
    const words: string[] = [];
    const word: string[] = [];
    function extend(index: number): void {
        if (index === digits.length) {
            words.push(word.join(""));
            return;
        }
        for (const letter of keys[Number(digits[index])]) {
            word.push(letter);
            extend(index + 1);
            word.pop();
        }
    }
    extend(0);
    return words;
}
