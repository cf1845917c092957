// Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
// Time O(n) for n listed days, space O(1) besides the answer.
function daysAlone(duties: number[][]): number[] {
    // Bit operators cut a number to 32 bits, so a set of 40 days needs a BigInt, such as 0n.
    let anyone = 0n;
    let several = 0n;
    for (const days of duties) {
        let mask = 0n;
        for (const day of days) {
            mask |= 1n << BigInt(day); // Build a set: one bit for each item.
        }
        several |= anyone & mask; // Combine sets. This part depends on the problem.
        anyone |= mask;
    }
    const alone = anyone & ~several;
    const answer: number[] = [];
    for (let day = 0; day < 40; day++) {
        // Read a set: test each bit.
        if ((alone & (1n << BigInt(day))) !== 0n) {
            answer.push(day);
        }
    }
    return answer;
}
