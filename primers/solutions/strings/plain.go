// Idea: find each piece with two indices, and append its description to one buffer.
// Time O(n), space O(n).
func describeRuns(s string) string {
	var result strings.Builder
	start := 0
	for start < len(s) {
		end := start + 1
		for end < len(s) && s[end] == s[start] { // How far does the piece go?
			end++
		}
		fmt.Fprintf(&result, "%c%d", s[start], end-start) // What does the piece become?
		start = end
	}
	return result.String()
}
