// Idea: find each piece with two indices, and append its description to one buffer.
// Time O(n), space O(n).
function describeRuns(s: string): string {
    const result: string[] = [];
    let start = 0;
    while (start < s.length) {
        let end = start + 1;
        // How far does the piece go?
        while (end < s.length && s[end] === s[start]) {
            end++;
        }
        result.push(`${s[start]}${end - start}`); // What does the piece become?
        start = end;
    }
    return result.join("");
}
