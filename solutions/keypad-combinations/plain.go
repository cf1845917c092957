// Idea: extend every string so far by each letter of the next key.
// Time and space O(n * 4^n), the size of the answer.
func letterCombinations(digits string) []string {
	letters := []string{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
	words := []string{""}
	for _, digit := range digits {
		var longer []string
		for _, word := range words {
			for _, letter := range letters[digit-'0'] {
				longer = append(longer, word+string(letter))
			}
		}
		words = longer
	}
	return words
}
