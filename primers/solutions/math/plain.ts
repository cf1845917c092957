// Idea: count each bell's minutes by a division, and subtract those in which both ring.
// Time O(log min(a, b)), space O(1).
function ringingMinutes(n: number, a: number, b: number): number {
    // How large can a value get? A number is exact up to 2^53, and beyond that you need a BigInt.
    const together = (a / commonDivisor(a, b)) * b;
    // What is easy to count, and what has then been counted twice?
    return Math.floor(n / a) + Math.floor(n / b) - Math.floor(n / together);
}

function commonDivisor(x: number, y: number): number {
    while (y !== 0) {
        [x, y] = [y, x % y];
    }
    return x;
}
