// Idea: for each press, extend every string so far by each letter of that key.
// Time O(n 4^n), space O(n 4^n).
function letterCombinations(digits: string): string[] {
    const keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
    let words = [""];
    for (const digit of digits) {
        const letters = [...keys[Number(digit)]];
        words = words.flatMap((word) => letters.map((letter) => word + letter));
    }
    return words;
}
