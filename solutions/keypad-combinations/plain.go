// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
func letterCombinations(digits string) []string {
	keys := []string{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
	var words []string
	var word []rune
	var extend func(index int)
	extend = func(index int) {
		if index == len(digits) {
			words = append(words, string(word))
			return
		}
		for _, letter := range keys[digits[index]-'0'] {
			word = append(word, letter)
			extend(index + 1)
			word = word[:index]
		}
	}
	extend(0)
	return words
}
