// Idea: try the two shorter sides in rising order, and compute the third.
// Time O(p^2) for a perimeter p, space O(1) besides the answer.
function triangles(perimeter: number): number[][] {
    const answers: number[][] = [];
    // Which values can the first choice have?
    for (let a = 1; a <= perimeter / 3; a++) {
        // Keep to one form: a <= b <= c.
        for (let b = a; b <= (perimeter - a) / 2; b++) {
            const c = perimeter - a - b; // What is forced?
            // What is left to test?
            if (a + b > c) {
                answers.push([a, b, c]);
            }
        }
    }
    return answers;
}
