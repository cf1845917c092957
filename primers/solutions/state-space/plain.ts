// Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
// Time O(S) for S states, space O(S).
function fewestTurns(n: number, holes: number[]): number {
    const missing = new Set(holes);
    const start = [0, 0]; // What is a state? Here, a place and a speed.
    // A Map compares arrays by identity, so a state's key is its text, such as "0,0".
    const turns = new Map([[start.join(), 0]]);
    const waiting = [start];
    let front = 0; // The queue begins at this index, since shift() can take O(n) time.
    while (front < waiting.length) {
        const state = waiting[front++];
        const [place, speed] = state;
        const soFar = turns.get(state.join()) ?? 0;
        // Is it a goal?
        if (place === n - 1) {
            return soFar;
        }
        // What are the moves?
        for (const jump of [speed - 1, speed, speed + 1]) {
            const landing = place + jump;
            // Is it legal?
            if (landing < 0 || landing >= n || missing.has(landing)) {
                continue;
            }
            const next = [landing, jump];
            const key = next.join();
            if (!turns.has(key)) {
                turns.set(key, soFar + 1);
                waiting.push(next);
            }
        }
    }
    return -1;
}
